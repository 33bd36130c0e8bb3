#include "tests/support/known_layout.h"

#include "libcore/recipe/recipe_edits.h"
#include "libcore/verify/rules/rule_type.h"
#include "tests/support/recipes.h"

namespace mortar::test {
namespace {

class LayoutReader {
public:
    explicit LayoutReader(Seed seed) : random_(seed, Stream::Art) {}

    Recipe read() && {
        recipe_.chunk = {random_.between(11, 20), random_.between(9, 14)};
        addRoom({0, 0, random_.between(1, 3), 1});
        for (const int rooms = random_.between(2, 12); std::ssize(layout_.rooms) < rooms;) {
            const Rect box{random_.between(-5, 5), random_.between(-5, 5),
                           random_.between(1, random_.coin() ? 2 : 3), random_.between(1, 2)};
            if (layout_.roomOver(box) == none)
                addJoined(box);
        }
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            narrow(room);
        attach(recipe_, layout_);
        addRules();
        return recipe_;
    }

private:
    void addRoom(const Rect& box) {
        const auto id = static_cast<int>(layout_.rooms.size());
        const bool isFiller = box.size().area() <= 2 && random_.coin();
        layout_.rooms.push_back({.box = box, .spec = id, .isFiller = isFiller, .pattern = 0});
        recipe_.rooms.push_back(
            {QString("r%1").arg(id).toStdString(), isFiller ? std::nullopt : std::optional(box.size())});
    }

    /// Nothing if the box touches no room.
    void addJoined(const Rect& box) {
        const auto id = static_cast<int>(layout_.rooms.size());
        const std::size_t before = layout_.doors.size();
        for (const Side side : allSides) {
            for (int along = 0; along < lengthOf(box.size(), side); ++along) {
                const Point chunk = box.origin() + cellOnSide(box.size(), side, along);
                const int other = layout_.roomOver(cellAt(chunk + stepTowards(side)));
                if (other != none && (layout_.doors.size() == before || random_.below(4) == 0))
                    addDoor({id, other, side, chunk});
            }
        }
        if (layout_.doors.size() > before)
            addRoom(box);
    }

    /// A key lies in a room that was there before its lock.
    void addDoor(Door door) {
        Link link;
        door.isGate = true;
        if (random_.below(6) == 0) {
            RoomSpec& holder = recipe_.rooms[random_.below(door.from)];
            link.gate.lock = holder.gives = {"key of " + holder.name};
        }
        if (random_.coin())
            door.reverse();
        link.from = door.from;
        link.to = door.to;
        link.mostFillers = random_.below(3);
        door.link = static_cast<int>(recipe_.links.size());
        recipe_.links.push_back(link);
        layout_.doors.push_back(door);
    }

    /// Takes away some of what the layout does not use, and clutters the room.
    void narrow(int room) {
        RoomSpec& spec = recipe_.rooms[room];
        const Side side = random_.pick(allSides);
        const auto isOnSide = [&](const Door& door) {
            return (door.to == room && door.entranceSide() == side) ||
                   (door.from == room && door.side == side);
        };
        if (std::any_of(layout_.doors.begin(), layout_.doors.end(), isOnSide))
            return;
        if (random_.coin())
            spec.entrance.erase(side);
        else
            recipe_.rules.push_back(
                {"into " + spec.name, true, "entrance-side", {RoomReference{room}, Choices(Sides{side})}});
        if (!spec.size)
            return;
        Template drawing = bareTemplate(*spec.size, {16, 9});
        const int clutter = random_.below(11);
        forEachPoint(drawing.tiles.bounds(), [&](Point p) {
            if (random_.below(10) < clutter)
                drawing.tiles[p] = static_cast<Tile>(random_.between(6, 15));
        });
        drawing.spots = {{{3, 3}, {"heart"}}, {{5, 4}, {"fire-fish", "boss"}}};
        for (int along = 0; along < lengthOf(*spec.size, side); ++along)
            drawing.noDoors.insert({side, along});
        recipe_.own.templates[spec.templateName = spec.name] = drawing;
    }

    void addRules() {
        const int last = recipe_.exitSpec();
        for (Rule rule : std::vector<Rule>{
                 {.type = "count", .values = {Choices(EnumSet{Content::Plain}), Names(), Names()}},
                 {.type = "count",
                 .values = {Choices(EnumSet{Content::Water, Content::Bricks}), Names(), Names()}},
                 {.type = "critical-path"},
                 {.type = "width"},
                 {.type = "height"},
                 {.type = "distance", .values = {RoomReference{random_.below(last)}, RoomReference{last}}}}) {
            rule.id = "rule " + std::to_string(recipe_.rules.size());
            const int measured = typeOf(rule).measure({rule, recipe_, layout_}, nullptr);
            rule.limits = {measured, measured};
            recipe_.rules.push_back(rule);
        }
    }

    Random random_;
    Recipe recipe_ = graphRecipe(0, {});
    Layout layout_;
};

} // namespace

Recipe recipeOfRandomLayout(Seed seed) {
    return LayoutReader(seed).read();
}

} // namespace mortar::test
