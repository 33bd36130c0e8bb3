// Problem: draw the cells of an LDtk auto-layer whose surroundings Mortar has changed, as LDtk would.
//
// Method: run the layer's rules as `LayerInstance.hx` of LDtk 1.5.3 does, with its own random numbers, so
// that a cell gets the very tiles that the editor would give it. Each cell within a pattern's reach of a
// changed value is evaluated twice, with the old values and with the new. Only if the two differ are its
// tiles replaced.
//
// LDtk's Perlin noise rests on a table from another project, so Mortar has value noise of the same scale. It
// is asked only where the drawn tiles do not tell what LDtk's noise was.
//
// Cost: two passes through the rules for each cell near a change, and one pass over the layer's tiles.

#include "libcore/base/random.h"
#include "libcore/image/noise.h"
#include "libcore/rooms/redrawing/redrawing.h"

#include <cmath>

namespace mortar {
namespace {

/// Stands for a cell outside the level.
constexpr int noValue = -1;

/// `randSeedCoords` of LDtk's library, which runs as JavaScript and so multiplies in a double.
int ldtkRandom(std::int64_t seed, Point cell, int count) {
    auto hash =
        static_cast<std::int32_t>(seed + std::int64_t{374761393} * cell.x + std::int64_t{668265263} * cell.y);
    hash = static_cast<std::int32_t>(static_cast<std::int64_t>((hash ^ (hash >> 13)) * 1274126177.0));
    return (hash ^ (hash >> 16)) % count;
}

bool isOnModulo(const AutoRule& rule, Point cell) {
    const int across = rule.checker == AutoRule::Checker::Horizontal
                           ? cell.x + cell.y / rule.modulo.height % 2
                           : cell.x - rule.moduloOffset.x;
    const int down = rule.checker == AutoRule::Checker::Vertical ? cell.y + cell.x / rule.modulo.width % 2
                                                                 : cell.y - rule.moduloOffset.y;
    return across % rule.modulo.width == 0 && down % rule.modulo.height == 0;
}

/// An IntGrid with a margin, so that a corridor can say what lies around it.
struct RuleValues {
    Grid<int> cells;
    Point origin;

    RuleValues(const Grid<std::uint16_t>& values, const Rect& area)
        : cells(area.size()), origin(area.origin()) {
        forEachPoint(area, [&](Point cell) {
            cells[cell - origin] = values.bounds().contains(cell) ? values[cell] : noValue;
        });
    }

    int at(Point cell) const { return cells.valueOr(cell - origin, noValue); }
};

class RuleRunner {
public:
    RuleRunner(const RoomLayer& layer, const RoomKit& kit)
        : rules_(*kit.layers[layer.layer].rules), layer_(layer), inputs_(layer.ruleInputs),
          tileset_(*kit.tilesets[inputs_.tileset]), grid_(kit.layers[layer.layer].grid) {
        for (const AutoRule& rule : rules_.rules)
            if (includes(inputs_.groups, rule.group))
                running_.push_back(&rule);
    }

    Point cellOf(const PlacedTile& placed) const {
        return cellHolding(placed.anchor - layer_.offset, {grid_, grid_});
    }

    /// The cell's tiles, with the first rule's first. `isNoiseHigh` is asked for the rules that need noise.
    template <typename IsNoiseHigh>
    std::vector<PlacedTile> tilesAt(Point cell, const RuleValues& values, IsNoiseHigh isNoiseHigh) const {
        std::vector<PlacedTile> tiles;
        for (const AutoRule* rule : running_) {
            const std::size_t before = tiles.size();
            bool hasMatched = false;
            for (int flips = 0; flips <= rule->flips && !(hasMatched && rule->breaksOnMatch); ++flips) {
                if ((flips & ~rule->flips) != 0 || !matches(*rule, cell, Flips::ofBits(flips), values) ||
                    (rule->noiseScale > 0 && !isNoiseHigh(*rule)))
                    continue;
                addTiles(*rule, cell, flips, tiles);
                hasMatched = true;
            }
            if (hasMatched && (rule->breaksOnMatch || hidesCell(*rule, std::span(tiles).subspan(before))))
                break;
        }
        return tiles;
    }

    bool matchesAtAll(const AutoRule& rule, Point cell, const RuleValues& values) const {
        bool found = false;
        for (int flips = 0; flips <= rule.flips; ++flips)
            found =
                found || ((flips & ~rule.flips) == 0 && matches(rule, cell, Flips::ofBits(flips), values));
        return found;
    }

    bool isOwnNoiseHigh(const AutoRule& rule, Point cell) const {
        const Random random(static_cast<Seed>(inputs_.seed) + static_cast<Seed>(rule.noiseSeed), Stream::Art);
        return valueNoise(random, cell.x * rule.noiseScale, cell.y * rule.noiseScale, rule.noiseOctaves) >= 0;
    }

private:
    bool passes(int wanted, int value) const {
        constexpr int anything = 1'000'001;
        constexpr int perGroup = 1000;
        const int size = std::abs(wanted);
        if (size == anything)
            return (value != 0) == (wanted > 0);
        if (size < perGroup)
            return (value == size) == (wanted > 0);
        const auto group = rules_.groupOfValue.find(value);
        return (group != rules_.groupOfValue.end() && group->second == size / perGroup - 1) == (wanted > 0);
    }

