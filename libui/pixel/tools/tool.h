#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

/// Turns the pointer into changes. Places are pixels of the sheet; with wrap they may lie on a repeat.
/// Any call may throw an Error, whose message is shown.
class Tool : public QObject {
public:
    explicit Tool(Studio& studio) : studio_(studio) {}

    virtual void press(Point at) = 0;
    virtual void drag(Point /*to*/) {}
    virtual void release() {}
    /// With nothing when the pointer leaves the canvas.
    virtual void hover(std::optional<Point> /*at*/) {}
    /// Drops whatever is under way.
    virtual void cancel() { studio_.setPreview({}); }

protected:
    Studio& studio() const { return studio_; }

private:
    Studio& studio_;
};

} // namespace mortar::ui
