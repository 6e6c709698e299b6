#pragma once

#include <algorithm>
#include <atomic>
#include <cstring>

#include "engine/worker/envelope.hpp"
#include "platform/record_queue.hpp"

namespace fixgen::detail {

/// A bounded queue of envelopes from any threads to one, which may be asleep. The reader never
/// leaves one in it for want of room elsewhere, so no session's envelopes block another's.
class Mailbox {
public:
    explicit Mailbox(std::size_t bytes) : queue_(bytes) {}
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;
    virtual ~Mailbox() {
        while (pop([](const Envelope&) {})) {
        }
    }

    /// False when there is no room.
    bool push(const Envelope& envelope) {
        // An outsize envelope keeps its text on the heap, and takes up the largest place there is.
        const std::size_t size = std::min(envelope.size(), largest());
        const bool pushed = queue_.push(size, [&](char* record) {
            std::memcpy(record, &envelope, sizeof envelope);
            char* text = record + sizeof envelope;
            if (size == largest()) [[unlikely]] {
                char* heap = new char[envelope.text_size()];
                std::memcpy(text, &heap, sizeof(char*));
                text = heap;
            }
            envelope.copy_text_to(text);
        });
        if (pushed) {
            rouse();
        }
        return pushed;
    }

    /// For the reader. The envelope lives until `take` returns.
    template <class Take>
    bool pop(Take take) {
        return queue_.pop([&](std::span<const char> record) {
            Envelope envelope;
            std::memcpy(&envelope, record.data(), sizeof envelope);
            const char* text = record.data() + sizeof envelope;
            const bool outsize = record.size() == largest();
            if (outsize) [[unlikely]] {
                std::memcpy(&text, record.data() + sizeof envelope, sizeof(const char*));
            }
            envelope.point_at(text);
            take(envelope);
            if (outsize) [[unlikely]] {
                delete[] text;
            }
        });
    }

    /// For the reader, outside `pop`.
    void trim() { queue_.trim(); }

    /// Positions in the stream, for waiting until all that is there now has been taken.
    std::uint64_t pushed() const { return queue_.pushed(); }
    std::uint64_t popped() const { return queue_.popped(); }
    bool empty() const { return pushed() == popped(); }

    void rouse() {
        if (asleep_.load() != 0 && asleep_.exchange(0) != 0) {
            wake();
        }
    }

protected:
    /// The reader sets this and then looks for work once more, so that none goes unseen.
    alignas(64) std::atomic<int> asleep_{0};

private:
    virtual void wake() = 0;
    std::size_t largest() const { return queue_.largest_record(); }

    RecordQueue queue_;
};

}  // namespace fixgen::detail
