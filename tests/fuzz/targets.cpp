#include "tests/fuzz/targets.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/edit/reroll.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/generate/generation.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/generate/walking/walk.h"
#include "libcore/io/aseprite/aseprite_file.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/runtime/dungeon_view.h"
#include "libcore/runtime/pack/open_pack.h"
#include "libcore/runtime/save/compression.h"
#include "libcore/runtime/save/save.h"
#include "libcore/runtime/seal.h"
#include "libcore/serialize/dungeon/attempt_json.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_review.h"

#include <QFile>
#include <QTemporaryDir>

namespace mortar::test {
namespace {

/// The fuzzer is after faults, not after the largest dungeon that the limits allow.
bool isQuickToBuild(const Recipe& recipe) {
    std::int64_t chunks = 4 * recipe.mostRooms();
    for (const RoomSpec& room : recipe.rooms)
        chunks += room.size.value_or(Size{}).area();
    return chunks * recipe.chunk.area() < 30'000 && recipe.exitTries < 30;
}

void useRecipe(const Project& project) {
    const Recipe& recipe = project.recipe;
    requireSound(project, "fuzz");
    if (!isQuickToBuild(recipe))
        return;
    const Dungeon dungeon = buildDungeon(recipe, 1, 0);
    explainOutcome(dungeon.recipe, dungeon.attempt, dungeon.attempt.outcome());
    reportRules(dungeon.recipe, dungeon.attempt);
    describeStep(dungeon.recipe,
                 replayRoomsOn(dungeon.recipe, dungeon.attempt, dungeon.attempt.steps / 2, 0).value());
}

void usePin(const Pin& pin, const Art& art) {
    if (pin.dungeon->objectOf(playerType) != nullptr) {
        Walk walk(*pin.dungeon);
        for (const Side side : allSides)
            walk.step(side);
    }
    printVerdict(Draft(*pin.dungeon).finish());
    if (isQuickToBuild(pin.dungeon->recipe))
        reroll(Draft(*pin.dungeon), {0}, 1);
    reportRules(pin.dungeon->recipe, pin.dungeon->attempt);
    const Look look = chooseLook(pin.dungeon->recipe, pin.dungeon->attempt.seed, pin.look, art);
    // One format for each input, since encoding the sheet is slow.
    constexpr std::array paths{"a.svg", "a.dot", "a.svg", "a.tmx", "a.ldtk", "a.json"};
    const QString path = paths[pin.dungeon->attempt.seed % paths.size()];
    exportFormatOf(path).write({mapOf(*pin.dungeon, look), path}, {*pin.dungeon, look, art});
}

void exercisePalette(const QByteArray& bytes) try {
    const Palette colours = parsePalette(bytes, "fuzz").colours;
    Messages warnings;
    if (parsePalette(encodePalette(colours, "fuzz.gpl", warnings), "fuzz").colours != colours)
        throw std::logic_error("a palette changed on the way through a file");
    if (colours.size() < 20)
        adoptPalette({}, colours, "fuzz", {}).onRamps();
} catch (const Error&) {
    return;
}

void exerciseJson(const QByteArray& bytes) try {
    const Project project = decodeProject(bytes, "fuzz").project;
    const QByteArray saved = toBytes(printProject(project));
    try {
        if (toBytes(printProject(decodeProject(saved, "saved").project)) != saved)
            throw std::logic_error("a project changed on the way through a file");
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
    for (const Pin& pin : project.pins)
        usePin(pin, project.art);
    if (project.pins.empty())
        useRecipe(project);
} catch (const Error&) {
    return;
}

void useRooms(const QString& path) {
    const auto [recipe, failure, isHeldBackByTiles] = starterRecipe(guessSources({path}));
    if (!failure.empty())
        return;
    const Dungeon dungeon = buildDungeon(recipe, 1, 0);
    explainOutcome(recipe, dungeon.attempt, dungeon.attempt.outcome());
    if (!dungeon.attempt.isAccepted())
        return;
    const Look look = chooseLook(1, {}, {});
    for (const QString name : {"a.tmx", "a.ldtk", "a.json"})
        exportFormatOf(name).write({mapOf(dungeon, look), name}, {dungeon, look, {}});
}

void exerciseRooms(const QByteArray& bytes) try {
    static const QTemporaryDir folder;
    const QString name = bytes.contains("\"defs\"") ? "a.ldtk" : bytes.startsWith('<') ? "a.tmx" : "a.tmj";
    QFile::copy(MORTAR_SOURCE "/tests/fixtures/rooms-version-2/tiles.png", folder.filePath("tiles.png"));
    QFile::remove(folder.filePath(name));
    writeFiles({{folder.filePath(name), bytes}});
    useRooms(folder.filePath(name));
} catch (const Error&) {
    return;
}

/// Its checksum is made right, or no change would get past that.
void exercisePack(const QByteArray& bytes) try {
    constexpr int sealSize = 16;
    mortar_close(mortar_open_with_floors(bytes.constData(), bytes.size(), nullptr));
    const auto pack =
        std::make_shared<const OpenPack>(readPack(sealed(Sealed::Pack, bytes.mid(sealSize).toStdString())));
    if (!isQuickToBuild(pack->pack().recipe))
        return;
    DungeonView view(pack, pack->generate(1, 20, [](int /*attempt*/) { return true; }),
                     pack->pack().lookOf(1));
    view.layers(0);
    view.json();
    view.tiledJson(0);
} catch (const Error&) {
    return;
}

/// A whole save is read as it is. Anything else is taken for the JSON within one.
void exerciseSave(const QByteArray& bytes) try {
    static const std::array packs = [] {
        const auto open = [](const QString& kind) {
            const QByteArray pack =
                readFile(phrase(MORTAR_SOURCE "/tests/fixtures/pack-version-2-%1.pack", kind), 1);
            return std::make_shared<const OpenPack>(readPack(pack.toStdString()));
        };
        return std::array{open("chunks"), open("prefabs")};
    }();
    const std::shared_ptr<const OpenPack>& pack = packs[bytes.contains("\"drawings\"") ? 1 : 0];
    LoadedSave loaded = readSave(pack->pack(), bytes.startsWith("MORTAR")
                                                   ? bytes.toStdString()
                                                   : sealed(Sealed::Save, compressed(bytes.toStdString())));
    DungeonView view(pack, std::move(loaded.dungeon), std::move(loaded.look));
    view.layers(0);
    view.json();
    view.tiledJson(0);
} catch (const Error&) {
    return;
}

void exerciseSprite(const QByteArray& bytes) try {
    // The fuzzer is after faults here too: the high bytes of the width and the height.
    if (bytes.size() > 11 && bytes[9] == 0 && bytes[11] == 0)
        decodeAseprite(bytes, "fuzz");
} catch (const Error&) {
    return;
}

} // namespace

Exercise exerciseFor(const QString& name) {
    if (name.startsWith("sprite"))
        return exerciseSprite;
    if (name.startsWith("save"))
        return exerciseSave;
    if (name.startsWith("pack"))
        return exercisePack;
    return name.startsWith("palette") ? exercisePalette
           : name.startsWith("rooms") ? exerciseRooms
                                      : exerciseJson;
}

} // namespace mortar::test
