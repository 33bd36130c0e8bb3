
#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// Counts the doors into a room on its forbidden sides.
class EntranceSideRule : public RuleType {
public:
    EntranceSideRule()
        : RuleType(
              {.keyword = "entrance-side",
               .title = Message::tr("Entrance side of a room"),
               .fields = {{"room", Message::tr("Room"), Message::tr("The room whose entrance is tested.")},
                          {"forbid", Message::tr("Forbid"),
                           Message::tr("The sides that it must not be entered from."), Keywords<Side>::all,
                           sideNames(everySide), Choices(Sides{Side::Top})}},
               .hasLimits = false,
               .remedy = Remedy::Entrance}) {}

    static ForbiddenEntrance read(const Rule& rule) { return {rule.room(0), rule.chosen<Side>(1)}; }

    int measure(const Trial& trial, Evidence* evidence) const override {
        const ForbiddenEntrance forbidden = read(trial.rule);
        const Layout& layout = trial.layout;
        if (evidence != nullptr)
            *evidence = {.rooms = {layout.roomOfSpec(forbidden.spec)},
                         .marks = marks::Entrances{forbidden.sides}};
        int count = 0;
        for (const Door& door : layout.doors) {
            if (layout.rooms[door.to].spec != forbidden.spec || door.isStairs())
                continue;
            count += forbidden.sides.contains(door.entranceSide()) ? 1 : 0;
            if (evidence != nullptr)
                evidence->doors.push_back(static_cast<int>(&door - layout.doors.data()));
        }
        return count;
    }

    Message nameMeasure(const Rule& rule, const Recipe& recipe) const override {
        return Message::tr("forbidden entrances to %1").with(recipe.rooms[read(rule).spec].name);
    }

    Message nameSubject(const Rule& rule, const Recipe& recipe) const override {
        return Message::tr("entrance to %1").with(recipe.rooms[read(rule).spec].name);
    }

    RuleWords word(const Trial& trial, int /*measured*/, const Evidence& evidence) const override {
        Messages sides;
        Messages ways;
        for (const int index : evidence.doors) {
            const Door& door = trial.layout.doors[index];
            sides.push_back(sideName(door.entranceSide()));
            ways.push_back(Message::tr("from the %1, through the door from %2")
                               .with(sides.back(), roomName(trial.layout, door.from)));
        }
        const std::string& room = trial.recipe.rooms[read(trial.rule).spec].name;
        if (sides.empty())
            return {Message::tr("no entrance"), Message::tr("No door leads into %1.").with(room)};
        const Message forbidden = listChoices(sideNames(read(trial.rule).sides));
        return {Message::tr("%1 (not %2)").with(listAll(sides), forbidden),
                Message::tr("The room %1 is entered %2. The rule forbids an entrance at the %3.")
                    .with(room, listAll(ways), forbidden)};
    }
};

} // namespace

const RuleType& entranceSideRule() {
    static const EntranceSideRule type;
    return type;
}

std::optional<ForbiddenEntrance> entranceForbiddenBy(const Rule& rule) {
    return &typeOf(rule) == &entranceSideRule() ? std::optional(EntranceSideRule::read(rule)) : std::nullopt;
}

} // namespace mortar
