#include "libcore/base/text/phrases.h"
#include "libcore/model/room_index.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

int placeAmong(const Names& names, const JsonField& field) {
    const auto found = std::ranges::find(names, field.text());
    if (found == names.end())
        field.fail(Message::tr("\"%1\" is not known here.").with(startOf(field.text(), limits::nameLength)));
    return static_cast<int>(found - names.begin());
}

Corridor readCorridor(const JsonField& field) {
    Corridor corridor{readGround(field["ground"])};
    for (const JsonField& socket : field["sockets"].items(2))
        if (!corridor.ground.bounds().contains(corridor.sockets.emplace_back(readSocket(socket)).tiles()))
            socket.failToFit();
    return corridor;
}

class LayoutReader {
public:
    explicit LayoutReader(Recipe& recipe) : recipe_(recipe), names_(roomNames(recipe)) {
        attach(recipe, layout_);
    }

    Layout read(const JsonField& root) && {
        hasFloors_ = hasFloors(root);
        hasShapes_ = recipe_.traits().isOnGrid && root["version"].integer(1, newestVersion) >= 3;
        for (const JsonField& room :
             root["rooms"].someItems(recipe_.traits().isOnGrid ? limits::rooms : INT_MAX))
            readRoom(room);
        layout_.floors = floorRangeOf(layout_.rooms);
        if (layout_.floors.count() > limits::floors)
            root["rooms"].fail(Message::tr("the stairs lead through %1 floors, and the limit is %2.")
                                   .with(layout_.floors.count(), limits::floors));
        for (const JsonField& field : root["doors"].items()) {
            Door door = readDoor(field);
            (placeDoor(field, door) ? layout_.doors : layout_.looseDoors).push_back(door);
        }
        for (const JsonField& field : root.itemsOf("loose_doors"))
            layout_.looseDoors.push_back(readDoor(field));
        return std::move(layout_);
    }

private:
    static constexpr int farthest = limits::pixelReach;

    Rect readBox(const JsonField& field) {
        const int side = recipe_.traits().isOnGrid ? limits::roomSide : limits::prefabSide;
        const Rect box{field["x"].integer(0, farthest), field["y"].integer(0, farthest),
                       field["width"].integer(1, side), field["height"].integer(1, side)};
        bounds_ = bounds_.united(box);
        tiles_ += box.scaled(recipe_.chunk).size().area();
        if (std::max(tiles_, bounds_.scaled(recipe_.chunk).size().area()) > limits::mapTiles)
            field.fail(Message::tr("a map must have 1 to %1 tiles.").with(withSeparators(limits::mapTiles)));
        return box;
    }

    void readRoom(const JsonField& field) {
        Room room{readBox(field)};
        // A designer may have added a key of this name to a dungeon of one floor.
        room.floor = hasFloors_ ? field["floor"].integer(1 - limits::floors, limits::floors - 1) : 0;
        if (const auto name = field.find("name")) {
            room.spec = placeAmong(names_, *name);
            if (!specs_.insert(room.spec).second)
                name->fail(nameIsTaken(name->text()));
        }
        if (const auto drawing = field.find("template"); drawing && room.spec != none)
            room.pattern = placeAmong(recipe_.rooms[room.spec].pool, *drawing);
        if (!recipe_.traits().isOnGrid)
            readPrefab(field, room);
        else if (room.spec == none || field.find("pattern"))
            readFiller(field, room);
        if (const auto shape = field.find("shape"); shape && hasShapes_)
            room.shape = shape->keyword<RoomShape>();
        layout_.rooms.push_back(room);
    }

    void readFiller(const JsonField& field, Room& room) const {
        if (std::max(room.box.width, room.box.height) > 2)
            field["pattern"].fail(Message::tr("a room this large cannot be a filler."));
        room.isFiller = true;
        room.pattern =
            placeAmong(room.isSmall() ? recipe_.smallPatterns : recipe_.largePatterns, field["pattern"]);
        // By their order, so that they go along if only the room's place is changed.
        std::vector<std::tuple<int, int, Content>> chunks;
        for (const JsonField& chunk : field["chunks"].items(room.box.width * room.box.height))
            chunks.emplace_back(chunk["y"].integer(0, farthest), chunk["x"].integer(0, farthest),
                                chunk["content"].keyword<Content>());
        std::ranges::sort(chunks);
        for (std::size_t index = 0; index < chunks.size(); ++index)
            room.contents[index] = std::get<Content>(chunks[index]);
        if (std::ranges::count(room.contents, Content::Bricks) > room.box.size().area() / 4)
            field["chunks"].fail(Message::tr("only a 2x2 filler has bricks, in one chunk."));
    }

    void readPrefab(const JsonField& field, Room& room) const {
        const std::vector<Source>& sources = recipe_.sources;
        const int source = field["source"].integer(0, sizeOf(sources) - 1);
        Names prefabs;
        for (const Prefab& prefab : sources[source].read->prefabs)
            prefabs.push_back(prefab.name);
        const bool isCorridor = room.spec == none && field["kind"].text() == "corridor";
        room.prefab = {
            static_cast<std::int16_t>(source),
            static_cast<std::int16_t>(placeAmong(prefabs, field[isCorridor ? "style" : "prefab"]))};
        if (isCorridor)
            room.corridor = {std::make_shared<const Corridor>(readCorridor(field))};
        else
            room.orientation = {field["mirrored"].flag(),
                                static_cast<std::uint8_t>(field["turns"].integer(0, 3))};
        room.isCap = room.spec == none && field["kind"].text() == "cap";
        room.isFiller = room.spec == none && !room.isCap;
        const int tileSize =
            sources[layout_.rooms.empty() ? source : layout_.rooms[0].prefab.source].kit().tileSize;
        if (room.orientation.of(recipe_.groundOf(room).size()) != room.box.size() ||
            sources[source].kit().tileSize != tileSize)
            field.fail(Message::tr("this room is not the size of its prefab."));
    }

