#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/image/palette_tools.h"
#include "libcore/io/aseprite/aseprite_file.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/png/png.h"

#include <QRegularExpression>
#include <QtEndian>

namespace mortar {
namespace {

class PaletteReader {
public:
    PaletteReader(const QByteArray& bytes, const QString& fileName) : bytes_(bytes), fileName_(fileName) {}

    PaletteFile read() && {
        if (bytes_.startsWith("\x89PNG"))
            readPng();
        else if (bytes_.startsWith("RIFF"))
            readRiff();
        else if (bytes_.startsWith("ASEF"))
            file_ = readSwatchExchange(bytes_, fileName_);
        else if (isPhotoshopSwatches())
            file_ = readPhotoshopSwatches(bytes_, fileName_);
        else if (isColourTable())
            readColourTable();
        else if (isAseprite(bytes_))
            fail(Message::tr(
                "this is an Aseprite sprite, not Adobe's swatches. Save its palette as .gpl in Aseprite."));
        else
            readText();
        if (file_.colours.empty())
            fail(Message::tr("there are no colours in it."));
        if (file_.colours.size() > fullPalette)
            fail(Message::tr("it has %1 colours, and the limit is %2.")
                     .with(file_.colours.size(), fullPalette));
        return std::move(file_);
    }

private:
    static constexpr qsizetype tableBytes = 768;

    [[noreturn]] void fail(const Message& cause) const {
        throw InputError(cause.at({fileName_.toStdString()}));
    }
    [[noreturn]] void failAt(qsizetype line, const Message& expected) const {
        fail(Message::tr("line %1: expected %2, but found \"%3\".")
                 .with(line + 1, expected, lines_[line].left(40)));
    }

    void checkCount(qsizetype promised) {
        if (promised != std::ssize(file_.colours))
            file_.warnings.push_back(Message::tr("%1: the header promises %2 colours, but there are %3.")
                                         .with(fileName_, promised, file_.colours.size()));
    }

    void addColourAt(qsizetype at) {
        const auto byte = [&](int offset) { return static_cast<uchar>(bytes_[at + offset]); };
        file_.colours.push_back({qRgb(byte(0), byte(1), byte(2))});
    }

    void readPng() {
        const Image image = decodePng(bytes_, fileName_);
        const std::optional<Palette> colours =
            image.isIndexed() ? image.palette : coloursIn(image, fullPalette);
        if (!colours)
            fail(Message::tr("the image has more than %1 colours, so it is no palette.").with(fullPalette));
        file_.colours = *colours;
    }

    void readRiff() {
        const qsizetype chunk = bytes_.indexOf("data", 12);
        constexpr qsizetype countAt = 10;
        constexpr qsizetype entriesAt = 12;
        if (bytes_.mid(8, 4) != "PAL " || chunk < 0 || chunk + entriesAt > bytes_.size())
            fail(Message::tr("this RIFF file holds no palette."));
        const qsizetype count = qFromLittleEndian<quint16>(bytes_.constData() + chunk + countAt);
        for (qsizetype at = chunk + entriesAt; at + 4 <= bytes_.size() && std::ssize(file_.colours) < count;
             at += 4)
            addColourAt(at);
        checkCount(count);
    }

    /// They start with their version, and so may a colour table.
    bool isPhotoshopSwatches() const {
        return bytes_.size() > 1 && bytes_[0] == 0 && (bytes_[1] == 1 || bytes_[1] == 2) &&
               (!isColourTable() || extensionOf(fileName_) == "aco");
    }

    /// The VGA card had six bits a channel. Only its name tells a very dark ACT file from such a one.
    bool isVgaTable() const {
        return bytes_.size() == tableBytes && extensionOf(fileName_) != "act" &&
               std::ranges::all_of(bytes_, [](uchar byte) { return byte < 64; });
    }

    /// An ACT file has no signature, only its size, which a text palette may have too.
    bool isColourTable() const {
        static const QRegularExpression textStart(
            "^\\s*(GIMP Palette|JASC-PAL|[;#] ?\\w[ -~]{4}|(0x)?[[:xdigit:]]{6})",
            QRegularExpression::CaseInsensitiveOption);
        return (bytes_.size() == tableBytes || bytes_.size() == tableBytes + 4) &&
               (extensionOf(fileName_) == "act" || !textStart.match(decodeText(bytes_)).hasMatch());
    }

    void readColourTable() {
        const auto trailer = [this](int offset) {
            return bytes_.size() > tableBytes
                       ? qFromBigEndian<quint16>(bytes_.constData() + tableBytes + offset)
                       : 0xffffU;
        };
        const std::size_t count =
            trailer(0) == 0 ? fullPalette : std::min<std::size_t>(trailer(0), fullPalette);
        for (qsizetype at = 0; file_.colours.size() < count; at += 3)
            addColourAt(at);
        if (isVgaTable())
            for (Colour& colour : file_.colours)
                colour.argb = black.argb | colour.argb << 2U | (colour.argb >> 4U & 0x030303U);
        if (trailer(2) < count)
            file_.colours[trailer(2)].argb &= ~black.argb;
    }

