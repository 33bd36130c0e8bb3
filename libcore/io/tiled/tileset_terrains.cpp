// Tiled's terrains become autotiles. A mixed set that has all 47 is taken as it is, and one with fewer is cut
// into quarters. An edge set has one tile for all blobs with the same sides. A corner set is a dual grid.

#include "libcore/base/votes.h"
#include "libcore/io/tiled/tileset_parser.h"

namespace mortar {
namespace {

/// The variants of each blob.
using BlobTiles = std::array<std::vector<Point>, Blob::count>;

constexpr unsigned sideBits = 0b01010101;
constexpr unsigned cornerBits = 0b10101010;

unsigned bitsWith(const WangId& id, int colour) {
    unsigned bits = 0;
    for (std::size_t index = 0; index < id.size(); ++index)
        bits |= id[index] == colour ? 1U << index : 0;
    return bits;
}

std::vector<Point> asRole(const BlobTiles& tiles) {
    std::size_t variants = 0;
    for (const std::vector<Point>& some : tiles)
        variants = std::max(variants, some.size());
    std::vector<Point> all(variants * Blob::count);
    for (int blob = 0; blob < Blob::count; ++blob) {
        const std::vector<Point>& some =
            tiles[nearestBlob(blob, [&tiles](int other) { return !tiles[other].empty(); })];
        for (std::size_t variant = 0; variant < variants; ++variant)
            all[variant * Blob::count + blob] = some[variant % some.size()];
    }
    return all;
}

/// Whether they say nothing that a role's list does not.
bool agreesWith(const BlobTiles& tiles, const std::vector<Point>& listed) {
    BlobTiles theirs;
    for (std::size_t index = 0; index < listed.size(); ++index)
        theirs[index % Blob::count].push_back(listed[index]);
    return std::equal(tiles.begin(), tiles.end(), theirs.begin(), [](const auto& some, const auto& all) {
        return std::ranges::all_of(some, [&all](Point tile) { return includes(all, tile); });
    });
}

std::string roleSuggestedBy(const std::string& name) {
    if (name.starts_with(ownTileRole))
        return name;
    constexpr std::array<std::pair<std::string_view, Tile>, 6> words{{{"wall", Tile::Wall},
                                                                      {"water", Tile::Water},
                                                                      {"carpet", Tile::Carpet},
                                                                      {"brick", Tile::Bricks},
                                                                      {"floor", Tile::Floor},
                                                                      {"ground", Tile::Floor}}};
    for (const auto& [word, tile] : words)
        if (folded(name).find(word) != std::string::npos)
            return std::string(traitsOf(tile).name);
    return {};
}

/// Reads one colour of a terrain set.
class TerrainReader {
public:
    TerrainReader(const TiledTileset& tileset, const Sheet& sheet, const WangSet& set, int colour)
        : tileset_(tileset), sheet_(sheet), set_(set), colour_(colour) {
        const std::string& own = set.colours[colour - 1];
        terrain_ = {set.colours.size() == 1 ? set.name : set.name + ": " + own, roleSuggestedBy(own)};
        if (terrain_.role.empty() && colour == 1)
            terrain_.role = roleSuggestedBy(set.name);
        for (const WangSet::Entry& entry : set.tiles)
            usedBits_ |= ~bitsWith(entry.id, 0) & 0xffU;
        // Tiled keeps the terrain of tiles that an image has lost.
        std::erase_if(set_.tiles, [&](const WangSet::Entry& entry) {
            return !Rect::of(sheet.tiles()).contains(placeOf(entry.tile));
        });
    }

    std::optional<ImportedTerrain> read(Messages& warnings) && {
        if (terrain_.role == traitsOf(Tile::Floor).name) {
            terrain_.ground = plainTilesOf(colour_);
            return terrain_;
        }
        const BlobTiles blobs = (usedBits_ & sideBits) == 0 ? BlobTiles() : blobTiles();
        // Tiled cannot store the lone tile, which has no colour on any side.
        const auto missing = std::count(blobs.begin() + 1, blobs.end(), std::vector<Point>());
        const std::string role =
            terrain_.role.empty() ? std::string(traitsOf(Tile::Wall).name) : terrain_.role;
        // Where Mortar's own properties list the role already, only a whole mixed set that differs from them
        // replaces it.
        if (sheet_.roles.contains(role) &&
            (missing > 0 || (usedBits_ & cornerBits) == 0 || agreesWith(blobs, sheet_.roles.at(role))))
            return std::nullopt;
        constexpr int fewestTiles = 9;
        if (missing == 0 || ((usedBits_ & cornerBits) == 0 && Blob::count - missing >= fewestTiles))
            terrain_.tiles = asRole(blobs);
        else
            terrain_.pieces = (usedBits_ & sideBits) == 0 ? piecesByCorners() : piecesOf(blobs);
        if (!terrain_.tiles.empty() || terrain_.pieces)
            return terrain_;
        warnings.push_back(Message::tr("the terrain \"%1\" is not used. It needs at least a plain tile, and "
                                       "one for its edge on each side.")
                               .with(terrain_.name)
                               .at({sheet_.source}));
        return std::nullopt;
    }

private:
    Point placeOf(int id) const { return tileset_.placeOf(id, sheet_.tiles()); }

