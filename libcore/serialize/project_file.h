#pragma once

#include "libcore/serialize/project.h"

namespace mortar {

/// A `.mortar` file: JSON with one row of pixels or tiles a line. Throws JobError if it would be too large to
/// open. Paths in it start at `folder`.
std::string printProject(const Project& project, const std::string& folder = {});

inline const char* const defaultRecipe = "castle";

enum class FileKind : std::uint8_t { Recipe, Dungeon, Project };

struct OpenedFile {
    FileKind kind = FileKind::Project;
    /// A recipe gives a project with nothing else; a dungeon gives its recipe, its own art, and itself as the
    /// one pin.
    Project project;
};

/// Tells the three kinds apart by content, and throws InputError. The text is UTF-8, and its paths start at
/// `folder`. The recipe's sources are not read.
OpenedFile parseProject(std::string_view text, const std::string& fileName, const std::string& folder = {});
/// The name must be one of `builtInRecipeNames`.
Recipe builtInRecipe(const std::string& name = defaultRecipe);

} // namespace mortar