    void readText() {
        // DOS ends a text at Ctrl+Z, and some of its tools fill up the last block with zeros.
        lines_ = decodeText(bytes_)
                     .section(u'\x1a', 0, 0)
                     .remove(QRegularExpression(R"((?<!\x00)\x00++\z)"))
                     .split(u'\n');
        for (QString& line : lines_)
            line = line.trimmed();
        const qsizetype first =
            std::ranges::find_if(lines_, [](const QString& line) { return !line.isEmpty(); }) -
            lines_.begin();
        if (lines_.value(first).startsWith("GIMP Palette", Qt::CaseInsensitive))
            readGimp(first + 1);
        else if (lines_.value(first).startsWith("JASC-PAL", Qt::CaseInsensitive))
            readJasc(first + 1);
        else
            readHexLines();
    }

    void addNumbersAt(qsizetype line, bool mayHaveAlpha) {
        static const QRegularExpression numbers(
            R"(^(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})(?:[\s,]+(\d{1,3}))?(?:\s|$))");
        const QRegularExpressionMatch match = numbers.match(lines_[line]);
        const auto at = [&match](int group) { return match.captured(group).toInt(); };
        const int alpha = mayHaveAlpha && match.hasCaptured(4) ? at(4) : 255;
        if (!match.hasMatch() || std::max({at(1), at(2), at(3), alpha}) > 255)
            failAt(line, Message::tr("red, green and blue, each from 0 to 255"));
        file_.colours.push_back({qRgba(at(1), at(2), at(3), alpha)});
        file_.lines.push_back(line);
        file_.hasAlphaColumn = mayHaveAlpha;
    }

    void readGimp(qsizetype line) {
        static const QRegularExpression notAColour("^(#|$|(Name|Columns|Channels)\\s*:)",
                                                   QRegularExpression::CaseInsensitiveOption);
        bool hasAlpha = false;
        for (; line < lines_.size(); ++line) {
            const QString& text = lines_[line];
            hasAlpha = hasAlpha || (text.startsWith("Channels", Qt::CaseInsensitive) &&
                                    text.endsWith("RGBA", Qt::CaseInsensitive));
            if (notAColour.match(text).hasMatch())
                continue;
            addNumbersAt(line, hasAlpha);
            // GIMP has no alpha, so Mortar keeps it in a colour's name.
            Colour& colour = file_.colours.back();
            if (const auto named = parseColour('#' + text.section(u'\t', -1).toStdString());
                !hasAlpha && named && (named->argb | black.argb) == colour.argb)
                colour = *named;
        }
    }

    void readJasc(qsizetype line) {
        // The version, and then the count.
        std::vector<int> header;
        for (; line < lines_.size(); ++line) {
            bool isNumber = false;
            const int number = lines_[line].toInt(&isNumber);
            if (isNumber && header.size() < 2 && file_.colours.empty()) {
                header.push_back(number);
                file_.countLine = header.size() == 2 ? line : -1;
            } else if (!lines_[line].isEmpty() && !lines_[line].startsWith(u'#') &&
                       !lines_[line].startsWith(u';')) {
                addNumbersAt(line, true);
            }
        }
        if (header.size() == 2)
            checkCount(header[1]);
    }

    /// Eight digits alone are aarrggbb, as Paint.NET writes them; after a "#" they are rrggbbaa, as on the
    /// web.
    void readHexLines() {
        static const QRegularExpression colourLine(
            "^(#|0x)?([[:xdigit:]]{8}|[[:xdigit:]]{6}),?\\s*(;.*|//.*)?$",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression comment("^(;|//|#\\s|#?$)");
        for (qsizetype line = 0; line < lines_.size(); ++line) {
            if (comment.match(lines_[line]).hasMatch())
                continue;
            const QRegularExpressionMatch match = colourLine.match(lines_[line]);
            if (!match.hasMatch())
                failAt(line,
                       Message::tr("a colour such as #1a1c2c, or the first line of a GIMP or JASC palette"));
            const QString digits = match.captured(2);
            const bool alphaFirst = digits.size() == 8 && match.captured(1) != u'#';
            file_.colours.push_back(alphaFirst ? Colour{digits.toUInt(nullptr, 16)}
                                               : parseColour('#' + digits.toStdString()).value());
            file_.lines.push_back(line);
        }
    }

    const QByteArray& bytes_;
    const QString& fileName_;
    QStringList lines_;
    PaletteFile file_;
};

} // namespace

PaletteFile parsePalette(const QByteArray& bytes, const QString& fileName) {
    return PaletteReader(bytes, fileName).read();
}

PaletteFile loadPalette(const QString& path) {
    return parsePalette(readFile(path, limits::paletteMegabytes), path);
}

QStringList readPaletteExtensions() {
    return paletteExtensions() << "ase"
                               << "aco";
}

} // namespace mortar
