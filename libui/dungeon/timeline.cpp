#include "libui/dungeon/timeline.h"

#include "libui/widgets/controls.h"

namespace mortar::ui {

Timeline::Timeline(Inspection& inspection) : QSlider(Qt::Horizontal), inspection_(inspection) {
    described(this, "timeline", tr("Drag to replay this attempt, one tried place at a time."));
    ticks_.setInterval(250);
    connect(&ticks_, &QTimer::timeout, this, [this] {
        if (!inspection_.isReplaying())
            stepProbes(1);
    });
    connect(this, &QSlider::valueChanged, this, &Timeline::showPosition);
    connect(&inspection, &Inspection::overlaysChanged, this, &Timeline::follow);
}

void Timeline::follow() {
    if (!inspection_.shown() || inspection_.isReplaying())
        return;
    QSignalBlocker quiet(this);
    setMaximum(inspection_.shown()->attempt.steps + 1);
    setValue(inspection_.overlays().replay ? inspection_.overlays().replay->steps : maximum());
    setEnabled(maximum() > 1);
    quiet.unblock();
    if (value() == maximum())
        setPlaying(false);
}

void Timeline::showPosition(int position) {
    if (!inspection_.shown())
        return;
    roomsOn_ = 0;
    if (position == maximum() || maximum() == 1)
        inspection_.markRule(inspection_.shown()->attempt.outcome());
    else
        inspection_.replayTo(position);
}

void Timeline::stepRooms(int direction) {
    roomsOn_ = (inspection_.isReplaying() ? roomsOn_ : 0) + direction;
    if (inspection_.shown() && maximum() > 1)
        inspection_.replayTo(value(), roomsOn_);
}

void Timeline::togglePlaying() {
    if (value() == maximum())
        setValue(0);
    setPlaying(!ticks_.isActive());
}

void Timeline::setPlaying(bool playing) {
    playing ? ticks_.start() : ticks_.stop();
    emit playingChanged(playing);
}

} // namespace mortar::ui
