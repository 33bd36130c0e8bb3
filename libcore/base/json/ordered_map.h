#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace mortar {

/// The members of a JSON object, in the order in which they were added. It stands in for
/// `nlohmann::ordered_map`, whose keys are const, so that it copies all of its values each time that it
/// grows. The last two parameters are those that `nlohmann::basic_json` passes.
template <typename Key, typename Value, typename /*Less*/ = void, typename /*Allocator*/ = void>
class OrderedMap : public std::vector<std::pair<Key, Value>> {
    using Members = std::vector<std::pair<Key, Value>>;

public:
    // NOLINTBEGIN(readability-identifier-naming): the names that nlohmann::basic_json looks for.
    using key_type = Key;
    using mapped_type = Value;
    using key_compare = std::equal_to<>;
    // NOLINTEND(readability-identifier-naming)
    using Members::erase;
    using Members::Members;

    auto find(const auto& key) { return findIn(*this, key); }
    auto find(const auto& key) const { return findIn(*this, key); }
    std::size_t count(const auto& key) const { return find(key) == this->end() ? 0 : 1; }

    template <typename Name, typename Given>
    std::pair<typename Members::iterator, bool> emplace(Name&& key, Given&& value) {
        if (const auto found = find(key); found != this->end())
            return {found, false};
        constexpr std::size_t usualSize = 4;
        this->reserve(usualSize);
        this->emplace_back(std::forward<Name>(key), std::forward<Given>(value));
        return {this->end() - 1, true};
    }
    Value& operator[](const Key& key) { return emplace(key, nullptr).first->second; }

    auto insert(std::pair<Key, Value> member) {
        return emplace(std::move(member.first), std::move(member.second));
    }
    template <typename Iterator>
    void insert(Iterator first, Iterator last) {
        for (; first != last; ++first)
            emplace(first->first, first->second);
    }
    std::size_t erase(const Key& key) {
        return std::erase_if(static_cast<Members&>(*this),
                             [&key](const auto& member) { return member.first == key; });
    }

private:
    static auto findIn(auto& members, const auto& key) {
        return std::find_if(members.begin(), members.end(),
                            [&key](const auto& member) { return member.first == key; });
    }
};

} // namespace mortar
