// node web_check.mjs PACKAGE PACK: holds what the package draws against the dungeon's own layers.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, path] = process.argv.slice(2);
const { loadMortar } = await import(pathToFileURL(join(folder, "index.js")).href);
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
pack.close();
assert.throws(() => pack.generate(1), /no pack/);
