#pragma once

#include "libcore/base/json/json.h"
#include "libcore/model/map/tileset.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <mutex>

namespace mortar {

struct EncodedPng {
    explicit EncodedPng(const Image& image);

    QByteArray bytes;
    QString digest;
};

/// What the files of one export or one batch have in common. Encoding a sheet and describing its tiles would
/// otherwise take half of an export's time. Several threads may use one cache.
class ExportCache {
public:
    EncodedPng pngOf(const MapImage& image);
    /// Calls `print` only the first time that it gets a key.
    SharedJson printedTileset(const std::string& key, const std::function<Json()>& print);

private:
    std::mutex guard_;
    /// By the image's name, which recipes with art of their own may give to different pixels.
    std::multimap<std::string, std::pair<Image, EncodedPng>> pngs_;
    std::map<std::string, SharedJson> tilesets_;
};

} // namespace mortar
