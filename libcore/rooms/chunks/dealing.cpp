#include "libcore/rooms/chunks/dealing.h"

#include "libcore/base/bag.h"

#include <cmath>

namespace mortar {

void dealFeatures(Layout& layout, double chance, Random random) {
    // Of a die's 16 bits, the lowest picks the feature and the others are held against the chance.
    const auto threshold = 2 * static_cast<int>(std::ceil(chance * 0x8000));
    for (Room& room : layout.rooms) {
        if (!room.isFiller)
            continue;
        FourDice dice(random);
        const int chunks = room.box.width * room.box.height;
        for (int chunk = 0; chunk < std::ssize(room.contents); ++chunk) {
            const int die = dice.next();
            const int isDealt = static_cast<int>(die < threshold) & static_cast<int>(chunk < chunks) &
                                static_cast<int>(room.contents[chunk] == Content::Plain);
            // By arithmetic, since no branch on a die can be predicted. Coins follow water, and plain is 0.
            room.contents[chunk] =
                static_cast<Content>(static_cast<int>(room.contents[chunk]) +
                                     isDealt * (static_cast<int>(Content::Water) + die % 2));
        }
    }
}

void dealPatterns(Layout& layout, const Recipe& recipe, Random random) {
    Bag small(static_cast<int>(recipe.smallPatterns.size()));
    Bag large(static_cast<int>(recipe.largePatterns.size()));
    for (Room& room : layout.rooms)
        if (room.isFiller)
            room.pattern = (room.isSmall() ? small : large).draw(random);
}

void dealMissingPatterns(Layout& layout, const Recipe& recipe, Random random) {
    for (const bool isSmall : {true, false}) {
        const std::size_t size = (isSmall ? recipe.smallPatterns : recipe.largePatterns).size();
        std::vector<Room*> fillers;
        for (Room& room : layout.rooms)
            if (room.isFiller && !room.isPrefab() && room.isSmall() == isSmall)
                fillers.push_back(&room);
        for (std::size_t first = 0; first < fillers.size(); first += size) {
            const std::span round = std::span(fillers).subspan(first, std::min(size, fillers.size() - first));
            std::vector<double> left(size, 1);
            for (const Room* room : round)
                if (room->pattern != none)
                    left[room->pattern] = 0;
            for (Room* room : round)
                if (room->pattern == none)
                    left[room->pattern = random.weighted(left)] = 0;
        }
    }
}

} // namespace mortar
