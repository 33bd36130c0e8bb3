#pragma once

#include "libcore/edit/tile_stroke.h"
#include "libcore/generate/dungeon.h"
#include "libcore/model/doors.h"

namespace mortar {

/// A dungeon while it is edited. Each room holds its own tiles and objects, so that it can be moved whole.
struct Draft {
    struct RoomWork {
        RoomContents contents;
        /// Those that its tiles have. They follow the layout's doors when the draft is finished.
        Doorways doorways;
        ObjectEdits objectEdits;
        bool isLocked = false;
    };

    explicit Draft(const Dungeon& dungeon);

    /// Judged as it then is. Throws InputError if its map would be too large.
    Dungeon finish(const StopToken& stop = {}) &&;

    /// In tiles.
    Point originOf(int room) const { return layout.tilesOf(room).origin(); }
    /// A tile goes to the room on top, and nowhere if there is none. What is safe becomes a door where one
    /// is.
    void paint(const TilePatch& patch);
    /// With their doors. The rooms after them get lower ids.
    void removeRooms(const RoomSet& gone);
    /// The door gets one of its own.
    Gate& gateOf(int door);
    /// With the designer's values, wherever they are.
    void removePropertyType(const std::string& name);
    /// A stored dungeon has only the prefabs that it uses. This gives it all of each source that `current`
    /// has too, if the used ones still have the same walls and sockets there.
    void takePrefabsFrom(const Recipe& current);
    /// Attempts that a rule rejected are forgotten with that rule, and so are the ones before them.
    void setRules(std::vector<Rule> rules);

    Recipe recipe;
    Layout layout;
    /// One for each of the layout's.
    std::vector<RoomWork> rooms;

private:
    /// A tile of a stored map that lies in no room, at its place on its floor.
    struct Stray : PaintedTile {
        int floor = 0;
    };

    void fitDoorways();
    Rect moveToOrigin();

    /// Its seed, and all else that no edit changes.
    Dungeon rest_;
    std::vector<Stray> strays_;
};

} // namespace mortar
