#include "session/unsent_messages.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

// Copying is done in one go, so it is bounded. The rest are reported by number alone.
constexpr std::size_t most_bytes_returned = std::size_t{4} << 20;
constexpr std::size_t most_bytes_searched = std::size_t{32} << 20;
// A peer sees a gap in our Logon, and asks at once.
constexpr Duration time_to_ask = std::chrono::seconds(5);

}  // namespace

UnsentMessages::UnsentMessages(SessionContext& session, NonBlockingStore* store)
    : session_(session), store_(store) {
    const auto left = store != nullptr ? store->leftovers() : NonBlockingStore::Leftovers{};
    Store::Entry entry;
    for (std::uint64_t from = left.first_unsent; from != 0 && from <= left.highest_stored;
         from = entry.number + 1) {
        // What cannot be read counts as a whole.
        if (store->find_outbound(from, entry) != Store::Lookup::Found) {
            insert(from, left.highest_stored, false);
            break;
        }
        if (entry.kind == Store::Kind::Application) {
            insert(entry.number, entry.number,
                   !left.partly_sent ||
                       (left.never_sent_from != 0 && entry.number >= left.never_sent_from));
        }
    }
    leaving_ = left.partly_sent && left.never_sent_from == 0;
    noted_ = left.first_unsent != 0;
}

void UnsentMessages::add(std::uint64_t first, std::uint64_t last, bool never_sent) {
    if (runs_.empty() || first < runs_.front().first ||
        (never_sent && (runs_.back().last + 1 != first || !runs_.back().never_sent))) {
        note_from(first);
    }
    insert(first, last, never_sent);
    if (!never_sent) {
        note_leaving();
    }
}

void UnsentMessages::note(std::string_view text) {
    session_.store.note(text, session_.now.unix_nanoseconds());
}

void UnsentMessages::note_from(std::uint64_t first) {
    note(std::string(unsent_from_note) + std::to_string(first));
    noted_ = true;
    leaving_ = false;
}

void UnsentMessages::note_leaving() {
    if (!std::exchange(leaving_, true)) {
        note(unsent_leaving_note);
    }
}

void UnsentMessages::note_none() {
    note(unsent_none_note);
    noted_ = leaving_ = false;
    doubt_ = {};
}

void UnsentMessages::begin_backlog(std::uint64_t first) {
    has_backlog_ = true;
    note_from(first);
    note_leaving();
    if (!runs_.empty() && runs_.back().never_sent && runs_.back().first > first) {
        note_from(runs_.back().first);
    }
}

void UnsentMessages::end_backlog() {
    if (std::exchange(has_backlog_, false) && runs_.empty()) {
        note_none();
    }
}

void UnsentMessages::insert(std::uint64_t first, std::uint64_t last, bool never_sent) {
    while (first <= last) {
        const auto next = std::ranges::lower_bound(runs_, first, {}, &Run::last);
        if (next != runs_.end() && next->first <= first) {
            first = next->last + 1;
            continue;
        }
        const std::uint64_t end = next == runs_.end() ? last : std::min(last, next->first - 1);
        Run* const before = next == runs_.begin() ? nullptr : &*std::prev(next);
        if (before != nullptr && before->last + 1 == first && before->never_sent == never_sent) {
            before->last = end;
        } else {
            runs_.insert(next, {first, end, never_sent});
        }
        count_ += end - first + 1;
        first = end + 1;
    }
}

template <class Removed>
void UnsentMessages::remove(std::uint64_t first, std::uint64_t last, Removed removed) {
    if (!noted_) {
        return;
    }
    const std::uint64_t count_before = count_;
    auto run = std::ranges::lower_bound(runs_, first, {}, &Run::last);
    while (run != runs_.end() && run->first <= last) {
        const Run part{std::max(run->first, first), std::min(run->last, last), run->never_sent};
        const Run before{run->first, part.first - 1, run->never_sent};
        run->first = part.last + 1;
        run = run->first > run->last ? runs_.erase(run) : run;
        if (before.first <= before.last) {
            run = std::next(runs_.insert(run, before));
        }
        count_ -= part.last - part.first + 1;
        removed(part);
    }
    if (runs_.empty() && !has_backlog_) {
        note_none();
    } else if (count_ != count_before) {
        note_leaving();
    }
}

void UnsentMessages::note_sent(std::uint64_t first, std::uint64_t last) {
    if (first <= last) {
        remove(first, last, [](const Run&) {});
    }
}

