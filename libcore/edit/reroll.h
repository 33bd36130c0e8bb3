#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/edit/draft.h"

namespace mortar {

/// The rooms, their caps, and each corridor that joins two of them.
RoomSet withCorridors(const Layout& layout, RoomSet kept);
/// All rooms but these and their caps.
RoomSet allBut(const Layout& layout, const RoomSet& rolled);

enum class Rolling : std::uint8_t {
    /// A new layout, newly furnished.
    All,
    /// A room that comes out in the same shape takes its tiles and objects along.
    Layout,
    /// No room moves.
    Contents
};

struct Rerolled {
    /// The best that was found; nothing if no layout was.
    std::optional<Dungeon> dungeon;
    /// Its rooms that were not kept.
    RoomSet rolled;
    int attempt = 0;
    /// Why nothing fits that keeps the recipe's rules, and which kept rooms are in the way; empty if the
    /// dungeon does.
    Message failure;
};

/// Rolls all but the kept rooms again, and lays out any that the layout still lacks. Throws InputError if the
/// recipe cannot be laid out.
Rerolled reroll(const Draft& draft, const RoomSet& kept, Seed seed, Rolling rolling = Rolling::All,
                const StopToken& stop = {});

/// Lays out the rooms that a layout lacks, and joins those that have come apart. All rooms stay if they can,
/// and otherwise all but the corridors that lead nowhere.
Rerolled goOn(const Draft& draft, Seed seed, const StopToken& stop = {});
/// Whether there is anything to go on with.
bool isUnfinished(const Layout& layout);

} // namespace mortar
