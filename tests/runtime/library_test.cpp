#include "libcore/art/looks.h"
#include "libcore/generate/generation.h"
#include "libcore/io/export_job.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/runtime/pack/pack.h"
#include "libcore/runtime/seal.h"
#include "tests/fuzz/targets.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Json jsonOfNames(const char* const* names) {
    Json list = Json::array();
    for (; *names != nullptr; ++names)
        list.push_back(*names);
    return list;
}

Json jsonOfProperties(const mortar_properties* properties) {
    Json object = Json::object();
    for (int index = 0; mortar_property_at(properties, index) != nullptr; ++index) {
        const mortar_property* property = mortar_property_at(properties, index);
        object[property->name] = property->type == MORTAR_TEXT ? Json(property->text)
                                 : property->type == MORTAR_NUMBER
                                     ? Json(mortar_find_property(properties, property->name)->number)
                                     : Json::parse(property->text);
    }
    return object;
}

Rect rectOf(const mortar_box& box) {
    return {box.x, box.y, box.width, box.height};
}
Rect rectOf(const Json& box) {
    return {box["x"], box["y"], box["width"], box["height"]};
}
Json orEmpty(const Json& text) {
    return text.is_null() ? Json("") : text;
}

void compareRoomsAndDoors(const mortar_dungeon* dungeon, const Json& json) {
    const mortar_info& info = *mortar_info_of(dungeon);
    QCOMPARE(info.room_count, std::ssize(json["rooms"]));
    for (int id = 0; mortar_room_at(dungeon, id) != nullptr; ++id) {
        const mortar_room* room = mortar_room_at(dungeon, id);
        const Json& said = json["rooms"][id];
        QCOMPARE(rectOf(room->box), rectOf(said).scaled({json["chunk"]["width"], json["chunk"]["height"]}));
        QVERIFY(orEmpty(said["name"]) == room->name && said["kind"] == room->kind &&
                said.value("turns", 0) == room->turns);
        QVERIFY(said.value("gives", Json::array()) == jsonOfNames(room->gives) &&
                said.value("tags", Json::array()) == jsonOfNames(room->tags));
        QVERIFY(said.value("properties", Json::object()) == jsonOfProperties(room->properties));
    }
    QCOMPARE(info.door_count, std::ssize(json["doors"]));
    for (int index = 0; mortar_door_at(dungeon, index) != nullptr; ++index) {
        const mortar_door* door = mortar_door_at(dungeon, index);
        const Json& said = json["doors"][index];
        const Json lock = jsonOfNames(door->lock);
        QVERIFY(said["to"] == door->to && said["side"] == keywordOf(static_cast<Side>(door->side)) &&
                said["way"] == keywordOf(static_cast<Way>(door->way)));
        QVERIFY(said["tiles"][0] == Json({door->box.x, door->box.y}) && orEmpty(said["door"]) == door->label);
        QVERIFY(said["lock"] == (lock.empty() ? Json() : lock.size() == 1 ? lock[0] : lock));
    }
    QVERIFY(json["critical_path"] ==
            std::vector(info.critical_path, info.critical_path + info.critical_path_length));
}

void compareObjectsAndMap(const mortar_dungeon* dungeon, const Json& json) {
    const mortar_info& info = *mortar_info_of(dungeon);
    QCOMPARE(info.object_count, std::ssize(json["objects"]));
    for (int index = 0; mortar_object_at(dungeon, index) != nullptr; ++index) {
        const mortar_object* object = mortar_object_at(dungeon, index);
        const Json& said = json["objects"][index];
        QCOMPARE(rectOf(object->box), rectOf(said));
        QVERIFY(said["type"] == object->type && said["room"] == object->room);
        QVERIFY(object->sprite != nullptr || (!said.contains("tile") && said.contains("layer")));
        QVERIFY(said.value("properties", Json::object()) == jsonOfProperties(object->properties));
    }
    for (int y = 0; y < info.height; ++y) {
        std::string row;
        for (int x = 0; x < info.width; ++x)
            row += static_cast<char>(mortar_kind_at(dungeon, info.map[y * info.width + x])->sign);
        QVERIFY(json["map"][y] == row);
    }
}

