#pragma once

#include <functional>
#include <stop_token>

namespace mortar {

/// How long work is run. None of it changes a result, except that stopping cuts the work short.
struct Effort {
    /// 0 for one a core.
    int threads = 0;
    std::stop_token stop;
};

/// Calls `work(0)` to `work(count - 1)` on several threads. After a stop, or an exception, the calls that
/// were made are the first so many, and each ran to its end. The exception of the earliest call is thrown
/// again.
void forEachInParallel(int count, const Effort& effort, const std::function<void(int)>& work);

} // namespace mortar
