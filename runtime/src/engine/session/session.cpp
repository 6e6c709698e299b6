#include <fixgen/engine/session.hpp>

#include "engine/accept/listener.hpp"
#include "engine/session/session_runner.hpp"
#include "settings/text.hpp"

namespace fixgen {
namespace {

using detail::Instant;
using detail::Machine;
using detail::Moment;
using detail::SessionRunner;

SessionRunner& runner_of(Session& session) {
    return static_cast<SessionRunner&>(session);
}

const SessionRunner& runner_of(const Session& session) {
    return static_cast<const SessionRunner&>(session);
}

}  // namespace

Writer Session::start(std::string_view msg_type) noexcept {
    Writer writer(dictionary(), msg_type);
    detail::Access::bind(writer, *this);
    return writer;
}

Writer Session::start(const View& received) noexcept {
    Writer writer(received);
    detail::Access::bind(writer, runner_of(*this).forwarder_);
    return writer;
}

Result<Sent> Session::forward(const View& received) noexcept {
    return detail::Access::submit(runner_of(*this).forwarder_, received);
}

void Session::logout(std::string_view text) {
    runner_of(*this).command([text = std::string(text)](Machine& machine, Store&, Moment now) {
        machine.logout(DisconnectReason::Logout, text, now);
    });
}

void Session::disable(std::string_view text) {
    runner_of(*this).command([text = std::string(text)](Machine& machine, Store&, Moment now) {
        machine.disable(DisconnectReason::Logout, text, now);
    });
}

void Session::enable() {
    runner_of(*this).command([](Machine& machine, Store&, Moment) { machine.enable(); });
}

Sender Session::sender() {
    return Sender({runner_of(*this).worker_.context().owner.lock(), this});
}

[[gnu::hot]] Timestamp Session::now() const noexcept {
    const SessionRunner& runner = runner_of(*this);
    const Instant time =
        runner.worker_.is_here() ? runner.worker_.now().wall : detail::wall_clock();
    return Timestamp(time).with_digits(runner.time_digits_);
}

bool Session::logged_on() const noexcept {
    return runner_of(*this).logged_on_.load(std::memory_order_acquire);
}

std::uint64_t Session::next_inbound() const noexcept {
    const SessionRunner& runner = runner_of(*this);
    return runner.worker_.is_here() ? runner.machine_.next_inbound() : runner.next_inbound_.load();
}

std::uint64_t Session::next_outbound() const noexcept {
    const SessionRunner& runner = runner_of(*this);
    return runner.worker_.is_here() ? runner.machine_.next_outbound()
                                    : runner.next_outbound_.load();
}

const SessionId& Session::id() const noexcept {
    return runner_of(*this).setup_.session.id;
}

std::string_view Session::name() const noexcept {
    return runner_of(*this).name_;
}

std::size_t Session::index() const noexcept {
    return runner_of(*this).index_;
}

std::uint16_t Session::port() const noexcept {
    const auto& listener = runner_of(*this).connector_.listener;
    return listener ? listener->port() : 0;
}

const Dictionary& Session::dictionary() const noexcept {
    return *runner_of(*this).dictionary_;
}

std::optional<std::string_view> Session::setting(std::string_view key) const noexcept {
    for (const auto& [candidate, value] : runner_of(*this).setup_.keys) {
        if (detail::same_word(candidate, key)) {
            return value;
        }
    }
    return std::nullopt;
}

}  // namespace fixgen
