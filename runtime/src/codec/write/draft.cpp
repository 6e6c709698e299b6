// A draft's life, and setting its fields. draft_order.cpp puts them in their places.

#include "fixgen/codec/detail/draft.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/framing.hpp"
#include "codec/values/values.hpp"
#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {
namespace {

constinit thread_local Draft* free_drafts = nullptr;

}  // namespace

Draft::Draft() : nodes_(64) {
    nodes_[0] = {nullptr, 0, still_open, 0, 0, 0, 0, no_slot, no_slot, false};
    reserve(4096);
}

[[gnu::noinline]] Draft* Draft::acquire_new(const MessageTable& table) {
    (new Draft)->release();
    return acquire(table);
}

[[gnu::hot]] void Draft::release() noexcept {
    next_free_ = std::exchange(free_drafts, this);
    if (!plain_ || owner_ != &free_drafts) [[unlikely]] {
        adopt();
    }
}

void Draft::make_plain() noexcept {
    plain_ = true;
    open_ = header_end_ = shadowed_end_ = 0;
    check_message_ = check_entries_ = false;
    error_ = {};
    nodes_[0].child = 0;
    trailer_.clear();
    custom_msg_type_.clear();
    undefined_.clear();
}

// The thread that a draft is returned to frees it when it ends.
[[gnu::noinline]] void Draft::adopt() noexcept {
    static thread_local const struct Cleaner {
        ~Cleaner() {
            while (free_drafts != nullptr) {
                delete std::exchange(free_drafts, free_drafts->next_free_);
            }
        }
    } cleaner;
    owner_ = &free_drafts;
    make_plain();
}

[[gnu::hot]] Draft* Draft::acquire(const MessageTable& table) noexcept {
    Draft* draft = free_drafts;
    if (draft == nullptr) [[unlikely]] {
        return acquire_new(table);
    }
    free_drafts = draft->next_free_;
    draft->end_ = draft->text_.data();
    draft->append_limit_ = draft->limit_;
    draft->cursor_ = no_cursor;
    draft->table_ = &table;
    draft->node_count_ = 1;
    draft->sketched_slot_ = no_slot;
    clear_slots(draft->seen_, table.scope);
    return draft;
}

Draft::Handle Draft::start(const Dictionary& dictionary, std::string_view msg_type) noexcept {
    const Tables& tables = tables_of(dictionary);
    const MessageTable* table = tables.find(msg_type);
    Handle draft = start(table != nullptr ? *table : *tables.envelope);
    draft->plain_ = false;
    draft->check_message_ = true;
    if (table == nullptr) {
        draft->custom_msg_type_ = msg_type;
        if (!tables.open || msg_type.empty() || msg_type.find(soh) != std::string_view::npos) {
            draft->fail(ErrorCode::UnknownMsgType, 35);
        }
    }
    return draft;
}

Draft::Handle Draft::start(const Parsed& received) noexcept {
    const Layout& layout = *received.layout;
    const MessageTable& table = *layout.table;
    Handle draft = start(*table.dictionary, received.value(3, 35));
    draft->stop_appending();
    if (!draft->reserve(received.marks[layout.end - 1])) {
        return draft;
    }
    for (std::uint32_t field = 4, next = 0; field < layout.end; field = next) {
        next = std::max(field + 1, layout.extents[field].group_end);
        std::uint32_t slot = layout.keys[field];
        if (slot == unknown_key) {
            const std::uint32_t tag = received.field(field).tag;
            if (table.scope.slot_of(tag) != no_slot) {
                continue;  // empty, and so absent
            }
            draft->undefined_.push_back(tag);
        } else if (slot >= table.body_begin && slot < table.body_end) {
            add_slot(draft->seen_, slot);
        } else {
            continue;
        }
        draft->end_ = std::copy(received.data + received.marks[field - 1],
                                received.data + received.marks[next - 1], draft->end_);
    }
    return draft;
}

void Draft::assume(std::uint32_t slot) noexcept {
    add_slot(seen_, slot);
    if (const Member& member = table_->scope.members[slot]; member.kind == Kind::Data) {
        add_slot(seen_, member.link);
    }
}

void Draft::fail(ErrorCode code, std::uint32_t tag) noexcept {
    if (!failed()) {
        plain_ = false;
        error_ = {code, tag};
    }
}

bool Draft::reserve(std::size_t size) noexcept {
    const std::size_t used = offset(end_);
    if (size > max_parsed_size || used + size > max_parsed_size) {
        fail(ErrorCode::BufferFull, 0);
        return false;
    }
    if (const std::size_t needed = used + size + short_value + write_slack; needed > text_.size()) {
        const bool appending = append_limit_ == limit_;
        text_.grow(std::max(text_.size() * 2, needed));
        end_ = text_.data() + used;
        limit_ = text_.data() + text_.size() - short_value - write_slack;
        append_limit_ = appending ? limit_ : text_.data();
    }
    return true;
}

