// A program as a game would write it: it links the whole core and nothing else, and so cannot use Qt Test.

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/generate/generation.h"
#include "libcore/project/dungeon/dungeon_file.h"
#include "libcore/project/project_file.h"
#include "libcore/project/recipe/recipe_review.h"
#include "libcore/survey/survey.h"
#include "libcore/words/verdict_words.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace mortar::test {
namespace {

void require(bool holds, const char* claim) {
    if (!holds)
        throw std::logic_error(claim);
}

void useTheCore(const std::string& projectPath) {
    std::ostringstream bytes;
    bytes << std::ifstream(projectPath).rdbuf();
    const Project project = parseProject(bytes.str(), projectPath).project;
    requireSound(project, projectPath);
    require(project.pins.at(0).dungeon->attempt.isAccepted(), "the pinned dungeon is accepted");

    const Recipe castle = builtInRecipe();
    const Attempt first = replay(castle, 2270, 0);
    require(explainOutcome(castle, first, first.outcome())
                .in(english)
                .starts_with("No room for spike-hall (3x1) beside rest: 10 probes failed"),
            "a rejection is explained in English");
    require(survey(castle, 2270, 6).accepted() == 1, "a survey counts");

    const Dungeon dungeon = generateDungeon(castle, 2270);
    const Look look = chooseLook(2270);
    const std::string json = printDungeon(dungeon, look, {}, mapOf(dungeon, look), "sheet.png");
    require(parseProject(json, "castle.json").project.pins.at(0).dungeon->map.tiles == dungeon.map.tiles,
            "a dungeon comes back from its JSON");
}

} // namespace
} // namespace mortar::test

int main(int argc, char** argv) {
    try {
        mortar::test::useTheCore(argc > 1 ? argv[1] : "");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "Failed: " << error.what() << '\n';
        return 1;
    }
}
