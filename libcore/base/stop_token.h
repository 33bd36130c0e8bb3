#pragma once

#include "libcore/base/geometry/geometry.h"

#include <functional>
#include <stop_token>

namespace mortar {

/// How long work learns that it is to stop: from another thread, or by asking a game that has only one.
class StopToken {
public:
    StopToken() = default;
    StopToken(std::stop_token token) : token_(std::move(token)) {}
    /// `ask` must outlive the token. Once it has said yes, it must keep saying so.
    explicit StopToken(const std::function<bool()>* ask) : ask_(ask) {}

    bool isRequested() const { return token_.stop_requested() || (ask_ != nullptr && (*ask_)()); }

private:
    std::stop_token token_;
    const std::function<bool()>* ask_ = nullptr;
};

/// Throws `Stopped` on a stop. `mortar.h` promises to call a game's `is_cancelled` each millisecond, so any
/// loop of generating that can take longer must call this.
void throwIfStopped(const StopToken& stop);

/// The same in every 64th turn of a loop whose turns are short.
inline void throwIfStopped(const StopToken& stop, std::size_t turn) {
    if (turn % 64 == 0)
        throwIfStopped(stop);
}

/// Calls `visit` with each point of `area`, and looks for a stop every thousand points or so.
template <typename Visit>
void forEachPoint(const Rect& area, const StopToken& stop, Visit visit) {
    constexpr int pointsBetweenChecks = 1024;
    for (int y = area.y, unchecked = 0; y < area.bottom(); ++y) {
        if (unchecked += area.width; unchecked > pointsBetweenChecks) {
            throwIfStopped(stop);
            unchecked = 0;
        }
        for (int x = area.x; x < area.right(); ++x)
            visit(Point{x, y});
    }
}

/// Empties a list, whose items may take milliseconds to free.
void clearUnlessStopped(auto& items, const StopToken& stop) {
    for (; !items.empty(); items.pop_back())
        throwIfStopped(stop);
}

} // namespace mortar
