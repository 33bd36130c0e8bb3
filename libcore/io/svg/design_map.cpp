#include "libcore/io/svg/design_map.h"

#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/files/text.h"
#include "libcore/io/files/xml.h"
#include "libcore/model/model_words.h"
#include "libcore/model/room_index.h"
#include "libcore/rooms/sources/ground.h"

namespace mortar {
namespace {

constexpr int unitsPerTile = 8;
constexpr int pageMargin = 32;
constexpr int headingHeight = 84;
constexpr int legendColumn = 176;
constexpr int legendRow = 26;
constexpr int legendEntries = 12;

const char* const inkColour = "#23263a";
const char* const eventColour = "#e3def7";
const char* const fillerColour = "#f1f2f4";
const char* const wallColour = "#b9bcc6";
const char* const pathColour = "#1877c9";
const char* const detourColour = "#c2389a";
const char* const keyColour = "#f2b705";

QString svgNumber(double number) {
    return QString::number(number, 'g', 7);
}

/// In ems, for a typical sans-serif font.
double guessWidth(const QString& text) {
    return std::accumulate(text.begin(), text.end(), 0.0, [](double width, QChar letter) {
        return width + (letter.unicode() < 0x2e80 ? 0.62 : 1);
    });
}

class DesignMap {
public:
    DesignMap(const Dungeon& dungeon, int floor, QByteArray& bytes)
        : dungeon_(dungeon), recipe_(dungeon.recipe), layout_(dungeon.layout()), floor_(floor), xml_(bytes) {}

    void write() {
        const QRectF map = onPage(dungeon_.contents.areaOf(floor_));
        const int columns = std::max(4, static_cast<int>(map.width()) / legendColumn);
        const int width = std::max(qRound(map.width()), columns * legendColumn) + 2 * pageMargin;
        const int height =
            qRound(map.bottom()) +
            (legendEntries + (layout_.floors.areSeveral() ? 2 : 0) + columns - 1) / columns * legendRow +
            2 * pageMargin;
        xml_.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                          {"width", width},
                          {"height", height},
                          {"viewBox", phrase("0 0 %1 %2", width, height)},
                          {"font-family", "DejaVu Sans, Verdana, sans-serif"}});
        box({0, 0, static_cast<double>(width), static_cast<double>(height)}, "white");
        writeHeading(width - 2 * pageMargin);
        group("rooms", [this] {
            if (!recipe_.traits().isOnGrid)
                writePrefabs();
            else
                for (const Room& room : layout_.rooms)
                    if (room.floor == floor_)
                        writeRoom(room);
        });
        group("doors", [this] {
            for (const Door& door : layout_.doors)
                if (!isSeam(layout_, door) && !door.isStairs() && isHere(door))
                    doorway(placeOf(door));
        });
        group("critical-path", [this] { writePath(); });
        group("names", [this] { writeNames(); });
        group("legend", [&] { writeLegend(map.bottom() + pageMargin, columns); });
        xml_.close();
    }

private:
    QTransform tilesToPage() const {
        return QTransform::fromTranslate(pageMargin, headingHeight)
            .scale(unitsPerTile, unitsPerTile)
            .translate(0, -dungeon_.contents.floors.offsetOf(floor_).y);
    }
    bool isHere(int room) const { return layout_.rooms[room].floor == floor_; }
    bool isHere(const Door& door) const { return isHere(door.from) || isHere(door.to); }
    QPointF placeOf(const Door& door) const {
        return onPage(isHere(door.from) ? layout_.tilesOf(door) : layout_.farTilesOf(door)).center();
    }
    QRectF onPage(const Rect& tiles) const { return tilesToPage().mapRect(toRectF(tiles)); }

    template <typename Write>
    void group(const char* id, const Write& writeContent) {
        xml_.open("g", {{"id", id}});
        writeContent();
        xml_.close();
    }

    void box(const QRectF& area, const char* fill, const char* stroke = "none", double strokeWidth = 1) {
        xml_.leaf("rect", {{"x", svgNumber(area.x())},
                           {"y", svgNumber(area.y())},
                           {"width", svgNumber(area.width())},
                           {"height", svgNumber(area.height())},
                           {"fill", fill},
                           {"stroke", stroke},
                           {"stroke-width", svgNumber(strokeWidth)}});
    }

    /// The text is made smaller if it would be wider than `room`.
    void text(QPointF at, const QString& words, double size, double room, const char* anchor = "middle",
              const char* weight = "normal") {
        xml_.open("text",
                  {{"x", svgNumber(at.x())},
                   {"y", svgNumber(at.y())},
                   {"font-size", svgNumber(std::min(size, std::floor(10 * room / guessWidth(words)) / 10))},
                   {"font-weight", weight},
                   {"text-anchor", anchor},
                   {"fill", inkColour},
                   {"xml:space", "preserve"}});
        xml_.text(words);
        xml_.close();
    }

