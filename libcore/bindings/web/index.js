import loadCore from "./core.mjs";
import { KeptDungeons, readDungeon } from "./dungeon.js";
import { checked, MortarError, readAll, withCopies, wordsAt } from "./memory.js";

export { MortarError };

/** @typedef {import("./core.mjs").Core} Core */

/**
 * @param {Core} core
 * @param {number} pack
 * @param {number} seed
 * @param {import("./index.js").Options} options
 */
function generate(core, pack, seed, { maxAttempts = 0, keepGoing, isCancelled }) {
    if (seed !== seed >>> 0)
        throw new RangeError("A seed is a whole number from 0 to 4294967295.");
    // An exception must not pass through the library, so it ends the work and is thrown afterwards.
    /** @type {unknown[]} */
    const thrown = [];
    const pointerTo = (/** @type {(attempts: number) => boolean} */ ask, /** @type {number} */ toEnd, /** @type {string} */ signature) =>
        core.addFunction((_context, attempts) => {
            try {
                return ask(attempts) ? 1 : 0;
            } catch (exception) {
                thrown.push(exception);
                return toEnd;
            }
        }, signature);
    const callbacks = [keepGoing ? pointerTo(keepGoing, 0, "iii") : 0, isCancelled ? pointerTo(isCancelled, 1, "ii") : 0];
    const options = Int32Array.of(0, maxAttempts, callbacks[0], 0, callbacks[1]);
    options[0] = options.byteLength;
    try {
        return checked(core, [new Uint8Array(options.buffer)], (error, copy) => core._mortar_generate_with(pack, seed, copy, error));
    } catch (failure) {
        throw thrown.length > 0 ? thrown[0] : failure;
    } finally {
        callbacks.filter(Boolean).forEach((pointer) => core.removeFunction(pointer));
    }
}

/**
 * @param {Core} core
 * @param {number} parameter
 * @returns {import("./index.js").Parameter}
 */
function readParameter(core, parameter) {
    const [, min, max, name, value, list] = wordsAt(core, parameter, 6);
    const choices = readAll((index) => wordsAt(core, list + 4 * index, 1)[0], (text) => core.UTF8ToString(text));
    return choices.length > 0 ? { name: core.UTF8ToString(name), value: core.UTF8ToString(value), choices }
                              : { name: core.UTF8ToString(name), value: Number(core.UTF8ToString(value)), min, max };
}

/**
 * @param {Core} core
 * @param {number} pack
 * @returns {import("./index.js").Pack}
 */
function readPack(core, pack) {
    const kept = new KeptDungeons(core);
    const dungeonOf = (/** @type {() => number} */ remake, first = remake()) => {
        kept.use(remake, first);
        return readDungeon(core, () => kept.use(remake));
    };
    return {
        sheets: readAll((index) => core._mortar_sheet_name(pack, index), (name) => core.UTF8ToString(name)),
        parameters: readAll((index) => core._mortar_parameter_at(pack, index), (parameter) => readParameter(core, parameter)),
        looks: readAll((index) => core._mortar_look_at(pack, index), (look) => {
            const [, sheet, tileset, palette] = wordsAt(core, look, 4);
            return { sheet, tileset: core.UTF8ToString(tileset), palette: core.UTF8ToString(palette) };
        }),
        fingerprint: BigInt.asUintN(64, core._mortar_fingerprint(pack)).toString(16).padStart(16, "0"),
        with: (parameter, value) => readPack(core, checked(core, [parameter, String(value)], (error, name, text) => core._mortar_with(pack, name, text, error))),
        withLook: ({ tileset = "", palette = "" }) =>
            readPack(core, checked(core, [tileset, palette], (error, first, second) => core._mortar_with_look(pack, first, second, error))),
        generate: (seed, { ...options } = {}) =>
            dungeonOf(() => generate(core, pack, seed, { maxAttempts: options.maxAttempts }), generate(core, pack, seed, options)),
        load(save) {
            const bytes = new Uint8Array(save).slice();
            return dungeonOf(() => checked(core, [bytes], (error, copy) => core._mortar_load(pack, copy, bytes.length, error)));
        },
        close() {
            kept.keepOnly(0);
            core._mortar_close(pack);
            pack = 0;
        },
    };
}

/** @returns {Promise<import("./index.js").Mortar>} */
export async function loadMortar() {
    const core = await loadCore();
    return {
        version: core.UTF8ToString(core._mortar_version()),
        interface: core._mortar_interface(),
        seedFrom: (text) => withCopies(core, [text], core._mortar_seed_from) >>> 0,
        open(given, { floors = false } = {}) {
            const bytes = new Uint8Array(given);
            const open = floors ? core._mortar_open_with_floors : core._mortar_open;
            return readPack(core, checked(core, [bytes], (error, copy) => open(copy, bytes.length, error)));
        },
    };
}
