#include "libcore/base/limits.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/all_rule_types.h"

#include <climits>

namespace mortar {
namespace {

/// A set of contents, with one bit for each.
using Contents = unsigned;
constexpr Contents contentSets = 16;

constexpr Contents bitOf(Content content) {
    return 1U << static_cast<unsigned>(content);
}

Contents bitsOf(EnumSet<Content> contents) {
    Contents set = 0;
    for (const Content content : {Content::Plain, Content::Bricks, Content::Water, Content::Coins})
        set |= contents.contains(content) ? bitOf(content) : 0;
    return set;
}

/// A number, and the rules that it follows from.
struct Bound {
    int value = 0;
    std::set<int> rules;

    Bound with(const Bound& other, int sign) const {
        Bound sum{value + sign * other.value, rules};
        sum.rules.insert(other.rules.begin(), other.rules.end());
        return sum;
    }
};

/// How many chunks of some contents a layout can have.
struct CountRange {
    Bound least;
    Bound most;

    void raiseTo(const Bound& bound) { least = bound.value > least.value ? bound : least; }
    void lowerTo(const Bound& bound) { most = bound.value < most.value ? bound : most; }
};

CountRange possibleCounts(const Recipe& recipe, Contents set) {
    // Each tile of a prefab is a plain chunk.
    if (!recipe.traits().isOnGrid)
        return {.most = {(set & bitOf(Content::Plain)) != 0 ? limits::countLimit : 0}};
    const Contents open = (recipe.featureChance < 1 ? bitOf(Content::Plain) : 0) |
                          (recipe.featureChance > 0 ? bitOf(Content::Water) | bitOf(Content::Coins) : 0);
    int leastInFiller = INT_MAX;
    int mostInFiller = 0;
    for (const Size size : recipe.fillerSizes) {
        const int bricks = size.width * size.height / 4;
        const int openChunks = size.width * size.height - bricks;
        const int counted = (set & bitOf(Content::Bricks)) != 0 ? bricks : 0;
        leastInFiller = std::min(leastInFiller, counted + ((open & ~set) == 0 ? openChunks : 0));
        mostInFiller = std::max(mostInFiller, counted + ((open & set) != 0 ? openChunks : 0));
    }
    CountRange range;
    for (const RoomSpec& room : recipe.rooms) {
        const int plain =
            room.size && (set & bitOf(Content::Plain)) != 0 ? room.size->width * room.size->height : 0;
        range.least.value += room.size ? plain : leastInFiller;
        range.most.value += room.size ? plain : mostInFiller;
    }
    for (const Link& link : recipe.links) {
        range.least.value += link.leastFillers * leastInFiller;
        range.most.value += link.mostFillers * mostInFiller;
    }
    return range;
}

/// The counts of two sets with nothing in common add up to the count of both. Returns the rules that cannot
/// all be kept.
std::set<int> findContradiction(std::array<CountRange, contentSets>& ranges) {
    constexpr int rounds = 4;
    for (Contents pair = 0; pair < rounds * contentSets * contentSets; ++pair) {
        const Contents one = pair % contentSets;
        const Contents other = pair / contentSets % contentSets;
        if ((one & other) != 0)
            continue;
        CountRange& both = ranges[one | other];
        both.raiseTo(ranges[one].least.with(ranges[other].least, 1));
        both.lowerTo(ranges[one].most.with(ranges[other].most, 1));
        if (both.least.value > both.most.value)
            return both.least.with(both.most, 1).rules;
        ranges[one].raiseTo(both.least.with(ranges[other].most, -1));
        ranges[one].lowerTo(both.most.with(ranges[other].least, -1));
    }
    return {};
}

} // namespace

void checkCountRules(const Recipe& recipe, Findings& findings) {
    std::array<CountRange, contentSets> ranges;
    for (Contents set = 0; set < contentSets; ++set)
        ranges[set] = possibleCounts(recipe, set);
    for (int index = 0; index < std::ssize(recipe.rules); ++index) {
        const Rule& rule = recipe.rules[index];
        const std::optional<EnumSet<Content>> counted = countedContents(rule);
        if (!counted || !rule.enabled)
            continue;
        const CountRange possible = possibleCounts(recipe, bitsOf(*counted));
        if (!canBeMet(recipe, index, *rule.limits, possible.least.value, possible.most.value, findings))
            continue;
        ranges[bitsOf(*counted)].raiseTo({rule.limits->min.value_or(0), {index}});
        ranges[bitsOf(*counted)].lowerTo({rule.limits->max.value_or(INT_MAX), {index}});
    }
    if (const std::set<int> rules = findContradiction(ranges); !rules.empty())
        findings.push_back(contradiction(recipe, {rules.begin(), rules.end()}));
}

} // namespace mortar
