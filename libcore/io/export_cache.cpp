#include "libcore/io/export_cache.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/png/png.h"

#include <nlohmann/json.hpp>

namespace mortar {

EncodedPng::EncodedPng(const Image& image) : bytes(encodePng(image)), digest(digestOf(bytes)) {}

EncodedPng ExportCache::pngOf(const MapImage& image) {
    const std::scoped_lock lock(guard_);
    for (auto [known, end] = pngs_.equal_range(image.file); known != end; ++known)
        if (known->second.first == image.image)
            return known->second.second;
    return pngs_.emplace(image.file, std::pair(image.image, EncodedPng(image.image)))->second.second;
}

SharedJson ExportCache::printedTileset(const std::string& key, const std::function<Json()>& print) {
    const std::scoped_lock lock(guard_);
    SharedJson& known = tilesets_[key];
    if (!known)
        known = share(print());
    return known;
}

} // namespace mortar
