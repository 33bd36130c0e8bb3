#include "libcore/io/ldtk/ldtk_reader.h"

#include "libcore/base/json/json_parser.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_rules.h"
#include "libcore/model/map/oriented_room.h"
#include "libcore/model/properties/typed_properties.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr std::array<std::string_view, 3> tileListKeys{"gridTiles", "autoLayerTiles", "intGridCsv"};
constexpr int farthest = limits::pixelReach;

Json without(const Json& object, std::initializer_list<std::string_view> keys) {
    Json rest = Json::object();
    for (const auto& entry : object.items())
        if (!includes(keys, entry.key()))
            rest[entry.key()] = entry.value();
    return rest;
}

Point offsetIn(const JsonField& owner, const char* x, const char* y) {
    return {owner.integerOr(x, 0, -farthest, farthest), owner.integerOr(y, 0, -farthest, farthest)};
}

MapObject readEntity(const JsonField& field, const MapLayer& layer, Point offset, const std::string& folder) {
    const Size at = field["px"].pair({-farthest, -farthest}, {farthest, farthest});
    MapObject object{.type = field["__identifier"].text(),
                     .properties = readLdtkFields(field, folder),
                     .id = field.textOr("iid"),
                     .at = Position::of(Point{at.width, at.height} + offset),
                     .size = Position::of({field.integerOr("width", layer.grid, 0, farthest),
                                           field.integerOr("height", layer.grid, 0, farthest)}),
                     .native = share(field.value())};
    if (const std::vector<JsonField> pivot = field.itemsOf("__pivot"); !pivot.empty())
        object.pivot = {pivot.front().number(0, 1), pivot.back().number(0, 1)};
    return object;
}

class LdtkReader {
public:
    LdtkReader(std::string path, SourceFiles& files)
        : files_(files), kit_{.format = KitFormat::Ldtk, .file = std::move(path)},
          root_(SourceFiles::parse(files.read(kit_.file), kit_.file, tileListKeys)) {}

    RoomKit read() && {
        if (!root_.find("defs"))
            root_.fail(Message::tr("this is not an LDtk project."));
        for (const JsonField& tileset : root_["defs"].itemsOf("tilesets"))
            readTileset(tileset);
        // LDtk lists layers from the top down.
        definitions_ = root_["defs"].itemsOf("layers", limits::prefabLayers);
        std::ranges::reverse(definitions_);
        for (const JsonField& layer : definitions_)
            defineLayer(layer);
        addAutoRules(kit_, definitions_);
        kit_.tileSize = chooseTileSize();

        Json project = without(root_.value(), {"levels", "worlds"});
        readLevels(root_, {});
        for (const JsonField& world : root_.itemsOf("worlds")) {
            readLevels(world, {uniqueName(world.textOr("identifier"), {})});
            for (const char* key :
                 {"worldGridWidth", "worldGridHeight", "defaultLevelWidth", "defaultLevelHeight"})
                project[key] = world.value().value(key, Json());
        }
        std::map<std::string, Names> enums;
        for (const char* list : {"enums", "externalEnums"})
            for (const JsonField& definition : root_["defs"].itemsOf(list))
                for (const JsonField& value : definition.itemsOf("values"))
                    enums[definition.textOr("identifier")].push_back(value.textOr("id"));
        kit_.directions = findDirections(kit_, enums);
        kit_.native = share(std::move(project));
        return std::move(kit_);
    }

private:
    void readTileset(const JsonField& field) {
        const int side = field["tileGridSize"].integer(1, limits::imageSide);
        MapTileset tileset{.name = field["identifier"].text(),
                           .file = kit_.file,
                           .tile = {side, side},
                           .margin = field.integerOr("padding", 0, 0, limits::imageSide),
                           .spacing = field.integerOr("spacing", 0, 0, limits::imageSide),
                           .tiles = readLdtkTileData(field),
                           .native = share(without(field.value(), {"cachedPixelData"}))};
        Size pixels{field.integerOr("pxWid", side, 0, limits::imageSide),
                    field.integerOr("pxHei", side, 0, limits::imageSide)};
        // The editor's built-in icons have no file.
        if (const auto path = field.find("relPath"))
            imageFaults_[sizeOf(kit_.tilesets)] =
                faultWhile([&] { tileset.image = files_.image(pathIn(kit_.file, path->text()), {}); });
        pixels = tileset.image ? tileset.image->image.pixels.size() : pixels;
        tileset.columns = ldtkTilesIn(pixels.width, tileset);
        tileset.count = tileset.columns * ldtkTilesIn(pixels.height, tileset);
        tileset.identity =
            digestOf(toBytes(tileset.native->dump() + (tileset.image ? tileset.image->digest : "")))
                .toStdString();
        tilesetOfUid_[field["uid"].integer(0, INT_MAX)] = sizeOf(kit_.tilesets);
        kit_.tilesets.push_back(std::make_shared<const MapTileset>(std::move(tileset)));
    }

