// Requests to the admin and metrics ports. The first byte chooses the port and how the rest is
// split. No reply shows the password or breaks its line, input stays bounded, and nothing reaches
// the session without the token or behind an HTTP request line.

#include <algorithm>
#include <cstdlib>
#include <fixgen/store.hpp>

#include "admin/dialogue.hpp"
#include "admin/json.hpp"
#include "log/logger.hpp"
#include "settings/resolve.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using Next = admin::Dialogue::Turn::Next;

constexpr std::string_view password = "\xc3\xa9hunter2";
constexpr std::string_view token = "sesame";

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

struct Discard : LogSink {
    void write(const LogRecord&) override {}
};

const ResolvedSettings& settings() {
    static const ResolvedSettings resolved =
        resolve(Settings::from_text("[SESSION]\nConnectionType=initiator\nBeginString=FIX.4.4\n"
                                    "SenderCompID=A\nTargetCompID=B\nSocketConnectHost=peer\n"
                                    "SocketConnectPort=1\nLatencyHistograms=Y\n")
                    .set("Password", password));
    return resolved;
}

// One connected session, whose worker is the calling thread.
class OneSession final : public Control, Host {
public:
    OneSession() {
        machine_.tick(now_);
        machine_.connected(now_);
    }

    [[nodiscard]] const EngineConfig& config() const override { return settings().engine; }
    [[nodiscard]] SteadyTime started_at() const override { return now_.steady; }
    [[nodiscard]] std::size_t session_count() const override { return 1; }
    [[nodiscard]] const SessionSetup& setup(std::size_t session) const override {
        return settings().sessions.at(session);
    }
    [[nodiscard]] bool is_removed(std::size_t) const override { return false; }
    [[nodiscard]] KeyValues keys(std::size_t session) const override { return setup(session).keys; }
    bool run_aside(std::function<void()> task) override {
        task();
        return true;
    }
    ReloadReport reload(Reload, const std::string&) override {
        ++commands;
        throw SetupError("a.cfg:1: error: not \"\xff\n" + std::string(password));
    }
    Snapshot snapshot(Duration) override {
        Snapshot figures{{WorkerSnapshot()}, {SessionSnapshot()}};
        figures.sessions[0].disconnects.last_text = "not \"\xff\n" + std::string(password);
        return figures;
    }
    void post(std::size_t, Command command) override {
        ++commands;
        command(machine_, *store_, now_);
    }
    void reconnect(std::size_t) override {}

    int commands = 0;

private:
    Handling on_message(const View&) override { return Handling::Done; }
    void on_disconnect(DisconnectReason, std::string_view, bool) override {}

    static inline Parser parser_;
    Moment now_{Instant(std::chrono::hours(490'000)), SteadyTime(std::chrono::hours(1))};
    std::unique_ptr<Store> store_ = make_memory_store(true);
    Machine machine_{settings().sessions[0].session,
                     {*this, *store_, parser_, plain_dictionary(), Validation::strict()}};
};

void converse(admin::Dialogue& dialogue, std::string_view text, std::size_t step, bool http) {
    std::string input;
    for (;;) {
        const admin::Dialogue::Turn turn = dialogue.advance(input);
        require(turn.next != Next::Wait && turn.reply.find(password) == std::string::npos);
        if (!http && !turn.reply.empty()) {
            const std::string line = turn.reply.substr(0, turn.reply.size() - 1);
            require(line.starts_with("{\"ok\":") && admin::printable(line) == line);
        }
        if (turn.next == Next::Close || (turn.next == Next::Read && text.empty())) {
            return;
        }
        if (turn.next == Next::Read) {
            require(input.size() <= (http ? 16384 : 256));
            input += text.substr(0, step);
            text.remove_prefix(std::min(step, text.size()));
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static Logger log({}, std::make_shared<Discard>());
    log.mask_text(password);
    if (size == 0) {
        return 0;
    }
    const bool http = (data[0] & 1) != 0;
    const bool guarded = (data[0] & 2) != 0;
    const bool posted = (data[0] & 4) != 0;
    const std::string text = (posted ? "POST / HTTP/1.1\r\n\r\n" : "") +
                             std::string(reinterpret_cast<const char*>(data) + 1, size - 1);
    AdminConfig config;
    config.max_request_size = 256;
    config.token = guarded ? token : "";
    config.metrics_host = guarded ? "0.0.0.0" : "127.0.0.1";
    OneSession engine;
    const admin::Context context{config, engine, log};
    const auto protocol = http ? admin::http_dialogue : admin::command_dialogue;
    converse(*protocol(context, "client"), text, std::size_t{1} << (data[0] >> 4), http);

    std::string unquoted = text;
    std::erase_if(unquoted, [](char c) { return c == '"' || c == '\\'; });
    const bool entitled = !guarded || unquoted.find(token) != std::string::npos;
    require(engine.commands == 0 || (entitled && !posted && !http));
    return 0;
}
