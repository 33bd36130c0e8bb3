#pragma once

#include "libcore/io/files/output_file.h"

namespace mortar {

/// The bytes of `file`, a dungeon's JSON, with the comments and the keys that the designer has added to the
/// dungeon file at its place. Throws InputError if one of those keys is on something that has gone.
QByteArray rewriteDungeon(const OutputFile& file);

} // namespace mortar
