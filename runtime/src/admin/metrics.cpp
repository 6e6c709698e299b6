#include "admin/metrics.hpp"

#include <vector>

#include "admin/report.hpp"
#include "log/logger.hpp"

namespace fixgen::detail::admin {
namespace {

using Text = std::string_view;
using Counters = SessionCounters;
using Figures = SessionSnapshot;

struct Total {
    Text name;
    std::uint64_t Counters::*member;
    Text help;
};

constexpr Total totals[] = {
    {"messages_received_total", &Counters::messages_in, "Well-formed messages received."},
    {"messages_sent_total", &Counters::messages_out, "Messages sent, with resends and gap fills."},
    {"application_messages_received_total", &Counters::application_in,
     "Messages that the application took."},
    {"application_messages_sent_total", &Counters::application_out,
     "Application messages given a number, with the engine's business rejects."},
    {"application_messages_stored_total", &Counters::application_stored,
     "Of those, the ones that were stored while logged out, to arrive by resend."},
    {"inbound_messages_lost_total", &Counters::lost_in, "The peer's messages that were given up."},
    {"outbound_messages_lost_total", &Counters::lost_out, "Stored messages that were given up."},
    {"sends_failed_total", &Counters::sends_failed, "Queued messages that could not be stored."},
    {"received_bytes_total", &Counters::bytes_in, "Bytes received."},
    {"sent_bytes_total", &Counters::bytes_out, "Bytes sent."},
    {"garbled_messages_total", &Counters::garbled, "Garbled messages, which are ignored."},
    {"duplicate_messages_total", &Counters::duplicates, "Copies of messages already handled."},
    {"logons_total", &Counters::logons, "Completed logons."},
    {"business_rejects_sent_total", &Counters::business_rejects_sent,
     "BusinessMessageRejects that the engine sent."},
    {"rejects_received_total", &Counters::rejects_received, "Rejects received."},
    {"resend_requests_sent_total", &Counters::resend_requests_sent, "ResendRequests sent."},
    {"resend_requests_received_total", &Counters::resend_requests_received,
     "ResendRequests received."},
    {"messages_resent_total", &Counters::messages_resent, "Messages replayed from the store."},
    {"gap_fills_sent_total", &Counters::gap_fills_sent, "Gap fills sent."},
    {"inbound_throttled_total", &Counters::throttled_in, "Times over the inbound limit."},
    {"outbound_throttled_total", &Counters::throttled_out, "Times over the outbound limit."},
};

std::string label(Text key, Text value) {
    return fmt::format("{}={}", key, in_quotes(value));
}

class Page {
public:
    explicit Page(const Context& context)
        : context_(context), snapshot_(context.control.snapshot()) {
        for (std::size_t index = 0; index < snapshot_.sessions.size(); ++index) {
            if (!snapshot_.sessions[index].removed) {
                sessions_.push_back(label("session", session_name(context.control.setup(index))));
            }
        }
        std::erase_if(snapshot_.sessions, [](const SessionSnapshot& one) { return one.removed; });
        for (std::size_t index = 0; index < snapshot_.workers.size(); ++index) {
            workers_.push_back(label("worker", std::to_string(index)));
        }
    }

    std::string write() && {
        engine();
        if (const standby::StandbyControl* standby = context_.control.standby()) {
            role(standby->status());
        }
        session_gauges();
        session_totals();
        if (context_.control.config().latency_histograms) {
            histogram("socket_to_handler_seconds", &WorkerSnapshot::socket_to_handler,
                      "From the socket read to the handler's call.");
            histogram("send_to_socket_seconds", &WorkerSnapshot::send_to_socket,
                      "From a send to the socket write.");
        }
        return std::move(text_);
    }

private:
    void family(Text name, Text help, Text type = {}) {
        name_ = name;
        if (type.empty()) {
            type = name.ends_with("_total") ? "counter" : "gauge";
        }
        text_ += fmt::format("# HELP fixgen_{0} {1}\n# TYPE fixgen_{0} {2}\n", name, help, type);
    }

    void sample(Text labels, std::uint64_t value, Text suffix = {}) {
        text_ += fmt::format("fixgen_{}{}{}{}{} {}\n", name_, suffix, labels.empty() ? "" : "{",
                             labels, labels.empty() ? "" : "}", value);
    }

    void per_session(Text name, Text help, std::uint64_t (*figure)(const Figures&)) {
        family(name, help);
        for (std::size_t i = 0; i < sessions_.size(); ++i) {
            sample(sessions_[i], figure(snapshot_.sessions[i]));
        }
    }

    template <auto member>
    static std::uint64_t field(const Figures& figures) {
        return figures.*member;
    }

    void by_reason(const std::string& labels, const std::array<std::uint64_t, 64>& counts) {
        for (std::size_t reason = 0; reason < counts.size(); ++reason) {
            if (counts[reason] != 0) {
                sample(labels + label("reason", to_string(static_cast<DisconnectReason>(reason))),
                       counts[reason]);
            }
        }
    }

