#include "session/waiting_sends.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

namespace fixgen::detail {
namespace {

// Expiries and cancels whose messages have left are swept out when they are this many, and most.
constexpr std::size_t stale_entries_kept = 64;

}  // namespace

void WaitingSends::push(const Entry& entry, bool cancels_first) {
    const Outbound& message = entry.message;
    const auto size = [](std::string_view part) { return static_cast<std::uint32_t>(part.size()); };
    const Header header{.cause = entry.cause,
                        .id = entry.id,
                        .serial = pushed_++,
                        .sizes = {size(message.msg_type), size(message.header), size(message.body)},
                        .answer = entry.answer,
                        .removed = false};
    entries_.append({reinterpret_cast<const char*>(&header), sizeof header});
    entries_.append(message.msg_type);
    entries_.append(message.header);
    entries_.append(message.body);
    ++count_;
    if (!cancels_first) {
        cancels_.note_barrier(header.serial);
        return;
    }
    cancels_.add(message, entry.id, header.serial, header_at(consumed_).serial);
    if (cancels_.count() > 2 * count_ + stale_entries_kept) {
        cancels_.keep_those([&](std::uint64_t id) { return find(id).has_value(); });
    }
}

WaitingSends::Header WaitingSends::header_at(std::uint64_t position) const noexcept {
    Header header{};
    std::memcpy(&header, entries_.bytes().data() + (position - consumed_), sizeof header);
    return header;
}

WaitingSends::Entry WaitingSends::entry_at(std::uint64_t position) const noexcept {
    const Header header = header_at(position);
    const auto [type, fields, body] = header.sizes;
    const std::string_view text = entries_.bytes().substr(position - consumed_ + sizeof header);
    return {{nullptr, text.substr(0, type), text.substr(type, fields),
             text.substr(type + fields, body)},
            header.cause,
            header.answer,
            header.id,
            position};
}

WaitingSends::Entry WaitingSends::next() {
    while (const auto id = cancels_.first_free(header_at(consumed_).serial)) {
        if (const std::optional<Entry> cancel = find(*id)) {
            return *cancel;
        }
        cancels_.drop_first();
    }
    return oldest();
}

std::optional<WaitingSends::Entry> WaitingSends::find(std::uint64_t id) {
    for (indexed_to_ = std::max(indexed_to_, consumed_); indexed_to_ < end();) {
        const Header header = header_at(indexed_to_);
        if (!header.removed) {
            positions_[header.id] = indexed_to_;
        }
        indexed_to_ += header.record_size();
    }
    const auto found = positions_.find(id);
    return found == positions_.end() ? std::nullopt : std::optional(entry_at(found->second));
}

void WaitingSends::remove(const Entry& entry) {
    Header header = header_at(entry.position);
    header.removed = true;
    entries_.overwrite(entry.position - consumed_,
                       {reinterpret_cast<const char*>(&header), sizeof header});
    removed_bytes_ += header.record_size();
    --count_;
    if (entry.position < indexed_to_) {
        positions_.erase(header.id);
    }
    while (!entries_.empty() && header_at(consumed_).removed) {
        const std::size_t size = header_at(consumed_).record_size();
        entries_.consume(size);
        consumed_ += size;
        removed_bytes_ -= size;
    }
    if (empty()) {
        expiries_.clear();
        cancels_.clear();
    } else if (removed_bytes_ > std::max(entries_.size() / 2, Buffer::idle_capacity)) {
        compact();
    }
}

// The oldest may wait for long, while ever more behind it come and are withdrawn.
void WaitingSends::compact() {
    Buffer kept;
    for (std::uint64_t position = consumed_; position < end();) {
        const Header header = header_at(position);
        if (!header.removed) {
            kept.append(entries_.bytes().substr(position - consumed_, header.record_size()));
        }
        position += header.record_size();
    }
    entries_ = std::move(kept);
    removed_bytes_ = 0;
    positions_.clear();
    indexed_to_ = 0;
}

void WaitingSends::expire_at(std::uint64_t id, SteadyTime time) {
    // A message may be given several, of which only the first counts.
    if (expiries_.size() > 2 * count_ + stale_entries_kept) {
        std::erase_if(expiries_, [&](const Expiry& expiry) { return !find(expiry.id); });
        std::ranges::sort(expiries_, {}, [](const Expiry& e) { return std::pair(e.id, e.time); });
        expiries_.erase(std::ranges::unique(expiries_, {}, &Expiry::id).begin(), expiries_.end());
        std::ranges::make_heap(expiries_, std::greater());
    }
    expiries_.push_back({time, id});
    std::ranges::push_heap(expiries_, std::greater());
}

std::optional<WaitingSends::Entry> WaitingSends::take_expired() {
    std::ranges::pop_heap(expiries_, std::greater());
    const Expiry expiry = expiries_.back();
    expiries_.pop_back();
    return find(expiry.id);
}

void WaitingSends::trim() {
    entries_.trim();
    if (empty()) {
        positions_ = decltype(positions_)();
        expiries_.shrink_to_fit();
        cancels_ = {};
    }
}

}  // namespace fixgen::detail
