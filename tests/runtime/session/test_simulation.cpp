// Two sessions on a virtual clock, with dropped links, split and corrupted bytes, back-pressure,
// failing handlers, full disks and kills. FIXGEN_SEED=N runs one seed and prints its traffic;
// FIXGEN_SEEDS=N sets how many run.

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <random>
#include <stdexcept>

#include "bench.hpp"

using namespace session_test;

namespace {

struct Dice {
    std::uint64_t below(std::uint64_t limit) { return engine() % limit; }
    bool one_in(std::uint64_t odds) { return below(odds) == 0; }
    std::mt19937_64 engine;
};

struct World {
    Dice dice;
    bool trace = false;
    bool calm = false;  // no more faults
    Moment now = start_of_test;
    std::string failure{};

    bool fault(std::uint64_t odds) { return !calm && dice.one_in(odds); }
    void expect(bool holds, const char* rule) {
        if (!holds && failure.empty()) {
            failure = rule;
        }
    }
};

struct Totals {
    std::uint64_t delivered = 0, repeated = 0, resent = 0, kills = 0, corrupted = 0;
};

class Node final : public Host {
public:
    Node(World& world, SessionConfig config, Totals& totals)
        : world_(world), totals_(totals), config_(std::move(config)) {
        Dice& dice = world.dice;
        pooled_ = dice.one_in(3);
        config_.heartbeat_interval = std::chrono::seconds(1 + dice.below(10));
        config_.resend_timeout = std::chrono::seconds(2 + dice.below(10));
        config_.max_redeliveries = 1000;
        config_.send_next_expected = dice.one_in(3);
        config_.send_last_processed = dice.one_in(4);
        config_.closed_resend_range = dice.one_in(3);
        config_.send_redundant_resend_requests = dice.one_in(8);
        config_.resend_chunk_size = dice.one_in(3) ? 1 + dice.below(8) : 0;
        config_.max_gap_queue = dice.one_in(3) ? dice.below(2000) : config_.max_gap_queue;
        config_.outbound_throttle.limit = dice.one_in(5) ? 5 + dice.below(20) : 0;
        config_.inbound_throttle.limit = dice.one_in(5) ? 5 + dice.below(20) : 0;
        store_.on_append = [this](Store::Kind, std::string_view message) {
            if (find_raw(message, 35) == "D") {
                const std::uint64_t id = *to_number(find_raw(message, 11));
                world_.expect(!promised_.empty() && promised_.front() == id, "journalled in order");
                std::erase(promised_, id);
                journalled.push_back(id);
            }
        };
        start();
    }

    Node* peer = nullptr;
    std::optional<Machine> machine;
    std::string wire;  // written, and not yet read by the peer
    std::vector<std::uint64_t> journalled;

    bool offline() const { return machine->state() == SessionState::Disconnected; }
    bool has_everything() const {
        return handled_ == peer->journalled.size() && peer->promised_.empty();
    }

    void connect() {
        wire.clear();
        input_.clear();
        machine->connected(world_.now);
    }

    void act() {
        Dice& dice = world_.dice;
        if (world_.fault(6)) {
            for (auto burst = 1 + dice.below(4); burst > 0; --burst) {
                send_order();
            }
        }
        if (world_.fault(150)) {
            store_.writes_left = static_cast<int>(dice.below(6));
        }
        store_.full = store_.full.load() ? !world_.calm && !dice.one_in(5) : world_.fault(300);
        if (world_.fault(400)) {
            machine->logout(Reason::Logout, "", world_.now);
        }
        read();
        while (!pool_.empty() && !dice.one_in(3)) {
            finish_one();
        }
        if (machine->deadline() <= world_.now.steady) {
            machine->tick(world_.now);
        }
        if (store_.dead()) {
            ++totals_.kills;
            ++repeats_allowed_;
            start();
        } else {
            write();
        }
    }

private:
    void start() {
        static Parser parser;
        totals_.resent += machine ? machine->counters().messages_resent : 0;
        store_.writes_left = -1;
        promised_.clear();  // the throttle's queue is in memory
        pool_.clear();
        machine.emplace(config_,
                        Wiring{*this, store_, parser, plain_dictionary(), {}, {}, world_.trace});
        machine->tick(world_.now);
    }

    void send_order() {
        const std::string body = "11=" + std::to_string(++last_id_) + '\x01';
        promised_.push_back(last_id_);
        const auto outcome = machine->send({&plain_dictionary(), "D", {}, body}, world_.now);
        const bool kept = !journalled.empty() && journalled.back() == last_id_;
        world_.expect(kept == (outcome == SendOutcome::Sent || outcome == SendOutcome::Stored),
                      "a send's result says whether it was journalled");
        if (outcome != SendOutcome::Queued) {
            std::erase(promised_, last_id_);
        }
    }

    void read() {
        if (offline()) {
            return;
        }
        if (!machine->input_paused() && !peer->wire.empty()) {
            const auto size = world_.dice.one_in(2) ? peer->wire.size() : world_.dice.below(200);
            input_ += peer->wire.substr(0, size);
            peer->wire.erase(0, size);
        }
        input_.erase(0, machine->receive(input_, world_.now));
        if (peer->offline() && peer->wire.empty()) {
            machine->disconnect(Reason::PeerClosed, "", world_.now);
        }
    }

    void write() {
        machine->pump(world_.now);
        std::string bytes(machine->output());
        bytes.resize(std::min<std::size_t>(bytes.size(), world_.fault(4) ? 50 : bytes.size()));
        machine->wrote(bytes.size());
        // Two changes in one message could cancel out in its checksum.
        if (!bytes.empty() && clean_bytes_ > 300 && world_.fault(12)) {
            char& victim = bytes[world_.dice.below(bytes.size())];
            victim = static_cast<char>(victim ^ (1 + world_.dice.below(255)));
            clean_bytes_ = 0;
            ++totals_.corrupted;
        } else {
            clean_bytes_ += bytes.size();
        }
        wire += bytes;
    }

