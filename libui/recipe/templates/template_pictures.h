#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/recipe/recipe_editor.h"

#include <QImage>

namespace mortar::ui {

/// Draws templates in the sample's look. The recipe that is being edited may have tiles and objects that the
/// sample has not.
class TemplatePictures {
public:
    TemplatePictures(const RecipeEditor& editor, const Inspection& inspection)
        : editor_(editor), inspection_(inspection) {}

    /// Tiles and objects as the map would show them. A table's spot is a marker.
    QImage of(const Template& drawing, const Rect& tiles);

private:
    const Look& look();

    const RecipeEditor& editor_;
    const Inspection& inspection_;
    /// What `look_` was made of.
    std::shared_ptr<const TileSet> tileSet_;
    Palette colours_;
    Drawings own_;
    Look look_;
};

} // namespace mortar::ui
