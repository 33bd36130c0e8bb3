#include "libcore/base/error.h"
#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/grammar_file.h"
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
        checkKeys();
        if (root_.find("sources"))
            readPrefabKeys(root_, folder_, recipe_);
        refuseWithSources(recipe_, root_, {chunkKeys.begin(), chunkKeys.end()});
        readSettings();
        recipe_.propertyTypes = readPropertyTypes(root_);
        readFloors(root_, recipe_);
        recipe_.own = readDrawings(root_, recipe_.propertyTypes);
        readSpawnTables(root_, recipe_);
        readBags();
        GraphReader graph(
            recipe_, [this] { return partNamesOf(root_); }, faults_);
        graph.read(root_, recipe_);
        graph.readEach(root_.itemsOf("rules", limits::rules),
                       [&](const JsonField& field) { addRule(field, graph); });
        if (!faults_.empty())
            failWithAllFaults(graph.hasWholeRooms() && !root_.find("parts") && !recipe_.grows());
        readGrammar(root_, graph, recipe_);
        if (!faults_.empty())
            failWithAllFaults(false);
        addChasmKind(recipe_);
        return std::move(recipe_);
    }

private:
    static constexpr std::array<std::string_view, 11> chunkKeys{
        "chunk",     "feature_chance", "filler_sizes", "palettes",       "tilesets", "bags",
        "templates", "patterns",       "tile_kinds",   "centered_doors", "shapes"};

    void checkKeys() const {
        std::vector<std::string_view> keys{
            "$schema",        "format",       "version",  "name",       "planner",    "exit_tries",
            "rooms",          "links",        "rules",    "keys",       "soft_locks", "object_types",
            "property_types", "spawn_tables", "walkable", "spread",     "box",        "movement",
            "parts",          "branches",     "size",     "parameters", "floors"};
        keys.insert(keys.end(), chunkKeys.begin(), chunkKeys.end());
        keys.insert(keys.end(), prefabKeys.begin(), prefabKeys.end());
        root_.allowOnly(keys);

        for (const std::string_view key : prefabKeys)
            if (const auto field = root_.find(key); field && !root_.find("sources"))
                field->fail(Message::tr("this is for prefabs, and the recipe has no \"sources\"."));
    }

    /// Adds what the check finds in the part that could be read, unless the rest might put it right.
    [[noreturn]] void failWithAllFaults(bool canBeChecked) {
        using Kind = Finding::Kind;

        for (const Finding& fault : canBeChecked ? checkRecipe(recipe_) : Findings())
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
        if (const auto shapes = root_.find("shapes"); shapes && !shapes->items().empty())
            recipe_.shapes = RoomShapes(shapes->choices(Keywords<RoomShape>::all));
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
                bag->push_back(name.nameAmong(
                    known, Message::tr(R"(there is no filler template "%1" among the "patterns". %2)")));
        }
    }

    void addRule(const JsonField& field, const GraphReader& graph) {
        Rule rule = readRule(field, [&graph](const JsonField& name) { return graph.findRoom(name); });
        if (!isFreeRuleId(recipe_, rule.id))
            field.fail(Message::tr("the id \"%1\" is already in use.").with(rule.id));
        recipe_.rules.push_back(std::move(rule));
    }

    JsonField root_;
    std::string folder_;
    Recipe recipe_ = defaultSettings();
    Messages faults_;
};

bool usesDrawingKeys(const Recipe& recipe) {
    return recipe.corridors || !recipe.shapes.empty() ||
           std::ranges::any_of(recipe.links,
                               [](const Link& link) { return link.corridor || link.refusesCorridor; }) ||
           std::ranges::any_of(recipe.rooms, [](const RoomSpec& room) { return !room.shapes.empty(); }) ||
           std::ranges::any_of(recipe.sources, [](const Source& source) {
               return !source.settings.doors.empty() || !source.settings.pictures.empty();
           });
}

} // namespace

Recipe readEvaluatedRecipe(const JsonField& root, const std::string& folder) {
    root.requireFormat("mortar-recipe");
    Parameters parameters = readParameters(root);
    const std::optional<JsonField> evaluated = withCurvesEvaluated(root, parameters);
    Recipe recipe = RecipeReader(evaluated.value_or(root), folder).read();
    recipe.parameters = std::move(parameters);
    if (root["version"].integer(1, newestVersion) < 3 &&
        (recipe.grows() || !recipe.parts.empty() || recipe.size || !recipe.parameters.empty()))
        root["version"].fail(
            Message::tr("parts, branches, parameters and the chance of a link need \"version\": 3."));
    const auto marksStairs = [](const Source& source) { return source.settings.stairs.has_value(); };
    if (root["version"].integer(1, newestVersion) < 3 &&
        (recipe.hasStairs() || !recipe.floors.empty() || std::ranges::any_of(recipe.sources, marksStairs)))
        root["version"].fail(Message::tr("stairs and floors need \"version\": 3."));
    if (root["version"].integer(1, newestVersion) < 3 && usesDrawingKeys(recipe))
        root["version"].fail(Message::tr("corridors, shapes, doors and pictures need \"version\": 3."));
    return recipe;
}

Recipe readRecipe(const JsonField& root, const std::string& folder) {
    Recipe recipe = readEvaluatedRecipe(root, folder);
    if (hasCurve(root.value()))
        keepCurves(recipe, root.value(), folder);
    return recipe;
}

} // namespace mortar
