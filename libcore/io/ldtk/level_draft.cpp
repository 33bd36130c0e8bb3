#include "libcore/io/ldtk/level_draft.h"

#include <fmt/format.h>

namespace mortar {

void LdtkWork::place(Json& entity, int room, Point at, Position size, int grid) const {
    const Point origin = collage.rooms[room].origin;
    const auto cellOf = [&](int pixel, int axis) {
        // As the editor has it: an entity that stands on a line belongs to the cell before it.
        return (pixel - (entity.at("__pivot").at(axis) == 1 ? 1 : 0)) / grid;
    };
    entity.update({{"__grid", {cellOf(at.x, 0), cellOf(at.y, 1)}},
                   {"px", {at.x, at.y}},
                   {"width", std::lround(size.x)},
                   {"height", std::lround(size.y)},
                   {"__worldX", origin.x + at.x},
                   {"__worldY", origin.y + at.y}});
}

void appendLdtkTile(std::string& items, const PlacedTile& placed, Point px, Point source, int cell) {
    items +=
        fmt::format(R"({}{{"px":[{},{}],"src":[{},{}],"f":{},"t":{},"d":[{}{}],"a":{}}})",
                    items.empty() ? "\n" : ",\n", px.x, px.y, source.x, source.y, placed.flips.bits() & 3,
                    placed.tile, placed.rule == none ? "" : fmt::format("{},", placed.rule), cell,
                    static_cast<double>(placed.opacity) / PlacedTile::opaque);
}

} // namespace mortar
