#include "fixgen/codec/prepared.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen::detail {
namespace {

// Most cells are one block, for which each has room.
constexpr std::size_t block = 32;

char* copy_cell(char* out, const char* from, std::size_t size) noexcept {
    std::memcpy(out, from, block);
    if (size > block) [[unlikely]] {
        std::memcpy(out, from, size);
    }
    return out + size;
}

}  // namespace

Prepared::Prepared(Message message)
    : message_(std::move(message)),
      table_(tables_of(Access::dictionary(message_)).find(message_.msg_type())) {
    cell_of_.resize(table_->scope.size);
    Encode();
}

void Prepared::Encode() {
    const Draft::Handle draft = Access::draft(message_);
    const Outbound fixed = draft->parts();
    header_ = fixed.header;
    fixed_ = fixed.body;
    std::size_t room = fixed_.size() + block;
    for (const Cell& cell : cells_) {
        room += cell.text.size();
    }
    joined_.resize(room);

    for (std::uint32_t slot = 0; slot < cell_of_.size(); ++slot) {
        if (cell_of_[slot] != 0) {
            draft->assume(slot);
        }
    }
    error_ = draft->finish();
}

Prepared::Cell& Prepared::CellFor(std::uint32_t slot, std::size_t size) {
    const std::uint32_t tag = table_->scope.members[slot].tag;
    if (cell_of_[slot] == 0) {
        cells_.emplace_back().refusal = {ErrorCode::EmptyValue, tag};
        cell_of_[slot] = static_cast<std::uint16_t>(cells_.size());
        message_.erase(tag);
    }
    Cell& cell = cells_[cell_of_[slot] - 1U];
    if (cell.text.size() < size + write_slack) {
        cell.text.resize(std::max(2 * size, least_room) + write_slack);
        write_prefix(cell.text.data(), tag);
        Encode();
    }
    return cell;
}

void Prepared::PatchData(std::uint32_t slot, std::string_view bytes) {
    Cell& cell = CellFor(slot, bytes.size() + 32);  // with the length field
    const Member* members = table_->scope.members;
    char* out =
        write_number(write_prefix(cell.text.data(), members[members[slot].link].tag), bytes.size());
    *out++ = soh;
    out = std::copy(bytes.begin(), bytes.end(), write_prefix(out, members[slot].tag));
    *out++ = soh;
    cell.size = bytes.empty() ? 0 : static_cast<std::size_t>(out - cell.text.data());
}

// Cells come first, where no group can mistake one for its own.
Result<Sent> Prepared::Submit(Sink& sink) const noexcept {
    if (error_.code != ErrorCode{}) [[unlikely]] {
        return error_;
    }
    char* const begin = joined_.data();
    char* out = begin;
    for (const Cell& cell : cells_) {
        if (cell.size == 0) [[unlikely]] {
            return cell.refusal;
        }
        out = copy_cell(out, cell.text.data(), cell.size);
    }
    std::memcpy(out, fixed_.data(), fixed_.size());
    return sink.submit(
        {table_->dictionary, table_->msg_type, header_, {begin, out + fixed_.size()}});
}

}  // namespace fixgen::detail
