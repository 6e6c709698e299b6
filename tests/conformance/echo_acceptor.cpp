// The application that FIX session scripts expect. It sends back the body of each NewOrderSingle(D)
// and SecurityDefinition(d), but for a possible resend of an order that it has seen since logon.

#include <cstdio>
#include <fixgen/engine.hpp>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

constexpr std::uint32_t cl_ord_id = 11;
constexpr std::uint32_t poss_resend = 97;

/// The latest ClOrdIDs. Every order adds one and few look one up, so adding is a bare append.
class RecentIds {
public:
    RecentIds() {
        older_.reserve(remembered * usual_size);
        newer_.reserve(remembered * usual_size);
    }

    void add(std::string_view id) {
        if (newer_count_ == remembered) {
            older_.swap(newer_);
            newer_.clear();
            newer_count_ = 0;
        }
        newer_.append(id).push_back(separator);
        ++newer_count_;
    }

    [[nodiscard]] bool contains(std::string_view id) const {
        // Each newer ID has taken the place of an older one.
        return holds(newer_, id, 0) || holds(older_, id, newer_count_);
    }

private:
    static constexpr std::size_t remembered = 10'000;
    static constexpr std::size_t usual_size = 40;
    static constexpr char separator = '\x01';

    static bool holds(std::string_view ids, std::string_view id, std::size_t from) {
        for (std::size_t place = 0; !ids.empty(); ++place) {
            const std::size_t size = ids.find(separator);
            if (place >= from && ids.substr(0, size) == id) {
                return true;
            }
            ids.remove_prefix(size + 1);
        }
        return false;
    }

    std::string older_;
    std::string newer_;
    std::size_t newer_count_ = 0;
};

struct Echo {
    // A reload or a template can add a session at any time.
    void on_logon(fixgen::Session& session) {
        const std::lock_guard lock(mutex);
        session.set_user_data(&seen[&session]);
    }

    void on_logout(fixgen::Session& session, fixgen::DisconnectReason, std::string_view) {
        const std::lock_guard lock(mutex);
        seen.erase(&session);
    }

    bool on_message(fixgen::Session& session, const fixgen::View& message) {
        const std::string_view type = message.msg_type();
        if (type != "D" && type != "d") {
            return false;
        }
        const auto resend_flag = message.get(poss_resend);
        if (type == "D") {
            RecentIds& ids = *static_cast<RecentIds*>(session.user_data());
            const std::string_view id = message.get(cl_ord_id).value_or("");
            if (resend_flag == "Y" && ids.contains(id)) {
                return true;
            }
            ids.add(id);
        }
        const auto sent = resend_flag ? session.start(message).set(poss_resend, *resend_flag).send()
                                      : session.forward(message);
        if (!sent) {
            // The message then counts as not handled, so it is asked for again or rejected.
            throw std::runtime_error("cannot echo: " + to_string(sent.error()));
        }
        return true;
    }

    std::mutex mutex;
    std::map<const fixgen::Session*, RecentIds> seen;  // of those that are logged on
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: echo_acceptor SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        Echo echo;
        fixgen::Engine engine(fixgen::Settings::from_file(argv[1]).set("ExpectNewSessions", "Y"),
                              echo);
        engine.stop_on_signals();
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
