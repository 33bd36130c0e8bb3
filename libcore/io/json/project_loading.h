#pragma once

#include "libcore/serialize/recipe/recipe_review.h"

#include <QString>
#include <QStringList>

namespace mortar {

// Recipes, dungeons and projects in any encoding that `decodeText` takes. Both throw InputError.

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName);

/// Whether it is a file that starts as JSON or XML does. Such a file wins over a built-in name, which a
/// game's program or launcher of the same name must not.
bool isDocumentFile(const QString& path);

/// Each assignment is NAME=VALUE for one of the recipe's parameters, as `--with` takes it. Throws InputError.
Recipe withAssignments(const Recipe& recipe, const QStringList& assignments, const QString& fileName = {});

/// Whether the recipe's sources are read too. Pinned dungeons need none.
enum class Sources : std::uint8_t { Read, Skip };
/// Also takes the name of a built-in recipe, unless that is a document's too.
OpenedFile loadProject(const QString& nameOrPath, Sources sources = Sources::Read,
                       const QStringList& assignments = {});

/// As `withValues`, and reads any source that only these values name.
Recipe recipeAt(const Recipe& recipe, const ParameterValues& values, const std::string& fileName = {});
/// Goes to another value of one parameter, and keeps its default.
void showValue(Recipe& recipe, const std::string& parameter, int value);
/// As `requireSound`, at each of `valuesToTry` too. A warning that holds at several is given once.
void requireSoundThroughout(const Project& project, const std::string& fileName, const Warn& warn);

/// The files that a project's art and rooms were read from. Nothing that is made of it may replace one.
QStringList sourcesOf(const Project& project);

} // namespace mortar
