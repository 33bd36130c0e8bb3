#pragma once

#include "libcore/base/enum_set.h"
#include "libcore/base/positions.h"
#include "libcore/base/range.h"
#include "libcore/base/text/names.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mortar {

struct RoomReference {
    /// A position in `LevelGraph::rooms`.
    int spec = none;

    bool operator==(const RoomReference&) const = default;
};

/// Some of a field's keywords, by their places.
using Choices = EnumSet<int>;

using RuleValue = std::variant<RoomReference, Choices, Names>;

/// What a designer asks of every layout. Its `RuleType` says what the values mean.
struct Rule {
    std::string id;
    bool enabled = true;
    /// The keyword of its type.
    std::string type;
    /// One for each of the type's fields.
    std::vector<RuleValue> values;
    /// A rule of a type that has none holds at 0.
    std::optional<Limits> limits;

    bool operator==(const Rule&) const = default;
    /// `none` is measured where the rule does not apply.
    bool allows(int measured) const {
        return measured == none || (limits ? limits->allow(measured) : measured == 0);
    }
    const Names& names(std::size_t field) const { return std::get<Names>(values[field]); }
    int room(std::size_t field) const { return std::get<RoomReference>(values[field]).spec; }
    template <typename Enum>
    EnumSet<Enum> chosen(std::size_t field) const {
        return EnumSet<Enum>(std::get<Choices>(values[field]));
    }
};

} // namespace mortar
