// Moves values into and out of the library's memory. That has 32 bits, so each field of mortar.h that is read is one word.

/** @typedef {import("./core.mjs").Core} Core */

/** @type {import("./index.js").Status[]} */
const statuses = ["ok", "bad-argument", "damaged", "too-new", "has-floors", "no-dungeon", "cancelled", "save-does-not-fit", "out-of-memory", "fault"];

export class MortarError extends Error {
    /**
     * @param {string} message
     * @param {import("./index.js").Status} status
     */
    constructor(message, status) {
        super(message);
        this.name = "MortarError";
        this.status = status;
    }
}

/** @param {number} pointer */
export function orOutOfMemory(pointer) {
    if (pointer === 0)
        throw new MortarError("There is not enough memory for this job.", "out-of-memory");
    return pointer;
}

/**
 * The view is valid until the next call into the library.
 * @param {Core} core
 * @param {number} first
 * @param {number} count
 */
export function wordsAt(core, first, count) {
    return new Int32Array(core.HEAPU8.buffer, first, count);
}

/**
 * @template Item
 * @param {(index: number) => number} itemAt
 * @param {(pointer: number) => Item} read
 */
export function readAll(itemAt, read) {
    /** @type {Item[]} */
    const items = [];
    for (let item; (item = itemAt(items.length)) !== 0;)
        items.push(read(item));
    return items;
}

/**
 * Copies each value into the library's memory, with a zero after it, while a call runs.
 * @template Result
 * @param {Core} core
 * @param {(string | Uint8Array)[]} values
 * @param {(...pointers: number[]) => Result} call
 */
export function withCopies(core, values, call) {
    /** @type {number[]} */
    const copies = [];
    try {
        for (const value of values) {
            const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
            const copy = orOutOfMemory(core._malloc(bytes.length + 1));
            copies.push(copy);
            core.HEAPU8.set(bytes, copy);
            core.HEAPU8[copy + bytes.length] = 0;
        }
        return call(...copies);
    } finally {
        copies.forEach((copy) => core._free(copy));
    }
}

/**
 * The same for a call that may fail. It gets a place for its error first.
 * @param {Core} core
 * @param {(string | Uint8Array)[]} values
 * @param {(error: number, ...pointers: number[]) => number} call
 */
export function checked(core, values, call) {
    return withCopies(core, [new Uint8Array(4), ...values], (error, ...pointers) => {
        const result = call(error, ...pointers);
        if (result !== 0)
            return result;
        const [text] = wordsAt(core, error, 1);
        const failure = new MortarError(core.UTF8ToString(text), statuses[core._mortar_status_of(text)]);
        core._mortar_free_text(text);
        throw failure;
    });
}
