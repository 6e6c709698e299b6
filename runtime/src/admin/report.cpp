#include "admin/report.hpp"

#include <algorithm>

#include "log/logger.hpp"
#include "log/text.hpp"
#include "settings/resolve.hpp"

namespace fixgen::detail::admin {

std::string session_name(const SessionSetup& setup) {
    return printable(to_string(setup.session.id));
}

std::uint64_t uptime_seconds(const Control& control) {
    const auto age = std::chrono::steady_clock::now() - control.started_at();
    return static_cast<std::uint64_t>(std::max<std::int64_t>(age / std::chrono::seconds(1), 0));
}

Json session_state(const Context& context, std::size_t session, const SessionSnapshot& figures) {
    const SessionSetup& setup = context.control.setup(session);
    const auto unless_empty = [](std::string_view text) {
        return text.empty() ? Json::null() : Json::string(text);
    };
    const DisconnectReason reason = figures.disconnects.last;
    return Json::object()
        .set("session", Json::string(session_name(setup)))
        .set("role", Json::string(setup.session.role == Role::Initiator ? "initiator" : "acceptor"))
        .set("state", Json::string(name(figures.state)))
        .set("enabled", Json::flag(figures.enabled))
        .set("suspended", Json::flag(figures.suspension.has_value()))
        .set("suspension_reason", unless_empty(figures.suspension.value_or("")))
        .set("in_schedule", Json::flag(figures.in_session))
        .set("recovering", Json::flag(figures.recovering))
        .set("peer", unless_empty(figures.peer))
        .set("incoming_sequence_number", Json::number(figures.next_inbound))
        .set("outgoing_sequence_number", Json::number(figures.next_outbound))
        .set("messages_received", Json::number(figures.counters.messages_in))
        .set("messages_sent", Json::number(figures.counters.messages_out))
        .set("send_queue_bytes", Json::number(figures.send_queue_bytes))
        .set("last_disconnect",
             unless_empty(reason == DisconnectReason::None ? "" : to_string(reason)))
        .set("last_disconnect_time",
             unless_empty(reason == DisconnectReason::None
                              ? ""
                              : iso_time(figures.disconnects.last_time.time_since_epoch().count())))
        .set("last_disconnect_text",
             unless_empty(escaped(context.log.masked(figures.disconnects.last_text))))
        .set("stale", Json::flag(figures.stale));
}

Json shared_settings(const Context& context, std::span<const std::size_t> sessions) {
    Json settings = Json::object();
    std::vector<KeyValues> all;
    for (const std::size_t session : sessions) {
        all.push_back(context.control.keys(session));
    }
    for (const auto& entry : all.front()) {
        const auto has_it = [&](const KeyValues& keys) {
            return std::ranges::count(keys, entry) != 0;
        };
        if (std::ranges::all_of(all, has_it)) {
            const auto& [key, value] = entry;
            settings.set(key, is_secret_key(key) ? Json::string(secret_mask)
                                                 : Json::string(context.log.masked(value)));
        }
    }
    return settings;
}

}  // namespace fixgen::detail::admin
