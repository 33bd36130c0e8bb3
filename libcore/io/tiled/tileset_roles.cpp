
#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/text/unicode.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tileset_parser.h"

#include <utility>

namespace mortar {
namespace {

void clearColour(Image& image, Colour key) {
    const auto clear = [key](Pixel& argb) { argb = argb == key.argb ? argb & ~black.argb : argb; };
    for (Colour& colour : image.palette)
        clear(colour.argb);
    if (!image.isIndexed())
        std::ranges::for_each(image.pixels.cells(), clear);
}

class RoleFinder {
public:
    RoleFinder(const TiledTileset& set, Sheet sheet) : set_(set), file_{std::move(sheet)} {}

    TilesetFile find() && {
        if (file_.sheet.tiles().area() == 0)
            throw InputError(
                Message::tr("it has no image, or one too small for a tile.").at({file_.sheet.source}));
        takeLists();
        takeTerrains();
        takeTypes();
        std::erase_if(roles(), [](const auto& role) { return role.second.empty(); });
        takeBlocks();
        takeWeights();
        takeAnimations();
        return std::move(file_);
    }

private:
    Roles& roles() { return file_.sheet.roles; }
    void warn(const Message& warning) { file_.warnings.push_back(warning.at({file_.sheet.source})); }

    void takeWeights() {
        for (const TiledTileset::Tile& tile : set_.tiles)
            if (const Point place = set_.placeOf(tile.id, file_.sheet.tiles());
                Rect::of(file_.sheet.tiles()).contains(place))
                file_.sheet.setWeight(place, tile.probability);
    }

    void takeAnimations() {
        const Size tiles = file_.sheet.tiles();
        for (const TiledTileset::Tile& tile : set_.tiles) {
            std::vector<SheetFrame> frames;
            for (const AnimationFrame& frame : tile.frames)
                frames.push_back({set_.placeOf(frame.tile, tiles), frame.milliseconds});
            const auto isOnSheet = [tiles](Point place) { return Rect::of(tiles).contains(place); };
            if (frames.empty() || !isOnSheet(set_.placeOf(tile.id, tiles)))
                continue;
            if (sizeOf(frames) <= limits::frames && std::ranges::all_of(frames, isOnSheet, &SheetFrame::tile))
                file_.sheet.animations[set_.placeOf(tile.id, tiles)] = std::move(frames);
            else
                warn(Message::tr("tile %1 is not animated, because it has over %2 frames or a frame outside "
                                 "the image.")
                         .with(tile.id, limits::frames));
        }
    }

    void takeBlocks() {
        for (const auto& [role, tiles] : roles()) {
            if (!set_.lists.contains("block " + role))
                continue;
            if (const std::optional<Block> block =
                    Block::ofNumbers(list("block " + role), largestBlockOf(role));
                block && sizeOf(tiles) % block->tileCount() == 0)
                file_.sheet.blocks[role] = *block;
            else
                warn(Message::tr("the tiles of the role \"%1\" do not make whole blocks of a size that it "
                                 "may have, and are drawn one by one.")
                         .with(role));
        }
        file_.sheet.wallsJoinOutside = list("walls join outside") == std::vector{1};
    }

    Point placeOf(int id, const std::string& role, int columns) const {
        const Size tiles = file_.sheet.tiles();
        const int across = columns > 0 ? columns : tiles.width;
        const Point tile{id % across, id / across};
        if (!Rect::of(tiles).contains(tile))
            throw InputError(Message::tr("%1: the role \"%2\" has tile %3, but the image has only %4 tiles.")
                                 .with(file_.sheet.source, role, id, tiles));
        return tile;
    }

    std::vector<int> list(const std::string& name) const {
        return set_.lists.contains(name) ? set_.lists.at(name) : std::vector<int>();
    }

