#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/json/json.h"

#include <functional>
#include <span>

namespace mortar {

/// Indented, with each short or flat value on one line, so that files read and diff well.
std::string printJson(const Json& value);

/// A list whose items are already printed, with commas between them. As JSON values, the tiles of a large
/// dungeon would take gigabytes. It is held as a binary value, which only `printJson` understands.
Json printedList(std::string_view items);
/// Such a list of numbers, with one row of a grid a line.
Json numberRows(Size grid, const std::function<std::int64_t(Point)>& numberAt);
/// The same for a grid that is mostly 0. `fillRow` gets the number of each row, and that row full of zeros.
Json numberRows(Size grid, const std::function<void(int, std::span<std::int64_t>)>& fillRow);

SharedJson share(Json value);

/// The `format` and `version` that every JSON result starts with.
Json jsonResult(std::string_view format, int version = 1);
/// Adds `x`, `y`, `width` and `height`.
Json withBox(Json object, const Rect& box);

/// Leaves the key out if the value is what a reader assumes without it.
template <typename Object, typename Value>
void setUnlessUsual(Object& object, const char* key, const Value& value, const Value& usual = {}) {
    if (value != usual)
        object[key] = value;
}

Json textOrNull(const std::string& text);

} // namespace mortar
