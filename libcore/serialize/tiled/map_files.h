#pragma once

#include "libcore/base/text/message.h"
#include "libcore/base/text/paths.h"
#include "libcore/model/map/map.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <string>

namespace mortar {

/// The files that a Tiled map refers to. An export links a designer's own, or writes copies. A game has just
/// the sheets of its pack, and none of their pixels.
class MapFiles {
public:
    virtual ~MapFiles() = default;

    /// Whether the map is for a game's loader. No image can then be made for it, and it cannot leave values
    /// to the classes of a Tiled project.
    virtual bool isForGame() const = 0;
    /// Where the map is to lie.
    virtual const std::string& folder() const = 0;
    virtual Size pixelSizeOf(const MapImage& image) const { return image.image.pixels.size(); }
    virtual void warn(const Message& /*warning*/) {}

    /// What `describe` says of one of Mortar's sheets. That is the same for the same `key`, so an export may
    /// keep it in the form that it prints.
    virtual Json sheetDescription(const std::string& /*key*/, const std::function<Json()>& describe) {
        return describe();
    }
    /// A path that the file `owner` has written, as the map must write it.
    std::string rebased(const std::string& path, const std::string& owner) const {
        return pathTo(FilePath::written(path, folderOf(owner)).path);
    }
    /// The same for an absolute one.
    std::string pathTo(const std::string& file) const { return relativeTo(file, folder()); }

    // These give a path as the map must write it.

    /// Empty if the tileset is to be embedded.
    virtual std::string linkTo(const MapTileset& /*tileset*/) { return {}; }
    virtual std::string linkOrCopy(const MapImage& image, KitFormat /*editor*/) { return copy(image); }
    virtual std::string copy(const MapImage& image) = 0;
    /// Of a new image. It is not called for a game.
    virtual std::string add(const std::string& /*name*/, const Image& /*image*/) { return {}; }
};

} // namespace mortar
