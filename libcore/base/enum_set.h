#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>

namespace mortar {

/// A set of the values of a small enum.
template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values)
            insert(value);
    }

    /// The values with the same numbers.
    template <typename Other>
    explicit constexpr EnumSet(EnumSet<Other> other) : bits_(other.bits_) {}

    auto operator<=>(const EnumSet&) const = default;
    constexpr void insert(Enum value) { bits_ |= bitOf(value); }
    constexpr void erase(Enum value) { bits_ &= ~bitOf(value); }
    constexpr bool contains(Enum value) const { return (bits_ & bitOf(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr EnumSet operator&(EnumSet other) const {
        other.bits_ &= bits_;
        return other;
    }
    constexpr EnumSet without(EnumSet other) const {
        other.bits_ = bits_ & ~other.bits_;
        return other;
    }

private:
    template <typename Other>
    friend class EnumSet;

    static constexpr std::uint32_t bitOf(Enum value) { return 1U << static_cast<unsigned>(value); }

    std::uint32_t bits_ = 0;
};

} // namespace mortar
