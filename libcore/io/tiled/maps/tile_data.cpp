#include "libcore/io/tiled/maps/tile_data.h"

#include "libcore/io/files/inflate.h"
#include "libcore/io/files/text.h"

#include <QByteArray>
#include <QtEndian>

#include <nlohmann/json.hpp>
#include <zstd.h>

namespace mortar {
namespace {

bool unzstdInto(QByteArray& bytes, const QByteArray& packed) {
    return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) ==
           static_cast<std::size_t>(bytes.size());
}

std::vector<std::int64_t> fromBase64(const JsonField& layer, const JsonField& data, Size size) {
    QByteArray bytes = QByteArray::fromBase64(toBytes(data.text()));
    if (!layer.textOr("compression").empty()) {
        constexpr std::array<std::string_view, 3> methods{"zstd", "zlib", "gzip"};
        const QByteArray packed = std::exchange(bytes, QByteArray(4 * size.area(), 0));
        if (!(layer["compression"].choice(methods) == 0 ? unzstdInto(bytes, packed)
                                                        : inflateInto(bytes, packed)))
            data.fail(
                Message::tr(
                    "the compressed tile data is damaged, or does not hold the %1 tiles that the layer has.")
                    .with(size));
    }
    std::vector<std::int64_t> gids(bytes.size() / 4);
    for (std::size_t index = 0; index < gids.size(); ++index)
        gids[index] = qFromLittleEndian<Gid>(bytes.constData() + 4 * index);
    return gids;
}

std::vector<std::int64_t> fromCsv(const JsonField& data) {
    std::vector<std::int64_t> gids;
    const QString text = toText(data.text());
    for (const QStringView cell : qTokenize(text, u',')) {
        if (cell.trimmed().isEmpty())
            continue;
        bool isNumber = false;
        if (gids.push_back(cell.toUInt(&isNumber)); !isNumber)
            data.fail(Message::tr("cell %1 is \"%2\", which is no tile.")
                          .with(gids.size(), cell.trimmed().left(40).toString()));
    }
    return gids;
}

} // namespace

Grid<Gid> decodeTiles(const JsonField& layer, const JsonField& data, Size size) {
    const std::vector<std::int64_t> gids = !data.value().is_string() ? data.integers(0, UINT32_MAX)
                                           : layer.textOr("encoding") == "base64"
                                               ? fromBase64(layer, data, size)
                                               : fromCsv(data);
    if (std::ssize(gids) != size.area())
        data.fail(Message::tr("there are %1 cells, and a layer of %2 needs %3.")
                      .with(gids.size(), size, size.area()));
    Grid<Gid> tiles(size);
    std::ranges::copy(gids, tiles.cells().begin());
    return tiles;
}

} // namespace mortar
