#include "libcore/model/map/auto_rules.h"

#include "libcore/base/limits.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

std::vector<TileId> readRuleTiles(const JsonField& list) {
    const std::vector<std::int64_t> ids = list.integers(0, limits::pixelReach);
    return {ids.begin(), ids.end()};
}

void readRuleChoices(const JsonField& field, AutoRule& rule) {
    // Before version 1.5, a rule had either several single tiles or one stamp.
    if (const auto ids = field.find("tileIds"); ids && rule.isStamp)
        rule.choices = {readRuleTiles(*ids)};
    else if (ids)
        for (const TileId id : readRuleTiles(*ids))
            rule.choices.push_back({id});
    else
        for (const JsonField& tiles : field.itemsOf("tileRectsIds"))
            rule.choices.push_back(readRuleTiles(tiles));
}

AutoRule readAutoRule(const JsonField& field, int group) {
    const auto whole = [&field](const char* key, int usual = 0, int least = -limits::imageSide) {
        return field.integerOr(key, usual, least, limits::imageSide);
    };
    const std::string checker = field.textOr("checker");
    constexpr int mostOctaves = 8;
    AutoRule rule{.uid = field["uid"].integer(0, INT_MAX),
                  .group = group,
                  .chance = field.numberOr("chance", 1, 0, 1),
                  .noiseScale =
                      field.flagOr("perlinActive", false) ? field.numberOr("perlinScale", 0.2, 0, 100) : 0,
                  .noiseSeed = field.integerOr("perlinSeed", 0, INT_MIN, INT_MAX),
                  .noiseOctaves = std::clamp(whole("perlinOctaves", 2), 1, mostOctaves),
                  .modulo = {whole("xModulo", 1, 1), whole("yModulo", 1, 1)},
                  .moduloOffset = {whole("xOffset"), whole("yOffset")},
                  .checker = checker == "Horizontal" ? AutoRule::Checker::Horizontal
                             : checker == "Vertical" ? AutoRule::Checker::Vertical
                                                     : AutoRule::Checker::None,
                  .flips = Flips{field.flagOr("flipX", false), field.flagOr("flipY", false)}.bits(),
                  .breaksOnMatch = field.flagOr("breakOnMatch", false),
                  .isStamp = field.textOr("tileMode") == "Stamp",
                  .pivot = {field.numberOr("pivotX", 0, 0, 1), field.numberOr("pivotY", 0, 0, 1)},
                  .offset = {whole("tileXOffset"), whole("tileYOffset")},
                  .jitterAcross = {whole("tileRandomXMin"), whole("tileRandomXMax")},
                  .jitterDown = {whole("tileRandomYMin"), whole("tileRandomYMax")},
                  .opacity = field.numberOr("alpha", 1, 0, 1)};
    if (const auto outside = field.find("outOfBoundsValue"))
        rule.outside = outside->integer(0, INT_MAX);
    readRuleChoices(field, rule);

    constexpr int widestPattern = 9;
    const int side = field["size"].integer(1, widestPattern);
    const std::vector<std::int64_t> pattern = field["pattern"].integers(-INT_MAX, INT_MAX);
    if (std::ssize(pattern) != Size{side, side}.area())
        field["pattern"].failToFit();
    for (int index = 0; index < side * side; ++index)
        if (pattern[index] != 0)
            rule.pattern.push_back(
                {{index % side - side / 2, index / side - side / 2}, static_cast<int>(pattern[index])});
    return rule;
}

} // namespace

std::shared_ptr<const AutoRules> readAutoRules(const JsonField& field, std::size_t layers) {
    AutoRules all{.source = field["source"].placeAmong(layers),
                  .maskedBy = field.integerOr("masked_by", none, none, static_cast<int>(layers) - 1),
                  .tilePivot = {field.numberOr("tilePivotX", 0, 0, 1), field.numberOr("tilePivotY", 0, 0, 1)},
                  .written = std::make_shared<const Json>(field.value())};
    for (const JsonField& value : field.itemsOf("intGridValues"))
        all.groupOfValue[value["value"].integer(1, UINT16_MAX)] = value.integerOr("groupUid", 0, 0, INT_MAX);
    for (const JsonField& group : field.itemsOf("autoRuleGroups"))
        for (const JsonField& rule : group.itemsOf("rules"))
            if (rule.flagOr("active", true))
                all.rules.push_back(readAutoRule(rule, group["uid"].integer(0, INT_MAX)));
    std::erase_if(all.rules, [](const AutoRule& rule) { return rule.choices.empty(); });
    for (const AutoRule& rule : all.rules)
        for (const AutoRule::Test& test : rule.pattern)
            all.radius = std::max(all.radius, kingMovesBetween({}, test.step));
    return std::make_shared<const AutoRules>(std::move(all));
}

} // namespace mortar
