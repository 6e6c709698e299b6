#pragma once

#include <cstring>
#include <string>

#include "engine/worker/envelope.hpp"
#include "session/buffer.hpp"

namespace fixgen::detail {

/// Envelopes with their text, oldest first, for one thread. Its owner bounds it.
class EnvelopeQueue {
public:
    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return records_.size(); }

    void push(const Envelope& envelope) {
        char* const record = records_.reserve(envelope.size());
        std::memcpy(record, &envelope, sizeof envelope);
        envelope.copy_text_to(record + sizeof envelope);
        records_.commit(envelope.size());
    }

    /// Its text lives until the next `push` or `trim`.
    [[nodiscard]] Envelope front() const {
        Envelope envelope;
        std::memcpy(&envelope, records_.bytes().data(), sizeof envelope);
        envelope.point_at(records_.bytes().data() + sizeof envelope);
        return envelope;
    }
    void pop() { records_.consume(front().size()); }
    /// Pops the oldest, whose text then lives in `text`, whatever is pushed meanwhile.
    Envelope take(std::string& text) {
        Envelope envelope = front();
        text.resize(envelope.text_size());
        envelope.copy_text_to(text.data());
        envelope.point_at(text.data());
        pop();
        return envelope;
    }

    [[nodiscard]] std::size_t memory() const { return records_.capacity(); }
    void reserve(std::size_t size) { records_.reserve(size); }
    void trim() { records_.trim(); }
    void release_memory() {
        if (empty()) {
            records_.release();
        }
    }

private:
    Buffer records_;
};

}  // namespace fixgen::detail
