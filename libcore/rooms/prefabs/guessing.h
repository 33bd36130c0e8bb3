#pragma once

#include "libcore/rooms/prefabs/source.h"

#include <initializer_list>
#include <string_view>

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

// Designers' names for layers, objects and rooms often say what those are for.

/// Whether a name holds one of these lower-case words, in any letter case.
bool mentions(std::string_view name, std::initializer_list<std::string_view> words);
/// For words that are too short for that: "end_cap" and "EndCap2" have "cap", and "escape" has not.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

} // namespace mortar
