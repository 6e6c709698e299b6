#pragma once

// What the state machine reports, as the envelopes that Application::notify opens.

#include "engine/worker/envelope.hpp"
#include "session/context.hpp"

namespace fixgen::detail {

inline Envelope event_of(const Rejection& rejection) {
    return {.kind = Envelope::Kind::Invalid,
            .flag = rejection.garbled,
            .code = rejection.reason,
            .parts = {rejection.bytes, rejection.text},
            .number = static_cast<std::uint64_t>(rejection.tag)};
}

inline Envelope event_of(const Numbered& message) {
    return {.kind = Envelope::Kind::Stored,
            .parts = {message.msg_type, message.body},
            .number = message.id,
            .last = message.number};
}

inline Envelope event_of(const Unsent& message) {
    return {.kind = Envelope::Kind::SendFailed,
            .code = static_cast<int>(error_of(message.why).code),
            .parts = {message.msg_type, message.body},
            .number = message.id};
}

inline Envelope event_of(const LostMessages& lost) {
    return {.kind = Envelope::Kind::Lost,
            .flag = lost.inbound,
            .parts = {lost.reason},
            .number = lost.first,
            .last = lost.last};
}

inline Envelope event_of(DisconnectReason reason, std::string_view text, bool was_logged_on) {
    return {.kind = was_logged_on ? Envelope::Kind::Logout : Envelope::Kind::LogonFailed,
            .code = static_cast<int>(reason),
            .parts = {text}};
}

}  // namespace fixgen::detail
