#include "libcore/planners/footprint.h"

namespace mortar {
namespace {

Footprint footprintOf(const Room& room, const Template& drawing) {
    Footprint footprint{room};
    const Size size = room.box.size();
    for (const Side side : allSides) {
        DoorChunks& open = footprint.doorChunks[static_cast<std::size_t>(side)];
        for (int along = 0; along < lengthOf(size, side); ++along) {
            if (const Point chunk = cellOnSide(size, side, along);
                room.isOpenAt(chunk) && allowsDoor(drawing, size, {side, along}))
                open.chunks[open.count++] = chunk;
        }
    }
    return footprint;
}

} // namespace

int Footprint::edgesOn(Sides wanted) const {
    int edges = 0;
    for (const Side side : allSides)
        edges += wanted.contains(side) ? on(side).count : 0;
    return edges;
}

Footprints::Footprints(const Recipe& recipe) {
    const Template bare;
    constexpr int turnsOfAnL = 4;
    for (const Size size : recipe.fillerSizes) {
        const bool isL = size.area() == turnsOfAnL;
        for (int turn = 0; turn < turnsOfAnL; ++turn) {
            Room filler{.box = Rect::of(size), .isFiller = true};
            filler.contents[turn] = isL ? Content::Bricks : Content::Plain;
            if (isL || turn == 0)
                fillers_.push_back(footprintOf(filler, bare));
            fillerDraws_.push_back(fillers_.back().shape = static_cast<int>(fillers_.size()) - 1);
        }
    }
    for (const RoomSpec& spec : recipe.rooms) {
        eventOfSpec_.push_back(spec.size ? static_cast<int>(events_.size()) : none);
        // Built-in templates take doors on every edge.
        const auto own = recipe.own.templates.find(spec.templateName);
        if (spec.size)
            events_.push_back(
                footprintOf({Rect::of(*spec.size)}, own == recipe.own.templates.end() ? bare : own->second));
    }
}

} // namespace mortar
