#pragma once

#include "libcore/image/layers.h"

#include <QDataStream>
#include <QIODevice>

namespace mortar::test {

/// Writes a sprite of one frame, field by field as the format's own description lists them.
class SpriteWriter {
public:
    /// Without a palette it is in true colour. With one, entry 0 is transparent.
    explicit SpriteWriter(Size size, const Palette& palette = {})
        : size_(size), isIndexed_(!palette.empty()) {
        QByteArray entries = dwords({palette.size(), 0, palette.size() - 1, 0, 0});
        for (const Colour colour : palette)
            entries += words({0}) + rgba(colour.argb);
        if (isIndexed_)
            addChunk(0x2019, entries);
    }

    /// A group has no pixels.
    SpriteWriter& layer(const Layer& layer, Point at = {}, int depth = 0, int blendMode = 0) {
        const bool isGroup = layer.pixels.cells().empty();
        addChunk(0x2004, words({layer.visible ? 1 : 0, isGroup ? 1 : 0, depth, 0, 0, blendMode, layer.opacity,
                                0, static_cast<int>(layer.name.size())}) +
                             QByteArray::fromStdString(layer.name));
        if (!isGroup)
            addCel(layers_, at, layer.pixels);
        ++layers_;
        return *this;
    }

    /// Ends the frame before, which shows so long. The first layer gets these pixels or, without any, the cel
    /// of the
    /// first frame.
    SpriteWriter& nextFrame(int milliseconds, const Grid<Pixel>& pixels) {
        earlierFrames_ += frame(milliseconds);
        ++frames_;
        chunks_.clear();
        count_ = 0;
        addCel(0, {}, pixels);
        return *this;
    }

    QByteArray bytes(int grid = 16) const {
        const QByteArray frames = earlierFrames_ + frame(100);
        const QByteArray header = dwords({static_cast<std::size_t>(frames.size()) + 128}) +
                                  words({0xa5e0, frames_, size_.width, size_.height, isIndexed_ ? 8 : 32}) +
                                  dwords({1}) + QByteArray(22, 0) + words({grid, grid});
        return header.leftJustified(128, 0) + frames;
    }

private:
    template <typename Field, typename Number>
    static QByteArray fields(std::initializer_list<Number> numbers) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        for (const Number number : numbers)
            stream << static_cast<Field>(number);
        return bytes;
    }
    static QByteArray words(std::initializer_list<int> numbers) { return fields<quint16>(numbers); }
    static QByteArray dwords(std::initializer_list<std::size_t> numbers) { return fields<quint32>(numbers); }
    static QByteArray rgba(Pixel argb) {
        return fields<quint8>({argb >> 16U, argb >> 8U, argb, argb >> 24U});
    }

    QByteArray frame(int milliseconds) const {
        return dwords({static_cast<std::size_t>(chunks_.size()) + 16}) +
               words({0xf1fa, count_, milliseconds, 0, count_, 0}) + chunks_;
    }

    void addCel(int layer, Point at, const Grid<Pixel>& pixels) {
        QByteArray bytes;
        for (const Pixel pixel : pixels.cells())
            bytes += isIndexed_ ? QByteArray(1, static_cast<char>(pixel)) : rgba(pixel);
        addChunk(0x2005,
                 words({layer, at.x, at.y}) + '\xff' + words({bytes.isEmpty() ? 1 : 2, 0}) +
                     QByteArray(5, 0) +
                     (bytes.isEmpty() ? words({0})
                                      : words({pixels.width(), pixels.height()}) + qCompress(bytes).mid(4)));
    }

    void addChunk(int type, const QByteArray& body) {
        chunks_ += dwords({static_cast<std::size_t>(body.size()) + 6}) + words({type}) + body;
        ++count_;
    }

    Size size_;
    bool isIndexed_;
    QByteArray chunks_;
    int count_ = 0;
    int layers_ = 0;
    QByteArray earlierFrames_;
    int frames_ = 1;
};

} // namespace mortar::test
