// Problem: find the art that a prefab usually has in given surroundings. A door or a torch must never be it.
//
// Method: the prefab's cells are sorted into classes by their surroundings, as the 47 tiles of a blob set
// are, and by the cell two below, which tells a wall's top from its face. Art is *usual* in a class if it is
// the commonest there, or a variant that is at least half as common. So a door in a wall is outvoted by the
// wall beside it. Sockets and free-standing props have no vote.

#include "libcore/rooms/redrawing/examples.h"

#include "libcore/rooms/redrawing/room_change.h"
#include "libcore/rooms/sources/kit_names.h"

namespace mortar {
namespace {

/// Art with fewer votes may be a single ornament.
constexpr int fewestVotes = 3;

int unlikeness(const Neighbourhood& wanted, const Neighbourhood& example) {
    // The lower side counts most, since a wall shows its face there.
    constexpr std::array weights{24, 6, 24, 6, 28, 6, 24, 6, 5, 10'000};
    const auto joins = [](const Neighbourhood& around, std::size_t index) {
        return isOpenTerrain(around[index]) == isOpenTerrain(around[ownCell]);
    };
    int sum = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        // To a wall, what lies beyond the room is much like more wall. An edge that is drawn where there is
        // none shows more than one that is missing.
        if (wanted[index] != example[index])
            sum += weights[index] * (joins(wanted, index) == joins(example, index) ? 1
                                     : joins(wanted, index)                        ? 40
                                                                                   : 30);
    return sum;
}

} // namespace

Neighbourhood neighbourhoodOf(const Grid<Terrain>& ground, Point cell, bool isMirrored) {
    Neighbourhood around{};
    for (std::size_t index = 0; index < eightSteps.size(); ++index)
        around[index] = ground.valueOr(
            cell + Point{isMirrored ? -eightSteps[index].x : eightSteps[index].x, eightSteps[index].y},
            Terrain::Outside);
    const Terrain own = around[ownCell] = ground[cell];
    const auto joins = [&](std::size_t index) {
        return isOpenTerrain(around[index % 8]) == isOpenTerrain(own);
    };
    // What lies behind a border does not show.
    for (std::size_t corner = 1; corner < eightSteps.size(); corner += 2)
        around[corner] = joins(corner - 1) && joins(corner + 1) ? around[corner] : own;
    const bool hasFace =
        own == Terrain::Solid && around[4] == own && isOpenTerrain(ground.valueOr(cell + Point{0, 2}, own));
    around[twoBelow] = hasFace ? Terrain::Safe : own;
    return around;
}

PrefabArt::PrefabArt(const RoomKit& kit, const Prefab& prefab, const std::vector<bool>& isCopied)
    : kit_(kit), prefab_(prefab), hasVote_(prefab.size(), 1) {
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers)
        addLayer(layer, isCopied[signatures_.size()]);
    for (const std::vector<Socket>* sockets : {&prefab.sockets, &prefab.closed})
        for (const Socket& socket : *sockets)
            hasVote_.fill(socket.tiles(), 0);
    excludeProps();
}

void PrefabArt::copyTiles(std::size_t layer, Point from, Point to, bool isMirrored,
                          std::vector<PlacedTile>& tiles) const {
    const Size tile = kit_.inPixels({1, 1});
    for (const auto& [cell, placed] :
         std::ranges::equal_range(tiles_[layer], std::pair(from.y, from.x), {}, &TileAt::first)) {
        PlacedTile& copy = tiles.emplace_back(*placed);
        copy.box = Orientation{isMirrored}
                       .of(copy.box.moved(-cellAt(from).scaled(tile).origin()), tile)
                       .moved(cellAt(to).scaled(tile).origin());
        copy.flips = Orientation{isMirrored}.of(copy.flips);
        copy.anchor = copy.box.centre();
    }
}

void PrefabArt::addLayer(const RoomLayer& layer, bool isCopied) {
    const bool isEmpty = layer.values.cells().empty() && (layer.tiles.empty() || !isCopied);
    Grid<std::uint64_t>& signatures = signatures_.emplace_back(isEmpty ? Size() : prefab_.size());
    std::vector<TileAt>& tiles = tiles_.emplace_back();
    const auto mix = [&signatures](Point cell, int number) {
        signatures[cell] = signatures[cell] * 0x100000001b3 + static_cast<std::uint64_t>(number) + 1;
    };
    for (const PlacedTile& placed : isCopied ? std::span(layer.tiles) : std::span<const PlacedTile>()) {
        // A tile that is larger than a cell belongs to more than its own, and is left alone.
        const Rect covered = kit_.tilesOf(placed);
        if (covered.size().area() > 1 || !signatures.bounds().contains(covered))
            continue;
        tiles.emplace_back(std::pair(covered.y, covered.x), &placed);
        for (const int number : {placed.tileset, placed.tile, placed.flips.bits()})
            mix(covered.origin(), number);
        if (const TileData* data = kit_.tilesets[placed.tileset]->dataOf(placed.tile);
            data != nullptr && soundsLikeDoor(data->type))
            hasVote_[covered.origin()] = 0;
    }
    std::ranges::stable_sort(tiles, {}, &TileAt::first);
    forEachPoint(layer.values.cells().empty() ? Rect() : signatures.bounds(), [&](Point tile) {
        forEachPoint(cellsOnTile(tile, kit_.tileSize, kit_.layers[layer.layer].grid, layer.offset),
                     [&](Point cell) { mix(tile, layer.values.valueOr(cell, 0)); });
    });
}

void PrefabArt::excludeProps() {
    constexpr std::size_t largestProp = 4;
    const Grid<Terrain>& ground = prefab_.ground;
    TileMask isSeen(ground.size());
    forEachPoint(ground.bounds(), [&](Point first) {
        std::vector<Point> cells;
        bool isFree = true;
        flood(first, [&](Point cell) {
            const Terrain terrain = ground.valueOr(cell, Terrain::Outside);
            isFree = isFree && terrain != Terrain::Outside;
            if (terrain != Terrain::Solid || std::exchange(isSeen[cell], 1) != 0)
                return false;
            cells.push_back(cell);
            return true;
        });
        for (const Point cell : isFree&& cells.size() <= largestProp ? std::span(cells) : std::span<Point>())
            hasVote_[cell] = 0;
    });
}

Examples::Examples(const PrefabArt& art, const Rect& area) : art_(art), ground_(art.ground()) {
    forEachPoint(area.intersected(ground_.bounds()), [&](Point cell) {
        if (art.hasVote(cell) && ground_[cell] != Terrain::Outside)
            classes_[neighbourhoodOf(ground_, cell)].push_back(cell);
    });
}

Examples::Match Examples::matchOf(const Grid<Terrain>& ground, Point cell) {
    const auto [known, isNew] = matches_.try_emplace(neighbourhoodOf(ground, cell));
    if (isNew) {
        const auto [cells, fault] = classLike(known->first);
        const auto [inMirror, faultInMirror] =
            fault == 0 ? std::pair(cells, 0) : classLike(neighbourhoodOf(ground, cell, true));
        known->second = {cells, faultInMirror < fault ? inMirror : nullptr};
    }
    return known->second;
}

bool Examples::isMirrored(Match match, std::size_t layer) {
    return match.inMirror != nullptr && !isUsual(usualIn(*match.inMirror, layer)[0], layer, *match.cells);
}

const std::vector<Point>& Examples::usualIn(const std::vector<Point>& cells, std::size_t layer) {
    std::vector<Point>& usual = usual_[{&cells, layer}];
    if (!usual.empty())
        return usual;
    Votes<std::uint64_t> votes;
    for (const Point cell : cells)
        votes.add(art_.signatureOf(layer, cell));
    const auto votesFor = [&](Point cell) { return votes.countOf(art_.signatureOf(layer, cell)); };
    // Of two that are as common here, the one that is commoner elsewhere wins.
    const Point winner = *std::ranges::max_element(
        cells, {}, [&](Point cell) { return std::pair(votesFor(cell), totalOf(layer, cell)); });
    const std::uint64_t commonest = art_.signatureOf(layer, winner);
    // A corner is a class of one cell, so whatever stands there would win. Only walls need a tile for each
    // class.
    if (votesFor(winner) < fewestVotes && commonest != 0) {
        if (const Point plain = plainCellLike(winner, layer);
            ground_[plain] != Terrain::Solid || art_.signatureOf(layer, plain) == 0)
            return usual = {plain};
        if (const std::optional<Point> twin = plainTwinOf(winner, layer))
            return usual = {*twin};
    }
    constexpr int fewestOfVariant = 4;
    std::ranges::copy_if(cells, std::back_inserter(usual), [&](Point cell) {
        return art_.signatureOf(layer, cell) == commonest ||
               (commonest != 0 && votesFor(cell) >= fewestOfVariant &&
                2 * votesFor(cell) >= votesFor(winner));
    });
    return usual;
}

bool Examples::suits(Point cell, std::size_t layer, Match match) {
    return match.cells == nullptr || (!isMirrored(match, layer) && isUsual(cell, layer, *match.cells));
}

std::pair<const std::vector<Point>*, int> Examples::classLike(const Neighbourhood& wanted) const {
    if (const auto same = classes_.find(wanted); same != classes_.end())
        return {&same->second, 0};
    const std::vector<Point>* best = nullptr;
    std::pair<int, int> least(INT_MAX, 0);
    for (const auto& [around, cells] : classes_)
        if (const std::pair rank(unlikeness(wanted, around), -sizeOf(cells));
            rank < least && isOpenTerrain(wanted[ownCell]) == isOpenTerrain(around[ownCell]))
            std::tie(best, least) = std::pair(&cells, rank);
    return {best, least.first};
}

bool Examples::isUsual(Point cell, std::size_t layer, const std::vector<Point>& cells) {
    return std::ranges::any_of(usualIn(cells, layer), [&](Point other) {
        return art_.signatureOf(layer, other) == art_.signatureOf(layer, cell);
    });
}

Point Examples::plainCellLike(Point cell, std::size_t layer) const {
    Votes<std::uint64_t> votes;
    int most = 0;
    const Terrain terrain = ground_[cell];
    for (const auto& [around, cells] : classes_)
        if (around[ownCell] == terrain && std::ranges::any_of(around, isOpenTerrain))
            for (const Point other : cells)
                if (const int count = votes.add(art_.signatureOf(layer, other)); count > most)
                    std::tie(cell, most) = std::pair(other, count);
    return cell;
}

std::optional<Point> Examples::plainTwinOf(Point cell, std::size_t layer) {
    // An artist draws corners in pairs. So if the opposite corner is plain wall, this one would be too.
    const auto twins = classes_.find(neighbourhoodOf(ground_, cell, true));
    if (twins == classes_.end() || twins->first == neighbourhoodOf(ground_, cell) ||
        totalOf(layer, cell) >= fewestVotes)
        return {};
    const auto isPlain = [&](Point twin) { return totalOf(layer, twin) >= 2 * fewestVotes; };
    return std::ranges::all_of(twins->second, isPlain) ? std::optional(twins->second[0]) : std::nullopt;
}

int Examples::totalOf(std::size_t layer, Point cell) {
    const auto [totals, isNew] = totals_.try_emplace(layer);
    for (auto others = classes_.begin(); isNew && others != classes_.end(); ++others)
        for (const Point other : others->second)
            totals->second.add(art_.signatureOf(layer, other));
    return totals->second.countOf(art_.signatureOf(layer, cell));
}

} // namespace mortar
