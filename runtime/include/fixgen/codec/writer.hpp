#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "fixgen/codec/detail/draft.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen {
namespace detail {
class EntryWriter;
}

/// A repeating group being written. It and its entries live as long as the message's writer.
template <class Group = void>
class GroupWriter {
public:
    GroupWriter(detail::Draft& draft, std::uint32_t parent, std::uint32_t slot,
                std::uint64_t prefix = 0, bool in_body = false) noexcept
        : draft_(&draft), parent_(parent), slot_(slot), prefix_(prefix), in_body_(in_body) {}

    /// Adds an entry with its delimiter and its other required fields.
    template <class Typed = Group>
    [[gnu::always_inline]] typename Typed::Writer add(
        const typename Typed::Required& required) const noexcept {
        typename Typed::Writer entry(*draft_,
                                     !Typed::Writer::Plain ? draft_->add_entry(parent_, slot_)
                                     : in_body_ ? draft_->add_plain_body_entry(slot_, prefix_)
                                                : draft_->add_plain_entry(parent_, slot_));
        detail::Filler::fill(entry, required);
        return entry;
    }

    /// For a group reached by number: adds an entry, given its delimiter's value.
    template <class T, class Entry = detail::EntryWriter>
        requires std::is_void_v<Group>
    Entry add(const T& delimiter) const noexcept {
        return detail::with_text(delimiter, [this](std::string_view text) {
            return Entry(*draft_, draft_->add_entry_with(parent_, slot_, text));
        });
    }

    /// Writes the counter even if no entry is added. A required group needs this or an entry.
    void allow_empty() const noexcept { draft_->open_group(parent_, slot_); }

private:
    detail::Draft* draft_;
    std::uint32_t parent_;
    std::uint32_t slot_;
    std::uint64_t prefix_;  // of the counter, for a typed group in the body
    bool in_body_;
};

namespace detail {

class EntryWriter {
public:
    EntryWriter(Draft& draft, std::uint32_t node) noexcept : draft_(&draft), node_(node) {}

    /// Sets any tag by number, from text or from any field type.
    template <class T>
    EntryWriter& set(std::uint32_t tag, const T& value) noexcept {
        with_text(value, [&](std::string_view text) { draft_->set(node_, tag, text); });
        return *this;
    }

    template <class T>
    EntryWriter& set(std::uint32_t tag, const std::optional<T>& value) noexcept {
        return value ? set(tag, *value) : *this;
    }

    /// A repeating group by the number of its counter.
    GroupWriter<> group(std::uint32_t counter) noexcept {
        return {*draft_, node_, draft_->group_slot(node_, counter)};
    }

protected:
    // Generated accessors call these. Their capitals keep them apart from generated names.
    template <std::uint32_t Tag, std::uint32_t Slot, bool Shadowed = false, class Self, class T>
    [[gnu::always_inline]] Self& Put(Self& self, const T& value) noexcept {
        draft_->put_in<Tag, Slot>(node_, value);
        return self;
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class Self>
    Self& PutData(Self& self, std::string_view bytes) noexcept {
        draft_->put_data(node_, Slot, bytes);
        return self;
    }

    template <class Self>
    static Self& Omit(Self& self, std::uint32_t /*tag*/) noexcept {
        return self;
    }

    template <class Group, std::uint32_t Tag, std::uint32_t Slot>
    [[gnu::always_inline]] GroupWriter<Group> Entries() noexcept {
        return {*draft_, node_, Slot};
    }

private:
    Draft* draft_;
    std::uint32_t node_;
};

}  // namespace detail

/// The tags to leave out of a copy, as in `Without({11, 41})`. It refers to them, so make it in the
/// call that takes it.
struct Without {
    explicit Without(std::span<const std::uint32_t> list) noexcept : tags(list) {}
    explicit Without(std::initializer_list<std::uint32_t> list) noexcept : tags(list) {}

    std::span<const std::uint32_t> tags;
};

/// Writes one message, with calls in any order. The first mistake sticks, and is what send() or
/// Encoder::encode() returns. A writer that is dropped unsent sends nothing.
class Writer {
public:
    /// A message to be set by tag number.
    Writer(const Dictionary& dictionary, std::string_view msg_type) noexcept
        : draft_(detail::Draft::start(dictionary, msg_type)) {}

    /// The body of a received message, to which a new header and further fields can be added.
    explicit Writer(const View& received) noexcept;

    /// The same, less some fields and whole groups, which can then be set anew. Naming a member of
    /// a group that stays is a BadTag: edit entries in a Message.
    Writer(const View& received, Without dropped) noexcept;

    /// Sets any tag by number, from text or from any field type. A data field brings its length,
    /// and an empty std::optional sets nothing.
    template <class T>
    Writer& set(std::uint32_t tag, const T& value) noexcept {
        detail::EntryWriter(*draft_, 0).set(tag, value);
        return *this;
    }

    /// A repeating group by the number of its counter.
    GroupWriter<> group(std::uint32_t counter) noexcept {
        return detail::EntryWriter(*draft_, 0).group(counter);
    }

    /// Sends on the session that started this writer. After a failure it may be called again.
    Result<Sent> send() noexcept {
        if (sink_ == nullptr || sent_) [[unlikely]] {
            return Error{sent_ ? ErrorCode::AlreadySent : ErrorCode::NoSession};
        }
        const auto result = draft_->submit(*sink_);
        sent_ = static_cast<bool>(result);
        return result;
    }

protected:
    explicit Writer(const detail::MessageTable& table) noexcept
        : draft_(detail::Draft::start(table)) {}

    template <std::uint32_t Tag, std::uint32_t Slot, bool Shadowed = false, class Self, class T>
    [[gnu::always_inline]] Self& Put(Self& self, const T& value) noexcept {
        if constexpr (Shadowed) {
            draft_->put(0, Slot, detail::prefix_of(Tag), value);
        } else {
            draft_->put_in_body<Tag, Slot>(value);
        }
        return self;
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class Self>
    Self& PutData(Self& self, std::string_view bytes) noexcept {
        draft_->put_data(0, Slot, bytes);
        return self;
    }

    template <class Self>
    static Self& Omit(Self& self, std::uint32_t /*tag*/) noexcept {
        return self;
    }

    template <class Group, std::uint32_t Tag, std::uint32_t Slot>
    [[gnu::always_inline]] GroupWriter<Group> Entries() noexcept {
        return {*draft_, 0, Slot, detail::prefix_of(Tag), true};
    }

    template <template <class> class Fields>
    auto Header() noexcept {
        return Fields<detail::EntryWriter>(*draft_, 0);
    }

private:
    friend detail::Access;

    detail::Draft::Handle draft_;
    detail::Sink* sink_ = nullptr;
    bool sent_ = false;
};

}  // namespace fixgen
