#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/json_field.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/model/model_words.h"
#include "libcore/runtime/pack.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/verify/recipe/recipe_check.h"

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

std::shared_ptr<const TileSet> readRoles(const JsonField& field, const TileKinds& kinds) {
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
    bool isWhole = set.sprites.contains("marker") && std::ssize(set.roles) >= kinds.count();
    for (int kind = 0; kind < kinds.count() && isWhole; ++kind)
        isWhole = set.roles[kind].size() >= fewestTilesOf(static_cast<Tile>(kind));
    if (!isWhole)
        field.failToFit();
    return std::make_shared<const TileSet>(std::move(set));
}

using LookRows = std::vector<std::vector<Pack::SheetLook>>;

LookRows readLookRows(const JsonField& rows, const Pack& pack,
                      const std::vector<std::shared_ptr<const TileSet>>& tileSets) {
    LookRows all;
    for (const JsonField& row : rows.someItems()) {
        std::vector<Pack::SheetLook>& looks = all.emplace_back();
        for (const JsonField& field : row.someItems()) {
            Pack::SheetLook& look = looks.emplace_back(Pack::SheetLook{
                {{field["palette"].text()}, tileSets[field["tileset"].placeAmong(tileSets.size())]},
                field["sheet"].placeAmong(pack.sheets.size())});
            for (const JsonField& floor : field.itemsOf("floors"))
                look.floors[floor["floor"].integer(-limits::floors, limits::floors)] =
                    readLookRows(floor["looks"], pack, tileSets);
        }
    }
    return all;
}

void readLooks(const JsonField& root, Pack& pack) {
    pack.looks =
        readLookRows(root["looks"], pack, readEach(root["tilesets"], [&pack](const JsonField& field) {
                         return readRoles(field, pack.recipe.own.tiles);
                     }));
}

} // namespace

Pack::DrawnLook Pack::lookOf(Seed seed) const {
    const auto pick = [](const LookDice& dice, const LookRows& rows) -> const SheetLook& {
        return dice.pickPalette(dice.pickTileSet(rows));
    };
    const SheetLook& whole = pick(LookDice(recipe, seed), looks);
    DrawnLook drawn{whole.look, {{whole.look.sheetName(), whole.sheet}}};
    for (const auto& [floor, rows] : whole.floors) {
        const SheetLook& own = pick(LookDice(floor, seed), rows);
        drawn.look.floors.emplace_back(own.look).floor = floor;
        drawn.sheets[own.look.sheetName()] = own.sheet;
    }
    return drawn;
}

Pack readPack(std::string_view bytes) {
    const std::string name = "pack";
    const JsonField root = JsonField::parse(unsealed(bytes), name);
    Pack pack{readRecipe(root["recipe"]), root["max_attempts"].integer(1, limits::searchedAttempts),
              readEach(root["sheets"], std::mem_fn(&JsonField::text))};
    if (pack.recipe.traits().hasOwnArt)
        readPrefabs(
            root["prefabs"], {},
            [&pack](const JsonField& sheet) {
                return MapImage{pack.sheets[sheet.placeAmong(pack.sheets.size())]};
            },
            pack.recipe);
    else
        readLooks(root, pack);
    if (const auto own = root.find("own_pictures"))
        pack.ownPictures = {(*own)["sheet"].placeAmong(pack.sheets.size()),
                            (*own)["side"].integer(1, limits::prefabTileSize),
                            readEach((*own)["names"], std::mem_fn(&JsonField::text))};
    if (const Findings faults = checkRecipe(pack.recipe); hasFault(faults))
        throw InputError(faults[0].message.at({name}));
    return pack;
}

} // namespace mortar
