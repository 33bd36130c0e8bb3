#include "libcore/base/error.h"
#include "libcore/base/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/model/property_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"
#include "libcore/verify/recipe/recipe_check.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class RecipeReader {
public:
    RecipeReader(JsonField root, std::string folder) : root_(std::move(root)), folder_(std::move(folder)) {}

    Recipe read() && {
        root_.requireFormat("mortar-recipe");
        checkKeys();
        if (root_.find("sources"))
            readPrefabKeys(root_, folder_, recipe_);
        readSettings();
        recipe_.propertyTypes = readPropertyTypes(root_);
        recipe_.own = readDrawings(root_, recipe_.propertyTypes);
        readSpawnTables(root_, recipe_);
        templates_ = namesIn(recipe_.own.templates, builtInTemplates().templates);
        readBags();
        readEach(root_["rooms"].items(limits::rooms), &RecipeReader::readRoom);
        if (recipe_.rooms.empty() && faults_.empty())
            root_["rooms"].fail(Message::tr("a recipe needs at least one room."));
        readEach(root_["links"].items(limits::links), &RecipeReader::readLink);
        if (faults_.empty())
            readKeys();
        readEach(root_.itemsOf("rules", limits::rules), &RecipeReader::addRule);
        if (!faults_.empty())
            failWithAllFaults();
        return std::move(recipe_);
    }

