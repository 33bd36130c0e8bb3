#pragma once

#include "libcore/base/text/names.h"
#include "libcore/model/properties/property.h"
#include "libcore/runtime/include/mortar.h"

#include <deque>

struct mortar_properties { // NOLINT(readability-identifier-naming): mortar.h names it.
    std::vector<mortar_property> all;
};

namespace mortar {

inline mortar_box boxOf(const Rect& box) {
    return {box.x, box.y, box.width, box.height};
}

/// Holds what the structs of mortar.h point to.
class ViewStore {
public:
    const char* text(std::string_view text) { return text.empty() ? "" : texts_.emplace_back(text).c_str(); }
    const char* const* list(const Names& names);

    const mortar_properties* properties(const Properties& own);
    /// Null for an empty list.
    template <typename Item>
    const Item* keep(std::vector<Item> items) {
        if (items.empty())
            return nullptr;
        const auto kept = std::make_shared<const std::vector<Item>>(std::move(items));
        arrays_.push_back(kept);
        return kept->data();
    }

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> lists_;
    std::deque<mortar_properties> properties_{1};
    std::vector<std::shared_ptr<const void>> arrays_;
};

} // namespace mortar
