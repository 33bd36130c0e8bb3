#pragma once

#include "libcore/edit/tile_stroke.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/recipe/templates/brush_list.h"
#include "libui/widgets/zoom_view.h"

#include <QImage>

namespace mortar::ui {

/// The chosen template or pattern in real tiles, at the recipe's chunk size, to paint on. The scene's unit is
/// one tile.
class TemplateView : public ZoomView {
    Q_OBJECT

public:
    TemplateView(RecipeEditor& editor, TemplatePictures& pictures, BrushList& brushes);

    void fitAll();
    void setTool(TileTool tool);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    bool isPattern() const { return editor_.drawingName().isPattern; }
    /// The tiles that can be painted: a room's outer walls are the furnisher's.
    Rect paintable() const { return shown_.tiles.bounds().grown(isPattern() ? 0 : -1); }
    /// The strip outside the wall that stands for an edge.
    Rect stripOf(Edge edge) const;
    std::vector<Edge> edges() const;
    void startAt(Point tile, bool erases);
    bool changeObjectAt(Point tile, TileTool tool);
    void showStroke();
    void editPropertiesAt(Point tile);
    void commit();

    RecipeEditor& editor_;
    TemplatePictures& pictures_;
    BrushList& brushes_;
    TileTool tool_ = TileTool::Pencil;
    /// The drawing as its rooms would have it, and the same with the stroke that is under way.
    Template fitted_;
    Template shown_;
    std::optional<TileStroke> stroke_;
    std::optional<Rect> chosenTiles_;
    Point cursor_{1, 1};
};

} // namespace mortar::ui
