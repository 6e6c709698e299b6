#include "store/memory.hpp"

#include <algorithm>
#include <deque>
#include <new>
#include <vector>

#include "store/logon.hpp"
#include "store/secrets.hpp"

namespace fixgen {
namespace {

class MemoryStore final : public detail::NonBlockingStore {
public:
    explicit MemoryStore(bool keep_messages) : keep_messages_{keep_messages} {}

    std::uint64_t next_inbound() const noexcept override { return next_inbound_; }
    std::uint64_t next_outbound() const noexcept override { return next_outbound_; }
    std::int64_t period_start() const noexcept override { return period_start_; }

    bool append_outbound(Kind kind, std::string_view message, std::int64_t) noexcept override {
        if (keep_messages_ && (kind == Kind::Application || !detail::is_logon(message))) {
            try {
                if (kind == Kind::Application && detail::is_masked_when_sent(message, {})) {
                    // A resend gap-fills what is stored as an admin message.
                    entries_.push_back({next_outbound_, Kind::Admin,
                                        keep(detail::with_secrets_masked(message, {}))});
                } else {
                    entries_.push_back({next_outbound_, kind, keep(message)});
                }
            } catch (const std::bad_alloc&) {
                error_ = "the memory store is out of memory";
                return false;
            }
        }
        ++next_outbound_;
        return true;
    }

    void record_inbound(Kind, std::uint64_t, std::string_view, std::int64_t) noexcept override {}

    bool set_next_inbound(std::uint64_t number, std::int64_t) noexcept override {
        next_inbound_ = number;
        return true;
    }

    bool set_next_outbound(std::uint64_t number, std::int64_t) noexcept override {
        entries_.erase(first_from(number), entries_.end());
        next_outbound_ = number;
        return true;
    }

    bool reset(std::int64_t period_start, std::int64_t) noexcept override {
        entries_ = std::vector<Entry>();
        blocks_.clear();
        size_ = 0;
        next_inbound_ = 1;
        next_outbound_ = 1;
        period_start_ = period_start;
        return true;
    }

    bool flush() noexcept override { return true; }

    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override {
        const auto found = first_from(from);
        if (found == entries_.end()) {
            return Lookup::None;
        }
        entry = *found;
        return Lookup::Found;
    }

    std::uint64_t size_bytes() const noexcept override { return size_; }
    std::string_view error() const noexcept override { return error_; }

private:
    std::vector<Entry>::iterator first_from(std::uint64_t number) {
        return std::ranges::lower_bound(entries_, number, {}, &Entry::number);
    }

    // Blocks never grow, so the views into them stay valid.
    std::string_view keep(std::string_view message) {
        if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < message.size()) {
            const std::size_t usual = std::clamp<std::size_t>(size_, 4096, std::size_t{4} << 20);
            blocks_.emplace_back().reserve(std::max(usual, message.size()));
        }
        std::vector<char>& block = blocks_.back();
        const char* start = block.data() + block.size();
        block.insert(block.end(), message.begin(), message.end());
        size_ += message.size();
        return {start, message.size()};
    }

    bool keep_messages_;
    std::uint64_t next_inbound_ = 1;
    std::uint64_t next_outbound_ = 1;
    std::int64_t period_start_ = 0;
    std::size_t size_ = 0;
    std::vector<Entry> entries_;
    std::deque<std::vector<char>> blocks_;
    std::string_view error_;
};

}  // namespace

std::unique_ptr<Store> make_memory_store(bool keep_messages) {
    return detail::make_non_blocking_memory_store(keep_messages);
}

std::unique_ptr<detail::NonBlockingStore> detail::make_non_blocking_memory_store(
    bool keep_messages) {
    return std::make_unique<MemoryStore>(keep_messages);
}

}  // namespace fixgen
