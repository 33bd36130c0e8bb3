// Spawns are drawn by weight in two passes over the places, in one random order. The first pass draws only
// among the entries that still lack their `min`, so that no other entry can use up their places or budgets.

#include "libcore/rooms/spawning.h"

#include "libcore/model/shortest_paths.h"

#include <climits>

namespace mortar {

namespace {

class Spawner {
public:
    Spawner(const SpawnTables& tables, const Layout& layout, std::span<const SpawnPlace> places,
            std::span<const MapObject> present)
        : layout_(layout), places_(places), depths_(depthsOf(layout)), drawn_(places.size()) {
        for (const MapObject& object : present)
            for (const auto& table : tables)
                for (const SpawnEntry& entry : table.second.entries)
                    counts_[&entry] += entry.type == object.type ? 1 : 0;
    }

    std::vector<const SpawnEntry*> draw(Random random, const PlaceRequired& placeRequired) && {
        // In a random order, so that limits and budgets favour no place.
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        std::vector<Random> dice;
        std::map<int, std::uint64_t> placesIn;
        for (const SpawnPlace& place : places_) {
            dice.push_back(random.fork(place.room).fork(placesIn[place.room]++));
            order.emplace_back(dice.back().next(), order.size());
        }
        std::ranges::sort(order);
        std::vector<bool> isFilled(places_.size());
        for (const auto& turn : order)
            isFilled[turn.second] = placeLacking(turn.second, dice[turn.second], placeRequired);
        for (const auto& turn : order)
            if (!isFilled[turn.second])
                drawAt(turn.second, dice[turn.second]);
        std::replace_if(
            drawn_.begin(), drawn_.end(),
            [](const SpawnEntry* entry) { return entry != nullptr && entry->type.empty(); }, nullptr);
        return std::move(drawn_);
    }

private:
    std::vector<double> weightsAt(std::size_t index, bool onlyLacking) {
        const auto [room, table] = places_[index];
        const std::int64_t spent = spent_[{room, table}];
        std::vector<double> weights;
        for (const SpawnEntry& entry : table->entries) {
            const int count = counts_[&entry];
            const bool mayCome = (!onlyLacking || entry.count.isTooLow(count)) &&
                                 !entry.count.isTooHigh(count + 1) && entry.depth.allow(depths_[room]) &&
                                 spent + costOf(entry) <= table->budget.value_or(INT_MAX) &&
                                 (entry.tags.empty() || hasTag(layout_, layout_.rooms[room], entry.tags));
            weights.push_back(!mayCome ? 0 : onlyLacking ? 1 : entry.weight);
        }
        return weights;
    }

    void count(const SpawnPlace& place, const SpawnEntry& entry) {
        ++counts_[&entry];
        spent_[{place.room, place.table}] += costOf(entry);
    }

    bool placeLacking(std::size_t index, Random random, const PlaceRequired& placeRequired) {
        std::vector<double> weights = weightsAt(index, true);
        for (int chosen = random.weighted(weights); chosen != none; chosen = random.weighted(weights)) {
            if (const SpawnEntry& entry = places_[index].table->entries[chosen];
                entry.type.empty() || placeRequired(index, entry)) {
                count(places_[index], entry);
                return true;
            }
            weights[chosen] = 0;
        }
        return false;
    }

    void drawAt(std::size_t index, Random random) {
        if (const int chosen = random.weighted(weightsAt(index, false)); chosen != none)
            count(places_[index], *(drawn_[index] = &places_[index].table->entries[chosen]));
    }

    static int costOf(const SpawnEntry& entry) { return entry.type.empty() ? 0 : entry.cost; }

    const Layout& layout_;
    std::span<const SpawnPlace> places_;
    std::vector<int> depths_;
    std::vector<const SpawnEntry*> drawn_;
    std::map<const SpawnEntry*, int> counts_;
    std::map<std::pair<int, const SpawnTable*>, std::int64_t> spent_;
};

} // namespace

std::vector<const SpawnEntry*> drawSpawns(const SpawnTables& tables, const Layout& layout,
                                          std::span<const SpawnPlace> places, Random random,
                                          std::span<const MapObject> present,
                                          const PlaceRequired& placeRequired) {
    return places.empty() ? std::vector<const SpawnEntry*>()
                          : Spawner(tables, layout, places, present).draw(random, placeRequired);
}

} // namespace mortar
