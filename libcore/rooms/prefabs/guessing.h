#pragma once

#include "libcore/rooms/prefabs/source.h"

namespace mortar {

/// The names that a source's settings can choose among.
struct KitNames {
    Names layers;
    Names objectTypes;
    Names objectProperties;
    Names roomProperties;
};

KitNames namesInKit(const RoomKit& kit);

bool hasCollisionShapes(const RoomKit& kit);

// These go by names, and by what lies along the rooms' edges.
SolidPick guessSolid(const RoomKit& kit);
SocketPick guessSockets(const RoomKit& kit, const SolidPick& solid, Outline outline);
/// All that can be guessed, written out so that it stays as rooms are added.
SourceSettings guessSettings(const std::string& path, const RoomKit& kit);

} // namespace mortar
