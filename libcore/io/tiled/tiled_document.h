#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/serialize/tiled/tiled_json.h"

#include <QByteArray>

#include <string>

namespace mortar {

QByteArray printTmx(const Json& map);
QByteArray printTsx(const Json& tileset);
/// The same tileset for `printTmx`, with all that lies within its element printed already.
Json withContentAsXml(const Json& tileset);

/// Any of Tiled's files, in the shape of its JSON formats. An XML file gets its root's name as `type`, a
/// layer's `data` stays text, and a property of a class has its `members` too, which keep their types. Throws
/// InputError.
JsonField parseTiledFile(const QByteArray& bytes, const std::string& path);

} // namespace mortar
