#include "libcore/io/tiled/maps/wang_sets.h"

#include "libcore/base/limits.h"

#include <nlohmann/json.hpp>

#include <cfloat>

namespace mortar {
namespace {

WangSet withColoursOf(const JsonField& owner, const char* key, const std::string& nameOfSet) {
    WangSet set;
    set.name = nameOfSet;
    // Tiled allows no more than this either.
    for (const JsonField& colour : owner.itemsOf(key, UINT8_MAX - 1)) {
        set.colours.push_back(colour.textOr("name").empty() ? nameOfSet : colour.textOr("name"));
        set.shades.push_back(parseColour(colour.textOr("color")).value_or(black));
    }
    return set;
}

/// A colour that the set does not have is none.
std::uint8_t colourIn(const WangSet& set, int number) {
    return static_cast<std::uint8_t>(number > 0 && number <= sizeOf(set.colours) ? number : 0);
}

WangSet readOldTerrains(const JsonField& tileset) {
    WangSet set = withColoursOf(tileset, "terrains", "terrain");
    // Its corners are top left, top right, bottom left and bottom right, and are counted from 0.
    constexpr std::array positions{7, 1, 5, 3};
    for (const JsonField& tile : tileset.itemsOf("tiles")) {
        const std::vector<JsonField> corners = tile.itemsOf("terrain");
        if (corners.size() != positions.size())
            continue;
        WangSet::Entry& entry = set.tiles.emplace_back(WangSet::Entry{tile["id"].integer(0, INT_MAX)});
        for (std::size_t corner = 0; corner < positions.size(); ++corner)
            entry.id[positions[corner]] = colourIn(set, corners[corner].integer(INT_MIN, INT_MAX - 1) + 1);
    }
    return set;
}

WangSet readWangSet(const JsonField& field) {
    WangSet set = withColoursOf(field, "colors", field.textOr("name"));
    for (const JsonField& tile : field.itemsOf("wangtiles")) {
        // Before Tiled 1.5 an id was in hex, and the colours lay elsewhere.
        if (tile["wangid"].value().size() != WangId().size())
            continue;
        WangSet::Entry& entry = set.tiles.emplace_back(WangSet::Entry{tile["tileid"].integer(0, INT_MAX)});
        std::ranges::transform(tile["wangid"].items(), entry.id.begin(), [&set](const JsonField& colour) {
            return colourIn(set, colour.integer(INT_MIN, INT_MAX));
        });
    }
    return set;
}

/// As in `WangSet::recalculateCells` of Tiled.
std::vector<int> allowedFlips(const JsonField& tileset) {
    const std::optional<JsonField> allowed = tileset.find("transformations");
    std::vector<int> flips{0};
    const auto extend = [&](const char* key, std::initializer_list<Orientation> ways) {
        for (const int bits : allowed && allowed->flagOr(key, false) ? flips : std::vector<int>())
            for (const Orientation way : ways)
                if (const int more = way.of(Flips::ofBits(bits)).bits(); !includes(flips, more))
                    flips.push_back(more);
    };
    extend("rotate", {{false, 1}, {false, 2}, {false, 3}});
    extend("hflip", {{true, 0}});
    extend("vflip", {{true, 2}});
    return flips;
}

} // namespace

std::vector<WangSet> readWangSets(const JsonField& field, const std::function<bool(TileId)>& has) {
    std::vector<WangSet> sets{readOldTerrains(field)};
    for (const JsonField& set : field.itemsOf("wangsets"))
        sets.push_back(readWangSet(set));
    std::map<TileId, double> probabilities;
    for (const JsonField& tile : field.itemsOf("tiles"))
        probabilities[tile["id"].integer(0, INT_MAX)] =
            std::min(tile.numberOr("probability", 1, 0, DBL_MAX), limits::tileWeight);
    for (WangSet& set : sets) {
        set.flips = allowedFlips(field);
        std::erase_if(set.tiles, [&has](const WangSet::Entry& entry) { return !has(entry.tile); });
        for (WangSet::Entry& entry : set.tiles)
            entry.probability = probabilities.try_emplace(entry.tile, 1).first->second;
    }
    std::erase_if(sets, [](const WangSet& set) { return set.tiles.empty(); });
    return sets;
}

} // namespace mortar
