#include "libcore/project/recipe_review.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/phrases.h"
#include "libcore/check/fault_words.h"

namespace mortar {

std::vector<Finding> reviewRecipe(const Recipe& recipe, const Art& art) {
    std::vector<Finding> findings;
    const auto checkNames = [&findings](const std::vector<std::string>& names, const Names& known,
                                        const Message& complaint) {
        for (const std::string& name : names)
            if (findName(known, name) == none)
                findings.push_back({complaint.with(name, suggestInsteadOf(name, known))});
    };
    checkNames(recipe.palettes, paletteNames(art),
               Message::tr("there is no palette \"%1\" to draw from. %2"));
    checkNames(recipe.tileSets, tileSetNames(art),
               Message::tr("there is no tile set \"%1\" to draw from. %2"));
    for (const RecipeFault& fault : checkRecipe(recipe))
        findings.push_back({describeFault(recipe, fault), fault});
    return findings;
}

Messages requireSound(const Project& project, const std::string& fileName) {
    Messages faults;
    Messages warnings;
    for (const Finding& finding : reviewRecipe(project.recipe, project.art))
        (finding.isWarning() ? warnings : faults).push_back(finding.message.at({fileName}));
    if (!faults.empty())
        throw InputError(joined(faults, "\n"));
    return warnings;
}

} // namespace mortar
