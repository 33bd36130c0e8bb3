#pragma once

#include "libcore/base/limits.h"
#include "libcore/recipe/recipe.h"

#include <bitset>

namespace mortar {

// What keys and locks mean. Nothing outside this folder decides whether a door opens.

/// One of `Keys`, or `none`: no lock, or no key that opens anything.
using Key = int;

/// A recipe's keys that open something, numbered from 0 in the order of their names.
class Keys {
public:
    explicit Keys(const Recipe& recipe);

    int count() const { return static_cast<int>(names_.size()); }
    Key named(std::string_view name) const;

private:
    Names names_;
};

/// A link's lock is on its door into `to`.
inline bool isLocked(const Link& link, bool isDoorIntoTo) {
    return isDoorIntoTo && !link.lock.empty();
}

/// The keys that a player holds. A key is kept, and opens every lock of its name, from both sides.
template <std::size_t MostKeys>
class KeyRing {
public:
    KeyRing() = default;
    /// For a search that numbers its states.
    explicit KeyRing(unsigned long number) : held_(number) {}
    unsigned long number() const { return held_.to_ulong(); }

    bool opens(Key lock) const { return lock == none || held_[lock]; }
    /// Whether taking the gift would open more.
    bool wants(Key gift) const { return !opens(gift); }
    void take(Key gift) {
        if (gift != none)
            held_.set(gift);
    }

private:
    std::bitset<MostKeys> held_;
};

using Inventory = KeyRing<limits::links>;

} // namespace mortar
