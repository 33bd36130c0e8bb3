#pragma once

#include "libcore/project/project_file.h"

#include <QString>
#include <QStringList>

namespace mortar {

// Recipes, dungeons and projects in any encoding that `decodeText` takes. Both throw InputError.

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName);

/// Whether the recipe's sources are read too. Pinned dungeons need none.
enum class Sources : std::uint8_t { Read, Skip };
/// Also takes the name of a built-in recipe.
OpenedFile loadProject(const QString& nameOrPath, Sources sources = Sources::Read);

/// The files that a project's art and rooms were read from. Nothing that is made of it may replace one.
QStringList sourcesOf(const Project& project);

} // namespace mortar
