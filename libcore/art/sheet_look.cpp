#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/built_in/fixture_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/tile_set_builder.h"

#include <numeric>
#include <unordered_map>

namespace mortar {
namespace {

std::string roleOf(Tile tile) {
    return std::string(traitsOf(tile).name);
}

constexpr std::size_t shareCount = 120;

/// The variants, each as often as its weight says.
std::array<std::ptrdiff_t, shareCount> sharesOf(std::vector<double> weights) {
    // Enough for one share, however rare it is to be.
    const double least = std::accumulate(weights.begin(), weights.end(), 0.0) /
                         std::max(1.0, shareCount - static_cast<double>(weights.size()));
    double sum = 0;
    for (double& weight : weights)
        weight = sum += weight > 0 ? std::max(weight, least) : 0;
    std::array<std::ptrdiff_t, shareCount> variants{};
    for (std::size_t share = 0; share < shareCount; ++share)
        variants[share] =
            std::ranges::lower_bound(weights, sum * (static_cast<double>(share) + 0.5) / shareCount) -
            weights.begin();
    return variants;
}

class SheetPacker {
public:
    /// `builtIn` has the sheet's tile size.
    SheetPacker(const Sheet& sheet, const std::optional<NamedPalette>& palette, const Sheet& builtIn)
        : sheet_(sheet), builtIn_(builtIn), model_(builtInPalettes()[0].colours), keepsColours_(!palette),
          palette_(palette.value_or(NamedPalette{
              std::string(ownPalette),
              sheet.mapping ? mappedColours(sheet.image.palette, *sheet.mapping) : model_, sheet.source})),
          builder_({.name = sheet.name,
                    .tileSize = sheet.layout.tileSize,
                    .wallsJoinOutside = sheet.wallsJoinOutside,
                    .source = sheet.source}),
          set_(builder_.set) {}

    Look pack() && {
        packSprites();
        for (std::size_t kind = 1; kind < tileTraits.size(); ++kind)
            set_.roles[kind] = packKind(static_cast<Tile>(kind));
        repeatUpTo(set_.role(Tile::Door), 2);
        repeatUpTo(set_.role(Tile::LockedDoor), 4);
        // The built-in shadows and faces belong on the built-in floors and walls only, and torches on any
        // face.
        set_.shadedFloors = packRole(sourceOf(shadedFloorRole, Tile::Floor), std::string(shadedFloorRole));
        set_.ornaments =
            packRole(isOwn(wallFaceRole) ? sourceOf(ornamentRole) : sourceOf(ornamentRole, Tile::Wall),
                     std::string(ornamentRole));
        packFaces(sourceOf(wallFaceRole, Tile::Wall));
        for (const std::optional<Leaf> leaf : doorParts)
            for (const Side side : allSides)
                packDoor(leaf, side);
        for (const auto& [role, tiles] : sheet_.roles)
            if (role.starts_with(ownTileRole) || (role.starts_with(ownObjectRole) && tiles.size() > 1))
                set_.ownRoles[role] = packRole(sheet_, role);
        return {std::move(palette_), std::make_shared<const TileSet>(std::move(builder_).finish())};
    }

private:
    static void repeatUpTo(std::vector<TileId>& ids, std::size_t count) {
        for (std::size_t index = 0; ids.size() < count; ++index)
            ids.push_back(ids[index]);
    }

    bool isOwn(std::string_view role) const { return sheet_.roles.contains(std::string(role)); }
    const Sheet& sourceOf(std::string_view role) const { return isOwn(role) ? sheet_ : builtIn_; }
    const Sheet& sourceOf(std::string_view role, Tile under) const {
        return isOwn(roleOf(under)) ? sheet_ : sourceOf(role);
    }

