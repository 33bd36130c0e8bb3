#include "libcore/base/keywords.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/base/phrases.h"
#include "libcore/base/unicode.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/project/dungeon_file.h"
#include "libcore/project/recipe_reader.h"
#include "libcore/project/stored_prefabs.h"
#include "libcore/recipe/built_in_recipes.h"

#include <climits>
#include <limits>

namespace mortar {
namespace {

/// Checks all that drawing, walking and exporting rely on, since the file may have been edited by hand.
class DungeonReader {
public:
    DungeonReader(const JsonField& root, std::string folder) : root_(root), folder_(std::move(folder)) {}

    Dungeon read() && {
        root_.requireFormat("mortar-dungeon");
        dungeon_.recipe = readRecipe(root_["recipe_file"], folder_);
        if (dungeon_.recipe.usesPrefabs())
            readStoredPrefabs(root_["prefabs"], folder_, dungeon_.recipe);
        objectTypes_ = libraryOf(dungeon_.recipe).objectTypes;
        dungeon_.generator = root_["generator"].text();
        dungeon_.attempt.seed = static_cast<Seed>(root_["seed"].number(0, std::numeric_limits<Seed>::max()));
        dungeon_.attempt.number = root_["attempt"].integer(0, limits::attempts);
        readMap(root_["map"]);
        for (const JsonField& room : root_["rooms"].items())
            readRoom(room);
        for (const JsonField& door : root_["doors"].items())
            readDoor(door);
        // A prefab's own objects come with it.
        for (const JsonField& object : root_["objects"].items())
            if (!object.find("layer"))
                readObject(object);
        for (const JsonField& rejection : root_["rejected"].items())
            dungeon_.rejectedBefore.push_back(readReason(rejection["rule"]));
        checkWhole();
        if (dungeon_.recipe.usesPrefabs())
            dungeon_.collage = std::make_shared<const Collage>(collageOf(dungeon_.recipe, plan()));
        Judge(dungeon_.recipe).judge(plan(), false, Detail::WithEvidence, dungeon_.attempt.verdict);
        return std::move(dungeon_);
    }

private:
    Plan& plan() { return dungeon_.attempt.plan; }
    int roomId(const JsonField& field) { return field.integer(0, static_cast<int>(plan().rooms.size()) - 1); }

    template <typename Items, typename Matches>
    static int indexIn(const Items& items, const JsonField& field, const Matches& matches) {
        const auto found = std::find_if(items.begin(), items.end(), matches);
        if (found == items.end())
            field.fail(
                Message::tr("\"%1\" is not known here.").with(startOf(field.text(), limits::nameLength)));
        return static_cast<int>(found - items.begin());
    }

    static Rect readBox(const JsonField& field, Size within) {
        const Point origin{field["x"].integer(0, within.width - 1), field["y"].integer(0, within.height - 1)};
        return Rect::at(origin, {field["width"].integer(1, within.width - origin.x),
                                 field["height"].integer(1, within.height - origin.y)});
    }

