#include "session/logon_writer.hpp"

#include "session/dictionary_fields.hpp"
#include "session/outgoing_fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

constexpr std::uint64_t new_password_refused = 3;  // SessionStatus(1409)

}  // namespace

bool LogonWriter::send(const Terms& terms) {
    const SessionConfig& config = session_.config;
    const Composer& composer = outbox_.composer();
    OutgoingLogon logon;
    OutgoingFields::begin(logon, session_, composer, "A", numbers_.outbound());
    const auto add = [&](std::uint32_t number, std::string_view value) {
        OutgoingFields::add(logon, number, value);
    };
    add(tag::EncryptMethod, "0");
    add(tag::HeartBtInt, std::to_string(terms.heartbeat_interval.count()));
    add(tag::ResetSeqNumFlag, terms.reset ? "Y" : "");
    add(tag::NextExpectedMsgSeqNum, terms.next_expected ? std::to_string(numbers_.inbound()) : "");
    if (config.role == Role::Initiator) {
        add(tag::Username, config.username);
        const bool changed = password_change_ == PasswordChange::Taken;
        add(tag::Password, changed ? config.new_password : config.password);
        add(tag::NewPassword, changed ? std::string() : config.new_password);
    }
    add(tag::DefaultApplVerID, session_.version == 50 ? config.default_appl_ver_id : "");
    if (terms.password_unchanged) {
        add(tag::SessionStatus, std::to_string(new_password_refused));
        add(tag::Text,
            admits_tag(session_.dictionary, "A", tag::Text) ? "The password was not changed" : "");
    }
    if (!let_application_edit(logon)) {
        return false;
    }

    const auto [header, body] = OutgoingFields::of(logon, session_, composer);
    number_ = numbers_.outbound();
    const bool sent = outbox_.put({nullptr, "A", header, body}, Store::Kind::Admin,
                                  Outbox::Route::Wire, StaticFields::Without) == SendOutcome::Sent;
    if (!sent) {
        session_.lifecycle.close(DisconnectReason::StoreFailure, session_.store.error());
    }
    return sent;
}

// Neither the number nor the time that the callback has signed may change.
bool LogonWriter::let_application_edit(OutgoingLogon& logon) {
    const Moment stamped = session_.now;
    outbox_.composing_logon = true;
    try {
        for (const auto& [number, value] : session_.config.logon_tags) {
            logon.add(number, value);
        }
        session_.host.on_outgoing_logon(logon);
    } catch (...) {
        session_.report_exception("The outgoing Logon callback");
        outbox_.composing_logon = false;
        session_.lifecycle.fail(DisconnectReason::HandlerFailed,
                                "The application failed to make a Logon");
    }
    outbox_.composing_logon = false;
    session_.now = stamped;
    return session_.state != SessionState::Disconnected;
}

void LogonWriter::note_accepted(const Inbound& logon) {
    if (session_.config.new_password.empty() || password_change_ != PasswordChange::Pending) {
        return;
    }
    if (to_number(logon.get(tag::SessionStatus)) == new_password_refused) {
        session_.host.on_event(Severity::Warning,
                               "The peer refused NewPassword, so the password was not changed");
        return;
    }
    password_change_ = PasswordChange::Taken;
    session_.host.on_event(Severity::Info,
                           "NewPassword is now in use. Make it the Password before the next start");
}

void LogonWriter::note_refused() noexcept {
    if (password_change_ != PasswordChange::Pending) {
        password_change_ = password_change_ == PasswordChange::Taken ? PasswordChange::InDoubt
                                                                     : PasswordChange::Taken;
    }
}

}  // namespace fixgen::detail
