/* Mortar's generator, for a game. It opens no file, starts no thread and prints nothing.
 *
 * - A program that was built against one release works with every later one. Calls are only added, and a
 *   struct that starts with `size` only grows at its end.
 * - Text is UTF-8 and never null: what is missing is "". A list of names ends with a null.
 * - Places are in tiles from the dungeon's top left, unless they are said to be in pixels. All floors
 *   share that corner, and have one size.
 * - What a call gives belongs to the pack or the dungeon that it came from, and lives as long.
 * - Any number of threads may use one pack. A dungeon is for one thread at a time.
 * - A call that takes `error` returns null if it fails. It then sets `*error`, if `error` is not null, to a
 *   message for `mortar_status_of` and `mortar_free_text`; otherwise to null. The others return null for a
 *   null or an index that is out of range.
 */
#ifndef MORTAR_H
#define MORTAR_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It goes up with each release that adds something. Release 0.2.0 has 1, but not as a macro, so that
 * `#if MORTAR_INTERFACE >= 2` is false there. */
#define MORTAR_INTERFACE 2

/* It marks the calls that the library exports. A game need not define anything. */
#ifndef MORTAR_API
#if defined(_WIN32) && defined(MORTAR_BUILDING)
#define MORTAR_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MORTAR_API __attribute__((visibility("default")))
#else
#define MORTAR_API
#endif
#endif

/* Why a call has failed. A later library may give others. */
enum {
    MORTAR_OK,
    /* A null, a wrong option, or a parameter, value or look that the pack does not have. */
    MORTAR_BAD_ARGUMENT,
    /* The bytes are no pack or no save, or are cut short. */
    MORTAR_DAMAGED,
    /* The pack, the save or the options need a later library. */
    MORTAR_TOO_NEW,
    /* See `mortar_open`. */
    MORTAR_HAS_FLOORS,
    /* No attempt of the seed was accepted. */
    MORTAR_NO_DUNGEON,
    /* A function of the options has ended the work. */
    MORTAR_CANCELLED,
    /* A prefab of the save is gone from the pack, or has other walls. */
    MORTAR_SAVE_DOES_NOT_FIT,
    MORTAR_OUT_OF_MEMORY,
    /* A fault in Mortar. */
    MORTAR_FAULT
};

typedef struct mortar_pack mortar_pack;
typedef struct mortar_dungeon mortar_dungeon;
typedef struct mortar_properties mortar_properties;

/* Set all of it to 0, and then `size` to its size. It is an error to set what the library is too old to know.
 */
typedef struct mortar_options {
    uint32_t size;
    /* How many attempts to make at most; 0 for as many as the pack says. */
    int32_t max_attempts;
    /* Called after each rejected attempt with their number so far, unless it is null. It returns 0 to give
     * up. */
    int32_t (*keep_going)(void* context, int32_t attempts);
    /* Both functions get this. */
    void* context;
    /* Called at least each millisecond, also within an attempt, unless it is null. It returns 1 to cancel.
     * It may be called every few microseconds, so it should only read a flag or a clock. */
    int32_t (*is_cancelled)(void* context);
} mortar_options;

/* One of the recipe's parameters, such as "depth". */
typedef struct mortar_parameter {
    uint32_t size;
    /* The ends of its whole numbers, if it has no choices. */
    int32_t min, max;
    const char* name;
    /* What it is in this pack. */
    const char* value;
    const char* const* choices;
} mortar_parameter;

/* A way to draw Mortar's own rooms. */
typedef struct mortar_look {
    uint32_t size;
    /* For `mortar_sheet_name`. */
    int32_t sheet;
    const char* tileset;
    const char* palette;
} mortar_look;

/* This, `mortar_tile`, `mortar_tile_details` and `mortar_frame` never grow. */
typedef struct mortar_box {
    int32_t x, y, width, height;
} mortar_box;

