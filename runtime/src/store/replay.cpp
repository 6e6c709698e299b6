#include "store/replay.hpp"

#include <algorithm>
#include <utility>

#include "store/logon.hpp"

namespace fixgen::detail::journal {

std::optional<Record> Replay::find(std::uint64_t from, const State& state, Position end,
                                   std::size_t& budget) {
    const std::uint64_t asked = from;
    if (std::exchange(paused_for_, 0) == asked && paused_runs_ == state.runs().back().position) {
        from = std::max(from, after_found_.number);
    }
    const std::span<const Mark> runs = state.runs();
    from = std::max(from, runs.front().number);
    while (from < state.next_outbound) {
        const auto next_run = std::ranges::upper_bound(runs, from, {}, &Mark::number);
        const std::uint64_t limit = next_run == runs.end() ? state.next_outbound : next_run->number;
        const Position start = seek(from, std::prev(next_run)->position, end);
        const auto record = next_sent(from, start, end, budget);
        if (!record && budget == 0) {
            paused_for_ = asked;
            paused_runs_ = runs.back().position;
            return std::nullopt;
        }
        if (!record || record->number >= limit) {
            from = limit;
        } else if (record->payload.empty() ||
                   (record->kind == RecordKind::SentAdmin && is_logon(record->payload))) {
            from = record->number + 1;
        } else {
            return record;
        }
    }
    close();
    return std::nullopt;
}

void Replay::close() noexcept {
    mapped_ = {};
    mapped_index_ = 0;
}

// After the start of its run the outbound number never falls back to `from`, so any later mark
// whose number is at most `from` lies before the message.
Position Replay::seek(std::uint64_t from, Position run_start, Position end) {
    for (const Mark& mark : {after_found_, found_}) {
        if (mark.number == from && mark.position >= run_start) {
            return mark.position;
        }
    }
    const std::size_t header_size = folder_.header_size();
    Position best = std::max(run_start, Position{oldest_segment_, header_size});
    Position beyond = end;
    const auto consider = [&](const Mark& mark) {
        if (mark.position < best) {
            return;
        }
        if (mark.number <= from) {
            best = mark.position;
        } else {
            beyond = std::min(beyond, mark.position);
        }
    };
    consider(after_found_);
    std::ranges::for_each(recent_, consider);
    for (std::uint64_t high = beyond.segment; best.segment < high;) {
        const Position middle{high - (high - best.segment) / 2, header_size};
        if (read(middle).number <= from) {
            best = middle;
        } else {
            high = middle.segment - 1;
        }
    }
    return best;
}

std::optional<Record> Replay::next_sent(std::uint64_t from, Position position, Position end,
                                        std::size_t& budget) {
    while (position < end && budget != 0) {
        const Record record = read(position);
        budget -= std::min(budget, record.size());
        const Position next = record.kind == RecordKind::Seal
                                  ? Position{position.segment + 1, folder_.header_size()}
                                  : Position{position.segment, position.offset + record.size()};
        if (record.is_sent() && record.number >= from) {
            found_ = {record.number, position};
            after_found_ = {record.number + 1, next};
            return record;
        }
        position = next;
    }
    after_found_ = {from, position};
    return std::nullopt;
}

Record Replay::read(Position position) {
    if (position.segment != mapped_index_) {
        mapped_ = folder_.read(position.segment);
        mapped_index_ = position.segment;
    }
    const bool inside = position.offset < mapped_.file.size();
    const auto record = inside ? read_record(mapped_.file.bytes(), position.offset) : std::nullopt;
    if (!record) {
        throw_damage(folder_.path(position.segment), position.offset,
                     "a record is unreadable or missing");
    }
    return *record;
}

}  // namespace fixgen::detail::journal
