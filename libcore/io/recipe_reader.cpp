#include "libcore/io/recipe_reader.h"

#include "libcore/base/limits.h"
#include "libcore/io/built_ins.h"
#include "libcore/io/error.h"
#include "libcore/io/keywords.h"
#include "libcore/io/words/recipe_words.h"

namespace mortar {
namespace {

template <typename Value>
QStringList namesIn(const std::map<std::string, Value>& named) {
    QStringList names;
    for (const auto& entry : named)
        names.push_back(toText(entry.first));
    return names;
}

template <typename Enum>
EnumSet<Enum> readKeywords(const JsonField& list) {
    EnumSet<Enum> set;
    for (const JsonField& item : list.items())
        set.insert(static_cast<Enum>(item.choice(Keywords<Enum>::all)));
    if (set.empty())
        list.fail(Text::tr("the list is empty."));
    return set;
}

std::vector<JsonField> readList(const JsonField& list, int most) {
    std::vector<JsonField> items = list.items();
    if (std::ssize(items) > most)
        list.fail(phrase(Text::tr("there are %1, and the limit is %2."), items.size(), most));
    return items;
}

class RecipeReader {
public:
    explicit RecipeReader(JsonField root) : root_(std::move(root)) {}

    Recipe read() && {
        readHeader();
        readSettings();
        for (const JsonField& room : readList(root_["rooms"], limits::rooms))
            readRoom(room);
        if (recipe_.rooms.empty())
            root_["rooms"].fail(Text::tr("a recipe needs at least one room."));
        for (const JsonField& link : readList(root_["links"], 3 * limits::rooms))
            readLink(link);
        if (const auto rules = root_.find("rules"))
            for (const JsonField& rule : readList(*rules, limits::rules))
                readRule(rule);
        checkPlanner();
        checkGraph();
        return std::move(recipe_);
    }

private:
    void readHeader() const {
        root_.requireFormat("mortar-recipe");
        root_.allowOnly({"format", "version", "name", "planner", "chunk", "exit_tries", "feature_chance",
                         "rooms", "links", "rules"});
    }

    void readSettings() {
        if (const auto name = root_.find("name"))
            recipe_.name = readName(*name);
        if (const auto chunk = root_.find("chunk"))
            recipe_.chunk = chunk->pair(limits::smallestChunk, limits::largestChunk);
        if (const auto tries = root_.find("exit_tries"))
            recipe_.exitTries = tries->integer(1, limits::exitTries);
        if (const auto chance = root_.find("feature_chance"))
            recipe_.featureChance = chance->number(0, 1);
        for (const auto& pattern : builtInTemplates().smallPatterns)
            recipe_.smallPatterns.push_back(pattern.first);
        for (const auto& pattern : builtInTemplates().largePatterns)
            recipe_.largePatterns.push_back(pattern.first);
    }

    void readRoom(const JsonField& unnamed) {
        unnamed.allowOnly({"name", "size", "template", "gives", "entrance"});
        RoomSpec room{readName(unnamed["name"])};
        const JsonField field = unnamed.named(room.name);
        if (!specByName_.emplace(room.name, recipe_.rooms.size()).second)
            field.fail(phrase(Text::tr("another room is already called \"%1\"."), room.name));
        if (const auto size = field.find("size"))
            room.size = size->pair({1, 1}, {limits::roomSide, limits::roomSide});
        if (const auto drawing = field.find("template")) {
            const auto& known = builtInTemplates().rooms;
            room.templateName = toText(drawing->text()).toLower().toStdString();
            if (!known.contains(room.templateName))
                drawing->fail(phrase(Text::tr("there is no template \"%1\". %2"), drawing->text(),
                                     suggestInsteadOf(toText(room.templateName), namesIn(known))));
            if (!room.size)
                drawing->fail(
                    Text::tr("a room with a template needs a \"size\"; without one it is a filler."));
        }
        if (const auto key = field.find("gives"))
            room.gives = readName(*key);
        if (const auto sides = field.find("entrance"))
            room.entrance = readKeywords<Side>(*sides);
        recipe_.rooms.push_back(std::move(room));
    }