/* As in Tiled, a tile's axes are swapped first, and then it is flipped. */
enum { MORTAR_FLIP_ACROSS = 1, MORTAR_FLIP_DOWN = 2, MORTAR_FLIP_DIAGONAL = 4 };

/* A part of a sheet to draw. All of it is in pixels. */
typedef struct mortar_tile {
    int32_t x, y;
    /* For `mortar_sheet_name`. */
    int32_t sheet;
    mortar_box source;
    int32_t flips;
    /* From 0 to 1. */
    float opacity;
    int32_t room;
} mortar_tile;

/* What else there is to know of a tile on a layer. */
typedef struct mortar_tile_details {
    /* For `mortar_tile_type_at`; -1 if the designer has written nothing on the tile. */
    int32_t type;
    /* The pixels that it is drawn into. Tiled can scale a tile to its cell. */
    int32_t width, height;
} mortar_tile_details;

/* One picture of an animated tile. */
typedef struct mortar_frame {
    int32_t sheet;
    mortar_box source;
    int32_t milliseconds;
} mortar_frame;

typedef struct mortar_info {
    uint32_t size;
    uint32_t seed;
    /* The one that was accepted, from 0. */
    int32_t attempt;
    int32_t width, height;
    /* In pixels. */
    int32_t tile_size;
    int32_t room_count, door_count, object_count, layer_count, kind_count, key_count;
    int32_t critical_path_length;
    /* The rooms of the shortest walk to the exit, with its detours for keys. */
    const int32_t* critical_path;
    /* For each tile, row by row, an index for `mortar_kind_at`. */
    const uint8_t* map;
    const char* recipe;
    const char* palette;
    const char* tileset;
    /* The floors are numbered from `lowest_floor` up, without a gap. `map`, `palette` and `tileset` are those
     * of floor 0, on which the first room lies. */
    int32_t floor_count, lowest_floor;
} mortar_info;

typedef struct mortar_floor {
    uint32_t size;
    int32_t floor;
    const char* name;
    /* As in `mortar_info`. */
    const uint8_t* map;
    const char* palette;
    const char* tileset;
} mortar_floor;

/* What a place on the map is, whatever it looks like. A locked door is passable: that is for the game to
 * judge. */
typedef struct mortar_kind {
    uint32_t size;
    /* The letter that stands for it in the JSON's map. */
    int32_t sign;
    int32_t passable, hazard;
    const char* name;
} mortar_kind;

typedef struct mortar_room {
    uint32_t size;
    mortar_box box;
    /* The doors between it and the start. */
    int32_t depth;
    /* A prefab is mirrored from left to right first, and then turned clockwise by quarters. */
    int32_t mirrored, turns;
    const char* name;
    /* "event", "filler", "cap" or "corridor". */
    const char* kind;
    /* The name of its prefab, template or pattern. */
    const char* drawing;
    const char* const* gives;
    /* Those that the recipe gives it, and then its prefab's. */
    const char* const* tags;
    const mortar_properties* properties;
    int32_t floor;
    /* Its depth in named rooms. A filler or a corridor has that of the named room before it. */
    int32_t named_depth;
    /* From 0 at the start to 1 at the exit: how much of the critical path lies behind a player who first
     * gets here. A side room has that of the place where its way branches off, or of the key that it takes.
     */
    float progress;
} mortar_room;

/* A door whose side is up or down is stairs to the next floor. */
enum { MORTAR_TOP, MORTAR_RIGHT, MORTAR_BOTTOM, MORTAR_LEFT, MORTAR_UP, MORTAR_DOWN };
/* A shortcut is forward until it has been passed once. */
enum { MORTAR_BOTH_WAYS, MORTAR_FORWARD, MORTAR_SHORTCUT };

