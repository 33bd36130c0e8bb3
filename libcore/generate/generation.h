#pragma once

#include "libcore/generate/attempt.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// Throws InputError if a layout of so many cells would make too large a map.
void requireMapFits(const Recipe& recipe, Size cells);

/// Replays and furnishes any attempt, accepted or not. Throws InputError if its map would be too large.
Dungeon buildDungeon(const Recipe& recipe, Seed seed, int attempt, const StopToken& stop = {});

/// As `replay`, with the walks that show what is wrong with it.
Attempt explainAttempt(const Recipe& recipe, Seed seed, int number);

/// Whether a dungeon gets its exit path and the walks to its flaws, which only pictures show.
enum class Walks : std::uint8_t { Traced, LeftOut };

/// The first accepted attempt of the seed. Throws a JobError that counts the reasons if there is none.
Dungeon generateDungeon(const Recipe& recipe, Seed seed, int maxAttempts = defaultMaxAttempts,
                        const std::function<void(int)>& progress = {}, Walks walks = Walks::Traced);

/// The same without walks. `goesOn` is as for `findAccepted`.
Dungeon generateBareDungeon(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn);

/// "3 cornered and 1 too-few-features", the most frequent first.
Message countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected);
Message describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search);

} // namespace mortar
