#pragma once

#include "libcore/art/art.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// A dungeon that is kept whole, so that it stays the same when the recipe or the generator changes.
struct Pin {
    std::shared_ptr<const Dungeon> dungeon;
    LookChoice look;
};

struct Project {
    Recipe recipe;
    Art art;
    std::vector<Pin> pins;
    /// What the designer chose for the recipe's dungeons. It may name art that has gone since.
    LookChoice look;
};

/// The place of the pin that has this dungeon, and if there are several, this look; or `none`.
inline int findPin(const std::vector<Pin>& pins, const Pin& wanted) {
    int found = none;
    for (int index = 0; index < std::ssize(pins); ++index)
        if (pins[index].dungeon == wanted.dungeon && (found == none || pins[index].look == wanted.look))
            found = index;
    return found;
}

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
