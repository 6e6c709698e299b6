#include "session/outbox.hpp"

#include "fixgen/codec/framing.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {

Outbox::Outbox(SessionContext& session, SequenceNumbers& numbers, const Wiring& wiring)
    : session_(session),
      numbers_(numbers),
      direct_below_(session.config.resend_mode == ResendMode::Replay ? wiring.output_memory
                                                                     : SIZE_MAX),
      last_application_(wiring.non_blocking != nullptr
                            ? wiring.non_blocking->leftovers().highest_stored
                            : numbers.outbound() - 1),
      mark_(session, wiring.non_blocking),
      composer_(session.config),
      output_memory_(direct_below_),
      unsent_(session, wiring.non_blocking),
      history_(session, wiring.non_blocking) {}

SendOutcome Outbox::put(const Outbound& message, Store::Kind kind, Route route,
                        StaticFields statics) {
    const bool application = kind == Store::Kind::Application;
    // Only an application message starts a spill, as a store need not give back the others.
    const bool spills =
        route == Route::Wire && (first_spilled_ != 0 || (application && would_spill()));
    const std::uint64_t number = numbers_.outbound();
    // A buffer's spare room serves as well for a message that is only stored.
    const std::string_view bytes = compose(holding_ ? held_ : output_, message, statics);
    if (const SendOutcome outcome = store(bytes, kind); outcome != SendOutcome::Sent) {
        return outcome;
    }
    if (application && (spills || route == Route::StoreOnly)) {
        unsent_.add(number, number);
    }
    if (route == Route::StoreOnly) {
        session_.counters.application_stored += application ? 1 : 0;
        return SendOutcome::Stored;
    }
    if (!application) {
        note_session_message();
    }
    if (spills) {
        first_spilled_ = first_spilled_ != 0 ? first_spilled_ : number;
        spilled_size_ += bytes.size();
        choose_route();
    } else if (holding_) {
        holds_application_ |= application;
        commit_held(bytes, number);
    } else {
        commit_output(bytes);
    }
    return SendOutcome::Sent;
}

[[gnu::noinline]] SendOutcome Outbox::store_refused() {
    if (!mark_.store_is_catching_up()) {
        session_.report_store_failure();
    }
    return SendOutcome::StoreFailed;
}

void Outbox::put_unstored(const Outbound& message, std::uint64_t number, bool behind_replay) {
    const bool held = behind_replay && holding_;
    const std::string_view bytes = composer_.compose(held ? held_ : output_, message, number,
                                                     numbers_.inbound() - 1, session_.now.wall);
    note_session_message();
    session_.wire_notes.sent_unstored(bytes);
    held ? commit_held(bytes, number) : commit_output(bytes);
}

void Outbox::put_again(std::string_view message, Restamp how) {
    const std::string_view bytes = composer_.restamp(output_, message, how, session_.now.wall);
    if (how == Restamp::PossDup) {
        session_.wire_notes.replayed(bytes);
    }
    commit_output(bytes);
}

void Outbox::commit_held(std::string_view message, std::uint64_t number) {
    if (held_.empty()) {
        first_held_ = number;
        held_since_ = session_.now.steady;
    }
    held_.commit(message.size());
}

void Outbox::hold_new_messages() noexcept {
    holding_ = true;
    choose_route();
}

void Outbox::release_held() {
    // After a long replay the peer would refuse the held messages as too old.
    const bool stale = session_.now.steady - held_since_ > std::chrono::seconds(5);
    for (std::string_view rest = held_.bytes(); !rest.empty();) {
        const std::string_view message = rest.substr(0, frame(rest, rest.size()).size);
        rest.remove_prefix(message.size());
        stale ? put_again(message, Restamp::TimeOnly)
              : commit_output(Composer::copy(output_, message));
    }
    held_.release();
    holds_application_ = false;
}

void Outbox::stop_holding() {
    release_held();
    holding_ = false;
    choose_route();
}

