#pragma once

#include "libcore/base/text/names.h"

namespace mortar {

// The data under resources/ that is built into the core. Paths start there, as in "art/palettes.json".

/// The file must exist.
std::string_view resource(std::string_view path);
/// The same for "templates", which is apart because it is all that a game needs.
std::string_view templateResource(std::string_view path);
/// The files of a folder, in order, without their extensions.
Names resourcesIn(std::string_view folder);

} // namespace mortar
