
#include "libcore/generate/generation.h"
#include "libcore/runtime/pack.h"

namespace mortar {

Dungeon OpenPack::generate(Seed seed, int maxAttempts, const std::function<bool(int)>& goesOn) const {
    std::unique_ptr<AttemptRunner> runner;
    if (const std::scoped_lock lock(guard_); !idle_.empty()) {
        runner = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!runner)
        runner = std::make_unique<AttemptRunner>(pack_.recipe, seed);
    runner->setSeed(seed);
    Dungeon dungeon = generateBareDungeon(*runner, maxAttempts, goesOn);
    const std::scoped_lock lock(guard_);
    idle_.push_back(std::move(runner));
    return dungeon;
}

} // namespace mortar
