#include "libcore/io/threads.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace mortar {

namespace {

void spreadOver(int threads, int count, const Calls& work, const StopToken& stop) {
    std::atomic<std::int64_t> next = 0;
    std::mutex failureGuard;
    std::exception_ptr failure;
    std::int64_t failedCall = count;
    const auto workOn = [&] {
        while (!stop.isRequested()) {
            const std::int64_t call = next++;
            if (call >= count)
                return;
            try {
                work(static_cast<int>(call));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureGuard);
                failure = call < failedCall ? std::current_exception() : failure;
                failedCall = std::min(failedCall, call);
            }
        }
    };

    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < std::min(threads, count); ++helper)
        helpers.emplace_back(workOn);
    workOn();
    helpers.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace

Effort onThreads(int threads, StopToken stop) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return {std::move(stop), std::bind_front(spreadOver, threads == oneThreadACore ? cores : threads)};
}

} // namespace mortar
