#pragma once

#include "libcore/base/json.h"

namespace mortar {

/// Reads UTF-8 text, which may have a byte order mark, comments and trailing commas. Throws an InputError
/// that names the line. Repeated keys and deep nesting are errors. The numbers under the outermost object's
/// key `unread` are left out, to save their memory.
Json parseJson(std::string_view text, const std::string& fileName, std::string_view unread = {});

} // namespace mortar
