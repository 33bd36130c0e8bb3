#pragma once

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <memory>

namespace mortar::ui {

/// While one thread returns memory to the system, others wait to get any. So discarding starts only when the
/// window has had time to show the change that led to it.
inline constexpr std::chrono::milliseconds discardDelay(500);

/// Destroys something off the interface thread, since freeing a large sheet would stall the window.
template <typename Item>
void discard(Item item) {
    QTimer::singleShot(discardDelay, qApp, [held = std::make_shared<const Item>(std::move(item))]() mutable {
        QThreadPool::globalInstance()->start([last = std::move(held)] {});
    });
}

} // namespace mortar::ui
