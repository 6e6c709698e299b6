// Requests to the admin and metrics ports. The first byte chooses the port and how the rest is
// split, and the second the engine's state. No reply shows the password or breaks its line, input
// stays bounded, and nothing reaches the session without the token or behind an HTTP request line.

#include <algorithm>
#include <fixgen/store.hpp>

#include "admin/dialogue.hpp"
#include "admin/json.hpp"
#include "harness.hpp"
#include "log/logger.hpp"
#include "settings/resolve.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using fuzz::require;
using Next = admin::Dialogue::Turn::Next;

constexpr std::string_view password = "\xc3\xa9hunter2";
constexpr std::string_view token = "sesame";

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

std::string unfit_text() {
    return "not \"\xff\n" + std::string(password);
}

// One connected session, whose worker is the calling thread.
class OneSession final : public Control, Host, standby::StandbyControl {
public:
    explicit OneSession(std::uint8_t state)
        : standby_((state & 1) != 0 ? this : nullptr),
          is_owner_((state & 2) != 0),
          is_ailing_((state & 4) != 0) {
        machine_.tick(now_);
        machine_.connected(now_);
        if ((state & 8) != 0) {
            static const std::string logon = fuzz::framed(
                "FIX.4.4", fuzz::with_soh("35=A|49=B|56=A|34=1|52=20251124-16:00:00|98=0|108=30|"));
            machine_.receive(logon, now_);
            require(machine_.state() == SessionState::LoggedOn);
        }
    }

    [[nodiscard]] StandbyControl* standby() const override { return standby_; }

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
        if (is_ailing_) {
            throw SetupError("a.cfg:1: error: " + unfit_text());
        }
        return {{{.session = "FIX.4.4:A->B", .keys = {"Password"}}, {}}, {unfit_text()}};
    }
    Snapshot snapshot(Duration) override {
        Snapshot figures{{WorkerSnapshot()}, {SessionSnapshot()}};
        figures.sessions[0].disconnects.last_text = unfit_text();
        figures.workers[0].stale = is_ailing_;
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

    [[nodiscard]] Status status() const override {
        return {is_owner_, "group", 1, {}, is_ailing_ ? 0U : 1U, is_ailing_ ? unfit_text() : ""};
    }
    void hand_over(bool) override {
        ++commands;
        is_owner_ = false;
    }
    void take_over() override {
        ++commands;
        is_owner_ = true;
    }

    StandbyControl* standby_;
    bool is_owner_;
    bool is_ailing_;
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

Logger& logger() {
    static Logger log({}, std::make_shared<Discard>());
    [[maybe_unused]] static const bool masks = (log.mask_text(password), true);
    return log;
}

struct Usage {
    std::string command;
    std::vector<std::string> arguments;
};

// From the port's own help, so that a new command is fuzzed too.
std::vector<Usage> usages() {
    const AdminConfig config;
    OneSession engine(0);
    const admin::Context context{config, engine, logger()};
    std::string request = "help\n";
    const std::string reply = admin::command_dialogue(context, "client")->advance(request).reply;
    std::string_view rest = reply;
    const auto take_value = [&](std::string_view opening) {
        rest.remove_prefix(rest.find(opening) + opening.size());
        return fuzz::take_until(rest, '"');
    };
    std::vector<Usage> all;
    while (rest.find(R"("command":")") != std::string_view::npos) {
        Usage& usage = all.emplace_back(Usage{std::string(take_value(R"("command":")")), {}});
        for (std::string_view words = take_value(R"("arguments":")"); !words.empty();) {
            usage.arguments.emplace_back(fuzz::take_until(words, ' '));
        }
    }
    require(!all.empty());
    return all;
}

std::string make_line(fuzz::Dice& dice) {
    static const std::vector<Usage> commands = usages();
    static constexpr std::string_view words[] = {
        "#", "#", "#", "#", "debug", "ERROR", "--dry-run", R"("a \"b")", "reset", "sesame"};
    const Usage& usage = dice.pick(commands);
    std::string line = usage.command;
    for (const std::string& argument : usage.arguments) {
        line += ' ';
        line += argument == "SESSION"            ? "FIX.4.4:A->B"
                : argument.find("INSTANCE") <= 1 ? "initiator"
                                                 : dice.fill(words);
    }
    return line;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) {
        return 0;
    }
    const bool http = (data[0] & 1) != 0;
    const bool guarded = (data[0] & 2) != 0;
    const bool posted = (data[0] & 4) != 0;
    const std::string text =
        (posted ? "POST / HTTP/1.1\r\n\r\n" : "") + std::string(fuzz::text_of(data + 2, size - 2));
    AdminConfig config;
    config.max_request_size = 256;
    config.token = guarded ? token : "";
    config.metrics_host = guarded ? "0.0.0.0" : "127.0.0.1";
    OneSession engine(data[1]);
    logger().set_level(LogLevel::Info);
    const admin::Context context{config, engine, logger()};
    const auto protocol = http ? admin::http_dialogue : admin::command_dialogue;
    converse(*protocol(context, "client"), text, std::size_t{1} << (data[0] >> 4), http);

    std::string unquoted = text;
    std::erase_if(unquoted, [](char c) { return c == '"' || c == '\\'; });
    const bool entitled = !guarded || unquoted.find(token) != std::string::npos;
    require(engine.commands == 0 || (entitled && !posted && !http));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    if (size < 3 || seed % 8 == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    return 2 + fuzz::mutate_lines({data + 2, std::min<std::size_t>(max_size - 2, 160)}, size - 2,
                                  seed, make_line);
}
