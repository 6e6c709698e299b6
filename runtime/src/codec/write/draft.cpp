#include "fixgen/codec/detail/draft.hpp"

#include <algorithm>

#include "codec/members.hpp"
#include "codec/read/framing.hpp"
#include "codec/values/values.hpp"
#include "codec/write/arranger.hpp"
#include "codec/write/draft_pool.hpp"
#include "codec/write/rule_checking_sink.hpp"
#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen::detail {

static_assert(Arranger::short_field <= write_slack);

namespace {

/// For a top-level field. Data and its length go together.
bool is_dropped(const Parsed& received, std::uint32_t field,
                std::span<const std::uint32_t> dropped) noexcept {
    const auto has = [&](std::uint32_t tag) { return std::ranges::count(dropped, tag) != 0; };
    const Scope& scope = received.layout->table->scope;
    std::uint32_t slot = received.layout->keys[field];
    if (slot == unknown_key) {
        const std::uint32_t tag = received.field(field).tag;
        slot = scope.slot_of(tag);
        if (slot == no_slot) {
            return has(tag);
        }
    }
    const Member* members = scope.members;
    const Member& member = members[slot];
    const bool paired = member.kind == Kind::Length || member.kind == Kind::Data;
    return has(member.tag) || (paired && has(members[member.link].tag));
}

}  // namespace

Draft::Draft() {
    reserve(4096);
}

Draft::~Draft() = default;

[[gnu::hot]] Draft* Draft::acquire(const MessageTable& table) noexcept {
    Draft* draft = DraftPool::take();
    draft->end_ = draft->text_.data();
    draft->body_limit_ = draft->limit_;
    draft->table_ = &table;
    draft->outline_.clear();
    clear_slots(draft->seen_, table.scope);
    return draft;
}

[[gnu::hot]] void Draft::release() noexcept {
    DraftPool::give(this);
}

void Draft::make_plain() noexcept {
    plain_ = true;
    limit_ = text_.data() + text_.size() - short_value - write_slack;
    check_message_ = check_entries_ = misplaced_ = grouped_ = false;
    error_ = {};
    custom_msg_type_.clear();
    undefined_.clear();
}

Draft::Handle Draft::start_unchecked(const MessageTable& table) noexcept {
    Handle draft = start(table);
    draft->plain_ = false;
    draft->check_message_ = true;
    return draft;
}

Draft::Handle Draft::start(const Dictionary& dictionary, std::string_view msg_type) noexcept {
    const Tables& tables = tables_of(dictionary);
    const MessageTable* table = tables.find(msg_type);
    Handle draft = start_unchecked(table != nullptr ? *table : *tables.envelope);
    if (table == nullptr) {
        draft->custom_msg_type_ = msg_type;
        if (!tables.open || msg_type.empty() || msg_type.find(soh) != std::string_view::npos) {
            draft->fail(ErrorCode::UnknownMsgType, 35);
        }
    }
    return draft;
}

