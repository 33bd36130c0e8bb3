#include "libcore/model/orientation.h"
#include "tests/app/exported_pictures.h"
#include "tests/app/random_rooms.h"
#include "tests/support/in_game.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mortar::test {
namespace {

Orientation orientationOfRoom(const Json& room) {
    return {room["mirrored"], room["turns"]};
}

/// What a lever's values have become in one export.
struct LeverValues {
    /// In the dungeon's tiles: where the object that it opens lies, and its point if it has one.
    Point opens;
    std::optional<Point> aim;
    bool isSpeedFloat = false;
    std::string sound;
    std::string side;

    bool operator==(const LeverValues&) const = default;
};

Point pointOfJson(const Json& cell) {
    return {cell["cx"], cell["cy"]};
}

std::vector<LeverValues> leversInTiled(const Json& map) {
    const Json& layers = map["layers"];
    const Json& things = layers.at(
        positionOf(layers, Json("Things"), [](const Json& layer) { return layer["name"]; }))["objects"];
    std::vector<LeverValues> levers;
    for (const Json& thing : things) {
        if (thing["type"] != "Lever")
            continue;
        std::map<std::string, Json> own;
        for (const Json& property : thing["properties"])
            own[property["name"].get<std::string>() + ' ' + property["type"].get<std::string>()] =
                property["value"];
        const Json& gate = things.at(
            positionOf(things, own.at("opens object"), [](const Json& other) { return other["id"]; }));
        levers.push_back({{gate["x"].get<int>() / 8, gate["y"].get<int>() / 8},
                          own.contains("aim string")
                              ? std::optional(pointOfJson(Json::parse(own["aim string"].get<std::string>())))
                              : std::nullopt,
                          own.contains("speed float"),
                          own.at("sound file"),
                          own.at("side string")});
    }
    return levers;
}

std::vector<LeverValues> leversInLdtk(const Json& project) {
    std::vector<LeverValues> levers;
    for (const Json& level : project["levels"]) {
        const Json& layers = level["layerInstances"];
        const Json& layer = layers.at(
            positionOf(layers, Json("Things"), [](const Json& other) { return other["__identifier"]; }));
        const Json& things = layer["entityInstances"];
        const auto placeOf = [&things](const char* key, const Json& value) {
            return positionOf(things, value, [key](const Json& other) { return other[key]; });
        };
        std::map<std::string, Json> own;
        for (const Json& field : things.at(placeOf("__identifier", "Lever"))["fieldInstances"])
            own[field["__identifier"].get<std::string>() + ' ' + field["__type"].get<std::string>()] =
                field["__value"];
        const Json& reference = own.at("opens EntityRef");
        const Json& gate =
            things.at(reference["layerIid"] == layer["iid"] ? placeOf("iid", reference["entityIid"]) : none);
        const Point origin{level["worldX"].get<int>() / 8, level["worldY"].get<int>() / 8};
        levers.push_back(
            {origin + Point{gate["__grid"][0], gate["__grid"][1]},
             own.contains("aim Point") ? std::optional(origin + pointOfJson(own["aim Point"])) : std::nullopt,
             own.contains("speed Float"), own.at("sound FilePath"), own.at("side String")});
    }
    return levers;
}

std::vector<LeverValues> leversInJson(const Json& dungeon) {
    std::vector<LeverValues> levers;
    for (const Json& thing : dungeon["objects"]) {
        if (thing["type"] != "Lever")
            continue;
        const Json& own = thing["properties"];
        const Json& gate =
            dungeon["objects"].at(thing.at("references")["opens"]["object"].get<std::size_t>());
        levers.push_back({{gate["x"], gate["y"]},
                          own.contains("aim") ? std::optional(pointOfJson(own["aim"])) : std::nullopt,
                          own["speed"].is_number_float(),
                          own["sound"],
                          own["side"]});
    }
    return levers;
}

std::vector<LeverValues> leversInGame(const mortar_dungeon* dungeon) {
    std::vector<LeverValues> levers;
    for (int index = 0; index < mortar_info_of(dungeon)->object_count; ++index) {
        const mortar_object& thing = *mortar_object_at(dungeon, index);
        if (thing.type != std::string("Lever"))
            continue;
        const auto own = [&thing](const char* name) { return mortar_find_property(thing.properties, name); };
        const auto aim = [&own](const char* axis) {
            return static_cast<int>(mortar_find_property(own("aim")->members, axis)->number);
        };
        const mortar_box gate = mortar_object_at(dungeon, own("opens")->object)->box;
        levers.push_back({{gate.x, gate.y},
                          own("aim") == nullptr ? std::nullopt : std::optional(Point{aim("cx"), aim("cy")}),
                          own("speed")->text == std::string("2.0"),
                          own("sound")->text,
                          own("side")->text});
    }
    return levers;
}

Json convertedByTiled(const Folder& folder, const QString& file, const QString& result) {
    runProgram(folder, "tiled", {"--export-map", "json", file, result}, {"QT_QPA_PLATFORM=offscreen"});
    return jsonOf(folder.read(result), file);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomLooksAndMeansTheSameInEveryFormatAndOrientation_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("seed");
        for (const char* format : {"tmx", "tmj", "ldtk"})
            for (int seed = 1; seed <= 4; ++seed)
                QTest::addRow("%s %d", format, seed) << format << seed;
    }

