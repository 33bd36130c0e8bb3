#include "libui/recipe/templates/template_view.h"

#include "libcore/io/draw/colours.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>

namespace mortar::ui {

TemplateView::TemplateView(RecipeEditor& editor, TemplatePictures& pictures, BrushList& brushes)
    : ZoomView({2, 4, 6, 8, 12, 16, 24, 36, 48, 72}), editor_(editor), pictures_(pictures),
      brushes_(brushes) {
    setObjectName("template");
    setAccessibleName(tr("Template"));
    connect(&editor, &RecipeEditor::changed, this, &TemplateView::follow);
    follow();
}

void TemplateView::follow() {
    const Template& drawing = editor_.drawing();
    const Recipe& recipe = editor_.recipe();
    fitted_ = recipe.traits().hasOwnArt
                  ? drawing
                  : resized(drawing, Rect::of(drawing.chunks).scaled(recipe.chunk).size(), recipe.own.tiles);
    const Size before = std::exchange(shown_, fitted_).tiles.size();
    stroke_.reset();
    chosenTiles_.reset();
    if (before != shown_.tiles.size())
        fitAll();
    viewport()->update();
}

void TemplateView::setTool(TileTool tool) {
    tool_ = tool;
    follow();
}

void TemplateView::fitAll() {
    setContent(toRectF(shown_.tiles.bounds()));
    fit(toRectF(shown_.tiles.bounds().grown(1)), 26);
}

std::vector<Edge> TemplateView::edges() const {
    std::vector<Edge> all;
    for (const Side side : allSides)
        for (int along = 0; !isPattern() && along < lengthOf(shown_.chunks, side); ++along)
            all.push_back({side, along});
    return all;
}

Rect TemplateView::stripOf(Edge edge) const {
    const Size size = shown_.tiles.size();
    const auto tileAt = [&](int along) {
        return cellAt(cellOnSide(size, edge.side, along) + stepTowards(edge.side));
    };
    const auto startOf = [&](int along) {
        return along * lengthOf(size, edge.side) / lengthOf(shown_.chunks, edge.side);
    };
    return tileAt(startOf(edge.along) + doorMargin).united(tileAt(startOf(edge.along + 1) - doorMargin - 1));
}

void TemplateView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    const QRect seen = area.toAlignedRect();
    const Rect tiles = shown_.tiles.bounds().intersected({seen.x(), seen.y(), seen.width(), seen.height()});
    if (!tiles.empty())
        painter->drawImage(toRectF(tiles), pictures_.of(shown_, tiles));

    Sketch sketch(*painter, editor_.recipe().chunk, area, userLanguage());
    for (const Edge edge : edges()) {
        const bool closed = shown_.noDoors.contains(edge);
        const QColor colour = closed ? colours::text.darker(200) : colours::good;
        sketch.frame(sketch.ofTiles(stripOf(edge)).adjusted(3, 3, -3, -3), colour, 1.5, Qt::SolidLine,
                     closed ? QBrush(colour, Qt::DiagCrossPattern) : QBrush(colours::faded(colour, 110)));
    }
    if (!isPattern())
        sketch.explain(colours::good, Message::tr("Green: a door may go here. Click to forbid it."));
    const std::vector<Point> blocking =
        tilesThatBlockDoors(shown_, editor_.library().tiles, editor_.recipe().centredDoors);
    for (const Point tile : blocking)
        sketch.frame(sketch.ofTiles(cellAt(tile)), colours::blocker, 2, Qt::SolidLine,
                     QBrush(colours::blocker, Qt::BDiagPattern));
    if (!blocking.empty())
        sketch.explain(colours::blocker, Message::tr("Hatched: could block a door"));
    for (const Spot& spot : shown_.spots)
        if (!spot.table.empty() || !spot.properties.empty()) {
            const QRectF box = sketch.ofTiles(cellAt(spot.at));
            sketch.label({box.center().x(), box.bottom() + 4},
                         Message(spot.table.empty() ? spot.properties[0].name : spot.table), colours::text,
                         Sketch::Weight::Quiet);
        }
    sketch.drawLabels();
    if (const Size drawn = editor_.drawing().tiles.size(); drawn != shown_.tiles.size())
        sketch.explain(colours::text, Message::tr("Drawn at %1 tiles, and shown as it comes out at %2")
                                          .with(drawn, shown_.tiles.size()));
    if (const std::optional<Rect> chosen = stroke_ ? stroke_->selection() : chosenTiles_)
        sketch.frame(sketch.ofTiles(*chosen), colours::text, 1.5, Qt::DashLine);
    sketch.frame(sketch.ofTiles(cellAt(cursor_)), colours::text, 1);
    sketch.drawLegend(QPointF(2, viewport()->height() - 2), viewport()->width());
}

