#include "codec/write/rule_checking_sink.hpp"

#include <memory>
#include <string>
#include <vector>

#include "codec/kernels.hpp"
#include "codec/read/walker.hpp"
#include "codec/rules/evaluation.hpp"
#include "codec/write/draft_pool.hpp"

namespace fixgen::detail {
namespace {

Error error_for(Defect defect) noexcept {
    const ErrorCode code =
        defect.reason == RejectReason::RequiredTagMissing            ? ErrorCode::MissingField
        : defect.reason == RejectReason::TagNotDefinedForMessageType ? ErrorCode::BadTag
                                                                     : ErrorCode::BadValue;
    return {code, static_cast<std::uint32_t>(defect.tag)};
}

class BodyReader {
public:
    /// The code is 0 if the body keeps its rules.
    Error check(const Outbound& message) noexcept {
        text_.assign("8=FIX.4.4\0019=0\00135=").append(message.msg_type).push_back(soh);
        text_.append(message.body).append("10=000\001");
        if (marks_.size() <= text_.size() + scan_slack) {
            marks_.resize(2 * text_.size() + scan_slack);
        }
        const Scan scan = active_kernel->scan(text_.data(), text_.size(), marks_.data() + 1);
        const auto defect = walker_.walk(tables_of(*message.dictionary), Validation::lenient(),
                                         text_.data(), marks_.data(), scan.count);
        if (defect && defect->reason != RejectReason::RequiredTagMissing) {  // the header is
            return error_for(*defect);
        }
        const Parsed parsed{text_.data(), marks_.data(), &builder_.layout()};
        for (const RuleScreen& screen : parsed.layout->table->rules->screens) {
            for (const Rule& rule : screen.rules) {
                if (!rule.reads_header && is_broken(rule, screen, parsed)) {
                    return error_for(rule.defect);
                }
            }
        }
        return {};
    }

private:
    std::string text_;
    std::vector<std::uint32_t> marks_;
    LayoutBuilder builder_;
    Walker walker_{builder_};
};

}  // namespace

Result<Sent> RuleCheckingSink::submit(const Outbound& message) noexcept {
    // A thread keeps its reader, but not the memory that an outsize message needs.
    static thread_local std::unique_ptr<BodyReader> reader;
    if (reader == nullptr) {
        reader = std::make_unique<BodyReader>();
    }
    const Error error = reader->check(message);
    if (message.body.size() > DraftPool::large_text) {
        reader.reset();
    }
    if (error.code != ErrorCode{}) {
        return error;
    }
    return next_.submit(message);
}

}  // namespace fixgen::detail
