#pragma once

#include "libcore/project/project.h"

namespace mortar {

/// A `.mortar` file: JSON with one row of pixels or tiles a line. Throws JobError if it would be too large to
/// open.
std::string printProject(const Project& project);

inline const char* const defaultRecipe = "castle";

enum class FileKind : std::uint8_t { Recipe, Dungeon, Project };

struct OpenedFile {
    FileKind kind = FileKind::Project;
    /// A recipe gives a project with nothing else; a dungeon gives its recipe, its own art, and itself as the
    /// one pin.
    Project project;
};

/// Tells the three kinds apart by content, and throws InputError. The text is UTF-8.
OpenedFile parseProject(std::string_view text, const std::string& fileName);
/// The name must be one of `builtInRecipeNames`.
Recipe builtInRecipe(const std::string& name = defaultRecipe);

} // namespace mortar
