#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace mortar {

/// Things that are costly to make, and are kept between their uses. Any number of threads may share it.
template <typename Item>
class Spares {
public:
    explicit Spares(std::size_t most) : most_(most) { kept_.reserve(most); }

    /// A kept one, or else a new one from the arguments.
    template <typename... Arguments>
    std::unique_ptr<Item> take(const Arguments&... arguments) {
        if (const std::scoped_lock lock(guard_); !kept_.empty()) {
            std::unique_ptr<Item> item = std::move(kept_.back());
            kept_.pop_back();
            return item;
        }
        return std::make_unique<Item>(arguments...);
    }

    /// It allocates nothing, so a destructor may call it.
    void keep(std::unique_ptr<Item> item) {
        if (const std::scoped_lock lock(guard_); kept_.size() < most_)
            kept_.push_back(std::move(item));
    }

private:
    std::size_t most_;
    std::mutex guard_;
    std::vector<std::unique_ptr<Item>> kept_;
};

} // namespace mortar