    /// Tiled draws the source, and that picture is mirrored and turned.
    void aRoomLooksAndMeansTheSameInEveryFormatAndOrientation() {
        QFETCH(const QString, format);
        QFETCH(const int, seed);
        const Folder folder;
        const Random random(seed + (format == "tmj" ? 100 : 0), Stream::Art);
        QString source =
            format == "ldtk" ? writeRandomLdtkRoom(folder, random) : writeRandomTiledRoom(folder, random);
        const QImage original =
            drawnByTiled(folder, format == "ldtk" ? "same.tmx" : source).copy(0, 0, 96, 80);
        // Only now, since Tiled 1.8 writes an image layer's repeats to JSON, but does not read them.
        if (format == "tmj")
            convertedByTiled(folder, std::exchange(source, "rooms/room.tmj"), "rooms/room.tmj");
        folder.write("recipe.json",
                     phrase(R"({"format": "mortar-recipe", "version": 3, "unused_sockets": "keep",
            "sources": [{"path": "%1", "sockets": "gaps", "solid": {"layer": "Walls"}, "mirror": true, "rotate": true}],
            "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "fillers": [46, 46]}]})",
                            source)
                         .toUtf8());
        const Json dungeon = resultOf(folder, "generate --recipe recipe.json --seed 1 -o out.json");
        // From the stored dungeon, so that storing it must lose nothing either.
        QCOMPARE(runMortar(folder, "export out.json -o out.png -o out.tmx -o out.tmj -o out.ldtk").status, 0);
        QCOMPARE(runMortar(folder, "pack recipe.json -o out.pack").status, 0);
        const OpenedPack pack = openPack(folder.read("out.pack"));
        const GameDungeon game = generateIn(pack, 1);
        const Json project = jsonOf(folder.read("out.ldtk"), "out.ldtk");
        const QImage png(folder / "out.png");

        std::map<QString, QImage> pictures{
            {"png", png},
            {"tmx", drawnByTiled(folder, "out.tmx")},
            {"tmj", drawnByTiled(folder, "out.tmj")},

            {"ldtk", drawnAsLdtkDoes(folder, project, png.size())},
            {"json", drawnFromJson(folder, jsonOf(folder.read("out.json"), "out.json"), png.size())},
            {"game", drawnInGame(folder, pack.get(), game.get(), png.size())}};
        // These LDtk rooms have tiles that their edges cut off, which a game's map cannot do.
        folder.write("game.tmj", mortar_tiled(game.get(), 0));
        if (format != "ldtk")
            pictures["game's tmj"] = drawnByTiled(folder, "game.tmj");

        std::set<Orientation> seen;
        std::vector<LeverValues> levers;
        for (const Json& room : dungeon["rooms"]) {
            const Orientation orientation = *seen.insert(orientationOfRoom(room)).first;
            const QImage expected = original.mirrored(orientation.mirrored, false)
                                        .transformed(QTransform().rotate(90 * orientation.turns));
            for (const auto& [name, picture] : pictures) {
                const int wrong = differingPixels(
                    expected, picture.copy({8 * QPoint(room["x"], room["y"]), expected.size()}));
                QVERIFY2(wrong == 0, qPrintable(phrase("%1 pixels in %2, mirrored %3, turns %4", wrong, name,
                                                       room["mirrored"].dump(), room["turns"].dump())));
            }
            const Point gate = orientation.of(Point{2, 3}, {12, 10}) + Point{room["x"], room["y"]};
            levers.push_back({gate, format == "ldtk" ? std::optional(gate) : std::nullopt, true,
                              "rooms/click.wav",
                              std::array{"Up", "Right", "Down",
                                         "Left"}[static_cast<std::size_t>(orientation.of(Side::Left))]});
        }
        QCOMPARE(seen.size(), 8);
        QVERIFY(leversInTiled(convertedByTiled(folder, "out.tmx", "read.json")) == levers);
        QVERIFY(leversInTiled(convertedByTiled(folder, "out.tmj", "read.json")) == levers);
        QVERIFY(leversInLdtk(project) == levers);
        QVERIFY(leversInJson(dungeon) == levers);
        QVERIFY(leversInGame(game.get()) == levers);
    }
};

const SuiteEntry<FormatsTest> formatsTest;

} // namespace mortar::test

#include "formats_test.moc"
