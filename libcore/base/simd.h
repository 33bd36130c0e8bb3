#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <functional>

namespace mortar {

// Sixteen bytes that are worked on side by side. GCC and Clang have such vectors built in, for every
// processor. Other compilers get `PlainVector`, whose loops they may vectorise themselves.

template <typename Item>
struct PlainVector {
    std::array<Item, 16 / sizeof(Item)> items;

    Item operator[](std::size_t index) const { return items[index]; }
    Item& operator[](std::size_t index) { return items[index]; }

    PlainVector operator+(PlainVector other) const { return zipped(other, std::plus()); }
    PlainVector operator-(PlainVector other) const { return zipped(other, std::minus()); }
    PlainVector operator&(PlainVector other) const { return zipped(other, std::bit_and()); }
    PlainVector operator|(PlainVector other) const { return zipped(other, std::bit_or()); }
    PlainVector operator~() const { return mapped(std::bit_not()); }
    PlainVector operator+(Item number) const {
        return mapped([number](Item item) { return item + number; });
    }
    PlainVector operator<<(int bits) const {
        return mapped([bits](Item item) { return item << bits; });
    }
    PlainVector operator>>(int bits) const {
        return mapped([bits](Item item) { return item >> bits; });
    }
    /// All ones where an item is that number.
    PlainVector operator==(Item number) const {
        return mapped([number](Item item) { return item == number ? -1 : 0; });
    }

private:
    template <typename Operation>
    PlainVector zipped(PlainVector other, Operation operation) const {
        for (std::size_t index = 0; index < items.size(); ++index)
            other.items[index] = static_cast<Item>(operation(items[index], other.items[index]));
        return other;
    }
    template <typename Operation>
    PlainVector mapped(Operation operation) const {
        return zipped(*this, [operation](Item item, Item /*same*/) { return operation(item); });
    }
};

/// The items at these places of `low` followed by `high`.
template <std::size_t... Places, typename Item>
PlainVector<Item> shuffled(PlainVector<Item> low, PlainVector<Item> high) {
    return {{(Places < sizeof...(Places) ? low : high)[Places % sizeof...(Places)]...}};
}

#if defined(__GNUC__) || defined(__clang__)
using Bytes16 [[gnu::vector_size(16)]] = std::uint8_t;
using Shorts8 [[gnu::vector_size(16)]] = std::uint16_t;
using Words4 [[gnu::vector_size(16)]] = std::uint32_t;

template <std::size_t... Places>
Words4 shuffled(Words4 low, Words4 high) {
    return __builtin_shufflevector(low, high, Places...);
}

/// A call that is not inlined would be dropped, as having no effect.
[[gnu::always_inline]] inline void prefetchMemory(const void* place) {
    __builtin_prefetch(place);
}
#else
using Bytes16 = PlainVector<std::uint8_t>;
using Shorts8 = PlainVector<std::uint16_t>;
using Words4 = PlainVector<std::uint32_t>;

inline void prefetchMemory(const void* /*place*/) {}
#endif

/// The place need not be aligned.
template <typename Vector>
Vector vectorAt(const void* place) {
    Vector vector;
    std::memcpy(&vector, place, sizeof vector);
    return vector;
}

} // namespace mortar
