export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
}

export type Properties = Record<string, unknown>;

/** By the path of a property, such as "wire/to": a place in `Dungeon.objects`, or in `Dungeon.doors`. */
export type References = Record<string, { object?: number; door?: number }>;

/** Its box is in chunks, which for prefabs are tiles. */
export interface Room extends Box {
    id: number;
    name: string | null;
    kind: "event" | "filler" | "cap" | "corridor";
    pattern: string | null;
    /** Only with several floors. */
    floor?: number;
    prefab?: string;
    gives?: string[];
    tags?: string[];
    references?: References;
    properties?: Properties;
}

export interface Door {
    from: number;
    to: number;
    /** Stairs lead up or down, and have one tile, which is the same on both floors. */
    side: "top" | "right" | "bottom" | "left" | "up" | "down";
    way: "both" | "forward" | "shortcut";
    lock: string | string[] | null;
    /** The ability that the fillers before it take. It does not lock the door. */
    gate?: string;
    /** Its label. */
    door: string | null;
    tiles: [number, number][];
    properties?: Properties;
}

/** Its box is in tiles. */
export interface DungeonObject extends Box {
    type: string;
    name: string | null;
    room: number;
    /** Only with several floors. */
    floor?: number;
    /** Of an end of stairs: its place in `Dungeon.doors`. */
    door?: number;
    /** With chunk rooms, its top left tile on the dungeon's sheet. With prefabs: sheet, x, y, width, height and flips. */
    tile?: number | number[];
    layer?: string;
    properties?: Properties;
    references?: References;
    id?: string;
    visible?: boolean;
    opacity?: number;
    /** The x, y, width and height, in pixels, that its tile is drawn into. */
    picture?: [number, number, number, number];
    /** A place in `Dungeon.tile_types`. */
    tile_type?: number;
}

/** What a designer has written on a tile. */
export interface TileType {
    tileset: string;
    id: number;
    type: string;
    properties: Properties;
    shapes: { type: string; shape: string; pixels: number[]; rotation: number; points?: [number, number][] }[];
    /** A source is a place in `Dungeon.sheets`, and an x, y, width and height there. */
    frames: { id: number; milliseconds: number; source: number[] }[];
}

/** A part of a sheet to draw, in pixels. */
export interface Tile {
    x: number;
    y: number;
    /** A place in `Pack.sheets`. */
    sheet: number;
    source: Box;
    /** 1 across, 2 down and 4 diagonal. Its axes are swapped first, and then it is flipped. */
    flips: number;
    opacity: number;
    room: number;
    /** With prefabs: a place in `Dungeon.tile_types` or -1, and the pixels that it is drawn into. */
    type?: number;
    width?: number;
    height?: number;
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

export interface Floor extends Pick<Dungeon, "map" | "layers" | "sheet" | "sheet_columns" | "animations" | "drawing"> {
    floor: number;
    name: string | null;
}

/** The keys of `mortar generate --json`, and `drawing`. */
export interface Dungeon {
    seed: number;
    attempt: number;
    recipe: string;
    chunk: { width: number; height: number };
    tile_size: number;
    rooms: Room[];
    doors: Door[];
    objects: DungeonObject[];
    critical_path: number[];
    /** One letter a tile, which `legend` explains. */
    map: string[];
    legend: Record<string, { name: string; passable: boolean; hazard: boolean }>;
    layers: { name: string; rooms: unknown[] }[];
    /** With chunk rooms. */
    sheet?: string;
    sheet_columns?: number;
    animations?: { id: number; frames: { id: number; milliseconds: number }[] }[];
    /** With prefabs. */
    sheets?: string[];
    tile_types?: TileType[];
    /** Only with several floors, from the lowest up. The dungeon's own map and drawing are those of floor 0. */
    floors?: Floor[];
    /** The layers from the bottom up, ready to draw. */
    drawing: DrawnLayer[];
}

export interface Options {
    /** By default, as many as the pack says. */
    maxAttempts?: number;
}

export interface Pack {
    /** The names of the image files beside the pack. */
    readonly sheets: readonly string[];
    /** The seed is from 0 to 4294967295. It throws if no attempt is accepted. */
    generate(seed: number, options?: Options): Dungeon;
    /** Frees its memory. Its dungeons are plain data, and stay. */
    close(): void;
}

export interface Mortar {
    readonly version: string;
    /**
     * Reads what `mortar pack` has written. It throws if that is damaged, or if its dungeons may have several
     * floors and the game does not say that it minds `floors`.
     */
    open(bytes: Uint8Array | ArrayBuffer, options?: { floors?: boolean }): Pack;
}

export function loadMortar(): Promise<Mortar>;