    void takeLists() {
        // Tiled renumbers its own ids for a widened image, but not those in properties.
        const int columns = list("columns").empty() ? set_.columns : list("columns")[0];
        constexpr std::string_view prefix = "role ";
        for (const auto& [name, ids] : set_.lists)
            if (const std::string role = name.substr(prefix.size()); name.starts_with(prefix) && isRole(role))
                for (const int id : ids)
                    roles()[role].push_back(placeOf(id, role, columns));
        const std::vector<int> mapping = list("ramps");
        const auto isEntry = [this](int index) { return index < std::ssize(file_.sheet.image.palette); };
        if (mapping.size() == ramps::size && std::ranges::all_of(mapping, isEntry))
            std::ranges::copy(mapping, file_.sheet.mapping.emplace().begin());
    }

    void takeTerrains() {
        const std::vector<ImportedTerrain> terrains = terrainsOf(set_, file_.sheet, file_.warnings);
        const std::string wall(traitsOf(Tile::Wall).name);
        const bool hasWalls = roles().contains(wall) || includes(terrains, wall, &ImportedTerrain::role);
        Names taken;
        Names choices;
        for (const ImportedTerrain& terrain : terrains) {
            const bool mayBeWalls =
                terrain.role.empty() || (terrain.role == traitsOf(Tile::Bricks).name && terrain.pieces);
            if (terrain.role == wall || (mayBeWalls && !hasWalls))
                file_.wallChoices[choices.emplace_back(uniqueName(terrain.name, choices))] = terrain;
            else if (!terrain.role.empty() && findName(taken, terrain.role) == none)
                terrain.giveTo(file_.sheet, taken.emplace_back(terrain.role));
            else if (!isGroundOfAnother(terrain, terrains))
                warn(Message::tr("the terrain \"%1\" is not used. Mortar uses one terrain each for wall, "
                                 "floor, water, carpet and brick, and finds it by that word in its name.")
                         .with(terrain.name));
        }
        if (choices.size() == 1)
            std::exchange(file_.wallChoices, {}).begin()->second.giveTo(file_.sheet, wall);
    }

    /// A corner set has two colours for one border, and the second is no terrain of its own.
    static bool isGroundOfAnother(const ImportedTerrain& terrain, std::span<const ImportedTerrain> all) {
        const std::vector<Point> own = terrain.pieces ? terrain.pieces->tiles() : std::vector<Point>();
        return std::ranges::any_of(all, [&](const ImportedTerrain& other) {
            return !other.role.empty() && std::ranges::find_first_of(own, other.ground) != own.end();
        });
    }

    bool isWholeBlob(const std::string& role) {
        return isBlobRole(role) && !roles()[role].empty() && roles()[role].size() % Blob::count == 0;
    }

    void withdraw(Point tile) {
        for (auto& role : roles()) {
            std::vector<Point>& tiles = role.second;
            if (!isWholeBlob(role.first)) {
                std::erase(tiles, tile);
                continue;
            }
            // The set stays whole, with the most similar tile in its place.
            for (int index = 0; index < std::ssize(tiles); ++index)
                if (const int first = index - index % Blob::count; tiles[index] == tile)
                    tiles[index] = tiles[first + nearestBlob(index - first, [&](int blob) {
                                             return tiles[first + blob] != tile;
                                         })];
        }
    }

    void takeTypes() {
        std::set<std::string> whole;
        for (const std::string& role : roleNames())
            if (isWholeBlob(role))
                whole.insert(role);
        for (const TiledTileset::Tile& typed : set_.tiles) {
            const std::string role = folded(typed.type);
            if (!isRole(role))
                continue;
            const Point tile = placeOf(typed.id, role, set_.columns);

            if (includes(roles()[role], tile) || includes(file_.sheet.pieces, role, &Pieces::role))
                continue;
            withdraw(tile);
            // A whole set of blobs has no place for one more.
            if (!whole.contains(role))
                roles()[role].push_back(tile);
        }
    }

    const TiledTileset& set_;
    TilesetFile file_;
};

} // namespace

TilesetFile sheetOfTileset(const TiledTileset& set, Image image, const QString& path) {
    if (set.colourKey)
        clearColour(image, *set.colourKey);
    return RoleFinder(set, {.name = stemOf(path),
                            .image = std::move(image),
                            .layout = set.layout(),
                            .source = path.toStdString()})
        .find();
}

} // namespace mortar
