
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/rooms/source_files.h"
#include "libcore/io/tiled/tiled_document.h"

#include <QSet>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class TiledXmlParser {
public:
    TiledXmlParser(const QByteArray& bytes, std::string path) : path_(std::move(path)), xml_(bytes) {}

    Json parse() && {
        Json root;
        if (xml_.readNextStartElement()) {
            const std::string type = xml_.name().toString().toStdString();
            (root = readElement())["type"] = type;
        }
        if (xml_.hasError())
            fail(Message(xml_.errorString()));
        return root;
    }

private:
    [[noreturn]] void fail(const Message& cause) const {
        throw InputError(cause.at({.file = path_, .line = static_cast<int>(xml_.lineNumber())}));
    }

    Json number(QStringView text, QStringView name) const {
        bool isNumber = false;
        if (const qlonglong whole = text.toLongLong(&isNumber); isNumber)
            return whole;
        const double value = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            fail(Message::tr("%1 must be a number, and is \"%2\".")
                     .with(name.toString(), text.left(40).toString()));
        return value;
    }

    Json attributes() const {
        static const QSet<QString> numbers{"columns",
                                           "compressionlevel",
                                           "duration",
                                           "firstgid",
                                           "gid",
                                           "height",
                                           "id",
                                           "margin",
                                           "offsetx",
                                           "offsety",
                                           "opacity",
                                           "parallaxoriginx",
                                           "parallaxoriginy",
                                           "parallaxx",
                                           "parallaxy",
                                           "pixelsize",
                                           "probability",
                                           "rotation",
                                           "spacing",
                                           "tile",
                                           "tilecount",
                                           "tileheight",
                                           "tileid",
                                           "tilewidth",
                                           "width",
                                           "x",
                                           "y"};
        static const QSet<QString> flags{
            "bold",    "hflip",   "infinite", "italic",    "kerning",   "locked", "preferuntransformed",
            "repeatx", "repeaty", "rotate",   "strikeout", "underline", "vflip",  "visible",
            "wrap"};
        Json json = Json::object();
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            const QString name = attribute.name().toString();
            const QStringView text = attribute.value();
            Json& value = json[name.toStdString()];
            if (numbers.contains(name))
                value = number(text, name);
            else if (flags.contains(name))
                value = text != u"0" && text != u"false";
            else if (name == "terrain" || (name == "wangid" && !text.startsWith(u"0x")))
                for (const QStringView part : text.split(u','))
                    value.push_back(part.isEmpty() ? Json(-1) : number(part, name));
            else
                value = text.toString().toStdString();
        }
        return json;
    }

    void forEachChild(const std::function<void(const QString& name)>& read) {
        if (++depth_ > limits::jsonDepth / 4)
            fail(Message::tr("values are nested more than %1 deep.").with(limits::jsonDepth / 4));
        text_.clear();
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters())
                text_ += xml_.text();
            else if (xml_.isStartElement())
                read(xml_.name().toString());
        }
        --depth_;
    }

    Json readElement() {
        const QString parent = xml_.name().toString();
        Json json = attributes();
        forEachChild([&](const QString& name) { readChild(json, parent, name); });
        return json;
    }

    void readChild(Json& json, const QString& parent, const QString& name) {
        static const QHash<QString, const char*> listOf{{"tileset", "tilesets"},   {"object", "objects"},
                                                        {"tile", "tiles"},         {"wangcolor", "colors"},
                                                        {"wangtile", "wangtiles"}, {"chunk", "chunks"}};
        static const QHash<QString, const char*> wrappers{
            {"animation", "animation"}, {"wangsets", "wangsets"}, {"terraintypes", "terrains"}};
        const std::string key = name.toStdString();
        if (QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(name)) {
            Json layer = readElement();
            layer["type"] = name == "layer" ? "tilelayer" : key;
            if (parent == "tile")
                json[key] = std::move(layer);
            else
                append(json, "layers", std::move(layer));
        } else if (parent == "template" ||
                   QStringList{"tileoffset", "grid", "transformations", "text"}.contains(name)) {
            Json part = readElement();
            if (name == "text")
                part["text"] = text_.toStdString();
            json[key] = std::move(part);
        } else if (listOf.contains(name)) {
            append(json, listOf[name], name == "chunk" ? readData() : readElement());
        } else if (wrappers.contains(name)) {
            forEachChild([&](const QString& /*item*/) { append(json, wrappers[name], readElement()); });
        } else if (name == "properties") {
            json[key] = readProperties();
        } else if (name == "data") {
            json.update(readData());
        } else {
            readLeaf(json, name);
        }
    }

    /// An attribute may have had the list's name.
    static void append(Json& json, const char* key, Json item) {
        if (!json[key].is_array())
            json[key] = Json::array();
        json[key].push_back(std::move(item));
    }

    void readLeaf(Json& json, const QString& name) {
        if (name == "image") {
            const Json image = attributes();
            for (const auto& [from, to] : {std::pair("source", "image"), std::pair("width", "imagewidth"),
                                           std::pair("height", "imageheight")})
                if (image.contains(from))
                    json[to] = image[from];
            if (const std::string key = image.value("trans", ""); !key.empty())
                json["transparentcolor"] = key.starts_with('#') ? key : '#' + key;
        } else if (name == "polygon" || name == "polyline") {
            Json& points = json[name.toStdString()] = Json::array();
            for (const QString& point :
                 xml_.attributes().value("points").toString().simplified().split(u' ', Qt::SkipEmptyParts))
                points.push_back({{"x", number(point.section(u',', 0, 0), u"points")},
                                  {"y", number(point.section(u',', 1), u"points")}});
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            json[name.toStdString()] = true;
        }
        xml_.skipCurrentElement();
    }

    /// Of a layer, or of one of its chunks.
    Json readData() {
        Json json = readElement();
        if (json.contains("chunks"))
            return json;
        json["data"] = json.contains("tiles") ? Json::array() : Json(text_.toStdString());
        for (const Json& tile : json.value("tiles", Json::array()))
            append(json, "data", tile.is_object() ? tile.value("gid", Json(0)) : tile);
        json.erase("tiles");
        return json;
    }

    Json readProperties() {
        Json list = Json::array();
        forEachChild([&](const QString& /*property*/) { list.push_back(readProperty()); });
        return list;
    }

    Json readProperty() {
        Json json = attributes();
        const std::string type = json.emplace("type", "string").first->get<std::string>();
        Json items = Json::array();
        forEachChild([&](const QString& name) {
            if (name == "properties")
                items = readProperties();
            else
                items.push_back(readProperty());
        });
        const QString text = json.contains("value") ? toText(json["value"].get<std::string>()) : text_;
        if (type == "class") {
            json["value"] = Json::object();
            for (const Json& member : items)
                json["value"][member.value("name", "")] = member["value"];
            json["members"] = std::move(items);
        } else {
            json["value"] = type == "list"   ? items
                            : type == "bool" ? Json(text == "true" || text == "1")
                            : type != "int" && type != "float" && type != "object" ? Json(text.toStdString())
                            : text.isEmpty()                                       ? Json(0)
                                                                                   : number(text, u"value");
        }
        return json;
    }

    std::string path_;
    QXmlStreamReader xml_;
    int depth_ = 0;
    /// Of the element that has just ended.
    QString text_;
};

} // namespace

JsonField parseTiledFile(const QByteArray& bytes, const std::string& path) {
    if (QStringList{"tmj", "tsj", "tj", "json", "world"}.contains(extensionOf(toText(path))))
        return SourceFiles::parse(bytes, path);
    checkXmlEncoding(bytes, toText(path));
    return JsonField::of(TiledXmlParser(bytes, path).parse(), path);
}

} // namespace mortar
