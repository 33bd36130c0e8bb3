#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// The rooms and doors that every layout has if each link gets its least or its most fillers. All lie at 0,
/// 0, and fillers are as narrow and as low as they can be.
Layout graphOnlyLayout(const Recipe& recipe, int Range::*fillers) {
    Size filler = allFillerSizes.back();
    for (const Size size : recipe.fillerSizes)
        filler = {std::min(filler.width, size.width), std::min(filler.height, size.height)};
    Layout layout;
    attach(recipe, layout);
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec) {
        const std::optional<Size>& size = recipe.rooms[spec].size;
        layout.rooms.push_back(
            {.box = Rect::of(size.value_or(filler)), .spec = spec, .isFiller = !size, .pattern = 0});
    }
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        int from = link.from;
        for (int count = 0; count < recipe.fillersOf(link).*fillers; ++count) {
            layout.doors.push_back({.from = from, .to = sizeOf(layout.rooms), .link = index});
            from = layout.doors.back().to;
            layout.rooms.push_back({.box = Rect::of(filler), .link = index, .isFiller = true, .pattern = 0});
        }
        layout.doors.push_back({.from = from, .to = link.to, .link = index, .isGate = true});
    }
    return layout;
}

class RuleCheck {
    using Kind = Finding::Kind;

public:
    RuleCheck(const Recipe& recipe, Findings& findings)
        : recipe_(recipe), findings_(findings), smallest_(graphOnlyLayout(recipe, &Range::least)),
          largest_(graphOnlyLayout(recipe, &Range::most)) {}

    void run() {
        // A path has no length where rooms cannot be reached.
        const bool isWalkable = std::ranges::none_of(findings_, [](const Finding& fault) {
            return fault.kind == Kind::OutOfReach || fault.kind == Kind::MissingKey;
        });
        for (int index = 0; index < std::ssize(recipe_.rules); ++index) {
            const Rule& rule = recipe_.rules[index];
            if (!rule.enabled || countedContents(rule))
                continue;
            const std::optional<Possible> possible =
                isWalkable ? typeOf(rule).bound({rule, recipe_, smallest_}, {rule, recipe_, largest_})
                           : std::nullopt;
            if (possible)
                canBeMet(recipe_, index, rule.limits.value_or(Limits{.max = 0}), possible->least,
                         possible->most, findings_);
            for (int earlier = 0; earlier < index; ++earlier)
                if (recipe_.rules[earlier].enabled && (excludes(earlier, index) || excludes(index, earlier)))
                    findings_.push_back(contradiction(recipe_, {earlier, index}));
        }
    }

private:
    /// Whether the first rule's upper limit leaves no layout for the other.
    bool excludes(int first, int second) const {
        const Rule& one = recipe_.rules[first];
        const Rule& other = recipe_.rules[second];
        if (!one.limits || !other.limits || !one.limits->max)
            return false;
        const int most = *one.limits->max;
        const Limits& limits = *other.limits;
        if (&typeOf(one) == &widthRule() && &typeOf(other) == &heightRule() && limits.max &&
            !recipe_.hasStairs()) {
            std::int64_t chunks = 0;
            for (const Room& room : smallest_.rooms)
                chunks += room.box.size().area();
            return Size{most, *limits.max}.area() < chunks;
        }
        // With one-way doors, the way back is another way.
        return one.type == other.type && (one.values == other.values || !mayStrand(recipe_)) &&
               typeOf(one).areAlike(one, other) && limits.isTooLow(most);
    }

    const Recipe& recipe_;
    Findings& findings_;
    Layout smallest_;
    Layout largest_;
};

} // namespace

Message namesOfRules(const Recipe& recipe, const std::vector<int>& rules) {
    Messages ids;
    for (const int rule : rules)
        ids.emplace_back(recipe.rules[rule].id);
    return listAll(ids);
}

Finding contradiction(const Recipe& recipe, const std::vector<int>& rules) {
    return {.message = Message::tr("the rules %1 contradict each other: no layout can meet them all.")
                           .with(namesOfRules(recipe, rules)),
            .rules = rules};
}

bool canBeMet(const Recipe& recipe, int rule, const Limits& limits, int least, int most, Findings& findings) {
    const bool asksTooMuch = limits.isTooLow(most);
    if (!asksTooMuch && !limits.isTooHigh(least))
        return true;
    const Message words = asksTooMuch ? Message::tr("the rule %1 can never be met: it asks for at least %2 "
                                                    "(%3), and no layout has more than %4.")
                                      : Message::tr("the rule %1 can never be met: it allows at most %2 "
                                                    "(%3), and no layout has fewer than %4.");
    findings.push_back({.message = words.with(recipe.rules[rule].id, asksTooMuch ? *limits.min : *limits.max,
                                              measuredName(recipe, rule), asksTooMuch ? most : least),
                        .rules = {rule},
                        .kind = Finding::Kind::UnmetRule});
    return false;
}

void checkOtherRules(const Recipe& recipe, Findings& findings) {
    RuleCheck(recipe, findings).run();
}

} // namespace mortar
