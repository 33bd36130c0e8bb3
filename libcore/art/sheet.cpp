#include "libcore/art/sheet.h"

#include "libcore/pixel/palette_tools.h"

#include <unordered_map>

namespace mortar {
namespace {

bool isUsed(const Roles& roles, Point tile) {
    return std::any_of(roles.begin(), roles.end(), [tile](const auto& role) {
        return std::find(role.second.begin(), role.second.end(), tile) != role.second.end();
    });
}

bool hasPaint(const Sheet& sheet, Point tile) {
    const Grid<Pixel> pixels = sheet.tileAt(tile);
    return std::any_of(pixels.cells().begin(), pixels.cells().end(),
                       [&sheet](Pixel pixel) { return sheet.image.colourOf(pixel).alpha() > 0; });
}

/// The row from which the sheet has no paint and no roles.
int firstEmptyRow(const Sheet& sheet, const std::vector<Point>& reserved) {
    int rows = 0;
    forEachPoint(Rect::of(sheet.tiles()), [&](Point tile) {
        if (hasPaint(sheet, tile))
            rows = tile.y + 1;
    });
    for (const auto& role : sheet.roles)
        for (const Point tile : role.second)
            rows = std::max(rows, tile.y + 1);
    for (const Point tile : reserved)
        rows = std::max(rows, tile.y + 1);
    return rows;
}

} // namespace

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
           std::any_of(blobs.begin(), blobs.end(), [role](Tile tile) { return traitsOf(tile).name == role; });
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

int usedTilesOutside(const Sheet& sheet, Size tiles) {
    int count = 0;
    forEachPoint(Rect::of(sheet.tiles()), [&](Point tile) {
        count +=
            !Rect::of(tiles).contains(tile) && (hasPaint(sheet, tile) || isUsed(sheet.roles, tile)) ? 1 : 0;
    });
    return count;
}

void resizeSheet(Sheet& sheet, Size tiles, Pixel clear) {
    Grid<Pixel> resized(sheet.layout.sheetFor(tiles), clear);
    resized.paste(sheet.image.pixels.copy(resized.bounds().intersected(sheet.image.pixels.bounds())), {});
    replaceImage(sheet, {std::move(resized), sheet.image.palette});
}

void replaceImage(Sheet& sheet, Image image) {
    sheet.image = std::move(image);
    const Size tiles = sheet.tiles();
    if (sheet.mapping &&
        *std::max_element(sheet.mapping->begin(), sheet.mapping->end()) >= sheet.image.palette.size())
        sheet.mapping.reset();
    for (auto& role : sheet.roles)
        std::erase_if(role.second, [tiles](Point tile) { return !Rect::of(tiles).contains(tile); });
    std::erase_if(sheet.roles, [](const auto& role) { return role.second.empty(); });
}

void addTiles(Sheet& sheet, const std::string& role, const std::vector<Grid<Pixel>>& tiles, Pixel clear) {
    const std::vector<Point> old = sheet.roles[role];
    sheet.roles.erase(role);
    std::vector<Point> places;
    for (const Point tile : old)
        if (places.size() < tiles.size() && !isUsed(sheet.roles, tile) &&
            std::find(places.begin(), places.end(), tile) == places.end())
            places.push_back(tile);

    const int columns = sheet.tiles().width;
    for (int next = firstEmptyRow(sheet, places) * columns; places.size() < tiles.size(); ++next)
        places.push_back({next % columns, next / columns});
    if (places.back().y >= sheet.tiles().height) {
        // Only downward, so that a strip beside the last column is kept.
        Grid<Pixel> taller(
            {sheet.image.pixels.width(), sheet.layout.sheetFor({columns, places.back().y + 1}).height},
            clear);
        taller.paste(sheet.image.pixels, {});
        sheet.image.pixels = std::move(taller);
    }
    for (std::size_t index = 0; index < tiles.size(); ++index)
        sheet.image.pixels.paste(tiles[index], sheet.layout.boxOf(places[index]).origin());
    sheet.roles[role] = places;
}

std::optional<Pixel> rampIndexOf(const Sheet& sheet, Pixel pixel, const Palette& model) {
    if (!sheet.mapping)
        return nearestIn(model, sheet.image.colourOf(pixel));
    const auto index = static_cast<Pixel>(std::find(sheet.mapping->begin() + 1, sheet.mapping->end(), pixel) -
                                          sheet.mapping->begin());
    return index < ramps::size ? std::optional(index) : std::nullopt;
}

void recolour(Sheet& sheet, const Palette& colours, const Palette& model) {
    const auto recoloured = [&](Pixel pixel) {
        const Colour old = sheet.image.colourOf(pixel);
        const Colour chosen = colours[rampIndexOf(sheet, pixel, model).value_or(nearestIn(model, old))];
        return Colour{(old.argb & black.argb) | (chosen.argb & ~black.argb)};
    };
    for (Pixel entry = 0; entry < sheet.image.palette.size(); ++entry)
        sheet.image.palette[entry] = recoloured(entry);
    if (sheet.image.isIndexed())
        return;
    std::unordered_map<Pixel, Pixel> known;
    for (Pixel& pixel : sheet.image.pixels.cells())
        pixel = known.contains(pixel) ? known[pixel] : known[pixel] = recoloured(pixel).argb;
}

void swapPaletteEntries(Sheet& sheet, Pixel one, Pixel other) {
    const auto renumber = [one, other](std::span<Pixel> entries) {
        for (Pixel& entry : entries)
            entry = entry == one ? other : entry == other ? one : entry;
    };
    std::swap(sheet.image.palette[one], sheet.image.palette[other]);
    renumber(sheet.image.pixels.cells());
    if (sheet.mapping)
        renumber(*sheet.mapping);
}

Sheet withRoleTilesOnly(const Sheet& sheet) {
    constexpr int columns = 16;
    Sheet compact{sheet.name,  {{}, sheet.image.palette}, {sheet.layout.tileSize}, sheet.roles, sheet.mapping,
                  sheet.source};
    std::map<std::pair<int, int>, Point> newPlaces;
    for (auto& role : compact.roles) {
        for (Point& tile : role.second) {
            const auto next = static_cast<int>(newPlaces.size());
            tile =
                newPlaces.try_emplace({tile.x, tile.y}, Point{next % columns, next / columns}).first->second;
        }
    }
    const int count = std::max(1, static_cast<int>(newPlaces.size()));
    compact.image.pixels =
        Grid<Pixel>(compact.layout.sheetFor({std::min(count, columns), (count + columns - 1) / columns}));
    for (const auto& [from, to] : newPlaces)
        compact.image.pixels.paste(sheet.tileAt({from.first, from.second}),
                                   compact.layout.boxOf(to).origin());
    return compact;
}

} // namespace mortar
