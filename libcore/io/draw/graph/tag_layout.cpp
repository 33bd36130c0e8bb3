#include "libcore/io/draw/graph/tag_layout.h"

#include "libcore/io/draw/captioned_picture.h"

namespace mortar {
namespace {

QFont fontOfTags(const QPainter& painter) {
    // In the scene's units, and the least in pixels on the screen.
    constexpr double usual = 12;
    constexpr double largest = 16;
    constexpr double leastOnScreen = 11;
    return fontOfPixels(qRound(std::clamp(leastOnScreen / painter.worldTransform().m11(), usual, largest)));
}

} // namespace

TagLayout::TagLayout(QPainter& painter)
    : painter_(painter), font_(fontOfTags(painter)), letters_(font_), height_(font_.pixelSize() + 5) {}

QString TagLayout::shortened(const QString& text) const {
    return letters_.elidedText(text, Qt::ElideRight, 15 * font_.pixelSize());
}

double TagLayout::widthOf(const Tag& tag) const {
    return letters_.horizontalAdvance(shortened(tag.text)) + 10;
}

double TagLayout::coveredBy(const QRectF& box) const {
    double area = 0;
    for (const QRectF& other : taken_) {
        const QRectF common = other & box;
        area += common.width() * common.height();
    }
    return area;
}

void TagLayout::drawAt(QPointF centre, const Tag& tag) {
    QRectF box(0, 0, widthOf(tag), height_);
    box.moveCenter(centre);
    keepClear(box);
    painter_.setFont(font_);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(tag.fill);
    painter_.drawRoundedRect(box, height_ / 2, height_ / 2);
    painter_.setPen(tag.letters);
    painter_.drawText(box, Qt::AlignCenter, shortened(tag.text));
}

void TagLayout::drawAlong(const QPainterPath& line, const std::vector<Tag>& tags) {
    QRectF box(0, 0, 0, height_ * static_cast<double>(tags.size()));
    for (const Tag& tag : tags)
        box.setWidth(std::max(box.width(), widthOf(tag)));
    // On the line first, and then beside it.
    const QPointF half(box.width() / 2 + 3, box.height() / 2 + 3);
    const std::array<QPointF, 7> offsets{{{},
                                          {half.x(), 0},
                                          {-half.x(), 0},
                                          {0, -half.y()},
                                          {0, half.y()},
                                          {0, -half.y() - 20},
                                          {0, half.y() + 20}}};
    QPointF best;
    double least = std::numeric_limits<double>::max();
    for (const QPointF offset : offsets) {
        for (const double along : {0.5, 0.56, 0.44, 0.64, 0.36, 0.72, 0.28}) {
            if (least == 0)
                break;
            box.moveCenter(line.pointAtPercent(along) + offset);
            if (const double covered = coveredBy(box.adjusted(-1, -1, 1, 1)); covered < least)
                std::tie(least, best) = std::pair(covered, box.center());
        }
    }
    best.ry() -= (box.height() - height_) / 2;
    for (const Tag& tag : tags) {
        drawAt(best, tag);
        best.ry() += height_;
    }
}

} // namespace mortar
