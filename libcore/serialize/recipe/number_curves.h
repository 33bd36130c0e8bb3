#pragma once

#include "libcore/base/json/json.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// What a form needs to make one of a recipe's numbers follow a parameter. A number's place is a JSON pointer.

/// A curve whose points are all numbers.
struct NumberCurve {
    std::string by;
    /// By the parameter's value.
    std::map<int, double> points;

    bool operator==(const NumberCurve&) const = default;
};

/// The places of the numbers in which two recipes differ, in the order of their file. So a form finds its
/// field in the file by setting it to two values.
Names placesOfDifferences(const Recipe& one, const Recipe& other);

/// The curve at a place of a recipe's JSON; nothing if there is a plain number, or anything else.
std::optional<NumberCurve> numberCurveAt(const Json& recipe, const std::string& place);
/// Puts a curve at a place of a recipe's JSON or, without one, takes it away and leaves its present value. If
/// the file leaves that number out, the value around it is taken from `example`. Throws InputError if that is
/// not enough.
void setNumberCurve(Json& recipe, const std::string& place, const std::optional<NumberCurve>& curve,
                    const Recipe& present, const Recipe& example);

/// The new name must be free. If it is `toBeRemoved`, each curve that follows it becomes its present value.
Recipe withParameterRenamed(const Recipe& recipe, const std::string& name, const std::string& newName);

} // namespace mortar
