#include "libcore/art/sheet.h"

#include "libcore/art/sheet_edits.h"

namespace mortar {
namespace {

/// The tile of the sheet that stands for the autotile of this number, if any does.
std::optional<Point> pieceFor(const Pieces& pieces, int number) {
    if (pieces.redrawn.contains(number))
        return pieces.redrawn.at(number);
    const std::optional<Point> place = autotileLayout(pieces.layout).placeOf(Blob::numbered(number));
    return place ? pieces.tileFor(*place) : std::nullopt;
}

} // namespace

std::optional<Point> Pieces::tileFor(Point place) const {
    if (!scattered.empty())
        return scattered.contains(place) ? std::optional(scattered.at(place)) : std::nullopt;
    return autotileLayout(layout).hasPieceAt(place) ? std::optional(at + place) : std::nullopt;
}

std::vector<Point> Pieces::tiles() const {
    std::vector<Point> all;
    forEachPoint(Rect::of(box().size()), [&](Point place) {
        if (const std::optional<Point> tile = tileFor(place))
            all.push_back(*tile);
    });
    return all;
}

bool Sheet::isAnimated(Point tile) const {
    const auto frames = animations.find(tile);
    return frames != animations.end() && (frames->second.size() > 1 || frames->second[0].tile != tile);
}

AnimatedTile Sheet::framesOf(Point tile) const {
    if (!isAnimated(tile))
        return {{tileAt(tile)}};
    AnimatedTile animated;
    for (const SheetFrame& frame : animations.at(tile)) {
        animated.frames.push_back(tileAt(frame.tile));
        animated.milliseconds.push_back(frame.milliseconds);
    }
    return animated;
}

Block Sheet::blockOf(const std::string& role) const {
    const bool isWhole = blocks.contains(role) && roles.contains(role) &&
                         sizeOf(roles.at(role)) % blocks.at(role).tileCount() == 0;
    return isWhole ? blocks.at(role) : Block();
}

void Sheet::addBlock(const std::string& role, Point corner, const Block& block) {
    if (block.size != blockOf(role).size)
        dropRole(role);
    if (block != Block())
        blocks[role] = block;
    forEachPoint(Rect::at(corner, block.size), [&](Point tile) { roles[role].push_back(tile); });
}

void Sheet::setWeight(Point tile, double weight) {
    weights.erase(tile);
    if (weight != 1)
        weights[tile] = weight;
}

void Sheet::setCut(SheetCut other) {
    layout = other.layout;
    roles = std::move(other.roles);
    pieces = std::move(other.pieces);
    weights = std::move(other.weights);
    blocks = std::move(other.blocks);
    animations = std::move(other.animations);
    wallsJoinOutside = other.wallsJoinOutside;
}

bool Sheet::draws(std::string_view role) const {
    return roles.contains(std::string(role)) || includes(pieces, role, &Pieces::role);
}

void Sheet::dropRole(const std::string& role) {
    roles.erase(role);
    blocks.erase(role);
    wallsJoinOutside = wallsJoinOutside && role != traitsOf(Tile::Wall).name;
    std::erase_if(pieces, [&role](const Pieces& some) { return some.role == role; });
}

void Sheet::copyRole(const std::string& from, const std::string& to) {
    if (draws(to))
        return;
    if (roles.contains(from))
        roles[to] = roles.at(from);
    if (blocks.contains(from))
        blocks[to] = blocks.at(from);
    for (Pieces some : std::vector(pieces))
        if (std::exchange(some.role, to) == from)
            pieces.push_back(std::move(some));
}

void replaceImage(Sheet& sheet, Image image, std::vector<Layer> layers) {
    sheet.image = std::move(image);
    sheet.layers = std::move(layers);
    const Rect tiles = Rect::of(sheet.tiles());
    if (sheet.mapping && *std::ranges::max_element(*sheet.mapping) >= sheet.image.palette.size())
        sheet.mapping.reset();
    for (auto& role : sheet.roles)
        std::erase_if(role.second, [tiles](Point tile) { return !tiles.contains(tile); });
    std::erase_if(sheet.roles, [](const auto& role) { return role.second.empty(); });
    std::erase_if(sheet.weights, [tiles](const auto& weight) { return !tiles.contains(weight.first); });
    std::erase_if(sheet.blocks,
                  [&sheet](const auto& block) { return sheet.blockOf(block.first) != block.second; });
    const auto isOnSheet = [tiles](Point tile) { return tiles.contains(tile); };
    std::erase_if(sheet.animations, [&](const auto& animation) {
        return !isOnSheet(animation.first) ||
               !std::ranges::all_of(animation.second, isOnSheet, &SheetFrame::tile);
    });
    std::erase_if(sheet.pieces,
                  [&](const Pieces& pieces) { return !std::ranges::all_of(pieces.tiles(), isOnSheet); });
    for (Pieces& pieces : sheet.pieces)
        std::erase_if(pieces.redrawn, [tiles](const auto& tile) { return !tiles.contains(tile.second); });
}

CompactSheet withRoleTilesOnly(const Sheet& sheet) {
    constexpr int columns = 16;
    Sheet compact{sheet.name,  {{}, sheet.image.palette}, {sheet.layout.tileSize}, sheet.roles, sheet.mapping,
                  sheet.source};
    TileImages tiles;
    const auto placeOf = [](std::size_t index) {
        return Point{static_cast<int>(index % columns), static_cast<int>(index / columns)};
    };
    compact.blocks = sheet.blocks;
    compact.wallsJoinOutside = sheet.wallsJoinOutside;
    compact.hasFormat2Fallback = sheet.hasFormat2Fallback;
    const auto add = [&](const AnimatedTile& tile, double weight) {
        const Point first = placeOf(tiles.size());
        compact.setWeight(first, weight);
        for (std::size_t frame = 0; frame < tile.milliseconds.size(); ++frame)
            compact.animations[first].push_back({placeOf(tiles.size() + frame), tile.milliseconds[frame]});
        tiles.insert(tiles.end(), tile.frames.begin(), tile.frames.end());
        return first;
    };
    std::map<Point, Point, ReadingOrder> newPlaces;
    for (auto& role : compact.roles)
        for (Point& tile : role.second)
            tile = newPlaces.contains(tile)
                       ? newPlaces[tile]
                       : newPlaces[tile] = add(sheet.framesOf(tile), sheet.weightOf(tile));
    std::map<Point, Point, ReadingOrder> origins;
    for (const auto& [origin, place] : newPlaces)
        origins[place] = origin;
    for (const Pieces& pieces : sheet.pieces) {
        std::vector<Point>& role = wholeSetsOf(compact, pieces.role);
        const std::vector<AnimatedTile> assembled = animatedTilesOf(sheet, pieces);
        for (int number = 0; number < Blob::count; ++number) {
            role.push_back(add(assembled[number], pieces.weight));
            if (const std::optional<Point> piece = pieceFor(pieces, number);
                piece && sheet.framesOf(*piece) == assembled[number])
                origins[role.back()] = *piece;
        }
    }
    const int count = std::max(1, sizeOf(tiles));
    compact.image.pixels =
        Grid<Pixel>(compact.layout.sheetFor({std::min(count, columns), (count + columns - 1) / columns}));
    for (std::size_t index = 0; index < tiles.size(); ++index)
        compact.image.pixels.paste(tiles[index], compact.layout.boxOf(placeOf(index)).origin());
    return {std::move(compact), std::move(origins)};
}

} // namespace mortar
