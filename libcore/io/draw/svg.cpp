#include "libcore/io/draw/svg.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace mortar {

QByteArray paintSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& draw) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setViewBox(QRect({}, size));
    // Before Qt 6.5, the generator writes the title as it is.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? title.toHtmlEscaped() : title);
    svg.setDescription("Mortar");
    QPainter painter(&svg);
    draw(painter);
    painter.end();
    return buffer.data();
}

} // namespace mortar
