
#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/unicode.h"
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

int loneBlob() {
    return Blob::where([](Point) { return false; }).number();
}

/// The blob that differs least from `wanted`, among those that `has` allows.
int nearestBlob(int wanted, const std::function<bool(int)>& has) {
    std::pair<int, int> best{INT_MAX, wanted};
    for (int number = 0; number < Blob::count; ++number)
        if (has(number))
            best = std::min(best, {Blob::numbered(number).differencesFrom(Blob::numbered(wanted)), number});
    return best.second;
}

/// One colour of a terrain set.
struct BlobTerrain {
    std::string name;
    /// Empty if its names suggest none.
    std::string role;
    /// The variants of each blob.
    std::array<std::vector<Point>, Blob::count> tiles;

    /// Tiled cannot store the lone tile, which has no colour on any side.
    int missing() const {
        return static_cast<int>(std::ranges::count(tiles, std::vector<Point>())) -
               (tiles[loneBlob()].empty() ? 1 : 0);
    }

    std::vector<Point> asRole() const {
        std::size_t variants = 0;
        for (const std::vector<Point>& some : tiles)
            variants = std::max(variants, some.size());
        std::vector<Point> all(variants * Blob::count);
        for (int blob = 0; blob < Blob::count; ++blob) {
            const std::vector<Point>& some =
                tiles[nearestBlob(blob, [this](int other) { return !tiles[other].empty(); })];
            for (std::size_t variant = 0; variant < variants; ++variant)
                all[variant * Blob::count + blob] = some[variant % some.size()];
        }
        return all;
    }

    /// Whether it says nothing that a role's list does not.
    bool agreesWith(const std::vector<Point>& listed) const {
        std::array<std::vector<Point>, Blob::count> theirs;
        for (std::size_t index = 0; index < listed.size(); ++index)
            theirs[index % Blob::count].push_back(listed[index]);
        return std::equal(tiles.begin(), tiles.end(), theirs.begin(), [](const auto& some, const auto& all) {
            return std::ranges::all_of(some, [&all](Point tile) { return includes(all, tile); });
        });
    }
};

std::string roleSuggestedBy(const std::string& name) {
    if (name.starts_with(ownTileRole))
        return name;
    constexpr std::array<std::pair<std::string_view, Tile>, 4> words{
        {{"wall", Tile::Wall}, {"water", Tile::Water}, {"carpet", Tile::Carpet}, {"brick", Tile::Bricks}}};
    for (const auto& [word, tile] : words)
        if (folded(name).find(word) != std::string::npos)
            return std::string(traitsOf(tile).name);
    return {};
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
        takeWeights();
        if (const auto count =
                std::ranges::count_if(set_.tiles, std::mem_fn(&TiledTileset::Tile::isAnimated));
            count > 0)
            warn(Message::tr("%n {tile is|tiles are} animated, and will be drawn still.", nullptr,
                             static_cast<int>(count)));
        return std::move(file_);
    }

private:
    Roles& roles() { return file_.sheet.roles; }
    void warn(const Message& warning) { file_.warnings.push_back(warning.at({file_.sheet.source})); }

    void takeWeights() {
        const int columns = set_.columns > 0 ? set_.columns : file_.sheet.tiles().width;
        for (const TiledTileset::Tile& tile : set_.tiles)
            if (const Point place{tile.id % columns, tile.id / columns};
                Rect::of(file_.sheet.tiles()).contains(place))
                file_.sheet.setWeight(place, tile.probability);
    }

    bool isRole(const std::string& name) const { return isOwnRole(name) || includes(known_, name); }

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

    BlobTerrain terrainOf(const TiledTileset::TerrainSet& terrains, int colour) const {
        const std::string& own = terrains.colours[colour - 1];
        BlobTerrain terrain{terrains.colours.size() == 1 ? terrains.name : terrains.name + ": " + own,
                            roleSuggestedBy(own)};
        if (terrain.role.empty() && colour == 1)
            terrain.role = roleSuggestedBy(terrains.name);
        for (TiledTileset::TerrainTile tile : terrains.tiles) {
            std::vector<int>& colours = tile.colours;
            colours.resize(eightSteps.size());
            const int blob =
                Blob::where([&](Point step) {
                    return colours[std::ranges::find(eightSteps, step) - eightSteps.begin()] == colour;
                }).number();
            if (blob != loneBlob() || *std::ranges::max_element(colours) == 0)
                terrain.tiles[blob].push_back(placeOf(tile.id, terrain.name, set_.columns));
        }
        return terrain;
    }

    /// Whether Mortar's own lists say the same. A terrain whose name suggests no role may have been chosen
    /// for the walls.
    bool isListed(const BlobTerrain& terrain) {
        const bool mayBeWalls = terrain.role.empty() && terrain.missing() == 0;
        const std::string role = mayBeWalls ? std::string(traitsOf(Tile::Wall).name) : terrain.role;
        return roles().contains(role) && terrain.agreesWith(roles()[role]);
    }

    /// Those that are whole, and that Mortar did not write itself.
    std::vector<BlobTerrain> newTerrains() {
        std::vector<BlobTerrain> found;
        for (const TiledTileset::TerrainSet& terrains : set_.terrainSets) {
            if (!terrains.isMixed)
                warn(Message::tr("the terrain set \"%1\" has only corners or only edges, and is not used. "
                                 "Walls need a mixed set.")
                         .with(terrains.name));
            for (int colour = 1; terrains.isMixed && colour <= std::ssize(terrains.colours); ++colour) {
                BlobTerrain terrain = terrainOf(terrains, colour);
                if (isListed(terrain))
                    continue;
                if (terrain.missing() == 0)
                    found.push_back(std::move(terrain));
                else
                    warn(Message::tr("the terrain \"%1\" lacks %2 of its 46 tiles, and is not used.")
                             .with(terrain.name, terrain.missing()));
            }
        }
        return found;
    }

    void takeTerrains() {
        const std::vector<BlobTerrain> terrains = newTerrains();
        const std::string wall(traitsOf(Tile::Wall).name);
        const bool hasWalls = roles().contains(wall) || includes(terrains, wall, &BlobTerrain::role);
        Names taken;
        Names choices;
        for (const BlobTerrain& terrain : terrains) {
            if (terrain.role == wall || (terrain.role.empty() && !hasWalls)) {
                file_.wallChoices[choices.emplace_back(uniqueName(terrain.name, choices))] = terrain.asRole();
            } else if (!terrain.role.empty() && findName(taken, terrain.role) == none) {
                roles()[taken.emplace_back(terrain.role)] = terrain.asRole();
            } else {
                warn(Message::tr("the terrain \"%1\" is not used. One each is, with wall, water, carpet or "
                                 "brick in its name.")
                         .with(terrain.name));
            }
        }
        if (choices.size() == 1)
            roles()[wall] = std::exchange(file_.wallChoices, {}).begin()->second;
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
        for (const std::string& role : known_)
            if (isWholeBlob(role))
                whole.insert(role);
        for (const TiledTileset::Tile& typed : set_.tiles) {
            const std::string role = folded(typed.type);
            if (!isRole(role))
                continue;
            const Point tile = placeOf(typed.id, role, set_.columns);
            if (includes(roles()[role], tile))
                continue;
            withdraw(tile);
            // A whole set of blobs has no place for one more.
            if (!whole.contains(role))
                roles()[role].push_back(tile);
        }
    }

    const TiledTileset& set_;
    TilesetFile file_;
    Names known_ = roleNames(*modelLook().tileSet);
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
