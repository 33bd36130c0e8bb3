#pragma once

#include "libui/rooms/prefab_pictures.h"
#include "libui/rooms/rooms_editor.h"

namespace mortar::ui {

/// Every prefab as a thumbnail, under a filter.
QWidget* makePrefabGrid(RoomsEditor& editor, PrefabPictures& pictures);
/// How the chosen source is read, and what it had to leave out.
QWidget* makeSourceForm(RoomsEditor& editor);
/// The chosen prefab, with the corrections that can be made to it.
QWidget* makePrefabForm(RoomsEditor& editor, PrefabPictures& pictures);

} // namespace mortar::ui
