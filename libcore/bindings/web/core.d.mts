// What Emscripten makes of mortar.h. A pointer is a number.
export interface Core {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    addFunction(call: (...numbers: number[]) => number, signature: string): number;
    removeFunction(pointer: number): void;
    _malloc(size: number): number;
    _free(bytes: number): void;
    _mortar_version(): number;
    _mortar_interface(): number;
    _mortar_open(bytes: number, size: number, error: number): number;
    _mortar_open_with_floors(bytes: number, size: number, error: number): number;
    _mortar_close(pack: number): void;
    _mortar_sheet_name(pack: number, sheet: number): number;
    _mortar_with(pack: number, parameter: number, value: number, error: number): number;
    _mortar_parameter_at(pack: number, index: number): number;
    _mortar_with_look(pack: number, tileset: number, palette: number, error: number): number;
    _mortar_look_at(pack: number, index: number): number;
    _mortar_fingerprint(pack: number): bigint;
    _mortar_seed_from(text: number): number;
    _mortar_generate_with(pack: number, seed: number, options: number, error: number): number;
    _mortar_save(dungeon: number, size: number): number;
    _mortar_load(pack: number, bytes: number, size: number, error: number): number;
    _mortar_free_dungeon(dungeon: number): void;
    _mortar_status_of(error: number): number;
    _mortar_free_text(text: number): void;
    _mortar_object_at(dungeon: number, index: number): number;
    _mortar_door_at(dungeon: number, index: number): number;
    _mortar_floor_layer_at(dungeon: number, floor: number, index: number): number;
    _mortar_tile_type_at(dungeon: number, index: number): number;
    _mortar_find_room(dungeon: number, floor: number, x: number, y: number): number;
    _mortar_find_door(dungeon: number, floor: number, x: number, y: number): number;
    _mortar_json(dungeon: number): number;
    _mortar_tiled(dungeon: number, floor: number): number;
}

export default function loadCore(): Promise<Core>;
