#include "libcore/io/ldtk/ldtk_work.h"

#include "libcore/io/files/files.h"
#include "libcore/io/ldtk/ldtk_reader.h"

#include <fmt/format.h>

namespace mortar {

void LdtkWork::place(Json& entity, int room, Point at, Position size, int grid) const {
    const Point origin = map.originOf(room);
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

int LdtkWork::uidOfImage(const MapImage& image, const MapTileset* tileset) const {
    const bool isMortars = image.digest.empty();
    const auto [known, isNew] = imageUids.try_emplace({&image, isMortars ? nullptr : tileset});
    if (!isNew)
        return known->second;
    const std::string path = art.linkOrCopy(image, false);
    const Size pixels = image.image.pixels.size();
    Json more = Json::object();
    if (isMortars)
        more["uid"] = declared.uidFrom(digestOf(toBytes(path)).toUInt(nullptr, 16));
    else if (tileset != nullptr)
        more = {{"padding", tileset->margin},
                {"spacing", tileset->spacing},
                {"__cWid", ldtkTilesIn(pixels.width, *tileset)},
                {"__cHei", ldtkTilesIn(pixels.height, *tileset)}};
    const std::string name = isMortars            ? "tiles"
                             : tileset != nullptr ? tileset->name
                                                  : stemOf(toText(image.file));
    return known->second = declared.addTileset(name, path, pixels, more)["uid"];
}

Json LdtkWork::tileRectOf(Sprite sprite) const {
    const MapTileset* tileset = sprite.tileset == none ? nullptr : map.kit.tilesets[sprite.tileset].get();
    const Cutout cutout = tileset == nullptr ? Cutout() : tileset->cutoutOf(sprite.tile);
    if (!cutout.image)
        return {};
    return {{"tilesetUid",
             uidOfImage(*cutout.image,
                        tileset->image && tileset->tile == map.kit.inPixels({1, 1}) ? tileset : nullptr)},
            {"x", cutout.box.x},
            {"y", cutout.box.y},
            {"w", cutout.box.width},
            {"h", cutout.box.height}};
}

Json newEntity(const Json& definition, const Json& values) {
    return {{"__identifier", definition.at("identifier")},
            {"__pivot", {definition.value("pivotX", Json(0)), definition.value("pivotY", Json(0))}},
            {"__tags", definition.value("tags", Json::array())},
            {"__tile", definition.value("tileRect", Json())},
            {"__smartColor", definition.at("color")},
            {"defUid", definition.at("uid")},
            {"fieldInstances", LdtkDeclarations::fields(definition.at("fieldDefs"), values)}};
}
} // namespace mortar
