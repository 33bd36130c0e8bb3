#include "libui/dungeon/timeline.h"

#include "libui/shell/widgets.h"

namespace mortar::ui {

Timeline::Timeline(Inspection& inspection) : QSlider(Qt::Horizontal), inspection_(inspection) {
    described(this, "timeline", tr("Drag to replay this attempt probe by probe."));
    ticks_.setInterval(250);
    connect(&ticks_, &QTimer::timeout, this, [this] { stepProbes(1); });
    connect(this, &QSlider::valueChanged, this, &Timeline::showPosition);
    connect(&inspection, &Inspection::overlaysChanged, this, &Timeline::follow);
}

void Timeline::follow() {
    if (!inspection_.shown())
        return;
    QSignalBlocker quiet(this);
    setMaximum(static_cast<int>(inspection_.shown()->plan().probes.size()) + 1);
    setValue(inspection_.overlays().probes.value_or(maximum()));
    quiet.unblock();
    if (value() == maximum())
        setPlaying(false);
}

void Timeline::showPosition(int position) {
    if (!inspection_.shown())
        return;
    if (position == maximum()) {
        inspection_.markRule(inspection_.shown()->attempt.outcome);
        return;
    }
    const bool starts = !inspection_.overlays().probes;
    inspection_.setOverlay(&MapOverlays::probes, position);
    if (starts)
        emit replayStarted();
}

void Timeline::stepRooms(int direction) {
    if (!inspection_.shown())
        return;
    const std::vector<Probe>& probes = inspection_.shown()->plan().probes;
    int position = value() + direction;
    while (position > 0 && position < maximum() && probes[position - 1].blockedBy != none)
        position += direction;
    setValue(position);
}

void Timeline::togglePlaying() {
    if (value() == maximum())
        setValue(0);
    setPlaying(!ticks_.isActive());
}

void Timeline::setPlaying(bool playing) {
    if (playing)
        ticks_.start();
    else
        ticks_.stop();
    emit playingChanged(playing);
}

} // namespace mortar::ui
