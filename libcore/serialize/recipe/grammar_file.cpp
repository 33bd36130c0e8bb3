#include "libcore/serialize/recipe/grammar_file.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/base/resources.h"
#include "libcore/base/text/spelling.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/recipe/written_items.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

void readOdds(const JsonField& field, Part& part) {
    part.weight = field.numberOr("weight", part.weight, 0, limits::partWeight);
    if (const auto max = field.findNumbers("max"))
        part.max = max->integer(0, limits::grownRooms);
}

Part readPart(const std::string& name, const JsonField& field, GraphReader& reader, const Recipe& recipe) {
    field.allowOnly({"rooms", "links", "keys", "weight", "max"});
    if (!builtInParts().contains(name) && !field.find("rooms"))
        field.fail(Message::tr("it has no \"rooms\", and is no built-in part. %1")
                       .with(suggestInsteadOf(name, namesIn(builtInParts()))));
    Part part;
    // A built-in part can be given only its odds.
    if (builtInParts().contains(name) && !field.find("rooms") && !field.find("links") && !field.find("keys"))
        part = builtInPartFor(recipe, name);
    else
        reader.read(field, part);
    readOdds(field, part);
    return part;
}

Branch readBranch(const JsonField& field, GraphReader& reader) {
    field.allowOnly(linkKeysWith({"on", "depth", "rejoins"}));
    Branch branch{reader.readLinkSettings(field)};
    if (branch.link.via.empty())
        field.fail(Message::tr("the key \"%1\" is missing.").with("via"));
    if (const auto tags = field.find("on"))
        branch.on = readTags(*tags);
    if (const auto depth = field.findNumbers("depth")) {
        const std::vector<JsonField> both = depth->items();
        if (both.size() != 2)
            depth->fail(Message::tr("write the least number first, and then the most."));
        branch.leastDepth = both[0].number(0, 1);
        branch.mostDepth = both[1].number(branch.leastDepth, 1);
    }
    branch.rejoins = field.numberOr("rejoins", 0, 0, 1);
    return branch;
}

Json branchJson(const Branch& branch) {
    Json json = Json::object();
    addLinkSettings(json, branch.link);
    setUnlessUsual(json, "on", branch.on);
    if (branch.leastDepth > 0 || branch.mostDepth < 1)
        json["depth"] = {branch.leastDepth, branch.mostDepth};
    setUnlessUsual(json, "rejoins", branch.rejoins);
    return json;
}

std::set<std::string> namedParts(const Recipe& recipe) {
    std::set<std::string> named;
    for (const Section& section : sectionsOf(recipe))
        for (const Link& link : section.graph->links)
            named.insert(link.via.begin(), link.via.end());
    for (const Branch& branch : recipe.branches)
        named.insert(branch.link.via.begin(), branch.link.via.end());
    return named;
}

} // namespace

Names partNamesOf(const JsonField& root) {
    Names names = namesIn(root.membersOf("parts"));
    for (const auto& part : builtInParts())
        if (!includes(names, part.first))
            names.push_back(part.first);
    return names;
}

void readGrammar(const JsonField& root, GraphReader& reader, Recipe& recipe) {
    readEachNamed(root, "parts", limits::parts, [&](const std::string& name, const JsonField& field) {
        reader.readEach({field}, [&](const JsonField& part) {
            recipe.parts[name] = readPart(name, part, reader, recipe);
        });
    });
    reader.readEach(root.itemsOf("branches", limits::branches),
                    [&](const JsonField& field) { recipe.branches.push_back(readBranch(field, reader)); });
    if (const auto size = root.findNumbers("size"))
        recipe.size = readRange(*size, 0, limits::grownRooms);
    addNamedBuiltInParts(recipe);
    const Section last = sectionsOf(recipe).back();
    for (const auto& [count, most] : {std::pair(sizeOf(recipe.parts), limits::parts),
                                      std::pair(last.firstRoom + sizeOf(last.graph->rooms), limits::rooms),
                                      std::pair(writtenLinkCount(recipe), limits::links)})
        if (count > most)
            root.fail(
                Message::tr("with its parts, the recipe has %1 parts, rooms or links, and the limit is %2.")
                    .with(count, most));
}

void addGrammar(Json& owner, const Grammar& grammar) {
    if (grammar.size)
        owner["size"] = {grammar.size->least, grammar.size->most};
    for (const Branch& branch : grammar.branches)
        owner["branches"].push_back(branchJson(branch));
    for (const auto& [name, part] : grammar.parts) {
        Json& json = owner["parts"][name] = {{"weight", part.weight}};
        if (part.max)
            json["max"] = *part.max;
        addGraph(json, part);
    }
}

const Parts& builtInParts() {
    static const Parts parts = [] {
        const JsonField file = JsonField::parse(templateResource("templates/parts.json"), "parts.json");

        Recipe recipe;
        Messages faults;
        GraphReader reader(
            recipe, [&file] { return namesIn(file.members()); }, faults);
        for (const auto& [name, field] : file.members()) {
            reader.read(field, recipe.parts[name]);
            readOdds(field, recipe.parts[name]);
        }
        if (!faults.empty())
            file.fail(faults[0]);
        return recipe.parts;
    }();
    return parts;
}

Part builtInPartFor(const Recipe& recipe, const std::string& name) {
    Part part = builtInParts().at(name);
    if (recipe.traits().isOnGrid)
        return part;
    const Names pool = usualPool(recipe);
    for (RoomSpec& room : part.rooms) {
        room.size.reset();
        room.templateName.clear();
        room.pool = pool;
    }
    const Link usual = usualLink(recipe, none, none);
    for (Link& link : part.links)
        std::tie(link.leastFillers, link.mostFillers) = std::tie(usual.leastFillers, usual.mostFillers);
    return part;
}

void addNamedBuiltInParts(Recipe& recipe) {
    for (std::size_t before = SIZE_MAX; std::exchange(before, recipe.parts.size()) != recipe.parts.size();)
        for (const std::string& name : namedParts(recipe))
            if (!recipe.parts.contains(name) && builtInParts().contains(name))
                recipe.parts[name] = builtInPartFor(recipe, name);
}

void dropUnnamedBuiltInParts(Recipe& recipe) {
    // A part that looks unchanged may have a curve, or be named at another value.
    for (bool hasDropped = !recipe.curves.written; hasDropped;) {
        const std::set<std::string> named = namedParts(recipe);
        hasDropped = std::erase_if(recipe.parts, [&](const auto& part) {
                         return !named.contains(part.first) && builtInParts().contains(part.first) &&
                                part.second == builtInPartFor(recipe, part.first);
                     }) > 0;
    }
}

} // namespace mortar
