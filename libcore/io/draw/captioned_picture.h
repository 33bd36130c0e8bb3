#pragma once

#include <QImage>
#include <QPainter>

#include <functional>

namespace mortar {

/// A picture on the ground of maps, under a title and a few sentences. Drawing text needs a QGuiApplication.
struct CaptionedPicture {
    QString title;
    bool isGood = true;
    QString words;
    /// What `draw` draws, in its own units, and the most pixels that one of those gets.
    QRectF area;
    double largestScale = 1;
    /// It gets the painter in those units, and the place in pixels that is left for a legend.
    std::function<void(QPainter&, const QRectF& footer)> draw;

    QImage image() const;
    QByteArray svg() const;
};

/// Makes the painter draw `area` as large as fits, in the middle of `target`.
void fitInto(QPainter& painter, const QRectF& area, const QRectF& target);

} // namespace mortar
