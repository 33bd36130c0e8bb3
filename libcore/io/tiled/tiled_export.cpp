#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/tiled/maps/tiled_collage.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/model/property_file.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class TiledMap {
public:
    explicit TiledMap(const ExportRequest& request)
        : map_(request.map), folder_(toText(realFolderOf(request.path))) {}

    Json build(const Names& sheetFiles) && {
        Json json = tiledMap(map_.size, map_.tileSize);
        json["properties"] = tiledProperties(propertiesJson(map_.properties));
        json["tilesets"] = tilesets(sheetFiles);
        for (const TileLayer& layer : map_.layers) {
            if (layer.holdsLocks)
                addLayer(layer.name, "objectgroup", true)["objects"] = locks(layer);
            else
                addTileLayer(layer);
        }
        addLayer("objects", "objectgroup", true)["objects"] = entities();
        addLayer("rooms", "objectgroup", false)["objects"] = rooms();
        addLayer("doors", "objectgroup", false)["objects"] = doors();
        json["nextlayerid"] = layers_.size() + 1;
        json["nextobjectid"] = nextObjectId_;
        json["layers"] = std::move(layers_);
        return json;
    }

private:
    /// A sheet, and a sprite's width and height in tiles.
    using SheetCut = std::tuple<int, int, int>;

    static SheetCut keyOf(const Sprite& sprite) {
        return {sprite.sheet, sprite.tiles.width, sprite.tiles.height};
    }

    /// A Tiled tileset has one tile size, so a sheet is listed again for each size of sprite.
    Json tilesets(const Names& sheetFiles) {
        for (int sheet = 0; sheet < std::ssize(map_.sheets); ++sheet)
            firstGids_[{sheet, 1, 1}] = 0;
        for (const auto& entry : map_.sprites)
            firstGids_[keyOf(entry.second)] = 0;
        Json all = Json::array();
        int nextGid = 1;
        for (auto& [key, firstGid] : firstGids_) {
            const auto [index, columns, rows] = key;
            const MapSheet& sheet = map_.sheets[index];
            const Size tile = map_.inPixels({0, 0, columns, rows}).size();
            const Size tiles{map_.tilesOf(index).width / columns, map_.tilesOf(index).height / rows};
            Json tileset{{"firstgid", firstGid = nextGid}};
            tileset.update(tiledTileset(phrase("%1 %2", sheet.name, tile).toStdString(), sheetFiles[index],
                                        sheet.image.pixels.size(), {tile.width}));
            tileset.update({{"tileheight", tile.height}, {"tilecount", tiles.area()}});
            nextGid += tileset["tilecount"].get<int>();
            if (columns * rows == 1) {
                tileset["tiles"] = typedTiles(sheet);
                for (const TerrainSet& terrain : sheet.terrains)
                    tileset["wangsets"].push_back(tiledTerrain(terrain));
            }
            all.push_back(std::move(tileset));
        }
        // Last, so that the artist may add tiles to it.
        if (const auto& original = map_.sheets[0].original)
            all.push_back({{"firstgid", originalGid_ = nextGid},
                           {"source", folder_.relativeFilePath(toText(original->path)).toStdString()}});
        return all;
    }

    int gidOf(const Sprite& sprite) const {
        const Rect& tiles = sprite.tiles;
        if (const auto& original = map_.sheets[sprite.sheet].original;
            original && original->ids.contains(map_.idOf(sprite)))
            return originalGid_ + original->ids.at(map_.idOf(sprite));
        return firstGids_.at(keyOf(sprite)) +
               tiles.y / tiles.height * (map_.tilesOf(sprite.sheet).width / tiles.width) +
               tiles.x / tiles.width;
    }

    /// Each tile's type is its name in the legend, and a solid tile or a lock has a collision box.
    Json typedTiles(const MapSheet& sheet) const {
        const Json box = withBox({{"id", 1}, {"visible", true}}, map_.inPixels(cellAt({})));
        Json tiles = Json::array();
        for (const auto& [id, index] : sheet.kinds) {
            const TileKind& kind = map_.legend.kinds[index];
            Json tile{{"id", id}, {"type", kind.name}};
            if (sheet.weights.contains(id))
                tile["probability"] = sheet.weights.at(id);
            if (kind.terrain == Terrain::Solid || index == map_.lockKind)
                tile["objectgroup"] = {{"type", "objectgroup"},
                                       {"draworder", "index"},
                                       {"opacity", 1},
                                       {"visible", true},
                                       {"objects", Json::array({box})}};
            tiles.push_back(std::move(tile));
        }
        return tiles;
    }

    Json& addLayer(std::string_view name, const char* type, bool visible) {
        layers_.push_back(tiledLayer(layers_.size() + 1, name, type, visible));
        return layers_.back();
    }

    void addTileLayer(const TileLayer& tiles) {
        Json& layer = addLayer(tiles.name, "tilelayer", true);
        layer["width"] = map_.size.width;
        layer["height"] = map_.size.height;
        layer["data"] = numberRows(map_.size, [&](Point p) {
            const TileId tile = tiles.cells[p];
            return tile == noTile ? 0 : gidOf(map_.spriteOf(tile));
        });
    }

    Json object(const std::string& name, const std::string& type, const Rect& tiles,
                const Properties& properties) {
        return tiledObject(nextObjectId_++, name, type, map_.inPixels(tiles), propertiesJson(properties));
    }

    Json entities() {
        Json all = Json::array();
        for (const MapObject& entity : map_.entities) {
            // A tile object hangs from its bottom left corner.
            all.push_back(object(entity.name, entity.type, entity.box.moved({0, entity.box.height}),
                                 overlaid({{"room", entity.room}}, entity.properties)));
            all.back()["gid"] = gidOf(map_.sprites.at(entity.type));
        }
        return all;
    }

    Json locks(const TileLayer& layer) {
        Json all = Json::array();
        for (std::size_t id = 0; id < map_.doors.size(); ++id) {
            Properties properties = overlaid(map_.doors[id].properties, map_.doors[id].own);
            properties.push_back({"door", static_cast<int>(id)});
            forEachPoint(map_.doors[id].box, [&](Point p) {
                if (layer.cells[p] == noTile)
                    return;
                all.push_back(
                    object({}, map_.legend.kinds[map_.lockKind].name, cellAt({p.x, p.y + 1}), properties));
                all.back()["gid"] = gidOf(map_.spriteOf(layer.cells[p]));
            });
        }
        return all;
    }

    Json area(const std::string& name, const std::string& type, const Rect& tiles,
              const Properties& properties) {
        return tiledArea(nextObjectId_++, name, type, map_.inPixels(tiles), propertiesJson(properties));
    }

    Json rooms() {
        Json all = Json::array();
        for (const MapRoom& room : map_.rooms)
            all.push_back(area(room.name, room.kind, room.box, overlaid(room.properties, room.own)));
        return all;
    }

    Json doors() {
        Json all = Json::array();
        for (const MapDoor& door : map_.doors)
            all.push_back(area({}, "door", door.box, overlaid(door.properties, door.own)));
        return all;
    }

    const Map& map_;
    QDir folder_;
    int originalGid_ = 0;
    std::map<SheetCut, int> firstGids_;
    Json layers_ = Json::array();
    int nextObjectId_ = 1;
};

std::vector<OutputFile> exportTiled(const ExportRequest& request,
                                    const std::function<QByteArray(Json)>& print) {
    if (request.map.collage)
        return reportingDamage(request.path, [&] {
            ExportedArt art(request.path);
            const QByteArray bytes = print(tiledCollage(request.map, art));
            return std::move(art).finish(bytes);
        });
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(request, print(TiledMap(request).build(fileNamesOf(sheets))), sheets);
}

} // namespace

std::vector<OutputFile> exportTmx(const ExportRequest& request) {
    return exportTiled(request, printTmx);
}

std::vector<OutputFile> exportTmj(const ExportRequest& request) {
    return exportTiled(request, printTmj);
}

} // namespace mortar
