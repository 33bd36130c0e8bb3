#include "libcore/model/map/oriented_room.h"

#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"

#include <cctype>
#include <utility>

namespace mortar {
namespace {

const std::vector<Names>& sideVocabularies() {
    static const std::vector<Names> all{{"up", "right", "down", "left"},
                                        {"top", "right", "bottom", "left"},
                                        {"north", "east", "south", "west"},
                                        {"n", "e", "s", "w"},
                                        {"u", "r", "d", "l"}};
    return all;
}

/// A room's own properties have no owner, and an object's name is its property without a name.
std::string directionKey(const std::string& ownerType, const std::string& property) {
    return ownerType + '/' + property;
}

std::string inCaseOf(std::string word, const std::string& example) {
    const auto isCapital = [](unsigned char letter) { return std::isupper(letter) != 0; };
    const bool isAllCapitals = std::ranges::all_of(example, isCapital);
    for (std::size_t index = 0; index < word.size(); ++index)
        if (isAllCapitals || (index == 0 && isCapital(example[0])))
            word[index] = static_cast<char>(std::toupper(word[index]));
    return word;
}

/// The texts that one property takes anywhere in a kit.
struct TextsOfProperty {
    std::string name;
    std::set<std::string> texts;
    /// Whether it can take no others.
    bool isEnum = false;

    bool namesSides() const {
        const auto sides = std::ranges::count_if(
            texts, [](const std::string& text) { return sideNamedBy(text).has_value(); });
        if (hasWord(name, {"side", "dir", "direction", "facing", "face", "orientation", "heading"}))
            return sides > 0;
        return sides > 0 && sides == std::ssize(texts) && texts.begin()->size() > 1 &&
               !mentions(name, {"align", "anchor", "key", "button"});
    }

    SideWords words() const {
        const auto matches = [this](const Names& words) {
            return std::ranges::count_if(
                texts, [&words](const std::string& text) { return findName(words, text) != none; });
        };
        const Names& vocabulary = *std::ranges::max_element(sideVocabularies(), {}, matches);
        SideWords words;
        for (const std::string& text : texts) {
            const int side = findName(vocabulary, text);
            if (side == none)
                continue;
            words[side] = text;
            for (std::size_t other = 0; other < words.size() && !isEnum; ++other)
                if (words[other].empty())
                    words[other] = inCaseOf(vocabulary[other], text);
        }
        return words;
    }
};

class DirectionFinder {
public:
    explicit DirectionFinder(const std::map<std::string, Names>& enums) : enums_(enums) {}

    void note(const std::string& ownerType, const std::string& name, const PropertyValue& value) {
        if (const auto* members = value.as<Properties>()) {
            for (const Property& member : *members)
                note(ownerType, member.name, member.value);
        } else if (const auto* items = value.as<PropertyValue::List>()) {
            for (const PropertyValue& item : *items)
                note(ownerType, name, item);
        } else if (const auto* text = value.as<std::string>(); text != nullptr && !text->empty()) {
            TextsOfProperty& known =
                found.try_emplace(directionKey(ownerType, name), TextsOfProperty{name}).first->second;
            known.texts.insert(*text);
            if (const auto choices = enums_.find(value.customType);
                choices != enums_.end() && !std::exchange(known.isEnum, true))
                known.texts.insert(choices->second.begin(), choices->second.end());
        }
    }

    std::map<std::string, TextsOfProperty> found;

private:
    const std::map<std::string, Names>& enums_;
};

/// Orients the values of one object, layer or room, whose points are cells of a grid of this size.
struct ValueTurner {
    void turn(Properties& properties) const {
        for (Property& property : properties) {
            const PropertyValue before = property.value;
            turn(property.name, property.value);
            property.isInherited = property.isInherited && property.value == before;
        }
    }

    void turn(const std::string& name, PropertyValue& value) const {
        if (auto* cell = std::get_if<Point>(&value))
            *cell = orientation.of(*cell, cells);
        else if (auto* text = std::get_if<std::string>(&value))
            turnWord(name, *text);
        else if (auto* members = std::get_if<Properties>(&value))
            turn(*members);
        else if (auto* items = std::get_if<PropertyValue::List>(&value))
            for (PropertyValue& item : *items)
                turn(name, item);
    }

