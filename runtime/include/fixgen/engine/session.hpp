#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "fixgen/codec/detail/access.hpp"
#include "fixgen/engine/interval.hpp"
#include "fixgen/engine/rejected.hpp"
#include "fixgen/engine/timer.hpp"
#include "fixgen/platform/native_descriptor.hpp"
#include "fixgen/session/id.hpp"

namespace fixgen {

class Sender;

namespace detail {

class SessionBackend;

// Defined apart, so that the link shows whether a program keeps state for each session.
std::size_t index_of(const Session& session) noexcept;
void note_user_data() noexcept;

/// A View is left out: sending one on is `forward`.
template <class T>
concept Composed = Sendable<T> && !std::is_base_of_v<View, T>;

}  // namespace detail

/// One FIX session, across all its connections. It lasts as long as its engine, even once it
/// has been removed.
///
/// Any thread may call it. On the session's worker a send is journalled before it returns, unless
/// it has to wait for a throttle or for the store. Then, and on any other thread, it is
/// Delivery::Queued, and a later failure goes to the handler's `on_send_failed`.
class Session : private detail::Sink {
public:
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Starts a message, which its `send()` sends on this session.
    template <class Msg>
    [[nodiscard, gnu::always_inline]] typename Msg::Writer start(
        const typename Msg::Required& required) noexcept {
        typename Msg::Writer writer(required);
        detail::Access::bind(writer, *this);
        return writer;
    }

    /// Starts a message to be set by tag number.
    [[nodiscard]] Writer start(std::string_view msg_type) noexcept;

    /// Starts with the body of a received message, to forward it with more fields.
    [[nodiscard]] Writer start(const View& received) noexcept;
    /// The same without some of its fields, which can then be set anew.
    [[nodiscard]] Writer start(const View& received, Without dropped) noexcept;

    /// Sends a Message or a Prepared.
    template <detail::Composed Msg>
    Result<Sent> send(const Msg& message) noexcept {
        return detail::Access::submit(*this, message);
    }

    /// Sends the body of a message that any session received, byte for byte, under a new header.
    Result<Sent> forward(const View& received) noexcept;

    /// Answers a message that this session received with a Reject(3), in the form of its FIX
    /// version. `tag` is the field at fault, or 0. It is a send like any other.
    Result<Sent> reject(const View& received, RejectReason reason, std::uint32_t tag,
                        std::string_view text = {});

    /// The same with a BusinessMessageReject(j) that names the order, or before FIX 4.2 a Reject.
    /// Neither answers a reject of its own kind: that gives ErrorCode::BadValue.
    Result<Sent> business_reject(const View& received, BusinessReason reason,
                                 std::string_view text = {});
    template <detail::BusinessCode Reason>
    Result<Sent> business_reject(const View& received, Reason reason, std::string_view text = {}) {
        return business_reject(received, static_cast<BusinessReason>(reason), text);
    }

    /// Takes back the queued message with this Sent::id. It then comes to `on_send_failed`, unless
    /// it has got its number first, and comes to `on_stored`.
    void withdraw(std::uint64_t id);
    /// The same, if it still waits after that time. It fails with ErrorCode::Expired.
    void expire_after(std::uint64_t id, detail::Interval time);

    /// How many more messages the outbound throttle would let go at once, after those that are
    /// queued. SIZE_MAX if there is no throttle.
    [[nodiscard]] std::size_t throttle_room() const;

    /// Logs out. An initiator connects again after its ReconnectInterval.
    void logout(std::string_view text = {});

    /// Logs out, and neither connects nor accepts a Logon until `enable`.
    void disable(std::string_view text = {});
    void enable();

    /// Starts both numbers at 1: while logged on, by a Logon with ResetSeqNumFlag(141). These three
    /// log why, if they can do nothing, and report what they give up to `on_lost`.
    void reset_numbers();
    void set_next_inbound(std::uint64_t number);
    void set_next_outbound(std::uint64_t number);

    // These call `function(Session&)` where the session's handler runs, between its callbacks, and
    // pass its exceptions to `on_exception`. Timers and watches last until they are cancelled or
    // the engine begins to stop, whether or not the session is logged on.

    /// Once, and never early. An Interval is any std::chrono::duration.
    template <detail::TakesSession F>
    Timer after(detail::Interval delay, F function) {
        return add_timer(delay.value, false, detail::session_function(std::move(function)));
    }

    /// Calls that fall due while the thread is busy are skipped. Throws std::invalid_argument
    /// unless the period is positive.
    template <detail::TakesSession F>
    Timer every(detail::Interval period, F function) {
        return add_timer(period.value, true, detail::session_function(std::move(function)));
    }

    /// Soon, after all that this thread has sent and posted to the session. It gives
    /// Delivery::Queued, and the call is then made; or ErrorCode::QueueFull or Stopped.
    template <detail::TakesSession F>
    Result<Sent> post(F function) {
        return add_post(detail::session_function(std::move(function)));
    }

