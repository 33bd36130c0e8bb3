
#include "libcore/explain/survey_words.h"
#include "libcore/model/model_words.h"
#include "libcore/rooms/sources/kit_names.h"

namespace mortar {

Message describeSockets(const SocketPick& pick) {
    const Messages sentences{
        Message::tr("the gaps in the border"),           Message::tr("the gaps between two walls"),
        Message::tr("the objects of type %1"),           Message::tr("what is on the layer %1"),
        Message::tr("the objects with the property %1"), Message::tr("the tiles marked %1")};
    return sentences[static_cast<int>(pick.by)].with(pick.name);
}

Message describeTerrainPick(const TerrainPick& pick) {
    if (!pick.values.empty())
        return Message::tr("the layer %1, where it has %2")
            .with(pick.name, listChoices(messagesOf(pick.values)));
    if (!pick.ids.empty())
        return Message::tr("the layer %1, where it has the tiles %2")
            .with(pick.name, listSome(messagesOf(pick.ids)));
    const Messages sentences{Message::tr("the layer %1"), Message::tr("the tiles marked %1"),
                             Message::tr("the objects of type %1"),
                             Message::tr("the tiles' collision shapes")};
    return sentences[static_cast<int>(pick.by)].with(pick.name);
}

Message adviceOnSource(const Source& source) {
    const SourcePrefabs& read = *source.read;
    const Message layers = listSome(messagesOf(namesInKit(*read.kit).layers));
    if (std::ranges::none_of(read.prefabs, [](const Prefab& prefab) { return prefab.walls == Walls::Found; }))
        return Message::tr("Nothing in these rooms looks like a wall. Choose what is solid: a layer (there "
                           "are %1), a class or "
                           "tag of tiles, or a type of object.")
            .with(layers);
    return Message::
        tr("Sockets were taken to be %1, and walls %2. If either is wrong, choose another. Otherwise add a "
           "socket to some rooms, or let them be mirrored or turned.")
            .with(describeSockets(read.sockets), describeTerrainPick(read.solid));
}

Message describeDisuse(const Recipe& recipe, const PrefabUse& use) {
    const auto sockets = sizeOf(recipe[use.prefab].sockets);
    const Messages causes{
        recipe[use.prefab].fault,
        Message::tr("its weight is 0."),
        Message::tr("a quota does not allow it."),
        Message::tr("nothing in it is solid, so no wall would keep a player in."),
        recipe.hasCorridors() && !recipe.allowsFillers()
            ? Message::tr("no room's pool has any of its tags, and routed corridors need no pieces.")
            : Message::tr("none of its tags is in any pool."),
        Message::tr("every room that could use it needs more than {its one socket|its %n sockets}.", nullptr,
                    sockets),
        Message::tr("walls separate its sockets from each other, or from its floor."),
        Message::tr("with this movement a door or its floor is out of reach, or it would trap a player."),
        Message::tr("it would have an unused socket, which the recipe does not allow."),
        Message::tr("every room that could use it needs more places for stairs than it has."),
        Message::tr("no other prefab has a socket of the same width and kind to face one of its own."),
        Message::tr("its sockets fit, but there was never space for it.")};
    return causes[static_cast<int>(use.disuse.value())];
}

TextTable disuseTable(const Recipe& recipe, std::span<const PrefabUse> uses) {
    TextTable table{{Message::tr("Never used"), Message::tr("Because")}};
    for (const PrefabUse& use : uses)
        if (use.disuse)
            table.rows.push_back({Message(recipe[use.prefab].name), describeDisuse(recipe, use)});
    return table;
}

TextTable blameTable(const Recipe& recipe, std::span<const PrefabUse> uses) {
    constexpr std::size_t mostNamed = 8;
    std::vector<PrefabUse> worst(uses.begin(), uses.end());
    std::ranges::stable_sort(worst, std::greater(), &PrefabUse::blame);
    TextTable table{{Message::tr("Prefab"), Message::tr("Attempts that failed there")}};
    for (const PrefabUse& use : worst)
        if (use.blame > 0 && table.rows.size() < mostNamed)
            table.rows.push_back({Message(recipe[use.prefab].name), percent(use.blame)});
    return table;
}

Message terrainName(Terrain terrain) {
    const std::map<Terrain, Message> names{{Terrain::Hazard, Message::tr("Hazards")},
                                           {Terrain::Platform, Message::tr("Platforms")},
                                           {Terrain::Ladder, Message::tr("Ladders")},
                                           {Terrain::Slope, Message::tr("Slopes")},
                                           {Terrain::Water, Message::tr("Water")}};
    return names.at(terrain);
}

Messages unusedSocketsNames() {
    return {Message::tr("Seal them"), Message::tr("Cap them"), Message::tr("Keep them open"),
            Message::tr("Forbid them")};
}

} // namespace mortar
