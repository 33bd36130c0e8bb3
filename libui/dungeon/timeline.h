#pragma once

#include "libui/dungeon/inspection.h"

#include <QSlider>
#include <QTimer>

namespace mortar::ui {

/// Steps and plays through the shown attempt. Position n is the layout after n of the planner's steps; the
/// last is the verdict.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(Inspection& inspection);

    void stepProbes(int by) { setValue(value() + by); }
    /// To the next probe, forward or back, at which a room is placed.
    void stepRooms(int direction);
    /// From the verdict, playing starts over.
    void togglePlaying();

signals:
    void playingChanged(bool playing);

private:
    void follow();
    void showPosition(int position);
    void setPlaying(bool playing);

    Inspection& inspection_;
    QTimer ticks_;
    /// From the slider, while the replay that was asked for is on its way.
    int roomsOn_ = 0;
};

} // namespace mortar::ui
