#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/png/png.h"

#include <QFileInfo>

#include <numeric>

namespace mortar {
namespace {

bool hasAlpha(const Palette& colours) {
    return std::ranges::any_of(colours, [](Colour colour) { return colour.alpha() < 255; });
}

template <typename Line>
QByteArray linesOf(std::string header, const Palette& colours, Line line) {
    for (const Colour colour : colours)
        header += line(colour);
    return QByteArray::fromStdString(header);
}

std::string channelsOf(Colour colour, bool withAlpha) {
    return QString::asprintf("%d %d %d", qRed(colour.argb), qGreen(colour.argb), qBlue(colour.argb))
               .toStdString() +
           (withAlpha ? ' ' + std::to_string(colour.alpha()) : "");
}

QByteArray colourTable(const Palette& colours) {
    QByteArray bytes;
    for (const Colour colour : colours)
        for (const int channel : {qRed(colour.argb), qGreen(colour.argb), qBlue(colour.argb)})
            bytes += static_cast<char>(channel);
    bytes = bytes.leftJustified(3 * fullPalette, 0);
    const auto clear = std::ranges::find_if(colours, [](Colour colour) { return colour.alpha() == 0; });
    for (const std::ptrdiff_t number :
         {std::ssize(colours), clear == colours.end() ? -1 : clear - colours.begin()})
        bytes.append(static_cast<char>(number >> 8)).append(static_cast<char>(number));
    return bytes;
}

QByteArray strip(const Palette& colours) {
    Image image{Grid<Pixel>({sizeOf(colours), 1}), colours};
    std::iota(image.pixels.cells().begin(), image.pixels.cells().end(), 0);
    return encodePng(image);
}

} // namespace

QStringList paletteExtensions() {
    return {"gpl", "pal", "hex", "txt", "act", "png"};
}

QByteArray encodePalette(const Palette& colours, const QString& path, Messages& warnings) {
    const QString extension = paletteExtensions()[chooseExtension(path, paletteExtensions())];
    const bool alpha = hasAlpha(colours);
    if (extension == "gpl")
        return linesOf(
            "GIMP Palette\nName: " + QFileInfo(path).completeBaseName().simplified().toStdString() + "\n#\n",
            colours,
            [](Colour colour) { return channelsOf(colour, false) + '\t' + toHex(colour).substr(1) + '\n'; });
    if (extension == "pal")
        return linesOf("JASC-PAL\r\n0100\r\n" + std::to_string(colours.size()) + "\r\n", colours,
                       [alpha](Colour colour) { return channelsOf(colour, alpha) + "\r\n"; });
    if (extension == "hex")
        return linesOf({}, colours, [](Colour colour) {
            return toHex(colour).substr(colour.alpha() == 255 ? 1 : 0) + '\n';
        });
    if (extension == "txt")
        return linesOf("; Paint.NET palette\r\n", colours, [](Colour colour) {
            return QString::asprintf("%08X\r\n", colour.argb).toStdString();
        });
    if (extension == "png")
        return strip(colours);
    QByteArray table = colourTable(colours);
    if (parsePalette(table, path).colours != colours)
        warnings.push_back(
            Message::tr(
                "%1: an ACT file has one transparent entry at most, so the other colours are now opaque.")
                .with(path));
    return table;
}

} // namespace mortar
