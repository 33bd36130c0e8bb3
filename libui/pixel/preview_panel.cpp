#include "libui/pixel/preview_panel.h"

#include "libcore/io/draw/colours.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/room_preview.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/panels.h"

#include <QToolButton>

namespace mortar::ui {
namespace {

void drawRepeats(QPainter& painter, const QRectF& box, const Studio& studio) {
    painter.fillRect(box, colours::ground);
    const Rect tile = studio.tileBox();
    const double scale = std::min(box.width() / (3 * tile.width), box.height() / (3 * tile.height));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(box.center().toPoint());
    painter.scale(scale >= 1 ? std::floor(scale) : scale, scale >= 1 ? std::floor(scale) : scale);
    const QRectF visible = painter.worldTransform().inverted().mapRect(box);
    const Preview untinted{studio.preview().patch, studio.preview().colours, {}, studio.preview().layer};
    forEachPoint({-1, -1, 3, 3}, [&](Point repeat) {
        drawPixels(painter, visible, studio.sheet(), tile,
                   cellAt(repeat).scaled(tile.size()).origin() - tile.centre(), untinted);
    });
}

} // namespace

PreviewPanel::PreviewPanel(Studio& studio) : room_(new RoomPreview(studio)) {
    auto* repeats =
        new Drawing([&studio](QPainter& painter, const QRectF& box) { drawRepeats(painter, box, studio); });

    repeats->setObjectName("repeatPreview");
    addTab(room_, tr("In a Room"));
    addTab(repeats, tr("3x3"));
    setDocumentMode(true);
    QToolButton* paints =
        iconButton("paintInRoom", "pencil", tr("Paint directly in this room, with the current tool."), [] {});
    paints->setCheckable(true);
    connect(paints, &QToolButton::toggled, room_, &RoomPreview::setPainting);
    setCornerWidget(packed(row(
        {paints, button("useInDungeon", tr("Use in Dungeon"), tr("Draw the whole dungeon with this sheet."),
                        [this] { emit dungeonRequested(); })})));

    repaintOn(repeats, studio, &Studio::optionsChanged, &Studio::previewChanged);
}

} // namespace mortar::ui
