#include "libcore/layout/restart/contacts.h"

namespace mortar {

Contacts::Contacts(const RoomTemplate& anchor, const RoomTemplate& room, Sides allowed) {
    for (const Side side : allSides) {
        const std::size_t first = all_.size();
        for (const Socket& exit : anchor.on(side))
            for (const Socket& entry : room.on(opposite(side)))
                if (allowed.contains(side) && exit.mates(entry))
                    all_.emplace_back(exit.beyond().origin() - entry.cell, &exit - anchor.sockets.data());
        if (all_.size() > first)
            sides_[sideCount_++] = {static_cast<std::uint16_t>(first),
                                    static_cast<std::uint16_t>(all_.size() - first)};
    }
}

} // namespace mortar