    void line(const QPolygonF& points, bool isDetour) {
        QStringList pairs;
        for (const QPointF point : points)
            pairs.push_back(svgNumber(point.x()) + u',' + svgNumber(point.y()));
        xml_.leaf("polyline", {{"points", pairs.join(u' ')},
                               {"fill", "none"},
                               {"stroke", isDetour ? detourColour : pathColour},
                               {"stroke-width", 3},
                               {"stroke-opacity", "0.6"},
                               {"stroke-linejoin", "round"},
                               {"stroke-dasharray", isDetour ? "5 4" : "none"}});
    }

    void symbol(QPointF centre, const char* outline, const char* fill, int degrees = 0) {
        xml_.leaf("path", {{"d", outline},
                           {"transform", phrase("translate(%1 %2) rotate(%3)", svgNumber(centre.x()),
                                                svgNumber(centre.y()), degrees)},
                           {"fill", fill},
                           {"stroke", inkColour}});
    }
    void doorway(QPointF at) { symbol(at, "M-6-6h12v12h-12z", "white"); }
    void stairs(QPointF at, int rise) {
        symbol(at, rise > 0 ? "M-9 9v-6h6v-6h6v-6h6v18z" : "M9 9v-6h-6v-6h-6v-6h-6v18z",
               rise > 0 ? "white" : inkColour);
    }
    void padlock(QPointF at) {
        symbol(at, "M-7-3h14v11h-14zM-5-3v-3a5 5 0 0 1 10 0v3h-2v-3a3 3 0 0 0-6 0v3z", keyColour);
    }
    void oneWay(QPointF at, Side side, Way way) {
        symbol(at, "M0-11l10 16h-20z", way == Way::Forward ? inkColour : "white",
               90 * static_cast<int>(side));
    }
    void key(QPointF at) { symbol(at, "M-1-2h11v7h-3v-3h-8a5 5 0 1 1 0-4z", keyColour); }
    void water(QPointF at) { symbol(at, "M0-8l5 8a6 6 0 1 1-10 0z", "#8cc8f5"); }
    void coins(QPointF at) { symbol(at, "M0-7l7 7-7 7-7-7z", "#ffe08a"); }
    void pathEnd(QPointF at) { symbol(at, "M-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0z", pathColour); }

    void writeHeading(double room) {
        text({pageMargin, 42},
             layout_.floors.areSeveral()
                 ? phrase("%1 – %2", recipe_.name, toText(floorName(recipe_.floors, floor_), english))
                 : toText(recipe_.name),
             24, room, "start", "bold");
        text({pageMargin, 64},
             toText(Message::tr("Seed %1, attempt %2. Rooms: %3. Doors on the critical path: %4.")
                        .with(dungeon_.attempt.seed, dungeon_.attempt.number, layout_.rooms.size(),
                              dungeon_.criticalPath().size()),
                    english),
             14, room, "start");
    }

    void writeRoom(const Room& room) {
        box(onPage(room.box.scaled(recipe_.chunk)), room.isFiller ? fillerColour : eventColour, inkColour,
            2.5);
        forEachPoint(room.box, [&](Point chunk) {
            const QRectF cell = onPage(cellAt(chunk).scaled(recipe_.chunk));
            const QPointF corner = cell.bottomLeft() + QPointF(13, -13);
            if (room.contentAt(chunk) == Content::Bricks)
                box(cell, wallColour, inkColour, 2.5);
            else if (room.contentAt(chunk) == Content::Water)
                water(corner);
            else if (room.contentAt(chunk) == Content::Coins)
                coins(corner);
        });
    }

    void writePrefabs() {
        for (const Room& room : layout_.rooms) {
            if (room.floor != floor_)
                continue;
            Grid<Terrain> ground(room.box.size());
            forEachCellOf(layout_, room, [&](Point tile) {
                ground[tile - room.box.origin()] =
                    dungeon_.contents.kindAt(tile).terrain == Terrain::Solid ? Terrain::Solid : Terrain::Safe;
            });
            const auto fill = [&](const char* colour) {
                for (const Rect& part : footprintOf(ground))
                    box(onPage(part.moved(room.box.origin())), colour, colour, 0.5);
            };
            fill(wallColour);
            std::ranges::replace(ground.cells(), Terrain::Solid, Terrain::Outside);
            fill(room.spec == none ? fillerColour : eventColour);
        }
    }

    void writePath() {
        const std::vector<ExitPath::Stretch>& stretches = dungeon_.exitPath.stretches;
        const FloorBands& floors = dungeon_.contents.floors;
        if (stretches.empty())
            return;
        for (const ExitPath::Stretch& stretch : stretches)
            for (const QPolygonF& part : splitAtStairs(lineOf(stretch.tiles, dungeon_), floors))
                if (floors.floorAt({0, static_cast<int>(part[0].y())}) == floor_)
                    line(tilesToPage().map(part), stretch.isDetour);
        for (const Point end : {stretches.front().tiles.front(), stretches.back().tiles.back()})
            if (floors.floorAt(end) == floor_)
                pathEnd(onPage(cellAt(end)).center());
    }

