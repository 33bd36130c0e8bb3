#include "libcore/io/export/exporters.h"

#include "libcore/furnish/map_picture.h"
#include "libcore/io/keywords.h"
#include "libcore/io/png.h"
#include "libcore/io/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QXmlStreamWriter>
#include <fmt/format.h>

namespace mortar {
namespace {

/// Its name holds a hash of its content, so a later export into the same folder can never change this one's
/// look.
OutputFile sheetBeside(const QString& mapPath, const Look& look) {
    const QByteArray png = encodePng(Image{look.tileSet->sheet, look.palette.colours});
    const QString hash = QCryptographicHash::hash(png, QCryptographicHash::Sha256).toHex().left(8);
    return {QFileInfo(mapPath).dir().filePath(
                phrase("%1-%2-%3.png", look.tileSet->name, look.palette.name, hash)),
            png};
}

class TmxWriter {
public:
    TmxWriter(const Dungeon& dungeon, const TileSet& set, QByteArray& bytes)
        : dungeon_(dungeon), set_(set), xml_(&bytes) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    void write(const QString& sheetName) {
        constexpr int objectLayers = 3;
        const Plan& plan = dungeon_.plan();
        xml_.writeStartDocument();
        open("map",
             {{"version", "1.8"},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              {"width", dungeon_.map.tiles.width()},
              {"height", dungeon_.map.tiles.height()},
              {"tilewidth", set_.tileSize},
              {"tileheight", set_.tileSize},
              {"infinite", 0},
              {"nextlayerid", layerNames.size() + objectLayers + 1},
              {"nextobjectid", dungeon_.map.objects.size() + plan.rooms.size() + plan.doors.size() + 1}});
        writeProperties({{"recipe", dungeon_.recipe.name},
                         {"seed", toText(dungeon_.attempt.seed)},
                         {"attempt", dungeon_.attempt.number}});
        writeTilesets(sheetName);
        for (std::size_t layer = 0; layer < layerNames.size(); ++layer)
            writeTileLayer(layer);
        writeObjects();
        writeRooms();
        writeDoors();
        xml_.writeEndDocument();
    }

private:
    struct Attribute {
        template <typename Value>
        Attribute(const char* key, const Value& value)
            : name(key), text(toText(value)), isNumber(std::is_integral_v<Value>) {}
        Attribute(const char* key, const char* value) : name(key), text(value) {}

        QString name;
        QString text;
        bool isNumber = false;
    };
    using Attributes = std::vector<Attribute>;

    void open(const char* element, const Attributes& attributes) {
        xml_.writeStartElement(element);
        for (const Attribute& attribute : attributes)
            xml_.writeAttribute(attribute.name, attribute.text);
    }

    void close() { xml_.writeEndElement(); }

    void writeProperties(const Attributes& properties) {
        open("properties", {});
        for (const Attribute& property : properties) {
            open("property", {{"name", property.name},
                              {"type", property.isNumber ? "int" : "string"},
                              {"value", property.text}});
            close();
        }
        close();
    }

    /// A Tiled tileset has one tile size, so the sheet is listed again for each size of sprite.
    void writeTilesets(const QString& sheetName) {
        firstGids_ = {{{1, 1}, 0}};
        for (const auto& sprite : set_.sprites)
            firstGids_.emplace(std::pair(sprite.second.width, sprite.second.height), 0);
        int nextGid = 1;
        for (auto& tileset : firstGids_) {
            const Size tile = set_.inPixels({0, 0, tileset.first.first, tileset.first.second}).size();
            const int columns = set_.sheet.width() / tile.width;
            const int count = columns * (set_.sheet.height() / tile.height);
            open("tileset", {{"firstgid", nextGid},
                             {"name", phrase("%1 %2", set_.name, tile)},
                             {"tilewidth", tile.width},
                             {"tileheight", tile.height},
                             {"tilecount", count},
                             {"columns", columns}});
            open("image",
                 {{"source", sheetName}, {"width", set_.sheet.width()}, {"height", set_.sheet.height()}});
            close();
            close();
            tileset.second = std::exchange(nextGid, nextGid + count);
        }
    }

