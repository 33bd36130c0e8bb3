
#include "libcore/base/error.h"
#include "libcore/io/files/text.h"
#include "libcore/io/palette/palette_file.h"

#include <QColor>
#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <span>

namespace mortar {
namespace {

/// Reads big-endian numbers, and collects colours whose parts run from 0 to 1.
class Swatches {
public:
    Swatches(const QByteArray& bytes, const QString& fileName)
        : stream_(bytes), place_{fileName.toStdString()} {
        stream_.setFloatingPointPrecision(QDataStream::SinglePrecision);
    }

    template <typename Number>
    Number take() {
        Number number{};
        if ((stream_ >> number).status() != QDataStream::Ok)
            failAsDamaged();
        return number;
    }
    qint64 position() const { return stream_.device()->pos(); }
    void skip(qint64 bytes) {
        if (bytes < 0 || stream_.device()->skip(bytes) != bytes)
            failAsDamaged();
    }

    void addRgb(float red, float green, float blue) {
        const auto byte = [](float part) { return part > 0 ? qRound(255 * std::min(part, 1.0F)) : 0; };
        file_.colours.push_back({qRgb(byte(red), byte(green), byte(blue))});
    }
    void addCmyk(const std::array<float, 4>& ink) {
        addRgb((1 - ink[0]) * (1 - ink[3]), (1 - ink[1]) * (1 - ink[3]), (1 - ink[2]) * (1 - ink[3]));
        ++converted_;
    }
    /// From CIE Lab under D50, by way of XYZ. Qt 6.4 knows no Lab.
    void addLab(float lightness, float a, float b) {
        const auto linear = [](float value) {
            return value > 6.0F / 29 ? value * value * value : 108.0F / 841 * (value - 4.0F / 29);
        };
        const auto encoded = [](float value) {
            return value > 0.0031308F ? 1.055F * std::pow(value, 1 / 2.4F) - 0.055F : 12.92F * value;
        };
        const float middle = (lightness + 16) / 116;
        const float x = 0.9642F * linear(middle + a / 500);
        const float y = linear(middle);
        const float z = 0.8252F * linear(middle - b / 200);
        addRgb(encoded(3.1339F * x - 1.6169F * y - 0.4906F * z),
               encoded(-0.9788F * x + 1.9161F * y + 0.0335F * z),
               encoded(0.0719F * x - 0.2290F * y + 1.4052F * z));
        ++converted_;
    }

    [[noreturn]] void failOnModel() const {
        throw InputError(Message::tr("colour %1 is not RGB, HSB, CMYK, Lab or grey.")
                             .with(file_.colours.size() + 1)
                             .at(place_));
    }

    PaletteFile finish() && {
        if (converted_ > 0)
            file_.warnings.push_back(
                Message::tr(
                    "%n {colour was|colours were} converted from CMYK or Lab, and may look different.",
                    nullptr, converted_)
                    .at(place_));
        return std::move(file_);
    }

private:
    [[noreturn]] void failAsDamaged() const {
        throw InputError(
            Message::tr("the swatches are damaged or cut short at byte %1.").with(position()).at(place_));
    }

    QDataStream stream_;
    Place place_;
    PaletteFile file_;
    int converted_ = 0;
};

} // namespace

PaletteFile readSwatchExchange(const QByteArray& bytes, const QString& fileName) {
    constexpr quint16 colourBlock = 1;
    Swatches swatches(bytes, fileName);
    swatches.skip(8);
    for (auto blocks = swatches.take<quint32>(); blocks > 0; --blocks) {
        const auto type = swatches.take<quint16>();
        const qint64 length = swatches.take<quint32>();
        const qint64 end = swatches.position() + length;
        if (type == colourBlock) {
            swatches.skip(2 * qint64{swatches.take<quint16>()});
            const QByteArray model = bytes.mid(swatches.position(), 4);
            swatches.skip(4);
            std::array<float, 4> parts{};
            for (float& part : std::span(parts).first(model == "Gray" ? 1 : model == "CMYK" ? 4 : 3))
                part = swatches.take<float>();
            if (model == "RGB ")
                swatches.addRgb(parts[0], parts[1], parts[2]);
            else if (model == "Gray")
                swatches.addRgb(parts[0], parts[0], parts[0]);
            else if (model == "CMYK")
                swatches.addCmyk(parts);
            else if (model == "LAB ")
                swatches.addLab(100 * parts[0], parts[1], parts[2]);
            else
                swatches.failOnModel();
        }
        swatches.skip(end - swatches.position());
    }
    return std::move(swatches).finish();
}

PaletteFile readPhotoshopSwatches(const QByteArray& bytes, const QString& fileName) {
    enum Space : std::uint8_t { Rgb = 0, Hsb = 1, Cmyk = 2, Lab = 7, Grey = 8 };
    constexpr float full = 65535;
    Swatches swatches(bytes, fileName);
    // Version 2 adds names. Where a file has both, the first holds all the colours.
    const bool hasNames = swatches.take<quint16>() == 2;
    for (auto count = swatches.take<quint16>(); count > 0; --count) {
        const auto space = swatches.take<quint16>();
        std::array<float, 4> parts{};
        for (float& part : parts)
            part = static_cast<float>(swatches.take<quint16>()) / full;
        const auto hundredths = [&parts](int index) {
            return static_cast<float>(static_cast<qint16>(std::lround(parts[index] * full))) / 100;
        };
        if (space == Rgb) {
            swatches.addRgb(parts[0], parts[1], parts[2]);
        } else if (space == Hsb) {
            const QColor colour = QColor::fromHsvF(parts[0], parts[1], parts[2]);
            swatches.addRgb(colour.redF(), colour.greenF(), colour.blueF());
        } else if (space == Cmyk) {
            swatches.addCmyk({1 - parts[0], 1 - parts[1], 1 - parts[2], 1 - parts[3]});
        } else if (space == Lab) {
            swatches.addLab(hundredths(0), hundredths(1), hundredths(2));
        } else if (space == Grey) {
            const float light = 1 - hundredths(0) / 100;
            swatches.addRgb(light, light, light);
        } else {
            swatches.failOnModel();
        }
        if (hasNames)
            swatches.skip(2 * qint64{swatches.take<quint32>()});
    }
    return std::move(swatches).finish();
}

} // namespace mortar
