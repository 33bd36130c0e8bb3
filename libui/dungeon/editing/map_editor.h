#pragma once

#include "libcore/edit/objects.h"
#include "libcore/edit/reroll.h"
#include "libui/dungeon/inspection.h"
#include "libui/shell/job.h"

namespace mortar::ui {

struct MapSelection {
    RoomSet rooms;
    std::set<int> doors;
    std::set<ObjectRef> objects;

    bool operator==(const MapSelection&) const = default;

    std::size_t size() const { return rooms.size() + doors.size() + objects.size(); }
};

/// An object if it has a type, and otherwise a tile.
struct MapBrush {
    Tile tile = Tile::Wall;
    std::string type;
    std::string name;

    bool operator==(const MapBrush&) const = default;
};

/// What is selected in the shown dungeon, the tool in hand, and the way to change that dungeon. Panels follow
/// its signals; they do not know each other.
class MapEditor : public QObject {
    Q_OBJECT

public:
    /// It runs off the interface thread, and may change what is selected afterwards.
    using Edit = std::function<void(Draft&, MapSelection&)>;

    MapEditor(Document& document, Inspection& inspection);

    Inspection& inspection() const { return inspection_; }
    const Recipe& projectRecipe() const { return document_.recipe(); }
    /// Null while there is none, or it is being replayed.
    const Dungeon* dungeon() const;

    const MapSelection& selection() const { return selection_; }
    void select(MapSelection selection);
    TileTool tool() const { return tool_; }
    void setTool(TileTool tool);
    const MapBrush& brush() const { return brush_; }
    void setBrush(const MapBrush& brush);
    /// Of the tool that moves tiles.
    std::optional<Rect> chosenTiles;

    /// Makes one step that can be undone. The first pins the dungeon. A failure is said, and changes nothing.
    void edit(const QString& description, const Edit& change);
    /// Shows what an edit would give, as soon as that is worked out.
    void preview(const Edit& change);
    /// Null if there is none.
    const std::shared_ptr<const Dungeon>& previewed() const { return previewed_; }
    /// Ends a preview, and any rolling.
    void cancel();

    // These work on the selection.
    bool isSelectionLocked() const;
    void toggleLock();
    void nudge(Side direction);
    /// Its objects, doors and rooms.
    void removeSelection();
    void duplicateObjects();
    void selectBranch();
    void selectNextRoom();

    /// Whether a pinned dungeon is shown that can take the rules and settings of the project's recipe.
    bool canTakeSettings() const;
    void takeSettings();

    // These run in the background.
    void rollSelection(Rolling rolling);
    void rollTheRest();
    void goOn();
    /// Behind a door of the one selected room or, with a `rise` of 1 or -1, behind stairs.
    void addRoom(int rise);
    /// The two selected rooms.
    void joinRooms();

signals:
    /// The selection, or the dungeon.
    void changed();
    void toolChanged();
    void previewChanged();
    /// Rolling has laid out rooms that may lie anywhere.
    void grew();
    void said(const QString& message);

private:
    using Roll = std::function<Rerolled(const Draft&, Seed, const std::stop_token&)>;

    void follow();
    void commit(std::shared_ptr<const Dungeon> edited, MapSelection selection, const QString& description);
    void previewNext();
    void roll(const QString& description, bool selectsRolled, const Roll& work);

    Document& document_;
    Inspection& inspection_;
    MapSelection selection_;
    /// What is to be selected once the edit that is under way shows.
    MapSelection nextSelection_;
    TileTool tool_ = TileTool::Select;
    MapBrush brush_;
    /// The latest preview that was asked for, while another is worked out.
    Edit waiting_;
    std::shared_ptr<const Dungeon> previewed_;
    Job previewing_;
    Job rolling_;
};

} // namespace mortar::ui
