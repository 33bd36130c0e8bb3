#include "libcore/edit/room_edits.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/model/doors.h"
#include "libcore/model/room_index.h"
#include "libui/dungeon/editing/gesture.h"
#include "libui/shell/language.h"

#include <QPainterPath>

namespace mortar::ui {
namespace {

/// An object, or else a door, or else a room.
MapSelection itemAt(const Dungeon& dungeon, const Press& press) {
    constexpr double smallestObject = 6;
    constexpr double smallestDoor = 2;
    const Layout& layout = dungeon.layout();
    if (const std::optional<ObjectRef> object =
            press.pixelsPerTile < smallestObject ? std::nullopt : objectAt(dungeon, press.tile))
        return {.objects = {*object}};
    for (int door = 0; door < std::ssize(layout.doors); ++door)
        if (press.pixelsPerTile >= (isSeam(layout, layout.doors[door]) ? 3 * smallestObject : smallestDoor) &&
            std::ranges::any_of(endsOf(layout, layout.doors[door]),
                                [&press](const Rect& end) { return end.contains(press.tile); }))
            return {.doors = {door}};
    const int room = RoomIndex(layout).atTile(press.tile);
    return room == none ? MapSelection() : MapSelection{{room}};
}

template <typename Item>
void flipAll(std::set<Item>& set, const std::set<Item>& items) {
    for (const Item& item : items)
        if (set.erase(item) == 0)
            set.insert(item);
}

/// A click if the pointer stays where it is. Within one room the band takes objects, and otherwise rooms.
class RubberBand : public Gesture {
public:
    RubberBand(MapEditor& editor, const Press& press, MapSelection clicked)
        : Gesture(editor), press_(press), clicked_(std::move(clicked)) {}

    void dragTo(Point tile) override { band_ = cellAt(press_.tile).united(cellAt(tile)); }

    void release() override {
        MapSelection selection = press_.extends ? editor().selection() : MapSelection();
        if (band_.empty()) {
            flipAll(selection.rooms, clicked_.rooms);
            flipAll(selection.doors, clicked_.doors);
            flipAll(selection.objects, clicked_.objects);
        }
        for (int room = 0; room < std::ssize(dungeon().layout().rooms) && !band_.empty(); ++room) {
            const Rect box = dungeon().layout().tilesOf(room);
            if (!box.contains(band_) && box.overlaps(band_))
                selection.rooms.insert(room);
            for (const FoundObject& object :
                 box.contains(band_) ? objectsIn(dungeon(), room) : std::vector<FoundObject>())
                if (band_.contains(object.entity.box))
                    selection.objects.insert(object.ref);
        }
        editor().select(selection);
        if (selection.size() == 0 && editor().inspection().overlays().exitPath)
            editor().inspection().showPaths(PathOverlay::ExitPath);
    }

    void draw(Sketch& sketch, TilePainter& /*tiles*/) const override {
        if (!band_.empty())
            sketch.frame(sketch.ofTiles(band_), colours::text, 1, Qt::DashLine,
                         colours::faded(colours::text, 30));
    }

private:
    Press press_;
    MapSelection clicked_;
    Rect band_;
};

class RoomDrag : public Gesture {
public:
    RoomDrag(MapEditor& editor, Point tile, int grabbed)
        : Gesture(editor), from_(tile), grabbed_(grabbed),
          rooms_(withCaps(dungeon().layout(), editor.selection().rooms)) {}

    bool mayLeaveMap() const override { return true; }

    void dragTo(Point tile) override {
        const Size chunk = dungeon().recipe.chunk;
        if (!snapOffsets_)
            snapOffsets_ = snapOffsetsOf(dungeon().layout(), rooms_);
        const Point wanted = cellHolding(tile - from_ + Point{chunk.width / 2, chunk.height / 2}, chunk);
        // A prefab's socket is too small a mark to hit by hand.
        int least = dungeon().ownArt ? 5 : 1;
        by_ = wanted;
        for (const Point offset : *snapOffsets_)
            if (const int distance = manhattanDistance(offset, wanted); distance < least)
                std::tie(by_, least) = std::tie(offset, distance);
    }

    void release() override {
        if (by_ != Point()) {
            editor().edit(Text::tr("Move rooms"), [this](Draft& draft, MapSelection& selection) {
                moveRooms(draft, rooms_, by_);
                selection = {selection.rooms};
            });
        } else if (!snapOffsets_) {
            editor().select({{grabbed_}});
            if (dungeon().connectivity && dungeon().attempt.isAccepted())
                editor().inspection().showPaths(PathOverlay::ExitPath, from_);
        }
    }