    void readMap(const JsonField& field) {
        const std::vector<JsonField> rows = field.items();
        const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].text().size()),
                        static_cast<int>(rows.size())};
        if (size.area() == 0 || size.area() > limits::mapTiles)
            field.fail(Message::tr("a map must have 1 to %1 tiles.").with(withSeparators(limits::mapTiles)));
        TileMap& tiles = dungeon_.map.tiles = TileMap(size);
        for (int y = 0; y < size.height; ++y) {
            const std::string signs = rows[y].text();
            if (std::ssize(signs) != size.width)
                rows[y].fail(Message::tr("this row is not as long as the first."));
            for (int x = 0; x < size.width; ++x) {
                const std::optional<Tile> tile = tileOfSign(signs[x]);
                if (!tile)
                    rows[y].fail(Message::tr("the sign in column %1 is not in the legend.").with(x));
                tiles[{x, y}] = *tile;
            }
        }
    }

    void readRoom(const JsonField& field) {
        const Recipe& recipe = dungeon_.recipe;
        const Size tiles = dungeon_.map.tiles.size();
        Room room{readBox(field, {tiles.width / recipe.chunk.width, tiles.height / recipe.chunk.height})};
        if (recipe.usesPrefabs()
                ? !readPrefab(field, room)
                : std::ssize(plan().rooms) == limits::rooms || plan().roomOver(room.box) != none)
            field.fail(Message::tr("this room overlaps another, or is one too many."));
        if (const auto name = field.find("name"))
            room.spec = indexIn(recipe.rooms, *name, [wanted = name->text()](const RoomSpec& spec) {
                return spec.name == wanted;
            });
        if (const auto drawing = field.find("template"); drawing && room.spec != none)
            room.pattern =
                indexIn(recipe.rooms[room.spec].pool, *drawing,
                        [wanted = drawing->text()](const std::string& name) { return name == wanted; });
        if (room.isPrefab()) {
            room.isCap = room.spec == none && field["kind"].text() == "cap";
            room.isFiller = room.spec == none && !room.isCap;
        } else if (const auto pattern = field.find("pattern")) {
            if (std::max(room.box.width, room.box.height) > 2)
                pattern->fail(Message::tr("a room this large cannot be a filler."));
            room.isFiller = true;
            room.pattern =
                indexIn(room.isSmall() ? recipe.smallPatterns : recipe.largePatterns, *pattern,
                        [wanted = pattern->text()](const std::string& name) { return name == wanted; });
            for (const JsonField& chunk : field["chunks"].items()) {
                const Rect& box = room.box;
                const Point at = Point{chunk["x"].integer(box.x, box.right() - 1),
                                       chunk["y"].integer(box.y, box.bottom() - 1)} -
                                 box.origin();
                room.contents[at.y * box.width + at.x] =
                    static_cast<Content>(chunk["content"].choice(Keywords<Content>::all));
            }
        }
        plan().rooms.push_back(room);
    }

    /// Returns whether its tiles are free.
    bool readPrefab(const JsonField& field, Room& room) {
        const std::vector<Source>& sources = dungeon_.recipe.sources;
        const int source = field["source"].integer(0, static_cast<int>(sources.size()) - 1);
        const int index = indexIn(
            sources[source].read->prefabs, field["prefab"],
            [wanted = field["prefab"].text()](const Prefab& prefab) { return prefab.name == wanted; });
        room.prefab = {static_cast<std::int16_t>(source), static_cast<std::int16_t>(index)};
        room.orientation = {field["mirrored"].flag(),
                            static_cast<std::uint8_t>(field["turns"].integer(0, 3))};
        const Grid<Ground> ground = room.orientation.of(dungeon_.recipe[room.prefab].ground);
        const int tileSize =
            sources[plan().rooms.empty() ? source : plan().rooms[0].prefab.source].kit().tileSize;
        if (ground.size() != room.box.size() || sources[source].kit().tileSize != tileSize)
            field.fail(Message::tr("this room is not the size of its prefab."));
        bool isFree = true;
        forEachPoint(ground.bounds(), [&](Point p) {
            if (ground[p] == Ground::Outside)
                return;
            isFree = isFree && taken_[p + room.box.origin()] == 0;
            taken_.set(p + room.box.origin(), 1);
        });
        return isFree;
    }

    void readDoor(const JsonField& field) {
        const Recipe& recipe = dungeon_.recipe;
        Door door{roomId(field["from"]), roomId(field["to"]),
                  static_cast<Side>(field["side"].choice(Keywords<Side>::all))};
        if (!plan().rooms[door.to].isCap) {
            door.link = field["link"].integer(0, static_cast<int>(recipe.links.size()) - 1);
            door.locked = field.find("lock").has_value();
        }
        Rect gap;
        for (const JsonField& tile : field["tiles"].items()) {
            const Size at = tile.pair({}, dungeon_.map.tiles.size());
            gap = gap.united(cellAt({at.width, at.height}));
        }
        if (!placeDoorAt(door, gap, recipe.chunk) || !plan().rooms[door.from].isOpenAt(door.cell) ||
            !plan().rooms[door.to].isOpenAt(door.cell + stepTowards(door.side)) || door.from == door.to)
            field.fail(Message::tr("its tiles do not make a door between its two rooms."));
        plan().doors.push_back(door);
    }

    void readObject(const JsonField& field) {
        const auto& types = objectTypes_;
        Entity object{
            field["type"].text(), {}, roomId(field["room"]), readBox(field, dungeon_.map.tiles.size())};
        if (!types.contains(object.type) || types.at(object.type).size != object.box.size())
            field.fail(
                Message::tr("there is no object \"%1\" of size %2.").with(object.type, object.box.size()));
        if (const auto name = field.find("name"))
            object.name = name->name();
        dungeon_.map.objects.push_back(std::move(object));
    }

    Outcome readReason(const JsonField& field) const {
        if (field.text() == Outcome::cornered().id(dungeon_.recipe))
            return Outcome::cornered();
        return Outcome::brokenRule(indexIn(dungeon_.recipe.rules, field,
                                           [id = field.text()](const Rule& rule) { return rule.id == id; }));
    }

    void checkWhole() {
        for (int spec = 0; spec < std::ssize(dungeon_.recipe.rooms); ++spec)
            if (const int room = plan().roomOfSpec(spec); room == none || (spec == 0 && room != 0))
                root_["rooms"].fail(Message::tr("the room \"%1\" is missing or out of place.")
                                        .with(dungeon_.recipe.rooms[spec].name));
        const std::vector<Entity>& objects = dungeon_.map.objects;
        if (std::none_of(objects.begin(), objects.end(),
                         [](const Entity& object) { return object.type == playerType; }))
            root_["objects"].fail(Message::tr("there is no player."));
        const Connectivity& model =
            dungeon_.connectivity.emplace(analyseConnectivity(dungeon_.recipe, plan()));
        if (model.criticalPath.empty() || std::count(model.depth.begin(), model.depth.end(), INT_MAX) > 0)
            root_["doors"].fail(Message::tr("the doors do not lead to every room."));
    }

    const JsonField& root_;
    std::string folder_;
    SparseGrid<std::uint8_t> taken_;
    Dungeon dungeon_;
    std::map<std::string, ObjectType> objectTypes_;
};

} // namespace

Pin readDungeon(const JsonField& root, const std::string& folder) {
    Pin pin{std::make_shared<const Dungeon>(DungeonReader(root, folder).read())};
    if (!pin.dungeon->recipe.usesPrefabs())
        pin.look = {root["palette"].text(), root["tileset"].text()};
    return pin;
}

} // namespace mortar
