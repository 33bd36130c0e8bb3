
#include "libcore/art/looks.h"
#include "libcore/art/rock_art.h"
#include "libcore/art/sheet.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/ramps.h"

namespace mortar {

namespace {

class ArtExtender {
public:
    explicit ArtExtender(const Look& look) : set_(*look.tileSet), palette_(look.palette) {}

    Look finish() && {
        // Whole pairs of rows, as `sheetRowsFor` has it.
        addRows(rows() % 2);
        return {std::move(palette_), std::make_shared<const TileSet>(std::move(set_))};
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
        TileId next = addRows((Blob::count + set_.columns() - 1) / set_.columns()) * set_.columns();
        std::vector<TileId> ids;
        for (const TileId id : std::span(set_.role(model)).first(Blob::count)) {
            Grid<Pixel> tile = set_.sheet.copy(set_.pixelsOf(id));
            for (Pixel& pixel : tile.cells()) {
                // An artist's own colours lie past the ramps.
                const bool isOwnColour = pixel >= ramps::size;
                pixel = isOwnColour         ? first + pixel % ramp.count
                        : ramp.holds(pixel) ? first + ramp.stepOf(pixel)
                                            : pixel;
            }
            set_.sheet.paste(tile, set_.pixelsOf(ids.emplace_back(next++)).origin());
        }
        set_.roles.push_back(std::move(ids));
    }

    void addSprite(const std::string& type, Size size) {
        addRows((size.height - rows() % size.height) % size.height);
        const Rect place = Rect::at({0, addRows(size.height)}, size);
        const Rect pixels = set_.inPixels(place);
        if (const auto own = set_.ownRoles.find(std::string(ownObjectRole) + type);
            own != set_.ownRoles.end() && std::ssize(own->second) == size.area()) {
            auto id = own->second.begin();
            forEachPoint(place, [&](Point tile) {
                set_.sheet.paste(set_.sheet.copy(set_.pixelsOf(*id++)), set_.inPixels(cellAt(tile)).origin());
            });
        } else {
            set_.sheet.paste(scaledTo(set_.sheet.copy(set_.inPixels(set_.spriteOf(type))), pixels.size()),
                             pixels.origin());
        }
        set_.sprites[type] = place;
    }

private:
    void addChasm() {
        RockArt rock(0, set_.tileSize);
        TileId next = addRows((Blob::count + set_.columns() - 1) / set_.columns()) * set_.columns();
        std::vector<TileId>& ids = set_.roles.emplace_back();
        for (int blob = 0; blob < Blob::count; ++blob)
            set_.sheet.paste(rock.chasm(Blob::numbered(blob)),
                             set_.pixelsOf(ids.emplace_back(next++)).origin());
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

    int rows() const { return set_.sheet.height() / set_.tileSize; }

    /// Gives the first of them.
    int addRows(int count) {
        const int first = rows();
        set_.sheet.growToHold({0, 0, set_.sheet.width(), (first + count) * set_.tileSize});
        return first;
    }

    TileSet set_;
    NamedPalette palette_;
};

} // namespace

Look withOwnArt(Look look, const Drawings& own) {
    std::map<std::string, ObjectType> large = own.objectTypes;
    std::erase_if(large, [](const auto& type) {
        return type.second.size.area() == 1 || builtInTemplates().objectTypes.contains(type.first);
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
