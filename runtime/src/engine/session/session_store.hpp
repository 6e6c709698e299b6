#pragma once

#include <functional>

#include "engine/session/open_store.hpp"
#include "engine/worker/prefaulter.hpp"

namespace fixgen::detail {

/// A running session's store. A session that has none, such as a removed one, gets an empty
/// stand-in, so that its machine never lacks one.
class SessionStore {
public:
    explicit SessionStore(OpenStore opened) { take(std::move(opened), 1, 1); }

    Store& operator*() const { return *open_.store; }
    Store* operator->() const { return open_.store.get(); }
    [[nodiscard]] NonBlockingStore* non_blocking() const { return open_.non_blocking; }
    [[nodiscard]] bool is_stand_in() const { return is_stand_in_; }
    [[nodiscard]] bool is_journal() const { return open_.prefaulting != nullptr; }
    /// A journal, or the application's own store.
    [[nodiscard]] bool outlasts_session() const {
        return non_blocking() == nullptr || is_journal();
    }

    /// `wake` is for any thread, once the store can go on. `note_late` is called in the middle of a
    /// write for which the journal's next file is not ready.
    void listen(std::function<void()> wake, std::function<void()> note_late);
    /// Returns the last store. A stand-in goes on from these numbers.
    OpenStore exchange(OpenStore opened, std::uint64_t next_inbound, std::uint64_t next_outbound,
                       Prefaulter& prefaulter);
    void close() { open_ = {}; }

    [[gnu::always_inline]] void prefault_if_wanted(Prefaulter& prefaulter) {
        if (is_journal() && open_.prefaulting->wants_prefault() && !awaits_prefault_) [[unlikely]] {
            prefaulter.add(*open_.prefaulting, awaits_prefault_);
        }
    }
    void prefetch() const {
        if (is_journal()) {
            open_.prefaulting->prefetch();
        }
    }

private:
    void take(OpenStore opened, std::uint64_t next_inbound, std::uint64_t next_outbound);

    OpenStore open_;
    bool is_stand_in_ = false;
    bool awaits_prefault_ = false;
};

}  // namespace fixgen::detail
