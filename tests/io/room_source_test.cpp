#include "libcore/base/json/json_printer.h"
#include "libcore/io/rooms/source_loading.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

namespace mortar::test {

class RoomSourceTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormOfTileDataReadsTheSame_data() {
        QTest::addColumn<QString>("data");
        QByteArray bytes;
        QString tiles;
        for (const quint32 gid : {2U, 0U, 0xa0000003U, 2U}) {
            bytes.resize(bytes.size() + 4);
            qToLittleEndian(gid, bytes.end() - 4);
            tiles += gid == 0 ? "<tile/>" : phrase(R"(<tile gid="%1"/>)", gid);
        }
        const auto packed = [](const char* method, const QByteArray& content) {
            return phrase(R"(<data encoding="base64" compression="%1"> %2 </data>)", QString(method),
                          QString(content.toBase64()));
        };
        QTest::newRow("elements") << "<data>" + tiles + "</data>";
        QTest::newRow("csv") << "<data encoding=\"csv\">\r\n2,0,\r\n2684354563,2\r\n</data>";
        QTest::newRow("base64") << packed("", bytes);
        QTest::newRow("zlib") << packed("zlib", qCompress(bytes).mid(4));
        QTest::newRow("gzip") << packed(
            "gzip", QByteArray::fromHex("1f8b080000000000020363628000660686054c401a00c83eba3f10000000"));
        QTest::newRow("zstd") << packed(
            "zstd", QByteArray::fromHex("28b52ffd04588100000200000000000000030000a002000000fc6dfe81"));
        QTest::newRow("infinite")
            << R"(<data encoding="csv"><chunk x="-2" y="4" width="2" height="2">0,2,0,2684354563</chunk><chunk x="0" y="4" width="2" height="2">0,0,2,0</chunk></data>)";
    }

    void everyFormOfTileDataReadsTheSame() {
        QFETCH(const QString, data);
        QString text = QString(tmxOf("##/##")).replace(QRegularExpression("<data.*</data>"), data);
        if (data.contains("chunk"))
            text.replace("<map ", R"(<map infinite="1" )");
        const auto kit = kitAt(write("a.tmx", text.toUtf8()));
        QCOMPARE(textOf(kit->failure), "");
        QCOMPARE(stampsOf(*kit, 0), "0,0:1/0 0,8:2/5 8,8:1/0");
    }

    void tilesetsTemplatesAndGroupsAreFollowed() {
        write(
            "things.tsj",
            R"({"name": "things", "columns": 0, "tiles": [{"id": 7, "image": "tiles.png", "x": 8, "width": 8, "height": 8, "properties": [{"name": "type", "type": "string", "value": "Door"}]}]})");
        write(
            "door.tx",
            R"(<template><tileset firstgid="1" source="things.tsj"/><object gid="8" width="8" height="8"><properties><property name="kind" value="oak"/><property name="hp" type="int" value="1"/></properties></object></template>)");
        write(
            "a.tmx",
            tmxOf(
                "#.#/###",
                R"(<group name="g" offsetx="8"><objectgroup name="doors"><object id="1" template="door.tx" x="0" y="8"><properties><property name="hp" type="int" value="5"/></properties></object></objectgroup></group>)"));
        write(
            "b.json",
            R"({"type": "map", "tilewidth": 8, "tileheight": 8, "width": 3, "height": 1, "class": "hall", "tilesets": [{"firstgid": 1, "source": "things.tsj"}, {"firstgid": 9, "name": "tiles", "tilewidth": 8, "tileheight": 8, "tilecount": 4, "columns": 4, "image": "tiles.png", "imagewidth": 32, "imageheight": 8}],
"layers": [{"type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [10, 0, 10]}, {"type": "objectgroup", "name": "doors", "objects": [{"class": "Door", "x": 8, "y": 0, "width": 8, "height": 8}]}]})");
        write("all.world", R"({"maps": [{"fileName": "b.json"}], "patterns": [{"regexp": "^a\\.tmx"}]})");
        for (const QString& path : {folder_->path(), *folder_ / "all.world"}) {
            const Source source = guessSources({path})[0];
            QVERIFY(source.settings.sockets == (SocketPick{SocketPick::By::Type, "Door"}));
            QCOMPARE(source.read->prefabs.size(), 2);
            QCOMPARE(source.kit().tilesets.size(), 2);
            const Socket& socket = source.read->prefabs[0].sockets.at(0);
            QVERIFY(socket.side == Side::Top && socket.cell == (Point{1, 0}) && socket.kind == "oak");
            QVERIFY(propertyOf(source.kit().rooms[0].layers[1].objects[0].properties, "hp").number() == 5);
            QVERIFY(source.read->prefabs[1].tags == (Names{"b", "hall"}));
        }
    }

    void aBadRoomIsNamedAndTheRestAreRead_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("isometric") << "orthogonal"
                                   << "isometric";
        QTest::newRow("tiles are 16 pixels") << R"(tilewidth="8" tileheight="8">)"
                                             << R"(tilewidth="16" tileheight="16">)";
        QTest::newRow("gone.png: cannot be read") << "tiles.png"
                                                  << "gone.png";
        QTest::newRow("has no tile 98") << ">2,"
                                        << ">99,";
        QTest::newRow("line 3") << "</data>"
                                << "</date>";
        QTest::newRow("width must be a number") << R"(width="3")"
                                                << R"(width="three")";
        QTest::newRow("there are 7 cells") << ">2,"
                                           << ">2,2,";
        QTest::newRow("the limit is 1024 a side") << R"(width="3")"
                                                  << R"(width="2000000000")";
        QTest::newRow("it has no socket") << ",0,"
                                          << ",2,";
        QTest::newRow("compressed tile data is damaged")
            << R"("csv">2,0,2,2,2,2)"
            << R"("base64" compression="zlib">)" +
                   QString(qCompress(QByteArray(50'000'000, 0)).mid(4).toBase64());
        QTest::newRow("nested more than") << "</map>" << QString("<group>").repeated(5000);
        QTest::newRow("Mortar has exported")
            << "</map>"
            << R"(<properties><property name="recipe"/><property name="seed"/><property name="attempt"/></properties></map>)";
    }

    void aBadRoomIsNamedAndTheRestAreRead() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        for (const char* name : {"a.tmx", "z.tmx"})
            write(name, tmxOf("#.#/###"));
        write("bad.tmx", QString(tmxOf("#.#/###")).replace(from, to).toUtf8());
        const Source source = guessSources({folder_->path()})[0];
        QCOMPARE(source.leftOut().size(), 1);
        VERIFY_CONTAINS(source.leftOut()[0], "bad.tmx");
        VERIFY_CONTAINS(source.leftOut()[0], QTest::currentDataTag());
        QCOMPARE(source.read->prefabs.back().name, "z");
    }

