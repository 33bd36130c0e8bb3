#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/serialize/recipe/recipe_parts.h"
#include "libcore/verify/rules/rule_type.h"

namespace mortar {
namespace {

const RuleType::Description& readType(const JsonField& field) {
    std::vector<std::string_view> keywords;
    for (const RuleType* type : ruleTypes())
        keywords.push_back(type->about.keyword);
    return ruleTypes()[field.choice(keywords)]->about;
}

std::vector<std::string_view> keysOf(const RuleType::Description& type) {
    std::vector<std::string_view> keys{"id", "type", "enabled"};
    for (const RuleField& field : type.fields)
        keys.push_back(field.key);
    if (type.hasLimits)
        keys.insert(keys.end(), {"min", "max"});
    return keys;
}

} // namespace

Limits readLimits(const JsonField& field) {
    Limits range;
    if (const auto min = field.findNumbers("min"))
        range.min = min->integer(0, limits::countLimit);
    if (const auto max = field.findNumbers("max"))
        range.max = max->integer(range.min.value_or(0), limits::countLimit);
    if (!range.min && !range.max)
        field.fail(Message::tr("this needs the key min, max or both."));
    return range;
}

Json withLimits(Json object, const Limits& range) {
    if (range.min)
        object["min"] = *range.min;
    if (range.max)
        object["max"] = *range.max;
    return object;
}

Rule readRule(const JsonField& unnamed, const FindRoom& findRoom) {
    Rule rule{unnamed["id"].name()};
    const JsonField field = unnamed.named(rule.id);
    const RuleType::Description& type = readType(field["type"]);
    rule.type = type.keyword;
    field.allowOnly(keysOf(type));
    for (const RuleField& own : type.fields) {
        const bool isLeftOut = type.hasOptionalFields && !field.find(own.key);
        if (own.isRoom())
            rule.values.emplace_back(RoomReference{findRoom(field[own.key])});
        else if (own.keywords.empty())
            rule.values.emplace_back(isLeftOut ? Names() : readTags(field[own.key]));
        else
            rule.values.emplace_back(isLeftOut ? Choices() : field[own.key].choices(own.keywords));
    }
    if (isBlank(rule))
        field.fail(Message::tr("the key \"%1\" is missing.").with(type.fields[0].key));
    if (type.hasLimits)
        rule.limits = readLimits(field);
    rule.enabled = field.flagOr("enabled", rule.enabled);
    return rule;
}

Json ruleJson(const Recipe& recipe, const Rule& rule) {
    Json json = jsonObject({{"id", rule.id}, {"type", rule.type}});
    const std::vector<RuleField>& fields = typeOf(rule).about.fields;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const RuleField& field = fields[index];
        Json value;
        if (field.isRoom())
            value = recipe.rooms[rule.room(index)].name;
        for (int choice = 0; choice < std::ssize(field.keywords); ++choice)
            if (rule.chosen<int>(index).contains(choice))
                value.push_back(field.keywords[choice]);
        if (field.listing != RuleField::Listing::None)
            value = rule.names(index);
        if (!value.empty())
            json[std::string(field.key)] = std::move(value);
    }
    json = withLimits(std::move(json), rule.limits.value_or(Limits()));
    setUnlessUsual(json, "enabled", rule.enabled, true);
    return json;
}

bool isFreeRuleId(const Recipe& recipe, const std::string& id) {
    return id != "cornered" && id != "accepted" && !includes(recipe.rules, id, &Rule::id);
}

} // namespace mortar
