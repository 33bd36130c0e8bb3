#pragma once

#include "libcore/runtime/pack.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/dungeon.h"

#include <mutex>

namespace mortar {

/// A pack that any number of threads generate from.
class OpenPack {
public:
    explicit OpenPack(std::string_view bytes) : pack_(readPack(bytes)) {}

    const Pack& pack() const { return pack_; }
    /// Throws as `generateDungeon` does.
    Dungeon generate(Seed seed, int maxAttempts, const std::function<bool(int)>& goesOn) const;

private:
    Pack pack_;
    mutable std::mutex guard_;
    /// They keep their planners' tables and their proofs from one dungeon to the next.
    mutable std::vector<std::unique_ptr<AttemptRunner>> idle_;
};

} // namespace mortar