    void packSprites() {
        for (const auto& [type, box] : builtInSprites().sprites) {
            const std::vector<Point>& tiles = sourceOf(type).roles.at(type);
            const bool isWhole = std::ssize(tiles) == box.size().area();
            addSprite(type, sourceOf(type), tiles,
                      scaledTo(pictureOf(sourceOf(type), tiles, isWhole ? box.size() : Size{1, 1}),
                               set_.inPixels(box).size()));
        }
        for (const auto& [role, tiles] : sheet_.roles) {
            const Block block = sheet_.blockOf(role);
            if (role.starts_with(ownObjectRole))
                addSprite(role.substr(ownObjectRole.size()), sheet_,
                          std::span(tiles).subspan(block.footprint.y * block.size.width + block.footprint.x),
                          partOf(pictureOf(sheet_, tiles, block.size), set_.inPixels(block.footprint)));
        }
    }

    void addSprite(const std::string& type, const Sheet& from, std::span<const Point> tiles,
                   const AnimatedTile& picture) {
        const Rect place = set_.sprites[type] = builder_.addSprite(picture);
        if (&from == &sheet_ && place.size().area() == 1)
            set_.origins[place.y * set_.columns() + place.x] = tiles[0];
    }

    std::vector<TileId> packKind(Tile kind) {
        // Built-in bricks would not join an artist's walls, and a built-in threshold would not suit their
        // floor.
        const Tile like = kind == Tile::Bricks && !sheet_.hasFormat2Fallback ? Tile::Wall
                          : kind == Tile::Door                               ? Tile::Floor
                                                                             : kind;
        if (isOwn(roleOf(kind)) || !isOwn(roleOf(like)))
            return packRole(sourceOf(roleOf(kind)), roleOf(kind));
        // They are copies, since a map gives each tile one type.
        std::map<TileId, TileId> copies;
        std::vector<TileId> ids;
        for (const TileId id : std::span(set_.role(like)).first(kind == Tile::Door ? 1 : Blob::count))
            ids.push_back(copies.contains(id) ? copies[id]
                                              : copies[id] = builder_.add(builder_.framesOf(id)));
        return ids;
    }

    std::vector<TileId> packRole(const Sheet& from, const std::string& name) {
        const auto role = from.roles.find(name);
        if (role == from.roles.end())
            return {};
        // Tiles that are not whole blob sets are variants, each drawn whatever its neighbours are.
        const int repeats =
            isBlobRole(name) && (role->second.size() % Blob::count != 0 || from.blockOf(name) != Block())
                ? Blob::count
                : 1;
        std::vector<TileId> ids;
        if (from.blockOf(name) == Block())
            for (const Point tile : role->second)
                ids.insert(ids.end(), repeats, packTile(from, tile, name));
        else
            for (const TileId id : packBlocks(from, name))
                ids.insert(ids.end(), repeats, id);
        const bool isInOrder =
            name == roleOf(Tile::LockedDoor) || name == roleOf(Tile::Door) || name.starts_with(ownObjectRole);
        return isInOrder ? ids : repeatedByWeight(ids, isBlobRole(name) ? Blob::count : 1);
    }

    /// Returns one tile for each variant, which shows its footprint.
    std::vector<TileId> packBlocks(const Sheet& from, const std::string& role) {
        BlockArt& art = set_.blocks[role] = {from.blockOf(role)};
        const Rect& footprint = art.block.footprint;
        for (const Point tile : from.roles.at(role))
            art.tiles.push_back(
                packTile(from, tile, footprint.contains(art.block.partOf(sizeOf(art.tiles))) ? role : ""));
        std::vector<TileId> small;
        for (const AnimatedTile& variant : variantsOf(from, role))
            small.push_back(footprint.size().area() == 1
                                ? art.tileAt(sizeOf(small), footprint.origin())
                                : builder_.add(scaledTo(variant, {set_.tileSize, set_.tileSize})));
        art.tiles = blocksByWeight(from, role, art.tiles);
        return small;
    }

    void packFaces(const Sheet& from) {
        const std::string role(wallFaceRole);
        if (!from.roles.contains(role))
            return;
        addWallFaces(builder_, variantsOf(from, role));
        for (const Point tile : &from == &sheet_ ? std::span(from.roles.at(role)) : std::span<const Point>())
            for (const AnimatedTile drawn = framesOf(from, tile); const TileId id : set_.faces.tiles)
                if (builder_.framesOf(id) == drawn)
                    set_.origins[id] = tile;
        set_.faces.tiles = blocksByWeight(from, role, set_.faces.tiles);
    }

