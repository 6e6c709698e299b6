#include <fixgen/engine/session.hpp>
#include <stdexcept>

#include "engine/calls/rejecting.hpp"
#include "engine/session/session_backend.hpp"
#include "platform/poller.hpp"

namespace fixgen {
namespace {

using detail::Machine;
using detail::Moment;
using detail::ScheduledCall;
using detail::SessionBackend;

SessionBackend& backend_of(Session& session) {
    return static_cast<SessionBackend&>(session);
}

const SessionBackend& backend_of(const Session& session) {
    return static_cast<const SessionBackend&>(session);
}

/// At most far enough to mean never, and near enough to be added to a time.
detail::Duration bounded(detail::Duration time) {
    return std::clamp<detail::Duration>(time, {}, std::chrono::years(50));
}

/// `change` is a command of the machine's, which says why if it does nothing.
template <class Change>
void change_numbers(SessionBackend& session, std::string what, Change change) {
    session.request(
        [&session, what = std::move(what), change](Machine& machine, Store& store, Moment now) {
            store.note("The application asked to " + what, now.unix_nanoseconds());
            if (const std::string_view refusal = change(machine, now); !refusal.empty()) {
                session.log_error(("cannot " + what + ": ").append(refusal));
            }
        });
}

}  // namespace

Writer Session::start(std::string_view msg_type) noexcept {
    Writer writer(dictionary(), msg_type);
    detail::Access::bind(writer, *this);
    return writer;
}

Writer Session::start(const View& received) noexcept {
    return start(received, Without(std::span<const std::uint32_t>()));
}

Writer Session::start(const View& received, Without dropped) noexcept {
    Writer writer(received, dropped);
    detail::Access::bind(writer, backend_of(*this).forwarder());
    return writer;
}

Result<Sent> Session::forward(const View& received) noexcept {
    return detail::Access::submit(backend_of(*this).forwarder(), received);
}

Result<Sent> Session::reject(const View& received, RejectReason reason, std::uint32_t tag,
                             std::string_view text) {
    return detail::send_reject(backend_of(*this), received, reason, tag, text);
}

Result<Sent> Session::business_reject(const View& received, BusinessReason reason,
                                      std::string_view text) {
    return detail::send_business_reject(backend_of(*this), received, reason, text);
}

void Session::withdraw(std::uint64_t id) {
    backend_of(*this).request(
        [id](Machine& machine, Store&, Moment now) { machine.withdraw(id, now); });
}

void Session::expire_after(std::uint64_t id, detail::Interval time) {
    backend_of(*this).request(
        [id, wait = bounded(time.value)](Machine& machine, Store&, Moment now) {
            machine.expire_at(id, now.steady + wait);
        });
}

std::size_t Session::throttle_room() const {
    return backend_of(*this).throttle_room();
}

void Session::logout(std::string_view text) {
    backend_of(*this).request([text = std::string(text)](Machine& machine, Store&, Moment now) {
        machine.logout(DisconnectReason::Logout, text, now);
    });
}

void Session::disable(std::string_view text) {
    backend_of(*this).request([text = std::string(text)](Machine& machine, Store&, Moment now) {
        machine.disable(DisconnectReason::Logout, text, now);
    });
}

void Session::enable() {
    backend_of(*this).request([](Machine& machine, Store&, Moment) { machine.enable(); });
}

void Session::reset_numbers() {
    change_numbers(backend_of(*this), "reset the numbers",
                   [](Machine& machine, Moment now) { return machine.reset(now); });
}

void Session::set_next_inbound(std::uint64_t number) {
    change_numbers(
        backend_of(*this), "set the next inbound number to " + std::to_string(number),
        [number](Machine& machine, Moment now) { return machine.set_next_inbound(number, now); });
}

void Session::set_next_outbound(std::uint64_t number) {
    change_numbers(
        backend_of(*this), "set the next outbound number to " + std::to_string(number),
        [number](Machine& machine, Moment now) { return machine.set_next_outbound(number, now); });
}

Timer Session::add_timer(std::chrono::nanoseconds interval, bool periodic, Function function) {
    if (periodic && interval.count() <= 0) {
        throw std::invalid_argument("Session::every() needs a period above zero");
    }
    const auto call = std::make_shared<ScheduledCall>(
        periodic ? ScheduledCall::Kind::Periodic : ScheduledCall::Kind::Once, std::move(function),
        bounded(interval));
    backend_of(*this).start_timer(call);
    return Timer(call);
}

Result<Sent> Session::add_post(Function function) {
    return backend_of(*this).post_call(
        std::make_shared<ScheduledCall>(ScheduledCall::Kind::Posted, std::move(function)));
}

Watch Session::add_watch(NativeDescriptor descriptor, bool for_writing, Function function) {
    const auto call =
        std::make_shared<ScheduledCall>(ScheduledCall::Kind::Watch, std::move(function));
    backend_of(*this).watch_descriptor(descriptor,
                                       for_writing ? detail::writable : detail::readable, call);
    return Watch(call);
}

Sender Session::sender() {
    return Sender({backend_of(*this).owner(), this});
}

[[gnu::hot]] Timestamp Session::now() const noexcept {
    return backend_of(*this).now();
}

bool Session::logged_on() const noexcept {
    return backend_of(*this).logged_on();
}

std::uint64_t Session::next_inbound() const noexcept {
    return backend_of(*this).next_inbound();
}

std::uint64_t Session::next_outbound() const noexcept {
    return backend_of(*this).next_outbound();
}

const SessionId& Session::id() const noexcept {
    return backend_of(*this).setup().session.id;
}

std::string_view Session::name() const noexcept {
    return backend_of(*this).name();
}

std::uint16_t Session::port() const noexcept {
    return backend_of(*this).port();
}

std::string Session::peer_address() const {
    return backend_of(*this).peer_address();
}

const Dictionary& Session::dictionary() const noexcept {
    return backend_of(*this).dictionary();
}

std::optional<std::string_view> Session::setting(std::string_view key) const noexcept {
    return backend_of(*this).setting(key);
}

bool Session::removed() const noexcept {
    return backend_of(*this).removed();
}

}  // namespace fixgen