    void aSourcePastItsLimitsIsRefusedWhole() {
        const QString layer =
            R"(<layer name="l" width="1024" height="1024"><data encoding="base64" compression="zlib">)" +
            QString(qCompress(QByteArray(4 << 20, 0)).mid(4).toBase64()) + "</data></layer>";
        write("a.tmx", tmxOf("#.#/###", layer.repeated(70)));
        VERIFY_CONTAINS(kitAt(folder_->path())->failure, "more than the limit of 64,000,000 cells");
    }

    void everyFormOfAnLdtkProjectReadsTheSame() {
        const Json plain = ldtkOf({{"A", "#.#/###"}, {"B", "###/..#/###"}});
        const auto expected = kitAt(write("plain.ldtk", toBytes(plain.dump())));
        VERIFY_CONTAINS(stampsOf(*expected, 0), "0,0:1/0 0,0:3/0 8,0:0/1");
        QCOMPARE(expected->rooms[0].layers[0].tiles[1].opacity, PlacedTile::opaque / 2);

        Json spread = plain;
        write("B.ldtkl", "\xef\xbb\xbf" + toBytes(printJson(plain["levels"][1])).replace("\n", "\r\n"));
        spread["levels"][1].update({{"layerInstances", nullptr}, {"externalRelPath", "B.ldtkl"}});
        spread["worlds"] = {{{"identifier", "Upper"}, {"levels", {spread["levels"][0]}}},
                            {{"identifier", "Lower"}, {"levels", {spread["levels"][1]}}}};
        spread["levels"] = Json::array();
        spread["defs"]["tilesets"].push_back({{"identifier", "Internal_Icons"},
                                              {"uid", 900},
                                              {"relPath", nullptr},
                                              {"embedAtlas", "LdtkIcons"},
                                              {"tileGridSize", 16}});
        spread["defs"]["tilesets"].push_back(
            {{"identifier", "Unused"}, {"uid", 901}, {"relPath", "gone.png"}, {"tileGridSize", 16}});
        const auto kit = kitAt(write("spread.ldtk", toBytes(spread.dump())));
        QCOMPARE(kit->rooms.size(), 2);
        for (const int room : {0, 1})
            QCOMPARE(stampsOf(*kit, room), stampsOf(*expected, room));
        QVERIFY(kit->rooms[1].folders == Names{"Lower"});

        QFile::remove(*folder_ / "B.ldtkl");
        VERIFY_CONTAINS(kitAt(*folder_ / "spread.ldtk")->leftOut.at(0), "B.ldtkl: cannot be read");
    }

    void init() { folder_.emplace().write("tiles.png", testSheet()); }

private:
    QString write(const QString& name, const QByteArray& bytes) const { return folder_->write(name, bytes); }
    static std::shared_ptr<const RoomKit> kitAt(const QString& path) { return readKit(path.toStdString()); }

    static QString stampsOf(const RoomKit& kit, int room) {
        QStringList all;
        for (const PlacedTile& placed : kit.rooms.at(room).layers.at(0).tiles)
            all << phrase("%1,%2:%3/%4", placed.box.x, placed.box.y, placed.tile, placed.flips.bits());
        return all.join(u' ');
    }

    std::optional<Folder> folder_;
};

const SuiteEntry<RoomSourceTest> roomSourceTest;

} // namespace mortar::test

#include "room_source_test.moc"
