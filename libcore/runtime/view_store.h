#pragma once

#include "libcore/base/json.h"
#include "libcore/base/names.h"
#include "libcore/model/property.h"
#include "libcore/runtime/include/mortar.h"

#include <deque>

struct mortar_properties { // NOLINT(readability-identifier-naming): mortar.h names it.
    std::vector<mortar_property> all;
};

namespace mortar {

/// Holds what the structs of mortar.h point to.
class ViewStore {
public:
    const char* text(std::string_view text) { return text.empty() ? "" : texts_.emplace_back(text).c_str(); }
    const char* const* list(const Names& names);

    const mortar_properties* properties(const Properties& own);
    const mortar_tile* sprite(const mortar_tile& tile) { return &sprites_.emplace_back(tile); }

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> lists_;
    std::deque<mortar_properties> properties_{1};
    std::deque<mortar_tile> sprites_;
};

} // namespace mortar
