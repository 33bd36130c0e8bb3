#pragma once

#include <QThreadPool>

#include <memory>

namespace mortar::ui {

/// Destroys something off the interface thread, since freeing a large sheet would stall the window.
template <typename Item>
void discard(Item item) {
    QThreadPool::globalInstance()->start([last = std::make_shared<const Item>(std::move(item))] {});
}

} // namespace mortar::ui