    /// For as long as the descriptor is readable, or has failed. Cancel the watch before closing
    /// it. Throws std::system_error for one that cannot be polled, such as a regular file, or on
    /// Windows anything but a socket.
    template <detail::TakesSession F>
    Watch watch_readable(NativeDescriptor descriptor, F function) {
        return add_watch(descriptor, false, detail::session_function(std::move(function)));
    }
    template <detail::TakesSession F>
    Watch watch_writable(NativeDescriptor descriptor, F function) {
        return add_watch(descriptor, true, detail::session_function(std::move(function)));
    }

    /// A handle that may outlive the engine.
    [[nodiscard]] Sender sender();

    /// With the session's TimestampPrecision. In a handler on the worker it is the time at which
    /// the input was read, give or take a few milliseconds, and costs next to nothing.
    [[nodiscard]] Timestamp now() const noexcept;

    [[nodiscard]] bool logged_on() const noexcept;

    /// By a reload or Engine::remove_session. Once it has logged out, every send fails with
    /// ErrorCode::NotLoggedOn, until it is added again.
    [[nodiscard]] bool removed() const noexcept;

    /// The next MsgSeqNum(34) in each direction. Off the worker they may lag.
    [[nodiscard]] std::uint64_t next_inbound() const noexcept;
    [[nodiscard]] std::uint64_t next_outbound() const noexcept;

    [[nodiscard]] const SessionId& id() const noexcept;

    /// As logs and the admin port show it: `FIX.4.4:SENDER->TARGET`.
    [[nodiscard]] std::string_view name() const noexcept;

    /// Its place in the engine: from 0, in the order of the settings. A program that calls this or
    /// `set_user_data` gets no further session from an operator without ExpectNewSessions=Y.
    [[nodiscard]] std::size_t index() const noexcept { return detail::index_of(*this); }

    /// The port that an acceptor listens on, which SocketAcceptPort=0 leaves to the system.
    /// 0 for an initiator.
    [[nodiscard]] std::uint16_t port() const noexcept;

    /// As `192.0.2.7:50312`, of the present connection or else the last. Empty before the first.
    [[nodiscard]] std::string peer_address() const;

    [[nodiscard]] const Dictionary& dictionary() const noexcept;

    /// Any key of its settings, the application's own included. It follows reloads, and the view
    /// outlasts them.
    [[nodiscard]] std::optional<std::string_view> setting(std::string_view key) const noexcept;

    /// A plain pointer for the application. Set it before the engine starts, or in a callback of
    /// this session.
    [[nodiscard]] void* user_data() const noexcept { return user_data_; }
    void set_user_data(void* data) noexcept {
        detail::note_user_data();
        user_data_ = data;
    }

private:
    friend detail::SessionBackend;

    Session() = default;
    ~Session() = default;

    using Function = std::unique_ptr<detail::SessionFunction>;
    Timer add_timer(std::chrono::nanoseconds interval, bool periodic, Function function);
    Result<Sent> add_post(Function function);
    Watch add_watch(NativeDescriptor descriptor, bool for_writing, Function function);

    void* user_data_ = nullptr;
};

/// What another thread holds to send on a session. It is safe to use after the engine has gone,
/// when every send fails with ErrorCode::Stopped.
///
/// A result of Delivery::Queued says only that the worker will get the message, after all that
/// this thread sent before. With ErrorCode::QueueFull nothing was queued: try again.
class Sender {
public:
    // There is no empty Sender, so moving one copies it.
    Sender(const Sender&) = default;
    Sender& operator=(const Sender&) = default;

    /// The writer must not outlive this sender.
    template <class Msg>
    [[nodiscard]] typename Msg::Writer start(
        const typename Msg::Required& required) const noexcept {
        return session_->start<Msg>(required);
    }

    [[nodiscard]] Writer start(std::string_view msg_type) const noexcept {
        return session_->start(msg_type);
    }

    [[nodiscard]] Writer start(const View& received) const noexcept {
        return session_->start(received);
    }

    [[nodiscard]] Writer start(const View& received, Without dropped) const noexcept {
        return session_->start(received, dropped);
    }

    template <detail::Composed Msg>
    Result<Sent> send(const Msg& message) const noexcept {
        return session_->send(message);
    }

    Result<Sent> forward(const View& received) const noexcept {
        return session_->forward(received);
    }

    template <detail::TakesSession F>
    Result<Sent> post(F function) const {
        return session_->post(std::move(function));
    }

    [[nodiscard]] Timestamp now() const noexcept { return session_->now(); }
    [[nodiscard]] bool logged_on() const noexcept { return session_->logged_on(); }

private:
    friend Session;

    explicit Sender(std::shared_ptr<Session> session) noexcept : session_(std::move(session)) {}

    std::shared_ptr<Session> session_;
};

}  // namespace fixgen
