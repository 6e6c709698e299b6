#include "store/accepted_messages.hpp"

#include <algorithm>
#include <utility>

#include "fixgen/codec/detail/formats.hpp"
#include "store/logon.hpp"

namespace fixgen::detail::journal {
namespace {

// After a crash a message may wait for its peer's return, while any number are sent.
constexpr std::size_t most_queued = 1 << 16;

/// For the first fields of a Reject or SequenceReset, ahead of any data. `opening` is "|45=".
std::uint64_t number_after(std::string_view message, std::string_view opening) {
    const std::size_t at = message.find(opening);
    message.remove_prefix(at == std::string_view::npos ? message.size() : at + opening.size());
    return parse<std::uint64_t>(message.substr(0, message.find(soh))).value_or(0);
}

AcceptedMessages::Held held(const Record& record, bool settled) {
    return std::make_shared<AcceptedMessages::Message>(AcceptedMessages::Message{
        record.kind, record.number, record.time, std::string(record.payload), settled});
}

}  // namespace

void AcceptedMessages::add(const Record& record) {
    if (record.is_sent()) {
        add_sent(record);
    } else if (record.kind == RecordKind::Received) {
        add_received(record);
    } else if (record.kind == RecordKind::NextInbound && record.number < counted_) {
        start_at(record.number);
    } else if (record.kind == RecordKind::NextInbound) {
        if (record.number > expected_) {
            const auto had = std::distance(early_.begin(), early_.lower_bound(record.number));
            unrecorded_ += record.number - expected_ - static_cast<std::uint64_t>(had);
            expect(record.number);
        }
        settle_below(counted_ = record.number);
        expected_before_reset_ = 0;
    } else if (record.kind == RecordKind::Reset) {
        const std::uint64_t expected = expected_;
        start_at(1);
        expected_before_reset_ = expected;
    } else if (const auto state = counted_ == 0 ? State::from_checkpoint(record) : std::nullopt) {
        start_at(state->next_inbound);
    }
}

void AcceptedMessages::add_sent(const Record& record) {
    if (record.payload.empty()) {
        ++unrecorded_;
        return;
    }
    queue_.push_back(held(record, true));
    if (const std::string_view type = stored_msg_type(record.payload); type == "3" || type == "j") {
        const std::uint64_t number = number_after(record.payload, "\00145=");
        for (auto* const messages : {&unsettled_, &early_}) {
            if (const auto found = messages->find(number); found != messages->end()) {
                found->second->rejected = true;
            }
        }
    }
}

void AcceptedMessages::add_received(const Record& record) {
    const std::string_view type = stored_msg_type(record.payload);
    const std::uint64_t number = record.number;
    if (expected_before_reset_ != 0 && type != "A") {
        // Until the peer answers a reset in mid-session, it goes on with its old numbers.
        if (number == expected_before_reset_) {
            ++expected_before_reset_;
            queue_.push_back(held(record, true));
        }
        return;
    }
    expected_before_reset_ = 0;
    const bool resets = type == "4" && record.payload.find("\001123=Y\001") == std::string::npos;
    const std::uint64_t skip_to = type == "4" ? number_after(record.payload, "\00136=") : 0;
    if (resets) {
        queue_.push_back(held(record, true));  // its own number means nothing
        expect(skip_to);
    } else if (const auto found = unsettled_.find(number); found != unsettled_.end()) {
        if (type != "4") {  // a gap fill does not undo what a handler was given
            found->second->bytes = record.payload;
            if (std::exchange(found->second->overtaken, false)) {
                queue_.push_back(found->second);
            }
        }
        expect(skip_to);
    } else if (number > expected_) {
        early_.try_emplace(number, held(record, false));
    } else if (number >= counted_) {
        enqueue(held(record, false));
        expect(std::max(number + 1, skip_to));
    }
}

void AcceptedMessages::enqueue(const Held& message) {
    queue_.push_back(message);
    unsettled_.emplace(message->number, message);
}

// As in the session, messages that did arrive have their turn even if the peer skips them.
void AcceptedMessages::expect(std::uint64_t number) {
    expected_ = std::max(expected_, number);
    while (!early_.empty() && early_.begin()->first <= expected_) {
        const Held message = std::move(early_.extract(early_.begin()).mapped());
        enqueue(message);
        const bool fills_gap = stored_msg_type(message->bytes) == "4";
        expected_ = std::max({expected_, message->number + 1,
                              fills_gap ? number_after(message->bytes, "\00136=") : 0});
    }
}

void AcceptedMessages::settle_below(std::uint64_t number) {
    while (!unsettled_.empty() && unsettled_.begin()->first < number) {
        const Held message = std::move(unsettled_.extract(unsettled_.begin()).mapped());
        message->settled = true;
        if (message->overtaken) {
            late_.push_back(message);
        }
    }
}

// What had its turn under the old numbers will never come again, so it stands.
void AcceptedMessages::start_at(std::uint64_t number) {
    settle_below(UINT64_MAX);
    early_.clear();
    counted_ = expected_ = number;
}

AcceptedMessages::Held AcceptedMessages::take(bool at_end) {
    while (!late_.empty() || !queue_.empty()) {
        std::deque<Held>& from = late_.empty() ? queue_ : late_;
        if (!from.front()->settled && !at_end && queue_.size() < most_queued) {
            break;
        }
        Held message = std::move(from.front());
        from.pop_front();
        message->overtaken = true;
        if (message->settled && !message->rejected) {
            return message;
        }
    }
    return nullptr;
}

}  // namespace fixgen::detail::journal
