#include "libcore/image/image_json.h"

#include "libcore/base/limits.h"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace mortar {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int rowsInBand = 64;

int bytesOfPixel(const Palette& palette) {
    return palette.empty() ? 4 : 1;
}

std::span<const Pixel> rowsOf(const Grid<Pixel>& pixels, int y, int rows) {
    return pixels.cells().subspan(std::size_t{1} * y * pixels.width(),
                                  std::size_t{1} * std::min(rows, pixels.height() - y) * pixels.width());
}

/// With the highest byte of each pixel first.
Bytes packed(std::span<const Pixel> pixels, int each) {
    Bytes bytes(pixels.size() * each);
    auto next = bytes.begin();
    for (const Pixel pixel : pixels)
        for (int shift = 8 * (each - 1); shift >= 0; shift -= 8)
            *next++ = static_cast<unsigned char>(pixel >> shift);
    return bytes;
}

void unpack(const Bytes& bytes, const Palette& palette, Pixel* pixels, const JsonField& field) {
    const int each = bytesOfPixel(palette);
    for (std::size_t index = 0; index < bytes.size() / each; ++index) {
        for (const unsigned char byte : std::span(bytes).subspan(index * each, each))
            pixels[index] = pixels[index] << 8U | byte;
        if (!palette.empty() && pixels[index] >= palette.size())
            field.fail(Message::tr("pixel %1 is not a colour of this sheet.").with(index));
    }
}

std::string digitsOf(const Bytes& bytes) {
    std::string digits(2 * bytes.size(), '0');
    boost::algorithm::hex_lower(bytes.begin(), bytes.end(), digits.begin());
    return digits;
}

Bytes readDigits(const JsonField& field) {
    const std::string digits = field.text();
    Bytes bytes;
    try {
        boost::algorithm::unhex(digits.begin(), digits.end(), std::back_inserter(bytes));
    } catch (const boost::algorithm::hex_decode_error&) {
        field.fail(Message::tr("expected two hex digits at character %1.").with(2 * bytes.size() + 1));
    }
    return bytes;
}

/// On Windows, zlib counts in 32 bits. A band is far shorter than that.
uLong lengthOf(const Bytes& bytes) {
    return static_cast<uLong>(bytes.size());
}

Bytes deflated(const Bytes& bytes) {
    uLongf length = compressBound(lengthOf(bytes));
    Bytes small(length);
    if (compress2(small.data(), &length, bytes.data(), lengthOf(bytes), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    small.resize(length);
    return small;
}

Grid<Pixel> readDeflated(const JsonField& field, const Palette& palette) {
    field.allowOnly({"width", "height", "deflated"});
    Grid<Pixel> pixels(
        {field["width"].integer(1, limits::imageSide), field["height"].integer(1, limits::imageSide)});
    const std::vector<JsonField> bands = field["deflated"].items();
    if (const int wanted = (pixels.height() + rowsInBand - 1) / rowsInBand; std::ssize(bands) != wanted)
        field["deflated"].fail(Message::tr("expected %1 bands of pixels.").with(wanted));
    for (int y = 0; y < pixels.height(); y += rowsInBand) {
        const JsonField& band = bands[y / rowsInBand];
        const Bytes small = readDigits(band);
        Bytes bytes(rowsOf(pixels, y, rowsInBand).size() * bytesOfPixel(palette));
        if (uLongf length = lengthOf(bytes);
            uncompress(bytes.data(), &length, small.data(), lengthOf(small)) != Z_OK ||
            length != bytes.size())
            band.fail(Message::tr("these pixels are damaged."));
        unpack(bytes, palette, pixels.row(y).data(), band);
    }
    return pixels;
}

} // namespace

Colour readColour(const JsonField& field) {
    const std::optional<Colour> colour = parseColour(field.text());
    if (!colour)
        field.fail(Message::tr("expected #rrggbb or #rrggbbaa."));
    return *colour;
}

Palette readColours(const JsonField& list) {
    Palette colours = readEach(list, readColour);
    if (colours.empty() || colours.size() > fullPalette)
        list.fail(Message::tr("a palette must have 1 to %1 colours.").with(fullPalette));
    return colours;
}

Json coloursJson(const Palette& palette) {
    Json colours = Json::array();
    for (const Colour colour : palette)
        colours.push_back(toHex(colour));
    return colours;
}

Grid<Pixel> readPixels(const JsonField& list, const Palette& palette) {
    if (list.isObject())
        return readDeflated(list, palette);
    const int each = bytesOfPixel(palette);
    const std::vector<JsonField> rows = list.items();
    const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].text().size() / 2 / each), sizeOf(rows)};
    checkImageSize(Message::tr("these pixels").at(list.place()), size);
    Grid<Pixel> pixels(size);
    for (int y = 0; y < size.height; ++y) {
        if (std::ssize(rows[y].text()) != 2 * each * size.width)
            rows[y].fail(Message::tr("this row is not as long as the first."));
        unpack(readDigits(rows[y]), palette, pixels.row(y).data(), rows[y]);
    }
    return pixels;
}

Json pixelsJson(const Image& image, PixelForm form) {
    constexpr int largestAsRows = 1024 * 1024;
    const Grid<Pixel>& pixels = image.pixels;
    const bool deflates = form == PixelForm::Deflated ||
                          (form == PixelForm::DeflatedIfLarge && pixels.size().area() > largestAsRows);
    const int rows = deflates ? rowsInBand : 1;
    Json lines = Json::array();
    for (int y = 0; y < pixels.height(); y += rows) {
        const Bytes bytes = packed(rowsOf(pixels, y, rows), bytesOfPixel(image.palette));
        lines.push_back(digitsOf(deflates ? deflated(bytes) : bytes));
    }
    if (!deflates)
        return lines;
    Json json{{"width", pixels.width()}, {"height", pixels.height()}};
    json["deflated"] = std::move(lines);
    return json;
}

} // namespace mortar
