
#include "libcore/base/random.h"
#include "libcore/rooms/chunks/chunk_maker.h"
#include "libcore/rooms/chunks/room_drawing.h"

#include <cmath>

namespace mortar {

/// Every open chunk takes the same draws whatever the chance, so a higher chance only adds features.
void ChunkMaker::chooseFeatures(Layout& layout, Random random) const {
    // Of a die's 16 bits, the lowest picks the feature and the others are held against the chance.
    const auto threshold = 2 * static_cast<int>(std::ceil(settings.featureChance * 0x8000));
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

void ChunkMaker::choosePatterns(Layout& layout, Random random) const {
    Bag small(sizeOf(settings.smallPatterns));
    Bag large(sizeOf(settings.largePatterns));
    for (Room& room : layout.rooms)
        if (room.isFiller)
            room.pattern = (room.isSmall() ? small : large).draw(random);
    chooseMissingShapes(layout, random);
}

/// Each gets a pattern that the other fillers of its round of the bag have left.
void ChunkMaker::chooseMissingPatterns(Layout& layout, Random random) const {
    chooseMissingShapes(layout, random);
    for (const bool isSmall : {true, false}) {
        const std::size_t size = (isSmall ? settings.smallPatterns : settings.largePatterns).size();
        std::vector<Room*> fillers;
        for (Room& room : layout.rooms)
            if (room.isFiller && room.isSmall() == isSmall)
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

/// Rooms that may have the same shapes share a bag, so that all of those come before one comes again.
void ChunkMaker::chooseMissingShapes(Layout& layout, const Random& patterns) const {
    Random random = patterns.fork("shapes");
    std::map<RoomShapes, Bag> bags;
    for (Room& room : layout.rooms)
        if (const RoomShapes shapes = shapesOf(settings, *layout.graph, room); !room.shape && !shapes.empty())
            room.shape =
                membersOf(shapes)[bags.try_emplace(shapes, shapes.size()).first->second.draw(random)];
}

/// A chasm lies in a cave where its room, or the rest of the dungeon, may be one.
bool ChunkMaker::isNatural(const LevelGraph& graph, const Room& room) const {
    return room.shape == RoomShape::Cave ||
           (room.shape == RoomShape::Chasm && (settings.shapes.contains(RoomShape::Cave) ||
                                               shapesOf(settings, graph, room).contains(RoomShape::Cave)));
}

} // namespace mortar
