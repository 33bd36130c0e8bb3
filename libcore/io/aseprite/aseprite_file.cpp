#include "libcore/io/aseprite/aseprite_file.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libcore/io/aseprite/blend_modes.h"
#include "libcore/io/files/inflate.h"

#include <QRgb>
#include <QtEndian>

#include <map>
#include <utility>

namespace mortar {
namespace {

/// Little-endian fields, one after another.
class Fields {
public:
    Fields(QByteArrayView bytes, const QString& path) : bytes_(bytes), path_(&path) {}

    [[noreturn]] void fail() const {
        throw InputError(Message::tr("%1: the image is damaged or cut short.").with(*path_));
    }

    QByteArrayView take(std::int64_t count) {
        if (count < 0 || count > bytes_.size())
            fail();
        return std::exchange(bytes_, bytes_.sliced(count)).first(count);
    }

    Fields part(std::int64_t count) { return {take(count), *path_}; }
    int byte() { return read<quint8>(); }
    int word() { return read<quint16>(); }
    int signedWord() { return read<qint16>(); }
    std::uint32_t dword() { return read<quint32>(); }
    std::string text() { return take(word()).toByteArray().toStdString(); }

    /// All the rest.
    QByteArray inflated(std::int64_t size) {
        // Deflate packs no tighter, so nothing is allocated for a size that the data cannot fill.
        constexpr int bestRatio = 1032;
        if (size > bytes_.size() * bestRatio || size > 4 * limits::layerPixels)
            fail();
        QByteArray bytes(size, 0);
        if (size > 0 && !inflateInto(bytes, bytes_.toByteArray()))
            fail();
        return bytes;
    }

private:
    template <typename Number>
    Number read() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    QByteArrayView bytes_;
    const QString* path_;
};

class AsepriteReader {
public:
    AsepriteReader(const QByteArray& bytes, const QString& path) : file_(bytes, path), path_(path) {}

    LayeredImage read(int mostFrames) && {
        readHeader(file_.part(128));
        const auto count = static_cast<int>(std::clamp<std::int64_t>(limits::layerPixels / size_.area(), 1,
                                                                     std::min(mostFrames, frameCount_)));
        if (count < frameCount_ && mostFrames > 1)
            warn(Message::tr("only the first %1 of its %2 frames are used.").with(count, frameCount_));
        std::vector<ImageFrame> frames;
        LayeredImage first;
        for (int index = 0; index < count; ++index) {
            const int milliseconds = readFrame(file_.part(std::int64_t{file_.dword()} - 4));
            LayeredImage frame = AsepriteReader(*this).finish();
            if (count > 1)
                frames.push_back({frame.image.pixels, milliseconds});
            if (index == 0)
                first = std::move(frame);
        }
        first.frames = std::move(frames);
        return first;
    }

private:
    static constexpr int celChunk = 0x2005;

    struct Level {
        Layer layer;
        bool hasPixels = false;
        bool isBackground = false;
        std::uint32_t tileset = 0;

        /// A cel may ask to be drawn before or after its layer's turn.
        std::pair<int, int> order;
        BlendMode mode = BlendMode::Normal;
        /// The group that it is composed into, as a position among the levels; `none` for the picture.
        int group = none;
    };

    struct Tileset {
        Size tile;
        QByteArray pixels;
    };

    void warn(const Message& warning) { result_.warnings.push_back(warning.at({path_.toStdString()})); }

    /// Whether a group is drawn as one picture, with an opacity and a blend mode of its own.
    bool composesGroups() const { return (flags_ & 2U) != 0; }

    void readHeader(Fields header) {
        header.take(6);
        frameCount_ = std::max(1, header.word());
        size_ = {header.word(), header.word()};
        checkImageSize(Message(path_), size_);
        pixelBytes_ = header.word() / 8;
        if (pixelBytes_ != 1 && pixelBytes_ != 2 && pixelBytes_ != 4)
            header.fail();
        flags_ = header.dword();
        header.take(10);
        transparent_ = header.byte();
        header.take(11);
        const Size grid{header.word(), header.word()};
        result_.grid = grid.width == grid.height ? grid.width : 0;
    }

