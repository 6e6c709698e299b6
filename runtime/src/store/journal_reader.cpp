#include "fixgen/store/journal_reader.hpp"

#include <system_error>

#include "fixgen/codec/decoder.hpp"
#include "store/accepted_messages.hpp"
#include "store/record_cursor.hpp"

namespace fixgen {
namespace {

using detail::journal::AcceptedMessages;
using detail::journal::Record;
using detail::journal::RecordKind;

// The session has judged what it received, and a writer may send what the dictionary lacks.
Decoder forgiving_decoder(const Dictionary& dictionary) {
    Validation validation = Validation::lenient();
    validation.allow_misplaced_header = true;
    validation.allow_empty_values = true;
    validation.allow_wrong_checksum = true;
    return {dictionary, validation, {.allow_exponents = true}};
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
    Parts(const std::string& folder, const std::string& session_id, const Dictionary& dictionary,
          const JournalFilter& filter)
        : since(filter.since
                    ? filter.since->to_sys<std::chrono::nanoseconds>().time_since_epoch().count()
                    : INT64_MIN),
          as_recorded(filter.as_recorded),
          records({folder, session_id}, since),
          decoder(forgiving_decoder(dictionary)) {}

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
        auto view = decoder.decode(record->payload);
        if (!view && view.error().reason == RejectReason::InvalidMsgType) {
            view = untyped_decoder.decode(record->payload);
        }
        entry = {record->is_sent(), record->number,
                 std::chrono::sys_time(std::chrono::nanoseconds(record->time)), record->payload,
                 view ? std::optional(*view) : std::nullopt};
        return &entry;
    }

    std::int64_t since;
    bool as_recorded;
    detail::journal::RecordCursor records;
    Decoder decoder;
    Decoder untyped_decoder = forgiving_decoder(detail::plain_dictionary());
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
