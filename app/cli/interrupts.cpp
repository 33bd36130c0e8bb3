#include "app/cli/interrupts.h"

#include "libcore/io/files/file_transaction.h"
#include "libui/shell/language.h"

#include <atomic>
#include <condition_variable>
#include <csignal>

namespace mortar::cli {
namespace {

std::atomic<int> received = 0;

void note(int signal) {
    received = signal;
}

void watch(const std::stop_token& ending) {
    constexpr std::chrono::milliseconds pause(20);
    std::mutex unshared;
    std::unique_lock lock(unshared);
    for (std::condition_variable_any nap; received == 0;
         nap.wait_for(lock, ending, pause, [] { return false; }))
        if (ending.stop_requested())
            return;
    if (FileTransaction::abandonAll()) {
        std::fputs(qUtf8Printable("\rmortar: " + Text::tr("Interrupted. No file was written.") + u'\n'),
                   stderr);
        std::_Exit(EXIT_FAILURE);
    }
    std::signal(received, SIG_DFL);
    std::raise(received);
}

} // namespace

Interrupts::Interrupts() : watcher_(watch) {
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, note) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

} // namespace mortar::cli
