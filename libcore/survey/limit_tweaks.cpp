// The steps of these changes follow from the recipe. A box or an extent that grows by less than a room
// changes nothing, so lengths grow by whole rooms. A rule's limit moves at least so far that, by its
// histogram, a quarter of the finished layouts keep it.

#include "libcore/model/model_words.h"
#include "libcore/survey/tweaks.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// The median width and the median height of the recipe's named rooms, in the layout's cells.
Size typicalRoomSize(const Recipe& recipe) {
    const TemplateSet templates = templatesOf(withEveryPart(recipe));
    std::vector<int> widths;
    std::vector<int> heights;
    for (const int pool : std::set(templates.poolOfSpec.begin(), templates.poolOfSpec.end()))
        for (const RoomTemplate& shape : templates.pools[pool]) {
            widths.push_back(shape.size().width);
            heights.push_back(shape.size().height);
        }
    const auto median = [](std::vector<int>& lengths) {
        std::ranges::sort(lengths);
        return lengths.empty() ? 1 : lengths[lengths.size() / 2];
    };
    return {median(widths), median(heights)};
}

/// The least measure that so large a share of a histogram does not exceed.
int quantileOf(const std::vector<std::int64_t>& histogram, double share) {
    double left =
        share * static_cast<double>(std::accumulate(histogram.begin(), histogram.end(), std::int64_t{0}));
    int measure = 0;
    while (measure + 1 < std::ssize(histogram) && (left -= static_cast<double>(histogram[measure])) > 0)
        ++measure;
    return measure;
}

/// By so many rooms, or so many tenths if that is more.
Size enlarged(Size box, Size room, int rooms) {
    return {std::min(box.width + std::max(rooms * room.width, rooms * box.width / 10), limits::boxSide),
            std::min(box.height + std::max(rooms * room.height, rooms * box.height / 10), limits::boxSide)};
}

void offerLargerBoxes(Size box, Size room, std::vector<Tweak>& tweaks) {
    std::vector<Size> offered{box};
    for (const int rooms : {1, 2, 4}) {
        const Size most = enlarged(box, room, rooms);
        // Wider, higher and both are different settings, so that the designer gets the best of each to choose
        // from.
        const std::array<Size, 3> larger{{{most.width, box.height}, {box.width, most.height}, most}};
        for (int way = 0; way < std::ssize(larger); ++way)
            if (const Size size = larger[way]; !includes(offered, size))
                tweaks.push_back(
                    {Tweak::Knob::Box, 1 + way,
                     Message::tr("Make the bounding box %1 instead of %2")
                         .with(boxName(offered.emplace_back(size)), boxName(box)),
                     [more = Size{size.width - box.width, size.height - box.height}](Recipe& changed) {
                         changed.box = {std::min(changed.box->width + more.width, limits::boxSide),
                                        std::min(changed.box->height + more.height, limits::boxSide)};
                     },
                     true});
    }
}

/// The smallest boxes are the likeliest to be too small.
void offerLargerFloorBoxes(const Recipe& recipe, Size room, std::vector<Tweak>& tweaks) {
    constexpr std::size_t mostFloors = 4;
    std::vector<std::pair<int, Size>> boxes;
    for (const auto& [floor, spec] : recipe.floors)
        if (spec.box)
            boxes.emplace_back(floor, *spec.box);
    std::ranges::stable_sort(boxes, {}, [](const auto& box) { return box.second.area(); });
    boxes.resize(std::min(boxes.size(), mostFloors));
    for (const auto& [floor, box] : boxes) {
        for (const int rooms : {1, 2, 4}) {
            const Size larger = enlarged(box, room, rooms);
            tweaks.push_back(
                {Tweak::Knob::FloorBox, floor,
                 Message::tr("Make the bounding box of floor %1 %2 instead of %3")
                     .with(floor, boxName(larger), boxName(box)),
                 [number = floor, larger](Recipe& changed) { changed.floors[number].box = larger; }, true});
        }
    }
}

void offerWiderRule(const Recipe& recipe, const Tally& tally, int index, Size room,
                    std::vector<Tweak>& tweaks) {
    const Rule& rule = recipe.rules[index];
    const Limits& old = *rule.limits;
    const int unit = &typeOf(rule) == &widthRule()    ? room.width
                     : &typeOf(rule) == &heightRule() ? room.height
                                                      : 1;
    const auto stepFrom = [unit](int limit) { return std::max(unit, limit / 10); };
    const auto offer = [&](const Limits& wider) {
        tweaks.push_back({Tweak::Knob::Limit, index,
                          Message::tr("Loosen %1: %2 instead of %3")
                              .with(rule.id, describeLimits(wider), describeLimits(old)),
                          [index, wider](Recipe& changed) { changed.rules[index].limits = wider; }, true});
    };
    // The smallest step is enough, unless it would leave nearly all layouts outside.
    const std::vector<std::int64_t>& histogram = tally.histograms[index];
    constexpr double fewest = 0.25;
    // A least count of 0 would be the rule switched off.
    if (old.min.value_or(0) > 1)
        offer({std::max(1, std::min(*old.min - stepFrom(*old.min), quantileOf(histogram, 1 - fewest))),
               old.max});
    if (old.max)
        offer({old.min, std::min(limits::countLimit,
                                 std::max(*old.max + stepFrom(*old.max), quantileOf(histogram, fewest)))});
}

void offerWiderQuota(const Recipe& recipe, int index, std::vector<Tweak>& tweaks) {
    const Quota& quota = recipe.quotas[index];
    const Limits& old = quota.limits;
    for (const int step : std::set{1, std::max(2, typicalRooms(recipe) / 8)}) {
        const Limits wider{old.min ? std::optional(std::max(0, *old.min - step)) : std::nullopt,
                           old.max ? std::optional(*old.max + step) : std::nullopt};
        tweaks.push_back({Tweak::Knob::Quota, index,
                          Message::tr("Loosen the quota of %1: %2 instead of %3")
                              .with(poolName(quota.pool), describeLimits(wider), describeLimits(old)),
                          [index, wider](Recipe& changed) { changed.quotas[index].limits = wider; }, true});
    }
}

} // namespace

std::vector<Tweak> proposeLooserLimits(const Recipe& recipe, const Tally& tally) {
    std::vector<Tweak> tweaks;
    const Size room = typicalRoomSize(recipe);
    // A wider box lets a layout be lower, so it may help a rule too.
    if (recipe.box && !recipe.usesRestartPlanner())
        offerLargerBoxes(*recipe.box, room, tweaks);
    offerLargerFloorBoxes(recipe, room, tweaks);
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule)
        if (recipe.rules[rule].limits && tally.countOf(Outcome::brokenRule(rule)) > 0)
            offerWiderRule(recipe, tally, rule, room, tweaks);
    for (int quota = 0; quota < std::ssize(recipe.quotas) && tally.countOf(Outcome::cornered()) > 0; ++quota)
        offerWiderQuota(recipe, quota, tweaks);
    return tweaks;
}

} // namespace mortar
