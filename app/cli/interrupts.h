#pragma once

#include <thread>

namespace mortar::cli {

/// While it lives, Ctrl+C, SIGTERM and a closed terminal end the program at once, and leave no drafts behind.
class Interrupts {
public:
    Interrupts();

private:
    /// A signal handler may do next to nothing, so this thread does the rest.
    std::jthread watcher_;
};

} // namespace mortar::cli