char* Draft::append(std::uint32_t tag, std::string_view text) noexcept {
    if (!reserve(text.size())) {
        return nullptr;
    }
    char* field = end_;
    end_ = std::copy(text.begin(), text.end(), write_prefix(field, tag));
    *end_++ = soh;
    return field;
}

void Draft::put_data(std::uint32_t node, std::uint32_t slot, std::string_view bytes) noexcept {
    if (failed()) {
        return;
    }
    need_nodes();
    const Member* members = nodes_[node].scope->members;
    if (bytes.empty()) {
        return fail(ErrorCode::EmptyValue, members[slot].tag);
    }
    if (node == 0 && has_slot(seen_, slot)) {
        return fail(ErrorCode::RepeatedTag, members[slot].tag);
    }
    const std::uint32_t length_slot = members[slot].link;
    char* length = with_text(std::uint64_t{bytes.size()}, [&](std::string_view text) {
        return append(members[length_slot].tag, text);
    });
    if (length == nullptr || place(node, length_slot, length) == no_node) {
        return;
    }
    if (char* field = append(members[slot].tag, bytes)) {
        const auto size = static_cast<std::uint32_t>(end_ - field);
        const std::uint32_t at = place(node, slot, field);
        if (node != 0 && at != no_node) {
            add_child(node, slot, at, at + size);  // so that a walk of the entry can step over it
        }
    }
}

void Draft::set(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept {
    if (failed()) {
        return;
    }
    if (tag == 0 || tag > max_tag) {
        return fail(ErrorCode::BadTag, tag);
    }
    need_nodes();
    const Scope& scope = *nodes_[node].scope;
    const std::uint32_t slot = scope.slot_of(tag);
    const Kind kind = slot == no_slot ? Kind::Text : scope.members[slot].kind;
    if (is_session_tag(tag) && (node == 0 || slot == no_slot)) {
        return fail(ErrorCode::ReservedTag, tag);
    }
    if (kind == Kind::Length || kind == Kind::Group) {
        return fail(ErrorCode::ReservedTag, tag);
    }
    if (kind == Kind::Data) {
        return put_data(node, slot, text);
    }
    if (text.empty() || text.find(soh) != std::string_view::npos || !well_formed(kind, text)) {
        return fail(refusal(text), tag);
    }
    if (slot == no_slot) {
        return set_undefined(node, tag, text);
    }
    if (char* field = append(tag, text)) {
        place(node, slot, field);
    }
}

std::uint32_t Draft::group_slot(std::uint32_t node, std::uint32_t counter) noexcept {
    if (failed()) {
        return no_slot;
    }
    need_nodes();
    const Scope& scope = *nodes_[node].scope;
    const std::uint32_t slot = scope.slot_of(counter);
    if (slot == no_slot || scope.members[slot].kind != Kind::Group ||
        (node == 0 && slot >= table_->body_end)) {
        fail(ErrorCode::BadTag, counter);
    }
    check_entries_ = true;
    return slot;
}

std::uint32_t Draft::add_entry_with(std::uint32_t parent, std::uint32_t slot,
                                    std::string_view delimiter) noexcept {
    const std::uint32_t entry = add_entry_anywhere(parent, slot);
    if (entry != no_node) {
        const Member& first = nodes_[entry].scope->members[0];
        if (first.kind == Kind::Length) {
            put_data(entry, first.link, delimiter);
        } else if (first.kind != Kind::Group) {
            set(entry, first.tag, delimiter);
        }
    }
    return entry;
}

Outbound Draft::parts() noexcept {
    if (!trailer_.empty()) [[unlikely]] {
        if (!reserve(trailer_.size())) {
            trailer_.clear();
        }
        std::ranges::copy(trailer_, end_);
    }
    const char* body = text_.data() + header_end_;
    const std::string_view msg_type =
        custom_msg_type_.empty() ? table_->msg_type : custom_msg_type_;
    return {table_->dictionary, msg_type, {text_.data(), body}, {body, end_ + trailer_.size()}};
}

Error Draft::finish() noexcept {
    if ((check_message_ || table_->scope.needs_check) && !failed()) {
        need_nodes();
        const std::uint32_t missing = first_missing(table_->scope, seen_, table_->body_begin);
        if (missing < table_->body_end) {
            fail(ErrorCode::MissingField, table_->scope.members[missing].tag);
        }
    }
    if (check_entries_ && !failed()) {
        need_nodes();
        check_entries();
    }
    return error_;
}

Result<Sent> Draft::check_and_submit(Sink& sink) noexcept {
    finish();
    const Outbound message = parts();
    if (failed()) [[unlikely]] {
        return error_;
    }
    return sink.submit(message);
}

}  // namespace fixgen::detail
