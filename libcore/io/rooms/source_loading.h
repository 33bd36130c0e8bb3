#pragma once

#include "libcore/recipe/recipe.h"

#include <QString>
#include <QStringList>

namespace mortar {

/// The extensions of the files that may hold rooms, but for Tiled's plain .json.
QStringList sourceExtensions();
/// Whether it is such a file, or a folder.
bool isRoomSource(const QString& path);

/// Never throws for what a file holds: the kit says what could not be read. `path` is absolute.
std::shared_ptr<const RoomKit> readKit(const std::string& path);
/// Gives each of the recipe's sources its prefabs.
void readSources(Recipe& recipe);
/// Sources whose settings are all guessed. One that cannot be used is left out, and named in the first that
/// can. Throws InputError if there is none.
std::vector<Source> guessSources(const QStringList& paths);

/// All that a recipe's prefabs were read from. No export may replace one.
QStringList sourceFilesOf(const Recipe& recipe);

} // namespace mortar
