#pragma once

#include "libcore/model/room_maker.h"
#include "libcore/verify/tiles/region_graph.h"

namespace mortar {

/// The regions of layouts of prefabs, as furnishing would make their tiles. A prefab's regions depend only on
/// how it lies and on its doors, so each such case is worked out once. It keeps a reference to the recipe.
class RegionCache {
public:
    RegionGraph of(const Layout& layout);

private:
    /// By the prefab, its orientation, and then each doorway.
    std::map<std::vector<int>, std::shared_ptr<const RoomRegions>> known_;
    std::int64_t knownTiles_ = 0;
};

} // namespace mortar
