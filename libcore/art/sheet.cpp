#include "libcore/art/sheet.h"

#include "libcore/art/sheet_edits.h"

namespace mortar {
namespace {

/// The tile of the sheet that stands for the autotile of this number, if any does.
std::optional<Point> pieceFor(const Pieces& pieces, int number) {
    if (pieces.redrawn.contains(number))
        return pieces.redrawn.at(number);
    const std::optional<Point> place = autotileLayout(pieces.layout).placeOf(Blob::numbered(number));
    return place ? std::optional(pieces.at + *place) : std::nullopt;
}

} // namespace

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
}

bool Sheet::draws(std::string_view role) const {
    return roles.contains(std::string(role)) || includes(pieces, role, &Pieces::role);
}

void Sheet::dropRole(const std::string& role) {
    roles.erase(role);
    std::erase_if(pieces, [&role](const Pieces& some) { return some.role == role; });
}

std::vector<std::string> roleNames(const TileSet& model) {
    std::vector<std::string> names;
    for (const TileTraits& tile : std::span(tileTraits).subspan(1))
        names.emplace_back(tile.name);
    names.emplace_back(shadedFloorRole);
    names.emplace_back(ornamentRole);
    for (const auto& sprite : model.sprites)
        names.push_back(sprite.first);
    return names;
}

bool isBlobRole(std::string_view role) {
    constexpr std::array blobs{Tile::Wall, Tile::Bricks, Tile::Water, Tile::Carpet};
    return role.starts_with(ownTileRole) ||
           std::ranges::any_of(blobs, [role](Tile tile) { return traitsOf(tile).name == role; });
}

Sheet editableCopy(const TileSet& set, const Palette& palette) {
    Sheet sheet{set.name, {set.sheet, palette}, {set.tileSize}, {}, identityMapping()};
    const auto assign = [&](std::string_view role, const std::vector<TileId>& ids) {
        for (const TileId id : ids)
            sheet.roles[std::string(role)].push_back({id % set.columns(), id / set.columns()});
    };
    for (std::size_t tile = 0; tile < tileTraits.size(); ++tile)
        assign(tileTraits[tile].name, set.roles[tile]);
    assign(shadedFloorRole, set.shadedFloors);
    assign(ornamentRole, set.ornaments);
    for (const auto& sprite : set.sprites)
        forEachPoint(sprite.second, [&](Point tile) { sheet.roles[sprite.first].push_back(tile); });
    return sheet;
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
    std::erase_if(sheet.pieces, [tiles](const Pieces& pieces) { return !tiles.contains(pieces.box()); });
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
    const auto add = [&](Grid<Pixel> tile, double weight) {
        compact.setWeight(placeOf(tiles.size()), weight);
        tiles.push_back(std::move(tile));
        return placeOf(tiles.size() - 1);
    };
    std::map<Point, Point, ReadingOrder> newPlaces;
    for (auto& role : compact.roles)
        for (Point& tile : role.second)
            tile = newPlaces.contains(tile) ? newPlaces[tile]
                                            : newPlaces[tile] = add(sheet.tileAt(tile), sheet.weightOf(tile));
    std::map<Point, Point, ReadingOrder> origins;
    for (const auto& [origin, place] : newPlaces)
        origins[place] = origin;
    for (const Pieces& pieces : sheet.pieces) {
        std::vector<Point>& role = wholeSetsOf(compact, pieces.role);
        const TileImages assembled = assembledTiles(sheet, pieces);
        for (int number = 0; number < Blob::count; ++number) {
            role.push_back(add(assembled[number], pieces.weight));
            if (const std::optional<Point> piece = pieceFor(pieces, number);
                piece && sheet.tileAt(*piece) == assembled[number])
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
