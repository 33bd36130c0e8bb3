#pragma once

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <memory>

namespace mortar::ui {

/// Unmapping a large block blocks other threads that allocate. So freeing waits until the window has had time
/// to redraw.
inline constexpr std::chrono::milliseconds discardDelay(500);

/// Destroys something off the interface thread, since freeing a large sheet would stall the window.
template <typename Item>
void discard(Item item) {
    QTimer::singleShot(discardDelay, qApp, [held = std::make_shared<const Item>(std::move(item))]() mutable {
        QThreadPool::globalInstance()->start([last = std::move(held)] {});
    });
}

} // namespace mortar::ui
