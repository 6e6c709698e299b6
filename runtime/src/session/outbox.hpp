#pragma once

#include <cstdint>
#include <string_view>

#include "session/buffer.hpp"
#include "session/composer.hpp"
#include "session/durable_mark.hpp"
#include "session/output_history.hpp"
#include "session/rate_window.hpp"
#include "session/sequence_numbers.hpp"
#include "session/unsent_messages.hpp"

namespace fixgen::detail {

/// Numbers and stores each outgoing message, and keeps it until it has been written. Messages leave
/// in this order: the output; a replay; those held behind the replay; those that did not fit in
/// memory and wait in the store.
class Outbox {
public:
    enum class Route : bool { StoreOnly, Wire };

    Outbox(SessionContext& session, SequenceNumbers& numbers, const Wiring& wiring);

    [[nodiscard]] Composer& composer() noexcept { return composer_; }
    [[nodiscard]] DurableMark& mark() noexcept { return mark_; }
    [[nodiscard]] const DurableMark& mark() const noexcept { return mark_; }
    [[nodiscard]] UnsentMessages& unsent() noexcept { return unsent_; }
    [[nodiscard]] const UnsentMessages& unsent() const noexcept { return unsent_; }

    [[nodiscard]] OutputHistory& history() noexcept { return history_; }

    /// Whether a new message would go straight to the output.
    [[nodiscard]] bool is_direct() const noexcept { return output_.size() < direct_below_; }

    /// An application message, while `is_direct`.
    [[gnu::always_inline]] SendOutcome put_direct(const Outbound& message) {
        const std::string_view bytes = compose(output_, message, StaticFields::With);
        const SendOutcome outcome = store(bytes, Store::Kind::Application);
        if (outcome == SendOutcome::Sent) [[likely]] {
            commit_output(bytes);
        }
        return outcome;
    }

    SendOutcome put(const Outbound& message, Store::Kind kind, Route route,
                    StaticFields statics = StaticFields::With);

    /// A message under a number of the caller's choice, which is not stored.
    void put_unstored(const Outbound& message, std::uint64_t number, bool behind_replay);
    /// A message that was composed before.
    void put_again(std::string_view message, Restamp how);

    /// While it is set, nothing may be sent: the number of a Logon or Logout has been signed.
    bool composing_logon = false;

    /// A message of the session's own goes to the wire, and may use up some of the throttle.
    void note_session_message() noexcept {
        if (session_.config.throttle_counts_all) {
            throttle->pass(session_.now.steady);
        }
    }
    RateWindow* throttle = nullptr;  ///< The MessageSender's.

    // Behind a replay.
    void hold_new_messages() noexcept;
    /// Moves what is held to the output, ahead of the rest of the replay.
    void release_held();
    void stop_holding();
    [[nodiscard]] bool is_holding() const noexcept { return holding_; }
    [[nodiscard]] bool holds_application_message() const noexcept { return holds_application_; }
    /// The lowest number that has not reached the output.
    [[nodiscard]] std::uint64_t first_waiting() const noexcept;

    // In the store, for a slow peer.
    /// The lowest number that waits there, or 0.
    [[nodiscard]] std::uint64_t first_spilled() const noexcept { return first_spilled_; }
    [[nodiscard]] bool would_spill() const noexcept {
        return first_spilled_ != 0 || bytes_in_memory() >= output_memory_;
    }
    /// All below `next` has been put in the output; `size` is the bytes that it had in the store.
    void note_unspilled(std::uint64_t next, std::size_t size) noexcept;
    /// What waits in the store is left for a resend.
    void stop_spilling() noexcept;
    /// The same, for a connection that is about to end.
    void prepare_to_end() noexcept;

    /// Has the journal say what waits in memory, so that a kill does not lose it in silence.
    void note_slow_peer();

