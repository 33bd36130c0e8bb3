#include "tests/app/random_rooms.h"

#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/png/png.h"

namespace mortar::test {
namespace {

constexpr Size roomTiles{12, 10};
constexpr int tilePixels = 8;

bool isRingWall(Point p) {
    const bool isInGap =
        std::abs(2 * p.x + 1 - roomTiles.width) == 1 || std::abs(2 * p.y + 1 - roomTiles.height) == 1;
    return !Rect::of(roomTiles).grown(-1).contains(p) && !isInGap;
}

/// A fifth of its pixels are `hole`.
void writeNoise(const Folder& folder, const QString& name, Size size, Pixel hole, Random& random) {
    QDir(folder.path()).mkdir("rooms");
    Image image{Grid<Pixel>(size)};
    for (Pixel& pixel : image.pixels.cells())
        pixel = random.below(5) == 0 ? hole : 0xff000000U | static_cast<Pixel>(random.below(0xf00000));
    folder.write("rooms/" + name, encodePng(image));
}

QString tileLayerXml(const QString& attributes, const std::function<std::uint32_t(Point)>& gidAt) {
    QStringList gids;
    forEachPoint(Rect::of(roomTiles), [&](Point p) { gids << QString::number(gidAt(p)); });
    return phrase(R"(<layer %1 width="12" height="10"><data encoding="csv">%2</data></layer>)", attributes,
                  gids.join(u','));
}

QString mapXml(const QString& attributes, const QString& content) {
    return phrase(
        R"(<map orientation="orthogonal" width="12" height="10" tilewidth="8" tileheight="8" %1>%2</map>)",
        attributes, content);
}

/// Tile objects that overlap, and stay within the room.
QString randomTileObjects(Random& random) {
    QString objects;
    for (int id = 10; id < 16; ++id) {
        const std::uint32_t flips = static_cast<std::uint32_t>(random.below(4)) << 30U;
        const bool isLarge = random.below(2) == 0;
        const int scale = isLarge ? 1 : random.between(1, 2);
        const std::array numbers{random.between(1, 16), random.between(32, 60), random.between(32, 46),
                                 90 * random.between(0, 3), random.between(0, 4)};
        objects += phrase(
            R"(<object id="%1" gid="%2" x="%3" y="%4" width="%5" height="%6" rotation="%7" visible="%8"/>)",
            id, QString::number(flips | static_cast<std::uint32_t>(isLarge ? 17 : numbers[0])), numbers[1],
            numbers[2], isLarge ? 16 : 8 * scale, isLarge ? 24 : 8 * scale, numbers[3],
            std::min(numbers[4], 1));
    }
    return objects;
}

Json ldtkTileJson(Point px, int tile, int flips, double alpha, const Json& place) {
    return {{"px", {px.x, px.y}}, {"src", {tile % 4 * tilePixels, tile / 4 * tilePixels}},
            {"f", flips},         {"t", tile},
            {"d", place},         {"a", alpha}};
}

Json ldtkEntityJson(const Json& definition, const std::string& iid, Point cell, const Json& values) {
    Json entity = newEntity(definition, values);
    entity.update({{"iid", iid},
                   {"__grid", {cell.x, cell.y}},
                   {"px", {cell.x * tilePixels, cell.y * tilePixels}},
                   {"width", tilePixels},
                   {"height", tilePixels}});
    return entity;
}

/// Adds tiles to a layer's instance, and gives them as Tiled's object layers.
QString fillLdtkLayer(Json& layer, Random& random) {
    QString same;
    const bool isPainted = layer["__type"] == "Tiles";
    const bool isFloor = layer["__identifier"] == "Floor";
    for (int index = 0; index < (isFloor ? roomTiles.area() : 25); ++index) {
        const int place = isFloor ? index : random.between(0, static_cast<int>(roomTiles.area()) - 1);
        const std::array numbers{random.between(0, 15), random.between(0, 3), random.between(1, 2),
                                 random.between(-1, 1), random.between(-1, 1)};
        // A rule may put a tile beside its cell, and so beyond the level's edge.
        const Point px = Point{place % roomTiles.width * tilePixels, place / roomTiles.width * tilePixels} +
                         (isPainted ? Point() : Point{numbers[3] * tilePixels, numbers[4] * 3});
        const double alpha = isPainted ? 1 : numbers[2] / 2.0;
        layer[isPainted ? "gridTiles" : "autoLayerTiles"].push_back(ldtkTileJson(
            px, numbers[0], numbers[1], alpha, isPainted ? Json::array({place}) : Json::array({7, place})));
        const std::uint32_t gid = (numbers[0] + 1U) | (numbers[1] & 1U) << 31U | (numbers[1] & 2U) << 29U;
        same += phrase(
            R"(<objectgroup opacity="%1"><object gid="%2" x="%3" y="%4" width="8" height="8"/></objectgroup>)",
            QString::number(alpha), QString::number(gid), px.x + layer["__pxTotalOffsetX"].get<int>(),
            px.y + layer["__pxTotalOffsetY"].get<int>() + tilePixels);
    }
    return same;
}

} // namespace

QString writeRandomTiledRoom(const Folder& folder, Random random) {
    writeNoise(folder, "tiles.png", {32, 32}, 0, random);
    writeNoise(folder, "large.png", {32, 24}, 0, random);
    writeNoise(folder, "back.png", {20, 12}, 0xffff00ff, random);
    const auto flipped = [&random](std::uint32_t gid) {
        return gid | static_cast<std::uint32_t>(random.below(8)) << 29U;
    };
    const auto anyTile = [&](Point /*place*/) { return flipped(random.between(1, 16)); };
    const auto someWithin = [&](const Rect& area, int least, int most) {
        return [&, area, least, most](Point p) {
            return area.contains(p) && random.below(2) == 0 ? flipped(random.between(least, most)) : 0;
        };
    };
    const std::array offsets{random.between(-3, 3), random.between(-3, 3), random.between(0, 5),
                             random.between(0, 1), random.between(0, 3)};
    QString content = phrase(
        R"(<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="16" columns="4"><image source="tiles.png" width="32" height="32"/>
<tile id="2"><animation><frame tileid="9" duration="90"/><frame tileid="2" duration="90"/></animation></tile></tileset>
<tileset firstgid="17" name="large" tilewidth="16" tileheight="24" tilecount="2" columns="2"><tileoffset x="%1" y="%2"/><image source="large.png" width="32" height="24"/></tileset>
<imagelayer name="back" repeatx="1" repeaty="%3"><image source="back.png" trans="ff00ff" width="20" height="12"/></imagelayer>)",
        offsets[0], offsets[1], offsets[3]);
    content += tileLayerXml(R"(name="Floor")", anyTile);
    content += tileLayerXml(R"(name="Walls" tintcolor="#ff8040")",
                            [&](Point p) { return isRingWall(p) ? anyTile(p) : 0; });
    content += tileLayerXml(R"(name="Trees")", someWithin({2, 4, 4, 2}, 17, 18));
    content += tileLayerXml(phrase(R"(name="Moss" opacity="0.5" offsetx="%1")", offsets[2]),
                            someWithin({1, 1, 9, 8}, 1, 16));
    content +=
        R"(<objectgroup name="Props" tintcolor="#80ffff">)" + randomTileObjects(random) + R"(</objectgroup>
<objectgroup name="Things" visible="0"><object id="1" type="Gate" x="16" y="24" width="8" height="8"/>
<object id="2" type="Lever" x="8" y="8" width="8" height="8"><properties><property name="opens" type="object" value="1"/>
<property name="speed" type="float" value="2"/><property name="sound" type="file" value="click.wav"/><property name="side" value="Left"/></properties></object></objectgroup>)";
    const QStringList orders{"right-down", "right-up", "left-down", "left-up"};
    folder.write("rooms/room.tmx",
                 mapXml(phrase(R"(renderorder="%1")", orders[offsets[4]]), content).toUtf8());
    return "rooms/room.tmx";
}

