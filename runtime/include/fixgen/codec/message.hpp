#pragma once

#include <cstdint>
#include <iterator>
#include <list>  // programs may rely on its being included
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "fixgen/codec/detail/formats.hpp"
#include "fixgen/codec/detail/record.hpp"
#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen {
namespace detail {

template <class R>
class RecordRef;

/// Asks for a typed Message that lacks even its required fields.
struct Unfilled {};

}  // namespace detail

/// A repeating group of an owning message. `R` is const where the message is.
template <class Group, class R>
class OwnedGroup {
    using Entry = typename Group::template Fields<detail::RecordRef<R>>;

public:
    class iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        iterator() noexcept = default;
        explicit iterator(detail::Record* at) noexcept : at_(at) {}

        Entry operator*() const noexcept { return Entry(*at_); }
        iterator& operator++() noexcept { return *this = iterator(at_->next()); }
        iterator operator++(int) noexcept { return iterator(std::exchange(at_, at_->next())); }
        bool operator==(const iterator&) const noexcept = default;

    private:
        detail::Record* at_ = nullptr;
    };

    OwnedGroup(R& parent, std::uint32_t counter) noexcept : parent_(&parent), counter_(counter) {}

    iterator begin() const noexcept { return iterator(parent_->entries(counter_).first); }
    iterator end() const noexcept { return iterator(); }
    std::size_t size() const noexcept { return parent_->entries(counter_).count; }
    bool empty() const noexcept { return size() == 0; }
    Entry operator[](std::size_t index) const noexcept {
        return *std::ranges::next(begin(), static_cast<std::ptrdiff_t>(index));
    }

    /// Adds an entry with its delimiter and its other required fields.
    template <class Typed = Group>
    Entry add(const typename Typed::Required& required) const {
        Entry entry(parent_->add_entry(counter_));
        detail::Filler::fill(entry, required);
        return entry;
    }

    /// For a group reached by number: adds an entry with no fields.
    Entry add() const
        requires(!requires { typename Group::Required; })
    {
        return Entry(parent_->add_entry(counter_));
    }

    /// Removes each entry for which `unwanted(entry)` is true, and with the last one the counter.
    template <class Predicate>
    void erase_if(Predicate unwanted) const {
        detail::Record* kept = nullptr;
        for (detail::Record* at = parent_->entries(counter_).first; at != nullptr;) {
            detail::Record* const entry = std::exchange(at, at->next());
            if (unwanted(Entry(*entry))) {
                parent_->erase_entry(counter_, kept);
            } else {
                kept = entry;
            }
        }
    }

    /// Writes the counter even if no entry is added. A required group needs this or an entry.
    void allow_empty() const { parent_->open_group(counter_); }

private:
    R* parent_;
    std::uint32_t counter_;
};

namespace detail {

struct AnyGroup {
    template <class Base>
    using Fields = Base;
};

/// Reading and changing a record, for a `Self` that holds or refers to one.
template <class Self>
class RecordAccess {
public:
    /// A field by number: its wire text, or that text read as `T`. Empty if absent or malformed.
    template <class T = std::string_view>
    std::optional<T> get(std::uint32_t tag) const noexcept {
        const Record::Item* item = record().find(tag);
        return item == nullptr || item->is_group() ? std::nullopt : Format<T>::parse(item->text());
    }

    /// Sets or replaces any tag by number. A bad value is reported when the message is sent.
    template <class T>
    Self& set(std::uint32_t tag, const T& value) {
        with_text(value, [&](std::string_view text) { record().set(tag, text); });
        return static_cast<Self&>(*this);
    }

    /// An empty one removes the field.
    template <class T>
    Self& set(std::uint32_t tag, const std::optional<T>& value) {
        return value ? set(tag, *value) : Omit(static_cast<Self&>(*this), tag);
    }

    /// Removes a field, or a group with its entries.
    void erase(std::uint32_t tag) noexcept { record().erase(tag); }

    /// A repeating group by the number of its counter.
    auto group(std::uint32_t counter) const noexcept {
        return OwnedGroup<AnyGroup, const Record>(record(), counter);
    }
    auto group(std::uint32_t counter) noexcept {
        return OwnedGroup<AnyGroup, std::remove_reference_t<decltype(record())>>(record(), counter);
    }

protected:
    // Generated accessors call these. Their capitals keep them apart from generated names.
    template <class T, std::uint32_t Tag, std::uint32_t Slot>
    T Get() const noexcept {
        return get<T>(Tag).value_or(T{});
    }

    template <class T, std::uint32_t Tag, std::uint32_t Slot>
    std::optional<T> Find() const noexcept {
        return get<T>(Tag);
    }

    template <std::uint32_t Tag, std::uint32_t Slot, bool Shadowed = false, class Typed, class T>
    Typed& Put(Typed& self, const T& value) {
        record().template put<Tag, Slot>(value);
        return self;
    }

    template <std::uint32_t Tag, std::uint32_t Slot, class Typed>
    Typed& PutData(Typed& self, std::string_view bytes) {
        record().set(Tag, bytes);
        return self;
    }

    template <class Typed>
    Typed& Omit(Typed& self, std::uint32_t tag) noexcept {
        record().erase(tag);
        return self;
    }

    template <class Group, std::uint32_t Tag, std::uint32_t Slot>
    auto Entries() const noexcept {
        return OwnedGroup<Group, const Record>(record(), Tag);
    }

    template <class Group, std::uint32_t Tag, std::uint32_t Slot>
    auto Entries() noexcept {
        return OwnedGroup<Group, std::remove_reference_t<decltype(record())>>(record(), Tag);
    }

    template <template <class> class Fields>
    auto Header() const noexcept {
        return Fields<RecordRef<const Record>>(record());
    }

    template <template <class> class Fields>
    auto Header() noexcept {
        return Fields<RecordRef<Record>>(record());
    }

private:
    const Record& record() const noexcept { return static_cast<const Self&>(*this).Held(); }
    auto& record() noexcept { return static_cast<Self&>(*this).Held(); }
};

template <class R>
class RecordRef : public RecordAccess<RecordRef<R>> {
public:
    explicit RecordRef(R& record) noexcept : record_(&record) {}

private:
    friend Access;
    friend RecordAccess<RecordRef>;
    R& Held() const noexcept { return *record_; }

    R* record_;
};

}  // namespace detail

/// A message that owns its fields, for tests, queues and code off the hot path. Setting a field
/// again replaces it. Text that a getter returned lives until the message is next changed.
class Message : public detail::RecordAccess<Message> {
public:
    /// An empty message, to be set by tag number.
    Message(const Dictionary& dictionary, std::string_view msg_type)
        : dictionary_(&dictionary), msg_type_(msg_type) {}

    /// A copy of a received message. Its header can be read, but is not sent on.
    explicit Message(const View& received);

    std::string_view msg_type() const noexcept { return msg_type_; }

    /// Whether the two would be sent with the same fields, in whatever order they were set.
    friend bool operator==(const Message& left, const Message& right) noexcept {
        return left.msg_type_ == right.msg_type_ && left.Held() == right.Held();
    }

protected:
    explicit Message(const detail::MessageTable& table)
        : dictionary_(table.dictionary), table_(&table), msg_type_(table.msg_type) {}

private:
    friend RecordAccess;
    friend detail::Access;

    const detail::Record& Held() const noexcept { return record_; }
    detail::Record& Held() noexcept { return record_; }

    const Dictionary* dictionary_;
    const detail::MessageTable* table_ = nullptr;  // if known without a search
    std::string msg_type_;
    detail::RootRecord record_;
};

}  // namespace fixgen
