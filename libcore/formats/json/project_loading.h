#pragma once

#include "libcore/project/project_file.h"

#include <QString>

namespace mortar {

// Recipes, dungeons and projects in any encoding that `decodeText` takes. Both throw InputError.

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName);
/// Also takes the name of a built-in recipe.
OpenedFile loadProject(const QString& nameOrPath);

} // namespace mortar