    /// A door without art for its side takes that of the opposite side, unless it shows a direction.
    void packDoor(std::optional<Leaf> leaf, Side side) {
        const std::string role = doorRole(leaf, side);
        const std::string drawn =
            isOwn(role) || leaf == Leaf::OneWay || !isOwn(doorRole(leaf, opposite(side)))
                ? role
                : doorRole(leaf, opposite(side));
        // A sheet with only the simple roles has drawn its whole door in those.
        const bool hasSimpleArt = leaf == Leaf::Locked
                                      ? isOwn(roleOf(Tile::LockedDoor))
                                      : leaf.value_or(Leaf::Open) == Leaf::Open && isOwn(roleOf(Tile::Door));
        // Nor would Mortar's frame or its open leaves suit an artist's door.
        const auto isOwnPart = [&](std::optional<Leaf> part) {
            return isOwn(doorRole(part, side)) || isOwn(doorRole(part, opposite(side)));
        };
        const bool isAtOdds =
            leaf.value_or(Leaf::Open) == Leaf::Open && (isOwnPart(std::nullopt) || isOwnPart(Leaf::Open));
        if (!isOwn(drawn) && (hasSimpleArt || isAtOdds))
            return;
        if (!isOwn(drawn) && leaf == Leaf::Secret) {
            const auto mate = set_.blocks.find(doorRole(leaf, opposite(side)));
            set_.blocks[role] = mate != set_.blocks.end()
                                    ? mate->second
                                    : addSecretDoor(builder_, side, FixtureArt(set_.tileSize).crack());
            return;
        }
        const Sheet& from = sourceOf(drawn);
        BlockArt& art = set_.blocks[role] = {from.blockOf(drawn)};
        for (const Point tile : from.roles.at(drawn)) {
            const auto isBlank = [](const Grid<Pixel>& frame) { return frame == Grid<Pixel>(frame.size()); };
            // A lock bars the whole width of its door, also where it shows nothing.
            const Point part = art.block.partOf(sizeOf(art.tiles));
            const bool bars = leaf == Leaf::Locked &&
                              (isHorizontal(side) ? part.y == art.block.size.height - 1 : part.x == 0);
            art.tiles.push_back(!bars && std::ranges::all_of(framesOf(from, tile).frames, isBlank)
                                    ? noTile
                                    : packTile(from, tile, nameOfDoorPart(leaf)));
        }
        art.tiles = blocksByWeight(from, drawn, art.tiles);
    }

    /// Each variant is `stride` tiles long, and each place in it is chosen on its own.
    std::vector<TileId> repeatedByWeight(const std::vector<TileId>& ids, std::size_t stride) const {
        if (std::ranges::none_of(ids, [this](TileId id) { return set_.weights.contains(id); }))
            return ids;
        std::vector<TileId> repeated(shareCount * stride);
        for (std::size_t place = 0; place < stride; ++place) {
            std::vector<double> weights;
            for (std::size_t index = place; index < ids.size(); index += stride)
                weights.push_back(set_.weights.contains(ids[index]) ? set_.weights.at(ids[index]) : 1);
            for (std::size_t share = 0; const std::ptrdiff_t variant : sharesOf(weights))
                repeated[share++ * stride + place] = ids[variant * stride + place];
        }
        return repeated;
    }

    /// A map gives each tile one type, and with it a collision box. So tiles are shared only within one
    /// `use`.
    TileId packTile(const Sheet& from, Point tile, std::string_view use) {
        const auto [entry, isNew] = packed_.try_emplace({&from == &sheet_, tile.x, tile.y, std::string(use)});
        const TileId id = isNew ? entry->second = builder_.add(framesOf(from, tile)) : entry->second;
        // A lock must have its collision box even where the map refers to the artist's file.
        if (&from == &sheet_ && use != roleOf(Tile::LockedDoor))
            set_.origins[id] = tile;
        if (from.weights.contains(tile))
            set_.weights[id] = from.weightOf(tile);
        return id;
    }

