#pragma once

#include "libcore/rooms/room_settings.h"

namespace mortar {

/// The designer's own of this name, or else the built-in one; null if there is neither.
template <typename Item>
const Item* findDrawn(const Drawings& own, std::map<std::string, Item> Drawings::*list,
                      const std::string& name) {
    const auto& items = ((own.*list).contains(name) ? own : builtInTemplates()).*list;
    const auto found = items.find(name);
    return found == items.end() ? nullptr : &found->second;
}

/// A chunk room's template or patterns at the room's own size, before it has walls, doors or objects.
Template drawingOfRoom(const RoomSettings& settings, const Layout& layout, int id, Random furnishing);

} // namespace mortar