    /// Moves the durable mark. If the store fails, that ends the connection.
    void commit() {
        if (mark_.is_behind() && !mark_.advance(output_.size())) [[unlikely]] {
            commit_failed();
        }
    }
    [[nodiscard]] std::string_view output() {
        commit();
        return {output_.bytes().data(), mark_.releasable(output_.size())};
    }
    void wrote(std::size_t size) noexcept {
        output_.consume(size);
        mark_.note_sent(size);
    }

    [[nodiscard]] std::size_t output_size() const noexcept { return output_.size(); }
    [[nodiscard]] std::size_t backlog() const noexcept { return bytes_in_memory() + spilled_size_; }
    /// No application message has a higher number.
    [[nodiscard]] std::uint64_t last_application() const noexcept { return last_application_; }
    [[nodiscard]] SteadyTime last_sent() const noexcept { return last_sent_; }
    [[nodiscard]] SteadyTime deadline() const noexcept {
        return std::min(retry_commit_at_, unsent_.deadline());
    }
    void tick();

    /// The store has discarded the messages from `first` on.
    void discard_from(std::uint64_t first, std::string_view why);

    /// Changes Wiring::output_memory.
    void set_output_memory(std::size_t bytes) noexcept;
    void begin_connection() noexcept;
    /// With `peer_reads`, what is in memory is still to be written.
    void end_connection(bool peer_reads);

    [[nodiscard]] std::size_t memory() const noexcept { return output_.capacity(); }
    void trim();
    void prefetch() const noexcept { prefetch_bytes(output_.bytes().data(), 384); }

private:
    [[gnu::always_inline]] std::string_view compose(Buffer& buffer, const Outbound& message,
                                                    StaticFields statics) {
        return composer_.compose(buffer, message, numbers_.outbound(), numbers_.inbound() - 1,
                                 session_.now.wall, statics);
    }

    [[gnu::always_inline]] SendOutcome store(std::string_view bytes, Store::Kind kind) {
        if (bytes.size() > session_.config.max_message_size) [[unlikely]] {
            return SendOutcome::TooLarge;
        }
        if (!session_.store.append_outbound(kind, bytes, session_.now.unix_nanoseconds()))
            [[unlikely]] {
            return store_refused();
        }
        numbers_.set_outbound(numbers_.outbound() + 1);
        mark_.note_write();
        if (kind == Store::Kind::Application) {
            session_.store_is_failing = false;
            ++session_.counters.application_out;
            last_application_ = numbers_.outbound() - 1;
        }
        return SendOutcome::Sent;
    }

    [[gnu::always_inline]] void commit_output(std::string_view message) {
        const bool was_empty = output_.empty();
        output_.commit(message.size());
        last_sent_ = session_.now.steady;
        ++session_.counters.messages_out;
        session_.counters.bytes_out += message.size();
        if (session_.tap) [[unlikely]] {
            session_.host.on_traffic(true, message);
        }
        if (was_empty) {
            session_.host.on_output();
        }
    }

    [[nodiscard]] std::size_t bytes_in_memory() const noexcept {
        return output_.size() + held_.size();
    }
    SendOutcome store_refused();
    void commit_held(std::string_view message, std::uint64_t number);
    void commit_failed();
    void discard_output();
    void choose_route() noexcept;

    SessionContext& session_;
    SequenceNumbers& numbers_;
    Buffer output_;
    std::size_t direct_below_;
    SteadyTime last_sent_{};
    std::uint64_t last_application_;
    Buffer held_;
    std::size_t spilled_size_ = 0;
    std::uint64_t first_spilled_ = 0;
    DurableMark mark_;
    Composer composer_;

    std::size_t output_memory_;
    bool holding_ = false;
    bool holds_application_ = false;
    std::uint64_t first_held_ = 0;
    SteadyTime held_since_{};
    SteadyTime retry_commit_at_ = never;
    UnsentMessages unsent_;
    OutputHistory history_;
};

}  // namespace fixgen::detail
