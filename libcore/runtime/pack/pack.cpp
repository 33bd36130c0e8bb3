#include "libcore/runtime/pack/pack.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/json/json_field.h"
#include "libcore/base/text/phrases.h"
#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/verify/recipe/recipe_check.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

const char* const packName = "pack";

const PackFile::Case& caseAt(const PackFile& file, const Parameters& parameters) {
    const PackFile::Case* found = file.cases.data();
    for (const PackFile::Case& some : file.cases)
        if (std::ranges::all_of(some.from, [&](const auto& least) {
                return parameters.at(least.first).value >= least.second;
            }))
            found = &some;
    return *found;
}

Recipe recipeOf(const PackFile& file, const PackFile::Case& art, const Parameters& parameters) {
    Json json = *file.recipe;
    addParameters(json, parameters);
    if (art.sources)
        json["sources"] = *art.sources;
    const JsonField root = JsonField::of(std::move(json), packName);
    Recipe recipe = readEvaluatedRecipe(root);
    if (recipe.sources.size() != art.prefabs.size() || recipe.sources.empty() == art.looks.empty())
        root.failToFit();
    for (std::size_t index = 0; index < art.prefabs.size(); ++index) {
        SourcePrefabs source = *art.prefabs[index];
        for (std::size_t prefab = 0; prefab < art.weights[index].size(); ++prefab)
            source.prefabs[prefab].weight = art.weights[index][prefab];
        recipe.sources[index].read = std::make_shared<const SourcePrefabs>(std::move(source));
    }
    if (const Findings faults = checkRecipe(recipe); hasFault(faults))
        throw InputError(faults[0].message.at({packName}));
    return recipe;
}

bool hasRolesFor(const LookRows& rows, const TileKinds& kinds) {
    for (const std::vector<PackedLook>& row : rows)
        for (const PackedLook& packed : row)
            if (sizeOf(packed.look.tileSet->roles) < kinds.count() ||
                !std::ranges::all_of(
                    packed.floors, [&kinds](const auto& floor) { return hasRolesFor(floor.second, kinds); }))
                return false;
    return true;
}

/// It is empty if none agrees.
LookRows agreeingWith(const LookChoice& choice, LookRows rows) {
    const auto differs = [](const std::string& chosen, const std::string& name) {
        return !chosen.empty() && findName({name}, chosen) == none;
    };
    for (std::vector<PackedLook>& row : rows)
        std::erase_if(row, [&](const PackedLook& packed) {
            return differs(choice.tileSet, packed.look.tileSet->name) ||
                   differs(choice.palette, packed.look.palette.name);
        });
    std::erase_if(rows, [](const std::vector<PackedLook>& row) { return row.empty(); });
    return rows;
}

Message describeMissingLook(const LookRows& rows) {
    Messages names;
    for (const std::vector<PackedLook>& row : rows)
        for (const PackedLook& packed : row)
            names.push_back(
                Message::tr("%1 in %2").with(packed.look.tileSet->name, packed.look.palette.name));
    return names.empty() ? Message::tr("This pack has no looks, because its rooms have their own art.")
                         : Message::tr("This pack does not have that look. It has %1. To add others, give "
                                       "--palette or --tileset to mortar pack.")
                               .with(listSome(names));
}

} // namespace

Pack::Pack(std::shared_ptr<const PackFile> read, const Parameters& parameters, LookChoice look)
    : file(std::move(read)), chosenLook(std::move(look)) {
    const PackFile::Case& art = caseAt(*file, parameters);
    recipe = recipeOf(*file, art, parameters);
    looks = agreeingWith(chosenLook, art.looks);
    if (looks.empty() && chosenLook != LookChoice())
        throw InputError(describeMissingLook(art.looks));
    if (!hasRolesFor(looks, recipe.own.tiles))
        JsonField::of({}, packName).failToFit();
}

Pack Pack::with(std::string_view parameter, std::string_view value) const {
    Parameters parameters = recipe.parameters;
    try {
        const auto& [name, known] = findParameter(recipe.parameters, parameter);
        parameters.at(name).value = parameterValueOf(known, value);
    } catch (const InputError& error) {
        throw InputError(
            Message::pattern("%1=%2: %3").with(printable(parameter), printable(value), error.message()));
    }
    return {file, parameters, chosenLook};
}

Pack Pack::with(const LookChoice& look) const {
    return {file,
            recipe.parameters,
            {look.palette.empty() ? chosenLook.palette : look.palette,
             look.tileSet.empty() ? chosenLook.tileSet : look.tileSet}};
}

DrawnLook Pack::lookOf(Seed seed, const LookChoice& preferred) const {
    if (looks.empty())
        return {};
    LookRows offered = looks;
    for (const LookChoice& choice : {LookChoice{{}, preferred.tileSet}, LookChoice{preferred.palette, {}}})
        if (LookRows fewer = choice == LookChoice() ? LookRows() : agreeingWith(choice, offered);
            !fewer.empty())
            offered = std::move(fewer);
    const auto pick = [](const LookDice& dice, const LookRows& rows) -> const PackedLook& {
        return dice.pickPalette(dice.pickTileSet(rows));
    };
    const PackedLook& whole = pick(LookDice(recipe, seed), offered);
    DrawnLook drawn{whole.look, {{whole.look.sheetName(), whole.sheet}}};
    for (const auto& [floor, rows] : whole.floors) {
        const PackedLook& own = pick(LookDice(floor, seed), rows);
        drawn.look.floors.emplace_back(own.look).floor = floor;
        drawn.sheets[own.look.sheetName()] = own.sheet;
    }
    return drawn;
}

std::uint64_t Pack::fingerprint() const {
    Random digest = file->digest.fork(folded(chosenLook.tileSet)).fork(folded(chosenLook.palette));
    for (const auto& parameter : recipe.parameters)
        digest = digest.fork(static_cast<std::uint64_t>(parameter.second.value));
    return digest.next();
}

} // namespace mortar