    /// Returns how long it shows. Later frames have only cels of their own, and keep the first one's palette.
    int readFrame(Fields frame) {
        frame.take(2);
        const int fewChunks = frame.word();
        const int milliseconds = frame.word();
        frame.take(2);
        const std::uint32_t chunks = frame.dword();
        cels_.emplace_back();
        for (std::uint32_t left = chunks > 0 ? chunks : fewChunks; left > 0; --left)
            if (const Fields chunk = frame.part(std::int64_t{frame.dword()} - 4);
                cels_.size() == 1 || Fields(chunk).word() == celChunk)
                readChunk(chunk);
        return milliseconds;
    }

    void readChunk(Fields chunk) {
        switch (chunk.word()) {
        case 0x0004: readOldPalette(chunk, 255); break;
        case 0x0011: readOldPalette(chunk, 63); break;
        case 0x2004: readLayer(chunk); break;
        case celChunk: noteCel(chunk); break;
        case 0x2019: readPalette(chunk); break;
        case 0x2023: readTileset(chunk); break;
        default: break;
        }
    }

    void setEntry(std::size_t entry, QRgb colour) {
        if (entry >= fullPalette)
            return;
        palette_.resize(std::max(palette_.size(), entry + 1), black);
        palette_[entry] = {colour};
    }

    void readOldPalette(Fields chunk, int full) {
        std::size_t entry = 0;
        for (int packets = hasNewPalette_ ? 0 : chunk.word(); packets > 0; --packets) {
            entry += chunk.byte();
            for (int left = (chunk.byte() + 255) % 256; left >= 0; --left) {
                const std::array rgb{chunk.byte(), chunk.byte(), chunk.byte()};
                setEntry(entry++, qRgb(rgb[0] * 255 / full, rgb[1] * 255 / full, rgb[2] * 255 / full));
            }
        }
    }

