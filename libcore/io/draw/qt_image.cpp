#include "libcore/io/draw/qt_image.h"

#include <cstring>

namespace mortar {

QImage toQImage(const Image& image, const Rect& area) {
    QImage picture(area.width, area.height, QImage::Format_ARGB32);
    for (int y = 0; y < area.height; ++y) {
        const auto row = image.pixels.row(area.y + y).subspan(area.x, area.width);
        std::ranges::transform(row, reinterpret_cast<QRgb*>(picture.scanLine(y)),
                               [&image](Pixel pixel) { return image.colourOf(pixel).argb; });
    }
    return picture;
}

Image fromIndexed(QImage picture) {
    picture.convertTo(QImage::Format_Indexed8);
    Image image{Grid<Pixel>({picture.width(), picture.height()})};
    for (const QRgb colour : picture.colorTable())
        image.palette.push_back({colour});
    const auto last = static_cast<Pixel>(image.palette.size() - 1);
    for (int y = 0; y < picture.height(); ++y)
        std::transform(picture.constScanLine(y), picture.constScanLine(y) + picture.width(),
                       image.pixels.row(y).begin(),
                       [last](Pixel index) { return index <= last ? index : 0; });
    return image;
}

Image fromTrueColour(QImage picture) {
    picture.convertTo(QImage::Format_ARGB32);
    Image image{Grid<Pixel>({picture.width(), picture.height()})};
    for (int y = 0; y < picture.height(); ++y)
        std::memcpy(image.pixels.row(y).data(), picture.constScanLine(y), image.pixels.row(y).size_bytes());
    return image;
}

} // namespace mortar