Draft::Handle Draft::start(const Parsed& received,
                           std::span<const std::uint32_t> dropped) noexcept {
    const Layout& layout = *received.layout;
    const MessageTable& table = *layout.table;
    Handle draft = start(*table.dictionary, received.value(3, 35));
    if (!draft->reserve(received.marks[layout.end - 1])) {
        return draft;
    }
    for (std::uint32_t field = 4, next = 0; field < layout.end; field = next) {
        next = std::max(field + 1, layout.extents[field].group_end);
        if (!dropped.empty() && is_dropped(received, field, dropped)) {
            continue;
        }
        for (std::uint32_t member = field + 1; !dropped.empty() && member < next; ++member) {
            const std::uint32_t tag = received.field(member).tag;
            if (std::ranges::count(dropped, tag) != 0 && table.scope.slot_of(tag) == no_slot) {
                draft->fail(ErrorCode::BadTag, tag);
                return draft;
            }
        }
        std::uint32_t slot = layout.keys[field];
        if (slot == unknown_key) {
            const auto [tag, value] = received.field(field);
            if ((value.empty() && table.scope.slot_of(tag) != no_slot) ||
                is_session_header_tag(tag)) {
                continue;  // empty, and so absent; or not the body's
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
    draft->grouped_ = true;
    draft->outline_.enter(Section::Body, draft->offset(draft->end_));
    return draft;
}

void Draft::assume(std::uint32_t slot) noexcept {
    add_slot(seen_, slot);
    if (const Member& member = table_->scope.members[slot]; member.kind == Kind::Data) {
        add_slot(seen_, member.link);
    }
}

// A field that an entry has twice is not noticed when it is set, but it was the earlier mistake.
[[gnu::cold, gnu::noinline]] void Draft::fail(ErrorCode code, std::uint32_t tag) noexcept {
    if (failed()) {
        return;
    }
    const std::uint32_t repeat = outline_.first_repeat();
    error_ = repeat != 0 ? Error{ErrorCode::RepeatedTag, read_tag(text_.data() + repeat).tag}
                         : Error{code, tag};
    plain_ = false;
    limit_ = body_limit_ = text_.data();
}

void Draft::refuse(ErrorCode code, const char* field) noexcept {
    fail(code, read_tag(field).tag);
}

[[gnu::noinline]] bool Draft::reserve(std::size_t size) noexcept {
    const std::size_t used = offset(end_);
    if (size > max_parsed_size || used + size > max_parsed_size) {
        fail(ErrorCode::BufferFull, 0);
    }
    if (failed()) {
        return false;
    }
    if (const std::size_t needed = used + size + short_value + write_slack; needed > text_.size()) {
        const bool in_body = body_limit_ == limit_;
        text_.grow(std::max(text_.size() * 2, needed));
        outline_.reserve(text_.size());
        end_ = text_.data() + used;
        limit_ = text_.data() + text_.size() - short_value - write_slack;
        body_limit_ = in_body ? limit_ : text_.data();
        plain_ = plain_ && text_.size() <= DraftPool::large_text;
    }
    return true;
}

inline const Scope& Draft::scope_of(std::uint32_t node) const noexcept {
    return node == 0 ? table_->scope : scope_of(outline_.parts()[outline_.runs()[node].group]);
}

const Scope& Draft::scope_of(const Outline::Part& group) const noexcept {
    return tables_of(*table_->dictionary).groups[scope_of(group.parent).members[group.slot].link];
}

char* Draft::append(std::uint32_t tag, std::string_view text) noexcept {
    char* const field = make_room(text.size());
    if (field != nullptr) {
        end_ = std::copy(text.begin(), text.end(), write_prefix(field, tag));
        *end_++ = soh;
    }
    return field;
}

// Takes a top-level slot, and says where its field goes; None if it was taken before. A field
// whose tag is also a group's goes to the front, unless it `may_stay` and no group precedes it.
inline Draft::Section Draft::claim(std::uint32_t slot, bool may_stay) noexcept {
    const Member& member = table_->scope.members[slot];
    if (has_slot(seen_, slot)) [[unlikely]] {
        fail(ErrorCode::RepeatedTag, member.tag);
        return Section::None;
    }
    add_slot(seen_, slot);
    const bool in_body = slot >= table_->body_begin && slot < table_->body_end;
    if (in_body && !member.shadowed) [[likely]] {
        return Section::Body;
    }
    if (in_body && may_stay && !grouped_ && outline_.runs().size() == 1) {
        return Section::Body;
    }
    plain_ = false;
    misplaced_ = true;
    if (in_body) {
        return member.kind == Kind::Group ? Section::Body : Section::Front;
    }
    return slot < table_->body_begin ? Section::Header : Section::Trailer;
}

inline void Draft::enter(Section section, const char* field) noexcept {
    if (section == Section::Body ? body_limit_ != limit_ : !outline_.is_in(section)) {
        outline_.enter(section, offset(field));
        body_limit_ = section == Section::Body ? limit_ : text_.data();
    }
}

inline void Draft::enter(std::uint32_t entry, const char* field) noexcept {
    if (!outline_.is_in(entry)) {
        outline_.enter(entry, offset(field));
        body_limit_ = text_.data();
    }
}

// Records where the field that was just appended belongs.
void Draft::place(std::uint32_t node, std::uint32_t slot, const char* field,
                  bool may_stay) noexcept {
    if (node != 0) {
        enter(node, field);
        outline_.add_piece(
            {offset(field), static_cast<std::uint32_t>(end_ - field), slot * Outline::key_step});
    } else if (const Section section = claim(slot, may_stay); section != Section::None) {
        enter(section, field);
    }
}

void Draft::put_data(std::uint32_t node, std::uint32_t slot, std::string_view bytes) noexcept {
    if (failed()) {
        return;
    }
    const Member* members = scope_of(node).members;
    if (bytes.empty()) {
        return fail(ErrorCode::EmptyValue, members[slot].tag);
    }
    if (node == 0 && has_slot(seen_, slot)) {
        return fail(ErrorCode::RepeatedTag, members[slot].tag);
    }
    const auto add = [&](std::uint32_t member, std::string_view text) {
        if (const char* field = append(members[member].tag, text)) {
            place(node, member, field, false);
        }
    };
    with_text(std::uint64_t{bytes.size()},
              [&](std::string_view length) { add(members[slot].link, length); });
    add(slot, bytes);
}

void Draft::set(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept {
    if (failed()) {
        return;
    }
    if (tag == 0 || tag > max_tag) {
        return fail(ErrorCode::BadTag, tag);
    }
    const Scope& scope = scope_of(node);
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
    if (const char* field = append(tag, text)) {
        place(node, slot, field, false);
    }
}

void Draft::set_undefined(std::uint32_t node, std::uint32_t tag, std::string_view text) noexcept {
    // A reader would take it for a member of a group inside, or for the end of this entry.
    const Scope* groups = tables_of(*table_->dictionary).groups;
    const auto holds = [&](const Member& member) {
        return member.kind == Kind::Group && groups[member.link].slot_of(tag) != no_slot;
    };
    const Scope& own = scope_of(node);
    bool taken = std::any_of(own.members, own.members + own.size, holds);
    for (std::uint32_t outer = node; outer != 0 && !taken;) {
        outer = outline_.parts()[outline_.runs()[outer].group].parent;
        taken = scope_of(outer).slot_of(tag) != no_slot;
    }
    if (taken) {
        return fail(ErrorCode::BadTag, tag);
    }

    // In an entry, it follows the members that have been set so far.
    bool repeated = node == 0 && std::ranges::find(undefined_, tag) != undefined_.end();
    std::uint32_t key = 0;
    outline_.for_each_piece(node, [&](Outline::Piece piece) {
        repeated = repeated || (piece.key % Outline::key_step != 0 &&
                                read_tag(text_.data() + piece.begin).tag == tag);
        key = std::max(key, piece.key + 1);
    });
    if (repeated || (node != 0 && key % Outline::key_step == 0)) {
        return fail(repeated ? ErrorCode::RepeatedTag : ErrorCode::BufferFull, tag);
    }
    const char* field = append(tag, text);
    if (field != nullptr && node == 0) {
        plain_ = false;
        undefined_.push_back(tag);
        enter(Section::Body, field);
    } else if (field != nullptr) {
        enter(node, field);
        outline_.add_piece({offset(field), static_cast<std::uint32_t>(end_ - field), key});
    }
}

std::uint32_t Draft::group_slot(std::uint32_t node, std::uint32_t counter) noexcept {
    if (failed()) {
        return no_slot;
    }
    const Scope& scope = scope_of(node);
    const std::uint32_t slot = scope.slot_of(counter);
    if (slot == no_slot || scope.members[slot].kind != Kind::Group ||
        (node == 0 && slot >= table_->body_end)) {
        fail(ErrorCode::BadTag, counter);
    }
    plain_ = false;
    check_entries_ = true;
    return slot;
}

std::uint32_t Draft::open_group(std::uint32_t parent, std::uint32_t slot) noexcept {
    if (failed()) [[unlikely]] {
        return 0;
    }
    if (const std::uint32_t group = outline_.find_group(parent, slot)) {
        return group;
    }
    const Section section = parent == 0 ? claim(slot, false) : Section::Body;
    char* const counter = make_room(0);
    if (counter == nullptr) [[unlikely]] {
        return 0;
    }
    if (parent != 0) {
        enter(parent, counter);
    }
    const Member& member = scope_of(parent).members[slot];
    char* const digit = write_prefix(counter, member.tag);
    store(digit, static_cast<std::uint16_t>(key_of("0\001")));
    end_ = digit + 2;
    body_limit_ = text_.data();
    plain_ = false;
    grouped_ = true;
    check_entries_ =
        check_entries_ || tables_of(*table_->dictionary).groups[member.link].needs_check;
    return outline_.add_group(parent, slot, section, offset(counter), offset(digit));
}

std::uint32_t Draft::add_entry(std::uint32_t parent, std::uint32_t slot) noexcept {
    const std::uint32_t group = open_group(parent, slot);
    if (group == 0) [[unlikely]] {
        return no_node;
    }
    const std::uint32_t entry = outline_.add_entry(group, text_.data(), offset(end_));
    const Outline::Part& part = outline_.last_group();
    body_limit_ = text_.data();
    if (part.count > Outline::most_in_one_digit) {
        plain_ = false;
        misplaced_ = true;
    }
    if (scope_of(part).members[0].kind == Kind::Group) [[unlikely]] {
        open_group(entry, 0);
    }
    return entry;
}

std::uint32_t Draft::add_entry_with(std::uint32_t parent, std::uint32_t slot,
                                    std::string_view delimiter) noexcept {
    const std::uint32_t entry = add_entry(parent, slot);
    if (entry != no_node) {
        const Member& first = scope_of(entry).members[0];
        if (first.kind == Kind::Length) {
            put_data(entry, first.link, delimiter);
        } else if (first.kind != Kind::Group) {
            set(entry, first.tag, delimiter);
        }
    }
    return entry;
}

void Draft::check_entries() noexcept {
    std::uint64_t seen[max_slots / 64];
    const auto runs = outline_.runs();
    std::uint32_t whole = 0;  // a group whose entries need only their delimiter
    for (std::uint32_t entry = 1; entry < runs.size(); ++entry) {
        const std::uint32_t group = runs[entry].group;
        if (group == 0 || group == whole) {
            continue;
        }
        const Scope& scope = scope_of(outline_.parts()[group]);
        clear_slots(seen, scope);
        add_slot(seen, 0);
        if (scope.conditions == 0 && first_missing(scope, seen) == no_slot) {
            whole = group;
            continue;
        }
        outline_.for_each_piece(
            entry, [&](Outline::Piece piece) { add_slot(seen, piece.key / Outline::key_step); });
        if (const std::uint32_t missing = first_missing(scope, seen); missing != no_slot) {
            return fail(ErrorCode::MissingField, scope.members[missing].tag);
        }
    }
}

Outbound Draft::parts() noexcept {
    Outbound message{table_->dictionary, table_->msg_type, {}, {text_.data(), end_}};
    if (!custom_msg_type_.empty()) {
        message.msg_type = custom_msg_type_;
    }
    trailer_size_ = 0;
    if (!failed() && (misplaced_ || !outline_.sorted())) {
        if (arranger_ == nullptr) [[unlikely]] {
            arranger_ = std::make_unique<Arranger>();
        }
        if (arranger_->arrange(*table_, outline_, message.body)) [[likely]] {
            message.header = arranger_->header();
            message.body = arranger_->body();
            trailer_size_ = arranger_->trailer_size();
        } else {
            fail(ErrorCode::RepeatedTag, 0);  // it finds the tag
        }
    }
    if (failed()) [[unlikely]] {
        message.body = message.body.substr(0, 0);
    }
    return message;
}

Error Draft::finish() noexcept {
    if ((check_message_ || table_->scope.needs_check) && !failed()) {
        const std::uint32_t missing = first_missing(table_->scope, seen_, table_->body_begin);
        if (missing < table_->body_end) {
            fail(ErrorCode::MissingField, table_->scope.members[missing].tag);
        }
    }
    if (check_entries_ && !failed()) {
        check_entries();
    }
    return error_;
}

Result<Sent> Draft::check_and_submit(Sink& sink) noexcept {
    const Outbound message = parts();
    if (finish().code != ErrorCode{}) [[unlikely]] {
        return error_;
    }
    if (rules_bind_writers(*table_)) [[unlikely]] {
        return RuleCheckingSink(sink).submit(message);
    }
    return sink.submit(message);
}

}  // namespace fixgen::detail
