#include "libcore/dungeon/dealing.h"

#include "libcore/base/bag.h"

namespace mortar {

void dealFeatures(Plan& plan, double chance, Random random) {
    for (Room& room : plan.rooms) {
        if (!room.isFiller)
            continue;
        for (int chunk = 0; chunk < room.box.size().area(); ++chunk) {
            const Content feature = random.coin() ? Content::Water : Content::Coins;
            if (random.chance(chance) && room.contents[chunk] == Content::Plain)
                room.contents[chunk] = feature;
        }
    }
}

void dealPatterns(Plan& plan, const Recipe& recipe, Random random) {
    Bag small(static_cast<int>(recipe.smallPatterns.size()));
    Bag large(static_cast<int>(recipe.largePatterns.size()));
    for (Room& room : plan.rooms)
        if (room.isFiller)
            room.pattern = (room.isSmall() ? small : large).draw(random);
}

} // namespace mortar
