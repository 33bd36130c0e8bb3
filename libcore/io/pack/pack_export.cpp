#include "libcore/io/pack/pack_export.h"

#include "libcore/base/text/phrases.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/exporter.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/runtime/dungeon_view.h"
#include "libcore/runtime/pack/open_pack.h"
#include "libcore/survey/tally.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <cmath>

namespace mortar {
namespace {

constexpr double allSeeds = 0x1p32;

} // namespace

std::vector<OutputFile> packFiles(const Project& project, const PackSettings& settings) {
    std::vector<OutputFile> files{{settings.path}};
    const auto nameSheet = [&](const std::string& name, const Image& image) {
        const OutputFile sheet = imageBeside(settings.path, toText(name), EncodedPng(image));
        if (!includes(files, sheet.path, &OutputFile::path))
            files.push_back(sheet);
        return QFileInfo(sheet.path).fileName().toStdString();
    };
    const Recipe& recipe = project.recipe;
    const std::string bytes =
        printPack(recipe, project.art,
                  {settings.looks, settings.maxAttempts, realFolderOf(settings.path), nameSheet,
                   [&recipe](const ParameterValues& values) { return recipeAt(recipe, values); }});
    files[0].bytes = toBytes(bytes);
    return files;
}

PackTrial tryPack(const QByteArray& bytes, const Effort& effort) {
    constexpr int mostSeeds = 500;
    // The seeds that are tried must not depend on the clock, so the work is counted: in tiles of the maps,
    // and in rooms of the attempts, each of which takes about as long as so many tiles. All of it takes about
    // a second.
    constexpr std::int64_t tilesInAll = 30'000'000;
    constexpr std::int64_t tilesForEachRoom = 100;
    const auto open =
        std::make_shared<const OpenPack>(readPack(std::string_view(bytes.constData(), bytes.size())));
    const Pack& pack = open->pack();
    const Tally tally = survey(pack.recipe, 1, attemptsAtAGlance(pack.recipe), effort);
    PackTrial trial{pack.file->maxAttempts, tally.attempts, tally.acceptance()};
    const std::int64_t tilesOfAttempt = tilesForEachRoom * typicalRooms(pack.recipe);
    std::vector<double> times;
    QElapsedTimer clock;
    clock.start();
    for (std::int64_t tiles = 0; tally.accepted() > 0 && trial.seeds < mostSeeds && tiles < tilesInAll &&
                                 !effort.stop.isRequested();) {
        const Seed seed = ++trial.seeds;
        const qint64 start = clock.nsecsElapsed();
        try {
            Dungeon dungeon = open->generate(seed, pack.file->maxAttempts, [&](int /*attempt*/) {
                tiles += tilesOfAttempt;
                return !effort.stop.isRequested();
            });
            tiles += dungeon.contents.tiles.size().area();
            DungeonView view(open, std::move(dungeon), pack.lookOf(seed));
            for (const mortar_floor& floor : view.floors)
                view.layers(floor.floor);
        } catch (const JobError&) {
            // A game waits as long for a failure.
            ++trial.failedSeeds;
        }
        if (const double time = times.emplace_back(static_cast<double>(clock.nsecsElapsed() - start) / 1e6);
            time > trial.worstMs)
            std::tie(trial.worstMs, trial.worstSeed) = std::tie(time, seed);
    }
    std::ranges::sort(times);
    trial.medianMs = times.empty() ? 0 : times[times.size() / 2];
    return trial;
}

Message describeTimes(const PackTrial& trial) {
    if (trial.seeds == 0)
        return Message::tr("No dungeon could be timed.");
    return Message::tr("Tried %n {seed|seeds} on this machine, of which %4 failed. The median was %3 ms, and "
                       "the slowest took %1 ms (seed %2).",
                       nullptr, trial.seeds)
        .with(decimal(trial.worstMs), trial.worstSeed, decimal(trial.medianMs), trial.failedSeeds);
}

Message warningOf(const PackTrial& trial) {
    if (trial.acceptance.value == 0)
        return Message::tr("None of %1 attempts was accepted, so seeds may well run out of attempts. To see "
                           "why, run a survey.")
            .with(withSeparators(trial.attempts));
    if (trial.failingShare() * allSeeds < 1)
        return {};
    const auto enough =
        static_cast<std::int64_t>(std::ceil(-std::log(allSeeds) / std::log1p(-trial.acceptance.low)));
    return Message::tr(
               "%1 of attempts are accepted, so about one seed in %2 would fail within its %3 attempts. "
               "Allow %4 attempts, or let the game make another seed with mortar_seed_from.")
        .with(percent(trial.acceptance.value), withSeparators(std::llround(1 / trial.failingShare())),
              withSeparators(trial.maxAttempts), withSeparators(enough));
}

} // namespace mortar
