/* digest PACK SEEDS: prints a digest of all that the library gives for each seed, and then, on standard
 * error, how long generating took. Platforms that agree print the same. */
#include <mortar.h>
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
        printf("%lu %08lx\n", (unsigned long)seed, (unsigned long)digestOfDungeon(dungeon));
        mortar_free_dungeon(dungeon);
    }
    if (error)
        fprintf(stderr, "%s\n", error);
    else
        fprintf(stderr, "%.0f ms\n", 1000.0 * (double)spent / CLOCKS_PER_SEC);
    const int status = error ? 1 : 0;
    mortar_free_text(error);
    mortar_close(pack);
    return status;
}
