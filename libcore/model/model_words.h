#pragma once

#include "libcore/base/text/message.h"
#include "libcore/model/layout.h"
#include "libcore/model/layout_problem.h"
#include "libcore/model/socket.h"

namespace mortar {

/// The recipe's name for the room, or "filler 7".
Message roomName(const Layout& layout, int room);
/// "2 × small key, bow"
Message keysName(const Names& keys);
/// "one-way", and nothing for a door that goes both ways.
Message wayName(Way way);
/// Its lock, label and way, in a few words; empty if it is plain.
Message gateName(const Gate& gate);

Message sideName(Side side);
Messages sideNames(Sides sides);

/// "Floor -1: Crypt"
Message floorName(const FloorSpecs& floors, int floor);
/// "stairs down"
Message stairsName(int rise);
/// "left, 2 wide"
Message socketName(const Socket& socket);
/// Its first few tags.
Message poolName(const Names& tags);

/// In the order of `Spread`.
Messages spreadNames();

/// "9x8", or "width 9".
Message boxName(Size box);

/// "rest to key"
Message linkName(const LevelGraph& graph, int link);
/// "2", or "0 to 2"
Message fillerRange(const Link& link);
Message describeRange(Range range);
/// "at least 2"
Message describeLimits(const Limits& limits);

} // namespace mortar
