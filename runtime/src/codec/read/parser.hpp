#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "fixgen/codec/decoder.hpp"

namespace fixgen::detail {

struct ParseResult {
    /// Unusable if the message is garbled. If it is invalid, only get(), msg_type() and bytes()
    /// may be used; they still see the fields behind the defect.
    View view;
    std::optional<Defect> defect;

    bool garbled() const noexcept { return defect && defect->reason == RejectReason::Garbled; }
};

/// Validates and indexes messages of any dictionary. It remembers the layouts that it has seen,
/// which takes some hundred KiB, so the sessions of one thread share one.
class Parser {
public:
    explicit Parser(bool remember_layouts = true);
    ~Parser();

    /// `message` is exactly one message. The view lives until the next call.
    ParseResult parse(const Dictionary& dictionary, std::string_view message,
                      Validation validation) noexcept;

    /// How many messages were matched with a remembered layout.
    std::uint64_t remembered_hits() const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fixgen::detail
