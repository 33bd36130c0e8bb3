#include "tests/support/editing.h"

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/walking/walk.h"
#include "libcore/io/files/text.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

#include <QStringList>

#include <nlohmann/json.hpp>

namespace mortar::test {

Dungeon edited(const Dungeon& dungeon, const std::function<void(Draft&)>& change) {
    Draft draft(dungeon);
    change(draft);
    return std::move(draft).finish();
}

Dungeon reopened(const Dungeon& dungeon) {
    return *readDungeon(
                JsonField::parse(printJson(storedDungeonJson(dungeon, {"granite", "keep"}, {})), "d.json"))
                .dungeon;
}

int roomNamed(const Dungeon& dungeon, const std::string& name) {
    return dungeon.layout().roomOfSpec(findName(roomNames(dungeon.recipe), name));
}

QString violationsOf(const Dungeon& dungeon) {
    QStringList ids;
    for (const Outcome reason : dungeon.attempt.verdict.violations)
        ids << QString::fromStdString(reason.id(dungeon.recipe));
    return ids.join(u' ');
}

QString faultsOf(const Dungeon& dungeon) {
    return dungeon.attempt.isAccepted()
               ? QString()
               : phrase("%1: %2", dungeon.recipe.name,
                        joined(listViolations(dungeon.recipe, dungeon.attempt), " ").in(english));
}

TilePatch patchOver(const Rect& area, Tile tile) {
    TilePatch patch;
    forEachPoint(area, [&](Point p) { patch.push_back({p, tile}); });
    return patch;
}

QString flawOfTrail(const Dungeon& dungeon) {
    const std::vector<Point> tiles = dungeon.exitPath.tiles();
    Walk walk(dungeon);
    if (!dungeon.exitPath.isOnFoot || tiles.at(0) != walk.position() ||
        tiles.back() != dungeon.objectOf(exitType)->box.origin())
        return "it has the wrong ends";
    std::set<std::string> touched;
    for (std::size_t index = 1; index < tiles.size(); ++index) {
        const auto side = std::find(stepOfSide.begin(), stepOfSide.end(), tiles[index] - walk.position()) -
                          stepOfSide.begin();
        // A step onto stairs ends at their other end.
        const FloorBands& floors = dungeon.contents.floors;
        index += index + 1 < tiles.size() && floors.floorAt(tiles[index + 1]) != floors.floorAt(tiles[index])
                     ? 1
                     : 0;
        const Point tile = tiles[index];
        if (side == std::ssize(stepOfSide) || !dungeon.contents.isSafe(tile))
            return "it jumps, or touches a wall or a hazard";
        if (walk.step(allSides[side]) == Walk::Event::Unlocked && !touched.contains(walk.latestKeys().at(0)))
            return "it passes a lock before it has stepped on the key";
        if (walk.position() != tile)
            return "a door stops it";
        for (const MapObject& object : dungeon.contents.objects)
            if (object.type == keyType && object.box.contains(tile))
                touched.insert(object.name);
    }
    return {};
}

} // namespace mortar::test