    bool matches(const AutoRule& rule, Point cell, Flips flips, const RuleValues& values) const {
        for (const AutoRule::Test& test : rule.pattern) {
            int value = values.at(cell + Point{flips.across ? -test.step.x : test.step.x,
                                               flips.down ? -test.step.y : test.step.y});
            value = value == noValue ? rule.outside.value_or(noValue) : value;
            if (value == noValue || !passes(test.wanted, value))
                return false;
        }
        return isOnModulo(rule, cell) && ldtkRandom(seedOf(rule), cell, 100) < rule.chance * 100;
    }

    std::int64_t seedOf(const AutoRule& rule) const { return std::int64_t{inputs_.seed} + rule.uid; }

    bool hidesCell(const AutoRule& rule, std::span<const PlacedTile> tiles) const {
        return rule.offset == Point() && rule.jitterAcross == Range() && rule.jitterDown == Range() &&
               rule.opacity >= 1 && std::ranges::any_of(tiles, [this](const PlacedTile& placed) {
                   return includes(tileset_.opaque, placed.tile);
               });
    }

    void addTiles(const AutoRule& rule, Point cell, int flipBits, std::vector<PlacedTile>& tiles) const {
        const std::int64_t seed = seedOf(rule);
        const auto jitter = [cell](std::int64_t own, Range range) {
            return range.least + ldtkRandom(own, cell, std::max(1, range.most - range.least + 1));
        };
        const Point offset = rule.offset + Point{jitter(seed + flipBits, rule.jitterAcross),
                                                 jitter(seed + 1, rule.jitterDown)};
        const std::vector<TileId>& ids =
            rule.choices[ldtkRandom(seed + flipBits, cell, sizeOf(rule.choices))];
        const auto onSheet = [columns = std::max(1, tileset_.columns)](TileId id) {
            return Point{id % columns, id / columns};
        };
        Rect stamp;
        for (const TileId id : ids)
            stamp = stamp.united(cellAt(onSheet(id)));

        const Flips flips = Flips::ofBits(flipBits);
        const Point corner = cellAt(cell).scaled({grid_, grid_}).origin() + layer_.offset;
        for (const TileId id : ids) {
            const Point part = onSheet(id) - stamp.origin();
            Point step = offset;
            if (rule.isStamp)
                step = step +
                       Point{static_cast<int>(
                                 (part.x - rule.pivot.x * (stamp.width - 1) + rules_.tilePivot.x) * grid_),
                             static_cast<int>(
                                 (part.y - rule.pivot.y * (stamp.height - 1) + rules_.tilePivot.y) * grid_)};
            step = {flips.across ? -step.x : step.x, flips.down ? -step.y : step.y};
            if (tileset_.has(id))
                tiles.push_back({Rect::at(corner + inputs_.shift + step, tileset_.tile),
                                 corner + Point{grid_ / 2, grid_ / 2}, inputs_.tileset, id, rule.uid,
                                 static_cast<int>(std::lround(rule.opacity * PlacedTile::opaque)), flips});
        }
    }