private:
    void checkKeys() const {
        const std::vector<std::string_view> chunkKeys{
            "chunk", "feature_chance", "filler_sizes", "palettes",   "tilesets",
            "bags",  "templates",      "patterns",     "tile_kinds", "centered_doors"};
        std::vector<std::string_view> keys{
            "$schema",        "format",       "version",  "name",   "planner",    "exit_tries",
            "rooms",          "links",        "rules",    "keys",   "soft_locks", "object_types",
            "property_types", "spawn_tables", "walkable", "spread", "box",        "movement"};
        keys.insert(keys.end(), chunkKeys.begin(), chunkKeys.end());
        keys.insert(keys.end(), prefabKeys.begin(), prefabKeys.end());
        root_.allowOnly(keys);
        refuseWithSources(root_, chunkKeys);
        for (const std::string_view key : prefabKeys)
            if (const auto field = root_.find(key); field && !root_.find("sources"))
                field->fail(Message::tr("this is for prefabs, and the recipe has no \"sources\"."));
    }

    void refuseWithSources(const JsonField& owner, const std::vector<std::string_view>& keys) const {
        for (const std::string_view key : keys)
            if (const auto field = owner.find(key); field && root_.find("sources"))
                field->fail(Message::tr(
                    "this is for chunk rooms. In a recipe with \"sources\", all rooms are prefabs."));
    }

    void readPool(const JsonField& field, RoomSpec& room) const {
        if (!recipe_.sources.empty()) {
            room.pool = readTags(field);
            return;
        }
        if (!room.size || !room.templateName.empty())
            field.fail(Message::tr("without \"sources\", a pool names templates. The room then needs a "
                                   "\"size\", and no \"template\"."));
        for (const JsonField& name : field.someItems(limits::drawings))
            room.pool.push_back(name.nameAmong(templates_, Message::tr("there is no template \"%1\". %2")));
    }

    void readEach(const std::vector<JsonField>& items, void (RecipeReader::*readItem)(const JsonField&)) {
        constexpr int mostFaults = 50;
        for (const JsonField& item : items) {
            try {
                if (faults_.size() < mostFaults)
                    (this->*readItem)(item);
            } catch (const InputError& error) {
                faults_.push_back(error.message());
            }
        }
    }

    /// Adds what the check finds in the part that could be read, unless the rest might put it right.
    [[noreturn]] void failWithAllFaults() {
        using Kind = Finding::Kind;
        const bool hasWholeRooms = !recipe_.rooms.empty() && wholeRooms_ == recipe_.rooms.size();
        for (const Finding& fault : hasWholeRooms ? checkRecipe(recipe_) : Findings())
            if (fault.kind == Kind::Fault || (fault.kind == Kind::MissingKey && !root_.find("keys")))
                faults_.push_back(fault.message.at(root_.place()));
        throw InputError(joined(faults_, "\n"));
    }

    void readSettings() {
        recipe_.name = root_.nameOr("name");
        recipe_.planner = root_.keywordOr("planner", recipe_.planner);
        recipe_.softLocks = root_.keywordOr("soft_locks", recipe_.softLocks);
        recipe_.centredDoors = root_.flagOr("centered_doors", false);
        recipe_.isWalkable = root_.flagOr("walkable", true);
        if (const auto movement = root_.find("movement"))
            recipe_.movement = readMovement(*movement);
        recipe_.spread = root_.keywordOr("spread", recipe_.spread);
        if (const auto box = root_.find("box"))
            recipe_.box = box->pair({1, 1}, anyBox);
        if (const auto chunk = root_.findNumbers("chunk"))
            recipe_.chunk = chunk->pair(limits::smallestChunk, limits::largestChunk);
        if (const auto tries = root_.findNumbers("exit_tries"))
            recipe_.exitTries = tries->integer(1, limits::exitTries);
        if (const auto chance = root_.findNumbers("feature_chance"))
            recipe_.featureChance = chance->number(0, 1);
        if (const auto list = root_.findNumbers("filler_sizes")) {
            std::vector<Size> sizes;
            for (const JsonField& size : list->someItems())
                sizes.push_back(size.pair({1, 1}, {2, 2}));

            std::erase_if(recipe_.fillerSizes, [&sizes](Size size) { return !includes(sizes, size); });
        }
        for (const JsonField& name : root_.itemsOf("palettes"))
            recipe_.palettes.push_back(name.name());
        for (const JsonField& name : root_.itemsOf("tilesets"))
            recipe_.tileSets.push_back(name.name());
    }

    void readBags() {
        const std::optional<JsonField> bags = root_.find("bags");
        if (!bags)
            return;
        bags->allowOnly({"small", "large"});
        const Names known = namesIn(recipe_.own.patterns, builtInTemplates().patterns);
        for (const auto& [key, bag] :
             {std::pair("small", &recipe_.smallPatterns), std::pair("large", &recipe_.largePatterns)}) {
            const std::optional<JsonField> list = bags->find(key);
            if (!list)
                continue;
            bag->clear();
            for (const JsonField& name : list->someItems(2 * limits::drawings))
                bag->push_back(name.nameAmong(known, Message::tr("there is no pattern \"%1\". %2")));
        }
    }

    /// The name is noted first, so that a fault further on does not make every link to the room a fault too.
    void readRoom(const JsonField& unnamed) {
        const std::vector<std::string_view> keys{"name",   "size",     "template",  "pool",
                                                 "gives",  "entrance", "at",        "chance",
                                                 "one_of", "tags",     "properties"};
        if (!unnamed.find("name"))
            unnamed.allowOnly(keys);
        const std::string name = unnamed["name"].name();
        const JsonField field = unnamed.named(name);
        if (!specByName_.emplace(name, recipe_.rooms.size()).second)
            field.fail(Message::tr("another room is already called \"%1\".").with(name));
        RoomSpec& room = recipe_.rooms.emplace_back(RoomSpec{name});
        field.allowOnly(keys);
        refuseWithSources(field, {"size", "template"});
        if (const auto size = field.findNumbers("size"))
            room.size = size->pair({1, 1}, {limits::roomSide, limits::roomSide});
        if (const auto drawing = field.find("template")) {
            room.templateName =
                drawing->nameAmong(templates_, Message::tr("there is no template \"%1\". %2"));
            if (!room.size)
                drawing->fail(
                    Message::tr("a room with a template needs a \"size\"; without one it is a filler."));
        }
        if (const auto pool = field.find("pool"))
            readPool(*pool, room);
        if (const auto key = field.find("gives"))
            room.gives = readKeyNames(*key);
        if (const auto chance = field.findNumbers("chance"))
            room.chance = chance->number(0, 1);
        room.group = field.nameOr("one_of");
        if (const auto tags = field.find("tags"))
            room.tags = readTags(*tags);
        room.properties = readProperties(field, recipe_.propertyTypes);
        if (const auto sides = field.find("entrance"))
            room.entrance = Sides(sides->choices(Keywords<Side>::all));
        if (const auto place = field.findNumbers("at")) {
            const Size at = place->pair({-limits::graphReach, -limits::graphReach},
                                        {limits::graphReach, limits::graphReach});
            room.at = {at.width, at.height};
        }
        ++wholeRooms_;
    }

    int findRoom(const JsonField& field) const {
        const auto found = specByName_.find(field.text());
        return found != specByName_.end()
                   ? found->second
                   : specByName_.at(
                         field.nameAmong(namesIn(specByName_), Message::tr("there is no room \"%1\". %2")));
    }

    void readLink(const JsonField& field) {
        field.allowOnly({"from", "to", "fillers", "lock", "gate", "way", "door", "properties"});
        Link link{findRoom(field["from"]), findRoom(field["to"])};
        if (const auto fillers = field.findNumbers("fillers")) {
            const Size range = fillers->pair({0, 0}, {limits::fillersOnLink, limits::fillersOnLink});
            if (range.width > range.height)
                fillers->fail(Message::tr("write the least number first, and then the most."));
            link.leastFillers = range.width;
            link.mostFillers = range.height;
        }
        link.gate = readGate(field, recipe_.propertyTypes);
        if (!link.gate.ability.empty() && !field.find("fillers"))
            link.leastFillers = link.mostFillers = 1;
        recipe_.links.push_back(std::move(link));
    }

    void readKeys() {
        const Names used = keyNames(recipe_);
        readEachNamed(root_, "keys", limits::keys, [&](const std::string& name, const JsonField& field) {
            field.allowOnly({"spent", "in", "taken"});
            // A slip of the shift key must not quietly make a spent key a kept one.
            const int alike = !includes(used, name) ? findName(used, trimmed(name)) : none;
            KeySpec& key =
                recipe_
                    .keys[alike == none || root_["keys"].value().contains(used[alike]) ? name : used[alike]];
            key.spent = field.flagOr("spent", false);
            key.taken = field.keywordOr("taken", key.taken);
            const std::optional<JsonField> in = field.find("in");
            for (const JsonField& room : !in                       ? std::vector<JsonField>()
                                         : in->value().is_string() ? std::vector{*in}
                                                                   : in->items(limits::rooms))
                if (const int spec = findRoom(room); !includes(key.in, spec))
                    key.in.push_back(spec);
        });
        if (const std::size_t count = keyNames(recipe_).size(); count > limits::keys)
            root_["rooms"].fail(
                Message::tr("the recipe has %1 different keys, and the limit is %2.")
                    .with(withSeparators(static_cast<std::int64_t>(count)), withSeparators(limits::keys)));
    }

    void addRule(const JsonField& field) {
        Rule rule = readRule(field, [this](const JsonField& name) { return findRoom(name); });
        if (!isFreeRuleId(recipe_, rule.id))
            field.fail(Message::tr("the id \"%1\" is already in use.").with(rule.id));
        recipe_.rules.push_back(std::move(rule));
    }

    JsonField root_;
    std::string folder_;
    Recipe recipe_ = defaultSettings();
    Names templates_;
    std::map<std::string, int> specByName_;
    std::size_t wholeRooms_ = 0;
    Messages faults_;
};

} // namespace

Recipe readRecipe(const JsonField& root, const std::string& folder) {
    return RecipeReader(root, folder).read();
}

Gate readGate(const JsonField& field, PropertyTypes& propertyTypes) {
    Gate gate{.properties = readProperties(field, propertyTypes)};
    if (const auto lock = field.find("lock"))
        gate.lock = readKeyNames(*lock);
    gate.way = field.keywordOr("way", gate.way);
    gate.label = field.nameOr("door");
    gate.ability = field.nameOr("gate");
    return gate;
}

} // namespace mortar
