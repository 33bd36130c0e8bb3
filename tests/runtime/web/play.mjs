// node play.mjs FOLDER: plays the Phaser example that is built there to its exit, in Chromium, and leaves FOLDER.png.
import { loadMortar } from "mortar-dungeons";
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { keysToTheExit } from "./solver.mjs";

const [folder] = process.argv.slice(2);
const mortar = await loadMortar();
const keys = keysToTheExit(mortar.open(readFileSync(`${folder}/game.pack`)).generate(mortar.seedFrom("test")));
const server = await preview({ build: { outDir: folder }, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() });
try {
    const page = await browser.newPage({ viewport: { width: 960, height: 640 } });
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
    await page.goto(`${server.resolvedUrls.local[0]}?seed=test`);
    await page.getByText("Find the exit").waitFor();
    for (const key of keys)
        await page.keyboard.press(key);
    assert.equal(await page.textContent("#note"), "You have found the exit");
    await page.screenshot({ path: `${folder}.png` });
    assert.deepEqual(complaints, []);
    console.log(`Phaser, ${folder}: the exit after ${keys.length} steps.`);
} finally {
    await browser.close();
    await server.close();
}
