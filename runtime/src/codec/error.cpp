#include "fixgen/codec/error.hpp"

namespace fixgen {
namespace {

std::string with_tag(std::string_view text, std::int64_t tag) {
    return tag == 0 ? std::string(text) : std::string(text) + " (tag " + std::to_string(tag) + ")";
}

}  // namespace

std::string_view to_string(ErrorCode code) noexcept {
    switch (code) {
    case ErrorCode::BufferFull:
        return "the message is too large for its buffer or size limit";
    case ErrorCode::RepeatedTag:
        return "a field was set twice";
    case ErrorCode::EmptyValue:
        return "a value is empty";
    case ErrorCode::SohInValue:
        return "a value holds SOH";
    case ErrorCode::BadValue:
        return "a value does not fit its field's type";
    case ErrorCode::BadTag:
        return "a tag cannot be used in this place";
    case ErrorCode::ReservedTag:
        return "a tag is set by fixgen itself";
    case ErrorCode::MissingField:
        return "a required field or group is missing";
    case ErrorCode::UnknownMsgType:
        return "the dictionary lacks this message type, or it was not among the messages selected";
    case ErrorCode::WrongDictionary:
        return "the message is of another dictionary than the session";
    case ErrorCode::NoSession:
        return "the writer was not started on a session";
    case ErrorCode::AlreadySent:
        return "the message has been sent already";
    case ErrorCode::NotLoggedOn:
        return "the session is not logged on";
    case ErrorCode::Throttled:
        return "the outbound rate limit was reached";
    case ErrorCode::QueueFull:
        return "the queue is full";
    case ErrorCode::StoreFailed:
        return "the message could not be stored";
    case ErrorCode::Stopped:
        return "the engine has stopped";
    case ErrorCode::Vetoed:
        return "the application vetoed the message";
    case ErrorCode::Expired:
        return "the message expired while it waited";
    case ErrorCode::Withdrawn:
        return "the application withdrew the message";
    }
    return "no error";
}

std::string_view to_string(RejectReason reason) noexcept {
    using enum RejectReason;
    switch (reason) {
    case Garbled:
        return "Garbled message";
    case InvalidTagNumber:
        return "Invalid tag number";
    case RequiredTagMissing:
        return "Required tag missing";
    case TagNotDefinedForMessageType:
        return "Tag not defined for this message type";
    case UndefinedTag:
        return "Undefined tag";
    case TagSpecifiedWithoutValue:
        return "Tag specified without a value";
    case ValueIsIncorrect:
        return "Value is incorrect (out of range) for this tag";
    case IncorrectDataFormat:
        return "Incorrect data format for value";
    case DecryptionProblem:
        return "Decryption problem";
    case SignatureProblem:
        return "Signature problem";
    case CompIdProblem:
        return "CompID problem";
    case SendingTimeAccuracyProblem:
        return "SendingTime accuracy problem";
    case InvalidMsgType:
        return "Invalid MsgType";
    case XmlValidationError:
        return "XML validation error";
    case TagAppearsMoreThanOnce:
        return "Tag appears more than once";
    case TagSpecifiedOutOfRequiredOrder:
        return "Tag specified out of required order";
    case GroupFieldsOutOfOrder:
        return "Repeating group fields out of order";
    case IncorrectNumInGroupCount:
        return "Incorrect NumInGroup count for repeating group";
    case NonDataValueIncludesDelimiter:
        return "Non-data value includes field delimiter";
    case UnsupportedApplicationVersion:
        return "Invalid or unsupported application version";
    case Other:
        break;
    }
    return "Other";
}

std::string to_string(const Error& error) {
    return with_tag(to_string(error.code), error.tag);
}

std::string to_string(const Defect& defect) {
    return with_tag(to_string(defect.reason), defect.tag);
}

}  // namespace fixgen
