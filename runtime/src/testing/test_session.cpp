#include <fixgen/testing.hpp>
#include <stdexcept>

#include "engine/calls/own_message.hpp"
#include "settings/resolve.hpp"
#include "testing/message_text.hpp"
#include "testing/simulation.hpp"

namespace fixgen {

Settings TestSession::settings_for(const Dictionary& dictionary,
                                   std::initializer_list<Settings::Pair> keys) {
    Settings settings;
    for (const auto& [key, value] : keys) {
        settings.set(key, value).declare({key});
    }
    const auto by_default = [&](std::string_view key, std::string_view value) {
        if (!value.empty() && !settings.get(key)) {
            settings.set(key, value);
        }
    };
    by_default("BeginString", dictionary.begin_string());
    by_default("BeginString", "FIX.4.4");
    if (settings.get("BeginString") == "FIXT.1.1") {
        by_default("DefaultApplVerID", dictionary.appl_ver_id());
        by_default("DefaultApplVerID", "9");
    }
    by_default("ConnectionType", "initiator");
    by_default("SenderCompID", "US");
    by_default("TargetCompID", "PEER");
    by_default("HeartBtInt", "30");
    by_default("SocketConnectHost", "192.0.2.1");
    by_default("SocketConnectPort", "9878");
    by_default("SocketAcceptPort", "0");
    settings.add_session();
    return settings;
}

TestSession::TestSession(const detail::Callbacks& callbacks, const Dictionary& dictionary,
                         const Settings& settings, std::size_t index) {
    const detail::ResolvedSettings resolved = detail::resolve(settings);
    if (index >= resolved.sessions.size()) {
        throw SetupError("error: there is no session " + std::to_string(index) +
                         ": the settings have " + std::to_string(resolved.sessions.size()));
    }
    simulation_ = std::make_unique<detail::Simulation>(callbacks, dictionary,
                                                       resolved.sessions[index], index);
}

TestSession::~TestSession() = default;

Session& TestSession::session() const noexcept {
    return simulation_->tested();
}

bool TestSession::logon(std::initializer_list<Field> fields) {
    return simulation_->logon(fields);
}

void TestSession::logout(std::string_view text) {
    simulation_->logout(text);
}

void TestSession::disconnect() {
    simulation_->disconnect();
}

detail::Sink& TestSession::peer() {
    return *simulation_;
}

void TestSession::receive(std::string_view fields) {
    finish_receiving(simulation_->submit(detail::MessageText(fields).outbound()));
}

void TestSession::finish_receiving(const Result<Sent>& sent) {
    if (!sent) {
        throw std::invalid_argument("TestSession: the peer cannot send that: " +
                                    to_string(sent.error()));
    }
    simulation_->receive_submitted();
}

void TestSession::advance(detail::Interval time) {
    simulation_->advance(time.value);
}

void TestSession::set_time(Timestamp time) {
    simulation_->set_time(time.to_sys<detail::Duration>());
}

bool TestSession::replay(std::string_view message, Timestamp received_at) {
    return simulation_->replay(message, received_at.to_sys<detail::Duration>());
}

void TestSession::read_sent(const Dictionary* dictionary, std::string_view msg_type,
                            const std::function<void(const View&)>& visit) const {
    simulation_->settle();
    detail::Parser parser;
    for (const std::string& bytes : simulation_->sent()) {
        const std::string_view type = detail::find_raw(bytes, detail::session_tag::MsgType);
        if (msg_type.empty() ? detail::kind_of(type) != detail::MessageKind::Application
                             : type != msg_type) {
            continue;
        }
        auto parsed = detail::read_own_message(
            parser, dictionary != nullptr ? *dictionary : session().dictionary(), bytes);
        if (parsed.defect && dictionary == nullptr) {
            parsed = detail::read_own_message(parser, detail::plain_dictionary(), bytes);
        }
        if (parsed.defect) {
            throw std::logic_error("TestSession: a message of type " + std::string(type) +
                                   " was sent, and is invalid: " + to_string(*parsed.defect));
        }
        visit(parsed.view);
    }
}

std::vector<Message> TestSession::sent(std::string_view msg_type) const {
    std::vector<Message> found;
    read_sent(nullptr, msg_type, [&](const View& message) { found.emplace_back(message); });
    return found;
}

std::vector<std::string> TestSession::log() const {
    simulation_->settle();
    return simulation_->tested().log;
}

}  // namespace fixgen
