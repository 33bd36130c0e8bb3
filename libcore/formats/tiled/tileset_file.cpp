#include "libcore/formats/tiled/tileset_file.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/text.h"
#include "libcore/formats/png/png.h"
#include "libcore/formats/tiled/tiled_document.h"
#include "libcore/pixel/autotile/blob.h"

#include <QDir>
#include <QXmlStreamReader>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

const char* const rolePrefix = "mortar role ";
const char* const mappingProperty = "mortar ramps";

class TilesetReader {
public:
    explicit TilesetReader(const QString& path)
        : path_(path), xml_(readFile(path, limits::jsonMegabytes)),
          roleNames_(roleNames(*modelLook().tileSet)) {}

    Sheet read() && {
        if (!xml_.readNextStartElement() || xml_.name() != u"tileset")
            fail(Message::tr("this is not a Tiled tileset."));
        sheet_ = {.name = QFileInfo(path_).completeBaseName().toStdString(), .source = path_.toStdString()};
        sheet_.layout = {number("tilewidth", SheetLayout::smallestTile, SheetLayout::largestTile),
                         number("margin", 0, SheetLayout::widestGap),
                         number("spacing", 0, SheetLayout::widestGap)};
        if (attribute("tileheight") != attribute("tilewidth"))
            fail(Message::tr("its tiles are not square."));
        while (!xml_.atEnd())
            if (xml_.readNext() == QXmlStreamReader::StartElement)
                readElement();
        if (xml_.hasError())
            fail(Message(xml_.errorString()));
        assignRoles();
        return std::move(sheet_);
    }

private:
    [[noreturn]] void fail(const Message& cause) const {
        throw InputError(
            cause.at({.file = path_.toStdString(), .line = static_cast<int>(xml_.lineNumber())}));
    }

    QString attribute(const char* name) const { return xml_.attributes().value(name).toString(); }

    int checked(const QString& text, const char* name, int least, int most) const {
        bool isNumber = false;
        const int value = text.toInt(&isNumber);
        if ((!isNumber && !text.isEmpty()) || value < least || value > most)
            fail(Message::tr("%1 must be a whole number from %2 to %3.").with(name, least, most));
        return value;
    }
    int number(const char* name, int least, int most) const {
        return checked(attribute(name), name, least, most);
    }
    std::vector<int> numbers(const char* name) const {
        std::vector<int> values;
        for (const QString& part : attribute(name).split(u',', Qt::SkipEmptyParts))
            values.push_back(checked(part, name, 0, INT_MAX));
        return values;
    }

    void readElement() {
        if (xml_.name() == u"image" && sheet_.image.pixels.cells().empty())
            sheet_.image = loadPng(QFileInfo(path_).dir().filePath(attribute("source")));
        else if (xml_.name() == u"property" && attribute("name").startsWith(rolePrefix))
            listed_[attribute("name").sliced(QString(rolePrefix).size()).toStdString()] = numbers("value");
        else if (xml_.name() == u"property" && attribute("name") == mappingProperty)
            mapping_ = numbers("value");
        else if (xml_.name() == u"tile")
            found_[(attribute("type") + attribute("class")).toLower().toStdString()].push_back(
                number("id", 0, INT_MAX));
        else if (xml_.name() == u"wangset")
            blobs_.clear();
        else if (xml_.name() == u"wangtile" && !attribute("wangid").startsWith("0x"))
            readTerrainTile();
    }

    /// The terrain's first colour is taken for the wall.
    void readTerrainTile() {
        std::vector<int> colours = numbers("wangid");
        colours.resize(Blob::neighbours.size());
        const Blob blob = Blob::where([&colours](Point step) {
            return colours[std::find(Blob::neighbours.begin(), Blob::neighbours.end(), step) -
                           Blob::neighbours.begin()] == 1;
        });
        blobs_.emplace(blob.number(), number("tileid", 0, INT_MAX));
        if (blobs_.size() != Blob::count)
            return;
        std::vector<int>& walls = found_[std::string(traitsOf(Tile::Wall).name)] = {};
        for (const auto& entry : blobs_)
            walls.push_back(entry.second);
    }

    void assignRoles() {
        const Size tiles = sheet_.tiles();
        if (tiles.area() == 0)
            fail(Message::tr("it has no image, or one too small for a tile."));
        listed_.merge(found_);
        for (const auto& role : listed_)
            if (role.first.starts_with(ownObjectRole))
                roleNames_.push_back(role.first);
        for (const std::string& role : roleNames_) {
            for (const int id : listed_[role]) {
                if (id >= tiles.area())
                    throw InputError(
                        Message::tr("%1: the role \"%2\" has tile %3, but the image has only %4 tiles.")
                            .with(path_, role, id, tiles.area()));
                sheet_.roles[role].push_back({id % tiles.width, id / tiles.width});
            }
        }
        const auto isEntry = [this](int index) { return index < std::ssize(sheet_.image.palette); };
        if (mapping_.size() == ramps::size && std::all_of(mapping_.begin(), mapping_.end(), isEntry))
            std::copy(mapping_.begin(), mapping_.end(), sheet_.mapping.emplace().begin());
    }

    QString path_;
    QXmlStreamReader xml_;
    std::vector<std::string> roleNames_;
    Sheet sheet_;
    /// Tile ids by role: as Mortar listed them, and as they follow from types and terrains.
    std::map<std::string, std::vector<int>> listed_;
    std::map<std::string, std::vector<int>> found_;
    std::map<int, int> blobs_;
    std::vector<int> mapping_;
};

} // namespace

std::vector<OutputFile> sheetFiles(const Sheet& sheet, const QString& path) {
    const bool namesImage = chooseExtension(path, {"png", "tsx"}) == 0;
    const QString stem = path.chopped(3);
    const OutputFile image{namesImage ? path : stem + "png", encodePng(sheet.image)};

    Json tileset{{"version", "1.8"}};
    tileset.update(tiledTileset(sheet.name, QFileInfo(image.path).fileName().toStdString(),
                                sheet.image.pixels.size(), sheet.layout));
    Json properties = Json::object();
    for (const auto& role : sheet.roles) {
        std::vector<int> ids;
        for (const Point tile : role.second)
            ids.push_back(tile.y * sheet.tiles().width + tile.x);
        properties[rolePrefix + role.first] = fmt::format("{}", fmt::join(ids, ","));
        if (role.first == traitsOf(Tile::Wall).name && ids.size() % Blob::count == 0)
            tileset["wangsets"].push_back(tiledTerrain({"Walls", "Wall", ids}));
    }
    if (sheet.mapping)
        properties[mappingProperty] = fmt::format("{}", fmt::join(*sheet.mapping, ","));
    tileset["properties"] = tiledProperties(properties);
    return {image, {namesImage ? stem + "tsx" : path, printTsx(tileset)}};
}

Sheet loadTileset(const QString& path) {
    return TilesetReader(path).read();
}

QString imageFileOf(const QString& source) {
    if (extensionOf(source) != "tsx")
        return source;
    for (QXmlStreamReader xml(readFile(source, limits::jsonMegabytes)); !xml.atEnd();)
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"image")
            return QFileInfo(source).dir().filePath(xml.attributes().value("source").toString());
    return source;
}

} // namespace mortar