void UnsentMessages::doubt(std::uint64_t first, std::uint64_t last) {
    // What is known never to have left stays so, for a restart too.
    const auto others = std::ranges::find(runs_.rbegin(), runs_.rend(), false, &Run::never_sent);
    const auto unsent = std::ranges::lower_bound(others.base(), runs_.end(), first, {}, &Run::last);
    const std::uint64_t never_sent_from = unsent != runs_.end() ? unsent->first : 0;
    if (never_sent_from != 0 && runs_.back().last >= last) {
        last = std::min(last, never_sent_from - 1);
    }
    if (first > last) {
        return;
    }
    add(first, last, false);
    doubt_ = {std::min(doubt_.first, first), std::max(doubt_.last, last)};
    if (never_sent_from > last) {
        note_from(never_sent_from);
    }
}

void UnsentMessages::end_doubt(std::uint64_t first_wanted) {
    const Doubt doubt = std::exchange(doubt_, {});
    const std::uint64_t last = std::min(doubt.last, first_wanted - 1);
    if (doubt.first > last) {
        return;
    }
    for (const Run& run : std::deque<Run>(runs_)) {
        if (!run.never_sent) {
            note_sent(std::max(run.first, doubt.first), std::min(run.last, last));
        }
    }
}

void UnsentMessages::begin_connection() noexcept {
    doubt_.ends_at = doubt_.last != 0 ? session_.now.steady + time_to_ask : never;
}

void UnsentMessages::tick() {
    if (session_.now.steady < doubt_.ends_at) {
        return;
    }
    // An initiator's Logon may have taken all that time.
    const bool connecting = session_.state == SessionState::AwaitingLogon;
    doubt_.ends_at = connecting ? session_.now.steady + time_to_ask : never;
    if (session_.logged_on()) {
        end_doubt(UINT64_MAX);
    }
}

void UnsentMessages::guess_from_store() {
    constexpr std::uint64_t most_read = 4096;
    if (store_ != nullptr) {
        return;
    }
    const std::uint64_t next = session_.store.next_outbound();
    std::uint64_t from = next - std::min(next - 1, most_read);
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    bool logging_out = false;
    for (Store::Entry entry; from < next; from = entry.number + 1) {
        if (session_.store.find_outbound(from, entry) != Store::Lookup::Found) {
            break;
        }
        const MessageKind kind = kind_of(find_raw(entry.bytes, session_tag::MsgType));
        // A store may leave a Logon out.
        logging_out &= kind != MessageKind::Logon && entry.number == from;
        if (entry.kind == Store::Kind::Application) {
            first = first != 0 ? first : entry.number;
            last = entry.number;
        } else if (kind != MessageKind::Logon && !logging_out) {
            // A Logon may have gone unanswered, and after a Logout the peer's requests still get
            // answers while orders are only stored. Any other shows a working connection.
            first = 0;
            logging_out = kind == MessageKind::Logout;
        }
    }
    if (first != 0) {
        add(first, last, false);
    }
}

void UnsentMessages::give_up(std::uint64_t first, std::uint64_t last, std::string_view why) {
    std::vector<LostMessages> ranges;
    remove(first, last, [&](const Run& run) {
        if (!ranges.empty() && ranges.back().last + 1 == run.first) {
            ranges.back().last = run.last;
        } else {
            ranges.push_back({false, run.first, run.last, why});
        }
    });
    for (const LostMessages& lost : ranges) {
        // A peer may ask for the same messages again and again.
        if (lost.first < reported_.first || lost.last > reported_.second) {
            reported_ = {lost.first, lost.last};
            session_.report_loss(lost);
        }
    }
}

void UnsentMessages::discard_from(std::uint64_t first, std::string_view why) {
    give_up(first, UINT64_MAX - 1, why);
    end_backlog();
    reported_ = {};
}

std::deque<std::string> UnsentMessages::copy_from(std::uint64_t first) const {
    std::deque<std::string> messages;
    std::size_t size = 0;
    std::size_t budget = most_bytes_searched;
    for (const Run& run : runs_) {
        Store::Entry entry;
        for (std::uint64_t from = std::max(run.first, first);
             run.never_sent && from <= run.last && size < most_bytes_returned;
             from = entry.number + 1) {
            const auto found = store_ != nullptr ? store_->search_outbound(from, entry, budget)
                                                 : session_.store.find_outbound(from, entry);
            if (found != Store::Lookup::Found || entry.number > run.last) {
                break;
            }
            size += messages.emplace_back(entry.bytes).size();
        }
    }
    return messages;
}

void UnsentMessages::return_to_application(const std::deque<std::string>& messages) {
    for (const std::string_view message : messages) {
        RawFields fields(message.substr(0, message.size() - checksum_field_size));
        std::string_view body = fields.rest();
        for (RawField field; fields.next(field) && is_standard_header_tag(field.tag);) {
            body = fields.rest();
        }
        session_.host.on_unsent(
            {find_raw(message, session_tag::MsgType), body, SendOutcome::NotLoggedOn});
    }
}

}  // namespace fixgen::detail
