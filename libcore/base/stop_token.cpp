#include "libcore/base/stop_token.h"

#include "libcore/base/error.h"

namespace mortar {

void throwIfStopped(const StopToken& stop) {
    if (stop.isRequested())
        throw Stopped();
}

} // namespace mortar
