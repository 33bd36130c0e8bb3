#include <mortar.h>
#include <stdio.h>

int main(void) {
    static char bytes[1 << 24];
    char* error = NULL;
    mortar_pack* pack = mortar_open(bytes, fread(bytes, 1, sizeof bytes, stdin), &error);
    mortar_dungeon* dungeon = pack ? mortar_generate(pack, 1, &error) : NULL;
    if (!dungeon)
        return fprintf(stderr, "%s\n", error) > 0;
    for (int layer = 0; layer < mortar_info_of(dungeon)->layer_count; ++layer) {
        const mortar_layer* drawn = mortar_layer_at(dungeon, layer);
        for (const mortar_tile* tile = drawn->tiles; tile != drawn->tiles + drawn->tile_count; ++tile)
            printf("At %d, %d draw %d, %d of %s\n", tile->x, tile->y, tile->source.x, tile->source.y,
                   mortar_sheet_name(pack, tile->sheet));
    }
    mortar_free_dungeon(dungeon);
    mortar_close(pack);
}
