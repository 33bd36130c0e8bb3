#pragma once

#include "libcore/io/files/output_file.h"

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

/// As .png or .svg, by the extension. Throws InputError for any other.
OutputFile pictureFile(const QString& path, const CaptionedPicture& picture);

/// An SVG file of what `draw` paints. Text stays text.
QByteArray paintSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& draw);

inline QFont fontOfPixels(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

} // namespace mortar
