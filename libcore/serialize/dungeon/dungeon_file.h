#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/serialize/dungeon/map_json.h"
#include "libcore/serialize/project.h"

namespace mortar {

/// A `mortar-dungeon` object with all that it takes to have the same dungeon again, but not how it is drawn.
/// Paths in it start at `folder`.
Json storedDungeonJson(const Dungeon& dungeon, const LookChoice& look, const std::string& folder);

/// The same as a file, with the tiles that draw it and as much of `art` as its look needs. `map` is the
/// dungeon's in that look.
std::string printDungeon(const Dungeon& dungeon, const Look& look, const Art& art, const Map& map,
                         const std::string& folder, const ImageNamer& nameImage);
/// What a game gets: a `mortar-map` object, which is such a file without what it would take to open it again.
std::string printMap(const Dungeon& dungeon, const Look& look, const Map& map, const ImageNamer& nameImage);

/// Reads and judges a `mortar-dungeon` object without running the generator. Throws InputError.
Pin readDungeon(const JsonField& root, const std::string& folder = {});

} // namespace mortar
