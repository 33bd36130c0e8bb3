import { orOutOfMemory, readAll, withCopies, wordsAt } from "./memory.js";

/** @typedef {import("./core.mjs").Core} Core */
/** @typedef {import("./index.js").Dungeon} Dungeon */

const wordsOfTile = 10;

/**
 * @param {Int32Array} words
 * @param {number} at
 * @returns {import("./index.js").Sprite}
 */
function readSprite(words, at) {
    const source = { x: words[at + 3], y: words[at + 4], width: words[at + 5], height: words[at + 6] };
    return { x: words[at], y: words[at + 1], sheet: words[at + 2], source, flips: words[at + 7], opacity: realOf(words[at + 8]), room: words[at + 9] };
}

const scratch = new DataView(new ArrayBuffer(4));

/** @param {number} word */
function realOf(word) {
    scratch.setInt32(0, word);
    return scratch.getFloat32(0);
}

/**
 * @param {Core} core
 * @param {number} layer
 * @returns {import("./index.js").DrawnLayer}
 */
function readLayer(core, layer) {
    const [, visible, opacity, holdsLocks, count, first, name, firstDetails, , , tint, , , , overhead] = wordsAt(core, layer, 15);
    const words = wordsAt(core, first, count * wordsOfTile);
    const details = wordsAt(core, firstDetails, count * 3);
    const tiles = Array.from({ length: count }, (_, index) => Object.assign(
        readSprite(words, index * wordsOfTile), { type: details[3 * index], width: details[3 * index + 1], height: details[3 * index + 2] }));
    return { name: core.UTF8ToString(name), visible: visible !== 0, opacity: realOf(opacity), holdsLocks: holdsLocks !== 0,
             overhead: overhead !== 0, tint: tint >>> 0, tiles };
}

/**
 * Adds what the JSON lacks: all that is ready to draw.
 * @param {Core} core
 * @param {number} dungeon
 * @param {Dungeon} data
 */
function addPictures(core, dungeon, data) {
    const [spriteOfObject, spriteOfDoor] = [14, 14];
    const drawingOf = (/** @type {number} */ floor) =>
        readAll((index) => core._mortar_floor_layer_at(dungeon, floor, index), (layer) => readLayer(core, layer));
    const spriteIn = (/** @type {number} */ owner, /** @type {number} */ word) => {
        const sprite = wordsAt(core, owner, word + 1)[word];
        return sprite === 0 ? null : readSprite(wordsAt(core, sprite, wordsOfTile), 0);
    };
    data.drawing = drawingOf(0);
    for (const floor of data.floors ?? [])
        floor.drawing = floor.floor === 0 ? data.drawing : drawingOf(floor.floor);
    data.objects.forEach((object, index) => { object.sprite = spriteIn(core._mortar_object_at(dungeon, index), spriteOfObject); });
    data.doors.forEach((door, index) => { door.sprite = spriteIn(core._mortar_door_at(dungeon, index), spriteOfDoor); });
    data.tileFrames = readAll((index) => core._mortar_tile_type_at(dungeon, index), (type) => {
        const [, , , count, , , , , first] = wordsAt(core, type, 9);
        return Array.from({ length: count }, (_, index) => {
            const [sheet, x, y, width, height, milliseconds] = wordsAt(core, first + 24 * index, 6);
            return { sheet, source: { x, y, width, height }, milliseconds };
        });
    });
}

/**
 * @param {Core} core
 * @param {() => number} native Gives the library's dungeon.
 * @returns {Dungeon}
 */
export function readDungeon(core, native) {
    /** @type {Dungeon} */
    const data = JSON.parse(core.UTF8ToString(orOutOfMemory(core._mortar_json(native()))));
    addPictures(core, native(), data);
    /** @type {import("./index.js").DungeonMethods} */
    const methods = {
        kindAt: (x, y, floor = 0) => data.legend[(data.floors?.find((some) => some.floor === floor) ?? data).map[Math.floor(y)]?.[Math.floor(x)] ?? " "],
        roomAt: (x, y, floor = 0) => data.rooms[core._mortar_find_room(native(), floor, Math.floor(x), Math.floor(y))],
        doorAt: (x, y, floor = 0) => data.doors[core._mortar_find_door(native(), floor, Math.floor(x), Math.floor(y))],
        lockAt: (x, y, floor = 0) => [methods.doorAt(x, y, floor)?.lock ?? []].flat(),
        save: () => withCopies(core, [new Uint8Array(4)], (size) => {
            const first = orOutOfMemory(core._mortar_save(native(), size));
            return core.HEAPU8.slice(first, first + wordsAt(core, size, 1)[0]);
        }),
        tiled(floor = 0) {
            if (floor !== 0 && !data.floors?.some((some) => some.floor === floor))
                throw new RangeError(`The dungeon has no floor ${floor}.`);
            return JSON.parse(core.UTF8ToString(orOutOfMemory(core._mortar_tiled(native(), floor))));
        },
    };
    // They are not enumerable, so that the dungeon can be cloned and sent to another thread.
    for (const [name, value] of Object.entries(methods))
        Object.defineProperty(data, name, { value });
    return data;
}
