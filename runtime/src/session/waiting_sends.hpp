#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "fixgen/codec/sent.hpp"
#include "session/buffer.hpp"
#include "session/cancel_priority.hpp"
#include "session/host.hpp"
#include "session/time.hpp"

namespace fixgen::detail {

/// Messages that have been accepted and have no number yet. They leave oldest first, except that a
/// cancel may go ahead, and any may be taken out. Until one does, this is a plain queue of bytes
/// that allocates nothing once it is warm.
class WaitingSends {
public:
    /// Its text lives until the queue next changes.
    struct Entry {
        Outbound message;
        Cause* cause = nullptr;
        bool answer = false;  ///< As in SendOrigin.
        std::uint64_t id = 0;
        std::uint64_t position = 0;  ///< Set by the queue.
    };

    [[nodiscard]] bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] std::size_t count() const noexcept { return count_; }
    /// As MaxThrottleQueue counts them.
    [[nodiscard]] std::size_t bytes() const noexcept {
        return entries_.size() - removed_bytes_ - count_ * (sizeof(Header) - sizeof(Sizes));
    }
    [[nodiscard]] static std::size_t bytes_of(const Outbound& message) noexcept {
        return sizeof(Sizes) + message.msg_type.size() + message.header.size() +
               message.body.size();
    }

    /// With cancels first, for each application message before it leaves or waits.
    void note_send(const Outbound& message) { cancels_.note_send(message); }
    void push(const Entry& entry, bool cancels_first);
    [[nodiscard]] Entry oldest() const noexcept { return entry_at(consumed_); }
    /// The one whose turn it is.
    Entry next();
    std::optional<Entry> find(std::uint64_t id);
    void remove(const Entry& entry);

    /// From that time on `take_expired` gives the message, if it still waits.
    void expire_at(std::uint64_t id, SteadyTime time);
    /// May be early.
    [[nodiscard]] SteadyTime next_expiry() const noexcept {
        return expiries_.empty() ? never : expiries_.front().time;
    }
    /// Takes the first expiry. Its message is left for `remove`.
    std::optional<Entry> take_expired();

    [[nodiscard]] std::size_t memory() const noexcept { return entries_.capacity(); }
    void trim();

private:
    using Sizes = std::array<std::uint32_t, 3>;
    struct Header {
        Cause* cause;
        std::uint64_t id;
        std::uint64_t serial;
        Sizes sizes;
        bool answer;
        bool removed;

        [[nodiscard]] std::size_t record_size() const noexcept {
            return sizeof(Header) + sizes[0] + sizes[1] + sizes[2];
        }
    };
    struct Expiry {
        SteadyTime time;
        std::uint64_t id;

        auto operator<=>(const Expiry&) const = default;
    };

    [[nodiscard]] Header header_at(std::uint64_t position) const noexcept;
    [[nodiscard]] Entry entry_at(std::uint64_t position) const noexcept;
    [[nodiscard]] std::uint64_t end() const noexcept { return consumed_ + entries_.size(); }
    void compact();

    std::size_t count_ = 0;
    Buffer entries_;
    std::uint64_t consumed_ = 0;  // the position of the first of those bytes
    std::size_t removed_bytes_ = 0;
    std::uint64_t pushed_ = 0;
    // By id, of the entries before `indexed_to_`. Only `find` adds to it.
    std::unordered_map<std::uint64_t, std::uint64_t> positions_;
    std::uint64_t indexed_to_ = 0;
    std::vector<Expiry> expiries_;  // a heap
    CancelPriority cancels_;
};

}  // namespace fixgen::detail
