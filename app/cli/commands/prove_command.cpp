#include "app/cli/commands.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/explain/proof_words.h"
#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/draw/graph/graph_picture.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/dungeon/attempt_json.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libcore/verify/locks/cures.h"
#include "libcore/verify/locks/proof.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

namespace mortar::cli {

namespace {

QByteArray proofJson(const MissionProof& mission, const std::vector<Cure>& cures, double elapsedMs) {
    const Recipe& recipe = mission.shown;
    const RecipeProof& whole = mission.proof;
    Json json = jsonResult("mortar-proof");
    json.update({{"recipe", recipe.name},
                 {"verdict", keywordOf(whole.proof.verdict)},
                 {"message", explainProof(mission).in(english)},
                 {"tiles_judged", recipe.isWalkable},
                 {"elapsed_ms", elapsedMs}});
    setUnlessUsual(json, "part", mission.part);
    if (mission.subject == MissionProof::Subject::GrownGraph)
        json["grown"] = recipeJson(recipe);
    if (mission.grown > 0)
        json["variants"] = {{"tried", mission.grown}, {"passed", mission.passed}, {"complete", false}};
    else if (recipe.varies())
        json["variants"] = {
            {"tried", whole.variants}, {"passed", whole.passed}, {"complete", whole.isComplete}};
    if (!ProofContext::of(recipe, whole).hasTrouble())
        return toBytes(printJson(json));
    if (recipe.varies())
        json["variant"] = facetsJson(recipe, facetsOf(recipe, whole.variant, irrelevantRooms(recipe)));
    json["walk"] = json["cures"] = Json::array();
    const LockGraph lockGraph = LockGraph::of(recipe, whole.variant);
    for (int index = 0; index < std::ssize(whole.proof.walk); ++index) {
        const Step step = whole.proof.walk[index];
        Json& entry =
            json["walk"].emplace_back(Json{{"link", step.door}, {"to", recipe.rooms[step.to].name}});
        if (const Progress before = progressAfter(lockGraph, whole.proof, index);
            before.lying.contains(before.room))
            entry.update({{"leaves", true}, {"takes", whole.proof.pickups[index]}});
    }
    for (const Cure& cure : cures)
        json["cures"].push_back({{"message", cure.message.in(english)}, {"recipe", recipeJson(cure.recipe)}});
    return toBytes(printJson(json));
}

QStringList reportProof(const MissionProof& mission, const std::vector<Cure>& cures) {
    const Recipe& recipe = mission.shown;
    const RecipeProof& whole = mission.proof;
    const ProofContext context = ProofContext::of(recipe, whole);
    QStringList lines{phrase("%1: %2", recipe.name, safetyName(recipe, whole.proof.verdict)),
                      toText(explainProof(mission))};
    if (context.steps() > 0)
        lines << QString();
    for (int steps = 0; steps <= context.steps() && context.steps() > 0; ++steps)
        lines << phrase("%1  %2", toText(steps).rightJustified(4), describeWalkUpTo(context, steps));
    if (context.hasTrouble())
        lines << QString()
              << (cures.empty() ? Text::tr("No small change makes it safe.")
                                : Text::tr("Each of these makes it safe:"));
    for (const Cure& cure : cures)
        lines << "  " + toText(cure.message);
    return lines;
}

QByteArray runProve(const Arguments& arguments) {
    const OpenedFile file = loadProject(arguments.file(), Sources::Skip, arguments.texts("with"));
    const Recipe& recipe = file.project.recipe;
    warn(warningsOfLocks(recipe, arguments.file().toStdString()));
    QElapsedTimer timer;
    timer.start();
    Budget budget;
    const MissionProof mission = proveMission(recipe, budget);
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back(pictureFile(path, proofPicture(mission)));
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.file()));
    const std::vector<Cure> cures = findCures(recipe, mission);
    return arguments.has("json") ? proofJson(mission, cures, elapsedMs)
                                 : asLines(reportProof(mission, cures) + written);
}

} // namespace

Command proveCommand() {
    return {
        .summary = Text::tr("Prove that no player can get stuck, or show how one can and what cures it."),
        .example = "shrine -o proof.png",
        .options = {outputOption(Text::tr("Draw the graph and the walk to a .png or .svg file.")),
                    withOption(), jsonOption()},
        .file = "RECIPE",
        .run = runProve,
    };
}

} // namespace mortar::cli
