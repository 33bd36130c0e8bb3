#include "libui/widgets/minimap.h"

#include "libcore/io/draw/colours.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/zoom_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace mortar::ui {
namespace {

constexpr QSizeF largestMinimap(180, 130);
constexpr QMargins minimapMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);

} // namespace

Minimap::Minimap(ZoomView& view) : QWidget(&view), view_(view) {
    describe(this, "minimap",
             tr("An overview, with a frame around the part that you see. Click to go there."));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&view, &ZoomView::sightChanged, this, &Minimap::followView);
}

void Minimap::setBlocks(std::vector<Block> blocks) {
    blocks_ = std::move(blocks);
    whole_ = {};
    for (const Block& block : blocks_)
        whole_ |= block.box;
    picture_ = {};
    followView();
}

void Minimap::followView() {
    setVisible(!whole_.isEmpty() && !view_.sight().contains(whole_));
    if (isHidden())
        return;
    resize(whole_.size()
               .scaled(largestMinimap, Qt::KeepAspectRatio)
               .toSize()
               .expandedTo({24, 24})
               .grownBy(minimapMargins));
    move(view_.width() - width() - spacing::normal, view_.height() - height() - spacing::page);
    update();
}

QTransform Minimap::sceneToMinimap() const {
    const QRectF inside = rect() - minimapMargins;
    return QTransform::fromTranslate(-whole_.x(), -whole_.y()) *
           QTransform::fromScale(inside.width() / whole_.width(), inside.height() / whole_.height()) *
           QTransform::fromTranslate(inside.x(), inside.y());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const QTransform shrink = sceneToMinimap();
    if (picture_.isNull()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(colours::ground);
        QPainter blocks(&picture_);
        blocks.setRenderHint(QPainter::Antialiasing);
        for (const Block& block : blocks_)
            blocks.fillRect(shrink.mapRect(block.box), block.colour);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setPen(colours::filler);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(QPen(palette().color(accentRole), 1.5));
    painter.drawRect(shrink.mapRect(view_.sight()) & rect().adjusted(1, 1, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    view_.lookAt(sceneToMinimap().inverted().map(event->position()));
}

} // namespace mortar::ui
