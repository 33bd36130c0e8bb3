#include "libcore/project/rule_file.h"

#include "libcore/base/limits.h"
#include "libcore/base/names.h"

namespace mortar {
namespace {

void readKeys(CountRule& rule, const JsonField& field, const FindRoom& /*findRoom*/) {
    field.allowOnly({"id", "type", "enabled", "of", "min", "max"});
    rule.of = field["of"].choices<Content>();
}

void readKeys(EntranceSideRule& rule, const JsonField& field, const FindRoom& findRoom) {
    field.allowOnly({"id", "type", "enabled", "room", "forbid"});
    rule = {findRoom(field["room"]), field["forbid"].choices<Side>()};
}

void readKeys(DistanceRule& rule, const JsonField& field, const FindRoom& findRoom) {
    field.allowOnly({"id", "type", "enabled", "from", "to", "min", "max"});
    rule = {findRoom(field["from"]), findRoom(field["to"])};
}

void readKeys(NoRepeatRule& /*rule*/, const JsonField& field, const FindRoom& /*findRoom*/) {
    field.allowOnly({"id", "type", "enabled"});
}

template <typename OnlyLimits>
void readKeys(OnlyLimits& /*rule*/, const JsonField& field, const FindRoom& /*findRoom*/) {
    field.allowOnly({"id", "type", "enabled", "min", "max"});
}

Limits readLimits(const JsonField& field) {
    Limits range;
    if (const auto min = field.find("min"))
        range.min = min->integer(0, limits::countLimit);
    if (const auto max = field.find("max"))
        range.max = max->integer(range.min.value_or(0), limits::countLimit);
    if (!range.min && !range.max)
        field.fail(Message::tr("this rule needs the key min, max or both."));
    return range;
}

Json keysJson(const CountRule& rule, const Recipe& /*recipe*/) {
    return {{"of", keywordsOf(rule.of)}};
}

Json keysJson(const EntranceSideRule& rule, const Recipe& recipe) {
    return {{"room", recipe.rooms[rule.room].name}, {"forbid", keywordsOf(rule.forbid)}};
}

Json keysJson(const DistanceRule& rule, const Recipe& recipe) {
    return {{"from", recipe.rooms[rule.from].name}, {"to", recipe.rooms[rule.to].name}};
}

template <typename NoKeys>
Json keysJson(const NoKeys& /*rule*/, const Recipe& /*recipe*/) {
    return Json::object();
}

} // namespace

Rule readRule(const JsonField& unnamed, const FindRoom& findRoom) {
    Rule rule{unnamed["id"].name()};
    const JsonField field = unnamed.named(rule.id);
    rule.test = ruleOfType(field["type"].choice(ruleTypeKeywords));
    std::visit([&](auto& test) { readKeys(test, field, findRoom); }, rule.test);
    if (rule.limits() != nullptr)
        *rule.limits() = readLimits(field);
    if (const auto enabled = field.find("enabled"))
        rule.enabled = enabled->flag();
    return rule;
}

Json ruleJson(const Recipe& recipe, const Rule& rule) {
    Json json{{"id", rule.id}, {"type", ruleTypeKeywords[rule.test.index()]}};
    json.update(std::visit([&recipe](const auto& test) { return keysJson(test, recipe); }, rule.test));
    const Limits* range = rule.limits();
    if (range != nullptr && range->min)
        json["min"] = *range->min;
    if (range != nullptr && range->max)
        json["max"] = *range->max;
    if (!rule.enabled)
        json["enabled"] = false;
    return json;
}

bool isFreeRuleId(const Recipe& recipe, const std::string& id) {
    return id != "cornered" && id != "accepted" &&
           std::none_of(recipe.rules.begin(), recipe.rules.end(),
                        [&id](const Rule& rule) { return rule.id == id; });
}

} // namespace mortar
