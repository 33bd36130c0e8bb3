#pragma once

#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/dungeon.h"
#include "libcore/runtime/include/mortar.h"
#include "libcore/runtime/pack/pack.h"
#include "libcore/runtime/spares.h"

#include <deque>
#include <functional>

namespace mortar {

/// One floor's tiles on a layer.
struct LayerTiles {
    std::vector<mortar_tile> tiles;
    std::vector<mortar_tile_details> details;
};

/// Most of a dungeon's memory. A freed dungeon leaves it to the next, since getting fresh pages from the
/// system would take a third of a castle's time.
struct TileMemory {
    std::vector<CellLayer> cells;
    std::deque<LayerTiles> lists;
};

/// A pack that any number of threads generate from.
class OpenPack {
public:
    explicit OpenPack(Pack pack);

    const Pack& pack() const { return pack_; }
    /// Throws as `generateBareDungeon` does.
    Dungeon generate(Seed seed, int maxAttempts, const std::function<bool(int)>& goesOn,
                     const StopToken& stop = {}) const;

    mutable Spares<TileMemory> tileMemory{2};

private:
    /// A runner keeps its planner's tables and its proofs from one dungeon to the next, but each dungeon has
    /// its own stop.
    struct Worker {
        explicit Worker(const Recipe& recipe) : runner(recipe, 0, StopToken(&asksStop)) {}
        Worker(const Worker&) = delete;
        Worker& operator=(const Worker&) = delete;

        StopToken stop;
        const std::function<bool()> asksStop = [this] { return stop.isRequested(); };
        AttemptRunner runner;
    };

    Pack pack_;
    static constexpr std::size_t mostWorkers = 64;
    mutable Spares<Worker> workers_{mostWorkers};
};

} // namespace mortar
