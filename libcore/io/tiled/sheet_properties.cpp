#include "libcore/io/tiled/sheet_properties.h"

#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_parser.h"

#include <QByteArrayList>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

std::vector<int> tileIdsOf(const Sheet& sheet, const std::string& role) {
    std::vector<int> ids;
    for (const Point tile : sheet.roles.at(role))
        ids.push_back(tileIdOf(sheet, tile));
    return ids;
}

} // namespace

int tileIdOf(const Sheet& sheet, Point tile) {
    return tile.y * sheet.tiles().width + tile.x;
}

Json listsOfSheet(const Sheet& sheet) {
    Json lists = Json::object();
    const auto addList = [&lists](const std::string& name, const auto& numbers) {
        QByteArrayList parts;
        for (const auto number : numbers)
            parts.push_back(QByteArray::number(number));
        lists[std::string(TiledTileset::listPrefix) + name] = parts.join(',').toStdString();
    };
    for (const auto& role : sheet.roles)
        addList("role " + role.first, tileIdsOf(sheet, role.first));
    if (sheet.mapping)
        addList("ramps", *sheet.mapping);
    addList("columns", std::array{sheet.tiles().width});
    return lists;
}

std::string terrainNameOf(const std::string& role) {
    return role == traitsOf(Tile::Wall).name ? "Walls" : role;
}

Json terrainOfRole(const Sheet& sheet, const std::string& role) {
    if (!isBlobRole(role) || !sheet.roles.contains(role) || sheet.roles.at(role).size() % Blob::count != 0)
        return {};
    return tiledTerrain(
        {terrainNameOf(role), role == traitsOf(Tile::Wall).name ? "Wall" : role, tileIdsOf(sheet, role)});
}

} // namespace mortar
