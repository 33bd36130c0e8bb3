// node check.mjs PACK, where the package is installed: tries all of it, and plays dungeons to their exits.
import { loadMortar, MortarError } from "mortar-dungeons";
import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { keysToTheExit } from "./solver.mjs";

const [path] = process.argv.slice(2);
const mortar = await loadMortar();
const bytes = readFileSync(path);
assert.throws(() => mortar.open(bytes.subarray(0, -1)), /damaged/);

const pack = mortar.open(bytes, { floors: true });
assert(pack.sheets.length > 0 && pack.sheets.every((name) => existsSync(join(dirname(path), name))));
assert.throws(() => pack.generate(-1), RangeError);
assert.throws(() => pack.generate(1, { maxAttempts: -1 }), /max_attempts/);
for (const seed of [0, 2270, 4294967295]) {
    const dungeon = pack.generate(seed);
    assert.equal(dungeon.seed, seed);
    if (dungeon.floors)
        assert.throws(() => mortar.open(bytes), /floors/);
    assert.equal(dungeon.drawing.length, dungeon.layers.length);
    for (const floor of dungeon.floors ?? [dungeon]) floor.drawing.forEach(({ name, tiles }, index) => {
        const { rooms } = floor.layers[index];
        assert.equal(name, floor.layers[index].name);
        const size = dungeon.tile_size;
        if (dungeon.sheet)
            assert.deepEqual(tiles.map(({ source }) => source.y / size * floor.sheet_columns + source.x / size),
                             rooms.flatMap((room) => room ?? []).filter((id) => id >= 0));
        else
            assert.deepEqual(tiles.map(({ sheet, source, flips, opacity }) => [pack.sheets[sheet], source.x, source.y, flips, opacity]),
                             rooms.flatMap((room) => room?.tiles ?? []).map((tile) => [dungeon.sheets[tile[2]], tile[3], tile[4], tile[7], tile[8]]));
    });
}

const failsWith = (status) => (error) => error instanceof MortarError && error.status === status;
assert.throws(() => pack.generate(1, { isCancelled: () => true }), failsWith("cancelled"));
assert.throws(() => pack.generate(1, { isCancelled() { throw new SyntaxError(); } }), SyntaxError);
assert.throws(() => pack.with("nothing", 1), failsWith("bad-argument"));
assert.equal(`${pack.fingerprint} ${mortar.seedFrom("Grüße")}`, readFileSync(`${path}.wanted`, "utf8").trim().split("\n").at(-1));
for (const { name, value } of pack.parameters)
    assert.equal(pack.with(name, value).fingerprint, pack.fingerprint);
for (const look of pack.looks)
    assert.equal(pack.withLook(look).generate(1, { keepGoing: () => true }).palette, look.palette);

// More than the library keeps, so that the first are made again.
const dungeons = Array.from({ length: 10 }, (_, seed) => pack.generate(seed));
for (const dungeon of dungeons.slice(0, 3)) {
    const loaded = pack.load(dungeon.save());
    assert.deepEqual({ ...loaded, rejected: dungeon.rejected }, structuredClone(dungeon));
    assert.deepEqual(loaded.tiled(), dungeon.tiled());
    assert(dungeon.objects.every((object) => object.id || object.sprite.room === object.room));
    assert(dungeon.doors.every(({ tiles: [[x, y]], floor, lock, sprite }) => lock ? dungeon.lockAt(x, y, floor).length > 0 : !sprite));
    assert.equal(dungeon.tileFrames.length > 0, Boolean(dungeon.animations?.length || dungeon.tile_types?.length));
    assert(dungeon.floors || keysToTheExit(loaded).length > 0);
}
// tsc refuses a literal with a key that its type lacks, or without one that it needs.
const abridged = JSON.stringify(dungeons[0], (key, value) => ["tiles", "tileFrames", "values"].includes(key) ? value.slice(0, 2) : value);
appendFileSync("dungeons.ts", `export const ${basename(path).replace(/\W/g, "_")}: import("mortar-dungeons").DungeonData = ${abridged};\n`);

pack.close();
assert.throws(() => pack.generate(1), /no pack/);
const { x, y } = dungeons[0].objects.find(({ type }) => type === "player");
assert(dungeons[0].save().length > 0 && dungeons[0].kindAt(x + 0.5, y + 0.5).passable);
