#include "libcore/progression/keys.h"

namespace mortar {

Keys::Keys(const Recipe& recipe) {
    for (const Link& link : recipe.links)
        if (!link.lock.empty())
            names_.push_back(link.lock);
    std::sort(names_.begin(), names_.end());
    names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
}

Key Keys::named(std::string_view name) const {
    const auto found = std::lower_bound(names_.begin(), names_.end(), name);
    return found != names_.end() && *found == name ? static_cast<Key>(found - names_.begin()) : none;
}

} // namespace mortar
