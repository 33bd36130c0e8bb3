import { checked } from "./memory.js";

/** @typedef {import("./core.mjs").Core} Core */
/** @typedef {{seed: number, maxAttempts?: number} | {save: Uint8Array}} Origin What a dungeon can be made from again. */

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
 * JavaScript has no destructors, and a game should not have to free its dungeons. So the library keeps only the few
 * that were used last, and another is made again when one of its methods is called.
 */
export class NativePack {
    static mostKept = 8;
    /** @type {Map<Origin, number>} From the one that was used longest ago. */
    #kept = new Map();
    #core;

    /**
     * @param {Core} core
     * @param {number} pointer
     */
    constructor(core, pointer) {
        this.#core = core;
        this.pointer = pointer;
    }

    /**
     * @param {Origin} origin
     * @param {import("./index.js").Options} options
     */
    dungeonOf(origin, options = {}) {
        const core = this.#core;
        const dungeon = this.#kept.get(origin) ?? ("save" in origin
            ? checked(core, [origin.save], (error, copy) => core._mortar_load(this.pointer, copy, origin.save.length, error))
            : generate(core, this.pointer, origin.seed, { ...options, maxAttempts: origin.maxAttempts }));
        this.#kept.delete(origin);
        this.#kept.set(origin, dungeon);
        this.keepOnly(NativePack.mostKept);
        return dungeon;
    }

    /** @param {number} count */
    keepOnly(count) {
        for (const [origin, dungeon] of this.#kept) {
            if (this.#kept.size <= count)
                return;
            this.#core._mortar_free_dungeon(dungeon);
            this.#kept.delete(origin);
        }
    }

    free() {
        this.keepOnly(0);
        this.#core._mortar_close(this.pointer);
        this.pointer = 0;
    }
}
