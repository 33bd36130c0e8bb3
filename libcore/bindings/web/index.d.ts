import type { Box, FloorArt, MapData, MapDoor, MapObject, Room, TileKind } from "./map.js";

export type * from "./map.js";

/** A part of a sheet to draw, in pixels. */
export interface Sprite {
    x: number;
    y: number;
    /** A place in `Pack.sheets`. */
    sheet: number;
    source: Box;
    /** 1 across, 2 down and 4 diagonal. Its axes are swapped first, and then it is flipped. */
    flips: number;
    opacity: number;
    room: number;
}

export interface Tile extends Sprite {
    /** A place in `Dungeon.tileFrames` and, with prefabs, in `Dungeon.tile_types`; or -1. */
    type: number;
    /** The pixels that it is drawn into. */
    width: number;
    height: number;
}

export interface DrawnLayer {
    name: string;
    visible: boolean;
    opacity: number;
    /** Its tiles lie in doors, and are for the game to take away. */
    holdsLocks: boolean;
    /** It is drawn over the objects and the player. */
    overhead: boolean;
    /** 0xAARRGGBB, by which its colours are multiplied. */
    tint: number;
    tiles: Tile[];
}

export interface Door extends MapDoor {
    /** Mortar's own picture of its lock, for each of its tiles. Null if it has none, or a layer or an object shows it. */
    sprite: Sprite | null;
}

export interface DungeonObject extends MapObject {
    /** To be scaled to its `picture`, or else to its box. */
    sprite: Sprite | null;
}

export interface Floor extends FloorArt {
    floor: number;
    name: string | null;
    drawing: DrawnLayer[];
}

/** A dungeon as plain data, which can be cloned. Its own map and drawing are those of floor 0. */
export interface DungeonData extends MapData {
    doors: Door[];
    objects: DungeonObject[];
    /** Only with several floors, from the lowest up. */
    floors?: Floor[];
    /** The layers from the bottom up, ready to draw. */
    drawing: DrawnLayer[];
    /** By a tile's `type`. It is empty for a tile that does not move. */
    tileFrames: { sheet: number; source: Box; milliseconds: number }[][];
}

/** A .tmj file. Tiled's manual describes the rest. */
export interface TiledMap {
    width: number;
    height: number;
    tilewidth: number;
    tileheight: number;
    /** Each `image` is one of `Pack.sheets`. */
    tilesets: { name: string; firstgid: number; image?: string; [key: string]: unknown }[];
    layers: { name: string; type: "tilelayer" | "objectgroup"; visible: boolean; [key: string]: unknown }[];
    [key: string]: unknown;
}

/** Places are in tiles, and are rounded down. */
export interface DungeonMethods {
    /** Beyond the map, it is what lies outside the rooms. */
    kindAt(x: number, y: number, floor?: number): TileKind;
    roomAt(x: number, y: number, floor?: number): Room | undefined;
    /** It finds stairs too. */
    doorAt(x: number, y: number, floor?: number): Door | undefined;
    /** The keys that the door there takes; empty if there is no lock. */
    lockAt(x: number, y: number, floor?: number): string[];
    /** What `Pack.load` takes, in this release of the game and in every later one. */
    save(): Uint8Array;
    /** One floor for an engine's own Tiled loader. */
    tiled(floor?: number): TiledMap;
}

export interface Dungeon extends DungeonData, DungeonMethods {}

export type Status = "ok" | "bad-argument" | "damaged" | "too-new" | "has-floors" | "no-dungeon" | "cancelled" | "save-does-not-fit" | "out-of-memory" | "fault";

/** Its message is the one that the command line would give. */
export class MortarError extends Error {
    constructor(message: string, status: Status);
    status: Status;
}

/** None of them changes the dungeon that a seed gives. Either function ends the work with the status "cancelled". */
export interface Options {
    /** By default, as many as the pack says. */
    maxAttempts?: number;
    /** Gets the number of rejected attempts after each, and returns whether to make another. */
    keepGoing?: (attempts: number) => boolean;
    /** Asked about each millisecond, or more often. Read a clock here or, in a worker, a flag in shared memory. */
    isCancelled?: () => boolean;
}

export type Parameter = { name: string; value: number; min: number; max: number } | { name: string; value: string; choices: string[] };

export interface Pack {
    /** The names of the image files beside the pack. */
    readonly sheets: readonly string[];
    readonly parameters: readonly Parameter[];
    /** Those that a seed may draw. A pack of prefabs has none. */
    readonly looks: readonly { tileset: string; palette: string; sheet: number }[];
    /** Two packs have the same only if each seed gives the same dungeon in both. */
    readonly fingerprint: string;
    /** Another pack, with this value of a parameter. */
    with(parameter: string, value: number | string): Pack;
    /** Another pack, with only this tile set or this palette. */
    withLook(look: { tileset?: string; palette?: string }): Pack;
    /** The seed is from 0 to 4294967295. */
    generate(seed: number, options?: Options): Dungeon;
    /** The dungeon that `Dungeon.save` gave these bytes of, drawn with this pack's art. */
    load(save: Uint8Array | ArrayBuffer): Dungeon;
    /** Frees what it can now; the garbage collector frees the rest. Its dungeons stay whole. */
    close(): void;
}

export interface Mortar {
    readonly version: string;
    /** The MORTAR_INTERFACE of the library. */
    readonly interface: number;
    /** The same seed for the same text, in every release. */
    seedFrom(text: string): number;
    /**
     * Reads what `mortar pack` has written. It throws if that is damaged, or if its dungeons may have several
     * floors and the game does not say that it minds `floors`.
     */
    open(bytes: Uint8Array | ArrayBuffer, options?: { floors?: boolean }): Pack;
}

export function loadMortar(): Promise<Mortar>;
