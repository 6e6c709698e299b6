#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fixgen/codec/message.hpp"

namespace fixgen::detail {

/// A message encoded ahead of time, whose top-level fields can be patched between sends.
///
/// The first time that a field is patched, it moves from the encoded text to a cell of its own,
/// which allocates. From then on a patch is a write into that cell, and a send joins the cells to
/// the rest. A refused value fails each send until that field is patched again.
class Prepared {
public:
    explicit Prepared(Message message);

protected:
    template <std::uint32_t Tag, std::uint32_t Slot, class Self, class T>
    [[gnu::always_inline]] Self& Put(Self& self, const T& value) {
        const std::size_t size = Format<T>::size(value);
        const std::uint16_t number = cell_of_[Slot];
        Cell& cell = number != 0 && size <= least_room ? cells_[number - 1U] : CellFor(Slot, size);
        char* text = cell.text.data() + block;
        char* end = Format<T>::write(text + prefix_size(Tag), value);
        if (end == nullptr) [[unlikely]] {
            cell.size = 0;
            cell.refusal = {refusal(value), Tag};
        } else {
            *end = soh;
            cell.size = static_cast<std::size_t>(end + 1 - text);
        }
        return self;
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class Self>
    Self& PutData(Self& self, std::string_view bytes) {
        PatchData(Slot, bytes);
        return self;
    }

private:
    friend Access;

    static constexpr std::size_t least_room = 64;
    static constexpr std::size_t block = 32;  // most cells are copied as one

    struct Cell {
        std::vector<char> text;  // a spare block, "tag=value" and SOH, then room
        std::size_t size = 0;    // 0 if the value was refused
        Error refusal;
    };

    /// With room for a value of `size` bytes.
    Cell& CellFor(std::uint32_t slot, std::size_t size);
    void PatchData(std::uint32_t slot, std::string_view bytes);
    void Encode();
    Result<Sent> Submit(Sink& sink) const noexcept;
    Result<Sent> SubmitAny(Sink& sink) const noexcept;
    Result<Sent> SubmitFrom(const char* begin, Sink& sink) const noexcept;

    std::vector<std::uint16_t> cell_of_;  // per slot: 1 + its cell, or 0
    std::vector<Cell> cells_;
    Error error_;
    std::string header_;
    mutable std::vector<char> joined_;  // room for the cells, and then the other fields
    std::size_t fixed_begin_ = 0;
    Message message_;  // without the fields that have cells
    const MessageTable* table_;
};

}  // namespace fixgen::detail
