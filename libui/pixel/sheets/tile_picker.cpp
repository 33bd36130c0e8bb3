#include "libui/pixel/sheets/tile_picker.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/sketch.h"
#include "libui/pixel/canvas_view.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>

namespace mortar::ui {

TilePicker::TilePicker(Studio& studio) : ZoomView(pixelZooms()), studio_(studio) {
    described(this, "tilePicker",
              tr("Click a tile to make it the current one. Drag to select several for a role."));
    setMinimumHeight(110);
    connect(&studio, &Studio::optionsChanged, this, &TilePicker::followSheet);
    followSheet();
}

void TilePicker::showRole(const std::string& role) {
    role_ = role;
    viewport()->update();
}

void TilePicker::followSheet() {
    const Grid<Pixel>& pixels = studio_.image().pixels;
    if (std::exchange(shownSize_, pixels.size()) != pixels.size()) {
        setContent(toRectF(pixels.bounds()));
        fit(toRectF(pixels.bounds()), 4);
    }
    viewport()->update();
}

void TilePicker::drawBackground(QPainter* painter, const QRectF& area) {
    const Sheet& sheet = studio_.sheet();
    painter->fillRect(area, colours::ground);
    drawPixels(*painter, area, sheet, sheet.image.pixels.bounds());
    drawTileGrid(*painter, area, sheet);
    if (const auto role = sheet.roles.find(role_); role != sheet.roles.end()) {
        painter->setPen(QPen(colours::key, 0));
        painter->setBrush(Qt::NoBrush);
        for (const Point tile : role->second)
            painter->drawRect(toRectF(sheet.layout.boxOf(tile)));
    }
    drawMarquee(*painter, boxOfTiles(sheet.layout, studio_.options().tiles), Qt::white, Qt::SolidLine);
}

std::optional<Point> TilePicker::tileUnder(const QMouseEvent& event) const {
    return studio_.sheet().layout.tileAt(cellUnder(event.position()), shownSize_);
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    anchor_ = tileUnder(*event).value_or(studio_.options().tiles.origin());
    mouseMoveEvent(event);
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    if (const std::optional<Point> tile = tileUnder(*event);
        tile && event->buttons() == Qt::LeftButton && !isPanning())
        studio_.set(&StudioOptions::tiles, cellAt(anchor_).united(cellAt(*tile)));
}

void TilePicker::keyPressEvent(QKeyEvent* event) {
    const std::optional<Side> arrow = arrowOf(*event);
    if (!arrow) {
        ZoomView::keyPressEvent(event);
        return;
    }
    const Rect tiles = studio_.options().tiles;
    const Rect next = tiles.moved(stepTowards(*arrow));
    if (Rect::of(studio_.sheet().tiles()).contains(next))
        studio_.set(&StudioOptions::tiles, event->modifiers().testFlag(Qt::ShiftModifier)
                                               ? tiles.united(next)
                                               : cellAt(next.origin()));
}

} // namespace mortar::ui
