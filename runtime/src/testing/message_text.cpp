#include "testing/message_text.hpp"

#include <algorithm>
#include <stdexcept>

#include "session/fields.hpp"

namespace fixgen::detail {

MessageText::MessageText(std::string_view fields) {
    using namespace session_tag;
    constexpr std::uint32_t written_by_session[] = {
        BeginString, BodyLength, CheckSum, MsgSeqNum, SenderCompID, SendingTime, TargetCompID};
    std::string text(fields);
    if (text.find('\x01') == std::string::npos) {
        std::ranges::replace(text, '|', '\x01');
    }
    if (!text.ends_with('\x01')) {
        text += '\x01';
    }
    RawFields reader(text);
    for (RawField field; reader.next(field);) {
        if (field.tag == MsgType) {
            msg_type = field.value;
        } else if (std::ranges::count(written_by_session, field.tag) == 0) {
            (is_standard_header_tag(field.tag) ? header : body) += field.whole;
        }
    }
    body += reader.rest();
    if (msg_type.empty()) {
        throw std::invalid_argument(
            "TestSession: the text of a message needs a MsgType, as in 35=D");
    }
}

}  // namespace fixgen::detail
