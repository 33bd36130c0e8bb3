#include "libcore/io/tiled/tileset_parser.h"

#include "libcore/base/error.h"
#include "libcore/base/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/files/text_file.h"

#include <QDir>
#include <QXmlStreamReader>

namespace mortar {
namespace {

Message isAMap() {
    return Message::tr("this is a Tiled map, not a tileset. Give the .tsx file that it uses; Tiled's Export "
                       "Tileset makes one of an embedded tileset.");
}
Message isACollection() {
    return Message::tr(
        "this tileset is a collection of images, and Mortar needs one that is cut from a single image.");
}
Message isNotSquare() {
    return Message::tr("its tiles are not square.");
}

/// Nothing unless the text is whole numbers with commas between them.
std::optional<std::vector<int>> numbersIn(const QString& text) {
    std::vector<int> values;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        if (values.emplace_back(part.toInt(&isNumber)) < 0 || !isNumber)
            return std::nullopt;
    }
    return values;
}
Message mustBeNumbers(std::string_view name) {
    return Message::tr("%1 must be whole numbers with commas between them.").with(name);
}

std::optional<Colour> colourKeyIn(const std::string& text) {
    return parseColour(text.starts_with('#') ? text : '#' + text);
}

class TsxReader {
public:
    TsxReader(const QByteArray& bytes, QString path) : path_(std::move(path)), xml_(bytes) {
        checkXmlEncoding(bytes, path_);
    }

    TiledTileset read() && {
        if (!xml_.readNextStartElement() || xml_.name() != u"tileset")
            fail(xml_.name() == u"map" ? isAMap() : Message::tr("this is not a Tiled tileset."));
        if (attribute("columns") == "0")
            fail(isACollection());
        set_.name = attribute("name");
        set_.columns = number("columns", 0, INT_MAX);
        set_.layout = {number("tilewidth", SheetLayout::smallestTile, SheetLayout::largestTile),
                       number("margin", 0, SheetLayout::widestGap),
                       number("spacing", 0, SheetLayout::widestGap)};
        if (attribute("tileheight") != attribute("tilewidth"))
            fail(isNotSquare());
        while (xml_.readNextStartElement())
            readPart();
        if (xml_.hasError())
            fail(Message(xml_.errorString()));
        if (set_.imagePath.isEmpty())
            fail(Message::tr("it names no image file."));
        return std::move(set_);
    }

private:
    [[noreturn]] void fail(const Message& cause) const {
        throw InputError(
            cause.at({.file = path_.toStdString(), .line = static_cast<int>(xml_.lineNumber())}));
    }

    std::string attribute(const char* name) const {
        return xml_.attributes().value(name).toString().toStdString();
    }

    int number(const char* name, int least, int most) const {
        bool isNumber = false;
        const int value = toText(attribute(name)).toInt(&isNumber);
        if ((!isNumber && !attribute(name).empty()) || value < least || value > most)
            fail(Message::tr("%1 must be a whole number from %2 to %3.").with(name, least, most));
        return value;
    }
    double probability() const {
        bool isNumber = false;
        const double value = toText(attribute("probability")).toDouble(&isNumber);
        if (!attribute("probability").empty() &&
            (!isNumber || std::isnan(value) || value < 0 || value > limits::tileWeight))
            fail(Message::tr("a probability must be a number from 0 to %1.")
                     .with(static_cast<int>(limits::tileWeight)));
        return isNumber ? value : 1;
    }

    std::vector<int> numbers(const char* name) const {
        const std::optional<std::vector<int>> values = numbersIn(toText(attribute(name)));
        if (!values)
            fail(mustBeNumbers(name));
        return *values;
    }

    void forEachChild(const std::function<void()>& read) {
        while (xml_.readNextStartElement()) {
            read();
            xml_.skipCurrentElement();
        }
    }

    void readPart() {
        if (xml_.name() == u"properties") {
            forEachChild([this] {
                if (const auto name = listNameOf(attribute("name")))
                    set_.lists[*name] = numbers("value");
            });
        } else if (xml_.name() == u"tile") {
            readTile();
        } else if (xml_.name() == u"wangsets") {
            while (xml_.readNextStartElement())
                readTerrainSet();
        } else {
            if (xml_.name() == u"image") {
                set_.imagePath = toText(attribute("source"));
                set_.colourKey = colourKeyIn(attribute("trans"));
            }
            xml_.skipCurrentElement();
        }
    }