void compareLayers(const mortar_pack* pack, mortar_dungeon* dungeon, const Json& json) {
    const int size = mortar_info_of(dungeon)->tile_size;
    QCOMPARE(mortar_info_of(dungeon)->layer_count, std::ssize(json["layers"]));
    for (int index = 0; mortar_layer_at(dungeon, index) != nullptr; ++index) {
        const mortar_layer* layer = mortar_layer_at(dungeon, index);
        Json drawn = Json::array();
        for (const mortar_tile& tile : std::span(layer->tiles, layer->tile_count)) {
            const std::string sheet = mortar_sheet_name(pack, tile.sheet);
            drawn.push_back(json.contains("sheet")
                                ? Json{sheet, tile.source.y / size * json["sheet_columns"].get<int>() +
                                                  tile.source.x / size}
                                : Json{sheet, tile.x - mortar_room_at(dungeon, tile.room)->box.x * size,
                                       tile.source.y, tile.flips});
        }
        Json wanted = Json::array();
        for (const Json& room : json["layers"][index]["rooms"])
            for (const Json& tile : room.is_object() ? room["tiles"] : room)
                if (tile != noTile)
                    wanted.push_back(tile.is_array()
                                         ? Json{json["sheets"][tile[2].get<int>()], tile[0], tile[4], tile[7]}
                                         : Json{json["sheet"], tile});
        QVERIFY(drawn == wanted && json["layers"][index]["name"] == layer->name);
    }
}

