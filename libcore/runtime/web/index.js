import loadCore from "./core.mjs";

/** @typedef {import("./core.mjs").Core} Core */

// In a 32-bit memory, every field of mortar.h that is read here is one word.
const wordsOfOptions = 4;
const wordsOfLayer = 15;
const wordsOfTile = 10;
const wordsOfDetails = 3;

/**
 * Gives a call some cleared memory, and a place for its error.
 * @param {Core} core
 * @param {number} size
 * @param {(memory: number, error: number) => number} call
 * @returns {number}
 */
function checked(core, size, call) {
    const error = core._malloc(4 + size);
    if (error === 0)
        throw new RangeError("There is not enough memory for this job.");
    core.HEAPU8.fill(0, error, error + 4 + size);
    const result = call(error + 4, error);
    const text = new Uint32Array(core.HEAPU8.buffer, error, 1)[0];
    const message = core.UTF8ToString(text);
    core._mortar_free_text(text);
    core._free(error);
    if (result === 0)
        throw new Error(message);
    return result;
}

/**
 * @param {Core} core
 * @param {number} layer
 * @returns {import("./index").DrawnLayer}
 */
function readLayer(core, layer) {
    const memory = core.HEAPU8.buffer;
    const [, visible, , holdsLocks, count, first, name, details, , , tint, , , , overhead] =
        new Int32Array(memory, layer, wordsOfLayer);
    const words = new Int32Array(memory, first, count * wordsOfTile);
    const shares = new Float32Array(memory, first, words.length);
    const tiles = [];
    for (let at = 0; at < words.length; at += wordsOfTile) {
        const source = { x: words[at + 3], y: words[at + 4], width: words[at + 5], height: words[at + 6] };
        tiles.push({ x: words[at], y: words[at + 1], sheet: words[at + 2], source, flips: words[at + 7],
                     opacity: shares[at + 8], room: words[at + 9] });
    }
    const more = new Int32Array(memory, details, details === 0 ? 0 : count * wordsOfDetails);
    for (let at = 0; at < more.length; at += wordsOfDetails)
        Object.assign(tiles[at / wordsOfDetails], { type: more[at], width: more[at + 1], height: more[at + 2] });
    const opacity = new Float32Array(memory, layer, wordsOfLayer)[2];
    return { name: core.UTF8ToString(name), visible: visible !== 0, opacity, holdsLocks: holdsLocks !== 0,
             overhead: overhead !== 0, tint: tint >>> 0, tiles };
}

/**
 * @param {Core} core
 * @param {number} dungeon
 * @param {number} floor
 * @returns {import("./index").DrawnLayer[]}
 */
function readDrawing(core, dungeon, floor) {
    const layers = [];
    for (let layer; (layer = core._mortar_floor_layer_at(dungeon, floor, layers.length)) !== 0;)
        layers.push(readLayer(core, layer));
    return layers;
}

/**
 * @param {Core} core
 * @param {number} pack
 * @param {number} seed
 * @param {number} maxAttempts
 * @returns {import("./index").Dungeon}
 */
function generate(core, pack, seed, maxAttempts) {
    if (seed !== seed >>> 0)
        throw new RangeError("A seed is a whole number from 0 to 4294967295.");
    const dungeon = checked(core, 4 * wordsOfOptions, (options, error) => {
        new Int32Array(core.HEAPU8.buffer, options, 2).set([4 * wordsOfOptions, maxAttempts]);
        return core._mortar_generate_with(pack, seed, options, error);
    });
    try {
        const text = core._mortar_json(dungeon);
        if (text === 0)
            throw new RangeError("There is not enough memory for this job.");
        const found = JSON.parse(core.UTF8ToString(text));
        found.drawing = readDrawing(core, dungeon, 0);
        for (const floor of found.floors ?? [])
            floor.drawing = floor.floor === 0 ? found.drawing : readDrawing(core, dungeon, floor.floor);
        return found;
    } finally {
        core._mortar_free_dungeon(dungeon);
    }
}

/**
 * @param {Core} core
 * @param {Uint8Array} bytes
 * @param {boolean} floors
 * @returns {import("./index").Pack}
 */
function open(core, bytes, floors) {
    let pack = checked(core, bytes.length, (copy, error) => {
        core.HEAPU8.set(bytes, copy);
        return (floors ? core._mortar_open_with_floors : core._mortar_open)(copy, bytes.length, error);
    });
    /** @type {string[]} */
    const sheets = [];
    for (let name; (name = core._mortar_sheet_name(pack, sheets.length)) !== 0;)
        sheets.push(core.UTF8ToString(name));
    return {
        sheets,
        generate: (seed, { maxAttempts = 0 } = {}) => generate(core, pack, seed, maxAttempts),
        close() {
            core._mortar_close(pack);
            pack = 0;
        },
    };
}

/** @returns {Promise<import("./index").Mortar>} */
export async function loadMortar() {
    const core = await loadCore();
    return {
        version: core.UTF8ToString(core._mortar_version()),
        open: (bytes, { floors = false } = {}) => open(core, new Uint8Array(bytes), floors),
    };
}
