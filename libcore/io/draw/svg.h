#pragma once

#include <QPainter>

#include <functional>

namespace mortar {

/// An SVG file of what `draw` paints. Text stays text.
QByteArray paintSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& draw);

inline QFont fontOfPixels(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

} // namespace mortar