typedef struct mortar_door {
    uint32_t size;
    /* Its tiles, in both rooms' walls. Stairs have one, which is the same on both floors. */
    mortar_box box;
    int32_t from, to;
    /* The side of `from` that it is on. */
    int32_t side;
    int32_t way;
    const char* label;
    /* The keys that it takes, all of them. A name may repeat. */
    const char* const* lock;
    const mortar_properties* properties;
    /* The ability that the fillers before it take, or "". It does not lock the door. */
    const char* gate;
    /* That of `from`. */
    int32_t floor;
    /* Mortar's own picture of its lock, to be scaled to each tile of its box until it is opened. Null if it
       has no lock, or if a layer or an object of the dungeon shows that. */
    const struct mortar_tile* sprite;
} mortar_door;

typedef struct mortar_key {
    uint32_t size;
    /* Whether a lock uses one up. */
    int32_t spent;
    const char* name;
    /* Whether the game must hand it over as soon as the player enters its room. The proof relies on that. */
    int32_t taken_on_entering;
} mortar_key;

enum { MORTAR_BOX, MORTAR_ELLIPSE, MORTAR_POLYGON, MORTAR_LINE, MORTAR_LABEL };

typedef struct mortar_object {
    uint32_t size;
    mortar_box box;
    int32_t room;
    /* Its box in pixels, which is rotated clockwise about its top left by so many degrees. */
    float x, y, width, height, rotation;
    /* Mortar's own include "player", "exit" and "key", whose name is that of the key. */
    const char* type;
    const char* name;
    /* In a dungeon of prefabs, the layer that it lies on. */
    const char* layer;
    /* Null if it has no picture. One that Mortar has placed has one, unless release 0.2.0 made the pack. Its
     * opacity is 0 if the object is hidden. */
    const mortar_tile* sprite;
    const mortar_properties* properties;
    /* Its id in its prefab, where no other object has the same. */
    const char* id;
    /* The x and y of each corner of a polygon or a line, in pixels from the object's x and y. */
    const float* points;
    int32_t point_count;
    int32_t shape;
    int32_t visible;
    /* For when it is visible. */
    float opacity;
    /* The pixels that its sprite is scaled to. That is rotated about its own top left. */
    float sprite_width, sprite_height;
    /* For `mortar_tile_type_at`, or -1. */
    int32_t tile_type;
    int32_t floor;
    /* Each end of stairs has an object of the type "stairs", whose name is "up" or "down". This is their
     * index for `mortar_door_at`; for any other object it is -1. */
    int32_t door;
} mortar_object;

/* What a designer has written on a tile. LDtk's enum tags are flags, and its custom data is the property
 * "data". */
typedef struct mortar_tile_type {
    uint32_t size;
    /* In its tileset. */
    int32_t id;
    int32_t shape_count, frame_count;
    const char* tileset;
    /* Tiled's class. */
    const char* type;
    /* Its own, over those of its tileset. */
    const mortar_properties* properties;
    /* From Tiled's collision editor, in the pixels of the tile before it is flipped. */
    const mortar_object* const* shapes;
    const mortar_frame* frames;
} mortar_tile_type;

typedef struct mortar_layer {
    uint32_t size;
    int32_t visible;
    float opacity;
    /* Its tiles lie in doors, and are for the game to take away. */
    int32_t holds_locks;
    int32_t tile_count;
    /* In the order of drawing. */
    const mortar_tile* tiles;
    const char* name;
    /* One for each of `tiles`. The tiles of chunk rooms have a type only if they are animated. */
    const mortar_tile_details* details;
    /* As most rooms have them. `mortar_room_layer_at` gives each room's own. */
    const mortar_properties* properties;
    /* The name of each value of an IntGrid, with the value as its number. */
    const mortar_properties* value_names;
    /* 0xAARRGGBB. The colours of its tiles and sprites are multiplied by this. */
    uint32_t tint;
    float parallax_x, parallax_y;
    /* Whether its objects are drawn from the top of the map down, and not in their order. */
    int32_t top_down;
    /* It is drawn over the objects and the player. Such layers come last. */
    int32_t overhead;
} mortar_layer;

