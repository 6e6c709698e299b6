// Replay of the messages that the peer misses.

#include <algorithm>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;
namespace tag = session_tag;

constexpr std::size_t step_bytes = std::size_t{64} << 10;
constexpr int step_records = 1024;
constexpr std::size_t most_ranges = 16;

}  // namespace

void Machine::on_resend_request(const Inbound& message) {
    ++counters_.resend_requests_received;
    host_.on_admin(message.view);
    if (!logged_on()) {
        return;
    }
    const auto first = to_number(message.get(tag::BeginSeqNo));
    const auto last = to_number(message.get(tag::EndSeqNo));
    if (!first || !last) {
        reject(message, message.unreadable(first ? tag::EndSeqNo : tag::BeginSeqNo));
        return;
    }
    const bool open = *last == 0 || (*last == 999'999 && version_ <= 42);
    if (*first >= next_out_ || (!open && *last < *first)) {
        reject(message, {RejectReason::ValueIsIncorrect,
                         *first >= next_out_ ? tag::BeginSeqNo : tag::EndSeqNo});
        return;
    }
    start_replay(std::max<std::uint64_t>(*first, 1), open ? next_out_ : *last);
}

void Machine::start_replay(std::uint64_t first, std::uint64_t last) {
    // What is held has not been sent yet, and follows in any case.
    last = std::min(last, (held_.empty() ? next_out_ : first_held_) - 1);
    if (first > last) {
        return;
    }
    if (replays_.size() < most_ranges) {
        host_.on_event(Severity::Info,
                       "Resending " + std::to_string(first) + " to " + std::to_string(last));
        replays_.push_back({first, last});
    } else {
        replays_.back() = {std::min(replays_.back().first, first),
                           std::max(replays_.back().last, last)};
    }
}

void Machine::pump(Instant now) {
    now_ = now;
    for (int step = 0; step < step_records && replaying() && output_.size() < step_bytes; ++step) {
        const auto [first, last] = replays_.front();
        replay_cursor_ = std::max(replay_cursor_, first);
        if (config_.max_resend_range != 0 && last - first >= config_.max_resend_range) {
            replay_cursor_ = std::max(replay_cursor_, last + 1 - config_.max_resend_range);
        }
        Store::Entry entry;
        const auto found = config_.resend_mode == ResendMode::Replay && replay_cursor_ <= last
                               ? store_.find_outbound(replay_cursor_, entry)
                               : Store::Lookup::None;
        if (found == Store::Lookup::Failed) {
            store_failed();
            fail(DisconnectReason::StoreFailure, "A message to resend cannot be read");
        } else if (found == Store::Lookup::Found && entry.number <= last) {
            replay(entry);
        } else {
            gap_fill(first, last + 1);
            replay_cursor_ = 0;
            replays_.erase(replays_.begin());
            if (replays_.empty()) {
                end_replay();
            }
        }
    }
}

void Machine::replay(const Store::Entry& entry) {
    // Of the admin messages only a Reject is resent.
    if (entry.kind == Store::Kind::Admin &&
        kind_of(find_raw(entry.bytes, tag::MsgType)) != MessageKind::Reject) {
        replay_cursor_ = entry.number + 1;
        return;
    }
    if (!outbound_rate_.has_room(now_)) {
        replay_at_ = outbound_rate_.opens_at();
        host_.on_deadline();
        return;
    }
    // The callback may send, and the store may then move the entry's bytes.
    replayed_.assign(entry.bytes);
    bool wanted = true;
    if (const Inbound stored = inspect(replayed_, dictionary_);
        stored.kind == MessageKind::Application) {
        try {
            wanted = stored.garbled || host_.should_resend(stored.view);
        } catch (...) {
            report_exception("The resend callback");
        }
    }
    if (replays_.empty()) {
        return;
    }
    replay_cursor_ = entry.number + 1;
    if (wanted) {
        gap_fill(replays_.front().first, entry.number);
        replays_.front().first = entry.number + 1;
        outbound_rate_.pass(now_);
        ++counters_.messages_resent;
        commit(output_, composer_.restamp(output_, replayed_, Restamp::PossDup, now_));
    }
}

void Machine::gap_fill(std::uint64_t first, std::uint64_t next) {
    if (first == next) {
        return;
    }
    std::string header;
    add_field(header, tag::PossDupFlag, "Y");
    add_field(header, tag::OrigSendingTime, composer_.sending_time(now_));
    std::string body;
    add_field(body, tag::GapFillFlag, "Y");
    add_field(body, tag::NewSeqNo, next);
    ++counters_.gap_fills_sent;
    commit(output_,
           composer_.compose(output_, {nullptr, "4", header, body}, first, next_in_ - 1, now_));
}

void Machine::end_replay() {
    replays_.clear();
    replay_cursor_ = 0;
    replay_at_ = never;
    // After a long replay the peer would refuse the held messages as too old.
    const bool stale = now_ - held_since_ > 5s;
    for (std::string_view rest = held_.bytes(); !rest.empty();) {
        const std::string_view message = rest.substr(0, frame(rest, rest.size()).size);
        rest.remove_prefix(message.size());
        commit(output_, stale ? composer_.restamp(output_, message, Restamp::TimeOnly, now_)
                              : Composer::copy(output_, message));
    }
    held_.release();
    if (!throttled_.empty()) {
        host_.on_deadline();
    }
}

}  // namespace fixgen::detail
