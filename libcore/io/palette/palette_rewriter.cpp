#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/png/png.h"

#include <QRegularExpression>

namespace mortar {
namespace {

QString hexDigitsOf(Colour colour) {
    return toText(toHex(colour)).mid(1);
}

/// The line of `old` with another colour, written in the same way. Its name or its comment stays.
QString withColour(QString line, Colour old, Colour colour, bool hasAlphaColumn) {
    static const QRegularExpression numbers(R"(\d{1,3}[\s,]+\d{1,3}[\s,]+\d{1,3}([ \t,]+\d{1,3}(?!\S))?)");
    static const QRegularExpression digits(R"(^[^#\w]*\K(#|0[xX])?([[:xdigit:]]{8}|[[:xdigit:]]{6})\b)");
    const bool isOpaque = colour.alpha() == 255;
    if (const QRegularExpressionMatch hex = digits.match(line); hex.hasMatch()) {
        const bool hasAlphaFirst = hex.captured(1) != u'#' && (hex.capturedLength(2) == 8 || !isOpaque);
        return line.replace(hex.capturedStart(2), hex.capturedLength(2),
                            hasAlphaFirst ? QString::asprintf("%08X", colour.argb) : hexDigitsOf(colour));
    }
    const QRegularExpressionMatch match = numbers.match(line);
    QString text = QString::asprintf("%d %d %d", qRed(colour.argb), qGreen(colour.argb), qBlue(colour.argb));
    if (hasAlphaColumn && (match.hasCaptured(1) || !isOpaque))
        text += u' ' + toText(colour.alpha());
    const qsizetype end = match.capturedEnd() - (hasAlphaColumn ? 0 : match.capturedLength(1));
    // Mortar and Lospec name a colour by its digits.
    return line.left(match.capturedStart()) + text +
           line.mid(end).replace(hexDigitsOf(old), hexDigitsOf(colour), Qt::CaseInsensitive);
}

/// A line for one more colour, written like `last` but without its name.
QString lineAfter(const QString& last, Colour old, Colour colour, bool hasAlphaColumn) {
    static const QRegularExpression start(
        R"((#|0[xX])?[[:xdigit:]]{6,8}|\d+[\s,]+\d+[\s,]+\d+(?<a>[ \t,]+\d+)?)");
    const QRegularExpressionMatch match = start.match(last);
    const bool isGimp = !hasAlphaColumn && match.captured().contains(QRegularExpression(R"([\s,])"));
    const QString bare = isGimp ? "0 0 0\t" + hexDigitsOf(old) : match.captured();
    return withColour(bare, old, colour, hasAlphaColumn);
}

QByteArray rewriteLines(const QByteArray& present, const PaletteFile& old, const Palette& colours) {
    // Latin-1 takes every byte there and back, so names in any 8-bit encoding stay as they are.
    const bool isUtf16 = present.left(4).contains('\0');
    const QString text = QString::fromLatin1(isUtf16 ? decodeText(present).toUtf8() : present);
    const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringList lines = text.split(lineEnd);
    if (old.countLine >= 0)
        lines[old.countLine] = toText(colours.size());
    const QString last = lines[old.lines.back()];
    for (std::size_t index = std::max(colours.size(), old.lines.size()); index-- > 0;) {
        if (index >= old.lines.size())
            lines.insert(old.lines.back() + 1,
                         lineAfter(last, old.colours.back(), colours[index], old.hasAlphaColumn));
        else if (index >= colours.size())
            lines.removeAt(old.lines[index]);
        else if (QString& line = lines[old.lines[index]]; colours[index] != old.colours[index])
            line = withColour(line, old.colours[index], colours[index], old.hasAlphaColumn);
    }
    return lines.join(lineEnd.match(text + u'\n').captured()).toLatin1();
}

QByteArray rewriteStrip(const QByteArray& present, const PaletteFile& old, const QByteArray& strip,
                        const QString& path) {
    if (decodePng(present, path).pixels.size() != Size{sizeOf(old.colours), 1})
        throw InputError(
            Message::tr("%1 is a picture, and only its colours would be kept. Choose another name.")
                .with(path));
    return rewritePng(path, decodePng(strip, path));
}

} // namespace

QByteArray rewritePalette(const Palette& colours, const QString& path, Messages& warnings) {
    QByteArray present = readFile(path, limits::paletteMegabytes);
    const PaletteFile old = parsePalette(present, path);
    if (present.startsWith("\x89PNG"))
        return rewriteStrip(present, old, encodePalette(colours, "strip.png", warnings), path);
    if (old.colours == colours)
        return present;
    // The binary formats that can be written hold nothing but colours.
    if (old.lines.empty())
        return encodePalette(colours, path, warnings);
    const QByteArray bytes = rewriteLines(present, old, colours);
    if (parsePalette(bytes, path).colours != colours)
        throw InputError(
            Message::tr("%1 cannot hold both its colours' names and their transparency. Choose another name.")
                .with(path));
    return bytes;
}

} // namespace mortar
