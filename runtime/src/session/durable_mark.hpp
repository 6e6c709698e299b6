#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "session/context.hpp"

namespace fixgen::detail {

/// How far the session's writes are durable. Output is released up to the mark, and so are the
/// causes of the sends below it, which lets their sessions count them as received.
///
/// The journal and the memory store move the mark with each write, a user's store with flush(), and
/// a store with a BackgroundCommit later. Whatever is written during a commit shares the next one.
class DurableMark {
public:
    DurableMark(SessionContext& session, NonBlockingStore* store)
        : session_(session),
          background_(store != nullptr ? store->background_commit() : nullptr),
          lags_(store == nullptr ||
                (background_ != nullptr && !background_->orders_all_sessions())),
          store_(store) {}

    /// Whether a write is durable only after `advance`.
    [[nodiscard]] bool lags() const noexcept { return lags_; }
    [[nodiscard]] bool is_behind() const noexcept { return behind_; }
    /// Another thread is moving the mark, and will say when it has.
    [[nodiscard]] bool is_committing() const noexcept { return committing_; }
    [[nodiscard]] bool is_broken() const noexcept {
        return background_ != nullptr && background_->failed();
    }
    [[nodiscard]] bool store_is_catching_up() const noexcept {
        return store_ != nullptr && (store_->awaits_room() || store_->error() == segment_is_late);
    }

    /// The store has taken something that must be durable before any later output leaves.
    void note_write() noexcept { behind_ = uncommitted_ = true; }

    /// Takes over a hold on the cause of the last write.
    void release_when_durable(Cause* cause);

    /// Moves the mark as far as it can go without waiting for another thread. `output_size` is the
    /// bytes that wait to be written. False if the store has failed.
    bool advance(std::size_t output_size) {
        if (background_ != nullptr) [[unlikely]] {
            return advance_in_background(output_size);
        }
        if (!session_.store.flush()) [[unlikely]] {
            return false;
        }
        behind_ = uncommitted_ = false;
        if (lags_) [[unlikely]] {
            release(causes_.size());
        }
        return true;
    }

    /// How many of the output's bytes may leave. It never falls but by `note_sent`.
    [[nodiscard]] std::size_t releasable(std::size_t output_size) noexcept {
        if (!behind_) [[likely]] {
            released_ = output_size;
        }
        return released_;
    }

    /// Bytes have left the front of the output.
    void note_sent(std::size_t size) noexcept {
        released_ -= std::min(released_, size);
        if (committing_) [[unlikely]] {
            commit_.output_size -= std::min(commit_.output_size, size);
        }
    }

    /// The store has been taken away, with the output. The causes will come again elsewhere.
    void abandon();

private:
    /// What the commit under way covers.
    struct Commit {
        std::uint64_t position = 0;
        std::size_t output_size = 0;
        std::size_t causes = 0;
    };

    bool advance_in_background(std::size_t output_size);
    void finish_commit();
    void release(std::size_t count);

    SessionContext& session_;
    BackgroundCommit* const background_;
    const bool lags_;
    bool behind_ = false;
    bool uncommitted_ = false;
    bool committing_ = false;
    std::size_t released_ = 0;
    Commit commit_;
    std::vector<Cause*> causes_;
    NonBlockingStore* const store_;
};

}  // namespace fixgen::detail
