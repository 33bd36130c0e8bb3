#include "tests/support/own_rooms.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/file_transaction.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/png/png.h"
#include "libcore/rooms/redrawing/redrawing.h"
#include "tests/support/recipes.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace mortar::test {
namespace {

constexpr int side = 8;

Grid<char> signsOf(const QString& text) {
    const QStringList rows = text.split(QRegularExpression("[/\n]"));
    Grid<char> signs({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    forEachPoint(signs.bounds(), [&](Point p) { signs[p] = rows[p.y][p.x].toLatin1(); });
    return signs;
}

Image sheetImage() {
    Image image{Grid<Pixel>({4 * side, side})};
    forEachPoint(image.pixels.bounds(), [&image](Point p) {
        image.pixels[p] =
            0xff000000U | static_cast<Pixel>(p.x / side * 80 << 16 | p.x % side * 30 << 8 | p.y * 30);
    });
    return image;
}

Json levelOf(LdtkDeclarations& declared, const std::string& name, const Grid<char>& signs) {
    const Json& definitions = declared.json();
    Json level = LdtkDeclarations::filledIn("level", {{"identifier", name},
                                                      {"iid", name},
                                                      {"uid", declared.takeUid()},
                                                      {"worldX", 0},
                                                      {"worldY", 0},
                                                      {"pxWid", side * signs.width()},
                                                      {"pxHei", side * signs.height()},
                                                      {"fieldInstances", Json::array()}});
    Json things = emptyLdtkLayer(definitions["layers"][0], level, name + " things");
    for (const Json& entity : definitions["entities"])
        things["entityInstances"].push_back(
            {{"__identifier", entity["identifier"]},
             {"__grid", {0, 0}},
             {"__pivot", {0, 0}},
             {"__tags", Json::array()},
             {"__tile", nullptr},
             {"__smartColor", "#ffffff"},
             {"iid", name + entity["identifier"].get<std::string>()},
             {"width", side},
             {"height", side},
             {"defUid", entity["uid"]},
             {"px", {0, 0}},
             {"fieldInstances", ldtkFields(entity["fieldDefs"], {{"opens",
                                                                  {{"entityIid", name + "Gate"},
                                                                   {"layerIid", name + " things"},
                                                                   {"levelIid", name},
                                                                   {"worldIid", "world"}}},
                                                                 {"aim", {{"cx", 0}, {"cy", 0}}}})}});
    Json walls = emptyLdtkLayer(definitions["layers"][1], level, name + " walls");
    walls["__tilesetDefUid"] = definitions["tilesets"][0]["uid"];
    forEachPoint(signs.bounds(), [&](Point p) {
        const auto add = [&](int tile, double alpha) {
            walls["autoLayerTiles"].push_back({{"px", {side * p.x, side * p.y}},
                                               {"src", {side * tile, 0}},
                                               {"f", p.x % 4},
                                               {"t", tile},
                                               {"d", {tile + 100, p.y * signs.width() + p.x}},
                                               {"a", alpha}});
        };
        walls["intGridCsv"].push_back(signs[p] == '#' ? 1 : 0);
        add(signs[p] == '#' ? 1 : 0, 1);
        if (signs[p] == '#')
            add(3, 0.5);
    });
    level["layerInstances"] = {things, walls};
    return level;
}

} // namespace

std::shared_ptr<const RoomKit> kitOf(const std::vector<std::pair<QString, QString>>& rooms) {
    RoomKit kit{.tileSize = side,
                .layers = {{.name = "walls", .grid = side, .values = {{1, "wall", black}}},
                           {.name = "art", .grid = side}}};
    kit.tilesets.push_back(std::make_shared<const MapTileset>(
        MapTileset{.name = "tiles",
                   .tile = {side, side},
                   .columns = 4,
                   .count = 4,
                   .image = std::make_shared<const MapImage>(MapImage{.image = sheetImage()})}));
    for (const auto& [name, rows] : rooms) {
        const Grid<char> signs = signsOf(rows);
        DrawnRoom room{.name = name.section(u' ', 0, 0).toStdString(),
                       .folders = toNames(name.split(u' ').mid(1)),
                       .size = signs.size(),
                       .layers = {{.layer = 0, .values = Grid<std::uint16_t>(signs.size())}, {.layer = 1}}};
        forEachPoint(signs.bounds(), [&](Point p) {
            const Rect box = cellAt(p).scaled({side, side});
            room.layers[0].values[p] =
                static_cast<std::uint16_t>(1 + positionOf(std::string_view("#~-H^\\"), signs[p]));
            if (signs[p] != ' ')
                room.layers[1].tiles.push_back(
                    {.box = box, .anchor = box.centre(), .tile = signs[p] == '#' ? 1 : 0});
        });
        kit.rooms.push_back(std::move(room));
    }
    return std::make_shared<const RoomKit>(std::move(kit));
}

Source sourceOf(const std::vector<std::pair<QString, QString>>& rooms, SourceSettings settings) {
    settings.path = "/rooms";
    settings.sockets = SocketPick();
    settings.solid = {"walls"};
    return makeSource(settings, kitOf(rooms));
}

Source terrainSourceOf(const std::vector<std::pair<QString, QString>>& rooms, SourceSettings settings) {
    settings = sourceOf(rooms, settings).settings;
    settings.solid = {"walls", {1}};
    for (int index = 0; index < std::ssize(pickedTerrains); ++index)
        settings.terrains[pickedTerrains[index].first] = {"walls", {index + 2}};
    return makeSource(settings, kitOf(rooms));
}

std::vector<std::pair<QString, QString>> usualRooms() {
    return {{"cross room", "###.###/#.....#/......./#.....#/###.###"},
            {"skew room", "#.####/#...../#....#/.....#/####.#"},
            {"wide room", "##.###.##/#.......#/........./#.......#/####.####"},
            {"across hall", "##/../##"},
            {"step hall", "#/./#"},
            {"down hall", "#.#/#.#"},
            {"rung hall", "#.#"},
            {"nw hall", "#.#/..#/###"},
            {"ne hall", "#.#/#../###"},
            {"sw hall", "###/..#/#.#"},
            {"se hall", "###/#../#.#"},
            {"top cap", "#.#/###"},
            {"bottom cap", "###/#.#"},
            {"left cap", "##/.#/##"},
            {"right cap", "##/#./##"}};
}

Recipe ofPrefabs(Recipe graph, Source source, int leastFillers, int mostFillers) {
    graph.sources = {std::move(source)};
    graph.chunk = oneTile;
    graph.fillerPool = {"hall"};
    for (RoomSpec& room : graph.rooms)
        room.pool = {"room"};
    for (Link& link : graph.links)
        std::tie(link.leastFillers, link.mostFillers) = std::tie(leastFillers, mostFillers);
    return graph;
}

QString copyExample(const Folder& folder, const QString& name) {
    const QDir example(MORTAR_SOURCE "/resources/examples/" + name);
    FileTransaction transaction({}, FileTransaction::Folders::Create);
    for (QDirIterator files(example.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        transaction.add({{folder / (name + u'/' + example.relativeFilePath(path)), readFile(path, 1)}});
    }
    transaction.commit();
    return folder / (name + u'/' + name + ".json");
}

QByteArray testSheet() {
    return encodePng(sheetImage());
}

QByteArray tmxOf(const QString& rows, const QString& more) {
    const Grid<char> signs = signsOf(rows);
    QStringList gids;
    for (const char sign : signs.cells())
        gids << (sign == '#' ? "2" : "0");
    return phrase(
               R"(<map version="1.8" orientation="orthogonal" width="%1" height="%2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="4"><image source="tiles.png" width="32" height="8"/></tileset>
<layer id="1" name="walls" width="%1" height="%2"><data encoding="csv">%3</data></layer>%4</map>)",
               signs.width(), signs.height(), gids.join(u','), more)
        .toUtf8();
}

Json ldtkOf(const std::vector<std::pair<QString, QString>>& rooms) {
    LdtkDeclarations declared(side);
    const int tileset = declared.addTileset("tiles", "tiles.png", {4 * side, side}, Json::object())["uid"];
    declared.addLayer("Things", "Entities", Json::object());
    declared.addCollisionLayer({{"wall", black}})
        .update({{"identifier", "Walls"}, {"tilesetDefUid", tileset}});
    Json fields = declared.fieldDefinitions({{"opens", ""}, {"aim", ""}});
    fields[0].update({{"__type", "EntityRef"}, {"type", "F_EntityRef"}});
    fields[1].update({{"__type", "Point"}, {"type", "F_Point"}});
    declared.addEntity("Lever", {side, side}, {{"fieldDefs", fields}, {"exportToToc", true}});
    declared.addEntity("Gate", {side, side}, {{"fieldDefs", Json::array()}});

    const Map map{.kit = {.tileSize = side}};
    Json project = newLdtkProject(map, LdtkIds(map));
    for (const auto& [name, rows] : rooms)
        project["levels"].push_back(levelOf(declared, name.section(u' ', 0, 0).toStdString(), signsOf(rows)));
    project.update({{"defs", declared.json()}, {"nextUid", declared.takeUid()}});
    return project;
}

Recipe leakyKit() {
    Recipe graph = graphRecipe(3, {{0, 1}, {0, 2, 0, 0, {{"bow"}}}});
    graph.rooms[1].gives = {"bow"};
    SourceSettings settings;
    settings.corrections["x"].ignored = {
        {Side::Top, {1, 0}}, {Side::Bottom, {1, 6}}, {Side::Left, {0, 1}}, {Side::Right, {6, 1}}};
    return ofPrefabs(
        graph, sourceOf({{"x room", "#.#.###/......./#.....#/......./#.....#/#.....#/#.#.###"}}, settings), 0,
        0);
}

DrawnRoom redrawn(const Source& source, int prefab, const Grid<Terrain>& wanted) {
    const Prefab& drawn = source.read->prefabs[prefab];
    PrefabStyle style;
    RoomChange change{*source.read, drawn, style, drawn.ground, wanted, TileList(wanted.size())};
    forEachPoint(wanted.bounds(), [&](Point p) {
        if (wanted[p] != drawn.ground[p])
            change.changed.add(cellAt(p));
    });
    DrawnRoom room = change.drawn();
    redrawTiles(room, change);
    redrawObjects(room, change);
    return room;
}

} // namespace mortar::test
