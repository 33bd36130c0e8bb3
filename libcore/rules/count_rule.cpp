#include "libcore/rules/count_rule.h"

#include "libcore/base/phrases.h"
#include "libcore/rules/all_rule_types.h"

namespace mortar {
namespace {

/// Limits how many chunks hold the given contents.
class CountRule : public RuleType {
public:
    static constexpr std::size_t of = 0;

    CountRule()
        : RuleType({.keyword = "count",
                    .title = Message::tr("Count of water, coins or bricks"),
                    .fields = {{"of",
                                Message::tr("Chunks"),
                                Message::tr("The chunks that are counted."),
                                Keywords<Content>::all,
                                {Message::tr("plain"), Message::tr("brick"), Message::tr("water"),
                                 Message::tr("coin")},
                                Choices(EnumSet{Content::Water, Content::Coins})}},
                    .cure = Cure::FeatureChance}) {}

    int measure(const Trial& trial, Evidence* evidence) const override {
        const auto contents = trial.rule.chosen<Content>(of);
        if (evidence != nullptr)
            *evidence = findChunks(trial.plan, contents);
        return trial.plan.countChunks(contents);
    }

    Message nameMeasure(const Rule& rule, const Recipe& /*recipe*/) const override {
        Messages counted;
        for (const Content content : membersOf(rule.chosen<Content>(of)))
            counted.push_back(about.fields[of].names[static_cast<int>(content)]);
        return Message::tr("%1 chunks").with(listAll(counted));
    }

private:
    static Evidence findChunks(const Plan& plan, EnumSet<Content> contents) {
        Evidence found;
        auto& chunks = found.marks.emplace<marks::CountedChunks>();
        for (int id = 0; id < std::ssize(plan.rooms); ++id) {
            const Room& room = plan.rooms[id];
            const std::size_t before = chunks.counted.size();
            forEachPoint(room.box, [&](Point chunk) {
                if (contents.contains(room.contentAt(chunk)))
                    chunks.counted.push_back(chunk);
                if (room.isFiller && room.contentAt(chunk) == Content::Plain)
                    chunks.missed.push_back(chunk);
            });
            if (chunks.counted.size() > before)
                found.rooms.push_back(id);
        }
        return found;
    }
};

} // namespace

const RuleType& countRule() {
    static const CountRule type;
    return type;
}

std::optional<EnumSet<Content>> countedContents(const Rule& rule) {
    return &typeOf(rule) == &countRule() ? std::optional(rule.chosen<Content>(CountRule::of)) : std::nullopt;
}

} // namespace mortar