    void engine() {
        family("build_info", "The version of fixgen.");
        sample(label("version", FIXGEN_VERSION), 1);
        family("uptime_seconds", "Time since the engine started.");
        sample({}, uptime_seconds(context_.control));
        family("log_lines_dropped_total", "Log lines lost to a full queue or a failed write.");
        sample({}, context_.log.dropped());
        // The first worker's snapshot carries the figures of the listeners.
        family("pending_connections", "Connections that have not yet named a session.");
        sample({}, snapshot_.workers.front().pending_connections);
        family("refused_connections_total", "Connections closed before they reached a session.");
        by_reason({}, snapshot_.workers.front().refused);
        family("worker_up", "Whether the worker answered; if not, its figures are old.");
        for (std::size_t i = 0; i < workers_.size(); ++i) {
            sample(workers_[i], snapshot_.workers[i].stale ? 0 : 1);
        }
        family("worker_queue_bytes", "Sent by other threads and not yet taken.");
        for (std::size_t i = 0; i < workers_.size(); ++i) {
            sample(workers_[i], snapshot_.workers[i].queue_bytes);
        }
    }

    void role(const standby::StandbyControl::Status& status) {
        family("owner", "1 if this engine runs its sessions, and 0 if it is a standby.");
        sample({}, status.is_owner ? 1 : 0);
        family("epoch", "Rises with each takeover in the group.");
        sample({}, status.epoch);
        family("standbys", "Engines that are ready to take over from this one.");
        sample({}, status.standbys);
        family("replication_up", "0 if the database is away, or conflicts with a journal.");
        sample({}, status.problem.empty() ? 1 : 0);
        family("replication_lag_seconds", "Time since the journals and the database last agreed.");
        text_ +=
            fmt::format("fixgen_{} {}\n", name_, std::chrono::duration<double>(status.lag).count());
    }

    void session_gauges() {
        family("session_state", "1 for the state that the session is in.");
        for (std::size_t i = 0; i < sessions_.size(); ++i) {
            for (const auto state : {SessionState::Disconnected, SessionState::AwaitingLogon,
                                     SessionState::LoggedOn, SessionState::LoggingOut}) {
                sample(sessions_[i] + ',' + label("state", name(state)),
                       snapshot_.sessions[i].state == state ? 1 : 0);
            }
        }
        per_session("session_enabled", "Whether it may log on.", field<&Figures::enabled>);
        per_session("session_in_schedule", "Whether it is within its hours.",
                    field<&Figures::in_session>);
        per_session("session_recovering", "Whether it waits for a resend.",
                    field<&Figures::recovering>);
        per_session("incoming_sequence_number", "The next number that we expect.",
                    field<&Figures::next_inbound>);
        per_session("outgoing_sequence_number", "The next number that we send.",
                    field<&Figures::next_outbound>);
        per_session("send_queue_bytes", "Waiting for the peer to read.",
                    field<&Figures::send_queue_bytes>);
        per_session("gap_queue_bytes", "Waiting behind a gap.", field<&Figures::gap_queue_bytes>);
        per_session("throttle_queue_bytes", "Waiting for the outbound throttle, or for the store.",
                    field<&Figures::throttle_queue_bytes>);
        per_session("handler_queue_messages", "Handed over, and not yet counted as received.",
                    field<&Figures::handler_queue_messages>);
        per_session("unsent_messages", "Application messages that are stored and not yet sent.",
                    field<&Figures::unsent_messages>);
        per_session("journal_bytes", "The size of the store.", field<&Figures::store_bytes>);
    }

    void session_totals() {
        for (const Total& total : totals) {
            family(total.name, total.help);
            for (std::size_t i = 0; i < sessions_.size(); ++i) {
                sample(sessions_[i], snapshot_.sessions[i].counters.*total.member);
            }
        }
        family("rejects_sent_total", "Rejects sent, by SessionRejectReason(373).");
        for (std::size_t i = 0; i < sessions_.size(); ++i) {
            const auto& counts = snapshot_.sessions[i].counters.rejects_sent;
            for (std::size_t reason = 0; reason < counts.size(); ++reason) {
                if (counts[reason] != 0) {
                    const std::size_t code = reason + 1 == counts.size() ? 99 : reason;
                    sample(sessions_[i] + ',' + label("reason", std::to_string(code)),
                           counts[reason]);
                }
            }
        }
        family("disconnects_total", "Connections that ended, and attempts that failed.");
        for (std::size_t i = 0; i < sessions_.size(); ++i) {
            by_reason(sessions_[i] + ',', snapshot_.sessions[i].disconnects.counts);
        }
    }

    void histogram(Text name, Histogram WorkerSnapshot::*member, Text help) {
        const auto seconds = [](std::uint64_t nanoseconds) {
            return fmt::format("{}", static_cast<double>(nanoseconds) / 1e9);
        };
        family(name, help, "histogram");
        for (std::size_t i = 0; i < workers_.size(); ++i) {
            const Histogram& times = snapshot_.workers[i].*member;
            std::uint64_t count = 0;
            for (std::size_t bucket = 0; bucket < Histogram::buckets; ++bucket) {
                count += times.counts[bucket];
                const bool last = bucket + 1 == Histogram::buckets;
                const std::string bound = last ? "+Inf" : seconds(Histogram::upper_bound(bucket));
                sample(workers_[i] + ',' + label("le", bound), count, "_bucket");
            }
            sample(workers_[i], count, "_count");
            text_ += fmt::format("fixgen_{}_sum{{{}}} {}\n", name, workers_[i],
                                 seconds(times.sum_nanoseconds));
        }
    }

    const Context& context_;
    Control::Snapshot snapshot_;
    std::vector<std::string> sessions_;  // the label of each
    std::vector<std::string> workers_;
    Text name_;
    std::string text_;
};

}  // namespace

std::string metrics(const Context& context) {
    return Page(context).write();
}

}  // namespace fixgen::detail::admin
