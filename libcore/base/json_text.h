#pragma once

#include "libcore/base/geometry.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace mortar {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Throws an InputError that names the line. Repeated keys and deep nesting are errors.
Json parseJson(const QByteArray& bytes, const QString& fileName);

/// Indented, with each short or flat value on one line, so that files read and diff well.
QByteArray printJson(const Json& value);

/// A list whose items are already printed, with commas between them. As JSON values, the tiles of a large
/// dungeon would take gigabytes. It is held as a binary value, which only `printJson` understands.
Json printedList(std::string_view items);
/// Such a list of numbers, with one row of a grid a line.
Json numberRows(Size grid, const std::function<int(Point)>& numberAt);

/// The `format` and `version` that every JSON result starts with.
Json jsonResult(std::string_view format);

} // namespace mortar
