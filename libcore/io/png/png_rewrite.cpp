#include "libcore/io/png/png_rewrite.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/files.h"
#include "libcore/io/png/png.h"

#include <QtEndian>

namespace mortar {
namespace {

/// The chunks of a PNG file, each with its length, its kind and its checksum.
class PngChunks {
public:
    static constexpr qsizetype signatureSize = 8;

    explicit PngChunks(QByteArrayView bytes) {
        constexpr qsizetype framing = 12;
        for (rest = bytes.sliced(signatureSize); rest.size() >= framing && find("IEND").isEmpty();) {
            const qsizetype size = std::min(rest.size(), framing + qFromBigEndian<quint32>(rest.data()));
            firsts_.try_emplace(kindOf(all.emplace_back(rest.first(size))), rest.first(size));
            rest = rest.sliced(size);
        }
    }

    static QByteArray kindOf(QByteArrayView chunk) { return chunk.sliced(4, 4).toByteArray(); }

    /// Empty if there is none.
    QByteArrayView find(const QByteArray& kind) const {
        return firsts_.contains(kind) ? firsts_.at(kind) : QByteArrayView();
    }
    QByteArray allOf(const QByteArrayList& kinds) const {
        QByteArray bytes;
        for (const QByteArrayView chunk : all)
            if (kinds.contains(kindOf(chunk)))
                bytes += chunk;
        return bytes;
    }
    int bitDepth() const { return find("IHDR").at(16); }
    int colourType() const { return find("IHDR").at(17); }

    std::vector<QByteArrayView> all;
    /// What follows the last.
    QByteArrayView rest;

private:
    std::map<QByteArray, QByteArrayView> firsts_;
};

/// The kinds of `old`'s chunks that would not be valid beside the pixels of `fresh`.
QByteArrayList outdatedKinds(const PngChunks& old, const PngChunks& fresh) {
    QByteArrayList kinds{"IHDR", "PLTE", "tRNS", "IDAT", "hIST"};
    if (old.bitDepth() != fresh.bitDepth() || old.colourType() != fresh.colourType() ||
        old.find("PLTE").size() > fresh.find("PLTE").size())
        kinds << "bKGD"
              << "sBIT";
    // The profile of a grey image cannot describe one in colour.
    constexpr int hasColour = 2;
    if ((old.colourType() & hasColour) == 0)
        kinds << "iCCP";
    return kinds;
}

} // namespace

QByteArray rewritePng(const QString& path, const Image& image) {
    QByteArray present = readFile(path, limits::imageMegabytes);
    if (decodePng(present, path) == image)
        return present;
    const PngChunks old(present);
    if (!old.find("acTL").isEmpty())
        throw InputError(
            Message::tr("%1 is animated, and Mortar would keep only its first frame. Choose another name.")
                .with(path));
    if (old.bitDepth() > 8)
        throw InputError(
            Message::tr("%1 has 16 bits a channel, and Mortar would keep only 8. Choose another name.")
                .with(path));

    const QByteArray encoded = encodePng(image);
    const PngChunks fresh(encoded);
    const QByteArrayList outdated = outdatedKinds(old, fresh);
    // Each new part takes the place of the old one, so that the other chunks stay in a valid order.
    QByteArray colours = fresh.allOf({"PLTE", "tRNS"});
    QByteArray pixels = fresh.allOf({"IDAT"});
    QByteArray bytes = encoded.first(PngChunks::signatureSize) + fresh.allOf({"IHDR"});
    for (const QByteArrayView chunk : old.all) {
        const QByteArray kind = PngChunks::kindOf(chunk);
        if (kind == "PLTE" || kind == "IDAT")
            bytes += std::exchange(colours, {});
        if (kind == "IDAT")
            bytes += std::exchange(pixels, {});
        if (!outdated.contains(kind))
            bytes += chunk;
    }
    return bytes.append(old.rest);
}

} // namespace mortar
