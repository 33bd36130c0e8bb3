import loadCore from "./core.mjs";
import { readDungeon } from "./dungeon.js";
import { checked, MortarError, readAll, withCopies, wordsAt } from "./memory.js";
import { NativePack } from "./native_pack.js";

export { MortarError };

/** @typedef {import("./core.mjs").Core} Core */

const collector = new FinalizationRegistry((/** @type {NativePack} */ native) => native.free());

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
    // The pack and its dungeons all refer to this, so it is collected after the last of them.
    const shared = { native: new NativePack(core, pack), hasDungeons: false };
    collector.register(shared, shared.native);
    const dungeonOf = (/** @type {import("./native_pack.js").Origin} */ origin, options = {}) => {
        if (pack === 0)
            throw new MortarError("There is no pack to generate from.", "bad-argument");
        shared.native.dungeonOf(origin, options);
        shared.hasDungeons = true;
        return readDungeon(core, () => shared.native.dungeonOf(origin));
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
        generate: (seed, options = {}) => dungeonOf({ seed, maxAttempts: options.maxAttempts }, options),
        load: (save) => dungeonOf({ save: new Uint8Array(save).slice() }),
        close() {
            if (shared.hasDungeons)
                shared.native.keepOnly(0);
            else
                shared.native.free();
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
