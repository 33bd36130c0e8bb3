#pragma once

#include <functional>
#include <future>

namespace mortar::ui {

/// Keeps the window drawn and its timers running until `isDone`. Clicks and keys are held back until then.
void keepAliveUntil(const std::function<bool()>& isDone);
/// Whether that is under way, so that nothing else should start to ask or to change the project.
bool isWaiting();

/// For a step that the user must wait for, such as saving: runs it off the interface thread, and gives its
/// result or throws its exception. It must not use the project itself, which a job may change meanwhile.
template <typename Work>
auto waitFor(Work work) {
    auto result = std::async(std::launch::async, std::move(work));
    keepAliveUntil(
        [&result] { return result.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready; });
    return result.get();
}

} // namespace mortar::ui
