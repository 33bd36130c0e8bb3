#pragma once

#include "libcore/base/json.h"

#include <QByteArray>

#include <string>

namespace mortar {

/// A .tmx, .tsx or .tx file in the shape of Tiled's JSON formats, with its root's name as `type`. A layer's
/// `data` stays text. A property of a class has its `members` too, which keep their types. Throws an
/// InputError that names the line.
Json parseTiledXml(const QByteArray& bytes, const std::string& path);

} // namespace mortar