QString writeRandomLdtkRoom(const Folder& folder, Random random) {
    writeNoise(folder, "tiles.png", {32, 32}, 0, random);
    LdtkDeclarations declared(tilePixels);
    const int tileset = declared.addTileset("tiles", "tiles.png", {32, 32}, Json::object())["uid"];
    declared.addLayer("Things", "Entities", Json::object());
    declared.addLayer("Shadows", "Tiles",
                      {{"tilesetDefUid", tileset}, {"pxOffsetX", random.between(0, 5)}, {"pxOffsetY", 2}});
    declared.addCollisionLayer({{"wall", black}})
        .update({{"identifier", "Walls"}, {"tilesetDefUid", tileset}, {"displayOpacity", 1}});
    declared.addLayer("Floor", "Tiles", {{"tilesetDefUid", tileset}});
    Json fields = Json::array();
    for (const auto& [name, type] : {std::pair("opens", "EntityRef"),
                                     {"speed", "Float"},
                                     {"sound", "FilePath"},
                                     {"side", "String"},
                                     {"aim", "Point"}})
        fields.push_back(declared.fieldDefinition(name, type));
    declared.addEntity("Gate", {tilePixels, tilePixels}, {{"fieldDefs", Json::array()}});
    declared.addEntity("Lever", {tilePixels, tilePixels}, {{"fieldDefs", fields}});

    Json level = LdtkDeclarations::filledIn("level", {{"identifier", "Room"},
                                                      {"iid", "room"},
                                                      {"uid", declared.takeUid()},
                                                      {"pxWid", roomTiles.width * tilePixels},
                                                      {"pxHei", roomTiles.height * tilePixels},
                                                      {"fieldInstances", Json::array()}});
    QString same;
    for (const Json& definition : declared.json()["layers"]) {
        Json layer = emptyLdtkLayer(definition, level, definition["identifier"]);
        if (definition["__type"] != "Entities") {
            layer["__tilesetDefUid"] = tileset;
            same.prepend(fillLdtkLayer(layer, random));
        }
        level["layerInstances"].push_back(std::move(layer));
    }
    forEachPoint(Rect::of(roomTiles), [&level](Point p) {
        level["layerInstances"][2]["intGridCsv"].push_back(isRingWall(p) ? 1 : 0);
    });
    const Json& types = declared.json()["entities"];
    level["layerInstances"][0]["entityInstances"] = {ldtkEntityJson(types[0], "gate", {2, 3}, Json::object()),
                                                     ldtkEntityJson(types[1], "lever", {1, 1},
                                                                    {{"opens", {{"entityIid", "gate"}}},
                                                                     {"speed", 2},
                                                                     {"sound", "click.wav"},
                                                                     {"side", "Left"},
                                                                     {"aim", {{"cx", 2}, {"cy", 3}}}})};
    const Map map{.kit = {.tileSize = tilePixels}};
    Json project = newLdtkProject(map, LdtkIds(map));
    project.update(
        {{"levels", Json::array({level})}, {"defs", declared.json()}, {"nextUid", declared.takeUid()}});
    folder.write("rooms/room.ldtk", toBytes(project.dump()));
    folder.write(
        "same.tmx",
        mapXml(
            {},
            R"(<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8"><image source="rooms/tiles.png"/></tileset>)" +
                same)
            .toUtf8());
    return "rooms/room.ldtk";
}

} // namespace mortar::test
