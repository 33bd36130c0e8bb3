#include "libcore/rooms/chunks/template_file.h"

#include "libcore/base/limits.h"
#include "libcore/base/resources.h"
#include "libcore/base/text/unicode.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/rooms/room_settings.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

JsonField templateFile(const std::string& path) {
    return JsonField::parse(templateResource(path), path);
}

TileMap readTiles(const JsonField& list, const TileKinds& kinds) {
    const std::vector<JsonField> rows = list.items(limits::largestDrawing);
    const Size size{rows.empty() ? 0 : sizeOf(lettersOf(rows[0].text())), sizeOf(rows)};
    if (std::min(size.width, size.height) < limits::smallestDrawing || size.width > limits::largestDrawing)
        list.fail(Message::tr("the drawing is %1 tiles, but each side must have %2 to %3.")
                      .with(size, limits::smallestDrawing, limits::largestDrawing));
    TileMap tiles(size);
    for (int y = 0; y < size.height; ++y) {
        const std::u32string signs = lettersOf(rows[y].text());
        if (std::ssize(signs) != size.width)
            rows[y].fail(Message::tr("this row is not as long as the first."));
        for (int x = 0; x < size.width; ++x) {
            tiles[{x, y}] =
                kinds.ofSign(signs[x] < 0x80 ? static_cast<char>(signs[x]) : ' ').value_or(Tile::Empty);
            if (!isPaintable(tiles[{x, y}]))
                rows[y].fail(Message::tr("\"%1\" in column %2 is not a tile that can be painted.")
                                 .with(textOf(signs.substr(x, 1)), x));
        }
    }
    return tiles;
}

Json templateJson(const Template& drawing, bool isPattern, const TileKinds& kinds) {
    Json json = Json::object();
    if (!isPattern)
        json["size"] = {drawing.chunks.width, drawing.chunks.height};
    json["tiles"] = tileRowsJson(drawing.tiles, kinds);
    for (std::size_t index = 0; index < drawing.spots.size(); ++index) {
        const Spot& spot = drawing.spots[index];
        Json what = spot.table.empty() ? Json{{"types", spot.types}} : Json{{"table", spot.table}};
        addProperties(what, spot.properties);
        if (index == 0 || Spot{drawing.spots[index - 1].at, spot.types, spot.table, spot.properties} !=
                              drawing.spots[index - 1])
            json["objects"].push_back(std::move(what));
        json["objects"].back()["at"].push_back({spot.at.x, spot.at.y});
    }
    for (const Edge edge : drawing.noDoors)
        json["no_doors"][std::string(keywordOf(edge.side))].push_back(edge.along);
    return json;
}

OwnTile readOwnTile(const std::string& name, const JsonField& field, const TileKinds& known) {
    field.allowOnly({"sign", "footing", "color"});
    if (findName(known.names(), name) != none)
        field.fail(nameIsTaken(name));
    const std::string sign = field["sign"].text();
    if (sign.size() != 1 || sign[0] <= ' ' || sign[0] > '~' || known.ofSign(sign[0]))
        field["sign"].fail(Message::tr("give one ASCII letter, digit or mark that no other tile has."));
    const std::optional<Colour> colour = parseColour(field.textOr("color", "#c060d0"));
    if (!colour)
        field["color"].fail(Message::tr("expected #rrggbb or #rrggbbaa."));
    return {
        name, sign[0], tileTerrains[field["footing"].choice(tileTerrainNames)], {colour->argb | black.argb}};
}

ObjectType readOwnObjectType(const std::string& name, const JsonField& field, PropertyTypes& propertyTypes) {
    field.allowOnly({"size", "must_be_reached", "swims", "properties"});
    const auto& builtIn = builtInObjectTypes();
    // A built-in type can only be given properties.
    if (builtIn.contains(name) && (field.members().size() != 1 || !field.find("properties")))
        field.fail(nameIsTaken(name));
    ObjectType type = builtIn.contains(name) ? builtIn.at(name) : readObjectType(field);
    type.properties = readProperties(field, propertyTypes);
    if (type.swims && type.mustBeReached)
        field.fail(Message::tr(
            "an object that swims cannot be one that must be reached, because water is a hazard."));
    return type;
}

Json objectTypeJson(const std::string& name, const ObjectType& type) {
    if (builtInObjectTypes().contains(name))
        return {{"properties", propertiesJson(type.properties)}};
    Json json{{"must_be_reached", type.mustBeReached}, {"swims", type.swims}};
    if (type.size != ObjectType().size)
        json["size"] = {type.size.width, type.size.height};
    addProperties(json, type.properties);
    return json;
}

} // namespace

bool isPaintable(Tile tile) {
    return tile != Tile::Empty && !isDoor(tile);
}

Json tileRowsJson(const TileMap& tiles, const TileKinds& kinds) {
    Json rows = Json::array();
    for (int y = 0; y < tiles.height(); ++y) {
        std::string signs;
        for (const Tile tile : tiles.row(y))
            signs += kinds[tile].sign;
        rows.push_back(std::move(signs));
    }
    return rows;
}

