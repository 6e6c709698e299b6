#include "session/wire_notes.hpp"

#include <algorithm>
#include <utility>

#include "codec/secret_tags.hpp"
#include "session/context.hpp"
#include "session/fields.hpp"

namespace fixgen::detail {
namespace {

constexpr std::size_t longest_excerpt = 2048;
constexpr std::size_t longest_cause = 200;
constexpr std::size_t cost_of_a_note = 64;
constexpr Duration time_between_omissions = std::chrono::seconds(5);

}  // namespace

bool WireNotes::Allowance::take(std::size_t size, SteadyTime now) noexcept {
    const Duration per_byte = Duration(std::chrono::seconds(1)) / per_second;
    const SteadyTime due = std::max(paid_off_at, now) + static_cast<Duration::rep>(size) * per_byte;
    if (due > now + burst * per_byte) {
        return false;
    }
    paid_off_at = due;
    return true;
}

void WireNotes::replayed(std::string_view message) {
    if (admits(sent_, message.size(), omitted_.replays)) {
        write("wire sent replay: ", masked(message));
    } else if (on_) {
        const auto number = to_number(find_raw(message, session_tag::MsgSeqNum)).value_or(0);
        omitted_.lowest = std::min(omitted_.lowest, number);
        omitted_.highest = std::max(omitted_.highest, number);
    }
}

void WireNotes::sent_unstored(std::string_view message) {
    if (!on_) {
        return;
    }
    if (find_raw(message, session_tag::MsgType) == "5") {
        refusal_ = message;
    } else if (find_raw(message, session_tag::GapFillFlag).empty()) {
        write("wire sent reset: ", masked(message));
    } else if (admits(sent_, message.size(), omitted_.gap_fills)) {
        write("wire sent gap fill: ", masked(message));
    }
}

void WireNotes::garbled(std::string_view bytes) {
    if (admits(received_, bytes.size(), omitted_.garbled)) {
        write("wire received garbled: ", up_to_secret(bytes.substr(0, longest_excerpt)));
    }
}

void WireNotes::refused(std::string_view message, DisconnectReason reason, std::string_view why) {
    const std::string answer = std::exchange(refusal_, {});
    why = why.substr(0, longest_cause);
    if (!admits(received_, message.size() + why.size() + answer.size(), omitted_.refused)) {
        return;
    }
    write("wire received refused: ", masked(message));
    write("wire refused because: ", std::string(to_string(reason)) + ": " + std::string(why));
    if (!answer.empty()) {
        write("wire sent refusal: ", masked(answer));
    }
}

void WireNotes::disconnected(DisconnectReason reason, std::string_view why, bool was_logged_on) {
    const std::string_view first = std::exchange(first_message, {});
    if (on_ && was_logged_on) {
        report_omitted();
        write("disconnected: ", to_string(reason));
    } else if (!first.empty() && reason != DisconnectReason::LogonRefused) {
        refused(first, reason, why);
    }
}

void WireNotes::tick() {
    if (session_.now.steady >= omitted_.report_at) {
        report_omitted();
    }
}

void WireNotes::report_omitted() {
    const Omitted omitted = std::exchange(omitted_, {});
    std::string text;
    const auto add = [&](std::uint64_t count, const std::string& what) {
        if (count != 0) {
            text += (text.empty() ? "" : ", ") + std::to_string(count) + what;
        }
    };
    add(omitted.replays, " replayed messages (" + std::to_string(omitted.lowest) + " to " +
                             std::to_string(omitted.highest) + ")");
    add(omitted.gap_fills, " gap fills");
    add(omitted.garbled, " garbled inputs");
    add(omitted.refused, " refused Logons");
    if (!text.empty()) {
        write("wire omitted: ", text);
    }
}

bool WireNotes::admits(Allowance& allowance, std::size_t size, std::uint64_t& omitted) {
    if (!on_) {
        return false;
    }
    if (allowance.take(std::min(size, 2 * longest_excerpt) + cost_of_a_note, session_.now.steady)) {
        return true;
    }
    ++omitted;
    if (omitted_.report_at == never) {
        omitted_.report_at = session_.now.steady + time_between_omissions;
        session_.host.on_deadline();
    }
    return false;
}

void WireNotes::write(std::string_view prefix, std::string_view text) {
    session_.store.note(std::string(prefix).append(text.substr(0, longest_excerpt)),
                        session_.now.unix_nanoseconds());
}

// The CheckSum would say something of what is hidden, so it goes too.
std::string WireNotes::masked(std::string_view message) const {
    std::string text;
    bool has_secret = false;
    RawFields fields(message.substr(0, longest_excerpt));
    for (RawField field; fields.next(field);) {
        const bool secret = std::ranges::count(standard_secret_tags, field.tag) != 0 ||
                            std::ranges::count(session_.secret_tags, field.tag) != 0;
        has_secret |= secret;
        text += secret || (has_secret && field.tag == 10) ? std::to_string(field.tag) + "=***\x01"
                                                          : std::string(field.whole);
    }
    return has_secret ? text : text + up_to_secret(fields.rest());
}

// Nothing tells where a value ends in bytes that are not well-formed.
std::string WireNotes::up_to_secret(std::string_view bytes) const {
    std::size_t end = std::string_view::npos;
    for (const auto tags :
         {std::span<const std::uint32_t>(standard_secret_tags), session_.secret_tags}) {
        for (const std::uint32_t tag : tags) {
            const std::string lead = std::to_string(tag) + '=';
            if (const std::size_t at = bytes.find(lead); at != std::string_view::npos) {
                end = std::min(end, at + lead.size());
            }
        }
    }
    return std::string(bytes.substr(0, end)) + (end == std::string_view::npos ? "" : "***");
}

}  // namespace fixgen::detail
