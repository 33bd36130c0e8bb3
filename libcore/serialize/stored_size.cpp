#include "libcore/serialize/stored_size.h"

#include "libcore/art/sheet_edits.h"
#include "libcore/base/text/phrases.h"
#include "libcore/recipe/written_items.h"

namespace mortar {
namespace {

/// The rest is for the recipe, and for what the estimates leave out.
constexpr std::int64_t usableBytes = (std::int64_t{limits::projectMegabytes} << 20) * 15 / 16;

constexpr int bytesOfTile = 50;
constexpr int bytesOfRoomObject = 2000;

std::int64_t bytesOf(const DrawnRoom& room) {
    std::int64_t bytes = 0;
    for (const RoomLayer& layer : room.layers)
        bytes += std::ssize(layer.tiles) * bytesOfTile + 3 * std::ssize(layer.values.cells()) +
                 std::ssize(layer.objects) * bytesOfRoomObject;
    return bytes;
}

/// Their images are deflated, and are taken at a byte a pixel.
std::int64_t bytesOfPrefabs(const Dungeon& dungeon) {
    std::set<PrefabId> used;
    std::int64_t bytes = 0;
    for (const Room& room : dungeon.layout().rooms)
        if (room.prefab.source != none && used.insert(room.prefab).second)
            bytes += bytesOf(
                dungeon.recipe.sources[room.prefab.source].kit().rooms[dungeon.recipe[room.prefab].room]);
    for (const Source& source : dungeon.recipe.sources)
        for (const auto& tileset : source.kit().tilesets)
            bytes += tileset->image ? tileset->image->image.pixels.size().area() : 0;
    return bytes;
}

} // namespace

std::int64_t storedBytes(const Sheet& sheet) {
    constexpr int bytesOfRoleTile = 32;
    std::int64_t bytes =
        sheet.image.pixels.size().area() * layerCount(sheet) * (sheet.image.isIndexed() ? 2 : 8);
    for (const auto& role : sheet.roles)
        bytes += std::ssize(role.second) * bytesOfRoleTile;
    return bytes;
}

std::int64_t storedBytes(const Dungeon& dungeon) {
    constexpr int bytesOfRoom = 1000;
    constexpr int bytesOfObject = 150;
    constexpr int bytesOfRejection = 60;
    std::int64_t covered = 0;
    for (const auto& room : dungeon.edits.coveredRooms)
        covered += room.second.size().area();
    constexpr int bytesOfCorridorCell = 14;
    for (const Room& room : dungeon.layout().rooms)
        if (room.corridor)
            covered +=
                room.box.size().area() * (1 + bytesOfCorridorCell) -
                std::ranges::count(room.corridor->ground.cells(), Terrain::Outside) * bytesOfCorridorCell;
    return bytesOfPrefabs(dungeon) + covered + dungeon.contents.tiles.size().area() +
           std::ssize(dungeon.layout().rooms) * bytesOfRoom +
           std::ssize(dungeon.contents.objects) * bytesOfObject +
           std::ssize(dungeon.rejectedBefore) * bytesOfRejection;
}

void requireRoomIn(const Project& project, std::int64_t moreBytes) {
    std::int64_t bytes = moreBytes;
    for (const Sheet& sheet : project.art.sheets)
        bytes += storedBytes(sheet);
    for (const Pin& pin : project.pins)
        bytes += storedBytes(*pin.dungeon);
    if (moreBytes > 0 && bytes > usableBytes)
        throw InputError(Message::tr("With this, the project could grow past the limit of %1 MB. Remove a "
                                     "large sheet or pinned dungeon first.")
                             .with(withSeparators(limits::projectMegabytes)));
}

void requireReadable(const Dungeon& dungeon, const Map& map) {
    // Most are "-1,".
    constexpr int bytesOfId = 4;
    std::int64_t bytes = storedBytes(dungeon);
    for (const MapRoom& room : map.rooms)
        bytes += room.box.size().area() * std::ssize(map.cells) * bytesOfId + bytesOf(*room.drawn);
    if (bytes > usableBytes)
        throw InputError(Message::tr("This dungeon's JSON could grow past the limit of %1 MB, and would then "
                                     "not open again. Use smaller chunks or fewer rooms.")
                             .with(withSeparators(limits::projectMegabytes)));
}

void requireReadable(const Recipe& recipe) {
    const auto check = [](std::size_t count, int most) {
        if (static_cast<int>(count) > most)
            throw InputError(Message::tr("there are %1, and the limit is %2.").with(count, most));
    };
    std::size_t rooms = 0;
    for (const Section& section : sectionsOf(recipe)) {
        rooms += section.graph->rooms.size();
        check(section.graph->rooms.size(), section.part.empty() ? limits::rooms : limits::grownRooms);
        check(keyNames(*section.graph).size(), limits::keys);
        for (const RoomSpec& room : section.graph->rooms)
            check(room.gives.size(), limits::keysInOnePlace);
        for (const Link& link : section.graph->links)
            check(link.gate.lock.size(), limits::keysInOnePlace);
    }
    for (const Branch& branch : recipe.branches) {
        check(branch.link.gate.lock.size(), limits::keysInOnePlace);
        if (branch.link.via.empty())
            throw InputError(Message::tr("at least one must stay selected."));
    }
    check(rooms, limits::rooms);
    check(writtenLinkCount(recipe), limits::links);
    check(recipe.parts.size(), limits::parts);
    check(recipe.branches.size(), limits::branches);
    check(recipe.parameters.size(), limits::parameters);
    check(recipe.rules.size(), limits::rules);
    check(recipe.quotas.size(), limits::rules);
    check(recipe.sources.size(), limits::sources);

    check(recipe.propertyTypes.size(), limits::properties);
    check(recipe.own.tiles.own.size(), limits::tileKinds);
    for (const auto& table : recipe.spawnTables)
        check(table.second.entries.size(), limits::drawings);
    if (std::ranges::any_of(recipe.rules, isBlank))
        throw InputError(Message::tr("at least one must stay selected."));
    for (const Quota& quota : recipe.quotas)
        if (quota.pool.empty())
            throw InputError(Message::tr("at least one must stay selected."));
    for (const std::size_t drawings : {recipe.own.templates.size(), recipe.own.patterns.size(),
                                       recipe.own.objectTypes.size(), recipe.spawnTables.size()})
        check(drawings, limits::drawings);
    for (const std::size_t patterns : {recipe.smallPatterns.size(), recipe.largePatterns.size()}) {
        check(patterns, 2 * limits::drawings);
        if (patterns == 0)
            throw InputError(Message::tr("each shuffle bag must keep at least one filler template."));
    }
}

} // namespace mortar