Project exampleProject(const Folder& folder) {
    return loadProject(copyExample(folder)).project;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesWhatIsExportedInJsonAndInStructs() {
        const Folder folder;
        Project turned = exampleProject(folder);
        turned.recipe.sources[0].settings.mirror = turned.recipe.sources[0].settings.rotate = true;
        Project listed{builtInRecipe("temple")};
        listed.recipe.palettes = {"moss", "ember", "dune"};
        Project sheetGone = listed;
        sheetGone.look.palette = ownPalette;
        Project own = loadProject(fixture("project-version-1.mortar")).project;
        own.recipe.tileSets = {"crypt", own.art.sheets.at(0).name};
        for (const Project& project : {Project{builtInRecipe()}, listed, sheetGone, own, turned,
                                       loadProject(fixture("recipe-version-2.json")).project}) {
            PackSettings settings{folder / "a.pack", project.look};
            settings.looks.hasAllLooks = true;
            const std::vector<OutputFile> files = packFiles(project, settings);
            QVERIFY(!files[0].bytes.contains(toBytes(folder.path().toStdString())));
            const OpenedPack pack = openPack(files[0].bytes);
            for (Seed seed = 0; seed < 6; ++seed) {
                const std::vector<OutputFile> exported = exportFiles(
                    {std::make_shared<const Dungeon>(generateDungeon(project.recipe, seed)), project.look},
                    project.art, {{folder / "a.json"}});
                const Json wanted = Json::parse(exported[0].bytes.toStdString());
                const GameDungeon dungeon = generateIn(pack, seed);
                const Json found = Json::parse(mortar_json(dungeon.get()));
                for (const auto& [key, value] : found.items())
                    QVERIFY2(key == "format" || key == "version" || value == wanted.at(key), key.c_str());
                QVERIFY(std::any_of(files.begin(), files.end(), [&exported](const OutputFile& file) {
                    return file.path == exported[1].path;
                }));
                compareRoomsAndDoors(dungeon.get(), found);
                compareObjectsAndMap(dungeon.get(), found);
                compareLayers(pack.get(), dungeon.get(), found);
            }
        }
    }

    void theWorkCanBeBounded() {
        const OpenedPack pack = openPack(packOf({builtInRecipe(), {}, {}, {"moss", "keep"}}));
        char* error = nullptr;
        mortar_options options{.size = sizeof options, .max_attempts = 5};
        QVERIFY(!generateIn(pack, 2270, &options, &error));
        QCOMPARE(mortar_status_of(error), MORTAR_NO_DUNGEON);
        QCOMPARE(takeError(error), errorOf<JobError>([] { generateDungeon(builtInRecipe(), 2270, 5); }));
        options.max_attempts = 6;
        QCOMPARE(mortar_info_of(generateIn(pack, 2270, &options, &error).get())->attempt, 5);
        QVERIFY(error == nullptr);

        int most = 2;
        options = {sizeof options, 0,
                   [](void* context, int attempts) { return attempts < *static_cast<int*>(context) ? 1 : 0; },
                   &most};
        QVERIFY(!generateIn(pack, 2270, &options, &error));
        QCOMPARE(mortar_status_of(error), MORTAR_CANCELLED);
        VERIFY_CONTAINS(takeError(error), "(2 tried)");
        // What lies past an older program's size is not read.
        options.size = offsetof(mortar_options, keep_going);
        QVERIFY(generateIn(pack, 2270, &options));
        options.size = 0;
        QVERIFY(!generateIn(pack, 2270, &options, &error));
        VERIFY_CONTAINS(takeError(error), "size");
    }

    void anAttemptCanBeCancelledAtAnyPoint() {
        const Folder folder;
        for (const Project& project : {Project{builtInRecipe("temple")}, exampleProject(folder)}) {
            const OpenedPack pack = openPack(packOf(project));
            const Json wanted = jsonInGame(generateIn(pack, 1));
            int asksLeft = INT_MAX;
            const mortar_options options{
                .size = sizeof options, .context = &asksLeft, .is_cancelled = [](void* left) {
                    return --*static_cast<int*>(left) < 0 ? 1 : 0;
                }};
            QVERIFY(jsonInGame(generateIn(pack, 1, &options)) == wanted);
            const int asks = INT_MAX - asksLeft;
            QVERIFY(asks > 3 * sizeOf(wanted["rooms"]));
            // The last of them are asked while the map is put together.
            for (int point = 0; point < asks; point += point < asks - asks / 4 ? asks / 7 : asks / 100 + 1) {
                char* error = nullptr;
                asksLeft = point;
                QVERIFY(!generateIn(pack, 1, &options, &error));
                QCOMPARE(mortar_status_of(error), MORTAR_CANCELLED);
                mortar_free_text(error);
                QCOMPARE(asksLeft, -1);
            }
            QVERIFY(jsonInGame(generateIn(pack, 1)) == wanted);
        }
    }

    void aLargeRoomAsksForACancelAsItIsDrawn() {
        const auto asksAt = [](int side) {
            Recipe recipe = builtInRecipe("caverns");
            recipe.chunk = {side, side};
            int asks = 0;
            const mortar_options options{
                .size = sizeof options, .context = &asks, .is_cancelled = [](void* count) {
                    ++*static_cast<int*>(count);
                    return 0;
                }};
            return generateIn(openPack(packOf({recipe})), 1, &options) ? asks : 0;
        };
        QVERIFY(asksAt(16) > 0);
        QVERIFY(asksAt(64) > 4 * asksAt(16));
    }

    void optionsOfANewerGameMustNotAskForMore() {
        const OpenedPack pack = openPack(packOf({builtInRecipe("tutorial")}));
        struct Newer {
            mortar_options known;
            std::array<char, 16> more;
        };
        Newer options{{.size = sizeof options}, {}};
        QVERIFY(generateIn(pack, 1, &options.known));
        options.more.back() = 1;
        char* error = nullptr;
        QVERIFY(!generateIn(pack, 1, &options.known, &error));
        QCOMPARE(mortar_status_of(error), MORTAR_TOO_NEW);
        mortar_free_text(error);
    }

    void eachTileHasItsRoomDoorAndLock() {
        const Folder folder;
        for (const Project& project : {Project{builtInRecipe("undercroft")}, exampleProject(folder)}) {
            const GameDungeon owner = generateIn(openWithFloors(packOf(project)), 2);
            mortar_dungeon* dungeon = owner.get();
            const mortar_info& info = *mortar_info_of(dungeon);
            for (int floor = info.lowest_floor; mortar_floor_of(dungeon, floor) != nullptr; ++floor) {
                forEachPoint(Rect::of({info.width, info.height}), [&](Point tile) {
                    const mortar_room* room =
                        mortar_room_at(dungeon, mortar_find_room(dungeon, floor, tile.x, tile.y));
                    QCOMPARE(room != nullptr,
                             mortar_floor_of(dungeon, floor)->map[tile.y * info.width + tile.x] != 0);
                    QVERIFY(room == nullptr || (room->floor == floor && rectOf(room->box).contains(tile)));
                });
            }
            for (int index = 0; index < info.door_count; ++index) {
                const mortar_door& door = *mortar_door_at(dungeon, index);
                for (const int room : {door.from, door.to}) {
                    const int floor = mortar_room_at(dungeon, room)->floor;
                    const mortar_door& found =
                        *mortar_door_at(dungeon, mortar_find_door(dungeon, floor, door.box.x, door.box.y));
                    QVERIFY(rectOf(found.box).contains(rectOf(door.box).origin()) &&
                            (&found == &door || door.lock[0] == nullptr));
                    QCOMPARE(mortar_find_lock(dungeon, floor, door.box.x, door.box.y),
                             found.lock[0] == nullptr ? nullptr : found.lock);
                }
            }
            const mortar_object& player = *mortar_object_at(dungeon, 0);
            QCOMPARE(mortar_find_door(dungeon, 0, player.box.x, player.box.y), -1);
            QVERIFY(mortar_find_room(dungeon, 0, -1, INT_MAX) == -1 &&
                    mortar_find_room(dungeon, 99, 0, 0) == -1 && mortar_find_door(nullptr, 0, 0, 0) == -1);
        }
    }

    void progressFollowsTheKeysAndNotTheFillers() {
        const Recipe recipe = recipeOf(R"("planner": "backtrack",
        "rooms": [{"name": "start"}, {"name": "vault"}, {"name": "closet"}, {"name": "hall"}, {"name": "key", "gives": "key"}, {"name": "end"}],
        "links": [{"from": "start", "to": "vault", "lock": "key"}, {"from": "start", "to": "hall", "fillers": [0, 6]},
                  {"from": "hall", "to": "closet", "fillers": [0, 3]}, {"from": "hall", "to": "key", "fillers": [0, 6]},
                  {"from": "hall", "to": "end", "lock": "key"}])",
                                       2);
        const OpenedPack pack = openPack(packOf({recipe}));
        for (Seed seed = 0; seed < 5; ++seed) {
            const GameDungeon dungeon = generateIn(pack, seed);
            QStringList named;
            for (int id = 0; id < mortar_info_of(dungeon.get())->room_count; ++id)
                if (const mortar_room* room = mortar_room_at(dungeon.get(), id); *room->name != 0)
                    named << phrase("%1 %2 %3", QString(room->name), room->named_depth,
                                    QString::number(room->progress));
            named.sort();
            QCOMPARE(named.join(", "),
                     "closet 2 0.25, end 2 1, hall 1 0.25, key 2 0.5, start 0 0, vault 1 0.5");
        }
    }

    void nullsAndWrongIndicesGiveNullAndADungeonOutlivesItsPack() {
        const GameDungeon dungeon =
            generateIn(openPack(packOf({builtInRecipe(), {}, {}, {"moss", "keep"}})), 1);
        QVERIFY(mortar_layer_at(dungeon.get(), 0)->tile_count > 1000 &&
                mortar_json(dungeon.get()) != nullptr);
        QCOMPARE(mortar_key_at(dungeon.get(), 0)->name, "iron key");
        QVERIFY(!mortar_room_at(dungeon.get(), -1) && !mortar_layer_at(dungeon.get(), 8) &&
                !mortar_door_at(nullptr, 0) && !mortar_json(nullptr));
        QVERIFY(!mortar_generate(nullptr, 1, nullptr) && !mortar_open(nullptr, 9, nullptr) &&
                !mortar_sheet_name(nullptr, 0));
        QVERIFY(!mortar_find_property(mortar_room_at(dungeon.get(), 0)->properties, "none"));
    }

    void aDamagedOrNewerPackIsRefused() {
        const QByteArray bytes = readFile(fixture("pack-version-1-chunks.pack"), 1);
        char* error = nullptr;
        QVERIFY(!openPack(R"({"format": "mortar-recipe"})", &error));
        VERIFY_CONTAINS(takeError(error), "not a pack");
        QVERIFY(!openPack(QByteArray(bytes).replace(8, 1, "\3"), &error));
        VERIFY_CONTAINS(takeError(error), "format version 3");
        QVERIFY(!openPack(QByteArray(bytes).replace("\n", "\r\n"), &error));
        VERIFY_CONTAINS(takeError(error), "damaged");
        QVERIFY(!openPack(
            toBytes(sealed(Sealed::Pack,
                           QByteArray(bytes).mid(16).replace(R"("marker")", R"("other")").toStdString())),
            &error));
        VERIFY_CONTAINS(takeError(error), "tilesets[0]");
    }

    void aPackWithArtOutsideItsSheetIsRefused() {
        constexpr int sealSize = 16;
        for (const auto& [key, value] :
             {std::pair("/rows", 1), {"/sprites/marker/2", 0}, {"/sprites/marker/2", 99}}) {
            Json pack =
                Json::parse(readFile(fixture("pack-version-2-chunks.pack"), 1).mid(sealSize).toStdString());
            pack["tilesets"][0][Json::json_pointer(key)] = value;
            VERIFY_CONTAINS(errorOf([&pack] { readPack(sealed(Sealed::Pack, pack.dump())); }), "tilesets[0]");
        }
    }

    void packsOfEachVersionGenerateAndSurviveBeingChanged() {
        for (const QString name : {"pack-version-1-chunks.pack", "pack-version-1-prefabs.pack",
                                   "pack-version-2-chunks.pack", "pack-version-2-prefabs.pack"}) {
            const QByteArray bytes = readFile(fixture(name), 1);
            QVERIFY(mortar_info_of(generateIn(openPack(bytes), 1).get())->room_count > 1);
            Random random(1, Stream::Art);
            for (int round = 0; round < 150; ++round) {
                QByteArray changed = bytes;
                char& letter = changed[random.below(static_cast<int>(bytes.size()))];
                letter = static_cast<char>('0' + random.below(10));
                exerciseFor(name)(changed);
            }
        }
    }
};

const SuiteEntry<LibraryTest> libraryTest;

} // namespace mortar::test

#include "library_test.moc"
