#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fixgen/codec/message.hpp"

namespace fixgen::detail {

/// A message encoded ahead of time, whose top-level fields can be patched between sends.
///
/// The first time that a field is patched, it leaves the encoded text and becomes a cell, which
/// allocates. Two copies of that text take turns to be sent. A patch appends its cell to the next
/// one, and a send adds the cells that still stand behind the other. A refused value fails each
/// send until that field is patched again.
class Prepared {
public:
    explicit Prepared(Message message);
    Prepared(const Prepared& other);
    Prepared(Prepared&&) noexcept = default;
    Prepared& operator=(const Prepared& other) { return *this = Prepared(other); }
    Prepared& operator=(Prepared&&) noexcept = default;
    ~Prepared() = default;

protected:
    template <std::uint32_t Tag, std::uint32_t Slot, bool Shadowed = false, class Self, class T>
    [[gnu::always_inline]] Self& Put(Self& self, const T& value) {
        if (const std::size_t size = Format<T>::size(value);
            next_->slot != Slot || size > least_room) [[unlikely]] {
            Expect(Slot, size);
        }
        Cell* const cell = next_.get();
        char* const field = end_;
        store(field, prefix_of(Tag));
        if (char* const end = Format<T>::write(field + prefix_size(Tag), value)) [[likely]] {
            *end = soh;
            Place(cell, field, end + 1);
        } else {
            Refuse({refusal(value), Tag});
        }
        return self;
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class Self>
    Self& PutData(Self& self, std::string_view bytes) {
        PatchData(Slot, bytes);
        return self;
    }

    template <class Self>
    Self& Omit(Self&, std::uint32_t) = delete;  // a prepared message cannot drop a field

private:
    friend Access;

    static constexpr std::size_t least_room = 64;

    struct Cell {
        const char* begin = nullptr;  // "tag=value" and SOH; empty if the value was refused
        const char* end = nullptr;
        std::uint32_t slot = no_slot;
        Error refusal = {};
        std::size_t room = 0;  // for the value
    };

    // A move then leaves no pointer to what the new owner holds.
    struct Unowned {
        void operator()(Cell*) const noexcept {}
    };

    Prepared(Message message, std::vector<Cell> cells);

    [[gnu::always_inline]] void Place(Cell* cell, const char* begin, char* end) const noexcept {
        cell->begin = begin;
        cell->end = end;
        end_ = end;
        next_.reset(cell + 1);
    }

    /// Makes the slot's cell the next one, with room for a value of `size` bytes.
    void Expect(std::uint32_t slot, std::size_t size);
    void Grow(std::size_t index, std::uint32_t slot, std::size_t room);
    void Refuse(Error error) noexcept;
    void PatchData(std::uint32_t slot, std::string_view bytes);
    void GatherUpTo(const Cell& stop) const noexcept;
    void Turn() const noexcept;
    Result<Sent> Submit(Sink& sink) const noexcept;
    Result<Sent> SubmitAny(Sink& sink) const noexcept;
    Result<Sent> SubmitUpTo(const char* end, Sink& sink) const noexcept;

    // Cells before `next_` stand behind the text at `begin_`, and the others behind `other_`.
    mutable std::unique_ptr<Cell, Unowned> next_;
    mutable char* end_ = nullptr;
    mutable char* begin_ = nullptr;
    mutable char* other_ = nullptr;
    mutable std::vector<Cell> cells_;  // as last patched, and then one with no slot
    std::size_t head_size_ = 0;        // of the text before the cells
    bool simple_ = false;              // no error, and no tail
    const MessageTable* table_;
    std::string header_;
    std::string tail_;  // the text that must follow the cells
    Error error_;
    std::vector<char> copies_;
    Message message_;  // without the fields that have cells
};

}  // namespace fixgen::detail
