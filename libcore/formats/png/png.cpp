#include "libcore/formats/png/png.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/draw/qt_image.h"
#include "libcore/files/files.h"
#include "libcore/files/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <zlib.h>

#include <climits>

namespace mortar {
namespace {

const char* const pngSignature = "\x89PNG\r\n\x1a\n";
constexpr char indexedColourType = 3;

QByteArray bigEndian(std::uint32_t number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* kind, const QByteArray& body) {
    const QByteArray content = kind + body;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    return bigEndian(static_cast<std::uint32_t>(body.size())) + content +
           bigEndian(static_cast<std::uint32_t>(checksum));
}

/// Qt writes an image whose palette is a grey ramp as a grey file, which would lose the palette.
QByteArray encodeIndexed(const Image& image) {
    QByteArray colours;
    QByteArray alphas;
    for (const Colour colour : image.palette) {
        colours += bigEndian(colour.argb).mid(1);
        alphas += static_cast<char>(colour.alpha());
    }
    while (alphas.endsWith('\xff'))
        alphas.chop(1);

    // Each row starts with the number of its filter: none.
    QByteArray rows(image.pixels.size().area() + image.pixels.height(), 0);
    char* next = rows.data();
    for (int y = 0; y < image.pixels.height(); ++y) {
        const auto row = image.pixels.row(y);
        next = std::transform(row.begin(), row.end(), next + 1,
                              [](Pixel index) { return static_cast<char>(index); });
    }

    constexpr int level = 4;
    constexpr int lengthPrefix = 4;
    const QByteArray layout = QByteArray(1, 8).append(indexedColourType).append(3, 0);
    return pngSignature +
           pngChunk("IHDR", bigEndian(image.pixels.width()) + bigEndian(image.pixels.height()) + layout) +
           pngChunk("PLTE", colours) + (alphas.isEmpty() ? QByteArray() : pngChunk("tRNS", alphas)) +
           pngChunk("IDAT", qCompress(rows, level).mid(lengthPrefix)) + pngChunk("IEND", {});
}

} // namespace

Image decodePng(QByteArray bytes, const QString& path) {
    // The header is read here: Qt's formats do not tell indexed files from grey ones, and its limit is lower.
    constexpr int widthAt = 16;
    constexpr int heightAt = 20;
    constexpr int colourTypeAt = 25;

    if (!bytes.startsWith(pngSignature) || bytes.size() <= colourTypeAt)
        throw InputError(Message::tr("%1: this is not a PNG image.").with(path));
    const auto lengthAt = [&bytes](int at) {
        return static_cast<int>(
            std::min<std::uint32_t>(INT_MAX, qFromBigEndian<std::uint32_t>(bytes.constData() + at)));
    };
    checkImageSize(Message(path), {lengthAt(widthAt), lengthAt(heightAt)});

    QBuffer buffer(&bytes);
    QImageReader::setAllocationLimit(0);
    QImage picture = QImageReader(&buffer, "png").read();
    if (picture.isNull())
        throw InputError(Message::tr("%1: the PNG image is damaged or cut short.").with(path));
    return bytes.at(colourTypeAt) == indexedColourType ? fromIndexed(std::move(picture))
                                                       : fromTrueColour(std::move(picture));
}

QByteArray encodePng(const Image& image) {
    if (image.isIndexed())
        return image.palette.size() <= fullPalette ? encodeIndexed(image)
                                                   : encodePng(toQImage(image, image.pixels.bounds()));
    return encodePng(QImage(reinterpret_cast<const uchar*>(image.pixels.cells().data()), image.pixels.width(),
                            image.pixels.height(), QImage::Format_ARGB32));
}

QByteArray encodePng(const QImage& picture) {
    // Qt's default compresses a little better and takes nearly three times as long.
    constexpr int quality = 85;
    QBuffer buffer;
    if (!picture.save(&buffer, "png", quality))
        throw JobError(Message::tr("There is not enough memory to encode the image."));
    return buffer.data();
}

} // namespace mortar
