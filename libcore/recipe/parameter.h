#pragma once

#include "libcore/base/json/json.h"
#include "libcore/base/range.h"
#include "libcore/model/properties/property.h"

namespace mortar {

/// A whole number or a name, which a recipe's values may follow. A name is held as its position in `choices`.
struct Parameter {
    Range range;
    Names choices;
    /// The rest of a `Recipe` holds what its curves give for this value. JSON has it as `default`.
    int value = 0;
    /// The designer's default, while the window shows another value. A recipe goes back to it to be saved.
    std::optional<int> savedValue;

    bool operator==(const Parameter&) const = default;

    int defaultValue() const { return savedValue.value_or(value); }
    /// A value as a designer writes it.
    std::string textOf(int some) const { return choices.empty() ? std::to_string(some) : choices[some]; }
    PropertyValue propertyOf(int some) const {
        return choices.empty() ? PropertyValue(some) : PropertyValue(choices[some]);
    }
};

using Parameters = std::map<std::string, Parameter>;
/// By the parameter's name.
using ParameterValues = std::map<std::string, int>;

/// The values of a recipe that follow parameters. They may stand anywhere in its JSON, so that is how they
/// are kept; serialize/recipe/curves.h works with them. Both are null if there are none.
struct Curves {
    /// The recipe's file, with its curves.
    SharedJson written;
    /// The recipe that this gave, as Mortar writes it without them. An edit shows as a difference from it.
    SharedJson evaluated;
    /// The text of each curve, by its JSON pointer. Only these tell two recipes apart.
    std::map<std::string, std::string> byPlace;

    bool operator==(const Curves& other) const { return byPlace == other.byPlace; }
};

} // namespace mortar
