
#include "libcore/base/text/phrases.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// Limits how many chunks, objects and rooms of some kinds there are, all together.
class CountRule : public RuleType {
public:
    static constexpr std::size_t of = 0;
    static constexpr std::size_t objects = 1;
    static constexpr std::size_t tags = 2;

    CountRule()
        : RuleType({.keyword = "count",
                    .title = Message::tr("Count of chunks, objects or rooms"),
                    .fields = {{"of",
                                Message::tr("Chunks"),
                                Message::tr("The chunks that are counted."),
                                Keywords<Content>::all,
                                {Message::tr("plain"), Message::tr("brick"), Message::tr("water"),
                                 Message::tr("coin")},
                                Choices(EnumSet{Content::Water, Content::Coins})},
                               {.key = "objects",
                                .label = Message::tr("Objects"),
                                .explanation = Message::tr("The types of object that are counted."),
                                .listing = RuleField::Listing::ObjectTypes},
                               {.key = "tags",
                                .label = Message::tr("Rooms"),
                                .explanation = Message::tr("The rooms with any of these tags are counted."),
                                .listing = RuleField::Listing::Tags}},
                    .remedy = Remedy::FeatureChance,
                    .hasOptionalFields = true}) {}

    bool readsPatterns(const Rule& rule) const override { return !rule.names(tags).empty(); }
    bool readsObjects(const Rule& rule) const override { return !rule.names(objects).empty(); }

    int measure(const Trial& trial, Evidence* evidence) const override {
        if (evidence == nullptr && !readsPatterns(trial.rule) && !readsObjects(trial.rule))
            return trial.layout.countChunks(trial.rule.chosen<Content>(of));
        Evidence found{.marks = marks::Counted()};
        findChunks(trial, found);
        findObjects(trial, found);
        for (int id = 0; id < std::ssize(trial.layout.rooms); ++id)
            if (hasTag(trial.layout, trial.layout.rooms[id], trial.rule.names(tags)))
                note(found, id, trial.layout.tilesOf(id));
        if (evidence != nullptr)
            *evidence = found;
        return static_cast<int>(std::get<marks::Counted>(found.marks).boxes.size());
    }

    Message nameMeasure(const Rule& rule, const Recipe& /*recipe*/) const override {
        Messages contents;
        for (const Content content : membersOf(rule.chosen<Content>(of)))
            contents.push_back(about.fields[of].names[static_cast<int>(content)]);
        Messages counted;
        if (!contents.empty())
            counted.push_back(Message::tr("%1 chunks").with(listAll(contents)));
        if (readsObjects(rule))
            counted.push_back(
                Message::tr("objects of type %1").with(listChoices(messagesOf(rule.names(objects)))));
        if (readsPatterns(rule))
            counted.push_back(Message::tr("rooms tagged %1").with(listChoices(messagesOf(rule.names(tags)))));
        return listAll(counted);
    }

private:
    static void note(Evidence& found, int room, const Rect& tiles) {
        std::get<marks::Counted>(found.marks).boxes.push_back(tiles);
        if (found.rooms.empty() || found.rooms.back() != room)
            found.rooms.push_back(room);
    }

    static void findChunks(const Trial& trial, Evidence& found) {
        const auto contents = trial.rule.chosen<Content>(of);
        for (int id = 0; id < std::ssize(trial.layout.rooms) && !contents.empty(); ++id) {
            const Room& room = trial.layout.rooms[id];
            forEachPoint(room.box, [&](Point chunk) {
                if (contents.contains(room.contentAt(chunk)))
                    note(found, id, cellAt(chunk).scaled(trial.recipe.chunk));
                if (room.isFiller && room.contentAt(chunk) == Content::Plain)
                    std::get<marks::Counted>(found.marks).missed.push_back(chunk);
            });
        }
    }

    static void findObjects(const Trial& trial, Evidence& found) {
        const Names& types = trial.rule.names(objects);
        for (const MapObject& object : trial.objects)
            if (findName(types, object.type) != none)
                note(found, object.room, object.box);
        for (int id = 0; id < std::ssize(trial.layout.rooms) && !types.empty(); ++id)
            trial.layout.maker->forEachDrawnObject(
                trial.layout.rooms[id],
                [&](const MapObject& object, const Rect& tiles, bool /*marksSocket*/) {
                    if (findName(types, object.type) != none)
                        for (const std::string& instance : instancesOf(trial.layout, id, object.id))
                            note(found, id, tiles.moved(editOf(trial.layout, id, instance).by));
                });
    }
};

} // namespace

const RuleType& countRule() {
    static const CountRule type;
    return type;
}

std::optional<EnumSet<Content>> countedContents(const Rule& rule) {
    return &typeOf(rule) == &countRule() && countedNames(rule) == std::pair<Names, Names>()
               ? std::optional(rule.chosen<Content>(CountRule::of))
               : std::nullopt;
}

std::pair<Names, Names> countedNames(const Rule& rule) {
    if (&typeOf(rule) != &countRule())
        return {};
    return {rule.names(CountRule::objects), rule.names(CountRule::tags)};
}

} // namespace mortar
