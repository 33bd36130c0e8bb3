#include "libcore/art/roles.h"
#include "libcore/explain/art_words.h"

namespace mortar {

Message describeRole(std::string_view role) {
    const auto door = doorPartOf(role);
    if (door && door->first == Leaf::Locked)
        return Message::tr("The leaf that a game removes with the key.");
    static const std::map<std::string_view, Message> lines{
        {"floor", Message::tr("The plain ground of every room.")},
        {"paving", Message::tr("Ground that marks a dais or an aisle.")},
        {"carpet", Message::tr("Lies on the floor, and joins up.")},
        {"door", Message::tr("The ground in a doorway: across, then down.")},
        {"locked door", Message::tr("A plain lock in four halves, with no leaf.")},
        {"water", Message::tr("Pools, which join up.")},
        {"spikes", Message::tr("A hazard on the floor.")},
        {"wall", Message::tr("Joins up. With faces, this is its top.")},
        {"bricks", Message::tr("A second kind of wall.")},
        {"coin block", Message::tr("A solid block to mine.")},
        {"shaded floor", Message::tr("The floor at the foot of a wall.")},
        {"wall face", Message::tr("A wall's front, up to 3x2 with its ends.")},
        {"wall ornament", Message::tr("A torch or a banner on a wall.")},
        {"door frame", Message::tr("Stands round any leaf of a door.")},
        {"open door", Message::tr("The leaf of a plain door, up to 2x2.")},
        {"closed door", Message::tr("The leaf of a shortcut.")},
        {"one-way door", Message::tr("The leaf of a door that leads one way.")},
        {"secret door", Message::tr("The leaf with the label secret.")},
    };
    if (const auto line = lines.find(door ? nameOfDoorPart(door->first) : role); line != lines.end())
        return line->second;
    if (role.starts_with(ownTileRole))
        return Message::tr("The recipe's own: autotiles, or a block.");
    if (includes(tileTraits, role, &TileTraits::name))
        return Message::tr("A solid prop, which may be taller than a tile.");
    return role.starts_with(stairsSprites) ? Message::tr("One end of stairs.")
                                           : Message::tr("The picture of this type of object.");
}

Message layoutTitle(std::string_view layout) {
    static const std::map<std::string_view, Message> titles{
        {"3x3", Message::tr("Block")},
        {"13", Message::tr("Block with inner corners")},
        {"rpgmaker", Message::tr("RPG Maker ground (A2)")},
        {"rpgmaker-a4", Message::tr("RPG Maker wall with face (A4)")},
        {"ring", Message::tr("Walls round a room")},
        {"dual-grid", Message::tr("Dual grid")},
        {"5", Message::tr("Strip of shapes")},
        {"16", Message::tr("Block with thin walls")},
        {"blob", Message::tr("All 47, packed")},
        {"godot", Message::tr("All 47, as in Godot")},
        {"gamemaker", Message::tr("All 47, as in GameMaker")},
    };
    return titles.at(layout);
}

Message describeMisfit(std::string_view layout, const AutotileLayout* recognised) {
    const Message misfit = Message::tr("The pieces do not join as \"%1\".").with(layoutTitle(layout));
    return recognised == nullptr || recognised->name == layout
               ? Message::tr("%1 Check where they start, and the tile size.").with(misfit)
               : Message::tr("%1 They look like \"%2\" (%3).")
                     .with(misfit, layoutTitle(recognised->name), recognised->name);
}

} // namespace mortar