    void defineLayer(const JsonField& field) {
        MapLayer layer{.name = field["identifier"].text(),
                       .holdsObjects = field["__type"].text() == "Entities",
                       .opacity = field.numberOr("displayOpacity", 1, 0, 1),
                       .offset = offsetIn(field, "pxOffsetX", "pxOffsetY"),
                       .grid = field["gridSize"].integer(1, limits::prefabTileSize),
                       .parallax = {1 - field.numberOr("parallaxFactorX", 0, -farthest, farthest),
                                    1 - field.numberOr("parallaxFactorY", 0, -farthest, farthest)},
                       .native = share({{"tilePivotX", field.numberOr("tilePivotX", 0, 0, 1)},
                                        {"tilePivotY", field.numberOr("tilePivotY", 0, 0, 1)}})};
        for (const JsonField& value :
             field["__type"].text() == "IntGrid" ? field.itemsOf("intGridValues") : std::vector<JsonField>())
            layer.values.push_back({value.integerOr("value", sizeOf(layer.values) + 1, 1, UINT16_MAX),
                                    value.textOr("identifier"),
                                    parseColour(value.textOr("color")).value_or(black)});
        layerOfUid_[field["uid"].integer(0, INT_MAX)] = sizeOf(kit_.layers);
        kit_.layers.push_back(std::move(layer));
    }

    /// The grid that most IntGrids have, since walls are drawn on those; or else most other layers.
    int chooseTileSize() const {
        const int usual = root_.integerOr("defaultGridSize", 16, 1, limits::prefabTileSize);
        std::map<int, std::tuple<int, int, bool>> votes{{usual, {0, 0, true}}};
        for (const MapLayer& layer : kit_.layers) {
            std::get<0>(votes[layer.grid]) += layer.values.empty() ? 0 : 1;
            std::get<1>(votes[layer.grid]) += layer.holdsObjects ? 0 : 1;
        }
        return std::ranges::max_element(votes, {}, [](const auto& item) { return item.second; })->first;
    }

    void readLevels(const JsonField& world, const Names& folders) {
        files_.spend(SourceFiles::Budget::Rooms, std::ssize(world.itemsOf("levels")));
        for (const JsonField& listed : world.itemsOf("levels")) {
            const Message fault = faultWhile([&] {
                const JsonField level = listed.named(listed["identifier"].name());
                const std::string file = level.find("layerInstances")
                                             ? std::string()
                                             : pathIn(kit_.file, level.textOr("externalRelPath"));
                kit_.rooms.push_back(readLevel(
                    file.empty() ? level : SourceFiles::parse(files_.read(file), file, tileListKeys),
                    folders));
            });
            if (!fault.empty())
                kit_.leftOut.push_back(fault);
        }
    }

