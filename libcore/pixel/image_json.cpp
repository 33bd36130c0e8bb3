#include "libcore/pixel/image_json.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace mortar {

Palette readColours(const JsonField& list) {
    Palette colours;
    for (const JsonField& item : list.items()) {
        const std::optional<Colour> colour = parseColour(item.text());
        if (!colour)
            item.fail(Message::tr("expected #rrggbb or #rrggbbaa."));
        colours.push_back(*colour);
    }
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
    const std::size_t digits = palette.empty() ? 8 : 2;
    const std::vector<JsonField> rows = list.items();
    const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].text().size() / digits),
                    static_cast<int>(rows.size())};
    checkImageSize(Message::tr("these pixels").at(list.place()), size);
    Grid<Pixel> pixels(size);
    for (int y = 0; y < size.height; ++y) {
        const std::string text = rows[y].text();
        if (text.size() != size.width * digits)
            rows[y].fail(Message::tr("this row is not as long as the first."));
        for (int x = 0; x < size.width; ++x) {
            const char* start = text.data() + x * digits;
            Pixel& pixel = pixels[{x, y}];
            if (std::from_chars(start, start + digits, pixel, 16).ptr != start + digits ||
                (!palette.empty() && pixel >= palette.size()))
                rows[y].fail(Message::tr("pixel %1 is not a colour of this sheet.").with(x));
        }
    }
    return pixels;
}

Json pixelsJson(const Image& image) {
    const int bits = image.isIndexed() ? 8 : 32;
    Json rows = Json::array();
    for (int y = 0; y < image.pixels.height(); ++y) {
        std::string digits;
        for (const Pixel pixel : image.pixels.row(y))
            for (int shift = bits - 4; shift >= 0; shift -= 4)
                digits += "0123456789abcdef"[pixel >> shift & 0xfU];
        rows.push_back(std::move(digits));
    }
    return rows;
}

} // namespace mortar
