#pragma once

#include <cstdint>
#include <utility>

#include "fixgen/codec/detail/draft.hpp"

namespace fixgen::detail {

/// The drafts that no writer holds. Each thread keeps a bounded stack of them. What does not fit
/// there goes to a few places that all share, and so back to a thread that only starts writers.
class DraftPool {
public:
    /// A text larger than this is kept only while messages need it.
    static constexpr std::size_t large_text = std::size_t{64} << 10;

    [[gnu::always_inline]] static Draft* take() noexcept {
        return own_.top != nullptr ? own_.pop() : take_shared();
    }

    [[gnu::always_inline]] static void give(Draft* draft) noexcept {
        if (draft->plain_ && own_.room != 0) [[likely]] {
            own_.push(draft);
        } else {
            reset_and_give(draft);
        }
    }

private:
    struct Stack {
        void push(Draft* draft) noexcept {
            draft->next_free_ = std::exchange(top, draft);
            --room;
        }

        Draft* pop() noexcept {
            ++room;
            return std::exchange(top, top->next_free_);
        }

        Draft* top;
        std::uint32_t room;
    };

    static constexpr std::uint32_t most_in_stack = 64;

    static Draft* take_shared() noexcept;
    static void reset_and_give(Draft* draft) noexcept;
    static bool keeps_large(Draft& draft) noexcept;
    static void open_own() noexcept;

    // It has no room until the thread has arranged to empty it, nor after it has done so.
    static constinit inline thread_local Stack own_{nullptr, 0};
};

}  // namespace fixgen::detail
