#pragma once

#include "libcore/io/draw/sketch.h"
#include "libcore/io/draw/tile_painter.h"
#include "libui/dungeon/editing/map_editor.h"

namespace mortar::ui {

/// What one press of the button does on the map, until it is let go. Places are tiles of the layout's plane.
/// It must not outlive the dungeon that it began on, except within `release`.
class Gesture {
public:
    explicit Gesture(MapEditor& editor) : editor_(editor) {}
    virtual ~Gesture() = default;

    virtual void dragTo(Point tile) = 0;
    virtual void release() = 0;
    /// Whether `dragTo` takes places beyond the band of the floor that it began on.
    virtual bool mayLeaveMap() const { return false; }
    virtual void draw(Sketch& /*sketch*/, TilePainter& /*tiles*/) const {}

protected:
    MapEditor& editor() const { return editor_; }
    const Dungeon& dungeon() const { return *editor_.inspection().shown(); }

private:
    MapEditor& editor_;
};

struct Press {
    Point tile;
    /// What is too small to see cannot be picked.
    double pixelsPerTile = 1;
    /// With Shift.
    bool extends = false;
};

/// With the tool that selects and drags.
std::unique_ptr<Gesture> beginSelecting(MapEditor& editor, const Press& press);
/// With any other. Null if the press has done all that there is to do.
std::unique_ptr<Gesture> beginPainting(MapEditor& editor, Point tile);

/// The selection, and the rooms that are locked.
void drawEditMarks(Sketch& sketch, const MapEditor& editor, const Dungeon& dungeon);

} // namespace mortar::ui
