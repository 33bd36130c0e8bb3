#include "libcore/base/keywords.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/base/phrases.h"
#include "libcore/base/unicode.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/project/dungeon/dungeon_file.h"
#include "libcore/project/dungeon/stored_prefabs.h"
#include "libcore/project/recipe/recipe_reader.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/recipe/property_file.h"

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
            if (!object.find("shape"))
                readObject(object);
        for (const JsonField& rejection : root_["rejected"].items())
            dungeon_.rejectedBefore.push_back(readReason(rejection["rule"]));
        findVariant();
        checkWhole();
        if (dungeon_.recipe.usesPrefabs())
            dungeon_.collage =
                std::make_shared<const Collage>(collageOf(dungeon_.recipe, plan(), dungeon_.map.objects));
        Judge(dungeon_.recipe)
            .judge(plan(), dungeon_.map.objects, false, Detail::WithEvidence, dungeon_.attempt.verdict);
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
        dungeon_.map.legend = chunkLegend(dungeon_.recipe.own.tiles);
        TileMap& tiles = dungeon_.map.tiles = TileMap(size);
        for (int y = 0; y < size.height; ++y) {
            const std::string signs = rows[y].text();
            if (std::ssize(signs) != size.width)
                rows[y].fail(Message::tr("this row is not as long as the first."));
            for (int x = 0; x < size.width; ++x) {
                const std::optional<Tile> tile = dungeon_.recipe.own.tiles.ofSign(signs[x]);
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
            door.isGate = plan().rooms[door.to].spec == recipe.links[door.link].to;
        }

        if (Gate gate = readGate(field, dungeon_.recipe.propertyTypes);
            gate != gateOf(recipe, plan(), door)) {
            if (std::ssize(plan().ownGates) == INT16_MAX)
                field.fail(Message::tr("there are %1, and the limit is %2.").with(INT16_MAX + 1, INT16_MAX));
            door.ownGate = static_cast<std::int16_t>(plan().ownGates.size());
            plan().ownGates.push_back(std::move(gate));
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
        object.properties = readProperties(field, dungeon_.recipe.propertyTypes);
        if (dungeon_.recipe.usesPrefabs())
            object.layer = field.textOr("layer");
        if (object.layer.empty() &&
            (!types.contains(object.type) || types.at(object.type).size != object.box.size()))
            field.fail(
                Message::tr("there is no object \"%1\" of size %2.").with(object.type, object.box.size()));
        if (const auto name = field.find("name"))
            object.name = name->name();
        dungeon_.map.objects.push_back(std::move(object));
    }

    Outcome readReason(const JsonField& field) const {

        const std::vector<Outcome> all = Outcome::allOf(dungeon_.recipe);
        return all[indexIn(all, field, [&, id = field.text()](Outcome outcome) {
            return outcome.id(dungeon_.recipe) == id;
        })];
    }

    /// Chance has left out the rooms that are missing, and put each moving key where there is one more than
    /// the recipe gives.
    void findVariant() {
        const Recipe& recipe = dungeon_.recipe;
        Variant& variant = plan().variant;
        for (int spec = 0; spec < std::ssize(recipe.rooms) && recipe.hasChanceRooms(); ++spec)
            variant.absent.push_back(plan().roomOfSpec(spec) == none);
        std::vector<Names> gifts(plan().rooms.size());
        for (const Entity& object : dungeon_.map.objects)
            if (object.type == keyType && !object.name.empty())
                gifts[object.room].push_back(object.name);
        for (const auto& key : recipe.hasMovingKeys() ? recipe.keys : KeySpecs()) {
            const auto countIn = [&key](const Names& keys) {
                return std::count(keys.begin(), keys.end(), key.first);
            };
            const auto place = std::find_if(key.second.in.begin(), key.second.in.end(), [&](int spec) {
                return plan().roomOfSpec(spec) != none &&
                       countIn(gifts[plan().roomOfSpec(spec)]) > countIn(recipe.rooms[spec].gives);
            });
            variant.keyRooms.push_back(place == key.second.in.end() ? none : *place);
        }
        for (int room = 0; room < std::ssize(gifts) && !plan().ownGifts; ++room)
            if (const Names usual = giftsIn(recipe, plan(), room);
                !std::is_permutation(usual.begin(), usual.end(), gifts[room].begin(), gifts[room].end()))
                plan().ownGifts = gifts;
    }

    void checkWhole() {
        for (int spec = 0; spec < std::ssize(dungeon_.recipe.rooms); ++spec)
            if (const int room = plan().roomOfSpec(spec);
                (room == none && (spec == dungeon_.recipe.exitSpec() || !dungeon_.recipe.hasChanceRooms())) ||
                (spec == 0 && room != 0))
                root_["rooms"].fail(Message::tr("the room \"%1\" is missing or out of place.")
                                        .with(dungeon_.recipe.rooms[spec].name));
        const std::vector<Entity>& objects = dungeon_.map.objects;
        if (std::none_of(objects.begin(), objects.end(),
                         [](const Entity& object) { return object.type == playerType; }))
            root_["objects"].fail(Message::tr("there is no player."));
        const Connectivity& model =
            dungeon_.connectivity.emplace(analyseConnectivity(dungeon_.recipe, plan()));
        if (std::count(model.depth.begin(), model.depth.end(), INT_MAX) > 0)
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
