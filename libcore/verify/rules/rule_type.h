#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/rules/evidence.h"

namespace mortar {

/// One of a rule's own keys. Its JSON, its form and its schema all follow from this.
struct RuleField {
    std::string_view key;
    Message label;
    Message explanation;
    /// What may be chosen, as files and as the window spell it.
    std::span<const std::string_view> keywords;
    Messages names;
    /// What a new rule has chosen.
    Choices usual;

    /// Without keywords it holds a list of names of these, or else one room.
    enum class Listing : std::uint8_t { None, ObjectTypes, Tags } listing = Listing::None;

    bool isRoom() const { return keywords.empty() && listing == Listing::None; }
};

/// The change to a recipe that is worth trying when a rule rejects layouts, beside moving its limits and
/// changing the layout.
enum class Remedy : std::uint8_t { Layout, Box, FeatureChance, Entrance, Patterns };

/// A rule, with a finished layout to hold it against.
struct Trial {
    const Rule& rule;
    const Recipe& recipe;
    const Layout& layout;
    /// Mortar's own, if the rule's type says that it reads them.
    std::span<const MapObject> objects;
    /// For a measure that takes a long search. May be null.
    const StopToken* stop = nullptr;
};

struct RuleWords {
    /// The measured value beside its limit.
    Message measured;
    Message explanation;
};

/// The least and the most that any layout can measure.
struct Possible {
    int least = 0;
    int most = 0;
};

/// What a rule does: it boils a finished layout down to one number, and draws no random numbers.
class RuleType {
public:
    struct Description {
        std::string_view keyword;
        Message title;
        std::vector<RuleField> fields;
        /// Whether its rules take `min` and `max`.
        bool hasLimits = true;
        Remedy remedy = Remedy::Layout;
        /// Whether a rule may leave out fields, as long as one is left.
        bool hasOptionalFields = false;
    };

    explicit RuleType(Description description) : about(std::move(description)) {}
    virtual ~RuleType() = default;

    // Surveys deal patterns, and place objects, only for a rule that reads them.
    virtual bool readsPatterns(const Rule& /*rule*/) const { return false; }
    virtual bool readsObjects(const Rule& /*rule*/) const { return false; }

    /// Fills in `evidence` too, unless that is null. It gives `none` where there is nothing to measure.
    virtual int measure(const Trial& trial, Evidence* evidence) const = 0;
    /// What it measures: "water and coin chunks".
    virtual Message nameMeasure(const Rule& rule, const Recipe& recipe) const = 0;
    /// What `word` gives the value of.
    virtual Message nameSubject(const Rule& rule, const Recipe& recipe) const {
        return nameMeasure(rule, recipe);
    }
    /// A type without limits must give words of its own.
    virtual RuleWords word(const Trial& trial, int measured, const Evidence& evidence) const;

    /// For the recipe's check. The layouts have its rooms and doors with the least and the most fillers, all
    /// at 0, 0. Nothing if they do not tell.
    virtual std::optional<Possible> bound(const Trial& smallest, const Trial& largest) const;
    /// Whether two rules of this type always measure the same.
    virtual bool areAlike(const Rule& one, const Rule& other) const { return one.values == other.values; }

    /// Rooms are the exit, and before it the start. Its limits, if it has any, are left for the caller.
    Rule newRule(const Recipe& recipe) const;

    const Description about;
};

std::span<const RuleType* const> ruleTypes();
/// The rule's keyword must be that of a type.
const RuleType& typeOf(const Rule& rule);

/// Whether all of its fields are empty.
bool isBlank(const Rule& rule);
/// For a template or pattern that got a new name: rules and spawn tables follow it.
void renameTag(Recipe& recipe, const std::string& tag, const std::string& newTag);
/// For an object type that got a new name: rules follow it.
void renameCountedType(Recipe& recipe, const std::string& type, const std::string& newName);
Message measuredName(const Recipe& recipe, int rule);

} // namespace mortar
