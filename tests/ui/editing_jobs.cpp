#include "tests/ui/editing_jobs.h"

#include "libui/dungeon/inspection.h"
#include "tests/support/editing.h"

namespace mortar::test {

QPointF middleOfTile(Point tile) {
    return {tile.x + 0.5, tile.y + 0.5};
}

QPointF placeInRoom(Driver& user, const std::string& name) {
    const Dungeon& shown = *user.inspection().shown();
    return middleOfTile(shown.layout().tilesOf(roomNamed(shown, name)).origin() + Point{1, 1});
}

void lockAWingAndWallTheKeyIn(Driver& user) {
    user.clickAt("map", placeInRoom(user, "spike-hall"));
    user.click("selectBranchButton");
    user.click("lockRoomsButton");
    const Point key = user.inspection().shown()->objectOf(keyType)->box.origin();
    user.command("tileRectangle");
    user.drag("map", middleOfTile(key - Point{2, 2}), middleOfTile(key + Point{2, 2}));
    user.command("selectParts");
}

} // namespace mortar::test
