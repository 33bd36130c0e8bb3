#pragma once

#include "libui/recipe/templates/template_pictures.h"

#include <QWidget>

class QListWidget;

namespace mortar::ui {

/// Sets the properties of the object that is clicked.
struct PropertyBrush {
    bool operator==(const PropertyBrush&) const = default;
};

/// A spot has one type, or a table.
using TemplateBrush = std::variant<Tile, Spot, PropertyBrush>;

/// The tiles, objects and spawn tables that can be painted. It adds, changes and removes the recipe's own
/// kinds.
class BrushList : public QWidget {
    Q_OBJECT

public:
    BrushList(RecipeEditor& editor, TemplatePictures& pictures);

    const TemplateBrush& brush() const { return brush_; }
    void choose(const TemplateBrush& brush);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listBrushes();
    /// Empty unless the brush paints an object.
    std::string chosenType() const;

    void askForObjectType(const std::string& present);
    void askForTileKind(std::optional<Tile> present);
    void editChosen();
    void editChosenProperties();
    void removeChosen();

    RecipeEditor& editor_;
    TemplatePictures& pictures_;
    QListWidget* list_;
    std::vector<TemplateBrush> brushes_;
    TemplateBrush brush_ = Tile::Pillar;
    /// What is listed.
    std::pair<Drawings, Names> kinds_;
};

} // namespace mortar::ui
