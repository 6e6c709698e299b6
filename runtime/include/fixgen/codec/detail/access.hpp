#pragma once

#include "fixgen/codec/message.hpp"
#include "fixgen/codec/prepared.hpp"
#include "fixgen/codec/view.hpp"
#include "fixgen/codec/writer.hpp"

namespace fixgen::detail {

struct Access {
    static const Parsed& parsed(const View& view) noexcept { return view.parsed_; }
    static const MessageTable& table(const View& view) noexcept {
        return *view.parsed_.layout->table;
    }

    /// Its number in the message, or 0.
    static std::uint32_t field_with(const View& view, std::uint32_t tag) noexcept {
        return view.ByTag(tag);
    }

    template <class Visit>
    static void for_each_field(const EntryView& entry, Visit visit) {
        for (std::uint32_t field = entry.begin_; field < entry.end_; ++field) {
            visit(entry.parsed_.field(field));
        }
    }

    /// Makes writer.send() go to `sink`, which must outlive the writer.
    static void bind(Writer& writer, Sink& sink) noexcept { writer.sink_ = &sink; }

    /// Each gives a finished message to `sink`, or returns its error. A view gives its body alone.
    static Result<Sent> submit(Sink& sink, const Writer& writer) noexcept {
        return writer.draft_->submit(sink);
    }
    static Result<Sent> submit(Sink& sink, const Message& message) noexcept;
    static Result<Sent> submit(Sink& sink, const Prepared& prepared) noexcept {
        return prepared.Submit(sink);
    }
    static Result<Sent> submit(Sink& sink, const View& view) noexcept;

    static Draft::Handle draft(const Message& message) noexcept;
    static const Dictionary& dictionary(const Message& message) noexcept {
        return *message.dictionary_;
    }
    static const Record& record(const Message& message) noexcept { return message.record_; }
    static Record& record(Message& message) noexcept { return message.record_; }
    template <class R>
    static const Record& record(const RecordRef<R>& entry) noexcept {
        return entry.Held();
    }
};

/// What can be sent or encoded: a Writer, a Message, a Prepared, or the body of a View.
template <class T>
concept Sendable = requires(Sink& sink, const T& message) { Access::submit(sink, message); };

}  // namespace fixgen::detail