std::uint64_t Outbox::first_waiting() const noexcept {
    if (!held_.empty()) {
        return first_held_;
    }
    return first_spilled_ != 0 ? first_spilled_ : numbers_.outbound();
}

void Outbox::note_unspilled(std::uint64_t next, std::size_t size) noexcept {
    first_spilled_ = next;
    spilled_size_ -= std::min(spilled_size_, size);
    if (next >= numbers_.outbound()) {
        stop_spilling();
    }
}

void Outbox::stop_spilling() noexcept {
    first_spilled_ = spilled_size_ = 0;
    choose_route();
}

void Outbox::prepare_to_end() noexcept {
    history_.note_end(first_spilled_ != 0 ? first_spilled_ : numbers_.outbound(), held_.size());
    stop_spilling();
}

void Outbox::note_slow_peer() {
    if (unsent_.has_backlog() || session_.state != SessionState::LoggedOn) {
        return;
    }
    const std::uint64_t next = first_spilled_ != 0 ? first_spilled_ : numbers_.outbound();
    const std::size_t bytes = session_.host.last_output().unacknowledged + bytes_in_memory();
    unsent_.begin_backlog(history_.first_of_last(bytes, next));
}

void Outbox::set_output_memory(std::size_t bytes) noexcept {
    output_memory_ = session_.config.resend_mode == ResendMode::Replay ? bytes : SIZE_MAX;
    choose_route();
}

void Outbox::choose_route() noexcept {
    direct_below_ = holding_ || first_spilled_ != 0 ? 0 : output_memory_;
}

[[gnu::noinline]] void Outbox::commit_failed() {
    session_.report_store_failure();
    if (retry_commit_at_ == never && !mark_.is_broken()) {
        retry_commit_at_ = session_.now.steady + store_retry_interval;
        session_.host.on_deadline();
    }
    end_connection(false);
    session_.lifecycle.close(DisconnectReason::StoreFailure, session_.store.error());
}

void Outbox::tick() {
    unsent_.tick();
    if (session_.now.steady >= retry_commit_at_) {
        retry_commit_at_ = never;
        commit();
    }
}

void Outbox::discard_from(std::uint64_t first, std::string_view why) {
    stop_spilling();
    history_.begin(first);
    last_application_ = std::min(last_application_, first - 1);
    unsent_.discard_from(first, why);
}

void Outbox::begin_connection() noexcept {
    wrote(output_.size());
    last_sent_ = session_.now.steady;
    history_.begin(numbers_.outbound());
    unsent_.begin_connection();
}

void Outbox::end_connection(bool peer_reads) {
    prepare_to_end();
    stop_holding();
    const LastOutput last = session_.host.last_output();
    const std::size_t in_doubt = last.unacknowledged + output_.size();
    if (!peer_reads) {
        discard_output();
    }
    if (in_doubt != 0 && (!peer_reads || last.stalled)) {
        history_.doubt_last(in_doubt, last_application_, unsent_);
    }
    unsent_.end_backlog();
}

void Outbox::discard_output() {
    for (std::string_view rest = output_.bytes(); !rest.empty();) {
        const Frame found = frame(rest, rest.size());
        if (found.status == FrameStatus::Incomplete) {
            break;
        }
        const std::string_view message = rest.substr(0, found.size);
        rest.remove_prefix(found.size);
        const auto number = to_number(find_raw(message, session_tag::MsgSeqNum));
        if (found.status == FrameStatus::Complete && number && *number < numbers_.outbound() &&
            kind_of(find_raw(message, session_tag::MsgType)) == MessageKind::Application) {
            unsent_.add(*number, *number, find_raw(message, session_tag::PossDupFlag).empty());
        }
    }
    wrote(output_.size());
}

void Outbox::trim() {
    output_.trim();
    composer_.trim();
}

}  // namespace fixgen::detail
