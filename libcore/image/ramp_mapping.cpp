// Maps any palette onto the ramps. For each ramp, dynamic programming picks one colour a step from the
// palette sorted by lightness, never stepping back, at the least sum of Oklab distances from the model and of
// jumps in hue. That takes steps x colours x colours operations.

#include "libcore/image/ramp_mapping.h"

#include "libcore/image/oklab.h"
#include "libcore/image/palette_tools.h"

#include <climits>
#include <numeric>

namespace mortar {
namespace {

bool alreadyFollowsRamps(const Palette& palette) {
    const auto rises = [&palette](const Ramp& ramp) {
        const auto colours = std::span(palette).subspan(ramp.first, ramp.count);
        return std::ranges::is_sorted(
            colours, [](Colour one, Colour other) { return lightness(one) < lightness(other); });
    };
    return palette.size() == ramps::size && std::ranges::all_of(ramps::all, rises);
}

bool isOfStone(const Ramp& ramp) {
    return ramp.first == ramps::floor.first || ramp.first == ramps::wall.first;
}

/// What it costs for a step to use the same colour as the step before it.
double repeatCost(const Ramp& ramp, int step) {
    // Without these, mortar would vanish into its stones, and a wall's top into its face.
    const bool mustDiffer =
        (ramp.first == ramps::floor.first && step == 2) || (ramp.first == ramps::wall.first && step % 2 == 0);
    return mustDiffer ? 1000 : ramp.first == ramps::floor.first ? 0 : 0.008;
}

/// The cheapest way through `candidates`, which run from dark to light, that never steps back. Costs are
/// whole numbers, so that every machine picks the same colours.
std::vector<int> cheapestRamp(const Ramp& ramp, const std::vector<Oklab>& candidates, const Palette& model,
                              const std::vector<int>& ofStone) {
    // Stone covers most of a room, and a stray hue in it shows more than a wrong lightness.
    const double tintWeight = isOfStone(ramp) ? 10 : 3;
    const double jumpWeight = isOfStone(ramp) ? 10 : 1;
    const auto whole = [](double cost) { return std::llround(cost * 1e5); };
    Grid<long long> cost({sizeOf(candidates), ramp.count});
    Grid<int> previous(cost.size());
    forEachPoint(cost.bounds(), [&](Point p) {
        long long least = p.y == 0 ? 0 : LLONG_MAX;
        for (int before = 0; p.y > 0 && before <= p.x; ++before) {
            const long long total =
                cost[{before, p.y - 1}] +
                whole(before == p.x ? repeatCost(ramp, p.y)
                                    : jumpWeight * candidates[before].tintDistance(candidates[p.x]));
            previous[p] = total < least ? before : previous[p];
            least = std::min(least, total);
        }
        // Water in the colours of the stone around it would not be seen.
        const bool hides = ramp.first == ramps::water.first && includes(ofStone, p.x);
        cost[p] =
            least + whole(candidates[p.x].distance(Oklab(model[ramp[p.y]]), tintWeight) + (hides ? 0.04 : 0));
    });
    const auto last = cost.row(ramp.count - 1);
    std::vector<int> chosen(ramp.count, static_cast<int>(std::ranges::min_element(last) - last.begin()));
    for (int step = ramp.count - 1; step > 0; --step)
        chosen[step - 1] = previous[{chosen[step], step}];
    return chosen;
}

} // namespace

RampMapping identityMapping() {
    RampMapping mapping{};
    std::iota(mapping.begin(), mapping.end(), 0);
    return mapping;
}

RampMapping mapOntoRamps(const Palette& palette, const Palette& model) {
    if (alreadyFollowsRamps(palette))
        return identityMapping();
    std::vector<Pixel> candidates;
    for (Pixel entry = 0; entry < palette.size(); ++entry) {
        const auto first = static_cast<Pixel>(std::ranges::find(palette, palette[entry]) - palette.begin());
        if (palette[entry].alpha() > 0 && first == entry)
            candidates.push_back(entry);
    }
    RampMapping mapping{};
    if (candidates.empty())
        return mapping;
    std::ranges::stable_sort(candidates, {},
                             [&palette](Pixel item) { return Oklab(palette[item]).lightness; });
    std::vector<Oklab> colours;
    colours.reserve(candidates.size());
    for (const Pixel entry : candidates)
        colours.emplace_back(palette[entry]);
    std::vector<int> ofStone;
    for (const Ramp& ramp : ramps::all) {
        const std::vector<int> chosen = cheapestRamp(ramp, colours, model, ofStone);
        if (isOfStone(ramp))
            ofStone.insert(ofStone.end(), chosen.begin(), chosen.end());
        for (int step = 0; step < ramp.count; ++step)
            mapping[ramp[step]] = candidates[chosen[step]];
    }
    return mapping;
}

Palette mappedColours(const Palette& palette, const RampMapping& mapping) {
    Palette colours(mapping.size());
    for (std::size_t index = 1; index < mapping.size(); ++index)
        colours[index] = {palette[mapping[index]].argb | black.argb};
    return colours;
}

Pixel nextShade(const Palette& palette, const std::optional<RampMapping>& mapping, Pixel entry,
                bool isLighter) {
    if (palette[entry].alpha() == 0)
        return entry;
    const int way = isLighter ? 1 : -1;
    // A small palette has a colour in several ramps, and one of them may go on.
    bool isInRamp = false;
    for (const Ramp& ramp : std::span(ramps::all).subspan(mapping ? 1 : ramps::all.size())) {
        for (int step = 0; step < ramp.count; ++step) {
            isInRamp = isInRamp || (*mapping)[ramp[step]] == entry;
            if ((*mapping)[ramp[step]] == entry && (*mapping)[ramp[step + way]] != entry)
                return (*mapping)[ramp[step + way]];
        }
    }
    constexpr double tintWeight = 6;
    const Oklab from(palette[entry]);
    std::pair<double, Pixel> best{HUGE_VAL, entry};
    for (Pixel other = 0; !isInRamp && other < palette.size(); ++other)
        if (const Oklab to(palette[other]);
            palette[other].alpha() > 0 && way * (to.lightness - from.lightness) > 0)
            best = std::min(best, {from.distance(to, tintWeight), other});
    return best.second;
}

} // namespace mortar
