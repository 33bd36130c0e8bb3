#include "libcore/project/recipe_review.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/check/fault_words.h"
#include "libcore/files/text.h"

namespace mortar {

std::vector<Finding> reviewRecipe(const Recipe& recipe, const Art& art) {
    std::vector<Finding> findings;
    const auto checkNames = [&findings](const std::vector<std::string>& names, const QStringList& known,
                                        const QString& complaint) {
        for (const std::string& name : names)
            if (!known.contains(toText(name), Qt::CaseInsensitive))
                findings.push_back({phrase(complaint, name, suggestInsteadOf(toText(name), known))});
    };
    checkNames(recipe.palettes, paletteNames(art), Text::tr("there is no palette \"%1\" to draw from. %2"));
    checkNames(recipe.tileSets, tileSetNames(art), Text::tr("there is no tile set \"%1\" to draw from. %2"));
    for (const RecipeFault& fault : checkRecipe(recipe))
        findings.push_back({describeFault(recipe, fault), fault});
    return findings;
}

bool hasFaults(const Project& project) {
    const std::vector<Finding> findings = reviewRecipe(project.recipe, project.art);
    return !findings.empty() && !findings[0].isWarning();
}

QStringList requireSound(const Project& project, const QString& fileName) {
    QStringList faults;
    QStringList warnings;
    for (const Finding& finding : reviewRecipe(project.recipe, project.art))
        (finding.isWarning() ? warnings : faults).push_back(phrase("%1: %2", fileName, finding.message));
    if (!faults.isEmpty())
        throw InputError(faults.join(u'\n'));
    return warnings;
}

} // namespace mortar
