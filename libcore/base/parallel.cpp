#include "libcore/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace mortar {

void forEachInParallel(int count, const Effort& effort, const std::function<void(int)>& work) {
    std::atomic<std::int64_t> next = 0;
    std::mutex failureGuard;
    std::exception_ptr failure;
    std::int64_t failedCall = count;
    const auto workOn = [&] {
        while (!effort.stop.stop_requested()) {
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

    const int wanted =
        effort.threads > 0 ? effort.threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < std::min(wanted, count); ++helper)
        helpers.emplace_back(workOn);
    workOn();
    helpers.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace mortar
