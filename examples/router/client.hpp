#pragma once

#include <chrono>
#include <cstdio>
#include <fixgen/engine.hpp>
#include <mutex>
#include <string>
#include <utility>

#include "backlog.hpp"
#include "fields.hpp"

inline fixgen::Result<fixgen::Sent> pass_on(const fixgen::View& message, fixgen::Session& to) {
    return may_be_repeat(message) ? to.start(message).set(tag::PossResend, true).send()
                                  : to.forward(message);
}

/// Gets messages to one client, in order, and never makes that the venue's problem. What the
/// session cannot take, because it is throttled or its numbers are reset, is held until it can.
/// Any thread may call it.
class Client {
public:
    Client(fixgen::Engine& engine, fixgen::Session& session)
        : session_(session),
          returned_(engine, session, "returned"),
          held_(engine, session, "held"),
          may_refuse_(may_refuse(session)) {}

    [[nodiscard]] fixgen::Session& session() const { return session_; }

    void deliver(const fixgen::View& message) {
        const std::lock_guard lock(mutex_);
        // Until on_logon() has run, a reset may yet hand back older messages.
        if (next_backlog() == nullptr && queued_ == 0 && (greeted_ || !session_.logged_on())) {
            if (const auto sent = pass_on(message, session_)) {
                queued_ = may_refuse_ ? sent->id : 0;
                return;
            }
        }
        hold(message.bytes());
    }

    void deliver(const std::string& whole_message) {
        const std::lock_guard lock(mutex_);
        const auto view = decoder_.decode(whole_message);
        view ? deliver(*view) : hold(whole_message);
    }

    void on_logon() {
        const std::lock_guard lock(mutex_);
        greeted_ = true;
        send_held();
    }

    void on_logout() {
        const std::lock_guard lock(mutex_);
        greeted_ = false;
    }

    void on_stored(std::uint64_t id) {
        const std::lock_guard lock(mutex_);
        if (take_answer(id)) {
            finish();
        }
        send_held();
    }

    void on_send_failed(const fixgen::SendFailure& failure) {
        const std::lock_guard lock(mutex_);
        may_refuse_ = may_refuse(session_);  // the settings may have been reloaded
        if (take_answer(failure.id)) {
            finish_failed(failure.error);
        } else {
            returned_.push(framed(failure.msg_type, failure.body));
        }
        try_again_later();
    }

private:
    /// Whether a queued message may fail while the next one succeeds. Only one is then queued at
    /// a time.
    static bool may_refuse(const fixgen::Session& session) {
        const std::string_view action = session.setting("OutboundThrottleAction").value_or("W");
        return !(action.starts_with('W') || action.starts_with('w')) ||
               session.setting("OutboundThrottleExpiry");
    }

    Backlog* next_backlog() {
        return !returned_.empty() ? &returned_ : !held_.empty() ? &held_ : nullptr;
    }

    void hold(std::string_view message) {
        held_.push(message);
        send_held();
    }

    /// Sends a few of the held messages. One that is only queued stays held until it is stored.
    void send_held() {
        try_again_later();
        for (int count = 0; count < 100; ++count) {
            if (next_backlog() == nullptr || !in_flight_.empty() || queued_ != 0 || !greeted_) {
                return;
            }
            in_flight_from_ = next_backlog();
            in_flight_ = in_flight_from_->front();
            const auto sent = send_again(in_flight_);
            if (!sent) {
                finish_failed(sent.error());
                return;
            }
            queued_ = sent->id;
            if (queued_ == 0) {
                finish();
            }
        }
    }

    void try_again_later() {
        if (greeted_ && next_backlog() != nullptr && !std::exchange(will_try_again_, true)) {
            session_.after(std::chrono::milliseconds(50), [this](fixgen::Session&) {
                const std::lock_guard lock(mutex_);
                will_try_again_ = false;
                send_held();
            });
        }
    }

    /// Whether the answer is for the first message of a backlog.
    bool take_answer(std::uint64_t id) {
        if (id == 0 || id != queued_) {
            return false;
        }
        queued_ = 0;
        return !in_flight_.empty();
    }

    /// Flagged, since a kill may have come between an earlier try and finish().
    fixgen::Result<fixgen::Sent> send_again(const std::string& message) {
        const auto view = decoder_.decode(message);
        if (!view) {
            return fixgen::Error{fixgen::ErrorCode::BadValue};
        }
        return session_.start(*view).set(tag::PossResend, true).send();
    }

    void finish() {
        in_flight_.clear();
        in_flight_from_->pop();
    }

    void finish_failed(fixgen::Error error) {
        using enum fixgen::ErrorCode;
        if (const auto code = error.code; code == NotLoggedOn || code == Throttled ||
                                          code == QueueFull || code == StoreFailed ||
                                          code == Expired || code == Stopped) {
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
    Backlog returned_;            // taken by the session, and so older than any held
    Backlog held_;
    std::string in_flight_;  // the first of a backlog, while the session has yet to store it
    Backlog* in_flight_from_ = nullptr;
    bool may_refuse_;
    std::uint64_t queued_ = 0;  // the id of a send that all others wait for
    bool greeted_ = false;
    bool will_try_again_ = false;
    fixgen::CustomDictionary any_fields_{{}, {}};
    fixgen::Decoder decoder_{any_fields_, fixgen::Validation::lenient()};
};
