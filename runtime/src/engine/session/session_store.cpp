#include "engine/session/session_store.hpp"

#include "store/memory.hpp"

namespace fixgen::detail {

void SessionStore::take(OpenStore opened, std::uint64_t next_inbound, std::uint64_t next_outbound) {
    open_ = std::move(opened);
    is_stand_in_ = !open_.store;
    if (is_stand_in_) {
        open_.store = make_memory_store(false);
        open_.store->set_next_inbound(next_inbound, 0);
        static_cast<void>(open_.store->set_next_outbound(next_outbound, 0));
    }
}

OpenStore SessionStore::exchange(OpenStore opened, std::uint64_t next_inbound,
                                 std::uint64_t next_outbound, Prefaulter& prefaulter) {
    prefaulter.remove(awaits_prefault_);
    OpenStore last{std::move(open_.store)};
    take(std::move(opened), next_inbound, next_outbound);
    return last;
}

void SessionStore::listen(std::function<void()> wake, std::function<void()> note_late) {
    if (BackgroundCommit* commit =
            non_blocking() != nullptr ? non_blocking()->background_commit() : nullptr) {
        commit->set_waker(std::move(wake));
    } else if (is_journal()) {
        open_.prefaulting->limit_waits([wake = std::move(wake), note_late = std::move(note_late)](
                                           bool late) { late ? note_late() : wake(); });
    }
}

}  // namespace fixgen::detail