    Handling on_message(const View& message) override {
        if (world_.fault(40)) {
            return Handling::NotNow;
        }
        if (pooled_) {
            pool_.emplace_back(message.bytes());
            return Handling::Deferred;
        }
        if (world_.fault(200)) {
            throw std::runtime_error("a bug in the handler");
        }
        handle(message.bytes());
        return Handling::Done;
    }

    void finish_one() {
        const std::string message = std::move(pool_.front());
        pool_.pop_front();
        if (world_.fault(200)) {
            pool_.clear();
            machine->finish(message, Handling::Failed, world_.now);
        } else {
            handle(message);
            machine->finish(message, Handling::Done, world_.now);
        }
    }

    void handle(std::string_view message) {
        if (store_.dead()) {
            return;
        }
        const std::uint64_t id = *to_number(find_raw(message, 11));
        if (handled_ < peer->journalled.size() && id == peer->journalled[handled_]) {
            ++handled_;
            ++totals_.delivered;
        } else {
            world_.expect(handled_ > 0 && id == peer->journalled[handled_ - 1], "in order");
            world_.expect(find_raw(message, 43) == "Y", "again only as a possible duplicate");
            world_.expect(repeats_allowed_-- > 0, "at most one repeat for each kill");
            ++totals_.repeated;
        }
        if (world_.fault(3)) {
            send_order();
        }
    }

    void on_unsent(const Unsent&) override { world_.expect(false, "no queued message is dropped"); }

    void on_lost(const LostMessages&) override { world_.expect(false, "nothing is given up"); }

    void on_invalid(const Rejection& rejection) override {
        world_.expect(rejection.reason < 0, "no valid message is rejected");
    }

    void on_disconnect(Reason reason, std::string_view text, bool) override {
        world_.expect(reason != Reason::MsgSeqNumTooLow && reason != Reason::NextExpectedTooHigh,
                      "no number is used twice");
        on_event(Severity::Info, std::string(to_string(reason)) + ' ' + std::string(text));
    }

    void on_traffic(bool outbound, std::string_view bytes) override {
        on_event(Severity::Info, (outbound ? "> " : "< ") + std::string(bytes));
    }

    void on_event(Severity, std::string_view text) override {
        if (world_.trace) {
            std::string line = config_.id.sender_comp_id + ' ' + std::string(text);
            std::replace(line.begin(), line.end(), '\x01', '|');
            std::puts(line.c_str());
        }
    }

    World& world_;
    Totals& totals_;
    SessionConfig config_;
    FaultyStore store_;
    bool pooled_ = false;
    std::string input_;
    std::deque<std::string> pool_;
    std::deque<std::uint64_t> promised_;  // accepted, and not yet journalled
    std::uint64_t last_id_ = 0;
    std::size_t handled_ = 0;
    std::size_t clean_bytes_ = 0;
    int repeats_allowed_ = 0;
};

/// The rule that was broken, or nothing.
std::string simulate(std::uint64_t seed, bool trace, Totals& totals) {
    World world{{std::mt19937_64(seed)}, trace};
    const char* versions[] = {"FIX.4.0", "FIX.4.2", "FIX.4.4", "FIXT.1.1"};
    SessionConfig ours = initiator(versions[seed % 4]);
    SessionConfig theirs = acceptor(versions[seed % 4]);
    std::swap(theirs.id.sender_comp_id, theirs.id.target_comp_id);
    ours.default_appl_ver_id = theirs.default_appl_ver_id = "9";
    Node client(world, ours, totals);
    Node server(world, theirs, totals);
    client.peer = &server;
    server.peer = &client;

    for (int step = 0; step < 20'000 && world.failure.empty(); ++step) {
        world.calm = step >= 600;
        if (world.calm && client.has_everything() && server.has_everything()) {
            return {};
        }
        world.now += std::chrono::milliseconds(world.dice.below(world.fault(100) ? 8000 : 100));
        if (server.offline() && client.machine->wants_connection() && world.dice.one_in(4)) {
            server.connect();
            client.connect();
        } else if (world.fault(120)) {
            Node& first = world.dice.one_in(2) ? client : server;
            first.machine->disconnect(Reason::SocketError, "", world.now);
            first.wire.resize(world.dice.below(first.wire.size() + 1));
        }
        (world.dice.one_in(2) ? client : server).act();
    }
    return world.failure.empty() ? "every message arrives in the end" : world.failure;
}

}  // namespace

TEST_CASE("In the simulation each message arrives once and in order, or again as a duplicate") {
    Totals totals;
    if (const char* only = std::getenv("FIXGEN_SEED")) {
        CHECK(simulate(std::stoull(only), true, totals) == std::string());
        return;
    }
    const char* wanted = std::getenv("FIXGEN_SEEDS");
    const std::uint64_t seeds = wanted != nullptr ? std::stoull(wanted) : 2000;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const std::string broken = simulate(seed, false, totals);
        REQUIRE_MESSAGE(broken.empty(), "FIXGEN_SEED=", seed, " breaks the rule: ", broken);
    }
    MESSAGE(seeds, " seeds: ", totals.delivered, " delivered, ", totals.repeated, " repeated, ",
            totals.kills, " kills, ", totals.corrupted, " corrupted bytes");
    CHECK(std::min({totals.repeated, totals.resent, totals.kills, totals.corrupted}) > 0);
}
