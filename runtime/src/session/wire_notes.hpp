#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fixgen/session/disconnect_reason.hpp"
#include "session/time.hpp"

namespace fixgen::detail {

struct SessionContext;

/// Keeps, as the store's notes, what crosses the wire and is no numbered record: replays, gap
/// fills, garbled input and refused Logons. A peer can cause any amount of those, so each note is
/// cut short, and past a rate they are only counted. docs/store.md lists their forms.
class WireNotes {
public:
    WireNotes(SessionContext& session, bool on) : session_(session), on_(on) {}

    void replayed(std::string_view message);
    /// A SequenceReset, or the Logout that refuses a Logon.
    void sent_unstored(std::string_view message);
    void garbled(std::string_view bytes);
    void refused(std::string_view message, DisconnectReason reason, std::string_view why);
    void disconnected(DisconnectReason reason, std::string_view why, bool was_logged_on);

    /// A connection's first message, for as long as it is being judged.
    std::string_view first_message;

    [[nodiscard]] SteadyTime deadline() const noexcept { return omitted_.report_at; }
    void tick();
    void report_omitted();

private:
    /// A burst of bytes, and then so many each second.
    struct Allowance {
        bool take(std::size_t size, SteadyTime now) noexcept;

        Duration::rep burst;
        Duration::rep per_second;
        SteadyTime paid_off_at{};
    };
    struct Omitted {
        SteadyTime report_at = never;
        std::uint64_t replays = 0;
        std::uint64_t lowest = UINT64_MAX;
        std::uint64_t highest = 0;
        std::uint64_t gap_fills = 0;
        std::uint64_t garbled = 0;
        std::uint64_t refused = 0;
    };

    bool admits(Allowance& allowance, std::size_t size, std::uint64_t& omitted);
    void write(std::string_view prefix, std::string_view text);
    [[nodiscard]] std::string masked(std::string_view message) const;
    [[nodiscard]] std::string up_to_secret(std::string_view bytes) const;

    SessionContext& session_;
    const bool on_;
    // Apart, so that a stranger's Logons cannot crowd out the record of a replay.
    Allowance sent_{.burst = 256 << 10, .per_second = 1024};
    Allowance received_{.burst = 32 << 10, .per_second = 128};
    Omitted omitted_;
    std::string refusal_;  // the Logout that answers `first_message`
};

}  // namespace fixgen::detail
