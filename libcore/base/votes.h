#pragma once

#include <map>
#include <optional>
#include <tuple>

namespace mortar {

/// Counts values, and gives the commonest.
template <typename Value>
class Votes {
public:
    /// Returns the value's count so far.
    int add(const Value& value, int count = 1) { return counts_[value] += count; }

    int countOf(const Value& value) const {
        const auto found = counts_.find(value);
        return found == counts_.end() ? 0 : found->second;
    }

    /// Of two that are as common, the smaller wins. It is `fallback` if there is none but `except`.
    Value winner(Value fallback, const std::optional<Value>& except = {}) const {
        int most = 0;
        for (const auto& [value, count] : counts_)
            if (value != except && count > most)
                std::tie(fallback, most) = std::tie(value, count);
        return fallback;
    }

private:
    std::map<Value, int> counts_;
};

} // namespace mortar
