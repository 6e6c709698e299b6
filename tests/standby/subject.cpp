// An application that tells of its changes of role, and echoes orders. A News(B) adds a session for
// the peer in its Headline(148). on_owner waits while the file `slow` exists beside the settings,
// and throws while `broken` does.

#include <cstdio>
#include <filesystem>
#include <fixgen/engine.hpp>
#include <stdexcept>
#include <string>
#include <thread>

namespace {

void tell(const std::string& line) {
    std::fputs((line + '\n').c_str(), stderr);
}

struct Subject {
    void on_owner(fixgen::Engine& owner) {
        engine = &owner;
        std::size_t history = 0;
        for (const fixgen::JournalEntry& entry : fixgen::read_journal(owner.session(0))) {
            history += entry.sent && entry.view && entry.view->msg_type() == "D" ? 1 : 0;
        }
        tell("on_owner: " + std::to_string(history) + " orders, is_owner " +
             std::to_string(owner.is_owner()));
        while (std::filesystem::exists(folder / "slow")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        if (std::filesystem::exists(folder / "broken")) {
            throw std::runtime_error("the state is broken");
        }
    }

    static void on_standby(fixgen::Engine& standby) {
        const auto sent = standby.session(0).start("BC").set(935, 1).set(933, "R").send();
        tell("on_standby: is_owner " + std::to_string(standby.is_owner()) + ", a send gives " +
             (sent ? "success" : to_string(sent.error())));
    }

    bool on_message(fixgen::Session& session, const fixgen::View& message) const {
        if (message.msg_type() != "B") {
            return static_cast<bool>(session.forward(message));
        }
        fixgen::Settings added;
        for (const char* key : {"BeginString", "SenderCompID", "SocketAcceptHost",
                                "SocketAcceptPort", "FileStorePath"}) {
            added.set(key, std::string(session.setting(key).value_or("")));
        }
        added.add_session({{"TargetCompID", std::string(message.get(148).value_or(""))}});
        engine->add_sessions(added);
        tell("added a session");
        return true;
    }

    std::filesystem::path folder;
    fixgen::Engine* engine = nullptr;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::filesystem::path settings = argc > 1 ? argv[1] : "";
    Subject subject{settings.parent_path()};
    fixgen::Engine engine(fixgen::Settings::from_file(settings.string()), subject);
    engine.stop_on_signals();
    engine.run();
} catch (const fixgen::SetupError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
