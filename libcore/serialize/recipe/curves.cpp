#include "libcore/serialize/recipe/curves.h"

#include "libcore/base/error.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/phrases.h"
#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <charconv>
#include <cmath>

namespace mortar {
namespace {

Parameter readParameter(const std::string& name, const JsonField& field) {
    if (name.find('=') != std::string::npos)
        field.fail(Message::tr("the name of a parameter cannot have \"=\" in it."));
    Parameter parameter;
    if (const auto choices = field.find("choices")) {
        field.allowOnly({"default", "choices"});
        for (const JsonField& choice : choices->someItems(limits::parameterValues)) {
            if (findName(parameter.choices, choice.name()) != none)
                choice.fail(nameIsTaken(choice.name()));
            parameter.choices.push_back(choice.name());
        }
        parameter.range = {0, sizeOf(parameter.choices) - 1};
        parameter.value = findName(
            parameter.choices, field["default"].nameAmong(
                                   parameter.choices, Message::tr("\"%1\" is not one of its choices. %2")));
        return parameter;
    }
    field.allowOnly({"default", "min", "max", "choices"});
    parameter.range.least = field["min"].integer(-limits::parameterReach, limits::parameterReach);
    parameter.range.most = field["max"].integer(parameter.range.least, limits::parameterReach);
    parameter.value = field["default"].integer(parameter.range.least, parameter.range.most);
    return parameter;
}

class CurveEvaluator {
public:
    explicit CurveEvaluator(const Parameters& parameters) : parameters_(parameters) {}

    Json evaluate(const JsonField& field, const Json::json_pointer& place) {
        if (!hasCurve(field.value()))
            return field.value();
        if (parameterOfCurve(field.value()) != nullptr)
            return evaluateCurve(field, place);
        Json json = field.isObject() ? Json::object() : Json::array();
        if (field.isObject()) {
            // A curve that gives null leaves its key out.
            for (const auto& [key, member] : field.members())
                if (Json value = evaluate(member, place / key); !value.is_null() || member.value().is_null())
                    json[key] = std::move(value);
        } else {
            for (const JsonField& item : field.items())
                json.push_back(evaluate(item, place / json.size()));
        }
        return json;
    }

    /// The places of the numbers that lie between two points.
    std::vector<Json::json_pointer> interpolated;

private:
    Json evaluateCurve(const JsonField& curve, const Json::json_pointer& place) {
        curve.allowOnly({"by", "at"});
        const Parameter& parameter = findParameter(parameters_, curve["by"].text()).second;
        const std::map<int, JsonField> points = pointsOfCurve(curve, parameter);
        const auto held = heldPoint(points, parameter.value);
        const auto next = std::next(held);
        Json value = evaluate(held->second, place);
        if (!parameter.choices.empty() || held->first >= parameter.value || next == points.end() ||
            !value.is_number())
            return value;
        const Json nextValue = CurveEvaluator(parameters_).evaluate(next->second, place);
        if (!nextValue.is_number())
            return value;
        interpolated.push_back(place);
        const double from = value.get<double>();
        const double exact = from + (nextValue.get<double>() - from) * (parameter.value - held->first) /
                                        (next->first - held->first);
        // Halfway from 0.1 to 0.2 is then the same number as a typed 0.15.
        constexpr double billionths = 1e9;
        return std::abs(exact) < 1e6 ? std::round(exact * billionths) / billionths : exact;
    }

