#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// A curve, {"by": NAME, "at": {VALUE: X, ...}}, may stand for any value in a recipe's JSON. It is evaluated
// before the recipe is read, so nothing else in Mortar meets one.

Parameters readParameters(const JsonField& root);
void addParameters(Json& owner, const Parameters& parameters);
/// The value that a designer's text stands for. Throws an InputError that says which values there are.
int parameterValueOf(const Parameter& parameter, std::string_view text);
/// Reads "NAME=VALUE", and throws in the same way.
ParameterValues::value_type readAssignment(const Parameters& parameters, std::string_view text);
/// The one of this name, in any letter case. Throws in the same way.
const Parameters::value_type& findParameter(const Parameters& parameters, std::string_view name);

/// Null unless the JSON is a curve.
const Json* parameterOfCurve(const Json& json);
/// Whether it is one, or has one anywhere within it.
bool hasCurve(const Json& json);
/// The recipe's JSON with each curve's value in its place; nothing if it has no curve.
std::optional<JsonField> withCurvesEvaluated(const JsonField& root, const Parameters& parameters);
/// A curve's points by the parameter's value, and the one that holds at its present value.
std::map<int, JsonField> pointsOfCurve(const JsonField& curve, const Parameter& parameter);
std::map<int, JsonField>::const_iterator heldPoint(const std::map<int, JsonField>& points, int value);

/// The default number or range of a key, which files leave out and a curve needs as a point. It is null if
/// the key has none. `like` is a value of that key, since "depth" has two forms.
const Json& usualValueOf(const std::string& key, const Json& like);

/// Notes in a recipe the JSON that it was just read from, whose paths start at `folder`.
void keepCurves(Recipe& recipe, const Json& written, const std::string& folder);
/// The recipe as it is now, with the curves that it was written with. Where a curve's value has been changed
/// since, the curve gets a point at its parameter's present value.
Json jsonWithCurves(const Recipe& recipe, const std::string& folder);

/// For a part or a key that was renamed or `toBeRemoved`: does the same at the other points of the curves
/// under these keys.
void renameInCurves(Recipe& recipe, const Names& keys, const std::string& name, const std::string& newName);

/// Call it before an item is removed from the list that these keys lead to. Two items may be alike but for
/// their curves, and then nothing else tells which of them has gone.
void removeFromCurves(Recipe& recipe, const Names& path, int index);

/// Its JSON with its curves. Mortar's own form fills in defaults, which may be other ones at other values, so
/// that of an unchanged recipe is its file's.
Json jsonForAnyValues(const Recipe& recipe);

/// The recipe that this JSON of it gives. Its sources keep their rooms; one with a new path has not been
/// read. Throws an InputError that names `fileName`.
Recipe rereadFrom(const Json& json, const Recipe& recipe, const std::string& fileName = {});
/// The same for other values of its parameters.
Recipe withValues(const Recipe& recipe, const ParameterValues& values, const std::string& fileName = {});
/// The recipe as it is to be saved, whichever values the window shows.
Recipe withDefaultValues(const Recipe& recipe);
/// The values at which a recipe is checked: for each parameter alone its ends, every value that a curve
/// names, and all of a short range; then all parameters at their least and at their most. The present values
/// are not among them.
std::vector<ParameterValues> valuesToTry(const Recipe& recipe);
/// Throws an InputError that names the first of those at which the recipe cannot be read.
void requireReadableThroughout(const Recipe& recipe);
/// "depth=3, zone=hot"
Message describeValues(const Recipe& recipe, const ParameterValues& values);

} // namespace mortar
