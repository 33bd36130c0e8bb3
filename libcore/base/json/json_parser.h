#pragma once

#include "libcore/base/json/json.h"

#include <functional>
#include <span>

namespace mortar {

/// Reads UTF-8 text, which may have a byte order mark, comments and trailing commas. Throws an InputError
/// that names the line. Repeated keys and deep nesting are errors. The numbers under the outermost object's
/// key `unread` are left out, to save their memory. For the same reason, lists under the keys `longLists`
/// stay text, as those of `printedList`.
Json parseJson(std::string_view text, const std::string& fileName, std::string_view unread = {},
               std::span<const std::string_view> longLists = {});

/// Goes through a list that `parseJson` has left as text. `number` gets each with the latest key, and
/// `endOfObject` is called after each object.
void scanLongList(const Json& list, const std::function<void(std::string_view key, double)>& number,
                  const std::function<void()>& endOfObject);

} // namespace mortar