void TemplateView::editPropertiesAt(Point tile) {
    const auto found = std::ranges::find(shown_.spots, tile, &Spot::at);
    if (found == shown_.spots.end())
        return;
    editor_.editProperties(this, found->properties,
                           [this, index = found - shown_.spots.begin()](Recipe& recipe) -> Properties& {
                               const DrawingName& name = editor_.drawingName();
                               return (name.listIn(recipe.own)[name.name] = fitted_).spots[index].properties;
                           });
}

void TemplateView::startAt(Point tile, bool erases) {
    const TileTool tool = erases ? TileTool::Eraser : tool_;
    cursor_ = tile;
    for (const Edge edge : edges())
        if (stripOf(edge).contains(tile) && !shown_.noDoors.insert(edge).second)
            shown_.noDoors.erase(edge);
    if (shown_.noDoors != fitted_.noDoors || changeObjectAt(tile, tool)) {
        commit();
    } else if (tool == TileTool::Picker) {
        if (isPaintable(shown_.tiles.valueOr(tile, Tile::Empty)))
            brushes_.choose(shown_.tiles[tile]);
    } else if (const Tile* kind = std::get_if<Tile>(&brushes_.brush());
               kind != nullptr || tool == TileTool::Eraser || tool == TileTool::Move) {
        stroke_.emplace(tool, kind == nullptr ? Tile::Floor : *kind, tile, chosenTiles_);
        showStroke();
    } else if (std::holds_alternative<PropertyBrush>(brushes_.brush())) {
        editPropertiesAt(tile);
    }
}

/// Returns whether the tool has put one down, or taken one away.
bool TemplateView::changeObjectAt(Point tile, TileTool tool) {
    const Spot* spot = tool == TileTool::Eraser ? nullptr : std::get_if<Spot>(&brushes_.brush());
    if (!paintable().contains(tile) || tool == TileTool::Move || tool == TileTool::Picker ||
        (spot == nullptr && tool != TileTool::Eraser))
        return false;
    const bool hadOne =
        std::erase_if(shown_.spots, [tile](const Spot& other) { return other.at == tile; }) > 0;
    if (spot != nullptr)
        shown_.spots.emplace_back(*spot).at = tile;
    return hadOne || spot != nullptr;
}

void TemplateView::showStroke() {
    shown_ = fitted_;
    for (const PaintedTile& painted : stroke_ ? stroke_->patchOf(fitted_.tiles, paintable()) : TilePatch())
        shown_.tiles[painted.at] = painted.tile;
    std::erase_if(shown_.spots, [this](const Spot& spot) {
        return shown_.tiles[spot.at] != fitted_.tiles[spot.at] &&
               editor_.library().tiles[shown_.tiles[spot.at]].terrain == Terrain::Solid;
    });
    viewport()->update();
}

void TemplateView::commit() {
    const std::optional<Rect> chosen = stroke_ ? stroke_->selection() : chosenTiles_;
    stroke_.reset();
    if (shown_ != fitted_)
        editor_.editDrawing(tr("Paint template"), [this](Template& drawing) { drawing = shown_; });
    chosenTiles_ = chosen;
}

void TemplateView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (!isPanning())
        startAt(cellUnder(event->position()), event->button() == Qt::RightButton);
}

void TemplateView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const Point from = std::exchange(cursor_, cellUnder(event->position()));
    if (from == cursor_)
        return;
    if (stroke_) {
        stroke_->dragTo(cursor_);
        showStroke();
    }
    viewport()->update();
}

void TemplateView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    commit();
}

void TemplateView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Side> arrow = arrowOf(*event)) {
        const Rect reach = shown_.tiles.bounds().grown(1);
        const Point next = cursor_ + stepTowards(*arrow);
        cursor_ = {std::clamp(next.x, reach.x, reach.right() - 1),
                   std::clamp(next.y, reach.y, reach.bottom() - 1)};
        viewport()->update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               event->key() == Qt::Key_Backspace) {
        startAt(cursor_, event->key() == Qt::Key_Backspace);
        commit();
    } else {
        ZoomView::keyPressEvent(event);
    }
}

} // namespace mortar::ui