/* What one prefab has on a layer, beside its tiles and objects. */
typedef struct mortar_room_layer {
    uint32_t size;
    /* An IntGrid's top left in the dungeon, and the side of a cell, in pixels. */
    int32_t x, y, cell_size;
    /* 0 for any other layer. */
    int32_t columns, rows;
    /* Row by row. */
    const uint16_t* values;
    /* Its own, over those of its groups. */
    const mortar_properties* properties;
} mortar_room_layer;

enum { MORTAR_TEXT, MORTAR_NUMBER, MORTAR_FLAG, MORTAR_JSON };

typedef struct mortar_property {
    uint32_t size;
    int32_t type;
    /* A number, or 0 or 1 for a flag. */
    double number;
    const char* name;
    /* Text as it is; any other value as JSON. A file's path starts at the pack's folder. */
    const char* text;
    /* A class's members, a list's items by the names "0", "1" and so on, or a point's "cx" and "cy". */
    const mortar_properties* members;
    /* Where a reference leads: an index for `mortar_object_at` or, if it names a socket's marker, for
     * `mortar_door_at`. Otherwise they are -1. */
    int32_t object, door;
} mortar_property;

/* The release, such as "0.3.0". */
MORTAR_API const char* mortar_version(void);
/* The `MORTAR_INTERFACE` that the library was built with. */
MORTAR_API int32_t mortar_interface(void);

/* Reads what `mortar pack` has written. It does not keep the bytes. It refuses a pack whose dungeons may have
 * several floors, since a game that knows nothing of floors would draw them all on top of each other. */
MORTAR_API mortar_pack* mortar_open(const void* bytes, size_t size, char** error);
/* The same for a game that minds the `floor` of each room, door and object. It takes any pack. */
MORTAR_API mortar_pack* mortar_open_with_floors(const void* bytes, size_t size, char** error);
/* Its dungeons stay valid. Like the other calls that free, it does nothing with a null. */
MORTAR_API void mortar_close(mortar_pack* pack);
/* The name of an image file beside the pack. */
MORTAR_API const char* mortar_sheet_name(const mortar_pack* pack, int32_t sheet);

/* The pack with another value of one parameter, as `--with` gives it. Close it like any pack. */
MORTAR_API mortar_pack* mortar_with(const mortar_pack* pack, const char* parameter, const char* value,
                                    char** error);
/* In the order of their names. */
MORTAR_API const mortar_parameter* mortar_parameter_at(const mortar_pack* pack, int32_t index);
/* The pack with only the looks of this tile set and this palette. Null or "" leaves either as it is. A
 * floor that has its own look keeps it. */
MORTAR_API mortar_pack* mortar_with_look(const mortar_pack* pack, const char* tileset, const char* palette,
                                         char** error);
/* The looks that a seed may draw. A pack of prefabs has none. */
MORTAR_API const mortar_look* mortar_look_at(const mortar_pack* pack, int32_t index);
/* Two packs have the same number only if each seed gives the same dungeon in both. It takes in the
 * parameters, the look and the library's release. It is 0 for a null. */
MORTAR_API uint64_t mortar_fingerprint(const mortar_pack* pack);

/* The seed that `--seed-from` makes of a text, in every release. A null counts as "". */
MORTAR_API uint32_t mortar_seed_from(const char* text);
/* The seed's dungeon. It fails if no attempt is accepted. */
MORTAR_API mortar_dungeon* mortar_generate(const mortar_pack* pack, uint32_t seed, char** error);
/* The same with a bound on the work, which never changes the dungeon that a seed gives. */
MORTAR_API mortar_dungeon* mortar_generate_with(const mortar_pack* pack, uint32_t seed,
                                                const mortar_options* options, char** error);
/* A few kilobytes from which `mortar_load` makes the dungeon again. It sets `*size`. Null if there is no
 * memory. */
