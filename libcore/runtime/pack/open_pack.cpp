#include "libcore/runtime/pack/open_pack.h"

#include "libcore/generate/generation.h"

namespace mortar {

OpenPack::OpenPack(Pack pack) : pack_(std::move(pack)) {
    // Making a worker cannot be cancelled, so the first is made now.
    workers_.keep(workers_.take(pack_.recipe));
}

Dungeon OpenPack::generate(Seed seed, int maxAttempts, const std::function<bool(int)>& goesOn,
                           const StopToken& stop) const {
    std::unique_ptr<Worker> worker = workers_.take(pack_.recipe);
    worker->stop = stop;
    worker->runner.setSeed(seed);
    // A worker that was stopped may be in the middle of a change, so a failure drops it.
    Dungeon dungeon = generateBareDungeon(worker->runner, maxAttempts, goesOn);
    workers_.keep(std::move(worker));
    return dungeon;
}

} // namespace mortar