    int findRoom(const JsonField& field) const {
        const auto found = specByName_.find(field.text());
        if (found == specByName_.end())
            field.fail(phrase(Text::tr("there is no room \"%1\". %2"), field.text(),
                              suggestInsteadOf(toText(field.text()), namesIn(specByName_))));
        return found->second;
    }

    void readLink(const JsonField& field) {
        field.allowOnly({"from", "to", "fillers", "lock"});
        Link link{findRoom(field["from"]), findRoom(field["to"])};
        if (const auto fillers = field.find("fillers")) {
            const Size range = fillers->pair({0, 0}, {limits::fillersOnLink, limits::fillersOnLink});
            if (range.width > range.height)
                fillers->fail(Text::tr("write the least number first, and then the most."));
            link.leastFillers = range.width;
            link.mostFillers = range.height;
        }
        if (const auto lock = field.find("lock"))
            link.lock = readName(*lock);
        recipe_.links.push_back(std::move(link));
    }

    static CountRule readCountRule(const JsonField& field) {
        field.allowOnly({"id", "type", "enabled", "of", "min", "max"});
        CountRule rule{readKeywords<Content>(field["of"])};
        if (const auto min = field.find("min"))
            rule.limits.min = min->integer(0, limits::countLimit);
        if (const auto max = field.find("max"))
            rule.limits.max = max->integer(rule.limits.min.value_or(0), limits::countLimit);
        if (!rule.limits.min && !rule.limits.max)
            field.fail(Text::tr("a count rule needs a \"min\", a \"max\" or both."));
        return rule;
    }

    EntranceSideRule readEntranceSideRule(const JsonField& field) const {
        field.allowOnly({"id", "type", "enabled", "room", "forbid"});
        return {findRoom(field["room"]), readKeywords<Side>(field["forbid"])};
    }

    void readRule(const JsonField& unnamed) {
        Rule rule{readName(unnamed["id"])};
        const JsonField field = unnamed.named(rule.id);
        const auto hasSameId = [&rule](const Rule& other) { return other.id == rule.id; };
        if (rule.id == "cornered" || rule.id == "accepted" ||
            std::any_of(recipe_.rules.begin(), recipe_.rules.end(), hasSameId))
            field.fail(phrase(Text::tr("the id \"%1\" is already in use."), rule.id));
        const bool counts = field["type"].choice(ruleTypeKeywords) == 0;
        rule.test = counts ? RuleTest(readCountRule(field)) : RuleTest(readEntranceSideRule(field));
        if (const auto enabled = field.find("enabled"))
            rule.enabled = enabled->flag();
        recipe_.rules.push_back(std::move(rule));
    }

    void checkPlanner() const {
        constexpr std::array<std::string_view, 2> planners{"restart", "backtrack"};
        const auto planner = root_.find("planner");
        if (!planner || planner->choice(planners) != 0)
            root_.fail(
                Text::tr("this Mortar does not have the backtrack planner, which recipes use by default. "
                         "Set \"planner\": \"restart\"; it lays out recipes without cycles."));
    }

    void checkGraph() const {
        QStringList faults;
        for (const RecipeFault& fault : checkRecipe(recipe_))
            faults.push_back(root_.fault(describeFault(recipe_, fault)));
        if (!faults.isEmpty())
            throw InputError(faults.join(u'\n'));
    }

    JsonField root_;
    Recipe recipe_;
    std::map<std::string, int> specByName_;
};

} // namespace

std::string readName(const JsonField& field) {
    std::string name = field.text();
    const QString text = toText(name);
    if (text.trimmed().isEmpty() || text.size() > limits::nameLength)
        field.fail(phrase(Text::tr("a name must have 1 to %1 characters."), limits::nameLength));
    // XML, and so a Tiled map, has no way to hold these.
    if (std::any_of(text.begin(), text.end(),
                    [](QChar letter) { return letter < u' ' || letter.isNonCharacter(); }))
        field.fail(Text::tr("a name cannot hold control characters, such as a tab or a line break."));
    return name;
}

Recipe readRecipe(const JsonField& root) {
    return RecipeReader(root).read();
}

} // namespace mortar
