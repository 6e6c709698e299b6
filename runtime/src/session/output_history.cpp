#include "session/output_history.hpp"

#include <algorithm>
#include <vector>

namespace fixgen::detail {

void OutputHistory::note_resent(std::uint64_t number) noexcept {
    state_.first_resent = std::min(state_.first_resent, number);
    state_.end_of_resent = number + 1;
    state_.resent_position = session_.counters.bytes_out;
}

void OutputHistory::note_end(std::uint64_t next, std::size_t held) noexcept {
    if (state_.end_of_new == 0) {
        state_.end_of_new = next;
        state_.end_position = session_.counters.bytes_out + held;
    }
}

void OutputHistory::doubt_last(std::size_t bytes, std::uint64_t last_application,
                               UnsentMessages& unsent) {
    const std::uint64_t written = session_.counters.bytes_out;
    const std::uint64_t from = written - std::min<std::uint64_t>(written, bytes);
    if (from < state_.resent_position) {
        const std::uint64_t end = state_.end_of_resent;
        unsent.doubt(first_within(state_.resent_position - from, state_.first_resent, end),
                     std::min(end - 1, last_application));
    }
    if (last_application >= state_.first_new) {
        const std::uint64_t new_bytes = state_.end_position - std::min(state_.end_position, from);
        unsent.doubt(first_within(new_bytes, state_.first_new, state_.end_of_new),
                     last_application);
    }
}

std::uint64_t OutputHistory::first_within(std::uint64_t bytes, std::uint64_t floor,
                                          std::uint64_t end) const {
    const SessionCounters& counters = session_.counters;
    const std::uint64_t usual_size = counters.bytes_out / (counters.messages_out + 1) + 1;
    std::size_t budget = std::size_t{32} << 20;
    struct Message {
        std::uint64_t size;
        bool application;
    };
    const Message missing{usual_size, session_.config.resend_mode != ResendMode::Replay};
    std::uint64_t first = end;
    // A store is read forwards, so the way back is taken in spans.
    while (bytes != 0 && end > floor) {
        const std::uint64_t start = end - std::min(end - floor, bytes / usual_size + 16);
        std::vector<Message> messages(end - start, missing);
        Store::Entry entry;
        for (std::uint64_t next = start; next < end; next = entry.number + 1) {
            const auto found = store_ != nullptr ? store_->search_outbound(next, entry, budget)
                                                 : session_.store.find_outbound(next, entry);
            if (!found || found == Store::Lookup::Failed) {
                std::fill(messages.begin() + static_cast<std::ptrdiff_t>(next - start),
                          messages.end(), Message{usual_size, true});
            }
            if (found != Store::Lookup::Found || entry.number < next || entry.number >= end) {
                break;
            }
            messages[entry.number - start] = {entry.bytes.empty() ? usual_size : entry.bytes.size(),
                                              entry.kind == Store::Kind::Application};
        }
        for (; bytes != 0 && end > start; --end) {
            const Message& message = messages[end - 1 - start];
            bytes -= std::min(bytes, message.size);
            first = message.application ? end - 1 : first;
        }
    }
    return first;
}

}  // namespace fixgen::detail