    Door readDoor(const JsonField& field) {
        const int lastRoom = sizeOf(layout_.rooms) - 1;
        Door door{field["from"].integer(0, lastRoom), field["to"].integer(0, lastRoom)};
        std::vector<std::string_view> sides(Keywords<Side>::all.begin(), Keywords<Side>::all.end());
        sides.insert(sides.end(), stairsKeywords.begin(), stairsKeywords.end());
        if (const std::size_t side = field["side"].choice(sides); side < allSides.size())
            std::tie(door.side, door.position) = std::pair(allSides[side], middleOfEdge);
        else
            door.rise = side == allSides.size() ? 1 : -1;
        door.cell = layout_.rooms[door.from].box.origin();
        if (const auto link = field.find("link"); link && !layout_.rooms[door.to].isCap) {
            door.link = link->integer(0, sizeOf(recipe_.links) - 1);
            door.isGate = layout_.rooms[door.to].spec == recipe_.links[door.link].to;
            if (Room& beyond = layout_.rooms[door.to]; beyond.spec == none)
                beyond.link = door.link;
        }
        if (Gate gate = readGate(field, recipe_.propertyTypes); gate != gateOf(layout_, door)) {
            if (std::ssize(layout_.ownGates) == limits::links)
                field.fail(
                    Message::tr("there are %1, and the limit is %2.").with(limits::links + 1, limits::links));
            door.ownGate = static_cast<std::int16_t>(layout_.ownGates.size());
            layout_.ownGates.push_back(std::move(gate));
        }
        return door;
    }

    /// Returns whether its tiles make a door between its two rooms.
    bool placeDoor(const JsonField& field, Door& door) const {
        Rect gap;
        for (const JsonField& tile : field["tiles"].items()) {
            gap = gap.united(cellAt(tile.point(0, {farthest, farthest})));
        }
        const auto holds = [this](int room, Point cell) {
            return takesCell(layout_, layout_.rooms[room], cell) && layout_.rooms[room].isOpenAt(cell);
        };
        Door placed = door;
        bool joins = door.from != door.to &&
                     layout_.rooms[door.to].floor - layout_.rooms[door.from].floor == door.rise &&
                     placeDoorAt(placed, gap, recipe_.chunk) && placed.width <= limits::prefabSide;
        const Point step = door.isStairs() ? Point() : stepTowards(door.side);
        forEachPoint(
            !joins            ? Rect()
            : door.isStairs() ? cellAt(placed.cell)
                              : nearTiles(placed, oneTile),
            [&](Point cell) { joins = joins && holds(door.from, cell) && holds(door.to, cell + step); });
        door = joins ? placed : door;
        return joins;
    }

    Recipe& recipe_;
    Names names_;
    bool hasFloors_ = false;
    bool hasShapes_ = false;
    std::set<int> specs_;
    Rect bounds_{0, 0, 1, 1};
    std::int64_t tiles_ = 0;
    Layout layout_;
};

/// A certain room that is missing was left out only if a room that leads to it was.
std::vector<bool> absentRooms(const Recipe& recipe, const Layout& layout, const Names& toCome) {
    std::vector<bool> isThere(recipe.rooms.size());
    for (const Room& room : layout.rooms)
        if (room.spec != none)
            isThere[room.spec] = true;
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(recipe);
    std::vector<bool> absent(recipe.rooms.size(), true);
    std::vector<int> front;
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec)
        if (isThere[spec] || spec == 0)
            absent[front.emplace_back(spec)] = false;
    for (std::size_t head = 0; head < front.size(); ++head)
        for (const LinkStep step : stepsFrom[front[head]])
            if (const RoomSpec& next = recipe.rooms[step.end(recipe)];
                absent[step.end(recipe)] && (next.isCertain() || findName(toCome, next.name) != none))
                absent[front.emplace_back(step.end(recipe))] = false;
    return absent;
}

} // namespace

bool hasFloors(const JsonField& root) {
    const auto hasStairs = [&root] {
        return std::ranges::any_of(root["doors"].items(), [](const JsonField& door) {
            return includes(stairsKeywords, door["side"].text());
        });
    };
    return root["version"].integer(1, newestVersion) >= 3 && root["rooms"].someItems()[0].find("floor") &&
           (root.find("floors") || hasStairs());
}

Layout readLayout(const JsonField& root, Recipe& recipe) {
    return LayoutReader(recipe).read(root);
}

Variant findVariant(const JsonField& root, const Recipe& recipe, const Layout& layout,
                    const std::vector<Names>& gifts) {
    Variant variant;
    Names toCome;
    for (const JsonField& name : root.itemsOf("rooms_to_come"))
        toCome.push_back(name.text());
    if (recipe.hasChanceRooms())
        variant.absent = absentRooms(recipe, layout, toCome);
    for (const auto& key : recipe.hasMovingKeys() ? recipe.keys : KeySpecs()) {
        const auto countIn = [&key](const Names& keys) { return std::ranges::count(keys, key.first); };
        const auto place = std::ranges::find_if(key.second.in, [&](int spec) {
            return layout.roomOfSpec(spec) != none &&
                   countIn(gifts[layout.roomOfSpec(spec)]) > countIn(recipe.rooms[spec].gives);
        });
        variant.keyRooms.push_back(place == key.second.in.end() ? none : *place);
    }
    return variant;
}

} // namespace mortar