    void writeNames() {
        const double chunkWidth =
            (recipe_.traits().isOnGrid ? recipe_.chunk : usualChunk).width * unitsPerTile;
        for (int id = 0; id < std::ssize(layout_.rooms); ++id) {
            const Room& room = layout_.rooms[id];
            if (!isHere(id))
                continue;
            const QPointF middle = tilesToPage().map(middleInTiles(room, recipe_.chunk));
            const double space =
                (room.isFiller || !recipe_.traits().isOnGrid ? 1 : room.box.width) * chunkWidth - 18;
            if (room.spec != none)
                text(middle - QPointF(0, 11), toText(nameOf(layout_, room)), 14, space, "middle", "bold");
            if (const Names keys = keysIn(layout_, id); !keys.empty()) {
                key(middle + QPointF(16, 2));
                text(middle + QPointF(0, 22), toText(keysName(keys), english), 11, space);
            }
        }
        for (const Door& door : layout_.doors)
            if (isHere(door))
                door.isStairs() ? writeStairs(door, chunkWidth - 18) : writeGate(door, chunkWidth - 18);
    }

    void writeStairs(const Door& door, double space) {
        const Gate& gate = gateOf(layout_, door);
        const QPointF at = placeOf(door);
        const bool isFrom = isHere(door.from);
        stairs(at, isFrom ? door.rise : -door.rise);
        if (!gate.lock.empty())
            padlock(at - QPointF(18, 0));
        const Message other = roomName(layout_, isFrom ? door.to : door.from);
        const Message way =
            (isFrom || gate.way == Way::Both ? Message::tr("to %1") : Message::tr("from %1")).with(other);
        text(at + QPointF(0, 21), toText(way, english), 10, space);
        if (!gateName(gate).empty())
            text(at + QPointF(0, 33), toText(gateName(gate), english), 10, space);
    }

    void writeGate(const Door& door, double space) {
        const Gate& gate = gateOf(layout_, door);
        const QPointF at = placeOf(door);
        const Point step = stepTowards(door.side);
        if (gate.way != Way::Both)
            oneWay(at - QPointF(step.x, step.y) * (gate.lock.empty() ? 0 : 20), door.side, gate.way);
        if (!gate.lock.empty())
            padlock(at);
        QStringList words{toText(gate.label),
                          gate.keys().empty() ? QString() : toText(keysName(gate.keys()), english)};
        words.removeAll(QString());
        // They go in the room behind the door.
        if (!words.isEmpty())
            text(at + QPointF(11 * step.x, step.y == 0 ? 15 : 4 + 15 * step.y), words.join(": "), 10, space,
                 step.x == 0  ? "middle"
                 : step.x > 0 ? "start"
                              : "end");
    }

    void writeLegend(double top, int columns) {
        int entries = 0;
        const auto explained = [&](const Message& meaning) {
            const Rect cell =
                cellAt({entries % columns, entries / columns}).scaled({legendColumn, legendRow});
            const QPointF at(pageMargin + 12 + cell.x, top + cell.y);
            ++entries;
            text(at + QPointF(18, 4), toText(meaning, english), 12, legendColumn - 36, "start");
            return at;
        };
        const auto swatch = [](QPointF at) { return QRectF(at - QPointF(11, 7), QSizeF(22, 14)); };
        const auto stroke = [](QPointF at) { return QPolygonF{at - QPointF(12, 0), at + QPointF(12, 0)}; };
        box(swatch(explained(Message::tr("Event room"))), eventColour, inkColour);
        box(swatch(explained(Message::tr("Filler"))), fillerColour, inkColour);
        box(swatch(explained(recipe_.traits().isOnGrid ? Message::tr("Bricks") : Message::tr("Solid"))),
            wallColour, inkColour);
        doorway(explained(Message::tr("Door")));
        if (layout_.floors.areSeveral()) {
            stairs(explained(Message::tr("Stairs up")), 1);
            stairs(explained(Message::tr("Stairs down")), -1);
        }
        padlock(explained(Message::tr("Locked door")));
        key(explained(Message::tr("Key")));
        for (const Way way : {Way::Forward, Way::Shortcut})
            if (std::ranges::any_of(layout_.doors,
                                    [&](const Door& door) { return gateOf(layout_, door).way == way; }))
                oneWay(explained(way == Way::Forward ? Message::tr("One-way door") : Message::tr("Shortcut")),
                       Side::Right, way);
        if (recipe_.traits().isOnGrid) {
            water(explained(Message::tr("Water")));
            coins(explained(Message::tr("Coin blocks")));
        }
        line(stroke(explained(Message::tr("Critical path"))), false);
        line(stroke(explained(Message::tr("Detour for a key"))), true);
    }

    const Dungeon& dungeon_;
    const Recipe& recipe_;
    const Layout& layout_;
    int floor_;
    XmlWriter xml_;
};

} // namespace

QByteArray designMapSvg(const Dungeon& dungeon, int floor) {
    QByteArray bytes;
    DesignMap(dungeon, floor, bytes).write();
    return bytes + '\n';
}

} // namespace mortar
