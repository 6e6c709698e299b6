#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>

#include "store/format.hpp"

namespace fixgen::detail::journal {

/// Turns a journal's records into the messages that had an effect: all that were sent, and once
/// each, in sequence, those received that were not rejected and will not come again.
///
/// A message is recorded when it arrives, and only a later record shows whether it counted. It
/// keeps its place meanwhile, so that it comes before what its handler sent.
class AcceptedMessages {
public:
    struct Message {
        RecordKind kind;
        std::uint64_t number;
        std::int64_t time;
        std::string bytes;
        bool settled = false;
        bool rejected = false;
        bool overtaken = false;  // it has lost its place in the queue
    };
    using Held = std::shared_ptr<Message>;

    void add(const Record& record);

    /// Null if more records are needed. At the end of the records, sent messages no longer wait
    /// behind a received one that has yet to count.
    Held take(bool at_end);

    [[nodiscard]] std::uint64_t unrecorded() const noexcept { return unrecorded_; }

private:
    void add_sent(const Record& record);
    void add_received(const Record& record);
    void enqueue(const Held& message);
    void expect(std::uint64_t number);
    void settle_below(std::uint64_t number);
    void start_at(std::uint64_t number);

    std::deque<Held> queue_;
    std::deque<Held> late_;                    // settled after they were overtaken
    std::map<std::uint64_t, Held> unsettled_;  // had their turn, and have yet to count
    std::map<std::uint64_t, Held> early_;      // behind a gap
    std::uint64_t counted_ = 0;                // the store's next inbound number; 0 at the start
    std::uint64_t expected_ = 0;
    std::uint64_t expected_before_reset_ = 0;  // until the peer's Logon; else 0
    std::uint64_t unrecorded_ = 0;
};

}  // namespace fixgen::detail::journal
