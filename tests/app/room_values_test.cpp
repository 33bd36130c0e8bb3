#include "tests/app/exported_pictures.h"
#include "tests/support/aseprite.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mortar::test {
namespace {

constexpr const char* crossRoom = "##.##/#...#/...../#...#/##.##";

struct Exports {
    Json dungeon;
    Json map;
    Json project;
    QString warnings;
};

/// Ten rooms in a row. `more` are further keys of the recipe.
Exports exportRow(const Folder& folder, const QString& source, const QString& more = {}) {
    folder.write(
        "recipe.json",
        phrase(
            R"({"format": "mortar-recipe", "version": 3, "sources": [%1], %2 "rooms": [{"name": "a"}, {"name": "b"}],
        "links": [{"from": "a", "to": "b", "fillers": [8, 8]}]})",
            source, more)
            .toUtf8());
    const Run run = runMortar(
        folder,
        "generate --recipe recipe.json --seed 1 -o out.json -o out.png -o out.tmj -o out.tmx -o out.ldtk");
    const auto read = [&](const QString& name) {
        return jsonOf(run.status == 0 ? folder.read(name) : "", run.errors);
    };
    return {read("out.json"), read("out.tmj"), read("out.ldtk"), run.errors};
}

Exports exportTiledRow(const Folder& folder, const std::map<QString, QByteArray>& files,
                       const QString& keys = {}) {
    QDir(folder.path()).mkdir("rooms");
    folder.write("rooms/tiles.png", testSheet());
    for (const auto& [name, bytes] : files)
        folder.write("rooms/" + name, bytes);
    return exportRow(folder, phrase(R"({"path": "rooms", %1 "solid": {"layer": "walls"}})", keys));
}

/// The items of a list that have this value under this key.
std::vector<Json> allWith(const Json& list, const char* key, const Json& value) {
    std::vector<Json> found;
    std::ranges::copy_if(list, std::back_inserter(found),
                         [&](const Json& item) { return item.value(key, Json()) == value; });
    return found;
}

Json tiledValue(const Json& owner, const char* name) {
    return allWith(owner["properties"], "name", name).at(0)["value"];
}

Json ldtkValue(const Json& owner, const char* name) {
    return allWith(owner["fieldInstances"], "__identifier", name).at(0)["__value"];
}

} // namespace

class RoomValuesTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectsClassesTypeTheirMembersAndGiveDefaults() {
        const Folder folder;
        folder.write("game.tiled-project", R"({"folders": ["rooms"], "propertyTypes": [
            {"name": "Wire", "type": "class", "members": [{"name": "to", "type": "object", "value": 0}, {"name": "hum", "type": "file", "value": "hum.wav"}]},
            {"name": "Lever", "type": "class", "members": [{"name": "armed", "type": "bool", "value": true}]}]})");
        const QByteArray map = R"({"type": "map", "width": 3, "height": 3, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 8, "tileheight": 8, "image": "tiles.png"}],
            "layers": [{"type": "tilelayer", "name": "walls", "data": [2, 2, 2, 0, 0, 0, 2, 2, 2]}, {"type": "objectgroup", "name": "things", "objects": [
                {"id": 7, "type": "Gate", "x": 4, "y": 12}, {"id": 8, "type": "Lever", "x": 12, "y": 12, "properties": [
                    {"name": "wire", "type": "class", "propertytype": "Wire", "value": {"to": 7}},
                    {"name": "scene", "type": "file", "value": "res://lever.tscn"}]}]}]})";
        const Exports out = exportTiledRow(folder, {{"a.tmj", map}});
        const Json things = allWith(out.map["layers"], "name", "things").at(0)["objects"];
        for (std::size_t gate = 0; gate < things.size(); gate += 2) {
            QVERIFY(tiledValue(things[gate + 1], "wire") == Json({{"to", things[gate]["id"]}}));
            QVERIFY(tiledValue(things[gate + 1], "scene") == "res://lever.tscn");
            QCOMPARE(things[gate + 1]["properties"].size(), 2);
        }
        const Json& lever = out.dungeon["objects"].back();
        QVERIFY(lever["properties"]["armed"] == true && lever["properties"]["wire"]["hum"] == "hum.wav");
        QVERIFY(lever["references"]["wire/to"]["object"] == out.dungeon["objects"].size() - 2);
        const Json entities = out.project["levels"][3]["layerInstances"][1]["entityInstances"];
        QVERIFY(ldtkValue(entities[1], "wire_to")["entityIid"] == entities[0]["iid"]);

        QFile::remove(folder / "game.tiled-project");
        VERIFY_CONTAINS(exportTiledRow(folder, {}).warnings, "defines the class Wire");
    }

    void whatRoomsDisagreeOnIsKeptForEach() {
        const Folder folder;
        const auto roomWith = [](int damage) {
            return tmxOf(
                crossRoom,
                phrase(
                    R"(<objectgroup name="traps"><properties><property name="damage" type="int" value="%1"/>
                <property name="first" type="object" value="3"/></properties><object id="3" type="Spike" x="12" y="12"/></objectgroup>)",
                    damage));
        };
        const Exports out = exportTiledRow(folder, {{"1.tmx", roomWith(1)}, {"2.tmx", roomWith(2)}});
        VERIFY_CONTAINS(out.warnings, "the rooms differ in the property damage of the layer traps");
        const Json traps = allWith(out.map["layers"], "name", "traps").at(0);
        const Json rooms = allWith(out.map["layers"], "name", "rooms").at(0)["objects"];
        for (std::size_t id = 0; id < rooms.size(); ++id) {
            const int damage = std::stoi(out.dungeon["rooms"][id]["prefab"].get<std::string>());
            QVERIFY(tiledValue(traps, "damage") == damage || tiledValue(rooms[id], "traps/damage") == damage);
            QVERIFY(tiledValue(rooms[id], "traps/first") == traps["objects"][id]["id"]);
            QVERIFY(out.dungeon["layers"][1]["rooms"][id]["properties"]["damage"] == damage);
            QVERIFY(ldtkValue(out.project["levels"][id], "traps_damage") == damage);
        }
    }

    void aDoorsLinkToItsOldNeighbourIsNamedAndAReferenceToItLeadsToTheDoor() {
        const Folder folder;
        const QByteArray room = tmxOf("#####/...../#####", R"(<objectgroup name="things">
            <object id="1" type="Door" x="0" y="8" width="8" height="8"><properties><property name="goes" value="cellar.tmx"/></properties></object>
            <object id="2" type="Door" x="32" y="8" width="8" height="8"/>
            <object id="3" type="Lever" x="20" y="12"><properties><property name="opens" type="object" value="2"/></properties></object></objectgroup>)");
        const Exports out = exportTiledRow(folder, {{"hall.tmx", room}}, R"("sockets": {"type": "Door"},)");
        VERIFY_CONTAINS(out.warnings, "out.tmx: the values of goes name a room's old neighbours");
        VERIFY_CONTAINS(out.warnings, "in hall, a reference leads to an object that is not in the dungeon");
        int sealed = 0;
        for (const Json& lever : allWith(out.dungeon["objects"], "type", "Lever")) {
            if (lever["properties"]["opens"] == 0)
                ++sealed;
            else
                QVERIFY(out.dungeon["doors"][lever["references"]["opens"]["door"].get<std::size_t>()]["tiles"]
                                   [0][0] >= lever["x"].get<int>() + 2);
        }
        QCOMPARE(sealed, 1);
    }

    void aGameGetsAllThatIsWrittenOnTilesAndPrefabs() {
        const Folder folder;
        const QByteArray room =
            tmxOf(crossRoom, R"(<properties><property name="tags" value="dark"/></properties>)")
                .replace("</tileset>", R"(
            <tile id="1" type="Stone"><properties><property name="hard" type="int" value="3"/></properties>
            <objectgroup><object id="1" x="1" y="2"><polygon points="0,0 4,0 0,3"/></object></objectgroup>
            <animation><frame tileid="2" duration="70"/><frame tileid="3" duration="80"/></animation></tile></tileset>
            <tileset firstgid="5" name="unused" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)");
        const Exports out = exportTiledRow(folder, {{"hall.tmx", room}}, R"("tags": "tags",)");
        QCOMPARE(out.map["tilesets"].size(), 1);
        const Json& stone = out.dungeon["tile_types"].at(
            out.dungeon["layers"][0]["rooms"][0]["details"][0][0].get<std::size_t>());
        QVERIFY(stone["type"] == "Stone" && stone["properties"]["hard"] == 3 &&
                stone["shapes"][0]["points"].size() == 3);
        QVERIFY(Json::parse(
                    out.project["defs"]["tilesets"][0]["customData"][0]["data"].get<std::string>())["type"] ==
                "Stone");

        runMortar(folder, "pack recipe.json -o out.pack");
        const GameDungeon game = generateIn(openPack(folder.read("out.pack")), 1);
        QCOMPARE(mortar_room_at(game.get(), 2)->tags[1], "dark");
        const mortar_tile_type& type =
            *mortar_tile_type_at(game.get(), mortar_layer_at(game.get(), 0)->details[0].type);
        QCOMPARE(type.type, "Stone");
        QCOMPARE(mortar_find_property(type.properties, "hard")->number, 3);
        QVERIFY(type.shape_count == 1 && type.shapes[0]->shape == MORTAR_POLYGON &&
                type.shapes[0]->points[5] == 3);
        QVERIFY(type.frame_count == 2 && type.frames[1].source.x == 24 && type.frames[1].milliseconds == 80);
    }

    void aScaledTileKeepsItsShapeIfItsTilesetSaysSo() {
        const Folder folder;
        const QByteArray room =
            tmxOf(
                crossRoom,
                R"(<objectgroup name="things"><object id="1" gid="1" x="8" y="16" width="24" height="8" opacity="0.5"/></objectgroup>)")
                .replace("<tileset ", R"(<tileset fillmode="preserve-aspect-fit" )");
        const Exports out = exportTiledRow(folder, {{"hall.tmx", room}});
        const Json& thing = out.dungeon["objects"].back();
        QVERIFY(thing["picture"][0] == thing["pixels"][0].get<int>() + 8 && thing["picture"][2] == 8);
        const QImage png(folder / "out.png");
        QCOMPARE(qAlpha(png.pixel(thing["pixels"][0], thing["pixels"][1])), 0);
        QCOMPARE(qAlpha(png.pixel(thing["picture"][0], thing["picture"][1])), 128);
    }

    void ldtksDoorsReferToTheirNewNeighboursAndItsSpawnsHaveTheEditorsDefaults() {
        const Folder folder;
        Json project = ldtkOf({{"hall", "#####/...../#####"}});
        Json& things = project["levels"][0]["layerInstances"][0]["entityInstances"];
        things[0]["px"] = {0, 8};
        things[0]["fieldInstances"][0]["__value"]["entityIid"] = "a door of another level";
        things[1]["px"] = {16, 8};
        things.push_back(things[0]);
        things[2].update({{"px", {32, 8}}, {"iid", "the other end"}});
        Json bat = project["defs"]["entities"][1];
        bat.update({{"identifier", "Bat"}, {"uid", 90}, {"fieldDefs", Json::parse(R"([
            {"identifier": "angry", "uid": 91, "__type": "Bool", "canBeNull": false}, {"identifier": "gold", "uid": 92, "__type": "Int", "min": 3},
            {"identifier": "glow", "uid": 93, "__type": "Color", "defaultOverride": {"id": "V_Int", "params": [255]}}])")}});
        project["defs"]["entities"].push_back(bat);
        project["defs"]["tilesets"][0]["relPath"] = "tiles.aseprite";
        folder.write("tiles.aseprite",
                     SpriteWriter({32, 8}).layer({"a", Grid<Pixel>({32, 8}, 0xff204060)}).bytes());
        folder.write("rooms.ldtk", toBytes(project.dump()));
        const Exports out = exportRow(folder, R"({"path": "rooms.ldtk", "sockets": {"type": "Lever"}})",
                                      R"("spawn_tables": {"Gate": {"entries": [{"type": "Bat"}]}},)");

        std::map<Json, Json> doors;
        for (const Json& level : out.project["levels"]) {
            const Json& entities = level["layerInstances"][0]["entityInstances"];
            for (const Json& door : allWith(entities, "__identifier", "Lever"))
                doors[door["iid"]] = door;
            const Json spawned = allWith(entities, "__identifier", "Bat").at(0);
            QVERIFY(ldtkValue(spawned, "angry") == false && ldtkValue(spawned, "gold") == 3 &&
                    ldtkValue(spawned, "glow") == "#0000FF");
        }
        QCOMPARE(doors.size(), 2 * out.dungeon["doors"].size());
        for (const auto& door : doors)
            QCOMPARE(std::abs(doors.at(ldtkValue(door.second, "opens")["entityIid"])["__worldX"].get<int>() -
                              door.second["__worldX"].get<int>()),
                     8);
        QVERIFY(!folder.read("out.tmx").contains(".aseprite"));
        QCOMPARE(differingPixels(drawnByTiled(folder, "out.tmx"), QImage(folder / "out.png")), 0);

        runMortar(folder, "pack recipe.json -o out.pack");
        const GameDungeon game = generateIn(openPack(folder.read("out.pack")), 1);
        const mortar_room_layer& walls = *mortar_room_layer_at(game.get(), 1, 0);
        QVERIFY(walls.columns == 5 && walls.rows == 3 && walls.values[0] == 1 && walls.values[7] == 0);
        QCOMPARE(mortar_find_property(mortar_layer_at(game.get(), 0)->value_names, "wall")->number, 1);
    }
};

const SuiteEntry<RoomValuesTest> roomValuesTest;

} // namespace mortar::test

#include "room_values_test.moc"
