#pragma once

#include <array>
#include <atomic>
#include <cstring>
#include <deque>
#include <string>
#include <string_view>

#include "platform/record_queue.hpp"
#include "session/time.hpp"

namespace fixgen {
class Dictionary;
}

namespace fixgen::detail {

class Link;

/// Some of an engine's workers. Beyond 64 they share bits, so a set may hold too many.
using WorkerSet = std::uint64_t;

constexpr WorkerSet worker_bit(std::size_t index) {
    return WorkerSet{1} << index % 64;
}

/// Something that one thread tells another about a session.
struct Parcel {
    enum class Kind : std::uint8_t {
        // To a worker.
        Send,      // parts: MsgType, header fields, body
        Finished,  // parts: the message; code: Handling; number: nanoseconds that it waited
        // To the application.
        Message,  // parts: the message
        Admin,    // parts: the message
        Logon,
        Recovered,
        Logout,       // parts: text; code: DisconnectReason
        LogonFailed,  // the same
        Invalid,      // parts: the message, text; code: reject reason; number: tag
        SendFailed,   // parts: MsgType, body; code: ErrorCode
        Resume,       // the worker has seen that a handler failed
    };

    Link* link = nullptr;
    Kind kind = Kind::Send;
    bool garbled = false;
    int code = 0;
    std::array<std::string_view, 3> parts{};
    const Dictionary* dictionary = nullptr;
    Instant time{};
    std::int64_t number = 0;
    WorkerSet reached = 0;  // Finished: the other workers that the handler sent to

    std::size_t text_size() const { return parts[0].size() + parts[1].size() + parts[2].size(); }

    void copy_text_to(char* text) const {
        for (const std::string_view part : parts) {
            text += part.copy(text, part.size());
        }
    }

    void point_at(const char* text) {
        for (std::string_view& part : parts) {
            part = {text, part.size()};
            text += part.size();
        }
    }
};

/// A bounded queue of parcels from any threads to one, which may be asleep.
class Channel {
public:
    explicit Channel(std::size_t bytes) : queue_(bytes) {}
    virtual ~Channel() {
        while (pop([](const Parcel&) {})) {
        }
    }

    /// False when there is no room.
    bool push(const Parcel& parcel) {
        // An outsize parcel keeps its text on the heap, and takes up the largest place there is.
        const std::size_t size = std::min(sizeof(Parcel) + parcel.text_size(), largest());
        const bool pushed = queue_.push(size, [&](char* record) {
            std::memcpy(record, &parcel, sizeof(Parcel));
            char* text = record + sizeof(Parcel);
            if (size == largest()) [[unlikely]] {
                char* heap = new char[parcel.text_size()];
                std::memcpy(text, &heap, sizeof(char*));
                text = heap;
            }
            parcel.copy_text_to(text);
        });
        if (pushed) {
            rouse();
        }
        return pushed;
    }

    /// For the reader. The parcel lives until `take` returns.
    template <class Take>
    bool pop(Take take) {
        return queue_.pop([&](std::span<const char> record) {
            Parcel parcel;
            std::memcpy(&parcel, record.data(), sizeof(Parcel));
            const char* text = record.data() + sizeof(Parcel);
            const bool outsize = record.size() == largest();
            if (outsize) [[unlikely]] {
                std::memcpy(&text, record.data() + sizeof(Parcel), sizeof(const char*));
            }
            parcel.point_at(text);
            take(parcel);
            if (outsize) [[unlikely]] {
                delete[] text;
            }
        });
    }

    /// Positions in the stream of bytes, for waiting until all that is there now has been taken.
    std::uint64_t pushed() const { return queue_.pushed(); }
    std::uint64_t popped() const { return queue_.popped(); }
    bool empty() const { return pushed() == popped(); }

    void rouse() {
        if (asleep_.load() && asleep_.exchange(false)) {
            wake();
        }
    }

protected:
    /// The reader sets this and then looks at the queue once more, so that no push goes unseen.
    alignas(64) std::atomic<bool> asleep_{false};

private:
    virtual void wake() = 0;
    std::size_t largest() const { return queue_.largest_record(); }

    RecordQueue queue_;
};

/// A worker's way into another thread's channel. A worker can neither wait nor drop, so what finds
/// no room is kept here, in order, while the session that caused it reads no further.
class Outlet {
public:
    explicit Outlet(Channel& channel) : channel_(&channel) {}

    void push(const Parcel& parcel) {
        if (jammed() || !channel_->push(parcel)) [[unlikely]] {
            Kept& kept = kept_.emplace_back(Kept{parcel, std::string(parcel.text_size(), '\0')});
            parcel.copy_text_to(kept.text.data());
            kept.parcel.point_at(kept.text.data());
            bytes_ += sizeof(Kept) + kept.text.size();
        }
    }

    void retry() {
        while (jammed() && channel_->push(kept_.front().parcel)) {
            bytes_ -= sizeof(Kept) + kept_.front().text.size();
            kept_.pop_front();
        }
    }

    bool jammed() const { return bytes_ != 0; }
    std::size_t kept_bytes() const { return bytes_; }

private:
    struct Kept {
        Parcel parcel;
        std::string text;
    };

    Channel* channel_;
    std::size_t bytes_ = 0;
    std::deque<Kept> kept_;
};

}  // namespace fixgen::detail