    void readPalette(Fields chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::array range{chunk.dword(), chunk.dword()};
        chunk.take(8);
        for (std::size_t entry = range[0]; entry <= range[1]; ++entry) {
            const bool hasName = (chunk.word() & 1) != 0;
            const std::array rgba{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setEntry(entry, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (hasName)
                chunk.text();
        }
    }

    /// A damaged name is no reason to refuse the pixels.
    std::string nameIn(Fields& chunk) {
        const std::string bytes = chunk.text();
        const std::string name = QString::fromStdString(bytes).toStdString();
        if (!isUtf8(bytes))
            warn(Message::tr("the name \"%1\" is not UTF-8 text, so some of its letters are replaced.")
                     .with(name));
        return name;
    }

    void readLayer(Fields chunk) {
        const auto [flags, type, depth] = std::array{chunk.word(), chunk.word(), chunk.word()};
        chunk.take(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        const bool isGroup = type == 1;
        const bool isReference = (flags & 64) != 0;
        const bool hasOpacity = (flags_ & 1U) != 0 && !isReference && (!isGroup || composesGroups());
        Level level{{nameIn(chunk), {}, (flags & 1) != 0, hasOpacity ? opacity : Layer::opaque},
                    !isGroup && !isReference,
                    (flags & 8) != 0,
                    type == 2 ? chunk.dword() : 0};
        level.order.first = sizeOf(levels_);
        const auto mode = static_cast<BlendMode>(std::min<int>(blendMode, UINT8_MAX));
        const bool isForColours = mode >= BlendMode::Hue && mode <= BlendMode::Luminosity;
        if ((!isGroup || composesGroups()) && (!isForColours || pixelBytes_ != 2))
            level.mode = mode;
        groups_.resize(std::min<std::size_t>(groups_.size(), depth));
        if (std::ssize(groups_) > limits::layers)
            chunk.fail();
        if (!groups_.empty()) {
            level.layer.visible = level.layer.visible && levels_[groups_.back()].layer.visible;
            level.group = composesGroups() ? groups_.back() : none;
        }
        if (isGroup)
            groups_.push_back(sizeOf(levels_));
        levels_.push_back(std::move(level));
    }

    void noteCel(Fields chunk) {
        const std::size_t level = chunk.word();
        if (level >= levels_.size())
            chunk.fail();
        // A linked cel repeats that of an earlier frame.
        Fields link = chunk;
        link.take(5);
        if (link.word() == 1) {
            link.take(7);
            const std::size_t earlier = link.word();
            if (earlier + 1 >= cels_.size() || !cels_[earlier].contains(level))
                chunk.fail();
            chunk = cels_[earlier].at(level);
        }
        cels_.back().insert_or_assign(level, chunk);
    }

    void readTileset(Fields chunk) {
        const auto [id, flags, count] = std::array{chunk.dword(), chunk.dword(), chunk.dword()};
        const Size tile{chunk.word(), chunk.word()};
        chunk.take(16);
        const std::string name = nameIn(chunk);
        chunk.take((flags & 1U) != 0 ? 8 : 0);
        if ((flags & 2U) == 0)
            warn(Message::tr("the tileset \"%1\" lies in another file, and is not drawn.").with(name));
        else if (count > limits::layerPixels || tile.area() == 0 ||
                 std::max(tile.width, tile.height) > limits::imageSide)
            chunk.fail();
        else
            tilesets_[id] = {tile, chunk.part(chunk.dword()).inflated(tile.area() * count * pixelBytes_)};
    }

    /// The stored transparent index is a colour like any other in a background.
    void settlePalette() {
        if (pixelBytes_ > 1)
            return;
        Palette& palette = result_.image.palette = palette_;
        palette.resize(std::max<std::size_t>(palette.size(), transparent_ + 1), black);
        const bool hasBackground = std::ranges::any_of(levels_, &Level::isBackground);
        if (!hasBackground)
            palette[transparent_].argb &= ~black.argb;
        clear_ = hasBackground ? clearPixel(palette) : transparent_;
        palette_ = palette;
        if (palette[clear_].alpha() > 0) {
            palette.clear();
            clear_ = 0;
        }
    }

    Pixel pixelAt(const QByteArray& pixels, std::int64_t index, const Level& level) const {
        const auto byte = [&](int part) {
            return static_cast<unsigned char>(pixels.at(index * pixelBytes_ + part));
        };
        if (pixelBytes_ > 1)
            return pixelBytes_ == 4 ? qRgba(byte(0), byte(1), byte(2), byte(3))
                                    : qRgba(byte(0), byte(0), byte(0), byte(1));
        if (byte(0) >= palette_.size() || (byte(0) == transparent_ && !level.isBackground))
            return clear_;
        return result_.image.isIndexed() ? byte(0) : palette_[byte(0)].argb;
    }

    void drawCel(Level& level, Fields cel) {
        const Point at{cel.signedWord(), cel.signedWord()};
        level.layer.opacity = level.layer.opacity * cel.byte() / Layer::opaque;
        const int type = cel.word();
        level.order.first += level.order.second = cel.signedWord();
        cel.take(5);

        // A linked cel, of type 1, has been replaced by the one that it repeats.
        if (type == 1 || type > 3)
            cel.fail();
        const Size size{cel.word(), cel.word()};
        if (type == 3) {
            drawTiles(level, Rect::at(at, size), cel);
            return;
        }
        const QByteArray pixels = type == 0 ? cel.take(size.area() * pixelBytes_).toByteArray()
                                            : cel.inflated(size.area() * pixelBytes_);
        forEachPoint(Rect::at(at, size).intersected(Rect::of(size_)), [&](Point p) {
            level.layer.pixels[p] =
                pixelAt(pixels, std::int64_t{p.y - at.y} * size.width + p.x - at.x, level);
        });
    }

    /// `cells` has its corner in pixels, and its size in tiles.
    void drawTiles(Level& level, const Rect& cells, Fields cel) {
        if (cel.word() != 32)
            cel.fail();
        const std::array masks{cel.dword(), cel.dword(), cel.dword(), cel.dword()};
        cel.take(10);
        const QByteArray ids = cel.inflated(4 * cells.size().area());
        if (!tilesets_.contains(level.tileset))
            return;
        const Tileset& tileset = tilesets_[level.tileset];
        const Size tile = tileset.tile;
        forEachPoint(Rect::at(cells.origin(), cells.scaled(tile).size()).intersected(Rect::of(size_)),
                     [&](Point p) {
                         const Point local = p - cells.origin();
                         const auto id = qFromLittleEndian<quint32>(
                             ids.constData() +
                             4 * (std::int64_t{local.y / tile.height} * cells.width + local.x / tile.width));
                         Point in{local.x % tile.width, local.y % tile.height};
                         in = {(id & masks[1]) != 0 ? tile.width - 1 - in.x : in.x,
                               (id & masks[2]) != 0 ? tile.height - 1 - in.y : in.y};
                         in = (id & masks[3]) != 0 ? Point{in.y, in.x} : in;
                         const std::int64_t index =
                             (id & masks[0]) * tile.area() + std::int64_t{in.y} * tile.width + in.x;
                         if (Rect::of(tile).contains(in) && index < tileset.pixels.size() / pixelBytes_)
                             level.layer.pixels[p] = pixelAt(tileset.pixels, index, level);
                     });
    }

    /// In true colour; empty if nothing in the group has pixels.
    Grid<Pixel> compose(int group) const {
        std::vector<int> members;
        for (int index = group + 1; index < std::ssize(levels_); ++index)
            if (levels_[index].group == group && levels_[index].layer.visible)
                members.push_back(index);
        std::ranges::stable_sort(members, {}, [this](int index) { return levels_[index].order; });
        Grid<Pixel> picture;
        for (const int index : members) {
            const Level& level = levels_[index];
            const Image over =
                level.hasPixels ? Image{level.layer.pixels, result_.image.palette} : Image{compose(index)};
            if (picture.cells().empty())
                picture = Grid<Pixel>(over.pixels.size());
            forEachPoint(over.pixels.bounds(), [&](Point p) {
                picture[p] = blendedAs(level.mode, over.colourAt(p), level.layer.opacity, {picture[p]}).argb;
            });
        }
        return picture;
    }

    LayeredImage finish() {
        settlePalette();
        checkLayerCount(Message(path_), size_, std::ranges::count(levels_, true, &Level::hasPixels));
        for (Level& level : levels_) {
            if (level.hasPixels)
                level.layer.pixels = Grid<Pixel>(size_, clear_);
            if (const auto cel = cels_.back().find(&level - levels_.data());
                level.hasPixels && cel != cels_.back().end())
                drawCel(level, cel->second);
        }
        // Mortar's own layers have neither blend modes nor groups.
        result_.isMerged = std::ranges::any_of(levels_, [](const Level& level) {
            return level.layer.visible && (level.mode != BlendMode::Normal ||
                                           (!level.hasPixels && level.layer.opacity != Layer::opaque));
        });
        if (result_.isMerged) {
            const Grid<Pixel> picture = compose(none);
            result_.image = {picture.cells().empty() ? Grid<Pixel>(size_) : picture};
            return std::move(result_);
        }
        std::erase_if(levels_, [](const Level& level) { return !level.hasPixels; });
        std::ranges::stable_sort(levels_, {}, &Level::order);
        std::vector<Layer>& layers = result_.layers;
        for (Level& level : levels_)
            layers.push_back(std::move(level.layer));
        result_.image.pixels = Grid<Pixel>(size_);
        Flattener(layers, result_.image.palette).flatten(result_.image.pixels, Rect::of(size_));
        if (layers.size() == 1 && layers[0].visible && layers[0].opacity == Layer::opaque)
            layers.clear();
        return std::move(result_);
    }

    Fields file_;
    const QString& path_;
    LayeredImage result_;
    Size size_;
    int pixelBytes_ = 4;
    std::uint32_t flags_ = 0;
    Pixel transparent_ = 0;
    Pixel clear_ = 0;
    Palette palette_;
    bool hasNewPalette_ = false;
    std::vector<Level> levels_;
    int frameCount_ = 1;
    /// For each frame that has been read, by level.
    std::vector<std::map<std::size_t, Fields>> cels_;
    /// The latest group at each depth, as a position among the levels.
    std::vector<int> groups_;
    std::map<std::uint32_t, Tileset> tilesets_;
};

} // namespace

bool isAseprite(const QByteArray& start) {
    return start.mid(4, 2) == "\xe0\xa5";
}

LayeredImage decodeAseprite(const QByteArray& bytes, const QString& path, int mostFrames) {
    return AsepriteReader(bytes, path).read(mostFrames);
}

} // namespace mortar
