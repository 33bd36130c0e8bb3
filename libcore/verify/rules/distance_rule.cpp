#include "libcore/model/shortest_paths.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// Limits the doors on the shortest way between two rooms, for a player who has every key.
class DistanceRule : public RuleType {
public:
    DistanceRule()
        : RuleType({"distance",
                    Message::tr("Distance between two rooms"),
                    {endOfWay("from", Message::tr("From")), endOfWay("to", Message::tr("To"))}}) {}

    int measure(const Trial& trial, Evidence* evidence) const override {
        const int start = trial.layout.roomOfSpec(trial.rule.room(0));
        const int end = trial.layout.roomOfSpec(trial.rule.room(1));
        const ShortestPaths paths(trial.layout, start, OneWayDoors::Obeyed);
        if (evidence != nullptr && paths.distance[end] != none)
            *evidence = {.rooms = {start, end}, .marks = marks::Route{start, paths.to(end)}};
        return paths.distance[end];
    }

    Message nameMeasure(const Rule& rule, const Recipe& recipe) const override {
        return Message::tr("doors between %1 and %2")
            .with(recipe.rooms[rule.room(0)].name, recipe.rooms[rule.room(1)].name);
    }

    std::optional<Possible> bound(const Trial& smallest, const Trial& largest) const override {
        if (measure(smallest, nullptr) == none)
            return std::nullopt;
        return Possible{measure(smallest, nullptr), measure(largest, nullptr)};
    }

    bool areAlike(const Rule& one, const Rule& other) const override {
        return std::is_permutation(one.values.begin(), one.values.end(), other.values.begin());
    }

private:
    static RuleField endOfWay(std::string_view key, const Message& label) {
        return {key, label,
                Message::tr("One of the two rooms. The distance is the shortest way between them for a "
                            "player who has every key.")};
    }
};

} // namespace

const RuleType& distanceRule() {
    static const DistanceRule type;
    return type;
}

} // namespace mortar
