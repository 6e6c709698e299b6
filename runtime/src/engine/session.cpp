#include <fixgen/engine/session.hpp>

#include "engine/link.hpp"
#include "settings/text.hpp"

namespace fixgen {
namespace {

using detail::Instant;
using detail::Link;
using detail::Machine;

Link& link_of(Session& session) {
    return static_cast<Link&>(session);
}

const Link& link_of(const Session& session) {
    return static_cast<const Link&>(session);
}

}  // namespace

Writer Session::start(std::string_view msg_type) noexcept {
    Writer writer(dictionary(), msg_type);
    detail::Access::bind(writer, *this);
    return writer;
}

Writer Session::start(const View& received) noexcept {
    Writer writer(received);
    detail::Access::bind(writer, link_of(*this).forwarder_);
    return writer;
}

Result<Sent> Session::forward(const View& received) noexcept {
    return detail::Access::submit(link_of(*this).forwarder_, received);
}

void Session::logout(std::string_view text) {
    link_of(*this).command([text = std::string(text)](Machine& machine, Store&, Instant now) {
        machine.logout(DisconnectReason::Logout, text, now);
    });
}

void Session::disable(std::string_view text) {
    link_of(*this).command([text = std::string(text)](Machine& machine, Store&, Instant now) {
        machine.disable(DisconnectReason::Logout, text, now);
    });
}

void Session::enable() {
    link_of(*this).command([](Machine& machine, Store&, Instant) { machine.enable(); });
}

Sender Session::sender() {
    return Sender({link_of(*this).worker_.commons().owner.lock(), this});
}

[[gnu::hot]] Timestamp Session::now() const noexcept {
    const Link& link = link_of(*this);
    const Instant time = link.worker_.is_here() ? link.worker_.now() : detail::wall_clock();
    return Timestamp(time).with_digits(link.time_digits_);
}

bool Session::logged_on() const noexcept {
    return link_of(*this).logged_on_.load(std::memory_order_acquire);
}

std::uint64_t Session::next_inbound() const noexcept {
    const Link& link = link_of(*this);
    return link.worker_.is_here() ? link.machine_->next_inbound() : link.next_inbound_.load();
}

std::uint64_t Session::next_outbound() const noexcept {
    const Link& link = link_of(*this);
    return link.worker_.is_here() ? link.machine_->next_outbound() : link.next_outbound_.load();
}

const SessionId& Session::id() const noexcept {
    return link_of(*this).setup_.session.id;
}

std::string_view Session::name() const noexcept {
    return link_of(*this).name_;
}

std::size_t Session::index() const noexcept {
    return link_of(*this).index_;
}

std::uint16_t Session::port() const noexcept {
    const auto& listener = link_of(*this).listener;
    return listener ? listener->port() : 0;
}

const Dictionary& Session::dictionary() const noexcept {
    return *link_of(*this).dictionary_;
}

std::optional<std::string_view> Session::setting(std::string_view key) const noexcept {
    for (const auto& [candidate, value] : link_of(*this).setup_.keys) {
        if (detail::same_word(candidate, key)) {
            return value;
        }
    }
    return std::nullopt;
}

}  // namespace fixgen
