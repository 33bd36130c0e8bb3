#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/built_in/fixture_art.h"
#include "libcore/art/built_in/rock_art.h"
#include "libcore/art/looks.h"
#include "libcore/image/pixel_art.h"

namespace mortar {
namespace {

/// Large tiles are whole multiples of the art, and the smallest are shrunk from it.
int drawnSizeFor(int tileSize) {
    constexpr int smallest = 16;
    constexpr int largest = 32;
    const int factor = (tileSize + largest - 1) / largest;
    return tileSize < smallest ? smallest : tileSize % factor == 0 ? tileSize / factor : largest;
}

class BuiltInSheet {
public:
    BuiltInSheet(const StoneStyle& style, int tileSize)
        : style_(style), size_(drawnSizeFor(tileSize)), terrain_(style, size_), rock_(style.seed, size_),
          fixtures_(size_), sheet_{style.name,
                                   {{}, builtInPalettes()[0].colours},
                                   {tileSize},
                                   {},
                                   identityMapping()} {}

    Sheet finish() && {
        if (style_.isRock)
            addRock();
        else
            addMasonry();
        addWater();
        addDoors();
        addFloors();
        add(traitsOf(Tile::Spikes).name, fixtures_.spikes());
        addSprites();
        // An artist needs room for more.
        constexpr int spareRows = 2;
        sheet_.image.pixels = Grid<Pixel>(sheet_.layout.sheetFor({columns, isTaken_.height() + spareRows}));
        for (const auto& [corner, pixels] : pictures_)
            sheet_.image.pixels.paste(pixels, sheet_.layout.boxOf(corner).origin());
        return std::move(sheet_);
    }

private:
    static constexpr int columns = 24;

    Size tilesOf(const Grid<Pixel>& picture) const {
        return {picture.width() / size_, picture.height() / size_};
    }

    Point takeRoomFor(Size tiles) {
        for (int index = 0;; ++index) {
            const Rect box = Rect::at({index % columns, index / columns}, tiles);
            bool isFree = box.right() <= columns && isTaken_.valueOr(box.origin(), 0) == 0;
            forEachPoint(isFree ? box : Rect(),
                         [&](Point tile) { isFree = isFree && isTaken_.valueOr(tile, 0) == 0; });
            if (!isFree)
                continue;
            isTaken_.growToHold(box);
            isTaken_.fill(box, 1);

            return box.origin();
        }
    }

    /// Each frame goes at one of the corners.
    void put(const AnimatedTile& picture, std::span<const Point> corners, Point offset = {}) {
        const Size tiles = tilesOf(picture.frames[0]);
        for (std::size_t frame = 0; frame < picture.frames.size(); ++frame) {
            pictures_.emplace_back(corners[frame] + offset,
                                   size_ == sheet_.layout.tileSize
                                       ? picture.frames[frame]
                                       : scaledTo(picture.frames[frame], sheet_.layout.sheetFor(tiles)));
            forEachPoint(picture.milliseconds.empty() ? Rect() : Rect::at(offset, tiles), [&](Point part) {
                sheet_.animations[corners[0] + part].push_back(
                    {corners[frame] + part, picture.milliseconds[frame]});
            });
        }
    }

    std::vector<Point> takeRoomFor(Size tiles, std::size_t frames) {
        std::vector<Point> corners(frames);
        for (Point& corner : corners)
            corner = takeRoomFor(tiles);
        return corners;
    }

    Point put(const AnimatedTile& picture) {
        const std::vector<Point> corners = takeRoomFor(tilesOf(picture.frames[0]), picture.frames.size());
        put(picture, corners);
        return corners[0];
    }

    /// A variant of a role.
    Point add(std::string_view role, const AnimatedTile& picture, int overhead = 0) {
        const Point corner = put(picture);
        sheet_.addBlock(std::string(role), corner, Block::of(tilesOf(picture.frames[0]), overhead));
        return corner;
    }

    template <typename Draw>
    void addBlobs(Tile kind, Draw draw) {
        const AutotileLayout& layout = autotileLayout("godot");
        std::vector<Point> corners;
        for (int number = 0; number < Blob::count; ++number) {
            const AnimatedTile tile = draw(Blob::numbered(number));
            corners = number == 0 ? takeRoomFor(layout.tiles.size(), tile.frames.size()) : corners;
            const Point place = layout.placeOf(Blob::numbered(number)).value_or(Point());
            put(tile, corners, place);
            sheet_.roles[std::string(traitsOf(kind).name)].push_back(corners[0] + place);
        }
    }

    void addMasonry() {
        addBlobs(Tile::Wall, [this](Blob blob) { return AnimatedTile{{terrain_.wall(blob)}}; });
        addBlobs(Tile::Bricks, [this](Blob blob) { return AnimatedTile{{terrain_.bricks(blob)}}; });
        addBlobs(Tile::Carpet, [this](Blob blob) { return AnimatedTile{{terrain_.carpet(blob)}}; });
        for (int variant = 0; variant < 3; ++variant)
            add(wallFaceRole, {{terrain_.face()}});
        for (int variant = 0; variant < 6; ++variant)
            add(shadedFloorRole, {{TerrainArt::shaded(terrain_.floor())}});
        sheet_.setWeight(add(ornamentRole, fixtures_.torch()), 2);
        add(ornamentRole, {{fixtures_.banner()}});
        add(traitsOf(Tile::Pillar).name, {{fixtures_.pillar()}}, 1);
        add(traitsOf(Tile::Door).name, {{terrain_.threshold()}});
    }

