#include "libcore/io/tiled/tileset_rewrite.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/image_file.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/io/tiled/tileset_parser.h"

#include <QByteArrayList>
#include <QDir>

namespace mortar {
namespace {

Names rolesOfTile(const Sheet& sheet, Point tile) {
    Names roles;
    for (const auto& [role, tiles] : sheet.roles)
        if (includes(tiles, tile))
            roles.push_back(role);
    return roles;
}

std::vector<Point> tilesOfRole(const Sheet& sheet, const std::string& role) {
    return sheet.roles.contains(role) ? sheet.roles.at(role) : std::vector<Point>();
}

class TilesetRewriter {
public:
    TilesetRewriter(QString path, const Sheet& sheet)
        : path_(std::move(path)), sheet_(sheet), bytes_(readFile(path_, limits::jsonMegabytes)),
          set_(parseTileset(bytes_, path_)),
          old_(sheetOfTileset(
              set_, QFileInfo::exists(set_.imagePath) ? loadImage(set_.imagePath) : sheet.image, path_)) {}

    QByteArray rewrite(const QString& imagePath) const {
        const bool keepsImage = imagePath == set_.imagePath;
        if (keepsImage && QFileInfo::exists(imagePath) &&
            sheet_.image.pixels.size() == old_.sheet.image.pixels.size() &&
            sheet_.cut() == old_.sheet.cut() && sheet_.mapping == old_.sheet.mapping)
            return bytes_;
        const QString imageName =
            QFileInfo(path_).absoluteDir().relativeFilePath(QFileInfo(imagePath).absoluteFilePath());
        TilesetEdits edits{
            tiledTileset({}, imageName.toStdString(), sheet_.image.pixels.size(), sheet_.layout),
            [this](int id) { return newId(id); }, listsOfSheet(sheet_)};
        edits.values.erase("name");
        if (keepsImage)
            edits.values.erase("image");
        addProbabilities(edits);
        addAnimations(edits);
        addTypes(edits);
        addTerrains(edits);
        const QByteArray bytes = (extensionOf(path_) == "tsj" ? editTsj : editTsx)(bytes_, path_, edits);
        requireSameRoles(bytes);
        return bytes;
    }

private:
    Point placeOf(int oldId) const { return set_.placeOf(oldId, old_.sheet.tiles()); }

    int newId(int oldId) const {
        const Point tile = placeOf(oldId);
        if (Rect::of(sheet_.tiles()).contains(tile))
            return tileIdOf(sheet_, tile);
        if (!Rect::of(old_.sheet.tiles()).contains(tile) && placeOf(sheet_.tiles().width) == Point{0, 1})
            return oldId;
        throw InputError(Message::tr("%1 has data for its tile at %2, %3, which the sheet no longer has. "
                                     "Remove that in Tiled, or choose another name.")
                             .with(path_, tile.x, tile.y));
    }

    void addProbabilities(TilesetEdits& edits) const {
        for (const Sheet* weighted : {&old_.sheet, &sheet_})
            for (const auto& entry : weighted->weights)
                if (const Point tile = entry.first; Rect::of(sheet_.tiles()).contains(tile) &&
                                                    sheet_.weightOf(tile) != old_.sheet.weightOf(tile))
                    edits.probabilities[tileIdOf(sheet_, tile)] = sheet_.weightOf(tile);
    }

    /// An animation that the sheet does not know of stays as it is.
    void addAnimations(TilesetEdits& edits) const {
        const SheetAnimations& before = old_.sheet.animations;
        for (const auto& [tile, frames] : sheet_.animations)
            if (before.contains(tile) ? before.at(tile) != frames : sheet_.isAnimated(tile))
                edits.animations[tileIdOf(sheet_, tile)] = animationOfTile(sheet_, tile);
    }

    /// A type that names a role wins over Mortar's lists, and so must go where the tile's roles were changed.
    void addTypes(TilesetEdits& edits) const {
        for (const TiledTileset::Tile& typed : set_.tiles) {
            const std::string role = folded(typed.type);
            if (!old_.sheet.roles.contains(role))
                continue;
            const Names roles = rolesOfTile(sheet_, placeOf(typed.id));
            if (roles != rolesOfTile(old_.sheet, placeOf(typed.id)) && !includes(roles, role))
                edits.untyped.insert(newId(typed.id));
        }
    }

    /// A terrain set follows its role if Mortar wrote it. Those of the artist never change.
    void addTerrains(TilesetEdits& edits) const {
        for (const std::string& role : namesIn(old_.sheet.roles, sheet_.roles)) {
            const std::vector<Point> tiles = tilesOfRole(sheet_, role);
            if (!isBlobRole(role) || tiles == tilesOfRole(old_.sheet, role) ||
                std::ranges::any_of(old_.wallChoices,
                                    [&tiles](const auto& choice) { return choice.second.tiles == tiles; }))
                continue;
            const std::string name = terrainOfRole(role, {}).name;
            const auto present =
                std::ranges::find_if(set_.terrainSets, [&name](const auto& set) { return set.name == name; });
            const Json terrain = wangSetOfRole(sheet_, role);
            if (present == set_.terrainSets.end()
                    ? !terrain.is_null()
                    : present->colours.size() == 1 && set_.lists.contains("role " + role))
                edits.terrains[name] = terrain;
        }
    }

    void requireSameRoles(const QByteArray& bytes) const {
        const Sheet read = sheetOfTileset(parseTileset(bytes, path_), sheet_.image, path_).sheet;
        for (const auto& [role, tiles] : sheet_.roles)
            if (tilesOfRole(read, role) != tiles)
                throw InputError(
                    Message::tr(
                        "%1 has a terrain that gives the role \"%2\" other tiles than the sheet does. "
                        "Rename that terrain in Tiled, or choose another name.")
                        .with(path_, role));
    }

    QString path_;
    const Sheet& sheet_;
    QByteArray bytes_;
    TiledTileset set_;
    TilesetFile old_;
};

std::vector<int> tileIdsOf(const Sheet& sheet, const std::string& role) {
    std::vector<int> ids;
    for (const Point tile : sheet.roles.at(role))
        ids.push_back(tileIdOf(sheet, tile));
    return ids;
}

} // namespace

QByteArray rewriteTileset(const QString& path, const Sheet& sheet, const QString& imagePath) {
    return TilesetRewriter(path, sheet).rewrite(imagePath);
}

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
    for (const auto& [role, block] : sheet.blocks)
        addList("block " + role, block.numbers());
    if (sheet.wallsJoinOutside)
        addList("walls join outside", std::array{1});
    if (sheet.mapping)
        addList("ramps", *sheet.mapping);
    addList("columns", std::array{sheet.tiles().width});
    return lists;
}

Json animationOfTile(const Sheet& sheet, Point tile) {
    Json frames;
    for (const SheetFrame& frame :
         sheet.isAnimated(tile) ? sheet.animations.at(tile) : std::vector<SheetFrame>())
        frames.push_back({{"tileid", tileIdOf(sheet, frame.tile)}, {"duration", frame.milliseconds}});
    return frames;
}

Json wangSetOfRole(const Sheet& sheet, const std::string& role) {
    if (!isBlobRole(role) || !sheet.roles.contains(role) || sheet.roles.at(role).size() % Blob::count != 0 ||
        sheet.blocks.contains(role))
        return {};
    return tiledTerrain(terrainOfRole(role, tileIdsOf(sheet, role)));
}

} // namespace mortar
