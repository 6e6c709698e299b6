#include "codec/write/draft_pool.hpp"

#include <atomic>

namespace fixgen::detail {
namespace {

// Each place is null or holds one draft, so that taking and giving need no lock.
constinit std::atomic<Draft*> shared_drafts[64] = {};

}  // namespace

[[gnu::noinline]] Draft* DraftPool::take_shared() noexcept {
    for (std::atomic<Draft*>& place : shared_drafts) {
        if (place.load(std::memory_order_relaxed) != nullptr) {
            if (Draft* const draft = place.exchange(nullptr)) {
                return draft;
            }
        }
    }
    return new Draft;  // NOLINT(bugprone-unhandled-exception-at-new): writers never throw
}

void DraftPool::open_own() noexcept {
    static constinit thread_local bool opened = false;
    if (std::exchange(opened, true)) {
        return;
    }
    static thread_local const struct Closer {
        ~Closer() {
            while (own_.top != nullptr) {
                delete own_.pop();
            }
            own_.room = 0;
        }
    } closer;
    own_.room = most_in_stack;
}

// Large books that keep coming should not allocate, but one outsize message must not be paid for
// until the thread ends.
inline bool DraftPool::keeps_large(Draft& draft) noexcept {
    constexpr std::uint32_t most_small_uses = 16;
    constexpr std::size_t most_large_text = std::size_t{2} << 20;  // in all of a thread's drafts

    const bool needed = draft.offset(draft.end_) > draft.text_.size() / 8;
    draft.small_uses_ = needed ? 0 : draft.small_uses_ + 1;
    std::size_t total = draft.text_.size();
    for (const Draft* other = own_.top; other != nullptr; other = other->next_free_) {
        total += other->text_.size() > large_text ? other->text_.size() : 0;
    }
    return own_.room != 0 && draft.small_uses_ <= most_small_uses && total <= most_large_text;
}

[[gnu::noinline]] void DraftPool::reset_and_give(Draft* draft) noexcept {
    if (own_.room == 0) [[unlikely]] {
        open_own();
    }
    const bool large = draft->text_.size() > large_text;
    if (large && !keeps_large(*draft)) [[unlikely]] {
        delete draft;
        return;
    }
    draft->make_plain();
    draft->plain_ = !large;  // so that it comes this way again
    if (own_.room != 0) [[likely]] {
        return own_.push(draft);
    }
    for (std::atomic<Draft*>& place : shared_drafts) {
        Draft* none = nullptr;
        if (place.load(std::memory_order_relaxed) == nullptr &&
            place.compare_exchange_strong(none, draft)) {
            return;
        }
    }
    delete draft;
}

}  // namespace fixgen::detail
