// rule_verdicts: judges one message a line with the one linked dictionary, in every way there is.
// Prints each verdict, as "ok" or "REASON:TAG", then the broken rule's text. The last line counts
// the messages that the cache of layouts accepted.

#include <fixgen/codec.hpp>
#include <iostream>
#include <string>

#include "codec/read/parser.hpp"

namespace {

using fixgen::detail::Parser;

void print(std::optional<fixgen::Defect> defect) {
    if (defect) {
        std::cout << static_cast<int>(defect->reason) << ':' << defect->tag << ' ';
    } else {
        std::cout << "ok ";
    }
}

std::optional<fixgen::Defect> verdict_of_writer(const auto& message) {
    static const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    char buffer[8192];
    const auto sent = encoder.encode(buffer, message, 1, fixgen::Timestamp::now());
    if (sent) {
        return std::nullopt;
    }
    using enum fixgen::ErrorCode;
    using enum fixgen::RejectReason;
    const auto [code, tag] = sent.error();
    const fixgen::RejectReason reason = code == MissingField ? RequiredTagMissing
                                        : code == BadTag     ? TagNotDefinedForMessageType
                                        : code == BadValue   ? ValueIsIncorrect
                                                             : Other;
    return fixgen::Defect{reason, static_cast<std::int32_t>(tag)};
}

}  // namespace

int main() {
    const fixgen::Dictionary& dictionary = *fixgen::detail::linked_dictionaries().at(0);
    Parser cache;
    Parser columns(Parser::Path::Columns);
    Parser walker(Parser::Path::Walker);
    fixgen::Decoder tolerant(dictionary, {}, {.extra_tags = {9999}});
    for (std::string line; std::getline(std::cin, line);) {
        print(cache.parse(dictionary, line, {}).defect);
        print(columns.parse(dictionary, line, {}).defect);
        const auto walked = walker.parse(dictionary, line, {});
        print(walked.defect);
        const auto decoded = tolerant.decode(line);
        print(decoded ? std::nullopt : std::optional(decoded.error()));
        print(verdict_of_writer(fixgen::Writer(walked.view)));
        print(verdict_of_writer(fixgen::Message(walked.view)));
        std::cout << "| " << (decoded ? "" : tolerant.broken_rule()) << '\n';
    }
    std::cout << cache.judged(Parser::Path::Cache) << '\n';
}