    int gidOf(const Rect& sprite) const {
        const int columns = set_.columns() / sprite.width;
        return firstGids_.at({sprite.width, sprite.height}) + sprite.y / sprite.height * columns +
               sprite.x / sprite.width;
    }

    void writeTileLayer(std::size_t layer) {
        const TileMap& tiles = dungeon_.map.tiles;
        std::string csv;
        forEachPoint(tiles.bounds(), [&](Point p) {
            csv += p.x == 0 ? "\n" : "";
            csv += fmt::format_int(tilesAt(tiles, set_, p)[layer] + 1).c_str();
            csv += ',';
        });
        csv.back() = '\n';
        open("layer", {{"id", nextLayerId_++},
                       {"name", layerNames[layer]},
                       {"width", tiles.width()},
                       {"height", tiles.height()}});
        open("data", {{"encoding", "csv"}});
        xml_.writeCharacters(toText(csv));
        close();
        close();
    }

    void writeObject(Attributes attributes, const Rect& tiles, const Attributes& properties) {
        const Rect box = set_.inPixels(tiles);
        attributes.insert(attributes.begin(), {"id", nextObjectId_++});
        attributes.insert(attributes.end(),
                          {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}});
        open("object", attributes);
        writeProperties(properties);
        close();
    }

    void writeObjects() {
        open("objectgroup", {{"id", nextLayerId_++}, {"name", "objects"}});
        // A tile object hangs from its bottom left corner.
        for (const MapObject& object : dungeon_.map.objects)
            writeObject(
                {{"name", object.name}, {"type", object.type}, {"gid", gidOf(set_.sprites.at(object.type))}},
                object.box.moved({0, object.box.height}), {{"room", object.room}});
        close();
    }

    void writeRooms() {
        const Recipe& recipe = dungeon_.recipe;
        open("objectgroup", {{"id", nextLayerId_++}, {"name", "rooms"}, {"visible", 0}});
        for (int id = 0; id < std::ssize(dungeon_.plan().rooms); ++id) {
            const Room& room = dungeon_.plan().rooms[id];
            Attributes properties{{"room", id}, {"depth", dungeon_.connectivity.value().depth[id]}};
            if (room.isFiller)
                properties.emplace_back("pattern", recipe.patternOf(room));
            writeObject({{"name", room.spec == none ? std::string() : recipe.rooms[room.spec].name},
                         {"type", room.isFiller ? "filler" : "event"}},
                        room.box.scaled(recipe.chunk), properties);
        }
        close();
    }

    void writeDoors() {
        open("objectgroup", {{"id", nextLayerId_++}, {"name", "doors"}, {"visible", 0}});
        for (const Door& door : dungeon_.plan().doors) {
            Attributes properties{{"from", door.from}, {"to", door.to}, {"side", keywordOf(door.side)}};
            if (door.locked)
                properties.emplace_back("lock", dungeon_.recipe.links[door.link].lock);
            writeObject({{"type", "door"}}, doorTiles(door, dungeon_.recipe.chunk), properties);
        }
        close();
    }

    const Dungeon& dungeon_;
    const TileSet& set_;
    QXmlStreamWriter xml_;
    /// By a sprite's width and height in tiles.
    std::map<std::pair<int, int>, int> firstGids_;
    int nextLayerId_ = 1;
    int nextObjectId_ = 1;
};

} // namespace

std::vector<OutputFile> exportTmx(const Dungeon& dungeon, const Look& look, const QString& path) {
    const OutputFile sheet = sheetBeside(path, look);
    OutputFile map{path};
    TmxWriter(dungeon, *look.tileSet, map.bytes).write(QFileInfo(sheet.path).fileName());
    return {map, sheet};
}

} // namespace mortar