    const Parameters& parameters_;
};

void noteNamedValues(const JsonField& field, const Parameters& parameters,
                     std::map<std::string, std::set<int>>& named) {
    if (!hasCurve(field.value()))
        return;
    if (parameterOfCurve(field.value()) != nullptr) {
        const std::string name =
            field["by"].nameAmong(namesIn(parameters), Message::tr("there is no parameter \"%1\". %2"));
        const Range range = parameters.at(name).range;
        for (const auto& point : pointsOfCurve(field, parameters.at(name)))
            named[name].insert(std::clamp(point.first, range.least, range.most));
        if (std::ssize(named[name]) > limits::parameterValues)
            field.fail(Message::tr("the curves name more than %1 values of %2, which is the limit.")
                           .with(limits::parameterValues, name));
    }
    if (field.isObject())
        for (const auto& member : field.members())
            noteNamedValues(member.second, parameters, named);
    else
        for (const JsonField& item : field.items())
            noteNamedValues(item, parameters, named);
}

bool isUnchanged(const Recipe& recipe) {
    if (!recipe.curves.evaluated)
        return false;
    std::array both{*recipe.curves.evaluated, evaluatedJson(recipe)};
    // A recipe without a name gets its file's once it has been read.
    for (Json& json : both)
        json.erase("name");
    return both[0] == both[1];
}

} // namespace

Parameters readParameters(const JsonField& root) {
    Parameters parameters;
    readEachNamed(root, "parameters", limits::parameters,
                  [&](const std::string& name, const JsonField& field) {
                      if (findName(namesIn(parameters), name) != none)
                          field.fail(nameIsTaken(name));
                      parameters[name] = readParameter(name, field);
                  });
    return parameters;
}

void addParameters(Json& owner, const Parameters& parameters) {
    for (const auto& [name, parameter] : parameters)
        owner["parameters"][name] = parameter.choices.empty()
                                        ? jsonObject({{"default", parameter.value},
                                                      {"min", parameter.range.least},
                                                      {"max", parameter.range.most}})
                                        : jsonObject({{"default", parameter.textOf(parameter.value)},
                                                      {"choices", parameter.choices}});
}

int parameterValueOf(const Parameter& parameter, std::string_view text) {
    const std::string word = trimmed(text);
    if (!parameter.choices.empty()) {
        if (const int choice = findName(parameter.choices, word); choice != none)
            return choice;
        throw InputError(Message::tr("expected %1.").with(listChoices(messagesOf(parameter.choices))));
    }
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size() || value < parameter.range.least ||
        value > parameter.range.most)
        throw InputError(Message::tr("expected a whole number from %1 to %2.")
                             .with(parameter.range.least, parameter.range.most));
    return value;
}

const Parameters::value_type& findParameter(const Parameters& parameters, std::string_view name) {
    const Names names = namesIn(parameters);
    const int found = findName(names, trimmed(name));
    if (found == none)
        throw InputError(
            names.empty()
                ? Message::tr("the recipe has no parameters.")
                : Message::tr("there is no parameter \"%1\". %2").with(name, suggestInsteadOf(name, names)));
    return *parameters.find(names[found]);
}

ParameterValues::value_type readAssignment(const Parameters& parameters, std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos)
        throw InputError(Message::tr("expected NAME=VALUE, as in depth=3."));
    const auto& [name, parameter] = findParameter(parameters, text.substr(0, sign));
    return {name, parameterValueOf(parameter, text.substr(sign + 1))};
}

const Json* parameterOfCurve(const Json& json) {
    // A designer's own properties may be called "by" and "at" too, but their values are never objects.
    const bool isCurve = json.is_object() && json.contains("by") && json["by"].is_string() &&
                         json.contains("at") && json["at"].is_object() &&
                         parameterOfCurve(json["at"]) == nullptr;
    return isCurve ? &json["by"] : nullptr;
}

bool hasCurve(const Json& json) {
    return json.is_structured() &&
           (parameterOfCurve(json) != nullptr || std::any_of(json.begin(), json.end(), hasCurve));
}

std::optional<JsonField> withCurvesEvaluated(const JsonField& root, const Parameters& parameters) {
    if (!hasCurve(root.value()))
        return std::nullopt;
    // This also finds the faults of curves within points that do not hold now.
    std::map<std::string, std::set<int>> named;
    noteNamedValues(root, parameters, named);
    CurveEvaluator evaluator(parameters);
    const SharedJson json = share(evaluator.evaluate(root, Json::json_pointer()));
    std::set<const Json*> computed;
    for (const Json::json_pointer& place : evaluator.interpolated)
        computed.insert(&json->at(place));
    return root.replacedBy(json, std::move(computed));
}

