#include "libcore/art/built_in/rock_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/tile_set_builder.h"

namespace mortar {
namespace {

class ArtExtender {
public:
    explicit ArtExtender(const Look& look)
        : builder_(*look.tileSet), set_(builder_.set), palette_(look.palette) {}

    Look finish() && {
        return {std::move(palette_), std::make_shared<const TileSet>(std::move(builder_).finish())};
    }

    void addKind(const OwnTile& kind) {
        if (const auto own = set_.ownRoles.find(std::string(ownTileRole) + kind.name);
            own != set_.ownRoles.end()) {
            set_.roles.push_back(own->second);
            return;
        }
        if (const OwnTile chasm = chasmKind(); kind.name == chasm.name && kind.colour == chasm.colour) {
            addChasm();
            return;
        }
        const Tile model = std::array{Tile::Carpet, Tile::Water, Tile::Bricks}[indexOf(kind.terrain)];
        const Ramp ramp = std::array{ramps::cloth, ramps::water, ramps::wall}[indexOf(kind.terrain)];
        const auto first = static_cast<Pixel>(palette_.colours.size());
        for (int step = 0; step < static_cast<int>(ramp.count); ++step)
            palette_.colours.push_back(
                shadeOf(kind.colour, 45 + 85 * step / (static_cast<int>(ramp.count) - 1)));
        std::vector<TileId> ids;
        for (const TileId id : std::span(set_.role(model)).first(Blob::count)) {
            AnimatedTile tile = builder_.framesOf(id);
            for (Grid<Pixel>& frame : tile.frames) {
                for (Pixel& pixel : frame.cells()) {
                    // An artist's own colours lie past the ramps.
                    const bool isOwnColour = pixel >= ramps::size;
                    pixel = isOwnColour         ? first + pixel % ramp.count
                            : ramp.holds(pixel) ? first + ramp.stepOf(pixel)
                                                : pixel;
                }
            }
            ids.push_back(builder_.add(tile));
        }
        set_.roles.push_back(std::move(ids));
    }

    void addSprite(const std::string& type, Size size) {
        const auto own = set_.ownRoles.find(std::string(ownObjectRole) + type);
        std::vector<AnimatedTile> tiles;
        if (own != set_.ownRoles.end() && std::ssize(own->second) == size.area() &&
            !set_.blocks.contains(own->first))
            for (const TileId id : own->second)
                tiles.push_back(builder_.framesOf(id));
        set_.sprites[type] =
            builder_.addSprite(tiles.empty() ? scaledTo(builder_.framesOf(set_.spriteOf(type)),
                                                        set_.inPixels(Rect::of(size)).size())
                                             : joinedTiles(tiles, size));
    }

private:
    void addChasm() {
        RockArt rock(0, set_.tileSize);
        std::vector<TileId> ids(Blob::count);
        for (int blob = 0; blob < Blob::count; ++blob)
            ids[blob] = builder_.add({{rock.chasm(Blob::numbered(blob))}});
        set_.roles.push_back(std::move(ids));
    }

    static Colour shadeOf(Colour colour, int percent) {
        Colour shade = black;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto channel = static_cast<int>(colour.argb >> shift & 0xffU);
            shade.argb |=
                static_cast<std::uint32_t>(percent <= 100 ? channel * percent / 100
                                                          : channel + (255 - channel) * (percent - 100) / 100)
                << shift;
        }
        return shade;
    }

    TileSetBuilder builder_;
    TileSet& set_;
    NamedPalette palette_;
};

} // namespace

Look withOwnArt(Look look, const Drawings& own) {
    std::map<std::string, ObjectType> large = own.objectTypes;
    std::erase_if(large, [&look](const auto& type) {
        return type.second.size == look.tileSet->spriteOf(type.first).size() ||
               builtInTemplates().objectTypes.contains(type.first);
    });
    if (own.tiles.own.empty() && large.empty())
        return look;
    ArtExtender extender(look);
    for (const OwnTile& kind : own.tiles.own)
        extender.addKind(kind);
    for (const auto& [name, type] : large)
        extender.addSprite(name, type.size);
    return std::move(extender).finish();
}

} // namespace mortar
