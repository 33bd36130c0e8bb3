#include "libcore/io/png/png.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <png.h>

#include <climits>

namespace mortar {
namespace {

const char* const pngSignature = "\x89PNG\r\n\x1a\n";
constexpr char indexedColourType = 3;

/// With libpng, since Qt writes an image whose palette is a grey ramp as a grey file, which loses the
/// palette.
QByteArray encodeIndexed(const Image& image) {
    std::vector<png_byte> colours;
    for (const Colour colour : image.palette)
        for (const unsigned shift : {16U, 8U, 0U, 24U})
            colours.push_back(static_cast<png_byte>(colour.argb >> shift));
    const std::vector<png_byte> indices(image.pixels.cells().begin(), image.pixels.cells().end());
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.pixels.width()),
                  .height = static_cast<png_uint_32>(image.pixels.height()),
                  .format = PNG_FORMAT_RGBA_COLORMAP,
                  .flags = PNG_IMAGE_FLAG_FAST,
                  .colormap_entries = static_cast<png_uint_32>(image.palette.size())};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, indices.data(), 0, colours.data()) == 0)
        throw JobError(Message::tr("There is not enough memory to encode the image."));
    return bytes.first(static_cast<qsizetype>(size));
}

/// The chunks of a PNG file, each with its length, its kind and its checksum.
class PngChunks {
public:
    static constexpr qsizetype signatureSize = 8;

    explicit PngChunks(QByteArrayView bytes) {
        constexpr qsizetype framing = 12;
        for (rest = bytes.sliced(signatureSize); rest.size() >= framing && find("IEND").isEmpty();) {
            const qsizetype size = std::min(rest.size(), framing + qFromBigEndian<quint32>(rest.data()));
            firsts_.try_emplace(kindOf(all.emplace_back(rest.first(size))), rest.first(size));
            rest = rest.sliced(size);
        }
    }

    static QByteArray kindOf(QByteArrayView chunk) { return chunk.sliced(4, 4).toByteArray(); }

    /// Empty if there is none.
    QByteArrayView find(const QByteArray& kind) const {
        return firsts_.contains(kind) ? firsts_.at(kind) : QByteArrayView();
    }
    QByteArray allOf(const QByteArrayList& kinds) const {
        QByteArray bytes;
        for (const QByteArrayView chunk : all)
            if (kinds.contains(kindOf(chunk)))
                bytes += chunk;
        return bytes;
    }
    int bitDepth() const { return find("IHDR").at(16); }
    int colourType() const { return find("IHDR").at(17); }

    std::vector<QByteArrayView> all;
    /// What follows the last.
    QByteArrayView rest;

private:
    std::map<QByteArray, QByteArrayView> firsts_;
};

/// The kinds of `old`'s chunks that would not be valid beside the pixels of `fresh`.
QByteArrayList outdatedKinds(const PngChunks& old, const PngChunks& fresh) {
    QByteArrayList kinds{"IHDR", "PLTE", "tRNS", "IDAT", "hIST"};
    if (old.bitDepth() != fresh.bitDepth() || old.colourType() != fresh.colourType() ||
        old.find("PLTE").size() > fresh.find("PLTE").size())
        kinds << "bKGD"
              << "sBIT";
    // The profile of a grey image cannot describe one in colour.
    constexpr int hasColour = 2;
    if ((old.colourType() & hasColour) == 0)
        kinds << "iCCP";
    return kinds;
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

    QImageReader reader(&buffer, "png");
    // Detecting would load each of Qt's image plug-ins.
    reader.setAutoDetectImageFormat(false);
    QImage picture = reader.read();
    if (picture.isNull())
        throw InputError(Message::tr("%1: the PNG image is damaged or cut short.").with(path));
    return bytes.at(colourTypeAt) == indexedColourType ? fromIndexed(std::move(picture))
                                                       : fromTrueColour(std::move(picture));
}

QByteArray encodePng(const Image& image) {
    if (image.isIndexed())
        return image.palette.size() <= fullPalette ? encodeIndexed(image)
                                                   : encodePng(toQImage(image, image.pixels.bounds()));
    // The pixels are only read, but Qt would copy constant ones to set their resolution.
    return encodePng(QImage(reinterpret_cast<uchar*>(const_cast<Pixel*>(image.pixels.cells().data())),
                            image.pixels.width(), image.pixels.height(), QImage::Format_ARGB32));
}

QByteArray encodePng(QImage picture) {
    // Qt would write the screen's resolution, and a sheet is named by its bytes. This is 96 dots an inch.
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    // Qt's default compresses a little better and takes nearly three times as long.
    constexpr int quality = 85;
    QBuffer buffer;
    if (!picture.save(&buffer, "png", quality))
        throw JobError(Message::tr("There is not enough memory to encode the image."));
    return buffer.data();
}

QByteArray rewritePng(const QString& path, const Image& image) {
    QByteArray present = readFile(path, limits::imageMegabytes);
    if (decodePng(present, path) == image)
        return present;
    const PngChunks old(present);
    if (!old.find("acTL").isEmpty())
        throw InputError(
            Message::tr("%1 is animated, and Mortar would keep only its first frame. Choose another name.")
                .with(path));
    if (old.bitDepth() > 8)
        throw InputError(
            Message::tr("%1 has 16 bits a channel, and Mortar would keep only 8. Choose another name.")
                .with(path));

    const QByteArray encoded = encodePng(image);
    const PngChunks fresh(encoded);
    const QByteArrayList outdated = outdatedKinds(old, fresh);
    // Each new part takes the place of the old one, so that the other chunks stay in a valid order.
    QByteArray colours = fresh.allOf({"PLTE", "tRNS"});
    QByteArray pixels = fresh.allOf({"IDAT"});
    QByteArray bytes = encoded.first(PngChunks::signatureSize) + fresh.allOf({"IHDR"});
    for (const QByteArrayView chunk : old.all) {
        const QByteArray kind = PngChunks::kindOf(chunk);
        if (kind == "PLTE" || kind == "IDAT")
            bytes += std::exchange(colours, {});
        if (kind == "IDAT")
            bytes += std::exchange(pixels, {});
        if (!outdated.contains(kind))
            bytes += chunk;
    }
    return bytes.append(old.rest);
}

} // namespace mortar