std::map<int, JsonField> pointsOfCurve(const JsonField& curve, const Parameter& parameter) {
    // A curve may name numbers beyond the parameter's ends.
    const Parameter unbounded{{-limits::parameterReach, limits::parameterReach}, parameter.choices};
    std::map<int, JsonField> points;
    for (const auto& [text, field] : curve["at"].members()) {
        int value = 0;
        try {
            value = parameterValueOf(unbounded, text);
        } catch (const InputError& error) {
            field.fail(error.message());
        }
        if (!points.emplace(value, field).second)
            field.fail(Message::tr("the curve already has a point at %1.").with(parameter.textOf(value)));
    }
    if (points.empty() || std::ssize(points) > limits::parameterValues)
        curve["at"].fail(Message::tr("a curve has from 1 to %1 points.").with(limits::parameterValues));
    return points;
}

std::map<int, JsonField>::const_iterator heldPoint(const std::map<int, JsonField>& points, int value) {
    const auto after = points.upper_bound(value);
    return after == points.begin() ? after : std::prev(after);
}

Recipe rereadFrom(const Json& json, const Recipe& recipe, const std::string& fileName) {
    Recipe reread = readRecipe(JsonField::of(json, fileName.empty() ? recipe.name : fileName));
    for (auto& [name, parameter] : reread.parameters)
        if (const auto old = recipe.parameters.find(name);
            old != recipe.parameters.end() && old->second.savedValue != parameter.value)
            parameter.savedValue = old->second.savedValue;
    for (Source& source : reread.sources) {
        const auto old = std::ranges::find_if(recipe.sources, [&source](const Source& other) {
            return other.settings.path == source.settings.path && !other.kit().rooms.empty();
        });
        if (old != recipe.sources.end())
            source = old->settings == source.settings ? *old : makeSource(source.settings, old->read->kit);
    }
    return reread;
}

Json jsonForAnyValues(const Recipe& recipe) {
    Json json = isUnchanged(recipe) ? *recipe.curves.written : recipeJson(recipe);
    setUnlessUsual(json, "name", recipe.name);
    addParameters(json, recipe.parameters);
    return json;
}

Recipe withValues(const Recipe& recipe, const ParameterValues& values, const std::string& fileName) {
    Parameters parameters = recipe.parameters;
    for (const auto& [name, value] : values)
        parameters.at(name).value = value;
    if (parameters == recipe.parameters)
        return recipe;
    Json json = jsonForAnyValues(recipe);
    addParameters(json, parameters);
    return rereadFrom(json, recipe, fileName);
}

Recipe withDefaultValues(const Recipe& recipe) {
    ParameterValues values;
    for (const auto& [name, parameter] : recipe.parameters)
        values[name] = parameter.defaultValue();
    return withValues(recipe, values);
}

std::vector<ParameterValues> valuesToTry(const Recipe& recipe) {
    if (!recipe.curves.written)
        return {};
    std::map<std::string, std::set<int>> named;
    noteNamedValues(JsonField::of(recipeJson(recipe), recipe.name), recipe.parameters, named);
    std::vector<ParameterValues> all;
    std::array<ParameterValues, 2> ends;
    for (auto& [name, values] : named) {
        const Parameter& parameter = recipe.parameters.at(name);
        values.insert({ends[0][name] = parameter.range.least, ends[1][name] = parameter.range.most});
        // Rounding can make two curves cross between their points.
        constexpr int shortRange = 20;
        if (parameter.choices.empty() && parameter.range.most - parameter.range.least <= shortRange)
            for (int value = parameter.range.least; value < parameter.range.most; ++value)
                values.insert(value);
        for (const int value : values)
            if (value != parameter.value)
                all.push_back({{name, value}});
    }
    if (named.size() > 1)
        all.insert(all.end(), ends.begin(), ends.end());
    return all;
}

void requireReadableThroughout(const Recipe& recipe) {
    for (const ParameterValues& values : valuesToTry(recipe)) {
        try {
            withValues(recipe, values);
        } catch (const InputError& error) {
            throw InputError(
                Message::tr("%1 (with %2)").with(error.message(), describeValues(recipe, values)));
        }
    }
}

Message describeValues(const Recipe& recipe, const ParameterValues& values) {
    Messages assignments;
    for (const auto& [name, value] : values)
        assignments.push_back(Message::pattern("%1=%2").with(name, recipe.parameters.at(name).textOf(value)));
    return joined(assignments, ", ");
}

} // namespace mortar