Template readTemplate(const JsonField& field, const DrawingTerms& terms, PropertyTypes& propertyTypes) {
    Template drawing{readTiles(field["tiles"], terms.tiles)};
    const Size size = drawing.tiles.size();
    // Without a size, it was drawn for chunks of the usual size.

    drawing.chunks = {std::clamp(size.width / usualChunk.width, 1, limits::roomSide),
                      std::clamp(size.height / usualChunk.height, 1, limits::roomSide)};
    if (const auto chunks = field.findNumbers("size"))
        drawing.chunks = chunks->pair({1, 1}, {limits::roomSide, limits::roomSide});

    for (const JsonField& object : field.itemsOf("objects")) {
        object.allowOnly({"types", "table", "at", "properties"});
        Spot spot{.properties = readProperties(object, propertyTypes)};
        if (const auto table = object.find("table")) {
            spot.table = table->nameAmong(terms.tables, Message::tr("there is no spawn table \"%1\". %2"));
            if (object.find("types"))
                object.fail(Message::tr("give types or a table, not both."));
        } else {
            for (const JsonField& type : object["types"].someItems(limits::drawings))
                spot.types.push_back(
                    type.nameAmong(terms.objectTypes, Message::tr("there is no object type \"%1\". %2")));
        }

        for (const JsonField& place : object["at"].items(limits::largestDrawing * limits::largestDrawing)) {
            drawing.spots.emplace_back(spot).at = place.point(0, {size.width - 1, size.height - 1});
        }
    }
    if (const auto closed = field.find("no_doors")) {
        closed->allowOnly({"top", "right", "bottom", "left"});
        for (const Side side : allSides)
            for (const JsonField& along : closed->itemsOf(keywordOf(side)))
                drawing.noDoors.insert({side, along.integer(0, lengthOf(drawing.chunks, side) - 1)});
    }
    return drawing;
}

ObjectType readObjectType(const JsonField& field) {
    ObjectType type;
    if (const auto size = field.findNumbers("size"))
        type.size = size->pair({1, 1}, limits::largestObject);
    type.mustBeReached = field.flagOr("must_be_reached", type.mustBeReached);
    type.swims = field.flagOr("swims", type.swims);
    return type;
}

void readEachNamed(const JsonField& recipe, std::string_view key, int most,
                   const std::function<void(const std::string&, const JsonField&)>& read) {
    const auto members = recipe.membersOf(key);
    if (std::ssize(members) > most)
        recipe[key].fail(Message::tr("there are %1, and the limit is %2.").with(members.size(), most));
    for (const auto& [name, field] : members) {
        if (const Message fault = faultOfName(name); !fault.empty())
            field.fail(fault);
        read(name, field);
    }
}

Drawings readDrawings(const JsonField& recipe, PropertyTypes& propertyTypes) {
    Drawings own;
    readEachNamed(recipe, "tile_kinds", limits::tileKinds,
                  [&](const std::string& name, const JsonField& field) {
                      own.tiles.own.push_back(readOwnTile(name, field, own.tiles));
                  });
    readEachNamed(recipe, "object_types", limits::drawings,
                  [&](const std::string& name, const JsonField& field) {
                      own.objectTypes[name] = readOwnObjectType(name, field, propertyTypes);
                  });
    const DrawingTerms terms{namesIn(builtInObjectTypes(), own.objectTypes),
                             namesIn(recipe.membersOf("spawn_tables")), own.tiles};
    readEachNamed(recipe, "templates", limits::drawings,
                  [&](const std::string& name, const JsonField& field) {
                      field.allowOnly({"size", "tiles", "objects", "no_doors"});
                      own.templates[name] = readTemplate(field, terms, propertyTypes);
                  });
    readEachNamed(recipe, "patterns", limits::drawings, [&](const std::string& name, const JsonField& field) {
        field.allowOnly({"tiles", "objects"});
        own.patterns[name] = readTemplate(field, terms, propertyTypes);
        own.patterns[name].chunks = {1, 1};
    });
    return own;
}

Json drawingsJson(const Drawings& drawings) {
    Json json = Json::object();
    for (const OwnTile& tile : drawings.tiles.own)
        json["tile_kinds"][tile.name] = {{"sign", std::string(1, tile.sign)},
                                         {"footing", tileTerrainNames[indexOf(tile.terrain)]},
                                         {"color", toHex(tile.colour)}};
    for (const auto& [name, type] : drawings.objectTypes)
        json["object_types"][name] = objectTypeJson(name, type);
    for (const auto& [name, drawing] : drawings.templates)
        json["templates"][name] = templateJson(drawing, false, drawings.tiles);
    for (const auto& [name, drawing] : drawings.patterns)
        json["patterns"][name] = templateJson(drawing, true, drawings.tiles);
    return json;
}

const std::map<std::string, ObjectType>& builtInObjectTypes() {
    static const auto types = readNamed(templateFile("templates/objects.json"), readObjectType);
    return types;
}

const TemplateLibrary& builtInTemplates() {
    static const TemplateLibrary library = [] {
        TemplateLibrary read;
        read.objectTypes = builtInObjectTypes();
        const auto readDrawing = [terms = DrawingTerms{namesIn(read.objectTypes)}](const JsonField& field) {
            PropertyTypes noProperties;
            return readTemplate(field, terms, noProperties);
        };
        read.templates = readNamed(templateFile("templates/rooms.json"), readDrawing);
        for (const auto& bag : templateFile("templates/patterns.json").members())
            read.patterns.merge(readNamed(bag.second, readDrawing));
        const JsonField features = templateFile("templates/features.json");
        read.water = readEach(features["water"], readDrawing);
        read.coins = readEach(features["coins"], readDrawing);
        return read;
    }();
    return library;
}

TemplateLibrary libraryOf(const Drawings& own) {
    TemplateLibrary library = builtInTemplates();
    for (const auto kind : {&Drawings::templates, &Drawings::patterns})
        for (const auto& entry : own.*kind)
            (library.*kind)[entry.first] = entry.second;
    for (const auto& entry : own.objectTypes)
        library.objectTypes[entry.first] = entry.second;
    library.tiles = own.tiles;
    return library;
}

} // namespace mortar
