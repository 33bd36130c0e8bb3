#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

Ability readGaitKeys(const JsonField& field) {
    Ability values;
    if (const auto size = field.findNumbers("size"))
        values.size = size->pair(oneTile, limits::largestPlayer);
    if (const auto height = field.findNumbers("jump_height"))
        values.jumpHeight = height->integer(0, limits::jumpHeight);
    if (const auto length = field.findNumbers("jump_length"))
        values.jumpLength = length->integer(0, limits::jumpLength);
    if (const auto swims = field.find("swims"))
        values.swims = swims->flag();
    return values;
}

Json withGaitKeys(Json json, const Ability& values) {
    if (values.size)
        json["size"] = {values.size->width, values.size->height};
    if (values.jumpHeight)
        json["jump_height"] = *values.jumpHeight;
    if (values.jumpLength)
        json["jump_length"] = *values.jumpLength;
    if (values.swims)
        json["swims"] = *values.swims;
    return json;
}

} // namespace

Movement readMovement(const JsonField& field) {
    field.allowOnly({"view", "size", "jump_height", "jump_length", "swims", "abilities"});
    Movement movement = Movement::usualFor(field.keywordOr("view", Viewpoint::Top));
    movement.gait = readGaitKeys(field).appliedTo(movement.gait);
    readEachNamed(field, "abilities", limits::abilities,
                  [&](const std::string& name, const JsonField& ability) {
                      ability.allowOnly({"size", "jump_height", "jump_length", "swims"});
                      movement.abilities[name] = readGaitKeys(ability);
                  });
    return movement;
}

Json movementJson(const Movement& movement) {
    const Gait& gait = movement.gait;
    Json json = withGaitKeys({{"view", keywordOf(movement.view)}},
                             {gait.size, gait.jumpHeight, gait.jumpLength, gait.swims});
    for (const auto& [name, ability] : movement.abilities)
        json["abilities"][name] = withGaitKeys(Json::object(), ability);
    return json;
}

std::vector<DeclaredWay> readDeclaredWays(const JsonField& owner) {
    std::vector<DeclaredWay> ways;
    for (const JsonField& field : owner.itemsOf("ways", limits::declaredWays)) {
        field.allowOnly({"from", "to", "needs", "both_ways", "forbidden"});
        constexpr Point last{limits::prefabSide - 1, limits::prefabSide - 1};
        ways.push_back({field["from"].point(0, last), field["to"].point(0, last), field.nameOr("needs"),
                        field.flagOr("both_ways", false), field.flagOr("forbidden", false)});
    }
    return ways;
}

void addDeclaredWays(Json& owner, const std::vector<DeclaredWay>& ways) {
    for (const DeclaredWay& way : ways) {
        Json& json = owner["ways"].emplace_back(
            jsonObject({{"from", {way.from.x, way.from.y}}, {"to", {way.to.x, way.to.y}}}));
        setUnlessUsual(json, "needs", way.needs);
        setUnlessUsual(json, "both_ways", way.goesBothWays);
        setUnlessUsual(json, "forbidden", way.isForbidden);
    }
}

} // namespace mortar
