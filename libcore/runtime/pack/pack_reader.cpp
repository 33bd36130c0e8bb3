#include "libcore/art/roles.h"
#include "libcore/base/error.h"
#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/sheet_layout.h"
#include "libcore/runtime/pack/pack.h"
#include "libcore/runtime/seal.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/curves.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr int mostOnSheet = limits::imageSide * limits::imageSide / 64;

std::vector<int> readNumbersFrom(const JsonField& list, int least) {
    const std::vector<std::int64_t> numbers = list.integers(least, mostOnSheet);
    return {numbers.begin(), numbers.end()};
}

std::vector<TileId> readIds(const JsonField& list) {
    return readNumbersFrom(list, 0);
}

/// All of it may be missing, as it is in a pack of format 1.
void readLargeAndMovingArt(const JsonField& field, TileSet& set) {
    for (const JsonField& id : field.itemsOf("transparent"))
        set.transparent.insert(id.integer(0, mostOnSheet));
    set.wallsJoinOutside = field.flagOr("walls_join_outside", false);
    if (const auto faces = field.find("faces")) {
        set.faces = {(*faces)["height"].integer(1, 2), readIds((*faces)["tiles"])};
        if (set.faces.tiles.size() < WallFaces::tilesOfVariant)
            faces->failToFit();
        for (const JsonField& pair : faces->itemsOf("capped")) {
            const Size ids = pair.pair({}, {mostOnSheet, mostOnSheet});
            set.faces.capped[ids.width] = ids.height;
        }
    }
    for (const auto& [role, art] : field.membersOf("blocks")) {
        const std::optional<Block> block = Block::ofNumbers(readIds(art["shape"]), limits::largestBlock);
        if (!block)
            art.failToFit();
        set.blocks[role] = {*block, readNumbersFrom(art["tiles"], noTile)};
        if (set.blocks[role].variantCount() == 0)
            art.failToFit();
    }
    for (const JsonField& animation : field.itemsOf("animations")) {
        const std::vector<int> numbers = readIds(animation);
        for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
            set.animations[numbers[0]].push_back({numbers[index], numbers[index + 1]});
    }
}

/// As many as dressing may ask for.
std::size_t fewestTilesOf(Tile tile) {
    if (TileKinds::isOwn(tile) || isBlobRole(traitsOf(tile).name))
        return Blob::count;
    return tile == Tile::Empty ? 0 : tile == Tile::Door ? 2 : tile == Tile::LockedDoor ? 4 : 1;
}

TileId lastTileOf(const TileSet& set) {
    TileId last = 0;
    const auto note = [&last](const std::vector<TileId>& ids) {
        for (const TileId id : ids)
            last = std::max(last, id);
    };
    std::ranges::for_each(set.roles, note);
    note(set.shadedFloors);
    note(set.ornaments);
    note(set.faces.tiles);
    for (const auto& capped : set.faces.capped)
        last = std::max(last, capped.second);
    for (const auto& block : set.blocks)
        note(block.second.tiles);
    return last;
}

/// Format 1 does not say how high a sheet is, but no row of it is blank.
int rowsInUse(const TileSet& set) {
    int rows = sheetRowsFor(lastTileOf(set) + 1, set.columns());
    for (const auto& sprite : set.sprites)
        rows = std::max(rows, sprite.second.bottom());
    return rows;
}

std::shared_ptr<const TileSet> readRoles(const JsonField& field) {
    TileSet set{.name = field["name"].text(),
                .tileSize = field["tile_size"].integer(SheetLayout::smallestTile, SheetLayout::largestTile),
                .roles = readEach(field["roles"], readIds),
                .shadedFloors = readIds(field["shaded_floors"]),
                .ornaments = readIds(field["ornaments"])};
    readLargeAndMovingArt(field, set);
    set.sheet = Grid<Pixel>({set.tileSize * field["columns"].integer(1, limits::imageSide), 0});
    set.sprites = readNamed(field["sprites"], [](const JsonField& box) {
        const std::vector<std::int64_t> numbers = box.integers(0, limits::imageSide);
        if (numbers.size() != 4)
            box.failToFit();
        return Rect{static_cast<int>(numbers[0]), static_cast<int>(numbers[1]), static_cast<int>(numbers[2]),
                    static_cast<int>(numbers[3])};
    });
    set.packedRows = field.integerOr("rows", rowsInUse(set), 1, limits::imageSide);
    bool isWhole = lastTileOf(set) < set.columns() * set.rows() && set.sprites.contains("marker") &&
                   set.roles.size() <= tileTraits.size() + limits::tileKinds;
    for (int kind = 0; kind < sizeOf(set.roles) && isWhole; ++kind)
        isWhole = set.roles[kind].size() >= fewestTilesOf(static_cast<Tile>(kind));
    for (const auto& [name, box] : set.sprites)
        isWhole = isWhole && box.size().area() > 0 && Rect::of({set.columns(), set.rows()}).contains(box);
    if (!isWhole)
        field.failToFit();
    return std::make_shared<const TileSet>(std::move(set));
}

