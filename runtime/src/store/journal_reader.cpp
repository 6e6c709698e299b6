#include "fixgen/store/journal_reader.hpp"

#include <system_error>

#include "codec/read/parser.hpp"
#include "store/accepted_messages.hpp"
#include "store/record_cursor.hpp"

namespace fixgen {
namespace {

using detail::journal::AcceptedMessages;
using detail::journal::Record;
using detail::journal::RecordKind;

// The session has judged what it received, and a writer may send what the dictionary lacks or its
// rules forbid.
std::optional<View> read_leniently(detail::Parser& parser, const Dictionary& dictionary,
                                   std::string_view bytes) {
    static const Tolerance tolerance{.allow_exponents = true};
    Validation validation = Validation::lenient();
    validation.allow_misplaced_header = true;
    validation.allow_empty_values = true;
    validation.allow_wrong_checksum = true;
    auto result = parser.parse(dictionary, bytes, validation, tolerance);
    if (result.defect && result.defect->reason == RejectReason::InvalidMsgType) {
        result = parser.parse(detail::plain_dictionary(), bytes, validation, tolerance);
    }
    return !result.defect || result.rule != nullptr ? std::optional(result.view) : std::nullopt;
}

template <class Call>
auto with_setup_errors(Call call) {
    try {
        return call();
    } catch (const std::system_error& failure) {
        throw SetupError{failure.what()};
    }
}

}  // namespace

struct JournalReader::Parts {
    Parts(const std::string& folder, const std::string& session_id, const Dictionary& typed_by,
          const JournalFilter& filter)
        : since(filter.since
                    ? filter.since->to_sys<std::chrono::nanoseconds>().time_since_epoch().count()
                    : INT64_MIN),
          as_recorded(filter.as_recorded),
          records({folder, session_id}, since),
          dictionary(&typed_by) {}

    std::optional<Record> next_message() {
        for (bool at_end = false;;) {
            while ((held = accepted.take(at_end))) {
                if (!as_recorded) {
                    return Record{held->kind, held->number, held->time, held->bytes};
                }
            }
            if (at_end) {
                return std::nullopt;
            }
            const auto record = records.next();
            at_end = !record;
            if (record) {
                accepted.add(*record);
                if (as_recorded && !record->payload.empty() &&
                    (record->is_sent() || record->kind == RecordKind::Received)) {
                    return record;
                }
            }
        }
    }

    const JournalEntry* next() {
        auto record = next_message();
        while (record && record->time < since) {
            record = next_message();
        }
        if (!record) {
            return nullptr;
        }
        entry = {
            record->is_sent(), record->number,
            std::chrono::sys_time<std::chrono::nanoseconds>(std::chrono::nanoseconds(record->time)),
            record->payload, read_leniently(parser, *dictionary, record->payload)};
        return &entry;
    }

    std::int64_t since;
    bool as_recorded;
    detail::journal::RecordCursor records;
    const Dictionary* dictionary;
    detail::Parser parser;
    AcceptedMessages accepted;
    AcceptedMessages::Held held;
    JournalEntry entry;
};

JournalReader::JournalReader(const std::string& folder, const std::string& session_id,
                             const Dictionary& dictionary, const JournalFilter& filter)
    : parts_(with_setup_errors(
          [&] { return std::make_unique<Parts>(folder, session_id, dictionary, filter); })) {}

JournalReader::JournalReader() noexcept = default;
JournalReader::JournalReader(JournalReader&&) noexcept = default;
JournalReader& JournalReader::operator=(JournalReader&&) noexcept = default;
JournalReader::~JournalReader() = default;

const JournalEntry* JournalReader::next() {
    return parts_ ? with_setup_errors([this] { return parts_->next(); }) : nullptr;
}

std::uint64_t JournalReader::unrecorded() const noexcept {
    return parts_ ? parts_->accepted.unrecorded() : 0;
}

}  // namespace fixgen
