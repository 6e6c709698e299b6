#pragma once

#include <cstdio>
#include <fixgen/engine.hpp>
#include <mutex>
#include <string>

#include "backlog.hpp"
#include "fields.hpp"

/// What may be a repeat gets a new number here, so it has to say so in another way.
inline fixgen::Result<fixgen::Sent> pass_on(const fixgen::View& message, fixgen::Session& to) {
    if (message.get(tag::poss_dup) == "Y" || message.get(tag::poss_resend) == "Y") {
        return to.start(message).set(tag::poss_resend, true).send();
    }
    return to.forward(message);
}

/// Gets messages to one client, in order, and never makes that the venue's problem. What the
/// session cannot take, because it is throttled or its numbers are reset, is held until it can.
/// Any thread may call it.
class Client {
public:
    explicit Client(fixgen::Session& session) : session_(session), backlog_(session) {}

    void deliver(const fixgen::View& message) {
        const std::lock_guard lock(mutex_);
        if (!backlog_.empty() || !pass_on(message, session_)) {
            hold(message.bytes());
        }
    }

    void deliver(std::string_view msg_type, std::string_view body) {
        const std::string message = framed(msg_type, body);
        const std::lock_guard lock(mutex_);
        const auto view = decoder_.decode(message);
        if (!view || !backlog_.empty() || !session_.forward(*view)) {
            hold(message);
        }
    }

    /// Sends a few of the held messages. One that is only queued stays held until it is stored.
    void send_held() {
        const std::lock_guard lock(mutex_);
        for (int count = 0; count < 100; ++count) {
            if (backlog_.empty() || !in_flight_.empty() || !session_.logged_on()) {
                return;
            }
            in_flight_ = backlog_.front();
            const auto sent = send_again(in_flight_);
            if (!sent) {
                finish_failed(sent.error());
                return;
            }
            if (sent->delivery != fixgen::Delivery::Queued) {
                finish();
            }
        }
    }

    void on_stored(std::string_view body) {
        const std::lock_guard lock(mutex_);
        if (is_in_flight(body)) {
            finish();
            send_held();
        }
    }

    void on_send_failed(const fixgen::SendFailure& failure) {
        const std::lock_guard lock(mutex_);
        if (is_in_flight(failure.body)) {
            finish_failed(failure.error);
        } else {
            backlog_.push(framed(failure.msg_type, failure.body));
        }
    }

private:
    void hold(std::string_view message) {
        backlog_.push(message);
        send_held();
    }

    [[nodiscard]] bool is_in_flight(std::string_view body) const {
        return !in_flight_.empty() && in_flight_.find(body) != std::string::npos;
    }

    /// Flagged, since a kill may have come between an earlier try and finish().
    fixgen::Result<fixgen::Sent> send_again(const std::string& message) {
        const auto view = decoder_.decode(message);
        if (!view) {
            return fixgen::Error{fixgen::ErrorCode::BadValue};
        }
        return session_.start(*view).set(tag::poss_resend, true).send();
    }

    void finish() {
        in_flight_.clear();
        backlog_.pop();
    }

    void finish_failed(fixgen::Error error) {
        using enum fixgen::ErrorCode;
        if (const auto code = error.code; code == NotLoggedOn || code == Throttled ||
                                          code == QueueFull || code == StoreFailed ||
                                          code == Stopped) {
            in_flight_.clear();
            return;
        }
        std::fprintf(stderr, "%s: a report on %s can never be sent, and is given up: %s\n",
                     std::string(session_.name()).c_str(),
                     std::string(cl_ord_id_in(in_flight_)).c_str(), to_string(error).c_str());
        finish();
    }

    fixgen::Session& session_;
    std::recursive_mutex mutex_;  // a send that ends the connection may call back
    Backlog backlog_;
    std::string in_flight_;  // the first of the backlog, while the session has yet to store it
    fixgen::CustomDictionary any_fields_{{}, {}};
    fixgen::Decoder decoder_{any_fields_, fixgen::Validation::lenient()};
};
