#include "libcore/draw/qt_image.h"

namespace mortar {

QImage toQImage(const Image& image, const Rect& area) {
    QImage picture(area.width, area.height, QImage::Format_ARGB32);
    for (int y = 0; y < area.height; ++y) {
        const auto row = image.pixels.row(area.y + y).subspan(area.x, area.width);
        std::transform(row.begin(), row.end(), reinterpret_cast<QRgb*>(picture.scanLine(y)),
                       [&image](Pixel pixel) { return image.colourOf(pixel).argb; });
    }
    return picture;
}

} // namespace mortar
