#include "engine/calls/send_check.hpp"

#include <array>

#include "engine/calls/own_message.hpp"
#include "engine/session/session_backend.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {
namespace {

// The callback may send, as for a drop copy, and so be called again while its view is in use.
constexpr std::size_t deepest_send_check = 8;
constinit thread_local std::size_t send_check_depth = 0;

}  // namespace

/// The thread's own parser holds the view of the message that is being handled.
struct SendCheck::Workspace {
    Parser parser;
    Buffer whole;
    std::string parts;  // what the writer gave lives only until it or another sends again
};

SendCheck::SendCheck(SessionBackend& session, const Application& application)
    : session_(session), application_(application), composer_(session.setup().session) {}

Result<Sent> SendCheck::pass(const Outbound& message,
                             const std::function<Result<Sent>(const Outbound&)>& send) noexcept {
    if (kind_of(message.msg_type) != MessageKind::Application) {
        return send(message);
    }
    thread_local std::array<std::unique_ptr<Workspace>, deepest_send_check> workspaces;
    if (send_check_depth == workspaces.size()) {
        session_.log_error("a message is vetoed, as should_send keeps sending from within itself");
        return Error{ErrorCode::Vetoed};
    }
    std::unique_ptr<Workspace>& space = workspaces[send_check_depth];
    if (!space) {
        space = std::make_unique<Workspace>();
    }
    const std::string_view parts =
        space->parts.assign(message.msg_type).append(message.header).append(message.body);
    const Outbound copy{message.dictionary, parts.substr(0, message.msg_type.size()),
                        parts.substr(message.msg_type.size(), message.header.size()),
                        parts.substr(parts.size() - message.body.size())};

    const ParseResult parsed = read(*space, copy);
    if (const std::optional<Defect> defect = parsed.defect) {
        session_.log_error("a message of type " + std::string(copy.msg_type) +
                           " is vetoed, as should_send could not read it: " + to_string(*defect));
        return Error{ErrorCode::Vetoed, static_cast<std::uint32_t>(defect->tag)};
    }
    ++send_check_depth;
    const Result<Sent> sent =
        application_.should_send(session_, parsed.view) ? send(copy) : Error{ErrorCode::Vetoed};
    --send_check_depth;
    if (space->whole.capacity() > 16 * Buffer::idle_capacity) {
        space.reset();
    }
    return sent;
}

// As the peer will read it, where that can be done.
ParseResult SendCheck::read(Workspace& space, const Outbound& message) {
    const std::string_view bytes =
        composer_.compose(space.whole, message, session_.next_outbound(),
                          session_.next_inbound() - 1, session_.now().to_sys<Duration>());
    const Dictionary& usual = session_.dictionary();
    const Dictionary& own = message.dictionary != nullptr ? *message.dictionary : usual;
    const Dictionary& first = &usual == &plain_dictionary() ? own : usual;
    const auto parse = [&](const Dictionary& dictionary) {
        return read_own_message(space.parser, dictionary, bytes);
    };
    ParseResult parsed = parse(first);
    if (parsed.defect && &own != &first) {
        parsed = parse(own);
    }
    const bool unknown = parsed.defect && parsed.defect->reason == RejectReason::InvalidMsgType;
    return unknown ? parse(plain_dictionary()) : parsed;
}

}  // namespace fixgen::detail
