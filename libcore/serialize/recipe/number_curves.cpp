#include "libcore/serialize/recipe/number_curves.h"

#include "libcore/base/error.h"
#include "libcore/base/text/unicode.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mortar {
namespace {

void notePlacesOfDifferences(const Json& one, const Json& other, const Json::json_pointer& place,
                             Names& places) {
    if (one.is_number() && other.is_number() && one != other)
        places.push_back(place.to_string());
    if (one.is_array() && other.is_array())
        for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index)
            notePlacesOfDifferences(one[index], other[index], place / index, places);
    if (one.is_object() && other.is_object())
        for (const auto& member : one.items())
            if (other.contains(member.key()))
                notePlacesOfDifferences(member.value(), other[member.key()], place / member.key(), places);
}

void renameParameterIn(Json& json, const std::string& name, const std::string& newName) {
    if (const Json* by = parameterOfCurve(json);
        by != nullptr && folded(trimmed(by->get<std::string>())) == folded(name))
        json["by"] = newName;
    if (json.is_structured())
        for (Json& member : json)
            renameParameterIn(member, name, newName);
}

} // namespace

Names placesOfDifferences(const Recipe& one, const Recipe& other) {
    Names places;
    notePlacesOfDifferences(evaluatedJson(one), evaluatedJson(other), Json::json_pointer(), places);
    return places;
}

std::optional<NumberCurve> numberCurveAt(const Json& recipe, const std::string& place) {
    const Json::json_pointer pointer(place);
    const Json* by = recipe.contains(pointer) ? parameterOfCurve(recipe[pointer]) : nullptr;
    if (by == nullptr)
        return std::nullopt;
    const Parameters parameters = readParameters(JsonField::of({{"parameters", recipe["parameters"]}}, {}));
    const auto& [name, parameter] = findParameter(parameters, by->get<std::string>());
    NumberCurve curve{name};
    for (const auto& [value, point] : pointsOfCurve(JsonField::of(recipe[pointer], {}), parameter)) {
        if (!point.value().is_number())
            return std::nullopt;
        curve.points[value] = point.value().get<double>();
    }
    return curve;
}

void setNumberCurve(Json& recipe, const std::string& place, const std::optional<NumberCurve>& curve,
                    const Recipe& present, const Recipe& example) {
    const Json::json_pointer pointer(place);
    Json::json_pointer missing = pointer;
    while (!recipe.contains(missing.parent_pointer()))
        missing.pop_back();
    const Json& owner = recipe[missing.parent_pointer()];
    if (parameterOfCurve(owner) != nullptr)
        throw InputError(Message::tr("this number is inside a larger value that follows a parameter. Change "
                                     "it in the recipe's file."));
    if (!recipe.contains(missing) && curve) {
        // The other number of a range must keep its value, which the example may have changed.
        const Json around = evaluatedJson(example).at(missing);
        const Json& usual = usualValueOf(missing.back(), around);
        recipe[missing] = usual.is_null() ? around : usual;
    }
    if (curve) {
        Json& json = recipe[pointer] = {{"by", curve->by}};
        for (const auto& [value, number] : curve->points)
            json["at"][present.parameters.at(curve->by).textOf(value)] =
                number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
    } else if (numberCurveAt(recipe, place)) {
        const Json evaluated = evaluatedJson(present);
        // The writer leaves out only numbers that are exact, and so need no rounding.
        recipe[pointer] = evaluated.contains(pointer)
                              ? evaluated[pointer]
                              : withCurvesEvaluated(JsonField::of(recipe, {}), present.parameters)
                                    .value()
                                    .value()
                                    .at(pointer);
    }
}

Recipe withParameterRenamed(const Recipe& recipe, const std::string& name, const std::string& newName) {
    if (newName.empty()) {
        Recipe without = recipe;
        without.parameters.erase(name);
        return rereadFrom(recipeJson(without), recipe);
    }
    Json json = recipeJson(recipe);
    renameParameterIn(json, name, newName);
    json["parameters"].erase(name);
    addParameters(json, {{newName, recipe.parameters.at(name)}});
    Recipe renamed = rereadFrom(json, recipe);
    renamed.parameters.at(newName) = recipe.parameters.at(name);
    return renamed;
}

} // namespace mortar
