#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "codec/read/parser.hpp"
#include "fixgen/codec/error.hpp"
#include "session/config.hpp"
#include "session/counters.hpp"
#include "session/host.hpp"
#include "session/non_blocking_store.hpp"
#include "session/wire_notes.hpp"

namespace fixgen::detail {

/// What a machine works with. All of it outlives the machine, apart from `other_versions` itself.
struct Wiring {
    Host& host;
    Store& store;
    Parser& parser;
    /// The default dictionary; plain_dictionary() for none.
    const Dictionary& dictionary;
    Validation validation;
    /// FIXT only: what ApplVerID(1128) and the peer's DefaultApplVerID(1137) may choose instead.
    std::span<const Dictionary* const> other_versions{};
    bool tap = false;                              ///< Call Host::on_traffic.
    NonBlockingStore* non_blocking = nullptr;      ///< The store again, if it is of that kind.
    std::span<const std::uint32_t> secret_tags{};  ///< Besides the standard's.
    /// Beyond this many bytes in memory, output waits in the store, if that keeps messages.
    std::size_t output_memory = SIZE_MAX;
    bool is_journal = false;  ///< The store outlasts the process, and people read its notes.
    bool notes_wire = false;  ///< See WireNotes.
};

enum class SessionState : std::uint8_t {
    Disconnected,
    AwaitingLogon,  ///< Connected; an initiator has sent its Logon.
    LoggedOn,
    LoggingOut,  ///< We have sent a Logout and wait for the peer's.
};

/// `disconnected`, `awaiting_logon`, `logged_on` or `logging_out`.
std::string_view name(SessionState state) noexcept;

/// 40 to 44, and 50 for FIXT.
int version_of(std::string_view begin_string) noexcept;

/// A failed send as the application is told of it.
Error error_of(SendOutcome outcome) noexcept;
/// Any send. `seq_num` counts only if it was stored, and `id` only if it was queued.
Result<Sent> result_of(SendOutcome outcome, std::uint64_t seq_num, std::uint64_t id) noexcept;

/// The changes that concern every part of the machine, and that any part may ask for.
class Lifecycle {
public:
    /// Ends the connection with no Logout. Does nothing if there is none.
    virtual void close(DisconnectReason reason, std::string_view text) = 0;
    /// Ends it after a Logout, without waiting for the answer.
    virtual void fail(DisconnectReason reason, std::string_view text) = 0;
    /// Sends a Logout, and waits for the answer.
    virtual void begin_logout(DisconnectReason reason, std::string_view text) = 0;
    /// Starts both numbers at 1, and reports what that loses. On failure nothing changes.
    virtual bool reset_numbers(std::string_view why) = 0;

protected:
    ~Lifecycle() = default;
};

/// How long a write that the store has refused waits for its next try.
inline constexpr Duration store_retry_interval = std::chrono::milliseconds(100);

/// What all the parts of one machine share.
struct SessionContext {
    SessionContext(SessionConfig settings, const Wiring& wiring, Lifecycle& machine);

    [[nodiscard]] bool logged_on() const noexcept { return state >= SessionState::LoggedOn; }

    /// With `in_full`, all of `wanted`. Otherwise only what can change within a connection.
    void take_config(SessionConfig wanted, bool in_full);

    /// Logs the store's error, once for each run of failures.
    void report_store_failure();
    /// For a catch block.
    void report_exception(std::string_view where);
    /// Tells the application, the log, the counters and the journal.
    void report_loss(const LostMessages& lost);
    /// The same for a message that never got a number.
    void report_unsent(const Unsent& message);
    /// A line for both the log and the journal.
    void report_error(std::string_view text);

    Host& host;
    Store& store;
    Lifecycle& lifecycle;
    Moment now{};
    SessionState state = SessionState::Disconnected;
    bool tap;
    bool store_is_failing = false;
    const int version;  ///< 40 to 44, and 50 for FIXT.
    SessionCounters counters;
    SessionConfig config;  ///< Only Machine::reconfigure changes it, and `validation`.
    const Dictionary& dictionary;
    Validation validation;
    const std::span<const std::uint32_t> secret_tags;
    WireNotes wire_notes;
};

}  // namespace fixgen::detail
