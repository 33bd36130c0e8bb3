#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "libcore/base/error.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/phrases.h"
#include "libcore/explain/survey_words.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/model/model_words.h"
#include "libcore/rooms/prefabs/side_view.h"
#include "libcore/rooms/sources/guessing.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QStringList reportSource(const Source& source) {
    const SourceSettings& settings = source.settings;
    const auto orNone = [](const std::string& name) {
        return name.empty() ? Message::tr("none found") : Message(name);
    };
    TextTable choices{{Message::tr("Sockets"), describeSockets(source.read->sockets)},
                      {{Message::tr("Solid"), describeTerrainPick(source.read->solid)},
                       {Message::tr("Tags"), orNone(settings.tags)},
                       {Message::tr("Weight"), orNone(settings.weight)},
                       {Message::tr("Outline"), Message(keywordOf(settings.outline))}}};
    for (const auto& [terrain, pick] : settings.terrains)
        choices.rows.push_back({terrainName(terrain), describeTerrainPick(pick)});
    if (settings.carve)
        choices.rows.push_back({Message::tr("Doors"), Message::tr("open the walls that they lie on")});
    if (!settings.kind.empty())
        choices.rows.push_back({Message::tr("Socket kind"), Message(settings.kind)});
    TextTable prefabs{{Message::tr("Prefab"), Message::tr("Size"), Message::tr("Weight"), Message::tr("Tags"),
                       Message::tr("Sockets")}};
    for (const Prefab& prefab : source.read->prefabs) {
        Messages parts;
        for (const PrefabPart& part : prefab.parts) {
            Messages sockets;
            for (const int socket : part.sockets)
                sockets.push_back(Message::pattern("%1 %2").with(sideName(prefab.sockets[socket].side),
                                                                 prefab.sockets[socket].width));
            parts.push_back(joined(sockets, ", "));
        }
        if (prefab.fault.empty())
            prefabs.rows.push_back(
                {Message(prefab.name), Message(prefab.size()), Message(QString::number(prefab.weight)),
                 joined(messagesOf(std::span(prefab.tags).subspan(1)), ", "), joined(parts, " | ")});
    }
    QStringList lines{
        toText(Message::tr("%1: %n {prefab|prefabs}, with tiles of %2 pixels.", nullptr, sizeOf(prefabs.rows))
                   .with(settings.path, source.kit().tileSize))};
    lines << layOutTable(choices) << layOutTable(prefabs) << QString();
    for (const Message& room : source.leftOut())
        lines << phrase(Text::tr("Left out: %1"), room);
    for (const Message& note : source.read->notes)
        lines << phrase(Text::tr("Note: %1"), note);
    return lines;
}

QByteArray roomsJson(const std::vector<Source>& sources, const Movement& movement) {
    Json json = jsonResult("mortar-rooms");
    json["movement"] = movementJson(movement);
    for (const char* list : {"sources", "prefabs", "left_out", "notes"})
        json[list] = Json::array();
    for (const Source& source : sources) {
        for (const Prefab& prefab : source.read->prefabs) {
            if (!prefab.fault.empty())
                continue;
            Json& entry = json["prefabs"].emplace_back(Json{{"name", prefab.name},
                                                            {"source", json["sources"].size()},
                                                            {"width", prefab.size().width},
                                                            {"height", prefab.size().height},
                                                            {"tags", prefab.tags},
                                                            {"weight", prefab.weight}});
            for (const Socket& socket : prefab.sockets)
                entry["sockets"].push_back(socketJson(socket));
            for (const PrefabPart& part : prefab.parts)
                entry["parts"].push_back({{"sockets", part.sockets}, {"floor", part.floor}});
        }
        json["sources"].push_back(sourceSettingsJson(source.settings, realFolderOf({})));
        for (const Message& room : source.leftOut())
            json["left_out"].push_back(room.in(english));
        for (const Message& note : source.read->notes)
            json["notes"].push_back(note.in(english));
    }
    return toBytes(printJson(json));
}

QByteArray runRooms(const Arguments& arguments) {
    arguments.file();
    for (const QString& path : arguments.texts("output"))
        chooseExtension(path, {"json"});
    std::vector<Source> sources = guessSources(arguments.files());
    const bool isSideOn = !arguments.has("not-walkable") && std::ranges::any_of(sources, looksSideOn);
    if (isSideOn)
        std::ranges::transform(sources, sources.begin(), withGuessedTerrains);
    std::optional<Movement> movement;
    std::vector<OutputFile> files;
    QStringList inputs;
    if (arguments.has("output")) {
        const auto [recipe, failure, isHeldBackByTiles] =
            starterRecipe(sources, !arguments.has("not-walkable"));
        const Message advice =
            Message::tr("Few of these rooms can be crossed in a top-down game. Check whether the right tiles "
                        "were taken as solid. For a platformer, give the recipe a \"movement\". For other "
                        "ways to move, add --not-walkable, so that tiles are not checked.");
        if (!failure.empty())
            throw JobError(joined(
                {failure, adviceOnSource(sources[0]),
                 isHeldBackByTiles
                     ? advice
                     : Message::tr(
                           "Drop the rooms on the window to do so, or write a recipe with \"sources\".")},
                "\n"));
        if (isHeldBackByTiles)
            warn({advice});
        else if (isDoubtful(sources[0]) || recipe.links.size() == 1)
            warn({adviceOnSource(sources[0])});
        movement = recipe.movement;
        inputs = sourceFilesOf(recipe);
        for (const QString& path : arguments.texts("output"))
            files.push_back({path, toBytes(printRecipe(recipe, realFolderOf(path)))});
    }
    if (!movement)
        movement = isSideOn ? smallestJumpFor(sources) : Movement();
    const QStringList written = writeAndList(files, inputs);
    if (arguments.has("json")) {
        for (const Source& source : sources)
            for (const Message& room : source.leftOut())
                warn({Message::tr("left out: %1").with(room)});
        return roomsJson(sources, *movement);
    }
    QStringList lines;
    for (const Source& source : sources)
        lines << reportSource(source);
    if (isSideOn)
        lines << phrase(Text::tr("These rooms look side-on. They need a jump of about %1 tiles up and %2 "
                                 "across; set your game's own under \"movement\"."),
                        movement->gait.jumpHeight, movement->gait.jumpLength);
    return asLines(lines + written);
}

} // namespace

Command roomsCommand() {
    return {
        .summary = Text::tr("Read your own LDtk or Tiled rooms, and write a recipe that uses them."),
        .example = "cellars/rooms -o mine.json",
        .options = {outputOption(Text::tr("Write a small recipe of these rooms to a .json file.")),
                    QCommandLineOption("not-walkable",
                                       Text::tr("Write a recipe that does not check whether tiles can be "
                                                "walked, for a game whose moves Mortar does not know.")),
                    jsonOption()},
        .file = "SOURCE...",
        .run = runRooms,
    };
}

} // namespace mortar::cli
