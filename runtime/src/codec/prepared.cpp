#include "fixgen/codec/prepared.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen::detail {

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
    fixed_begin_ = block;
    for (const Cell& cell : cells_) {
        fixed_begin_ += cell.text.size();
    }
    joined_.resize(fixed_begin_);
    joined_.insert(joined_.end(), fixed.body.begin(), fixed.body.end());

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
    if (cell.text.size() < block + size + write_slack) {
        cell.text.resize(block + std::max(2 * size, least_room) + write_slack);
        write_prefix(cell.text.data() + block, tag);
        Encode();
    }
    return cell;
}

void Prepared::PatchData(std::uint32_t slot, std::string_view bytes) {
    Cell& cell = CellFor(slot, bytes.size() + 32);  // with the length field
    const Member* members = table_->scope.members;
    char* const text = cell.text.data() + block;
    char* out = write_number(write_prefix(text, members[members[slot].link].tag), bytes.size());
    *out++ = soh;
    out = std::copy(bytes.begin(), bytes.end(), write_prefix(out, members[slot].tag));
    *out++ = soh;
    cell.size = bytes.empty() ? 0 : static_cast<std::size_t>(out - text);
}

inline Result<Sent> Prepared::SubmitFrom(const char* begin, Sink& sink) const noexcept {
    return sink.submit(
        {table_->dictionary, table_->msg_type, header_, {begin, joined_.data() + joined_.size()}});
}

// Cells come first, where no group can mistake one for its own. They are laid from the back, so
// that the other fields never move.
Result<Sent> Prepared::Submit(Sink& sink) const noexcept {
    if (error_.code != ErrorCode{}) [[unlikely]] {
        return error_;
    }
    char* begin = joined_.data() + fixed_begin_;
    for (auto cell = cells_.rbegin(), end = cells_.rend(); cell != end; ++cell) {
        const std::size_t size = cell->size;
        if (size - 1 >= block) [[unlikely]] {
            return SubmitAny(sink);
        }
        std::memcpy(begin - block, cell->text.data() + size, block);
        begin -= size;
    }
    return SubmitFrom(begin, sink);
}

[[gnu::noinline]] Result<Sent> Prepared::SubmitAny(Sink& sink) const noexcept {
    if (const auto refused = std::ranges::find(cells_, 0U, &Cell::size); refused != cells_.end()) {
        return refused->refusal;
    }
    char* begin = joined_.data() + fixed_begin_;
    for (auto cell = cells_.rbegin(); cell != cells_.rend(); ++cell) {
        begin -= cell->size;
        std::memcpy(begin, cell->text.data() + block, cell->size);
    }
    return SubmitFrom(begin, sink);
}

}  // namespace fixgen::detail