    std::vector<Point> plainTilesOf(int colour) const {
        std::vector<Point> tiles;
        for (const WangSet::Entry& entry : set_.tiles)
            if (colour != 0 && bitsWith(entry.id, colour) == usedBits_)
                tiles.push_back(placeOf(entry.tile));
        return tiles;
    }

    /// A tile of an edge set stands for every blob with its sides.
    BlobTiles blobTiles() const {
        BlobTiles tiles;
        for (const WangSet::Entry& entry : set_.tiles) {
            const Blob own(bitsWith(entry.id, colour_));
            for (int number = 0; number < Blob::count && (own != Blob(0) || entry.id == WangId()); ++number) {
                const Blob other = Blob::numbered(number);
                const auto joinsAlike = [&](Point step) { return own.joins(step) == other.joins(step); };
                if (own == other ||
                    ((usedBits_ & cornerBits) == 0 && std::ranges::all_of(stepOfSide, joinsAlike)))
                    tiles[number].push_back(placeOf(entry.tile));
            }
        }
        return tiles;
    }

    static std::optional<Pieces> piecesOf(const BlobTiles& tiles) {
        Pieces pieces{.layout = "blob"};
        std::vector<Blob> drawn;
        for (int number = 0; number < Blob::count; ++number)
            if (!tiles[number].empty())
                pieces.scattered[autotileLayout(pieces.layout)
                                     .placeOf(drawn.emplace_back(Blob::numbered(number)))
                                     .value_or(Point())] = tiles[number][0];
        return showsEveryEdge(drawn) ? std::optional(pieces) : std::nullopt;
    }

    /// Of the terrains that it borders on, it takes the one for which it has the most tiles.
    std::optional<Pieces> piecesByCorners() {
        Votes<int> others;
        for (const WangSet::Entry& entry : set_.tiles)
            for (std::size_t corner = 1; corner < entry.id.size() && bitsWith(entry.id, colour_) != 0;
                 corner += 2)
                others.add(entry.id[corner]);
        const int other = others.winner(0, colour_);
        terrain_.ground = plainTilesOf(other);
        Pieces pieces{.layout = "dual-grid"};
        const Grid<unsigned>& corners = autotileLayout(pieces.layout).corners;
        std::vector<unsigned> drawn;
        forEachPoint(corners.bounds(), [&](Point place) {
            const WangSet::Entry* best = nullptr;
            for (const WangSet::Entry& entry : set_.tiles)
                if (bitsWith(entry.id, colour_) == corners[place] &&
                    (bitsWith(entry.id, other) & cornerBits) == (cornerBits & ~corners[place]) &&
                    (best == nullptr || entry.probability > best->probability))
                    best = &entry;
            if (best == nullptr)
                return;
            pieces.scattered[place] = placeOf(best->tile);
            drawn.push_back(corners[place]);
        });
        constexpr std::array<unsigned, 5> needed{cornerBits, 0b00001010, 0b00101000, 0b10100000, 0b10000010};
        return std::ranges::all_of(needed, [&drawn](unsigned bits) { return includes(drawn, bits); })
                   ? std::optional(pieces)
                   : std::nullopt;
    }

    const TiledTileset& tileset_;
    const Sheet& sheet_;
    WangSet set_;
    int colour_;
    ImportedTerrain terrain_;
    /// The sides and corners at which any tile of the set has a colour.
    unsigned usedBits_ = 0;
};

} // namespace

int nearestBlob(int wanted, const std::function<bool(int)>& has) {
    std::pair<int, int> best{INT_MAX, wanted};
    for (int number = 0; number < Blob::count; ++number)
        if (has(number))
            best = std::min(best, {Blob::numbered(number).differencesFrom(Blob::numbered(wanted)), number});
    return best.second;
}

void ImportedTerrain::giveTo(Sheet& sheet, const std::string& chosenRole) const {
    if (pieces)
        sheet.pieces.emplace_back(*pieces).role = chosenRole;
    else if (!tiles.empty())
        sheet.roles[chosenRole] = tiles;
    if (const std::string floor(traitsOf(Tile::Floor).name);
        !ground.empty() && (chosenRole == floor || chosenRole == traitsOf(Tile::Wall).name))
        sheet.roles.try_emplace(floor, ground);
}

std::vector<ImportedTerrain> terrainsOf(const TiledTileset& set, const Sheet& sheet, Messages& warnings) {
    for (const std::string& name : set.unreadTerrainSets)
        warnings.push_back(Message::tr("the terrain set \"%1\" is in the format of Tiled 1.4, and is not "
                                       "used. Save the tileset with a newer Tiled.")
                               .with(name)
                               .at({sheet.source}));
    std::vector<ImportedTerrain> found;
    for (const WangSet& terrains : set.terrainSets)
        for (int colour = 1; colour <= sizeOf(terrains.colours); ++colour)
            if (std::optional<ImportedTerrain> terrain =
                    TerrainReader(set, sheet, terrains, colour).read(warnings))
                found.push_back(std::move(*terrain));
    return found;
}

} // namespace mortar
