#include "libcore/recipe/template_file.h"

#include "libcore/base/keywords.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/base/unicode.h"
#include "libcore/recipe/built_in_recipes.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

TileMap readTiles(const JsonField& list) {
    const std::vector<JsonField> rows = list.items(limits::largestDrawing);
    const Size size{rows.empty() ? 0 : static_cast<int>(lettersOf(rows[0].text()).size()),
                    static_cast<int>(rows.size())};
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
                tileOfSign(signs[x] < 0x80 ? static_cast<char>(signs[x]) : ' ').value_or(Tile::Empty);
            if (!isPaintable(tiles[{x, y}]))
                rows[y].fail(Message::tr("\"%1\" in column %2 is not a tile that can be painted.")
                                 .with(textOf(signs.substr(x, 1)), x));
        }
    }
    return tiles;
}

Json templateJson(const Template& drawing, bool isPattern) {
    Json json = Json::object();
    if (!isPattern)
        json["size"] = {drawing.chunks.width, drawing.chunks.height};
    json["tiles"] = tileRowsJson(drawing.tiles);
    for (std::size_t index = 0; index < drawing.spots.size(); ++index) {
        const Spot& spot = drawing.spots[index];
        if (index == 0 || spot.types != drawing.spots[index - 1].types)
            json["objects"].push_back({{"types", spot.types}});
        json["objects"].back()["at"].push_back({spot.at.x, spot.at.y});
    }
    for (const Edge edge : drawing.noDoors)
        json["no_doors"][std::string(keywordOf(edge.side))].push_back(edge.along);
    return json;
}

template <typename Read>
void readEachDrawing(const JsonField& recipe, std::string_view key, Read read) {
    const std::optional<JsonField> object = recipe.find(key);
    if (!object)
        return;
    if (std::ssize(object->members()) > limits::drawings)
        object->fail(Message::tr("there are %1, and the limit is %2.")
                         .with(object->members().size(), limits::drawings));
    for (const auto& [name, field] : object->members()) {
        if (const Message fault = faultOfName(name); !fault.empty())
            field.fail(fault);
        read(name, field);
    }
}

} // namespace

bool isPaintable(Tile tile) {
    return tile != Tile::Empty && !isDoor(tile);
}

Json tileRowsJson(const TileMap& tiles) {
    Json rows = Json::array();
    for (int y = 0; y < tiles.height(); ++y) {
        std::string signs;
        for (const Tile tile : tiles.row(y))
            signs += traitsOf(tile).sign;
        rows.push_back(std::move(signs));
    }
    return rows;
}

Template readTemplate(const JsonField& field, const Names& objectTypes) {
    Template drawing{readTiles(field["tiles"])};
    const Size size = drawing.tiles.size();
    // Without a size, it was drawn for chunks of the usual size.
    const Size usual = Recipe().chunk;
    drawing.chunks = {std::clamp(size.width / usual.width, 1, limits::roomSide),
                      std::clamp(size.height / usual.height, 1, limits::roomSide)};
    if (const auto chunks = field.findNumbers("size"))
        drawing.chunks = chunks->pair({1, 1}, {limits::roomSide, limits::roomSide});

    for (const JsonField& object : field.itemsOf("objects")) {
        object.allowOnly({"types", "at"});
        std::vector<std::string> types;
        for (const JsonField& type : object["types"].someItems(limits::drawings))
            types.push_back(type.nameAmong(objectTypes, Message::tr("there is no object type \"%1\". %2")));

        for (const JsonField& place : object["at"].items(limits::largestDrawing * limits::largestDrawing)) {
            const Size at = place.pair({}, {size.width - 1, size.height - 1});
            drawing.spots.push_back({{at.width, at.height}, types});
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
        type.size = size->pair({1, 1}, limits::smallestChunk);
    if (const auto reached = field.find("must_be_reached"))
        type.mustBeReached = reached->flag();
    if (const auto swims = field.find("swims"))
        type.swims = swims->flag();
    return type;
}

Drawings readDrawings(const JsonField& recipe) {
    Drawings own;
    const auto& builtInTypes = builtInTemplates().objectTypes;
    readEachDrawing(recipe, "object_types", [&](const std::string& name, const JsonField& field) {
        field.allowOnly({"must_be_reached", "swims"});
        if (builtInTypes.contains(name))
            field.fail(nameIsTaken(name));
        const ObjectType& type = own.objectTypes[name] = readObjectType(field);
        if (type.swims && type.mustBeReached)
            field.fail(Message::tr("what swims cannot be reached, since water is a hazard."));
    });
    const Names types = namesIn(builtInTypes, own.objectTypes);
    readEachDrawing(recipe, "templates", [&](const std::string& name, const JsonField& field) {
        field.allowOnly({"size", "tiles", "objects", "no_doors"});
        own.templates[name] = readTemplate(field, types);
    });
    readEachDrawing(recipe, "patterns", [&](const std::string& name, const JsonField& field) {
        field.allowOnly({"tiles", "objects"});
        own.patterns[name] = readTemplate(field, types);
        own.patterns[name].chunks = {1, 1};
    });
    return own;
}

Json drawingsJson(const Drawings& drawings) {
    Json json = Json::object();
    for (const auto& [name, type] : drawings.objectTypes)
        json["object_types"][name] = {{"must_be_reached", type.mustBeReached}, {"swims", type.swims}};
    for (const auto& [name, drawing] : drawings.templates)
        json["templates"][name] = templateJson(drawing, false);
    for (const auto& [name, drawing] : drawings.patterns)
        json["patterns"][name] = templateJson(drawing, true);
    return json;
}

} // namespace mortar
