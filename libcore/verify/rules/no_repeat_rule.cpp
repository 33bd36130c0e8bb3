#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/rules/all_rule_types.h"

#include <climits>

namespace mortar {
namespace {

/// Named chunk rooms may well share a template.
const std::string& patternOrPrefabOf(const Layout& layout, const Room& room) {
    return drawingOf(layout, room,
                     room.drawingKind() == DrawingKind::Prefab ? DrawingKind::Prefab : DrawingKind::Pattern);
}

/// Counts the doors between two fillers of the same pattern, or two rooms of the same prefab.
class NoRepeatRule : public RuleType {
public:
    NoRepeatRule()
        : RuleType({.keyword = "no-repeat",
                    .title = Message::tr("No two neighbours alike"),
                    .hasLimits = false,
                    .remedy = Remedy::Patterns}) {}

    bool readsPatterns(const Rule& /*rule*/) const override { return true; }

    int measure(const Trial& trial, Evidence* evidence) const override {
        const Layout& layout = trial.layout;
        int count = 0;
        for (int index = 0; index < std::ssize(layout.doors); ++index) {
            const Door& door = layout.doors[index];
            const std::string& pattern = patternOrPrefabOf(trial.layout, layout.rooms[door.from]);
            if (pattern.empty() || pattern != patternOrPrefabOf(trial.layout, layout.rooms[door.to]))
                continue;
            ++count;
            if (evidence != nullptr) {
                evidence->doors.push_back(index);
                evidence->rooms.insert(evidence->rooms.end(), {door.from, door.to});
            }
        }
        if (evidence != nullptr)
            evidence->marks = labelTwins(trial, *evidence);
        return count;
    }

    Message nameMeasure(const Rule& /*rule*/, const Recipe& /*recipe*/) const override {
        return Message::tr("neighbours with the same filler template or prefab");
    }

    RuleWords word(const Trial& trial, int measured, const Evidence& evidence) const override {
        const Layout& layout = trial.layout;
        Messages pairs;
        for (const int index : evidence.doors) {
            const Door& door = layout.doors[index];
            pairs.push_back(Message::tr("%1 with %2 (%3)")
                                .with(roomName(layout, door.from), roomName(layout, door.to),
                                      patternOrPrefabOf(trial.layout, layout.rooms[door.to])));
        }
        return {Message::tr("%1 (%2)").with(measured, describeLimits({.max = 0})),
                pairs.empty()
                    ? Message::tr("No two neighbouring rooms have the same filler template or prefab.")
                    : Message::tr("Neighbouring rooms have the same filler template or prefab: %1.")
                          .with(listSome(pairs))};
    }

    std::optional<Possible> bound(const Trial& smallest, const Trial& /*largest*/) const override {
        const Recipe& recipe = smallest.recipe;
        if (!recipe.traits().isOnGrid)
            return std::nullopt;
        std::set<std::string_view> patterns;
        for (const Size size : recipe.fillerSizes)
            for (const std::string& name : size.area() == 1 ? recipe.smallPatterns : recipe.largePatterns)
                patterns.insert(name);
        return Possible{patterns.size() == 1 ? measure(smallest, nullptr) : 0, INT_MAX};
    }

private:
    static marks::Labels labelTwins(const Trial& trial, const Evidence& evidence) {
        marks::Labels labels{.legend =
                                 Message::tr("Neighbours that are alike: %1").with(evidence.doors.size())};
        for (const int id : std::set(evidence.rooms.begin(), evidence.rooms.end()))
            labels.ofRooms.emplace_back(id, patternOrPrefabOf(trial.layout, trial.layout.rooms[id]));
        return labels;
    }
};

} // namespace

const RuleType& noRepeatRule() {
    static const NoRepeatRule type;
    return type;
}

} // namespace mortar