    void turnWord(const std::string& name, std::string& text) const {
        const auto words = kit.directions.find(directionKey(ownerType, name));
        const std::optional<Side> side = words == kit.directions.end() ? std::nullopt : sideNamedBy(text);
        if (!side)
            return;
        if (const std::string& word = words->second[static_cast<std::size_t>(orientation.of(*side))];
            !word.empty())
            text = word;
    }

    const RoomKit& kit;
    Orientation orientation;
    Size cells;
    std::string ownerType;
};

/// Moves a layer's grid with its room, and returns how many cells it had within the room. A grid that is
/// offset, or does not divide the room, then starts at another offset.
Size orientGrid(RoomLayer& layer, int grid, Orientation orientation, Size pixels) {
    const auto cellsIn = [grid](int length) {
        return std::clamp((length + grid - 1) / grid, 1, limits::imageSide);
    };
    const Size cells{cellsIn(pixels.width - layer.offset.x), cellsIn(pixels.height - layer.offset.y)};
    layer.offset = orientation.of(Rect::of(cells).scaled({grid, grid}).moved(layer.offset), pixels).origin();
    if (!layer.values.cells().empty()) {
        Grid<std::uint16_t> values(orientation.of(cells));
        forEachPoint(Rect::of(cells),
                     [&](Point p) { values[orientation.of(p, cells)] = layer.values.valueOr(p, 0); });
        layer.values = std::move(values);
    }
    return cells;
}

void orientObject(MapObject& object, Size roomTiles, ValueTurner values) {
    const Orientation orientation = values.orientation;
    object = oriented(std::move(object), orientation, values.kit.inPixels(roomTiles));
    object.socket = orientation.of(object.socket, roomTiles);
    if (object.tileset != none && orientation.mirrored) {
        // Tiled does not flip a tileset's offset with the tile, so the object makes up for it.
        const MapTileset& tileset = *values.kit.tilesets[object.tileset];
        const double scale =
            tileset.pictureBoxOf(object).size.x / tileset.cutoutOf(tileset.shownFor(object.tile)).box.width;
        object.at = object.at - Position{2 * tileset.offset.x * scale, 0}.rotated(object.rotation);
    }
    values.ownerType = object.type;
    values.turn(object.properties);
    if (object.isMarker)
        values.turnWord({}, object.name);
}

} // namespace

std::optional<Side> sideNamedBy(std::string_view word) {
    static const std::map<std::string, Side> sides = [] {
        std::map<std::string, Side> all;
        for (const Names& words : sideVocabularies())
            for (int side = 0; side < sizeOf(words); ++side)
                all.emplace(folded(words[side]), allSides[side]);
        return all;
    }();
    const auto found = sides.find(folded(word));
    return found == sides.end() ? std::nullopt : std::optional(found->second);
}

std::map<std::string, SideWords> findDirections(const RoomKit& kit,
                                                const std::map<std::string, Names>& enums) {
    DirectionFinder finder(enums);
    for (const DrawnRoom& room : kit.rooms) {
        finder.note({}, {}, room.properties);
        for (const RoomLayer& layer : room.layers) {
            for (const MapObject& object : layer.objects) {
                finder.note(object.type, {}, object.properties);
                if (sideNamedBy(object.name))
                    finder.note(object.type, {}, object.name);
            }
        }
    }
    std::map<std::string, SideWords> directions;
    for (const auto& [key, property] : finder.found)
        if (property.namesSides())
            directions[key] = property.words();
    return directions;
}

DrawnRoom oriented(DrawnRoom room, Orientation orientation, const RoomKit& kit) {
    if (orientation == Orientation())
        return room;
    const Size pixels = kit.inPixels(room.size);
    ValueTurner{kit, orientation, room.size}.turn(room.properties);
    for (RoomLayer& layer : room.layers) {
        for (PlacedTile& placed : layer.tiles) {
            placed.box = orientation.of(placed.box, pixels);
            placed.anchor = orientation.of(placed.anchor, pixels);
            placed.flips = orientation.of(placed.flips);
        }
        const Size cells = orientGrid(layer, kit.layers[layer.layer].grid, orientation, pixels);
        for (MapObject& object : layer.objects)
            orientObject(object, room.size, {kit, orientation, cells});
    }
    room.size = orientation.of(room.size);
    return room;
}

} // namespace mortar
