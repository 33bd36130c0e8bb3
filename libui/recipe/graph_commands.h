#pragma once

#include "libui/recipe/recipe_editor.h"

namespace mortar::ui {

// What is done to the chosen rooms together. Each is one step of undo.

void copyRooms(const RecipeEditor& editor);
/// The clipboard's rooms, with their top left one at `place`. Throws InputError if it has none.
void pasteRooms(RecipeEditor& editor, QPointF place);
/// In the first free place to their right.
void duplicateRooms(RecipeEditor& editor);
/// Or the chosen link. One room always stays.
void removeChosen(RecipeEditor& editor);

/// On the line through their middle, and far enough apart not to cover each other.
void alignRooms(RecipeEditor& editor, Qt::Orientation line);
/// Between the two that lie furthest apart.
void spaceRoomsEvenly(RecipeEditor& editor);
void moveRooms(RecipeEditor& editor, QPointF by);

} // namespace mortar::ui
