#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

struct Pointer {
    /// A pixel of the sheet. With wrap it may lie on a repeat.
    Point at;
    /// The right button is down.
    bool isSecond = false;
    bool isShifted = false;

    bool operator==(const Pointer&) const = default;
};

/// Turns the pointer into changes. Any call may throw an Error, whose message is shown.
class Tool : public QObject {
public:
    explicit Tool(Studio& studio) : studio_(studio) {}

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    /// A drag that goes on somewhere else on the sheet, as it does where it crosses a tile's edge in a room.
    virtual void jump(const Pointer& /*pointer*/) {}
    virtual void release() {}
    /// With nothing when the pointer leaves the canvas.
    virtual void hover(const std::optional<Pointer>& /*pointer*/) {}
    /// Drops whatever is under way.
    virtual void cancel() { studio_.setPreview({}); }

protected:
    Studio& studio() const { return studio_; }

private:
    Studio& studio_;
};

} // namespace mortar::ui
