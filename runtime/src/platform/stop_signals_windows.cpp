#include <mutex>
#include <set>

#include "platform/stop_signals.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {
namespace {

struct StopTargets {
    std::mutex mutex;
    std::set<Stoppable*> all;
};

/// Never destroyed, as an event may come while the process ends.
StopTargets& stop_targets() {
    static auto* const targets = new StopTargets;
    return *targets;
}

bool stop_all_targets() {
    const std::lock_guard lock(stop_targets().mutex);
    for (Stoppable* const target : stop_targets().all) {
        target->request_stop();
    }
    return !stop_targets().all.empty();
}

// Windows calls it on a new thread. FALSE passes the event to the handlers that came before.
BOOL WINAPI on_console_event(DWORD event) {
    // Only a service hears of a logoff, and then of anyone's.
    if (event == CTRL_LOGOFF_EVENT || !stop_all_targets()) {
        return FALSE;
    }
    if (event == CTRL_CLOSE_EVENT || event == CTRL_SHUTDOWN_EVENT) {
        // To return would end the process at once. So it has some seconds to log out and exit.
        ::Sleep(INFINITE);
    }
    return TRUE;
}

}  // namespace

void stop_on_signals(Stoppable& target) {
    // It is never removed: that would wait for a handler which sleeps.
    [[maybe_unused]] static const BOOL installed = ::SetConsoleCtrlHandler(on_console_event, TRUE);
    const std::lock_guard lock(stop_targets().mutex);
    stop_targets().all.insert(&target);
}

void forget_stop_target(Stoppable& target) {
    const std::lock_guard lock(stop_targets().mutex);
    stop_targets().all.erase(&target);
}

// There is no such signal, and the settings refuse to wait for it: see features.hpp.
void reload_on_hangup(Reloadable& /*target*/) {}
void forget_reload_target(Reloadable& /*target*/) {}

}  // namespace fixgen::detail
