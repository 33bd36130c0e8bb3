// What Emscripten makes of mortar.h. A pointer is a number.
export interface Core {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    _malloc(size: number): number;
    _free(bytes: number): void;
    _mortar_version(): number;
    _mortar_open(bytes: number, size: number, error: number): number;
    _mortar_open_with_floors(bytes: number, size: number, error: number): number;
    _mortar_close(pack: number): void;
    _mortar_sheet_name(pack: number, sheet: number): number;
    _mortar_generate_with(pack: number, seed: number, options: number, error: number): number;
    _mortar_free_dungeon(dungeon: number): void;
    _mortar_free_text(text: number): void;
    _mortar_json(dungeon: number): number;
    _mortar_floor_layer_at(dungeon: number, floor: number, index: number): number;
}

export default function loadCore(): Promise<Core>;
