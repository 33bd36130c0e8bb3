/* digest PACK SEEDS: prints a digest of all that the library gives for each seed, and then, on standard
 * error, how long generating took. Platforms that agree print the same. */
#include <inttypes.h>
#include <mortar.h>
#if MORTAR_INTERFACE < 2
#error The header is too old.
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* FNV-1a. */
static uint32_t digestOf(uint32_t digest, const void* bytes, size_t size) {
    for (size_t index = 0; index < size; ++index)
        digest = (digest ^ ((const unsigned char*)bytes)[index]) * 16777619U;
    return digest;
}

static uint32_t digestOfDungeon(mortar_dungeon* dungeon) {
    const char* json = mortar_json(dungeon);
    uint32_t digest = digestOf(2166136261U, json, strlen(json));
    for (int32_t floor = mortar_info_of(dungeon)->lowest_floor; mortar_floor_of(dungeon, floor); ++floor) {
        for (int32_t index = 0; index < mortar_info_of(dungeon)->layer_count; ++index) {
            const mortar_layer* layer = mortar_floor_layer_at(dungeon, floor, index);
            digest = digestOf(digest, layer->tiles, sizeof(mortar_tile) * (size_t)layer->tile_count);
        }
    }
    return digest;
}

/* With the map of the dungeon that the save gives. */
static uint32_t digestOfSave(uint32_t digest, const mortar_pack* pack, mortar_dungeon* dungeon) {
    size_t size = 0;
    const void* save = mortar_save(dungeon, &size);
    mortar_dungeon* loaded = mortar_load(pack, save, size, NULL);
    const char* map = mortar_tiled(loaded, 0);
    digest = digestOf(digestOf(digest, save, size), map, strlen(map));
    mortar_free_dungeon(loaded);
    return digest;
}

static int32_t countAsks(void* asksLeft) {
    return --*(int*)asksLeft < 0;
}

/* The calls whose answers are the same for every pack. */
static int triesTheRest(const mortar_pack* pack) {
    int asksLeft = 2;
    const mortar_options options = {.size = sizeof options, .context = &asksLeft, .is_cancelled = countAsks};
    char* error = NULL;
    int holds =
        !mortar_generate_with(pack, 1, &options, &error) && mortar_status_of(error) == MORTAR_CANCELLED;
    mortar_free_text(error);

    const mortar_parameter* parameter = mortar_parameter_at(pack, 0);
    const mortar_look* look = mortar_look_at(pack, 0);
    mortar_pack* other = parameter ? mortar_with(pack, parameter->name, parameter->value, NULL)
                                   : mortar_with_look(pack, look ? look->tileset : NULL, NULL, NULL);
    mortar_dungeon* dungeon = mortar_generate(other, 1, NULL);
    const mortar_door* door = mortar_door_at(dungeon, 0);
    holds = holds && door && mortar_find_door(dungeon, door->floor, door->box.x, door->box.y) >= 0 &&
            mortar_find_room(dungeon, door->floor, door->box.x, door->box.y) >= 0 &&
            !mortar_find_lock(dungeon, 0, -1, 0);
    mortar_free_dungeon(dungeon);
    mortar_close(other);
    return holds;
}

int main(int argc, char** argv) {
    static char bytes[1 << 24];
    FILE* file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    char* error = NULL;
    mortar_pack* pack = mortar_open_with_floors(bytes, fread(bytes, 1, sizeof bytes, file), &error);
    fclose(file);
    clock_t spent = 0;
    for (uint32_t index = 0; pack && index < strtoul(argv[2], NULL, 10); ++index) {
        /* Spread over all 32 bits. */
        const uint32_t seed = index * 2654435761U;
        const clock_t start = clock();
        mortar_dungeon* dungeon = mortar_generate(pack, seed, &error);
        mortar_layer_at(dungeon, 0);
        spent += clock() - start;
        if (!dungeon)
            break;
        const uint32_t digest = digestOfDungeon(dungeon);
        printf("%" PRIu32 " %08" PRIx32 "\n", seed, index < 3 ? digestOfSave(digest, pack, dungeon) : digest);
        mortar_free_dungeon(dungeon);
    }
    printf("%016" PRIx64 " %" PRIu32 "\n", mortar_fingerprint(pack), mortar_seed_from("Grüße"));
    if (error)
        fprintf(stderr, "%s\n", error);
    else
        fprintf(stderr, "%.0f ms.\n", 1000.0 * (double)spent / CLOCKS_PER_SEC);
    const int status = error || !triesTheRest(pack) ? 1 : 0;
    mortar_free_text(error);
    mortar_close(pack);
    return status;
}