    DrawnRoom readLevel(const JsonField& level, const Names& folders) {
        const auto tilesIn = [&](const char* key) {
            return (level[key].integer(1, farthest) + kit_.tileSize - 1) / kit_.tileSize;
        };
        DrawnRoom room{.name = level["identifier"].name(),
                       .file = kit_.file,
                       .folders = folders,
                       .size = {tilesIn("pxWid"), tilesIn("pxHei")},
                       .properties = readLdtkFields(level, folderOf(kit_.file)),
                       .native =
                           share(without(level.value(), {"layerInstances", "__neighbours", "__header__"})),
                       .clipsTiles = true};
        checkRoomSize(level, room.size);
        files_.spend(SourceFiles::Budget::Cells, room.size.area());
        if (!names_.insert(room.name).second)
            room.name = uniqueName(folders.empty() ? room.name : folders[0] + '/' + room.name,
                                   {names_.begin(), names_.end()});
        names_.insert(room.name);
        for (const JsonField& instance : level["layerInstances"].items(limits::prefabLayers))
            room.layers.push_back(readLayer(instance, level));
        std::ranges::stable_sort(room.layers, {}, &RoomLayer::layer);
        return room;
    }

    static int lookUp(const std::map<int, int>& places, const JsonField& uid) {
        const auto found = places.find(uid.integer(0, INT_MAX));
        if (found == places.end())
            uid.fail(Message::tr("nothing is defined with this uid."));
        return found->second;
    }

    RoomLayer readLayer(const JsonField& field, const JsonField& level) {
        RoomLayer layer{.layer = lookUp(layerOfUid_, field["layerDefUid"]),
                        .native = share(without(field.value(), {"gridTiles", "autoLayerTiles", "intGridCsv",
                                                                "intGrid", "entityInstances"}))};
        MapLayer& about = kit_.layers[layer.layer];
        about.visible = (shownLessHidden_[layer.layer] += field.flagOr("visible", true) ? 1 : -1) >= 0;
        const Point offset = layer.offset = offsetIn(field, "__pxTotalOffsetX", "__pxTotalOffsetY");
        files_.spend(SourceFiles::Budget::Objects, std::ssize(field.itemsOf("entityInstances")));
        for (const JsonField& entity : field.itemsOf("entityInstances"))
            layer.objects.push_back(readEntity(entity, about, offset, folderOf(kit_.file)));
        if (!about.values.empty())
            layer.values = readValues(field);
        for (const char* key : {"gridTiles", "autoLayerTiles"})
            if (const auto tiles = field.find(key); tiles && field.find("__tilesetDefUid"))
                readTiles(*tiles, field, offset, layer);
        if (const auto uid = field.find("__tilesetDefUid"); uid && about.rules) {
            const int tileset = lookUp(tilesetOfUid_, *uid);
            layer.ruleInputs = {kit_.tilesets[tileset]->image ? tileset : none,
                                field.integerOr("seed", 0, INT_MIN, INT_MAX),
                                runningRuleGroups(definitions_[layer.layer], level, field),
                                ldtkTileShift(about, *kit_.tilesets[tileset])};
        }
        layer.tiles.shrink_to_fit();
        return layer;
    }

    Grid<std::uint16_t> readValues(const JsonField& field) {
        const Size size{field["__cWid"].integer(1, farthest), field["__cHei"].integer(1, farthest)};
        files_.spend(SourceFiles::Budget::Cells, size.area());
        Grid<std::uint16_t> values(size);
        std::int64_t count = 0;
        scanLongList(
            field["intGridCsv"].value(),
            [&](std::string_view /*key*/, double value) {
                if (count++ < size.area())
                    values.cells()[count - 1] =
                        static_cast<std::uint16_t>(std::clamp<double>(value, 0, UINT16_MAX));
            },
            [] {});
        if (count != size.area())
            field["intGridCsv"].fail(Message::tr("there are %1 cells, and a layer of %2 needs %3.")
                                         .with(count, size, size.area()));
        return values;
    }

