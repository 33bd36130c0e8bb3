// What `mortar_json` gives. The manual's schemas/map.schema.json describes each key.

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
    /** The doors between it and the start. */
    depth: number;
    /** The same in named rooms. */
    named_depth: number;
    /** From 0 at the start to 1 at the exit. */
    progress: number;
    /** Only with several floors. */
    floor?: number;
    gives?: string[];
    tags?: string[];
    /** The part of the recipe that made it. */
    part?: string;
    properties?: Properties;
    references?: References;
    /** With Mortar's own rooms. */
    pattern: string | null;
    template?: string;
    shape?: "box" | "round" | "cross" | "hall" | "chasm" | "cave";
    chunks?: { x: number; y: number; content: "plain" | "bricks" | "water" | "coins" }[];
    /** With prefabs. It is mirrored from left to right first, and then turned clockwise by quarters. */
    prefab?: string;
    source?: number;
    mirrored?: boolean;
    turns?: number;
    /** Of a routed corridor: the tiles that it takes. */
    cells?: [number, number][];
}

export interface MapDoor {
    from: number;
    to: number;
    /** Stairs lead up or down, and have one tile, which is the same on both floors. */
    side: "top" | "right" | "bottom" | "left" | "up" | "down";
    /** A shortcut is forward until it has been passed once. */
    way: "both" | "forward" | "shortcut";
    lock: string | string[] | null;
    /** The ability that the fillers before it take. It does not lock the door. */
    gate?: string;
    /** Its label. */
    door: string | null;
    /** Its link's place in the recipe. */
    link: number | null;
    /** That of `from`, with several floors. */
    floor?: number;
    tiles: [number, number][];
    properties?: Properties;
}

export interface Key {
    /** Whether a lock uses one up. */
    spent: boolean;
    /** A game must hand over a key that is taken "on-entering" as soon as the player enters its room. */
    taken: "picked-up" | "on-entering";
}

export interface Outline {
    shape: "box" | "ellipse" | "polygon" | "line" | "text";
    /** Its x, y, width and height. It is rotated clockwise about that corner. */
    pixels: [number, number, number, number];
    rotation: number;
    /** Of a polygon or a line, from that corner. */
    points?: [number, number][];
}

/** Its box is in tiles. Only a prefab's own object has an id and an outline. */
export interface MapObject extends Box, Partial<Outline> {
    type: string;
    name: string | null;
    room: number;
    /** Only with several floors. */
    floor?: number;
    /** Of an end of stairs: its place in `Dungeon.doors`. */
    door?: number;
    /** With Mortar's own rooms, its top left tile on the sheet. With prefabs: sheet, x, y, width, height and flips. */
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
    shapes: (Outline & { type: string; name: string; properties: Properties })[];
    /** A source is a place in `Dungeon.sheets`, and an x, y, width and height there. */
    frames: { id: number; milliseconds: number; source: number[] }[];
}

/** What a place on the map is, whatever it looks like. A locked door is passable. */
export interface TileKind {
    name: string;
    passable: boolean;
    hazard: boolean;
}

/** What one prefab has on a layer. */
export interface RoomLayer {
    tiles: number[][];
    details?: number[][];
    properties?: Properties;
    references?: References;
    /** An IntGrid, row by row, which starts at `offset` in the room's pixels. */
    values?: number[];
    columns?: number;
    offset?: [number, number];
}

export interface Layer {
    name: string;
    /** For each room: places on the sheet, or what its prefab has. */
    rooms: (number[] | RoomLayer | null)[];
    overhead?: boolean;
    /** The rest is only with prefabs. */
    visible?: boolean;
    opacity?: number;
    tint?: string;
    parallax?: [number, number];
    top_down?: boolean;
    grid?: number;
    properties?: Properties;
    values?: { value: number; name: string; color: string }[];
}

/** What a dungeon has once for each floor. */
export interface FloorArt {
    /** One letter a tile, which `legend` explains. */
    map: string[];
    layers: Layer[];
    /** These five are for Mortar's own rooms. */
    palette?: string | null;
    tileset?: string | null;
    sheet?: string;
    sheet_columns?: number;
    animations?: { id: number; frames: { id: number; milliseconds: number }[] }[];
}

export interface MapData extends FloorArt {
    format: "mortar-map";
    version: number;
    generator: string;
    recipe: string;
    parameters?: Record<string, number | string>;
    seed: number;
    attempt: number;
    rejected: { attempt: number; rule: string }[];
    chunk: { width: number; height: number };
    tile_size: number;
    rooms: Room[];
    keys: Record<string, Key>;
    critical_path: number[];
    legend: Record<string, TileKind>;
    /** With prefabs. */
    sheets?: string[];
    tile_types?: TileType[];
}
