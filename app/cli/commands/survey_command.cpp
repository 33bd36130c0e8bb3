#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "libcore/base/limits.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/survey_words.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/report/survey_report.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/survey/tally.h"
#include "libui/shell/language.h"

#include <QElapsedTimer>

namespace mortar::cli {
namespace {

QStringList summariseSurvey(const SurveyReport& report) {
    constexpr std::size_t mostBlockages = 6;
    const Recipe& recipe = report.recipe;
    QStringList lines{phrase(Text::tr("%1, seed %2: %3"), recipe.name, report.seed,
                             withTileCaveat(recipe, acceptanceHeadline(report.tally))),
                      toText(acceptanceDetails(report.tally))};
    lines += layOutTable(reasonTable(recipe, report.tally));
    if (TextTable blockages = blockageTable(recipe, report.tally); !blockages.rows.empty()) {
        blockages.rows.resize(std::min(blockages.rows.size(), mostBlockages));
        lines += layOutTable(blockages);
    }
    if (!report.tally.variants.empty())
        lines += layOutTable(variantTable(recipe, report.tally));
    if (!report.tally.parts.empty())
        lines += layOutTable(partTable(recipe, report.tally));
    if (!report.levels.empty())
        lines += layOutTable(levelTable(report.across, report.levels));
    if (!report.sample.empty())
        lines += layOutTable(figureTable(report.sample));
    if (const TextTable blamed = blameTable(recipe, report.uses); !blamed.rows.empty())
        lines += layOutTable(blamed);
    if (const TextTable unused = disuseTable(recipe, report.uses); !unused.rows.empty())
        lines += layOutTable(unused);
    if (report.way) {
        lines << QString() << toText(describeWay(*report.way));
        lines += report.way->best.changes.empty() ? QStringList() : layOutTable(wayTable(*report.way));
    }
    if (!report.suggestions)
        return report.way ? lines
                          : lines << QString() << Text::tr("Add --suggest to measure what would help.");
    if (report.suggestions->empty())
        return lines << QString() << Text::tr("No small change gave a clear gain.");
    return lines + layOutTable(suggestionTable(*report.suggestions));
}

/// An attempt with prefabs or parts takes hundreds of times as long as one at the castle.
int attemptsToCount(const Arguments& arguments, const Recipe& recipe) {
    return arguments.has("attempts") || (recipe.traits().isOnGrid && !recipe.grows())
               ? arguments.integer("attempts", 1, limits::attempts)
               : attemptsAtAGlance(recipe);
}

/// The recipe at each value of the parameter that `--across` names, whose `name` it sets.
std::vector<Recipe> soundLevels(const Arguments& arguments, const Project& project, std::string& name) {
    std::vector<Recipe> levels;
    Message value;
    try {
        name = findParameter(project.recipe.parameters, arguments.text("across").toStdString()).first;
        const Range range = project.recipe.parameters.at(name).range;
        if (range.most - range.least >= limits::parameterValues)
            throw InputError(Message::tr("there are %1, and the limit is %2.")
                                 .with(range.most - range.least + 1, limits::parameterValues));
        const std::string file = arguments.text("recipe").toStdString();
        for (int level = range.least; level <= range.most; ++level) {
            value = describeValues(project.recipe, {{name, level}});
            requireSound({levels.emplace_back(recipeAt(project.recipe, {{name, level}}, file)), project.art},
                         file);
        }
    } catch (const InputError& error) {
        arguments.fail("across", value.empty() ? error.message()
                                               : Message::tr("%1 (with %2)").with(error.message(), value));
    }
    return levels;
}

QByteArray runSurvey(const Arguments& arguments) {
    const QStringList paths = arguments.texts("output");
    std::vector<ReportWriter> writers;
    for (const QString& path : paths)
        writers.push_back(reportWriterFor(path));

    if (arguments.has("loosen"))
        arguments.require("target");
    const double wanted = arguments.has("target") ? arguments.integer("target", 1, 100) / 100.0 : 0;
    const Effort effort = arguments.effort();
    const OpenedFile file = arguments.recipeFile();
    const Project& project = file.project;
    SurveyReport report{project.recipe, arguments.seed()};
    if (!paths.isEmpty())
        report.look =
            chooseLook(project.recipe, report.seed, knownPartOf(project.look, project.art), project.art);

    const std::vector<Recipe> levels =
        arguments.has("across") ? soundLevels(arguments, project, report.across) : std::vector<Recipe>();
    const int attempts = attemptsToCount(arguments, report.recipe);
    ProgressLine progress(attempts);
    QElapsedTimer timer;
    timer.start();
    report.tally = survey(report.recipe, report.seed, attempts, effort,
                          [&progress](const Tally& tally) { progress.show(tally.attempts); });
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    const auto counted = static_cast<int>(report.tally.attempts);
    report.sample = sampleLayouts(report.recipe, report.seed, counted);
    if (arguments.has("json") || !paths.isEmpty())
        report.encounters = measureEncounters(report.recipe, report.seed, counted);
    report.uses = prefabUses(report.recipe, report.tally);
    for (const Recipe& level : levels)
        report.levels.push_back(
            surveyLevel(level, report.across, report.seed, attemptsToCount(arguments, level), effort));
    if (arguments.has("suggest"))
        report.suggestions = suggest(report.recipe, report.seed, report.tally, effort);

    if (arguments.has("target"))
        report.way = findWayTo({wanted, arguments.has("loosen")}, report.recipe, report.seed, effort);
    std::vector<OutputFile> files;
    for (qsizetype index = 0; index < paths.size(); ++index)
        files.push_back({paths[index], writers[index](report)});
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.text("recipe")));
    return arguments.has("json") ? surveyJson(report, elapsedMs) : asLines(summariseSurvey(report) + written);
}

} // namespace

Command surveyCommand() {
    return {
        .summary = Text::tr("Count why attempts fail, and measure what would help."),
        .example = "--seed 42 --suggest -o report.html",
        .options = {recipeOption(),
                    withOption(),
                    seedOption(),
                    seedFromOption(),
                    {"across", Text::tr("Also survey each value of this parameter."), "NAME"},
                    {"attempts",
                     phrase(Text::tr("How many attempts to count (%1, or fewer with prefabs or parts)."),
                            defaultSurveyAttempts),
                     "N", toText(defaultSurveyAttempts)},
                    threadsOption(),
                    QCommandLineOption(
                        "suggest", Text::tr("Try small changes to the recipe, and list them by their gain.")),
                    {"target",
                     Text::tr("Find the fewest changes with which this percentage of attempts is accepted."),
                     "PERCENT"},
                    QCommandLineOption(
                        "loosen",
                        Text::tr("Let --target loosen rules, quotas, entrances and the bounding box.")),
                    outputOption(Text::tr("Write an .html report or a .csv table. May be repeated.")),
                    jsonOption()},
        .run = runSurvey,
    };
}

} // namespace mortar::cli
