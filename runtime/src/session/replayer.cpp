#include "session/replayer.hpp"

#include <algorithm>

#include "session/secrets.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

constexpr int records_per_step = 1024;
constexpr std::size_t bytes_searched_per_step = std::size_t{1} << 20;
constexpr std::size_t most_ranges = 16;

}  // namespace

Replayer::Replayer(SessionContext& session, const SequenceNumbers& numbers, MessageReader& reader,
                   Outbox& outbox, AdminMessages& admin, RateWindow& rate, const Wiring& wiring)
    : outbox_(outbox),
      session_(session),
      numbers_(numbers),
      reader_(reader),
      admin_(admin),
      rate_(rate),
      store_(wiring.non_blocking),
      secret_tags_(wiring.secret_tags) {}

bool Replayer::means_all(std::uint64_t last) const noexcept {
    return last == 0 || (last == old_infinity && session_.version <= 42);
}

std::optional<Fault> Replayer::fault_of(const Inbound& request) const {
    const auto first = to_number(request.get(tag::BeginSeqNo));
    const auto last = to_number(request.get(tag::EndSeqNo));
    if (!first || !last) {
        return request.unreadable(first ? tag::EndSeqNo : tag::BeginSeqNo);
    }
    if (*first >= numbers_.outbound()) {
        return Fault{RejectReason::ValueIsIncorrect, tag::BeginSeqNo};
    }
    if (!means_all(*last) && *last < *first) {
        return Fault{RejectReason::ValueIsIncorrect, tag::EndSeqNo};
    }
    return std::nullopt;
}

void Replayer::on_resend_request(const Inbound& request) {
    ++session_.counters.resend_requests_received;
    session_.host.on_admin(request.view);
    if (session_.state == SessionState::Disconnected) {
        return;
    }
    if (const auto fault = fault_of(request)) {
        admin_.reject(request, *fault);
        return;
    }
    const std::uint64_t first = to_number(request.get(tag::BeginSeqNo)).value_or(0);
    const std::uint64_t last = to_number(request.get(tag::EndSeqNo)).value_or(0);
    start(std::max<std::uint64_t>(first, 1), means_all(last) ? numbers_.outbound() : last);
}

void Replayer::start(std::uint64_t first, std::uint64_t last) {
    outbox_.unsent().end_doubt(first);
    // What has not been sent yet follows in any case.
    last = std::min(last, outbox_.first_waiting() - 1);
    if (first > last) {
        return;
    }
    outbox_.hold_new_messages();
    if (ranges_.size() < most_ranges) {
        session_.host.on_event(
            Severity::Info, "Resending " + std::to_string(first) + " to " + std::to_string(last));
        ranges_.push_back({first, last});
    } else {
        Range& merged = ranges_.back();
        merged = {std::min(merged.first, first), std::max(merged.last, last)};
    }
}

void Replayer::step() {
    std::size_t budget = bytes_searched_per_step;
    for (int records = 0; records < records_per_step && can_step(); ++records) {
        if (!(ranges_.empty() ? send_next_spilled(budget) : resend_next(budget))) {
            return;
        }
    }
}

std::optional<bool> Replayer::find(std::uint64_t from, Store::Entry& entry, std::size_t& budget) {
    const auto found = store_ != nullptr ? store_->search_outbound(from, entry, budget)
                                         : session_.store.find_outbound(from, entry);
    if (found == Store::Lookup::Failed) {
        session_.report_store_failure();
        session_.lifecycle.fail(DisconnectReason::StoreFailure,
                                "A message to resend cannot be read");
        return std::nullopt;
    }
    return found ? std::optional(found == Store::Lookup::Found) : std::nullopt;
}

bool Replayer::resend_next(std::size_t& budget) {
    const SessionConfig& config = session_.config;
    const auto [first, last] = ranges_.front();
    if (cursor_ < first) {
        cursor_ = first;
        if (config.resend_mode != ResendMode::Replay) {
            cursor_ = last + 1;
        } else if (config.max_resend_range != 0 && last - first >= config.max_resend_range) {
            cursor_ = last + 1 - config.max_resend_range;
        }
        note_owed(first, cursor_ - 1);
    }
    Store::Entry entry;
    const std::optional<bool> found = cursor_ <= last ? find(cursor_, entry, budget) : false;
    if (!found) {
        return false;
    }
    // What the store passes over is no application message.
    outbox_.unsent().note_sent(cursor_, *found ? std::min(entry.number - 1, last) : last);
    if (*found && entry.number <= last) {
        resend(entry);
        return true;
    }
    gap_fill(first, last + 1);
    cursor_ = 0;
    ranges_.erase(ranges_.begin());
    if (ranges_.empty()) {
        cancel();
    }
    return true;
}

