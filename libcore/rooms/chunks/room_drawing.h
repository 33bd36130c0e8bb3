#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/model/doors.h"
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

/// The shapes in which a room's tiles may be generated; empty if they are its template's or its pattern's.
RoomShapes shapesOf(const RoomSettings& settings, const LevelGraph& graph, const Room& room);

/// A chunk room's template, patterns or generated shape at the room's own size, before it has its doors or
/// objects. It does not depend on the stairs among the doorways.
Template drawingOfRoom(const RoomSettings& settings, const Layout& layout, int id, const Doorways& doorways,
                       Random furnishing, const StopToken& stop = {});

} // namespace mortar