    void addRock() {
        for (const Tile kind : {Tile::Wall, Tile::Wall, Tile::Wall, Tile::Bricks})
            addBlobs(kind, [this](Blob blob) { return AnimatedTile{{rock_.wall(blob)}}; });
        addBlobs(Tile::Carpet, [this](Blob blob) { return AnimatedTile{{rock_.moss(blob)}}; });
        const auto addVariants = [this](Tile kind, int variants, Grid<Pixel> (RockArt::*paint)()) {
            for (int variant = 0; variant < variants; ++variant)
                add(traitsOf(kind).name, {{(rock_.*paint)()}});
        };
        addVariants(Tile::Paving, 6, &RockArt::gravel);
        addVariants(Tile::Door, 2, &RockArt::floor);
        addVariants(Tile::Pillar, 4, &RockArt::stalagmite);
        addVariants(Tile::Barrel, 3, &RockArt::boulder);
    }

    /// Only the open water has variants, since that is where a repeat would show.
    void addWater() {
        const auto drawn = [this](Blob blob, int variant) {
            return withRipples(style_.isRock ? rock_.water(blob) : terrain_.water(blob),
                               Random(style_.seed, Stream::Art, variant * Blob::count + blob.number()));
        };
        addBlobs(Tile::Water, [&drawn](Blob blob) { return drawn(blob, 0); });
        std::vector<Point>& tiles = sheet_.roles[std::string(traitsOf(Tile::Water).name)];
        const std::vector<Point> first = tiles;
        for (int variant = 1; variant < 4; ++variant) {
            tiles.insert(tiles.end(), first.begin(), first.end());
            tiles.back() = put(drawn(Blob::numbered(Blob::count - 1), variant));
        }
    }

    void addDoors() {
        for (const std::optional<Leaf> leaf : doorParts) {
            if (leaf == Leaf::Secret || (style_.isRock && leaf.value_or(Leaf::Open) == Leaf::Open))
                continue;
            for (const Side side : allSides) {
                const std::string role = doorRole(leaf, side);
                const bool showsWay = leaf == Leaf::OneWay || (leaf == Leaf::Open && !isHorizontal(side));
                if (const std::string mate = doorRole(leaf, opposite(side));
                    !showsWay && sheet_.roles.contains(mate))
                    sheet_.addBlock(role, sheet_.roles[mate][0], sheet_.blockOf(mate));
                else
                    add(role, {{leaf ? fixtures_.doorLeaf(*leaf, side) : fixtures_.doorFrame(side)}},
                        !leaf && isHorizontal(side) ? 1 : 0);
            }
        }
    }

    Grid<Pixel> spriteAt(const Rect& tiles) const {
        return resizedByLines(builtInSprites().pixels.copy(tiles.scaled({modelTile, modelTile})),
                              tiles.scaled({size_, size_}).size());
    }

    void addFloors() {
        const auto newFloor = [this] { return style_.isRock ? rock_.floor() : terrain_.floor(); };
        // A plain floor is this much commoner than one with a decal.
        constexpr int plainWeight = 6;
        for (int variant = 0; variant < 12; ++variant)
            sheet_.setWeight(add(traitsOf(Tile::Floor).name, {{newFloor()}}), plainWeight);
        for (const Point decal : builtInSprites().floorDecals) {
            Grid<Pixel> floor = newFloor();
            overlay(floor, {}, spriteAt(cellAt(decal)), floor.bounds());
            add(traitsOf(Tile::Floor).name, {{floor}});
        }
    }

    void addSprites() {
        for (const auto& [role, tiles] : builtInSprites().roles)
            for (const Point tile : sheet_.draws(role) ? std::span<const Point>() : std::span(tiles))
                add(role, {{spriteAt(cellAt(tile))}});
        for (const auto& entry : builtInSprites().sprites)
            forEachPoint(Rect::at(put({{spriteAt(entry.second)}}), entry.second.size()),
                         [&](Point tile) { sheet_.roles[entry.first].push_back(tile); });
    }

    const StoneStyle& style_;
    /// Of the art, before it is scaled to the sheet's tiles.
    int size_;
    TerrainArt terrain_;
    RockArt rock_;
    FixtureArt fixtures_;
    Sheet sheet_;
    Grid<std::uint8_t> isTaken_;

    std::vector<std::pair<Point, Grid<Pixel>>> pictures_;
};

} // namespace

Sheet drawBuiltInSheet(const StoneStyle& style, int tileSize) {
    return BuiltInSheet(style, tileSize).finish();
}

} // namespace mortar