    void readTiles(const JsonField& list, const JsonField& field, Point offset, RoomLayer& layer) {
        const int place = lookUp(tilesetOfUid_, field["__tilesetDefUid"]);
        const MapTileset& tileset = *kit_.tilesets[place];
        const MapLayer& about = kit_.layers[layer.layer];
        const Point shift = offset + ldtkTileShift(about, tileset);
        const int columns = field["__cWid"].integer(1, farthest);
        TileFields tile;
        scanLongList(
            list.value(), [&tile](std::string_view key, double value) { tile.take(key, value); },
            [&] {
                if (!imageFaults_[place].empty())
                    field.fail(imageFaults_[place]);
                files_.spend(SourceFiles::Budget::Tiles, 1);
                const int pitch = tileset.tile.width + tileset.spacing;
                const Point cell{(tile.src.x - tileset.margin) / pitch,
                                 (tile.src.y - tileset.margin) / pitch};
                const int id = Rect{0, 0, tileset.columns, tileset.count / tileset.columns}.contains(cell)
                                   ? cell.y * tileset.columns + cell.x
                                   : none;
                // The editor, too, draws nothing for a tile that its image has lost.
                if (id != none)
                    layer.tiles.push_back(
                        {Rect::at(tile.px + shift, tileset.tile),
                         offset + Point{tile.cell % columns * about.grid + about.grid / 2,
                                        std::min(tile.cell / columns, limits::imageSide) * about.grid +
                                            about.grid / 2},
                         place, id, tile.rule, tile.opacity, Flips::ofBits(tile.flips & 3)});
                tile = {};
            });
        if (!tileset.image && !layer.tiles.empty() && !std::exchange(hasNotedIcons_, true))
            kit_.notes.push_back(
                Message::tr("the layer %1 uses LDtk's built-in icons, which only LDtk can draw.")
                    .with(about.name)
                    .at({kit_.file}));
    }

    /// The numbers of one tile, as they come by.
    struct TileFields {
        Point px;
        Point src;
        int flips = 0;
        int opacity = PlacedTile::opaque;
        /// `d` is a cell, with a rule before it in an auto-layer.
        int rule = none;
        int cell = none;

        void take(std::string_view key, double value) {
            const auto whole =
                static_cast<int>(std::clamp<double>(value, -farthest, key == "d" ? INT_MAX : farthest));
            if (key == "px")
                px = {px.y, whole};
            else if (key == "src")
                src = {src.y, whole};
            else if (key == "f")
                flips = whole;
            else if (key == "d")
                rule = std::exchange(cell, whole);
            else if (key == "a")
                opacity = static_cast<int>(std::lround(std::clamp(value, 0.0, 1.0) * PlacedTile::opaque));
        }
    };

    SourceFiles& files_;
    RoomKit kit_;
    JsonField root_;
    /// Of the kit's layers.
    std::vector<JsonField> definitions_;
    std::map<int, int> tilesetOfUid_;
    std::map<int, int> layerOfUid_;
    /// By the layer's place. Each level may hide it, and it is drawn as most have it.
    std::map<int, int> shownLessHidden_;
    /// By the tileset's place. They count only against the rooms that use it.
    std::map<int, Message> imageFaults_;
    std::set<std::string> names_;
    bool hasNotedIcons_ = false;
};

} // namespace

int ldtkTilesIn(int length, const MapTileset& tileset) {
    const int pitch = tileset.tile.width + tileset.spacing;
    return std::max(1, (length - 2 * tileset.margin + pitch - 1) / pitch);
}

Point ldtkTileShift(const MapLayer& layer, const MapTileset& tileset) {
    if (layer.grid == tileset.tile.width)
        return {};
    const auto shift = [&](const char* pivot) {
        return static_cast<int>(std::clamp(nativeOf(layer.native).value(pivot, 0.0), 0.0, 1.0) *
                                (layer.grid - tileset.tile.width));
    };
    return {shift("tilePivotX"), shift("tilePivotY")};
}

RoomKit readLdtkRooms(const std::string& path, SourceFiles& files) {
    return LdtkReader(path, files).read();
}

} // namespace mortar