/// The pixels that a kit's tilesets take of each sheet. Format 1 has no other word on their sizes.
void noteSizesInUse(const RoomKit& kit, PackFile& file) {
    const auto note = [&file](const Cutout& cutout, int margin) {
        if (!cutout.image)
            return;
        Size& size = file.sheetSizes[positionOf(file.sheets, cutout.image->file)];
        size = {std::max(size.width, cutout.box.right() + margin),
                std::max(size.height, cutout.box.bottom() + margin)};
    };
    for (const auto& tileset : kit.tilesets) {
        if (tileset->columns > 0 && tileset->count > 0)
            note(tileset->cutoutOf(tileset->count - 1), tileset->margin);
        for (const auto& single : tileset->singles)
            note(single.second, 0);
    }
}

class PackReader {
public:
    explicit PackReader(JsonField root) : root_(std::move(root)) {}

    PackFile read() && {
        file_.recipe = share(root_["recipe"].value());
        file_.parameters = readParameters(root_["recipe"]);
        file_.maxAttempts = root_["max_attempts"].integer(1, limits::searchedAttempts);
        file_.sheets = readEach(root_["sheets"], std::mem_fn(&JsonField::text));
        file_.sheetSizes.resize(file_.sheets.size());
        if (const auto own = root_.find("own_pictures"))
            file_.ownPictures = {sheetIn((*own)["sheet"]), (*own)["side"].integer(1, limits::prefabTileSize),
                                 readEach((*own)["names"], std::mem_fn(&JsonField::text))};
        for (const JsonField& field : root_.itemsOf("tilesets"))
            tileSets_.push_back(readRoles(field));
        for (const JsonField& field : root_.itemsOf("prefabs")) {
            sources_.push_back(readSourcePrefabs(field, {}, [this](const JsonField& sheet) {
                const std::string& name = file_.sheets[sheetIn(sheet)];
                return MapImage{.file = name, .digest = name};
            }));
            noteSizesInUse(*sources_.back()->kit, file_);
        }
        // A pack of format 1 is its own one case.
        if (const auto cases = root_.find("cases"))
            for (const JsonField& field : cases->someItems(limits::packCases))
                file_.cases.push_back(readCase(field));
        else
            file_.cases.push_back({.looks = looksIn(root_),
                                   .prefabs = sources_,
                                   .weights = std::vector<std::vector<double>>(sources_.size())});
        for (std::size_t sheet = 0;
             const JsonField& size : root_.itemsOf("sheet_sizes", sizeOf(file_.sheets)))
            file_.sheetSizes[sheet++] = size.pair({}, {limits::pixelReach, limits::pixelReach});
        return std::move(file_);
    }

private:
    int sheetIn(const JsonField& field) const { return field.placeAmong(file_.sheets.size()); }

    PackFile::Case readCase(const JsonField& field) {
        PackFile::Case read{.looks = looksIn(field)};
        for (const auto& [name, value] : field.membersOf("from"))
            read.from[findParameter(file_.parameters, name).first] =
                value.integer(-limits::parameterReach, limits::parameterReach);
        Json settings;
        for (const JsonField& source : field.itemsOf("sources")) {
            settings.push_back(source["settings"].value());
            const SourcePrefabs& prefabs =
                *read.prefabs.emplace_back(sources_[source["prefabs"].placeAmong(sources_.size())]);
            std::vector<double>& weights = read.weights.emplace_back();
            for (const JsonField& weight : source.itemsOf("weights", sizeOf(prefabs.prefabs)))
                weights.push_back(weight.number(0, limits::prefabWeight));
        }
        read.sources = settings.is_null() ? nullptr : share(std::move(settings));
        return read;
    }

    LookRows looksIn(const JsonField& owner) {
        LookRows rows;
        for (const JsonField& row :
             owner.find("looks") ? owner["looks"].someItems() : std::vector<JsonField>()) {
            std::vector<PackedLook>& looks = rows.emplace_back();
            for (const JsonField& field : row.someItems()) {
                const std::shared_ptr<const TileSet>& set =
                    tileSets_[field["tileset"].placeAmong(tileSets_.size())];
                PackedLook& look =
                    looks.emplace_back(PackedLook{{{field["palette"].text()}, set}, sheetIn(field["sheet"])});
                file_.sheetSizes[look.sheet] = set->inPixels({0, 0, set->columns(), set->rows()}).size();
                for (const JsonField& floor : field.itemsOf("floors")) {
                    floor["looks"].someItems();
                    look.floors[floor["floor"].integer(-limits::floors, limits::floors)] = looksIn(floor);
                }
            }
        }
        return rows;
    }

    JsonField root_;
    PackFile file_;
    std::vector<std::shared_ptr<const TileSet>> tileSets_;
    std::vector<std::shared_ptr<const SourcePrefabs>> sources_;
};

} // namespace

std::shared_ptr<const PackFile> readPackFile(std::string_view bytes) {
    PackFile file = PackReader(JsonField::parse(unsealed(Sealed::Pack, bytes), "pack")).read();
    file.digest = file.digest.fork(MORTAR_VERSION).fork(bytes);
    return std::make_shared<const PackFile>(std::move(file));
}

} // namespace mortar
