#include "libui/help/glossary.h"

#include "libui/shell/language.h"

namespace mortar::ui {

std::vector<GlossaryTerm> glossary() {
    constexpr bool common = true;
    return {
        {Text::tr("ability|abilities", "glossary"),
         Text::tr("A key that changes how the player moves, such as boots for a higher jump.")},
        {Text::tr("attempt|attempts", "glossary"),
         Text::tr("One try at laying out a recipe. Mortar makes attempts until one is accepted, and that one "
                  "is the seed's dungeon."),
         common},
        {Text::tr("autotile|autotiles", "glossary"),
         Text::tr("The 47 tiles that draw a wall, a pool or a carpet of any shape. Each fits one arrangement "
                  "of neighbours.")},
        {Text::tr("block", "glossary"), Text::tr("Art that is larger than one tile, such as a tall pillar."),
         common},
        {Text::tr("bounding box", "glossary"),
         Text::tr("The width and height that a whole layout must fit in.")},
        {Text::tr("branch|branches", "glossary"),
         Text::tr("A setting that attaches extra parts, such as dead ends, to the side of a grown graph."),
         common},
        {Text::tr("cap|caps", "glossary"),
         Text::tr("A prefab with one socket, which closes an unused socket of another room."), common},
        {Text::tr("chunk|chunks", "glossary"),
         Text::tr("One screen of the grid that Mortar's own rooms are laid out on: 16x9 tiles, unless the "
                  "recipe says otherwise.")},
        {Text::tr("cornered", "glossary"),
         Text::tr(
             "An attempt is cornered if a room finds no free place, so that the layout cannot be finished.")},
        {Text::tr("critical path", "glossary"),
         Text::tr(
             "The shortest way from the start to the exit, with the detours for the keys that it needs.")},
        {Text::tr("curve|curves", "glossary"),
         Text::tr("A value of a recipe that changes with a parameter, such as a number of rooms that rises "
                  "with the depth.")},
        {Text::tr("door leaf|leaf", "glossary"),
         Text::tr("The part of a door that opens, as against its frame.")},
        {Text::tr("event room|event rooms", "glossary"),
         Text::tr("A room of a fixed size that has a purpose, such as the shop or the boss's room.")},
        {Text::tr("exit tries", "glossary"),
         Text::tr("How many places the planner tries for a room before it gives up.")},
        {Text::tr("feature|features", "glossary"),
         Text::tr("A pool of water or a stack of coin blocks, which a chunk of a filler gets by chance.")},
        {Text::tr("filler template|filler templates", "glossary"),
         Text::tr("A drawing of one chunk of a filler. Recipe files and exports call it a pattern.")},
        {Text::tr("filler|fillers", "glossary"),
         Text::tr("A room of random size and furnishing, or a corridor piece, that Mortar puts between the "
                  "rooms that you name.")},
        {Text::tr("gate|gates", "glossary"),
         Text::tr("A link that only a player with a certain ability can cross. It has no locked door.")},
        {Text::tr("grown graph|grown graphs", "glossary"),
         Text::tr("The rooms and links that one attempt builds from a recipe's parts.")},
        {Text::tr("link|links", "glossary"),
         Text::tr(
             "A connection between two rooms of a recipe. It becomes a door, stairs, or a row of fillers."),
         common},
        {Text::tr("look|looks", "glossary"),
         Text::tr(
             "A tile set together with a palette. It changes how a dungeon is drawn, and never its layout."),
         common},
        {Text::tr("pack", "glossary"),
         Text::tr("One file from which a game generates a recipe's dungeons while it runs."), common},
        {Text::tr("parameter|parameters", "glossary"),
         Text::tr("A number or a name that your game chooses for each level, such as the depth.")},
        {Text::tr("part|parts", "glossary"),
         Text::tr("A small graph of rooms, such as a locked door with a loop to its key. Each attempt "
                  "combines parts anew."),
         common},
        {Text::tr("Pattern Fill", "glossary"),
         Text::tr("The tool that packs a region of an image with stones.")},
        {Text::tr("pin|pinned", "glossary"),
         Text::tr("To keep a dungeon in the project, so that it stays the same when the recipe or the seed "
                  "changes."),
         common},
        {Text::tr("planner", "glossary"),
         Text::tr("The algorithm that gives each room a place. The restart planner gives up when a room does "
                  "not fit; the backtrack planner removes rooms and tries again.")},
        {Text::tr("pool", "glossary"), Text::tr("The prefabs or templates that a room may be picked from."),
         common},
        {Text::tr("prefab|prefabs", "glossary"), Text::tr("A room that you have drawn in Tiled or LDtk.")},
        {Text::tr("probe|probes", "glossary"), Text::tr("One place that the planner tries for one room.")},
        {Text::tr("quota|quotas", "glossary"),
         Text::tr("A limit on how many rooms of a dungeon come from one pool.")},
        {Text::tr("ramp|ramps", "glossary"),
         Text::tr("The shades of one material in a palette, from dark to light.")},
        {Text::tr("recipe", "glossary"),
         Text::tr("The description of a kind of dungeon: its rooms, links, keys, rules and settings."),
         common},
        {Text::tr("role|roles", "glossary"),
         Text::tr("What a tile is used for in a dungeon, such as floor, wall or water.")},
        {Text::tr("rule|rules", "glossary"),
         Text::tr("A condition that every layout must meet, such as a longest width. An attempt that breaks "
                  "one is rejected."),
         common},
        {Text::tr("seed|seeds", "glossary"),
         Text::tr("The number that all random choices follow from. The same recipe and seed always give the "
                  "same dungeon."),
         common},
        {Text::tr("sheet|sheets", "glossary"), Text::tr("An image that is cut into tiles."), common},
        {Text::tr("shortcut", "glossary"),
         Text::tr("A door that opens from one side only, and can then be used in both directions."), common},
        {Text::tr("shuffle bag|shuffle bags", "glossary"),
         Text::tr("A list that is dealt in random order, and refilled only when it is empty. So nothing "
                  "repeats too soon.")},
        {Text::tr("socket|sockets", "glossary"),
         Text::tr("A run of tiles at a prefab's edge where a door may be.")},
        {Text::tr("soft lock|soft locks", "glossary"),
         Text::tr("A state in which a player can no longer reach the exit, for example after using the last "
                  "key on the wrong door.")},
        {Text::tr("source|sources", "glossary"),
         Text::tr("An LDtk project, or a set of Tiled maps, that prefabs are read from."), common},
        {Text::tr("spawn table|spawn tables", "glossary"),
         Text::tr("A weighted list of enemies or items. Mortar picks from it for each spot that is marked in "
                  "a room.")},
        {Text::tr("stonework", "glossary"),
         Text::tr("Floor and wall tiles that Mortar draws for you with Pattern Fill.")},
        {Text::tr("survey", "glossary"),
         Text::tr("A count of how many attempts are accepted, and why the others are rejected."), common},
        {Text::tr("template|templates", "glossary"),
         Text::tr(
             "A drawing of an event room that is painted in Mortar, with its walls, furniture and objects.")},
        {Text::tr("variant|variants", "glossary"),
         Text::tr("Of a tile: one of several pictures for the same role. Of a recipe: one outcome of its "
                  "optional rooms and movable keys.")},
        {Text::tr("verdict", "glossary"), Text::tr("Whether an attempt is accepted and, if not, the reason."),
         common},
        {Text::tr("wall face", "glossary"),
         Text::tr("The front of a wall, which a top-down game shows below the wall's top.")},
    };
}

} // namespace mortar::ui
