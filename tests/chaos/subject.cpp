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
// The first release has neither, and this program must build against it too.
struct LostMessages;
struct StoredSend;
}  // namespace fixgen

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

/// ClOrdID(11).
std::string_view id_in(std::string_view body) {
    while (!body.empty() && !body.starts_with("11=")) {
        body.remove_prefix(body.find('\x01') + 1);
    }
    return body.empty() ? "-" : body.substr(3, body.find('\x01') - 3);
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

void tell_outcome(Session& to, std::string_view id, const fixgen::Result<fixgen::Sent>& sent) {
    if (sent) {
        tell("accepted", peer_of(to), id, word_for(sent->delivery), sent->seq_num);
    } else if (const auto code = sent.error().code;
               code == fixgen::ErrorCode::Throttled || code == fixgen::ErrorCode::NotLoggedOn) {
        tell("failed", peer_of(to), id, word_for(code));
    } else {
        throw std::runtime_error(to_string(sent.error()));  // to be given it again
    }
}

/// Forwards a message from a posted function, and has a timer send one more after some.
/// The first release can do neither.
template <class Scheduling>
void forward_later(Scheduling& from, Scheduling& to, const fixgen::View& message, bool repeat) {
    if constexpr (requires { to.throttle_room(); }) {
        const std::string id(message.get(11).value_or("-"));
        fixgen::Message copy(message);
        if (repeat) {
            copy.set(97, true);
        }
        if (!to.post([id, copy](Session& mine) { tell_outcome(mine, id, mine.send(copy)); })) {
            throw std::runtime_error("cannot post");
        }
        if (!repeat && id.ends_with('3') && peer_of(from) == "CLIENT") {
            from.after(
                std::chrono::microseconds(300), [name = 'T' + id, copy](Session& mine) mutable {
                    if (const auto sent = mine.send(copy.set(11, name))) {
                        tell("timed", peer_of(mine), name, word_for(sent->delivery), sent->seq_num);
                    }
                });
        }
    }
}

template <class Lost = fixgen::LostMessages, class Stored = fixgen::StoredSend>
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
        if (scheduled && peer_of(session) != "NEIGHBOUR") {
            forward_later(session, to, message, repeat);
        } else {
            tell_outcome(to, id,
                         repeat ? to.start(message).set(97, true).send() : to.forward(message));
        }
        return true;
    }

    void on_stored(Session& session, const Stored& stored) const {
        tell("numbered", peer_of(session), id_in(stored.body), stored.seq_num);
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
    bool scheduled = false;
    Session* client = nullptr;
    Session* venue = nullptr;
};

struct CheckingSubject : Subject<> {
    static bool should_send(Session&, const fixgen::View& message) {
        return message.get(11).has_value();
    }
};

template <class Handler>
void run(const fixgen::Settings& settings) {
    Handler subject;
    subject.own_store = settings.get("OwnStore");
    subject.scheduled = settings.get("Scheduled").has_value();
    fixgen::Engine engine(settings, subject);
    subject.client = engine.find("FIX.4.4:US->CLIENT");
    subject.venue = engine.find("FIX.4.4:US->VENUE");
    engine.stop_on_signals();
    tell("ready", subject.client->port());
    engine.run();
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: chaos_subject SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        const auto settings =
            fixgen::Settings::from_file(argv[1]).declare({"OwnStore", "Scheduled", "Checked"});
        settings.get("Checked") ? run<CheckingSubject>(settings) : run<Subject<>>(settings);
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
