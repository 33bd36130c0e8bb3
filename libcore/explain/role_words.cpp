#include "libcore/art/roles.h"
#include "libcore/explain/art_words.h"

namespace mortar {

Message describeRole(std::string_view role) {
    const auto door = doorPartOf(role);
    if (door && door->first == Leaf::Locked)
        return Message::tr("The part of a locked door that a game removes when the door is opened.");
    static const std::map<std::string_view, Message> lines{
        {"floor", Message::tr("The plain ground of every room.")},
        {"paving", Message::tr("A second kind of floor, for platforms and aisles.")},
        {"carpet", Message::tr("A carpet of any shape, as 47 autotiles.")},
        {"door",
         Message::tr(
             "The floor in a doorway: one tile for a horizontal wall, then one for a vertical wall.")},
        {"locked door", Message::tr("A simple locked door in four tiles: left, right, top and bottom half.")},
        {"water", Message::tr("A pool of any shape, as 47 autotiles.")},
        {"spikes", Message::tr("A hazard on the floor.")},
        {"wall",
         Message::tr("A wall of any shape, as 47 autotiles. If walls have a face, this is their top.")},
        {"bricks", Message::tr("A second kind of wall, as 47 autotiles.")},
        {"coin block", Message::tr("A solid block that holds coins.")},
        {"shaded floor", Message::tr("The floor in the shadow of a wall.")},
        {"wall face",
         Message::tr(
             "The front of a wall, 1 or 2 tiles high. Of 3 tiles across, the outer two are its ends.")},
        {"wall ornament", Message::tr("A torch or a banner on a wall.")},
        {"door frame", Message::tr("The frame around every kind of door.")},
        {"open door", Message::tr("What a door without a lock shows in its frame, up to 2x2 tiles.")},
        {"closed door", Message::tr("The door of a shortcut, before it is opened.")},
        {"one-way door", Message::tr("A door that can be passed in one direction only.")},
        {"secret door", Message::tr("A door whose link has the label \"secret\".")},
    };
    if (const auto line = lines.find(door ? nameOfDoorPart(door->first) : role); line != lines.end())
        return line->second;
    if (role.starts_with(ownTileRole))
        return Message::tr("A kind of tile that the recipe defines: 47 autotiles, or a block.");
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
