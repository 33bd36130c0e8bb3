#include "libcore/check/checks.h"
#include "libcore/plan/connectivity.h"

#include <climits>
#include <utility>

namespace mortar {
namespace {

/// The rooms and doors that every plan has if each link gets its least or its most fillers. All lie at 0, 0.
Plan graphOnlyPlan(const Recipe& recipe, int Link::*fillers) {
    Plan plan;
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec) {
        const std::optional<Size>& size = recipe.rooms[spec].size;
        plan.rooms.push_back({Rect::of(size.value_or(Size{1, 1})), spec, none, !size, 0});
    }
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        int from = link.from;
        for (int filler = 0; filler < link.*fillers; ++filler) {
            plan.doors.push_back({.from = from, .to = static_cast<int>(plan.rooms.size()), .link = index});
            from = plan.doors.back().to;
            plan.rooms.push_back({cellAt({}), none, index, true, 0});
        }
        plan.doors.push_back({.from = from, .to = link.to, .link = index, .locked = !link.lock.empty()});
    }
    return plan;
}

class RuleCheck {
    using Kind = RecipeFault::Kind;

public:
    RuleCheck(const Recipe& recipe, Faults& faults)
        : recipe_(recipe), faults_(faults), smallest_(graphOnlyPlan(recipe, &Link::leastFillers)),
          largest_(graphOnlyPlan(recipe, &Link::mostFillers)) {}

    void run() {
        // A path has no length where rooms cannot be reached.
        const bool isWalkable = std::none_of(faults_.begin(), faults_.end(), [](const RecipeFault& fault) {
            return fault.kind == Kind::CutOff || fault.kind == Kind::LockWithoutKey ||
                   fault.kind == Kind::KeyOutOfReach;
        });
        for (int index = 0; index < std::ssize(recipe_.rules); ++index) {
            const Rule& rule = recipe_.rules[index];
            if (!rule.enabled || std::holds_alternative<CountRule>(rule.test))
                continue;
            if (isWalkable)
                std::visit([&](const auto& test) { check(test, index); }, rule.test);
            for (int earlier = 0; earlier < index; ++earlier)
                if (recipe_.rules[earlier].enabled && (excludes(earlier, index) || excludes(index, earlier)))
                    faults_.push_back({.kind = Kind::RulesContradict, .rules = {earlier, index}});
        }
    }

private:
    /// Rules on counts and on entrances have checks of their own.
    template <typename Test>
    void check(const Test& /*rule*/, int /*index*/) {}

    void check(const DistanceRule& rule, int index) {
        canBeMet(index, rule.limits, rule.measure(recipe_, smallest_), rule.measure(recipe_, largest_),
                 faults_);
    }

    void check(const CriticalPathRule& rule, int index) {
        std::set<std::string_view> locks{""};
        for (const Link& link : recipe_.links)
            locks.insert(link.lock);
        // With more keys the path is not always the shortest, and so may shrink when a filler is added.
        if (std::ssize(locks) - 1 <= mostKeysSearched)
            canBeMet(index, rule.limits, rule.measure(recipe_, smallest_), rule.measure(recipe_, largest_),
                     faults_);
    }

    template <int Rect::*Length>
    void check(const ExtentRule<Length>& rule, int index) {
        int endToEnd = 0;
        for (const Room& room : largest_.rooms)
            endToEnd += room.isFiller ? 2 : room.box.*Length;
        canBeMet(index, rule.limits, rule.measure(recipe_, smallest_), endToEnd, faults_);
    }

    void check(const NoRepeatRule& rule, int index) {
        std::set<std::string_view> patterns;
        for (const Size size : recipe_.fillerSizes)
            for (const std::string& name : size.area() == 1 ? recipe_.smallPatterns : recipe_.largePatterns)
                patterns.insert(name);
        if (patterns.size() == 1)
            canBeMet(index, {.max = 0}, rule.measure(recipe_, smallest_), INT_MAX, faults_);
    }

    /// Whether the first rule's upper limit leaves no plan for the other.
    bool excludes(int first, int second) const {
        Rule one = recipe_.rules[first];
        Rule other = recipe_.rules[second];
        if (one.limits() == nullptr || other.limits() == nullptr || !one.limits()->max)
            return false;
        const int most = *std::exchange(*one.limits(), {}).max;
        const Limits limits = std::exchange(*other.limits(), {});
        if (std::holds_alternative<WidthRule>(one.test) && std::holds_alternative<HeightRule>(other.test) &&
            limits.max) {
            std::int64_t chunks = 0;
            for (const Room& room : smallest_.rooms)
                chunks += room.box.size().area();
            return Size{most, *limits.max}.area() < chunks;
        }
        for (Rule* rule : {&one, &other})
            if (auto* distance = std::get_if<DistanceRule>(&rule->test);
                distance != nullptr && distance->from > distance->to)
                std::swap(distance->from, distance->to);
        return one.test == other.test && limits.isTooLow(most);
    }

    const Recipe& recipe_;
    Faults& faults_;
    Plan smallest_;
    Plan largest_;
};

} // namespace

bool canBeMet(int rule, const Limits& limits, int least, int most, Faults& faults) {
    const bool asksTooMuch = limits.isTooLow(most);
    if (!asksTooMuch && !limits.isTooHigh(least))
        return true;
    faults.push_back({.kind = RecipeFault::Kind::RuleNeverMet,
                      .rules = {rule},
                      .needed = asksTooMuch ? *limits.min : *limits.max,
                      .possible = asksTooMuch ? most : least});
    return false;
}

void checkOtherRules(const Recipe& recipe, Faults& faults) {
    RuleCheck(recipe, faults).run();
}

} // namespace mortar