// The peer lacks these. They have not been read, so all up to the last application message count.
void Replayer::note_owed(std::uint64_t first, std::uint64_t last) {
    last = std::min(last, outbox_.last_application());
    if (first <= last) {
        outbox_.unsent().add(first, last, false);
    }
}

void Replayer::resend(const Store::Entry& entry) {
    const std::string_view msg_type = find_raw(entry.bytes, tag::MsgType);
    const MessageKind kind = kind_of(msg_type);
    // Of the admin messages only a Reject is resent.
    if (kind != MessageKind::Application && kind != MessageKind::Reject) {
        outbox_.unsent().note_sent(entry.number);
        cursor_ = entry.number + 1;
        return;
    }
    if (is_masked(entry)) {
        session_.host.on_event(Severity::Warning, "Message " + std::to_string(entry.number) +
                                                      " held a password, and is gap-filled");
        cursor_ = entry.number + 1;
        return;
    }
    if (!rate_.has_room(session_.now.steady)) {
        resume_at_ = rate_.opens_at();
        session_.host.on_deadline();
        return;
    }
    bool wanted = true;
    // The callback may send, and the store may then move the entry's bytes.
    copy_.assign(entry.bytes);
    if (const Inbound stored = reader_.read_own(copy_);
        stored.kind == MessageKind::Application && !stored.garbled) {
        try {
            wanted = session_.host.should_resend(stored.view);
        } catch (...) {
            session_.report_exception("The resend callback");
        }
    }
    if (ranges_.empty()) {
        return;
    }
    cursor_ = entry.number + 1;
    if (!wanted) {
        outbox_.unsent().add(entry.number, entry.number, false);
        return;
    }
    gap_fill(ranges_.front().first, entry.number);
    ranges_.front().first = entry.number + 1;
    rate_.pass(session_.now.steady);
    ++session_.counters.messages_resent;
    outbox_.put_again(copy_, Restamp::PossDup);
    outbox_.history().note_resent(entry.number);
    outbox_.unsent().note_sent(entry.number);
}

// The stores keep a masked application message as an admin one.
bool Replayer::is_masked(const Store::Entry& entry) const {
    const std::string_view msg_type = find_raw(entry.bytes, tag::MsgType);
    if (kind_of(msg_type) == MessageKind::Application) {
        return entry.kind == Store::Kind::Admin ||
               is_masked_in_store(msg_type, entry.bytes, secret_tags_);
    }
    return kind_of(msg_type) != MessageKind::Reject && has_any_tag(entry.bytes, secret_tags_);
}

bool Replayer::send_next_spilled(std::size_t& budget) {
    const std::uint64_t first = outbox_.first_spilled();
    Store::Entry entry;
    const std::optional<bool> found = find(first, entry, budget);
    if (!found) {
        return false;
    }
    if (!*found || entry.number > first || is_masked(entry)) {
        const std::uint64_t next = *found ? std::max(entry.number, first + 1) : numbers_.outbound();
        gap_fill(first, next);
        outbox_.note_unspilled(next, 0);
        return true;
    }
    // It has waited for the peer, which would take its first SendingTime(52) for our latency.
    outbox_.put_again(entry.bytes, Restamp::TimeOnly);
    outbox_.note_unspilled(first + 1, entry.bytes.size());
    outbox_.unsent().note_sent(first);
    return true;
}

void Replayer::gap_fill(std::uint64_t first, std::uint64_t next) {
    if (first != next) {
        admin_.gap_fill(first, next);
        outbox_.unsent().give_up(first, next - 1, "they were gap-filled instead of resent");
    }
}

void Replayer::tick() {
    if (session_.now.steady >= resume_at_) {
        resume_at_ = never;
        step();
    }
}

void Replayer::cancel() {
    for (const Range& range : std::exchange(ranges_, {})) {
        note_owed(std::max(range.first, std::exchange(cursor_, 0)), range.last);
    }
    cursor_ = 0;
    resume_at_ = never;
    outbox_.stop_holding();
    session_.host.on_deadline();
}

}  // namespace fixgen::detail
