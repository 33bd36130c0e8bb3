#pragma once

#include "libcore/runtime/pack/open_pack.h"
#include "libcore/runtime/view_store.h"

namespace mortar {

/// A pack in the structs of mortar.h.
class PackView {
public:
    /// Throws StatusError if its dungeons may have floors, and the game knows none.
    PackView(Pack pack, bool gameKnowsFloors);

    /// Throws in the same way.
    void requireKnowledgeOfFloors(bool hasFloors) const;

    const bool knowsFloors;
    const std::uint64_t fingerprint;
    const std::shared_ptr<const OpenPack> open;
    std::vector<mortar_parameter> parameters;
    std::vector<mortar_look> looks;

private:
    ViewStore store_;
};

} // namespace mortar