    void readTile() {
        // Tiled 1.9 called the type a class.
        TiledTileset::Tile tile{number("id", 0, INT_MAX), attribute("type") + attribute("class"),
                                probability()};
        forEachChild([&] {
            if (xml_.name() == u"image")
                fail(isACollection());
            tile.isAnimated = tile.isAnimated || xml_.name() == u"animation";
        });
        set_.tiles.push_back(std::move(tile));
    }

    void readTerrainSet() {
        TiledTileset::TerrainSet terrains{attribute("name"),
                                          attribute("type") != "corner" && attribute("type") != "edge"};
        forEachChild([&] {
            if (xml_.name() == u"wangcolor")
                terrains.colours.push_back(attribute("name"));
            // Before Tiled 1.5 there were only corner and edge sets, with ids in hex.
            else if (attribute("wangid").starts_with("0x"))
                terrains.isMixed = false;
            else if (xml_.name() == u"wangtile")
                terrains.tiles.push_back({number("tileid", 0, INT_MAX), numbers("wangid")});
        });
        set_.terrainSets.push_back(std::move(terrains));
    }

    QString path_;
    QXmlStreamReader xml_;
    TiledTileset set_;
};

TiledTileset::TerrainSet readTsjTerrains(const JsonField& field) {
    TiledTileset::TerrainSet terrains{field.textOr("name"), field.textOr("type") == "mixed"};
    for (const JsonField& colour : field.itemsOf("colors"))
        terrains.colours.push_back(colour.textOr("name"));
    for (const JsonField& tile : field.itemsOf("wangtiles"))
        terrains.tiles.push_back(
            {tile["tileid"].integer(0, INT_MAX),
             readEach(tile["wangid"], [](const JsonField& colour) { return colour.integer(0, INT_MAX); })});
    return terrains;
}

TiledTileset readTsj(const JsonField& root) {
    if (root.find("layers"))
        root.fail(isAMap());
    if (!root.find("image") && root.find("tiles"))
        root.fail(isACollection());
    TiledTileset set{root.textOr("name"),
                     {root["tilewidth"].integer(SheetLayout::smallestTile, SheetLayout::largestTile),
                      root.integerOr("margin", 0, 0, SheetLayout::widestGap),
                      root.integerOr("spacing", 0, 0, SheetLayout::widestGap)},
                     root.integerOr("columns", 0, 0, INT_MAX),
                     toText(root["image"].text()),
                     colourKeyIn(root.textOr("transparentcolor"))};
    if (root["tileheight"].integer(1, INT_MAX) != set.layout.tileSize)
        root.fail(isNotSquare());
    for (const JsonField& property : root.itemsOf("properties")) {
        if (const auto name = listNameOf(property["name"].text())) {
            const std::optional<std::vector<int>> values = numbersIn(toText(property["value"].text()));
            if (!values)
                property.fail(mustBeNumbers("value"));
            set.lists[*name] = *values;
        }
    }
    for (const JsonField& tile : root.itemsOf("tiles"))
        set.tiles.push_back({tile["id"].integer(0, INT_MAX), tile.textOr("type") + tile.textOr("class"),
                             tile.numberOr("probability", 1, 0, limits::tileWeight),
                             tile.find("animation").has_value()});
    for (const JsonField& terrains : root.itemsOf("wangsets"))
        set.terrainSets.push_back(readTsjTerrains(terrains));
    return set;
}

} // namespace

std::optional<std::string> listNameOf(const std::string& property) {
    if (property.starts_with("mortar role ") || property == "mortar ramps" || property == "mortar columns")
        return property.substr(TiledTileset::listPrefix.size());
    return std::nullopt;
}

TiledTileset parseTileset(const QByteArray& bytes, const QString& path) {
    TiledTileset set = extensionOf(path).endsWith(u'j')
                           ? readTsj(JsonField::parse(asUtf8(bytes, path).toStdString(), path.toStdString()))
                           : TsxReader(bytes, path).read();
    set.imagePath = QFileInfo(path).dir().filePath(set.imagePath);
    return set;
}

} // namespace mortar
