#pragma once

#include "libcore/base/stop_token.h"

#include <functional>

namespace mortar {

using Calls = std::function<void(int)>;

/// How long work is run. None of it changes a result, except that stopping cuts the work short.
struct Effort {
    StopToken stop;
    /// Does `forEach` on several threads. The core starts none, so without this all is done on the caller's.
    std::function<void(int count, const Calls& work, const StopToken& stop)> spread;

    /// Calls `work(0)` to `work(count - 1)`. After a stop, or an exception, the calls that were made are the
    /// first so many, and each ran to its end. The exception of the earliest call is thrown again.
    void forEach(int count, const Calls& work) const {
        if (spread)
            spread(count, work, stop);
        else
            for (int call = 0; call < count && !stop.isRequested(); ++call)
                work(call);
    }
};

} // namespace mortar
