#include "tests/support/recipes.h"

#include "libcore/io/json/project_loading.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"

namespace mortar::test {
namespace {

int roomWithFreeDoor(const std::vector<Link>& links, int rooms, Random& random) {
    for (;;) {
        const int room = random.below(rooms);
        if (std::count_if(links.begin(), links.end(),
                          [room](const Link& link) { return link.from == room || link.to == room; }) < 3)
            return room;
    }
}

} // namespace

Recipe recipeOf(const QByteArray& keys, int version) {
    return decodeProject(R"({"format": "mortar-recipe", "version": )" + QByteArray::number(version) + ", " +
                             keys + '}',
                         "test.json")
        .project.recipe;
}

QByteArray patchedCastle(const char* patch) {
    return toBytes(printJson(recipeJson(builtInRecipe()).patch(Json::parse(patch))));
}

Recipe graphRecipe(int rooms, const std::vector<Link>& links) {
    Recipe recipe = defaultSettings();
    recipe.name = "graph";
    for (int room = 0; room < rooms; ++room)
        recipe.rooms.push_back({QString("r%1").arg(room).toStdString()});
    recipe.links = links;
    return recipe;
}

Recipe randomTree(int rooms, Seed seed) {
    Random random(seed, Stream::Art);
    std::vector<Link> links;
    for (int room = 1; room < rooms; ++room)
        links.push_back({roomWithFreeDoor(links, room, random), room});
    return graphRecipe(rooms, links);
}

Recipe randomRings(int rooms, int cycles, Seed seed) {
    Random random(seed, Stream::Art);
    std::vector<int> sizes(cycles);
    std::vector<int> paths(cycles);
    int spare = rooms;
    for (int& size : sizes)
        spare -= size = random.between(4, 8);
    for (; spare > 0; --spare)
        ++paths[random.between(1, cycles - 1)];
    std::vector<Link> links;
    int placed = 0;
    for (int cycle = 0; cycle < cycles; ++cycle) {
        if (placed > 0)
            links.push_back({roomWithFreeDoor(links, placed, random), placed});
        for (int step = 0; step < paths[cycle]; ++step, ++placed)
            links.push_back({placed, placed + 1});
        for (int step = 0; step < sizes[cycle]; ++step)
            links.push_back({placed + step, placed + (step + 1) % sizes[cycle]});
        placed += sizes[cycle];
    }
    return graphRecipe(rooms, links);
}

Recipe lattice(Size size) {
    std::vector<Link> links;
    const auto rooms = static_cast<int>(size.area());
    for (int room = 0; room < rooms; ++room) {
        if ((room + 1) % size.width != 0)
            links.push_back({room, room + 1});
        if (room + size.width < rooms)
            links.push_back({room, room + size.width});
    }
    Recipe recipe = graphRecipe(rooms, links);
    for (RoomSpec& room : recipe.rooms)
        room.size = {1, 1};
    return recipe;
}

Recipe chainOf(int rooms) {
    Recipe recipe = graphRecipe(rooms, {});
    for (int room = 1; room < rooms; ++room)
        recipe.links.push_back({room - 1, room});
    return recipe;
}

Recipe randomFloors(int rooms, int cycles, Seed seed) {
    Random random = Random(seed, Stream::Art).fork(1);
    Recipe recipe = randomTree(rooms, seed);
    for (Link& link : recipe.links)
        link.rise = random.below(3) == 0 ? 2 * random.below(2) - 1 : 0;
    const std::vector<int> floors = floorsOf(recipe);
    for (int tries = 0; cycles > 0 && tries < 100; ++tries) {
        const int from = roomWithFreeDoor(recipe.links, rooms, random);
        const int to = roomWithFreeDoor(recipe.links, rooms, random);
        if (from == to || std::abs(floors[to] - floors[from]) > 1)
            continue;
        recipe.links.push_back({.from = from, .to = to, .rise = floors[to] - floors[from]});
        --cycles;
    }
    return recipe;
}

Recipe towerOf(int floors, int roomsOnEach) {
    Recipe recipe = chainOf(floors * roomsOnEach);
    for (Link& link : recipe.links)
        link.rise = link.to % roomsOnEach == 0 ? 1 : 0;
    return recipe;
}

Recipe withFillers(Recipe recipe, int least, int most) {
    for (Link& link : recipe.links)
        std::tie(link.leastFillers, link.mostFillers) = std::pair(least, most);
    return recipe;
}

} // namespace mortar::test
