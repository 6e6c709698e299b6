#include "fixgen/codec/detail/printing.hpp"

#include <algorithm>
#include <atomic>

#include "codec/secret_tags.hpp"

namespace fixgen {
namespace detail {
namespace {

/// A list that only grows, so that any thread can read it with no lock.
struct AddedSecret {
    std::uint32_t tag;
    const AddedSecret* next;
};

constinit std::atomic<const AddedSecret*> added_secrets = nullptr;

bool is_printed_masked(std::uint32_t tag) noexcept {
    const AddedSecret* added = added_secrets.load();
    while (added != nullptr && added->tag != tag) {
        added = added->next;
    }
    return added != nullptr || std::ranges::count(standard_secret_tags, tag) != 0;
}

void print_field(std::string& out, std::uint32_t tag, std::string_view value) {
    out += std::to_string(tag) + '=';
    for (const char c : is_printed_masked(tag) ? "***" : value) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '\\') {
            out += "\\\\";
        } else if (byte >= ' ' && byte <= '~' && c != '|') {
            out += c;
        } else {
            constexpr std::string_view hex = "0123456789abcdef";
            out += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    out += '|';
}

void print_record(std::string& out, const Record& record) {
    for (const Record::Item* item = record.first(); item != nullptr; item = item->next) {
        if (item->received) {
            continue;
        }
        if (!item->is_group()) {
            print_field(out, item->tag, item->text());
            continue;
        }
        print_field(out, item->tag, std::to_string(item->entries.count));
        for (const Record* entry = item->entries.first; entry != nullptr; entry = entry->next()) {
            print_record(out, *entry);
        }
    }
}

std::string printed_entry(const Record& entry) {
    std::string out;
    print_record(out, entry);
    return out;
}

/// The tag of the data whose length `tag` gives, in `scope` or in a group within it; or 0.
std::uint32_t data_measured_by(std::uint32_t tag, const Scope& scope, const Tables& tables) {
    if (const std::uint32_t slot = scope.slot_of(tag); slot != no_slot) {
        const Member& member = scope.members[slot];
        return member.kind == Kind::Length ? scope.members[member.link].tag : 0;
    }
    for (const Member& member : std::span(scope.members, scope.size)) {
        if (member.kind == Kind::Group) {
            if (const auto data = data_measured_by(tag, tables.groups[member.link], tables)) {
                return data;
            }
        }
    }
    return 0;
}

class PrintingSink final : public Sink {
public:
    template <class Msg>
    static std::string print(const Msg& message) {
        PrintingSink sink;
        const auto result = Access::submit(sink, message);
        return result ? std::move(sink.out_) : to_string(result.error());
    }

private:
    Result<Sent> submit(const Outbound& message) noexcept override {
        const Tables& tables = tables_of(*message.dictionary);
        const MessageTable* table = tables.find(message.msg_type);
        print_field(out_, 35, message.msg_type);
        for (const std::string_view fields : {message.header, message.body}) {
            print_fields(fields, (table != nullptr ? table : tables.envelope)->scope, tables);
        }
        return Sent{};
    }

    void print_fields(std::string_view text, const Scope& scope, const Tables& tables) {
        std::uint32_t data = 0;
        std::size_t length = 0;
        while (!text.empty()) {
            const std::size_t equals = text.find('=');
            const auto tag = parse<std::uint32_t>(text.substr(0, equals)).value_or(0);
            text.remove_prefix(equals + 1);
            const std::string_view value = text.substr(0, text.find(soh, tag == data ? length : 0));
            text.remove_prefix(std::min(text.size(), value.size() + 1));
            print_field(out_, tag, value);
            if (const std::uint32_t measured = data_measured_by(tag, scope, tables)) {
                data = measured;
                length = parse<std::size_t>(value).value_or(0);
            }
        }
    }

    std::string out_;
};

}  // namespace
}  // namespace detail

void add_secret_tag(std::uint32_t tag) {
    using detail::added_secrets;
    if (!detail::is_printed_masked(tag)) {
        auto* const added = new detail::AddedSecret{tag, added_secrets.load()};
        while (!added_secrets.compare_exchange_weak(added->next, added)) {
        }
    }
}

std::string to_string(const View& message) {
    std::string out;
    message.for_each_field([&](Field field) { detail::print_field(out, field.tag, field.value); });
    return out;
}

std::string to_string(const Message& message) {
    std::string out;
    detail::print_field(out, 35, message.msg_type());
    detail::print_record(out, detail::Access::record(message));
    return out;
}

std::string to_string(const Writer& message) {
    return detail::PrintingSink::print(message);
}

std::string to_string(const detail::Prepared& message) {
    return detail::PrintingSink::print(message);
}

std::string to_string(const detail::EntryView& entry) {
    std::string out;
    detail::Access::for_each_field(
        entry, [&](Field field) { detail::print_field(out, field.tag, field.value); });
    return out;
}

std::string to_string(const detail::RecordRef<detail::Record>& entry) {
    return detail::printed_entry(detail::Access::record(entry));
}

std::string to_string(const detail::RecordRef<const detail::Record>& entry) {
    return detail::printed_entry(detail::Access::record(entry));
}

}  // namespace fixgen
