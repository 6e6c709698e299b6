#include "fixgen/codec/prepared.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/write/rule_checking_sink.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen::detail {

Prepared::Prepared(Message message) : Prepared(std::move(message), {Cell{}}) {}

Prepared::Prepared(const Prepared& other) : Prepared(other.message_, other.cells_) {}

// Every cell starts behind the other copy.
Prepared::Prepared(Message message, std::vector<Cell> cells)
    : cells_(std::move(cells)),
      table_(tables_of(Access::dictionary(message)).find(message.msg_type())),
      message_(std::move(message)) {
    const Draft::Handle draft = Access::draft(message_);
    const Outbound fixed = draft->parts();
    head_size_ = fixed.body.size() - draft->trailer_size();
    std::size_t room = 0;
    for (const Cell* cell = cells_.data(); cell->slot != no_slot; ++cell) {
        // Behind a group that has the same tag, a reader would take it for the group's.
        head_size_ = table_->scope.members[cell->slot].shadowed ? 0 : head_size_;
        room += cell->room + write_slack;
        draft->assume(cell->slot);
    }
    header_ = fixed.header;
    tail_ = fixed.body.substr(head_size_);

    const std::size_t second = room == 0 ? 0 : fixed.body.size() + room;
    copies_.resize(second + fixed.body.size() + room);
    begin_ = copies_.data();
    other_ = begin_ + second;
    std::copy_n(fixed.body.data(), head_size_, other_);
    end_ = std::copy_n(fixed.body.data(), head_size_, begin_);
    next_.reset(cells_.data());
    GatherUpTo(cells_.back());
    Turn();

    error_ = draft->finish();
    simple_ = error_.code == ErrorCode{} && tail_.empty() && !rules_bind_writers(*table_);
}

void Prepared::Expect(std::uint32_t slot, std::size_t size) {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(cells_.begin(), cells_.end() - 1, slot, &Cell::slot) - cells_.begin());
    if (cells_[index].room < std::max(size, least_room)) {
        Grow(index, slot, std::max(2 * size, least_room));
    }
    Cell* const cell = &cells_[index];
    if (cell < next_.get()) {
        GatherUpTo(cells_.back());
        Turn();
    }
    std::rotate(next_.get(), cell, cell + 1);
}

// If memory runs out, nothing has changed.
void Prepared::Grow(std::size_t index, std::uint32_t slot, std::size_t room) {
    Message message = message_;
    std::vector<Cell> cells = cells_;
    if (cells[index].slot == no_slot) {
        const std::uint32_t tag = table_->scope.members[slot].tag;
        cells[index] = {.slot = slot, .refusal = {ErrorCode::EmptyValue, tag}};
        cells.emplace_back();
        message.erase(tag);
    }
    cells[index].room = room;
    const auto patched = static_cast<std::size_t>(next_.get() - cells_.data());
    *this = Prepared(std::move(message), std::move(cells));
    GatherUpTo(cells_[patched]);
}

void Prepared::Refuse(Error error) noexcept {
    next_->end = next_->begin;
    next_->refusal = error;
}

void Prepared::PatchData(std::uint32_t slot, std::string_view bytes) {
    Expect(slot, bytes.size() + 32);  // with the length field
    const Member* members = table_->scope.members;
    if (bytes.empty()) {
        return Refuse({ErrorCode::EmptyValue, members[slot].tag});
    }
    char* out = write_number(write_prefix(end_, members[members[slot].link].tag), bytes.size());
    *out++ = soh;
    out = std::copy(bytes.begin(), bytes.end(), write_prefix(out, members[slot].tag));
    *out++ = soh;
    Place(next_.get(), end_, out);
}

// Appends cells as they are, from the next one on.
void Prepared::GatherUpTo(const Cell& stop) const noexcept {
    while (next_.get() != &stop) {
        Place(next_.get(), end_, std::copy(next_->begin, next_->end, end_));
    }
}

inline void Prepared::Turn() const noexcept {
    std::swap(begin_, other_);
    end_ = begin_ + head_size_;
    next_.reset(cells_.data());
}

inline Result<Sent> Prepared::SubmitUpTo(const char* end, Sink& sink) const noexcept {
    const std::string_view body(begin_, end);
    Turn();
    return sink.submit({table_->dictionary, table_->msg_type, header_, body});
}

Result<Sent> Prepared::Submit(Sink& sink) const noexcept {
    return simple_ && next_->slot == no_slot ? SubmitUpTo(end_, sink) : SubmitAny(sink);
}

[[gnu::noinline]] Result<Sent> Prepared::SubmitAny(Sink& sink) const noexcept {
    if (error_.code != ErrorCode{}) {
        return error_;
    }
    for (const Cell* cell = next_.get(); cell->slot != no_slot; ++cell) {
        if (cell->begin == cell->end) {
            return cell->refusal;
        }
    }
    GatherUpTo(cells_.back());
    RuleCheckingSink checked(sink);
    return SubmitUpTo(std::ranges::copy(tail_, end_).out,
                      rules_bind_writers(*table_) ? checked : sink);
}

}  // namespace fixgen::detail
