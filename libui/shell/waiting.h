#pragma once

#include <functional>
#include <future>

namespace mortar::ui {

/// Keeps the window drawn and its timers running until `isDone`. Clicks, keys and what jobs send are held
/// back.
void keepAliveUntil(const std::function<bool()>& isDone);

/// For a step that the user must wait for, such as saving: runs it off the interface thread, and gives its
/// result or throws its exception. It may read the project, which nothing changes meanwhile.
template <typename Work>
auto waitFor(Work work) {
    auto result = std::async(std::launch::async, std::move(work));
    keepAliveUntil(
        [&result] { return result.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready; });
    return result.get();
}

} // namespace mortar::ui