    /// `tiles` has the same number for each of the role's blocks, whose weight is that of its first tile.
    static std::vector<TileId> blocksByWeight(const Sheet& from, const std::string& role,
                                              const std::vector<TileId>& tiles) {
        std::vector<double> weights;
        for (int first = 0; first < sizeOf(from.roles.at(role)); first += from.blockOf(role).tileCount())
            weights.push_back(from.weightOf(from.roles.at(role)[first]));
        if (std::ranges::count(weights, weights[0]) == std::ssize(weights))
            return tiles;
        const std::ptrdiff_t stride = std::ssize(tiles) / std::ssize(weights);
        std::vector<TileId> repeated;
        for (const std::ptrdiff_t variant : sharesOf(weights))
            repeated.insert(repeated.end(), tiles.begin() + variant * stride,
                            tiles.begin() + (variant + 1) * stride);
        return repeated;
    }

    /// Each as one picture.
    std::vector<AnimatedTile> variantsOf(const Sheet& from, const std::string& role) {
        const Block block = from.blockOf(role);
        std::vector<AnimatedTile> variants;
        for (int first = 0; from.roles.contains(role) && first < sizeOf(from.roles.at(role));
             first += block.tileCount())
            variants.push_back(pictureOf(from, std::span(from.roles.at(role)).subspan(first), block.size));
        return variants;
    }

    AnimatedTile pictureOf(const Sheet& from, std::span<const Point> tiles, Size block) {
        std::vector<AnimatedTile> parts;
        for (const Point tile : tiles.first(block.area()))
            parts.push_back(framesOf(from, tile));
        return joinedTiles(parts, block);
    }

    /// In the indices of the look's palette.
    AnimatedTile framesOf(const Sheet& from, Point tile) {
        AnimatedTile animated = from.framesOf(tile);
        for (Grid<Pixel>& frame :
             &from == &builtIn_ ? std::span<Grid<Pixel>>() : std::span(animated.frames)) {
            for (Pixel& pixel : frame.cells()) {
                const auto entry = indices_.try_emplace(pixel);
                pixel = entry.second ? entry.first->second = indexFor(pixel) : entry.first->second;
            }
        }
        return animated;
    }

    Pixel indexFor(Pixel pixel) {
        const Colour colour = sheet_.image.colourOf(pixel);
        if (colour.alpha() < 128)
            return ramps::transparent;
        if (const std::optional<Pixel> index =
                sheet_.mapping || !keepsColours_ ? rampIndexOf(sheet_, pixel, model_) : std::nullopt)
            return *index;
        palette_.colours.push_back({colour.argb | black.argb});
        return static_cast<Pixel>(palette_.colours.size() - 1);
    }

    const Sheet& sheet_;
    const Sheet& builtIn_;
    const Palette& model_;
    bool keepsColours_;
    NamedPalette palette_;
    TileSetBuilder builder_;
    TileSet& set_;
    /// By whether it is the artist's, its column and row, and its use.
    std::map<std::tuple<bool, int, int, std::string>, TileId> packed_;
    std::unordered_map<Pixel, Pixel> indices_;
};

} // namespace

Look lookOfSheet(const Sheet& sheet, const std::optional<NamedPalette>& palette) {
    const std::shared_ptr<const Sheet> builtIn = sheet.hasFormat2Fallback
                                                     ? format2Fallback(sheet.layout.tileSize)
                                                     : builtInSheet(0, sheet.layout.tileSize);
    if (sheet.pieces.empty())
        return SheetPacker(sheet, palette, *builtIn).pack();
    const CompactSheet compact = withRoleTilesOnly(sheet);
    Look look = SheetPacker(compact.sheet, palette, *builtIn).pack();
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

TileSet tileSetOfBuiltIn(const Sheet& sheet) {
    TileSet set = *SheetPacker(sheet, std::nullopt, sheet).pack().tileSet;
    set.origins.clear();
    return set;
}

} // namespace mortar
