#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"

#include <numeric>

namespace mortar {
namespace {

class SheetPacker {
public:
    SheetPacker(const Sheet& sheet, const std::optional<NamedPalette>& palette, const Look& fallback)
        : sheet_(sheet), fallback_(*fallback.tileSet), model_(fallback.palette.colours),
          keepsColours_(!palette),
          palette_(palette.value_or(NamedPalette{
              std::string(ownPalette),
              sheet.mapping ? mappedColours(sheet.image.palette, *sheet.mapping) : model_, sheet.source})),
          set_{sheet.name, sheet.layout.tileSize} {
        set_.source = sheet.source;
    }

    Look pack() && {
        packSprites();
        for (std::size_t tile = 1; tile < tileTraits.size(); ++tile)
            set_.roles[tile] = packRole(tileTraits[tile].name, fallback_.roles[tile]);
        repeatUpTo(set_.role(Tile::Door), 2);
        repeatUpTo(set_.role(Tile::LockedDoor), 4);
        // The built-in shadows and torches belong on the built-in floors and walls only.
        const auto isOwn = [this](Tile tile) {
            return sheet_.roles.contains(std::string(traitsOf(tile).name));
        };
        set_.shadedFloors =
            packRole(shadedFloorRole, isOwn(Tile::Floor) ? std::vector<TileId>() : fallback_.shadedFloors);
        set_.ornaments =
            packRole(ornamentRole, isOwn(Tile::Wall) ? std::vector<TileId>() : fallback_.ornaments);

        for (const auto& [role, tiles] : sheet_.roles)
            if (role.starts_with(ownTileRole) || (role.starts_with(ownObjectRole) && tiles.size() > 1))
                set_.ownRoles[role] = packRole(role, {});
        const int rows = sheetRowsFor(nextId_, columns);
        set_.sheet = Grid<Pixel>(set_.inPixels({0, 0, columns, rows}).size(), ramps::transparent);
        for (const auto& piece : pieces_)
            set_.sheet.paste(piece.second, set_.pixelsOf(piece.first).origin());
        set_.hasFloorUnderWalls = std::ranges::any_of(set_.role(Tile::Wall), [this](TileId id) {
            return includes(set_.sheet.copy(set_.pixelsOf(id)).cells(), ramps::transparent);
        });
        return {std::move(palette_), std::make_shared<const TileSet>(std::move(set_))};
    }

private:
    /// A tile's column and row, or a built-in tile's id and -1; and whether it is a lock.
    using PackingKey = std::tuple<int, int, bool>;

    static constexpr int columns = 16;

    static void repeatUpTo(std::vector<TileId>& ids, std::size_t count) {
        for (std::size_t index = 0; ids.size() < count; ++index)
            ids.push_back(ids[index]);
    }

    /// Sprites are few, and so each row of them is as high as the largest needs.
    void packSprites() {
        std::vector<std::pair<std::string, Rect>> sprites(fallback_.sprites.begin(), fallback_.sprites.end());
        for (const auto& role : sheet_.roles)
            if (role.first.starts_with(ownObjectRole))
                sprites.emplace_back(role.first, cellAt({}));
        std::ranges::stable_sort(sprites, std::greater(),
                                 [](const auto& item) { return item.second.height; });
        Rect place;
        for (const auto& sprite : sprites) {
            const Size size = sprite.second.size();
            const bool sameRow = size == place.size() && place.right() + size.width <= columns;
            place =
                Rect::at(sameRow ? Point{place.right(), place.y}
                                 : Point{0, (place.bottom() + size.height - 1) / size.height * size.height},
                         size);
            set_.sprites[sprite.first.substr(sprite.first.starts_with(ownObjectRole) ? ownObjectRole.size()
                                                                                     : 0)] = place;
            pieces_.emplace_back(place.y * columns + place.x, scaledTo(spriteOf(sprite.first, sprite.second),
                                                                       set_.inPixels(place).size()));
            if (const auto role = sheet_.roles.find(sprite.first);
                role != sheet_.roles.end() && size.area() == 1)
                set_.origins[pieces_.back().first] = role->second[0];
        }
        nextId_ = place.bottom() * columns;
    }

    Grid<Pixel> spriteOf(const std::string& type, const Rect& builtIn) {
        const auto role = sheet_.roles.find(type);
        if (role == sheet_.roles.end())
            return fallback_.sheet.copy(fallback_.inPixels(builtIn));
        if (std::ssize(role->second) != builtIn.size().area())
            return ownTile(role->second[0]);
        Grid<Pixel> sprite(set_.inPixels(builtIn).size());
        forEachPoint(Rect::of(builtIn.size()), [&](Point part) {
            sprite.paste(ownTile(role->second[part.y * builtIn.width + part.x]),
                         set_.inPixels(cellAt(part)).origin());
        });
        return sprite;
    }

