#include "libcore/io/gif/gif.h"

#include "libcore/base/error.h"
#include "libcore/base/positions.h"
#include "libcore/image/palette_tools.h"

#include <gif_lib.h>

#include <memory>
#include <unordered_map>

namespace mortar {
namespace {

constexpr int clearEntry = 0;

struct GifFrame {
    std::array<GifColorType, fullPalette> colours{};
    std::vector<GifPixelType> entries;
};

/// Where there are too many colours, the rarest take the nearest of the others.
GifFrame inGifColours(const Image& image) {
    std::unordered_map<Pixel, std::int64_t> counts;
    std::vector<std::pair<Pixel, std::ptrdiff_t>> runs;
    for (const Pixel pixel : image.pixels.cells()) {
        if (runs.empty() || runs.back().first != pixel)
            runs.emplace_back(pixel, 0);
        ++runs.back().second;
    }
    for (const auto& [pixel, length] : runs)
        counts[pixel] += length;
    std::vector<std::pair<std::int64_t, Pixel>> ranked;
    for (const auto& [pixel, count] : counts)
        if (image.colourOf(pixel).alpha() >= 128)
            ranked.emplace_back(-count, pixel);
    std::ranges::sort(ranked);
    GifFrame frame;
    Palette kept;
    std::unordered_map<Pixel, GifPixelType> entryOf;
    for (const auto& entry : ranked) {
        const Colour colour{image.colourOf(entry.second).argb | black.argb};
        const bool isKept = kept.size() + 1 < fullPalette;
        entryOf[entry.second] =
            static_cast<GifPixelType>(1 + (isKept ? kept.size() : nearestIn(kept, colour)));
        if (!isKept)
            continue;
        kept.push_back(colour);
        frame.colours[kept.size()] = {static_cast<GifByteType>(colour.argb >> 16U),
                                      static_cast<GifByteType>(colour.argb >> 8U),
                                      static_cast<GifByteType>(colour.argb)};
    }
    for (const auto& [pixel, length] : runs)
        frame.entries.insert(frame.entries.end(), length, entryOf[pixel]);
    return frame;
}

void requireGif(bool hasWorked) {
    if (!hasWorked)
        throw JobError(Message::tr("The GIF image could not be made."));
}

} // namespace

QByteArray encodeGif(std::span<const int> milliseconds, const std::function<Image(std::size_t)>& frameAt) {
    QByteArray bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int count) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), count);
        return count;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr));
    requireGif(gif != nullptr);
    EGifSetGifVersion(gif.get(), true);
    for (std::size_t index = 0; index < milliseconds.size(); ++index) {
        const Image image = frameAt(index);
        const Size size = image.pixels.size();
        GifFrame frame = inGifColours(image);
        const ColorMapObject colours{fullPalette, 8, false, frame.colours.data()};
        if (index == 0) {
            // Netscape's extension, with a count of 0, makes it repeat for ever.
            constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
            requireGif(EGifPutScreenDesc(gif.get(), size.width, size.height, 8, clearEntry, &colours) ==
                           GIF_OK &&
                       EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
                       EGifPutExtensionBlock(gif.get(), 11, "NETSCAPE2.0") == GIF_OK &&
                       EGifPutExtensionBlock(gif.get(), forEver.size(), forEver.data()) == GIF_OK &&
                       EGifPutExtensionTrailer(gif.get()) == GIF_OK);
        }
        // Browsers slow down a frame of less than two hundredths.
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false,
                                           std::max(2, (milliseconds[index] + 5) / 10), clearEntry};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        requireGif(EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
                       GIF_OK &&
                   EGifPutImageDesc(gif.get(), 0, 0, size.width, size.height, false, &colours) == GIF_OK &&
                   EGifPutLine(gif.get(), frame.entries.data(), sizeOf(frame.entries)) == GIF_OK);
    }
    gif.reset();
    return bytes;
}

} // namespace mortar
