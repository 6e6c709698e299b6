#include "testing/simulated_peer.hpp"

#include <algorithm>
#include <fixgen/store/memory.hpp>
#include <stdexcept>

#include "session/dictionary_fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

/// For a field of the header, which every message has alike.
bool is_required_by(const Dictionary& dictionary, std::uint32_t header_tag) {
    const Tables& tables = tables_of(dictionary);
    return std::ranges::any_of(tables.messages, [&](const MessageKey& message) {
        return std::ranges::any_of(members_of(message.table->scope), [&](const Member& member) {
            return member.tag == header_tag && member.required;
        });
    });
}

SessionConfig counterpart_of(const SessionConfig& other, const Dictionary& dictionary) {
    SessionConfig config;
    config.id = other.id;
    std::swap(config.id.sender_comp_id, config.id.target_comp_id);
    std::swap(config.id.sender_sub_id, config.id.target_sub_id);
    std::swap(config.id.sender_location_id, config.id.target_location_id);
    if (other.role == Role::Initiator) {
        config.role = Role::Acceptor;
    } else {
        config.username = other.username;
        config.password = other.password;
    }
    config.default_appl_ver_id =
        other.default_appl_ver_id.empty() ? dictionary.appl_ver_id() : other.default_appl_ver_id;
    config.heartbeat_interval = other.heartbeat_interval;
    config.timestamp_precision = other.timestamp_precision;
    config.reset_on_logon = other.reset_on_logon || other.resend_mode == ResendMode::None;
    config.reset_on_logout = other.reset_on_logout;
    config.reset_on_disconnect = other.reset_on_disconnect;
    for (const auto& field : other.header_tags) {
        if (is_required_by(dictionary, field.first)) {
            config.header_tags.push_back(field);
        }
    }
    config.max_message_size = SIZE_MAX / 4;
    config.check_comp_id = config.check_latency = false;
    return config;
}

bool is_among(std::uint32_t tag, std::initializer_list<std::uint32_t> tags) {
    return std::ranges::find(tags, tag) != tags.end();
}

}  // namespace

SimulatedPeer::SimulatedPeer(const SessionConfig& other, const Dictionary& dictionary, Moment start)
    : store_(make_memory_store()),
      machine_(counterpart_of(other, dictionary),
               {*this, *store_, parser_, plain_dictionary(), widest(Validation::lenient())}) {
    machine_.tick(start);
}

void SimulatedPeer::on_outgoing_logon(OutgoingLogon& logon) {
    for (const auto& [number, value] : logon_fields) {
        logon.set(number, value);
    }
}

void SimulatedPeer::send(const Outbound& message, Moment now) {
    const auto number = [&](std::uint32_t of) {
        return to_number(find_raw(message.body, of)).value_or(0);
    };
    std::string_view refusal;
    if (message.msg_type == "5") {
        machine_.logout(DisconnectReason::Logout, find_raw(message.body, tag::Text), now);
    } else if (message.msg_type == "2") {
        refusal = machine_.request_resend(number(tag::BeginSeqNo), number(tag::EndSeqNo), now);
    } else if (message.msg_type == "4") {
        refusal = machine_.send_sequence_reset(number(tag::NewSeqNo), now);
    } else if (message.msg_type == "A") {
        refusal = "a Logon is sent by logon()";
    } else {
        const SendOutcome outcome =
            machine_.send({nullptr, message.msg_type, message.header, message.body}, now);
        const bool accepted = outcome == SendOutcome::Sent || outcome == SendOutcome::Stored;
        refusal = accepted ? "" : to_string(error_of(outcome).code);
    }
    if (!refusal.empty()) {
        throw std::logic_error("TestSession: the peer cannot send that: " + std::string(refusal));
    }
}

// A journal has its passwords masked, and the two ends no longer agree on the outbound numbers.
std::string SimulatedPeer::compose_logon(std::string_view body, std::uint64_t number, Moment now) {
    const SessionConfig& config = machine_.config();
    std::string fields;
    RawFields recorded(body);
    for (RawField field; recorded.next(field);) {
        if (!is_among(field.tag,
                      {tag::ResetSeqNumFlag, tag::NextExpectedMsgSeqNum, tag::NewPassword}) &&
            (config.password.empty() || !is_among(field.tag, {tag::Username, tag::Password}))) {
            fields += field.whole;
        }
    }
    const auto add_if_absent = [&](std::uint32_t number_of_tag, std::string_view value) {
        if (!value.empty() && find_raw(fields, number_of_tag).empty()) {
            add_field(fields, number_of_tag, value);
        }
    };
    add_if_absent(tag::EncryptMethod, "0");
    add_if_absent(tag::HeartBtInt, std::to_string(config.heartbeat_interval.count()));
    add_if_absent(tag::ResetSeqNumFlag, config.reset_on_logon && number == 1 ? "Y" : "");
    add_if_absent(tag::Username, config.username);
    add_if_absent(tag::Password, config.password);
    add_if_absent(tag::DefaultApplVerID,
                  version_of(config.id.begin_string) == 50 ? config.default_appl_ver_id : "");
    Buffer buffer;
    return std::string(
        Composer(config).compose(buffer, {nullptr, "A", {}, fields}, number, 0, now.wall));
}

}  // namespace fixgen::detail
