#include "libcore/io/ldtk/ldtk_levels.h"

#include "libcore/io/ldtk/ldtk_declarations.h"

namespace mortar {
namespace {

/// Where `other` lies as seen from `box`, which it touches, in LDtk's words.
std::string compassPoint(const Rect& box, const Rect& other) {
    if (box.overlaps(other))
        return "o";
    return std::string(other.bottom() == box.y   ? "n"
                       : other.y == box.bottom() ? "s"
                                                 : "") +
           (other.right() == box.x   ? "w"
            : other.x == box.right() ? "e"
                                     : "");
}

} // namespace

Json newLdtkProject(const Map& map, const LdtkIds& ids) {
    const Size screen = map.inPixels(Rect::of(map.screen)).size();
    return LdtkDeclarations::filledIn("project", {{"iid", ids.of("project")},
                                                  {"dummyWorldIid", ids.of("world")},
                                                  {"worldGridWidth", screen.width},
                                                  {"worldGridHeight", screen.height},
                                                  {"defaultLevelWidth", screen.width},
                                                  {"defaultLevelHeight", screen.height},
                                                  {"defaultGridSize", map.kit.tileSize},
                                                  {"defaultEntityWidth", map.kit.tileSize},
                                                  {"defaultEntityHeight", map.kit.tileSize}});
}

std::vector<Json> ldtkNeighbours(const Map& map, const LdtkIds& ids) {
    std::vector<Json> neighbours;
    for (const MapRoom& room : map.rooms) {
        Json& list = neighbours.emplace_back(Json::array());
        for (int other = 0; other < std::ssize(map.rooms); ++other)
            if (&room != &map.rooms[other] && room.box.grown(1).overlaps(map.rooms[other].box))
                list.push_back(
                    {{"levelIid", ids.ofRoom(other)}, {"dir", compassPoint(room.box, map.rooms[other].box)}});
    }
    return neighbours;
}

Json emptyLdtkLayer(const Json& definition, const Json& level, const std::string& iid) {
    const int grid = std::max(1, definition.at("gridSize").get<int>());
    const auto cellsIn = [&](const char* key) { return (level[key].get<int>() + grid - 1) / grid; };
    return LdtkDeclarations::filledIn("layerInstance",
                                      {{"__identifier", definition.at("identifier")},
                                       {"__type", definition.at("__type")},
                                       {"__cWid", cellsIn("pxWid")},
                                       {"__cHei", cellsIn("pxHei")},
                                       {"__gridSize", grid},
                                       {"__opacity", definition.at("displayOpacity")},
                                       {"__pxTotalOffsetX", definition.value("pxOffsetX", 0)},
                                       {"__pxTotalOffsetY", definition.value("pxOffsetY", 0)},
                                       {"iid", iid},
                                       {"levelId", level["uid"]},
                                       {"layerDefUid", definition.at("uid")}});
}

} // namespace mortar
