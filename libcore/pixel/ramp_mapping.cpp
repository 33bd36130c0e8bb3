#include "libcore/pixel/ramp_mapping.h"

#include "libcore/pixel/palette_tools.h"

#include <climits>
#include <numeric>

namespace mortar {
namespace {

bool alreadyFollowsRamps(const Palette& palette) {
    const auto rises = [&palette](const Ramp& ramp) {
        const auto colours = std::span(palette).subspan(ramp.first, ramp.count);
        return std::is_sorted(colours.begin(), colours.end(),
                              [](Colour one, Colour other) { return lightness(one) < lightness(other); });
    };
    return palette.size() == ramps::size && std::all_of(ramps::all.begin(), ramps::all.end(), rises);
}

/// What it costs for a step to use the same colour as the step before it.
int repeatCost(const Ramp& ramp, int step) {
    // Without these, mortar would vanish into its stones, and a wall's top into its face.
    const bool mustDiffer =
        (ramp.first == ramps::floor.first && step == 2) || (ramp.first == ramps::wall.first && step % 2 == 0);
    const bool isSubtle = ramp.first == ramps::floor.first;
    return mustDiffer ? 10'000'000 : isSubtle ? 100 : 3000;
}

/// The cheapest way through `candidates`, which run from dark to light, that never steps back.
void mapRamp(const Ramp& ramp, const Palette& palette, const std::vector<Pixel>& candidates,
             const Palette& model, RampMapping& mapping) {
    const auto count = static_cast<int>(candidates.size());
    Grid<int> cost({count, ramp.count});
    Grid<int> previous({count, ramp.count});
    forEachPoint(cost.bounds(), [&](Point p) {
        int least = p.y == 0 ? 0 : INT_MAX;
        for (int before = 0; p.y > 0 && before <= p.x; ++before) {
            const int total = cost[{before, p.y - 1}] + (before == p.x ? repeatCost(ramp, p.y) : 0);
            previous[p] = total < least ? before : previous[p];
            least = std::min(least, total);
        }
        cost[p] = least + difference(palette[candidates[p.x]], model[ramp[p.y]]);
    });
    const auto last = cost.row(ramp.count - 1);
    auto chosen = static_cast<int>(std::min_element(last.begin(), last.end()) - last.begin());
    for (int step = ramp.count - 1; step >= 0; chosen = previous[{chosen, step--}])
        mapping[ramp[step]] = candidates[chosen];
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
        const auto first = std::find(palette.begin(), palette.end(), palette[entry]) - palette.begin();
        if (palette[entry].alpha() > 0 && first == entry)
            candidates.push_back(entry);
    }
    RampMapping mapping{};
    if (candidates.empty())
        return mapping;
    std::stable_sort(candidates.begin(), candidates.end(), [&palette](Pixel one, Pixel other) {
        return lightness(palette[one]) < lightness(palette[other]);
    });
    for (const Ramp& ramp : ramps::all)
        mapRamp(ramp, palette, candidates, model, mapping);
    return mapping;
}

Palette mappedColours(const Palette& palette, const RampMapping& mapping) {
    Palette colours(mapping.size());
    for (std::size_t index = 1; index < mapping.size(); ++index)
        colours[index] = {palette[mapping[index]].argb | black.argb};
    return colours;
}

} // namespace mortar
