#include "libcore/verify/rules/rule_type.h"

#include "libcore/model/model_words.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {

RuleWords RuleType::word(const Trial& trial, int measured, const Evidence& /*evidence*/) const {
    const Limits& limits = *trial.rule.limits;
    const Message explanation =
        limits.allow(measured)      ? Message::tr("The number of %1 is %2, and the rule asks for %3.")
        : limits.isTooLow(measured) ? Message::tr("Too few %1: this layout has %2, and the rule asks for %3.")
                                    : Message::tr("Too many %1: this layout has %2, and the rule allows %3.");
    return {Message::tr("%1 (%2)").with(measured, describeLimits(limits)),
            explanation.with(nameMeasure(trial.rule, trial.recipe), measured, describeLimits(limits))};
}

std::optional<Possible> RuleType::bound(const Trial& /*smallest*/, const Trial& /*largest*/) const {
    return std::nullopt;
}

Rule RuleType::newRule(const Recipe& recipe) const {
    Rule rule{.id = std::string(about.keyword), .type = std::string(about.keyword)};
    const auto lastRoom =
        std::find_if(about.fields.rbegin(), about.fields.rend(), std::mem_fn(&RuleField::isRoom));
    for (const RuleField& field : about.fields)
        rule.values.push_back(field.isRoom()
                                  ? RuleValue(RoomReference{&field == &*lastRoom ? recipe.exitSpec() : 0})
                              : field.keywords.empty() ? RuleValue(Names())
                                                       : field.usual);
    return rule;
}

std::span<const RuleType* const> ruleTypes() {
    static const auto types = [] {
        std::array<const RuleType*, allRuleTypes.size()> made{};
        std::ranges::transform(allRuleTypes, made.begin(), [](auto type) { return &type(); });
        return made;
    }();
    return types;
}

const RuleType& typeOf(const Rule& rule) {
    return **std::ranges::find_if(ruleTypes(),
                                  [&rule](const RuleType* type) { return type->about.keyword == rule.type; });
}

bool isBlank(const Rule& rule) {
    return !rule.values.empty() && std::ranges::all_of(rule.values, [](const RuleValue& value) {
        return value == RuleValue(Names()) || value == RuleValue(Choices());
    });
}

namespace {

void changeListed(Recipe& recipe, RuleField::Listing listing, const std::function<void(Names&)>& change) {
    for (Rule& rule : recipe.rules)
        for (std::size_t field = 0; field < rule.values.size(); ++field)
            if (typeOf(rule).about.fields[field].listing == listing)
                change(std::get<Names>(rule.values[field]));
}

} // namespace

void renameCountedType(Recipe& recipe, const std::string& type, const std::string& newName) {
    changeListed(recipe, RuleField::Listing::ObjectTypes, [&](Names& types) {
        if (const int place = findName(types, type); place != none)
            types[place] = newName;
    });
}

void renameTag(Recipe& recipe, const std::string& tag, const std::string& newTag) {
    const bool staysOnRooms = std::ranges::any_of(
        recipe.rooms, [&tag](const RoomSpec& room) { return findName(room.tags, tag) != none; });
    const auto rename = [&](Names& tags) {
        if (const int place = findName(tags, tag); place != none)
            (staysOnRooms ? tags.emplace_back() : tags[place]) = newTag;
    };
    changeListed(recipe, RuleField::Listing::Tags, rename);
    for (auto& table : recipe.spawnTables)
        for (SpawnEntry& entry : table.second.entries)
            rename(entry.tags);
}

Message measuredName(const Recipe& recipe, int rule) {
    return typeOf(recipe.rules[rule]).nameMeasure(recipe.rules[rule], recipe);
}

} // namespace mortar