    void draw(Sketch& sketch, TilePainter& tiles) const override {
        if (!snapOffsets_)
            return;
        const Layout& layout = dungeon().layout();
        for (const Point offset : *snapOffsets_)
            sketch.frame(sketch.ofChunks(layout.rooms[grabbed_].box.moved(offset)).adjusted(2, 2, -2, -2),
                         colours::good, 1.5, Qt::DashLine, colours::faded(colours::good, 40));
        sketch.explain(colours::good, snapOffsets_->empty()
                                          ? Message::tr("There is no other place where it keeps its doors")
                                          : Message::tr("Dashed: places where it keeps its doors"));
        const QColor colour = std::ranges::count(*snapOffsets_, by_) > 0 ? colours::good : colours::blocker;
        QPainter& painter = sketch.painter();
        painter.save();
        painter.translate(sketch.ofChunks(cellAt(by_)).topLeft() - sketch.ofChunks(cellAt({})).topLeft());
        for (const int room : rooms_) {
            if (layout.rooms[room].floor != layout.rooms[grabbed_].floor)
                continue;
            painter.setOpacity(0.8);
            if (sketch.pixelsPerTile() >= 1.5)
                tiles.paintRoom(sketch, room);
            painter.setOpacity(1);
            sketch.frame(sketch.ofChunks(layout.rooms[room].box), colour, 2.5);
        }
        painter.restore();
    }

private:
    Point from_;
    int grabbed_;
    RoomSet rooms_;
    /// Found once it is dragged.
    std::optional<std::vector<Point>> snapOffsets_;
    Point by_;
};

class DoorSlide : public Gesture {
public:
    DoorSlide(MapEditor& editor, int door)
        : Gesture(editor), door_(door), places_(placesOfDoor(dungeon().layout(), door)),
          slid_(dungeon().layout().doors[door]) {}

    void dragTo(Point tile) override {
        const Door nearest = doorNear(dungeon().layout(), door_, tile);
        if (std::exchange(slid_, nearest) != nearest)
            editor().preview(change());
    }

    void release() override {
        if (slid_ == dungeon().layout().doors[door_])
            editor().cancel();
        else
            editor().edit(slid_.isStairs() ? Text::tr("Move stairs") : Text::tr("Slide door"), change());
    }

    void draw(Sketch& sketch, TilePainter& /*tiles*/) const override {
        QPainterPath all;
        all.setFillRule(Qt::WindingFill);
        for (const Door& place : places_)
            for (const Rect& end : endsOf(dungeon().layout(), place))
                all.addRect(sketch.ofTiles(end));
        sketch.painter().fillPath(all, colours::faded(colours::good, 90));
        sketch.explain(colours::good, slid_.isStairs() ? Message::tr("Where the stairs could be")
                                                       : Message::tr("Where the door could be"));
    }

private:
    MapEditor::Edit change() const {
        return [door = door_, slid = slid_](Draft& draft, MapSelection& /*selection*/) {
            draft.layout.doors[door] = slid;
        };
    }

    int door_;
    std::vector<Door> places_;
    Door slid_;
};

class ObjectDrag : public Gesture {
public:
    ObjectDrag(MapEditor& editor, Point tile) : Gesture(editor), from_(tile) {}

    void dragTo(Point tile) override { by_ = tile - from_; }

    void release() override {
        if (by_ != Point())
            editor().edit(Text::tr("Move objects"), [this](Draft& draft, MapSelection& selection) {
                selection.objects = moveObjects(draft, selection.objects, by_);
            });
    }

    void draw(Sketch& sketch, TilePainter& /*tiles*/) const override {
        for (const FoundObject& object : findObjects(dungeon(), editor().selection().objects))
            sketch.frame(sketch.ofTiles(object.entity.box.moved(by_)), colours::good, 2, Qt::SolidLine,
                         colours::faded(colours::good, 70));
    }

private:
    Point from_;
    Point by_;
};

} // namespace

std::unique_ptr<Gesture> beginSelecting(MapEditor& editor, const Press& press) {
    const MapSelection part = itemAt(*editor.dungeon(), press);
    if (press.extends || part.size() == 0)
        return std::make_unique<RubberBand>(editor, press, part);
    if (!part.doors.empty()) {
        editor.select(part);
        return std::make_unique<DoorSlide>(editor, *part.doors.begin());
    }
    if (!part.objects.empty()) {
        if (!editor.selection().objects.contains(*part.objects.begin()))
            editor.select(part);
        return std::make_unique<ObjectDrag>(editor, press.tile);
    }
    if (!editor.selection().rooms.contains(*part.rooms.begin()))
        editor.select(part);
    return std::make_unique<RoomDrag>(editor, press.tile, *part.rooms.begin());
}

} // namespace mortar::ui
