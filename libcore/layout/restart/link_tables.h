#pragma once

#include "libcore/model/layout_problem.h"
#include "libcore/model/level_graph.h"
#include "libcore/model/room_template.h"

#include <map>

namespace mortar {

/// One way for a room to touch its anchor with a door between them.
class Contact {
public:
    Contact(Point origin, std::ptrdiff_t exit)
        : x_(static_cast<std::int16_t>(origin.x)), y_(static_cast<std::int16_t>(origin.y)),
          exit_(static_cast<std::uint16_t>(exit)) {}

    /// The room's top left, counted from the anchor's.
    Point origin() const { return {x_, y_}; }
    const Socket& exitOf(const RoomTemplate& anchor) const { return anchor.sockets[exit_]; }

private:
    std::int16_t x_;
    std::int16_t y_;
    std::uint16_t exit_;
};

/// All contacts between two shapes, on the allowed sides of the anchor.
class Contacts {
public:
    Contacts(const RoomTemplate& anchor, const RoomTemplate& room, Sides allowed);

    std::span<const Contact> all() const { return all_; }

    /// A random side, and then a random pair of sockets on it. There must be a contact.
    const Contact& pick(FourDice& dice) const {
        const Range side = sides_[dice.below(sideCount_)];
        return all_[side.first + dice.below(side.count)];
    }

private:
    struct Range {
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    std::vector<Contact> all_;
    std::array<Range, allSides.size()> sides_;
    int sideCount_ = 0;
};

/// The contacts between the shapes of two pools, each worked out when it is first needed.
class ContactTable {
public:
    ContactTable(const TemplatePool& anchors, const TemplatePool& rooms, Sides allowed)
        : anchors_(anchors), rooms_(rooms), allowed_(allowed),
          known_(anchors.members.size() * rooms.members.size()) {}

    const TemplatePool& anchors() const { return anchors_; }
    const TemplatePool& rooms() const { return rooms_; }
    const Contacts& between(int anchor, int room) {
        std::optional<Contacts>& contacts = known_[anchor * rooms_.members.size() + room];
        if (!contacts)
            contacts.emplace(anchors_[anchor], rooms_[room], allowed_);
        return *contacts;
    }

private:
    const TemplatePool& anchors_;
    const TemplatePool& rooms_;
    Sides allowed_;
    std::vector<std::optional<Contacts>> known_;
};

/// One link, with the contacts for each of its doors.
struct LinkTable {
    LinkStep step;
    int start = none;
    int end = none;
    int leastFillers = 0;
    int mostFillers = 0;
    /// By the kind of a door.
    std::array<ContactTable*, 4> tables{};

    /// A door's kind says whether it is the first of its link, and whether it is the last.
    static std::size_t doorKindOf(bool isFirst, bool isLast) { return (isFirst ? 2 : 0) + (isLast ? 1 : 0); }
    /// The graph room that such a door leads to, or `none` (-1) for a filler. The mask avoids a branch that
    /// cannot be predicted.
    int specAt(std::size_t doorKind) const { return end | (static_cast<int>(doorKind % 2) - 1); }
    int drawFillers(Random& random) const {
        return mostFillers == leastFillers ? leastFillers : random.between(leastFillers, mostFillers);
    }

    /// The door is filled in where it lies: copying one that was just put together stalls the processor.
    void addDoor(Layout& layout, int anchor, int room, const Socket& exit, std::uint16_t position,
                 std::size_t doorKind) const {
        Door& door = layout.doors.emplace_back();
        door.from = anchor;
        door.to = room;
        door.side = exit.side;
        door.cell = layout.rooms[anchor].box.origin() + exit.cell;
        door.width = exit.width;
        door.position = position;
        door.link = step.link;
        door.isGate = (doorKind & doorKindOf(step.backwards, !step.backwards)) != 0;
        if (step.backwards)
            door.reverse();
    }
};

/// A graph's links in the order in which they are placed. It keeps a reference to the templates.
class LinkTables {
public:
    LinkTables(const LayoutProblem& problem, const TemplateSet& templates);
    LinkTables(const LinkTables&) = delete;
    LinkTables& operator=(const LinkTables&) = delete;

    std::span<const LinkTable> all() const { return all_; }

private:
    std::map<std::tuple<const TemplatePool*, const TemplatePool*, Sides>, ContactTable> tables_;
    std::vector<LinkTable> all_;
};

/// Like a door, a room is filled in where it lies.
inline void addRoom(Layout& layout, const RoomTemplate& shape, Point origin, int spec, int link) {
    Room& room = layout.rooms.emplace_back(shape.room);
    room.box.x = origin.x;
    room.box.y = origin.y;
    room.spec = spec;
    room.link = link;
}

} // namespace mortar
