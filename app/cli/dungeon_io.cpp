#include "app/cli/dungeon_io.h"

#include "app/cli/commands.h"
#include "libcore/art/looks.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/io/art_reloading.h"
#include "libcore/io/json/project_loading.h"

namespace mortar::cli {

QCommandLineOption pinOption() {
    return {"pin", Text::tr("Only this pinned dungeon, counted from 1."), "N"};
}

OpenedFile storedDungeons(const Arguments& arguments) {
    OpenedFile file = loadProject(arguments.file(), Sources::Skip);
    warn(reloadArt(file, arguments.file()));
    Project& project = file.project;
    // Each pin has a look of its own.
    project.look = {};
    std::vector<Pin>& pins = project.pins;
    if (pins.empty())
        throw InputError(
            Message::tr(
                "%1: there is no dungeon in it. Pin one in the window, or use mortar generate --recipe.")
                .with(arguments.file()));
    if (arguments.has("pin"))
        pins = {pins[arguments.integer("pin", 1, sizeOf(pins)) - 1]};
    const LookChoice wanted = arguments.look(project);
    for (Pin& pin : pins)
        pin.look = {wanted.palette.empty() ? pin.look.palette : wanted.palette,
                    wanted.tileSet.empty() ? pin.look.tileSet : wanted.tileSet};
    return file;
}

OpenedFile storedDungeon(const Arguments& arguments) {
    OpenedFile file = storedDungeons(arguments);
    if (file.project.pins.size() > 1)
        throw InputError(Message::tr("%1: there are %2 dungeons in it. Choose one with --pin.")
                             .with(arguments.file(), file.project.pins.size()));
    return file;
}

QStringList reportVerdict(const Recipe& recipe, const Attempt& attempt) {
    QStringList lines{toText(attemptTitle(recipe, attempt))};
    for (const Outcome reason :
         attempt.isAccepted() ? std::vector{attempt.outcome()} : attempt.verdict.violations)
        lines.push_back(toText(explainOutcome(recipe, attempt, reason)));
    lines.push_back({});
    for (const RuleReport& report : reportRules(recipe, attempt))
        lines.push_back(
            phrase(report.state == RuleReport::State::Fail ? "  %1 %2 [%3]" : "  %1 %2",
                   toText(stateName(report.state)).leftJustified(11),
                   report.state == RuleReport::State::NotTested ? report.subject : report.finding(),
                   report.outcome.id(recipe)));
    return lines;
}

QByteArray writeDungeon(const Arguments& arguments, const Pin& pin, const Art& art,
                        const ExportSettings& settings, const QStringList& summary,
                        const std::function<void()>& whenWritten) {
    const Look look = lookForExport(pin, art);
    const MapSource source{*pin.dungeon, look, art};
    Map map = mapOf(source.dungeon, look);
    const QByteArray json = arguments.has("json") ? exportJson({map}, source)[0].bytes : QByteArray();
    const std::vector<OutputFile> files = exportMap(std::move(map), source, settings);
    const QStringList kept = writeExport(files, settings);
    if (whenWritten)
        whenWritten();
    const QStringList written = listWritten(files, kept);
    return arguments.has("json") ? json : asLines(summary + written);
}

} // namespace mortar::cli