    const AutoRules& rules_;
    const RoomLayer& layer_;
    const RuleInputs& inputs_;
    const MapTileset& tileset_;
    int grid_;
    std::vector<const AutoRule*> running_;
};

const RoomLayer* layerOfRoom(const DrawnRoom& room, int layer) {
    const int position = positionOf(room.layers, layer, &RoomLayer::layer);
    return position == none ? nullptr : &room.layers[position];
}

/// Puts new tiles among the old ones in LDtk's order: the last rule first, and then cell by cell.
void mergeInOrder(std::vector<PlacedTile>& tiles, std::vector<PlacedTile> added, const AutoRules& rules) {
    std::map<int, int> turnOfRule;
    for (const AutoRule& rule : rules.rules)
        turnOfRule.emplace(rule.uid, -sizeOf(turnOfRule));
    const auto turnOf = [&turnOfRule](const PlacedTile& placed) {
        const auto turn = turnOfRule.find(placed.rule);
        return std::tuple(turn == turnOfRule.end() ? INT_MIN : turn->second, placed.anchor.y,
                          placed.anchor.x);
    };
    std::ranges::stable_sort(added, {}, turnOf);
    auto next = added.begin();
    for (const PlacedTile& old : std::exchange(tiles, {})) {
        while (next != added.end() && turnOf(*next) < turnOf(old))
            tiles.push_back(*next++);
        tiles.push_back(old);
    }
    tiles.insert(tiles.end(), next, added.end());
}

/// To the rules, a corridor lies in solid rock, and its ends lead on.
void drawCorridorByRules(RoomLayer& layer, const RoomLayer& source, const RoomChange& change) {
    const RoomKit& kit = change.kit();
    const AutoRules& rules = *kit.layers[layer.layer].rules;
    const int grid = kit.layers[source.layer].grid;
    const auto tileOf = [&](Point cell) {
        return kit.tileOf(cellAt(cell).scaled({grid, grid}).centre() + source.offset);
    };
    const auto groundAt = [&](Point tile) { return change.after.valueOr(tile, Terrain::Outside); };
    std::vector<Point> cells;
    // The value of any one of the corridor's walls, which the rock round it gets too.
    int wall = 0;
    forEachPoint(source.values.bounds(), [&](Point cell) {
        if (groundAt(tileOf(cell)) != Terrain::Outside)
            cells.push_back(cell);
        wall = groundAt(tileOf(cell)) == Terrain::Solid ? source.values[cell] : wall;
    });
    RuleValues values(source.values, source.values.bounds().grown(rules.radius));
    const auto setOutside = [&](Point cell, int value) {
        if (groundAt(tileOf(cell)) == Terrain::Outside &&
            values.cells.bounds().contains(cell - values.origin))
            values.cells[cell - values.origin] = value;
    };
    forEachPoint(source.values.bounds().grown(rules.radius), [&](Point cell) { setOutside(cell, wall); });
    for (const Point cell : cells) {
        for (const Socket& end : change.openEnds) {
            Point beyond = cell;
            for (int depth = 0; depth < rules.radius && end.tiles().contains(tileOf(cell)); ++depth)
                setOutside(beyond = beyond + stepTowards(end.side), source.values[cell]);
        }
    }

    const RuleRunner runner(layer, kit);
    std::vector<PlacedTile> added;
    for (const Point cell : cells)
        for (const PlacedTile& placed : runner.tilesAt(
                 cell, values, [&](const AutoRule& rule) { return runner.isOwnNoiseHigh(rule, cell); }))
            if (groundAt(kit.tileOf(placed.box.centre())) != Terrain::Outside)
                added.push_back(placed);
    mergeInOrder(layer.tiles, std::move(added), rules);
}

/// The cells within reach of a value that has changed, but for those that another layer masks.
TileList cellsToRedraw(const DrawnRoom& room, const RoomChange& change, const RoomLayer& is,
                       const AutoRules& rules) {
    const RoomLayer& was = *layerOfRoom(change.drawn(), rules.source);
    const int grid = change.kit().layers[is.layer].grid;
    TileList near(is.values.size());
    for (const Point tile : change.changed.tiles)
        forEachPoint(
            cellsOnTile(tile, change.kit().tileSize, grid, is.offset).intersected(is.values.bounds()),
            [&](Point cell) {
                if (was.values[cell] != is.values[cell])
                    near.add(cellAt(cell).grown(rules.radius));
            });
    if (const RoomLayer* mask = layerOfRoom(room, rules.maskedBy))
        for (const PlacedTile& placed : mask->tiles)
            near.mask.fill(cellAt(cellHolding(placed.anchor - mask->offset, {grid, grid})), 0);
    std::erase_if(near.tiles, [&near](Point cell) { return near.mask[cell] == 0; });
    return near;
}

} // namespace

void redrawByRules(DrawnRoom& room, RoomLayer& layer, const RoomChange& change) {
    const AutoRules& rules = *change.kit().layers[layer.layer].rules;
    const RoomLayer* is = layerOfRoom(room, rules.source);
    if (is == nullptr)
        return;
    if (change.isBlank) {
        drawCorridorByRules(layer, *is, change);
        return;
    }

    const RoomLayer& was = *layerOfRoom(change.drawn(), rules.source);
    TileList near = cellsToRedraw(room, change, *is, rules);
    TileMask& isRedrawn = near.mask;
    const RuleRunner runner(layer, change.kit());
    std::set<std::tuple<int, int, int>> drawnRules;
    for (const PlacedTile& placed : layer.tiles)
        if (const Point cell = runner.cellOf(placed); isRedrawn.valueOr(cell, 0) != 0)
            drawnRules.emplace(cell.x, cell.y, placed.rule);

    std::vector<PlacedTile> added;
    for (const Point cell : near.tiles) {
        const RuleValues before(was.values, cellAt(cell).grown(rules.radius));
        const RuleValues after(is->values, cellAt(cell).grown(rules.radius));
        const auto isNoiseHigh = [&](const AutoRule& rule) {
            return drawnRules.contains({cell.x, cell.y, rule.uid}) ||
                   (!runner.matchesAtAll(rule, cell, before) && runner.isOwnNoiseHigh(rule, cell));
        };
        const std::vector<PlacedTile> tiles = runner.tilesAt(cell, after, isNoiseHigh);
        if (before.at(cell) == after.at(cell) && tiles == runner.tilesAt(cell, before, isNoiseHigh))
            isRedrawn[cell] = 0;
        else
            added.insert(added.end(), tiles.begin(), tiles.end());
    }
    std::erase_if(layer.tiles,
                  [&](const PlacedTile& placed) { return isRedrawn.valueOr(runner.cellOf(placed), 0) != 0; });
    mergeInOrder(layer.tiles, std::move(added), rules);
}

} // namespace mortar
