#include "libcore/art/map_picture.h"
#include "libcore/base/keywords.h"
#include "libcore/files/text.h"
#include "libcore/formats/exporters.h"
#include "libcore/formats/tiled/tiled_document.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class TiledMap {
public:
    TiledMap(const Dungeon& dungeon, const TileSet& set)
        : dungeon_(dungeon), recipe_(dungeon.recipe), set_(set) {}

    Json build(const QString& sheetName) && {
        Json map{{"type", "map"},
                 {"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", dungeon_.map.tiles.width()},
                 {"height", dungeon_.map.tiles.height()},
                 {"tilewidth", set_.tileSize},
                 {"tileheight", set_.tileSize},
                 {"infinite", false}};
        map["properties"] = tiledProperties({{"recipe", recipe_.name},
                                             {"seed", std::to_string(dungeon_.attempt.seed)},
                                             {"attempt", dungeon_.attempt.number}});
        map["tilesets"] = tilesets(sheetName);
        for (std::size_t layer = 0; layer < layerNames.size(); ++layer)
            addTileLayer(layer);
        addLayer("objects", "objectgroup", true)["objects"] = objects();
        addLayer("rooms", "objectgroup", false)["objects"] = rooms();
        addLayer("doors", "objectgroup", false)["objects"] = doors();
        map["nextlayerid"] = layers_.size() + 1;
        map["nextobjectid"] = nextObjectId_;
        map["layers"] = std::move(layers_);
        return map;
    }

private:
    /// A Tiled tileset has one tile size, so the sheet is listed again for each size of sprite.
    Json tilesets(const QString& sheetName) {
        firstGids_ = {{1, 0}};
        for (const auto& sprite : set_.sprites)
            firstGids_.emplace(sprite.second.width, 0);
        Json all = Json::array();
        int nextGid = 1;
        for (auto& entry : firstGids_) {
            const int side = entry.first * set_.tileSize;
            Json tileset{{"firstgid", entry.second = nextGid}};
            tileset.update(tiledTileset(phrase("%1 %2", set_.name, Size{side, side}).toStdString(), sheetName,
                                        set_.sheet.size(), {side}));
            nextGid += tileset["tilecount"].get<int>();
            all.push_back(std::move(tileset));
        }
        all[0]["tiles"] = typedTiles();
        all[0]["wangsets"].push_back(tiledTerrain(set_.role(Tile::Wall)));
        return all;
    }

    /// Each tile's type is its name in the legend, and a solid tile has a collision box.
    Json typedTiles() const {
        std::map<TileId, Tile> tileOf;
        for (const TileId id : set_.shadedFloors)
            tileOf[id] = Tile::Floor;
        for (const TileId id : set_.ornaments)
            tileOf[id] = Tile::Wall;
        for (std::size_t tile = 0; tile < set_.roles.size(); ++tile)
            for (const TileId id : set_.roles[tile])
                tileOf[id] = static_cast<Tile>(tile);

        const Json box = withBox({{"id", 1}, {"visible", true}}, set_.inPixels(cellAt({})));
        Json tiles = Json::array();
        for (const auto& entry : tileOf) {
            Json tile{{"id", entry.first}, {"type", traitsOf(entry.second).name}};
            if (traitsOf(entry.second).footing == Footing::Solid)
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
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", visible}});
        return layers_.back();
    }

    void addTileLayer(std::size_t index) {
        const TileMap& tiles = dungeon_.map.tiles;

        Json& layer = addLayer(layerNames[index], "tilelayer", true);
        layer["width"] = tiles.width();
        layer["height"] = tiles.height();
        layer["data"] = numberRows(tiles.size(), [&](Point p) { return tilesAt(tiles, set_, p)[index] + 1; });
    }

    Json object(const std::string& name, const std::string& type, const Rect& tiles, const Json& properties) {
        Json json = withBox(
            {{"id", nextObjectId_++}, {"name", name}, {"type", type}, {"rotation", 0}, {"visible", true}},
            set_.inPixels(tiles));
        json["properties"] = tiledProperties(properties);
        return json;
    }

    Json objects() {
        Json all = Json::array();
        for (const MapObject& thing : dungeon_.map.objects) {
            const Rect sprite = set_.spriteOf(thing.type);
            // A tile object hangs from its bottom left corner.
            all.push_back(object(thing.name, thing.type, thing.box.moved({0, thing.box.height}),
                                 {{"room", thing.room}}));
            all.back()["gid"] = firstGids_.at(sprite.width) +
                                sprite.y / sprite.height * (set_.columns() / sprite.width) +
                                sprite.x / sprite.width;
        }
        return all;
    }

    Json rooms() {
        Json all = Json::array();
        for (const Room& room : dungeon_.plan().rooms) {
            Json properties{{"room", all.size()}, {"depth", dungeon_.connectivity.value().depth[all.size()]}};
            if (room.isFiller)
                properties["pattern"] = patternOf(recipe_, room);
            if (!giftIn(recipe_, room).empty())
                properties["gives"] = giftIn(recipe_, room);
            all.push_back(object(room.spec == none ? std::string() : recipe_.rooms[room.spec].name,
                                 room.isFiller ? "filler" : "event", room.box.scaled(recipe_.chunk),
                                 properties));
        }
        return all;
    }

    Json doors() {
        Json all = Json::array();
        for (const Door& door : dungeon_.plan().doors) {
            Json properties{{"from", door.from},
                            {"to", door.to},
                            {"side", keywordOf(door.side)},
                            {"depth", dungeon_.connectivity.value().depth[door.to]}};
            if (door.locked)
                properties["lock"] = lockOn(recipe_, door);
            all.push_back(object({}, "door", doorTiles(door, recipe_.chunk), properties));
        }
        return all;
    }

    const Dungeon& dungeon_;
    const Recipe& recipe_;
    const TileSet& set_;
    /// By a sprite's side in tiles.
    std::map<int, int> firstGids_;
    Json layers_ = Json::array();
    int nextObjectId_ = 1;
};

std::vector<OutputFile> exportTiled(const ExportRequest& request, QByteArray (*print)(const Json&)) {
    const OutputFile sheet = sheetBeside(request.path, request.look);
    return {{request.path,
             print(TiledMap(request.dungeon, *request.look.tileSet).build(QFileInfo(sheet.path).fileName()))},
            sheet};
}

} // namespace

std::vector<OutputFile> exportTmx(const ExportRequest& request) {
    return exportTiled(request, printTmx);
}

std::vector<OutputFile> exportTmj(const ExportRequest& request) {
    return exportTiled(request, [](const Json& map) { return toBytes(printJson(map)); });
}

} // namespace mortar
