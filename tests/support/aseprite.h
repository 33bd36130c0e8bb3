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
        QByteArray pixels;
        for (const Pixel pixel : layer.pixels.cells())
            pixels += isIndexed_ ? QByteArray(1, static_cast<char>(pixel)) : rgba(pixel);
        if (!isGroup)
            addChunk(0x2005, words({layers_, at.x, at.y}) + '\xff' + words({2, 0}) + QByteArray(5, 0) +
                                 words({layer.pixels.width(), layer.pixels.height()}) +
                                 qCompress(pixels).mid(4));
        ++layers_;
        return *this;
    }

    QByteArray bytes(int grid = 16) const {
        const auto length = static_cast<std::size_t>(chunks_.size());
        const QByteArray header = dwords({length + 144}) +
                                  words({0xa5e0, 1, size_.width, size_.height, isIndexed_ ? 8 : 32}) +
                                  dwords({1}) + QByteArray(22, 0) + words({grid, grid});
        return header.leftJustified(128, 0) + dwords({length + 16}) +
               words({0xf1fa, count_, 100, 0, count_, 0}) + chunks_;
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

    void addChunk(int type, const QByteArray& body) {
        chunks_ += dwords({static_cast<std::size_t>(body.size()) + 6}) + words({type}) + body;
        ++count_;
    }

    Size size_;
    bool isIndexed_;
    QByteArray chunks_;
    int count_ = 0;
    int layers_ = 0;
};

} // namespace mortar::test
