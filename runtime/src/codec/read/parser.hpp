#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "fixgen/codec/decoder.hpp"
#include "fixgen/codec/detail/rule_tables.hpp"

namespace fixgen::detail {

struct ParseResult {
    /// Unusable if the message is garbled. If it is invalid, only get(), msg_type() and bytes()
    /// may be used; they still see the fields behind the defect.
    View view;
    std::optional<Defect> defect;
    const Rule* rule = nullptr;  ///< If the defect is that a well-formed message breaks one.

    bool garbled() const noexcept { return defect && defect->reason == RejectReason::Garbled; }
};

/// Admits all that it can without giving a valid message another layout.
constexpr Validation widest(Validation validation) noexcept {
    validation.allow_unknown_tags = validation.allow_unknown_values = true;
    validation.allow_missing_length = validation.allow_misplaced_header = true;
    validation.allow_empty_values = true;
    return validation;
}

/// Validates and indexes messages of any dictionary. It takes some hundred KiB, so the sessions of
/// one thread share one.
class Parser {
public:
    /// What to try first. Whatever it cannot accept goes on to the next. Only tests and benchmarks
    /// choose.
    enum class Path { Cache, Columns, Walker };

    explicit Parser(Path first = Path::Cache);
    Parser(Parser&&) noexcept;
    Parser& operator=(Parser&&) noexcept;
    ~Parser();

    /// `message` is exactly one message. The view lives until the next call.
    ParseResult parse(const Dictionary& dictionary, std::string_view message,
                      Validation validation) noexcept;

    /// The same with a tolerance, whose `extra_tags` are sorted. No layout is remembered on the
    /// strength of it, so other callers never gain by it.
    ParseResult parse(const Dictionary& dictionary, std::string_view message, Validation validation,
                      const Tolerance& tolerance) noexcept;

    /// How many messages have been judged on that path.
    std::uint64_t judged(Path path) const noexcept;

    /// Gives back what an outsize message made it grow by, unless there has been one since the last
    /// call. The last view goes with it.
    void release_excess() noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fixgen::detail