    std::vector<TileId> packRole(std::string_view name, const std::vector<TileId>& builtIn) {
        std::vector<TileId> ids;
        const auto role = sheet_.roles.find(std::string(name));
        if (role == sheet_.roles.end()) {
            for (const TileId id : builtIn)
                ids.push_back(packOnce({id, -1, false}, [&] {
                    return scaledTo(fallback_.sheet.copy(fallback_.pixelsOf(id)),
                                    {set_.tileSize, set_.tileSize});
                }));
            return ids;
        }
        // Tiles that are not whole blob sets are variants, each drawn whatever its neighbours are.
        const int repeats = isBlobRole(name) && role->second.size() % Blob::count != 0 ? Blob::count : 1;
        // A lock gets a collision box, and so shares its tile with nothing else.
        const bool isLock = name == traitsOf(Tile::LockedDoor).name;
        for (const Point tile : role->second) {
            ids.insert(ids.end(), repeats, packOnce({tile.x, tile.y, isLock}, [&] { return ownTile(tile); }));
            if (!isLock)
                set_.origins[ids.back()] = tile;
            if (sheet_.weights.contains(tile))
                set_.weights[ids.back()] = sheet_.weightOf(tile);
        }
        const bool isInOrder = isLock || name == traitsOf(Tile::Door).name || name.starts_with(ownObjectRole);
        return isInOrder ? ids : repeatedByWeight(ids, isBlobRole(name) ? Blob::count : 1);
    }

    /// Each variant is `stride` tiles long, and each place in it is chosen on its own.
    std::vector<TileId> repeatedByWeight(const std::vector<TileId>& ids, std::size_t stride) const {
        constexpr std::size_t shares = 120;
        if (std::ranges::none_of(ids, [this](TileId id) { return set_.weights.contains(id); }))
            return ids;
        std::vector<TileId> repeated(shares * stride);
        for (std::size_t place = 0; place < stride; ++place) {
            std::vector<double> sums;
            for (std::size_t index = place; index < ids.size(); index += stride)
                sums.push_back(set_.weights.contains(ids[index]) ? set_.weights.at(ids[index]) : 1);
            // Enough for one share, however rare it is to be.
            const double least = std::accumulate(sums.begin(), sums.end(), 0.0) /
                                 std::max(1.0, shares - static_cast<double>(sums.size()));
            double sum = 0;
            for (double& weight : sums)
                weight = sum += weight > 0 ? std::max(weight, least) : 0;
            for (std::size_t share = 0; share < shares; ++share) {
                const auto variant = std::ranges::lower_bound(
                                         sums, sums.back() * (static_cast<double>(share) + 0.5) / shares) -
                                     sums.begin();
                repeated[share * stride + place] = ids[variant * stride + place];
            }
        }
        return repeated;
    }

    template <typename Draw>
    TileId packOnce(const PackingKey& key, Draw draw) {
        const auto entry = packed_.try_emplace(key, nextId_);
        if (entry.second)
            pieces_.emplace_back(nextId_++, draw());
        return entry.first->second;
    }

    Grid<Pixel> ownTile(Point tile) {
        Grid<Pixel> pixels = sheet_.tileAt(tile);
        for (Pixel& pixel : pixels.cells()) {
            const auto entry = indices_.try_emplace(pixel);
            if (entry.second)
                entry.first->second = indexFor(pixel);
            pixel = entry.first->second;
        }
        return pixels;
    }

    Pixel indexFor(Pixel pixel) {
        const Colour colour = sheet_.image.colourOf(pixel);
        if (colour.alpha() < 128)
            return ramps::transparent;
        if (const std::optional<Pixel> index = rampIndexOf(sheet_, pixel, model_);
            index && (sheet_.mapping || !keepsColours_))
            return *index;
        palette_.colours.push_back({colour.argb | black.argb});
        return static_cast<Pixel>(palette_.colours.size() - 1);
    }

    const Sheet& sheet_;
    const TileSet& fallback_;
    const Palette& model_;
    bool keepsColours_;
    NamedPalette palette_;
    TileSet set_;
    TileId nextId_ = 0;
    std::vector<std::pair<TileId, Grid<Pixel>>> pieces_;
    std::map<PackingKey, TileId> packed_;
    std::unordered_map<Pixel, Pixel> indices_;
};

} // namespace

Look lookOfSheet(const Sheet& sheet, const std::optional<NamedPalette>& palette, const Look& fallback) {
    if (sheet.pieces.empty())
        return SheetPacker(sheet, palette, fallback).pack();
    const CompactSheet compact = withRoleTilesOnly(sheet);
    Look look = SheetPacker(compact.sheet, palette, fallback).pack();
    // The packer has seen the places on the compact sheet, and not those on the artist's.
    auto set = std::make_shared<TileSet>(*look.tileSet);
    set->origins.clear();
    for (const auto& [id, tile] : look.tileSet->origins) {
        if (compact.origins.contains(tile))
            set->origins[id] = compact.origins.at(tile);
        else
            set->assembled.push_back(id);
    }
    look.tileSet = std::move(set);
    return look;
}

} // namespace mortar
