#pragma once

#include "libui/rooms/prefab_pictures.h"
#include "libui/rooms/rooms_editor.h"

namespace mortar::ui {

/// Every prefab as a thumbnail, under a filter.
QWidget* makePrefabGrid(RoomsEditor& editor, PrefabPictures& pictures);
/// Shows only while a source cannot be read, and offers to look for it elsewhere.
QWidget* makeLostSourceBar(RoomsEditor& editor);
/// How the chosen source is read, and what it had to leave out.
QWidget* makeSourceForm(RoomsEditor& editor);
/// The chosen prefab, with the corrections that can be made to it.
QWidget* makePrefabForm(RoomsEditor& editor, PrefabPictures& pictures);

/// Empty if cancelled.
QString askForSourceFile(QWidget* parent, const QString& title);

} // namespace mortar::ui
