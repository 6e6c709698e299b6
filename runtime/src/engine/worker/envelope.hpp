#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "session/time.hpp"

namespace fixgen {
class Dictionary;
}

namespace fixgen::detail {

class Receipt;
class SessionRunner;

/// A send on its way to its session's worker, or a call on its way to the application.
struct Envelope {
    enum class Kind : std::uint8_t {
        Send,    // parts: MsgType, header fields, body; flag: counted in mailbox_bytes;
                 // number: its id
        Vetoed,  // the same

        Message,  // parts: the message; number: its generation; flag: a failure brings it again
        Admin,    // parts: the message
        Logon,
        Recovered,
        Logout,       // parts: text; code: DisconnectReason
        LogonFailed,  // the same
        Invalid,      // parts: the message, text; code: reject reason; number: tag; flag: garbled
        SendFailed,   // parts: MsgType, body; code: ErrorCode; number: its id
        Stored,       // parts: MsgType, body; number: its id; last: MsgSeqNum
        Lost,         // parts: reason; number to last; flag: inbound
        Scheduled,    // number: its place among the calls that the Scheduler has handed over
        Trim,         // no call, but memory to give back; number: what the worker has freed;
                      // flag: all that the session holds
        Validation,   // no call; parts: the bytes of the session's new Validation
    };

    SessionRunner* session = nullptr;
    Kind kind = Kind::Send;
    bool flag = false;
    int code = 0;
    std::array<std::string_view, 3> parts{};
    const Dictionary* dictionary = nullptr;
    SteadyTime time = never;  ///< When it began its way, for the histograms.
    std::uint64_t number = 0;
    std::uint64_t last = 0;
    Receipt* receipt = nullptr;  ///< A hold, which whoever opens the envelope releases.

    [[nodiscard]] std::size_t text_size() const {
        return parts[0].size() + parts[1].size() + parts[2].size();
    }
    [[nodiscard]] std::size_t size() const { return sizeof(Envelope) + text_size(); }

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

}  // namespace fixgen::detail
