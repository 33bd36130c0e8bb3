#include "libcore/image/stonework/stone_tiling.h"

#include "libcore/image/stonework/courses.h"
#include "libcore/image/stonework/packed_tiling.h"

namespace mortar {

std::vector<StoneMap> layTiles(Size size, const FillSettings& settings, Random random, int count) {
    std::optional<PackedTiling> packed;
    if (settings.bond == Bond::Packed)
        packed.emplace(size, settings, random);
    std::vector<StoneMap> tiles;
    for (int index = 0; index < count; ++index) {
        const Random own = random.fork(index);
        StoneMap tile =
            packed ? packed->variant(own) : mapOfCourses(size, layCourses(size, settings, random, own));
        markSharedStones(tile);
        tiles.push_back(withRepeats(tile, stoneReach));
    }
    return tiles;
}

} // namespace mortar
