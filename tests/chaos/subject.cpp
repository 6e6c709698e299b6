// The engine under test. It sends each order back, or with a session named VENUE routes the
// client's orders there and the venue's fills back. All that it learns goes to stdout, a line at a
// time, so that a kill loses none of it.

#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fixgen/engine.hpp>
#include <fixgen/store.hpp>
#include <sstream>
#include <thread>

namespace fixgen {
struct LostMessages;  // The first release has none, and this program must build against it too.
}

namespace {

using fixgen::Session;

template <class... Words>
void tell(const Words&... words) {
    std::ostringstream line;
    ((line << words << ' '), ...) << '\n';
    if (::write(STDOUT_FILENO, line.view().data(), line.view().size()) < 0) {
        std::abort();
    }
}

/// A user's store: slow to flush, and unable to keep anything while the file `full` exists.
class OwnStore final : public fixgen::Store {
public:
    OwnStore(const std::string& folder, const std::string& name)
        : full_(folder + "/full"),
          journal_(fixgen::open_journal({.folder = folder + "/store", .session_id = name})) {}

    std::uint64_t next_inbound() const noexcept override { return journal_->next_inbound(); }
    std::uint64_t next_outbound() const noexcept override { return journal_->next_outbound(); }
    std::int64_t period_start() const noexcept override { return journal_->period_start(); }

    bool append_outbound(Kind kind, std::string_view message, std::int64_t time) noexcept override {
        return (kind == Kind::Admin || !is_full()) &&
               journal_->append_outbound(kind, message, time);
    }
    void record_inbound(Kind, std::uint64_t, std::string_view, std::int64_t) noexcept override {}
    bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override {
        return journal_->set_next_inbound(number, time);
    }
    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override {
        return journal_->set_next_outbound(number, time);
    }
    bool reset(std::int64_t period_start, std::int64_t time) noexcept override {
        return journal_->reset(period_start, time);
    }
    bool flush() noexcept override {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        return journal_->flush();
    }
    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override {
        return journal_->find_outbound(from, entry);
    }
    void note(std::string_view text, std::int64_t time) noexcept override {
        journal_->note(text, time);
    }
    std::string_view error() const noexcept override { return "the test's store is full"; }

private:
    [[nodiscard]] bool is_full() const noexcept {
        std::error_code ignored;
        return std::filesystem::exists(full_, ignored);
    }

    std::filesystem::path full_;
    std::unique_ptr<fixgen::Store> journal_;
};

std::string_view peer_of(const Session& session) {
    return session.id().target_comp_id;
}

/// The test's messages start with their ClOrdID(11).
std::string_view id_in(std::string_view body) {
    return body.starts_with("11=") ? body.substr(3, body.find('\x01') - 3) : "-";
}

const char* word_for(fixgen::Delivery delivery) {
    return delivery == fixgen::Delivery::Sent     ? "sent"
           : delivery == fixgen::Delivery::Stored ? "stored"
                                                  : "queued";
}

const char* word_for(fixgen::ErrorCode code) {
    return code == fixgen::ErrorCode::Throttled     ? "throttled"
           : code == fixgen::ErrorCode::NotLoggedOn ? "logged_out"
           : code == fixgen::ErrorCode::Stopped     ? "stopped"
           : code == fixgen::ErrorCode::StoreFailed ? "store_failed"
           : code == fixgen::ErrorCode::QueueFull   ? "queue_full"
                                                    : "other";
}

template <class Lost = fixgen::LostMessages>
struct Subject {
    std::unique_ptr<fixgen::Store> make_store(const fixgen::SessionId& id) const {
        if (id.target_comp_id == "NEIGHBOUR") {
            return fixgen::make_memory_store();
        }
        return own_store ? std::make_unique<OwnStore>(*own_store, id.target_comp_id) : nullptr;
    }

    bool on_message(Session& session, const fixgen::View& message) const {
        Session& to = &session == venue                        ? *client
                      : &session == client && venue != nullptr ? *venue
                                                               : session;
        const std::string_view id = message.get(11).value_or("-");
        const bool repeat = message.get(43) == "Y" || message.get(97) == "Y";
        tell("handled", peer_of(session), id, repeat);
        const auto sent = repeat ? to.start(message).set(97, true).send() : to.forward(message);
        if (sent) {
            tell("accepted", peer_of(to), id, word_for(sent->delivery), sent->seq_num);
        } else if (const auto code = sent.error().code;
                   code == fixgen::ErrorCode::Throttled || code == fixgen::ErrorCode::NotLoggedOn) {
            tell("failed", peer_of(to), id, word_for(code));
        } else {
            throw std::runtime_error(to_string(sent.error()));  // to be given it again
        }
        return true;
    }

    void on_stored(Session& session, std::uint64_t seq_num, std::string_view,
                   std::string_view body) const {
        tell("numbered", peer_of(session), id_in(body), seq_num);
    }

    void on_send_failed(Session& session, const fixgen::SendFailure& failure) const {
        tell("failed", peer_of(session), id_in(failure.body), word_for(failure.error.code));
    }

    void on_lost(Session& session, const Lost& lost) const {
        tell("lost", peer_of(session), lost.inbound ? "inbound" : "outbound", lost.first, lost.last,
             lost.reason);
    }

    void on_logon(Session& session) const { tell("logon", peer_of(session)); }

    void on_logout(Session& session, fixgen::DisconnectReason reason, std::string_view) const {
        tell("logout", peer_of(session), to_string(reason));
    }

    std::optional<std::string> own_store;
    Session* client = nullptr;
    Session* venue = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: chaos_subject SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        const auto settings = fixgen::Settings::from_file(argv[1]).declare({"OwnStore"});
        Subject subject;
        subject.own_store = settings.get("OwnStore");
        fixgen::Engine engine(settings, subject);
        subject.client = engine.find("FIX.4.4:US->CLIENT");
        subject.venue = engine.find("FIX.4.4:US->VENUE");
        engine.stop_on_signals();
        tell("ready", subject.client->port());
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
