#pragma once

#include "libcore/project/project.h"

namespace mortar {

/// A `.mortar` file: JSON with one row of pixels or tiles a line. Throws JobError if it would be too large to
/// open.
QByteArray printProject(const Project& project);

enum class FileKind : std::uint8_t { Recipe, Dungeon, Project };

struct OpenedFile {
    FileKind kind = FileKind::Project;
    /// A recipe gives a project with nothing else; a dungeon gives its recipe, its own art, and itself as the
    /// one pin.
    Project project;
};

// Both tell the three kinds apart by content, and throw InputError.
OpenedFile parseProject(const QByteArray& bytes, const QString& fileName);
/// Also takes the name of a built-in recipe.
OpenedFile loadProject(const QString& nameOrPath);

inline const char* const defaultRecipe = "castle";

} // namespace mortar