MORTAR_API const void* mortar_save(mortar_dungeon* dungeon, size_t* size);
/* The same rooms, doors, objects and map, in the same order, with every later library and every later pack
 * of the game. They are drawn with this pack's art. It does not keep the bytes. */
MORTAR_API mortar_dungeon* mortar_load(const mortar_pack* pack, const void* bytes, size_t size, char** error);
/* Frees all that it has given, too. */
MORTAR_API void mortar_free_dungeon(mortar_dungeon* dungeon);
/* The status of a message of `error`, until that is freed; `MORTAR_OK` for a null. */
MORTAR_API int32_t mortar_status_of(const char* error);
/* For a message of `error`. */
MORTAR_API void mortar_free_text(char* text);

/* Its size, its map, and how many there are of all that follows. */
MORTAR_API const mortar_info* mortar_info_of(const mortar_dungeon* dungeon);
/* An entry of the legend. */
MORTAR_API const mortar_kind* mortar_kind_at(const mortar_dungeon* dungeon, int32_t index);
/* A room's index is its id. The first is the start. */
MORTAR_API const mortar_room* mortar_room_at(const mortar_dungeon* dungeon, int32_t index);
/* A door between two rooms. */
MORTAR_API const mortar_door* mortar_door_at(const mortar_dungeon* dungeon, int32_t index);
/* Each key of the recipe, by name. */
MORTAR_API const mortar_key* mortar_key_at(const mortar_dungeon* dungeon, int32_t index);
/* Those that Mortar has placed come first, and then the prefabs' own. */
MORTAR_API const mortar_object* mortar_object_at(const mortar_dungeon* dungeon, int32_t index);
/* From the bottom up. The first call chooses the tiles, and gives null if there is no memory for them. */
MORTAR_API const mortar_layer* mortar_layer_at(mortar_dungeon* dungeon, int32_t index);
/* A floor, by its number. Null if the dungeon has none of that number. */
MORTAR_API const mortar_floor* mortar_floor_of(const mortar_dungeon* dungeon, int32_t floor);
/* One floor's tiles on a layer. `mortar_layer_at` gives those of floor 0. */
MORTAR_API const mortar_layer* mortar_floor_layer_at(mortar_dungeon* dungeon, int32_t floor, int32_t index);

/* The index of the room that a tile belongs to, with its walls; or -1. */
MORTAR_API int32_t mortar_find_room(mortar_dungeon* dungeon, int32_t floor, int32_t x, int32_t y);
/* The index of the door or the stairs at a tile, or -1. */
MORTAR_API int32_t mortar_find_door(const mortar_dungeon* dungeon, int32_t floor, int32_t x, int32_t y);
/* The keys that the door at a tile takes. Null if there is no door, or it has no lock. */
MORTAR_API const char* const* mortar_find_lock(const mortar_dungeon* dungeon, int32_t floor, int32_t x,
                                               int32_t y);

/* Null if the room has no such layer. */
MORTAR_API const mortar_room_layer* mortar_room_layer_at(mortar_dungeon* dungeon, int32_t room,
                                                         int32_t layer);
/* The data of a tile that the dungeon uses. */
MORTAR_API const mortar_tile_type* mortar_tile_type_at(mortar_dungeon* dungeon, int32_t index);

/* A designer's own values, one by one. */
MORTAR_API const mortar_property* mortar_property_at(const mortar_properties* properties, int32_t index);
/* The one of this name. */
MORTAR_API const mortar_property* mortar_find_property(const mortar_properties* properties, const char* name);

/* All of the dungeon as a "mortar-map", which schemas/map.schema.json in the manual describes. Null if it is
 * too large. */
MORTAR_API const char* mortar_json(mortar_dungeon* dungeon);
/* One floor as a Tiled map in JSON (.tmj), with its tilesets inside. Its images are the pack's sheets. */
MORTAR_API const char* mortar_tiled(mortar_dungeon* dungeon, int32_t floor);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */

#endif
