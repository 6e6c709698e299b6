#include "admin/port.hpp"

#include <algorithm>

#include "log/logger.hpp"
#include "net/stream.hpp"

namespace fixgen::detail::admin {

using namespace std::chrono_literals;

namespace {

constexpr Duration time_to_establish = 10s;
constexpr Duration job_poll_interval = 1ms;

}  // namespace

// Reads only when it has nothing else to do, so a client that does not take its replies holds one
// reply and one block of input.
class Port::Connection final : private Watcher {
public:
    Connection(Port& port, Descriptor socket, std::string peer)
        : Watcher(port.loop_),
          port_(port),
          config_(port.context_.config),
          socket_(std::move(socket), false),
          peer_(std::move(peer)),
          dialogue_(port.protocol_(port.context_, peer_)),
          give_up_at_(steady_now() + std::min(time_to_establish, config_.idle_timeout)) {
        await(readable, give_up_at_);
    }
    ~Connection() override { close(); }

    [[nodiscard]] bool open() const { return socket_.is_open(); }
    [[nodiscard]] bool established() const { return dialogue_->established(); }

    void give_way() {
        port_.complain(peer_, "too many connections (AdminMaxConnections)");
        if (output_.empty()) {
            output_ = dialogue_->crowded();
            write();
        }
        close();
    }

private:
    using Next = Dialogue::Turn::Next;

    void on_ready(std::uint32_t /*events*/) override {
        if (open() && output_.empty() && !read()) {
            close();
        }
        proceed();
    }

    void on_timer() override { proceed(); }

    // At most one request, so that clients take turns.
    void proceed() {
        if (open() && output_.empty() && !serve()) {
            return;
        }
        if (!open() || !write() || (closing_ && output_.empty())) {
            close();
        } else if (output_.empty()) {
            await(0, served_ < config_.max_requests_per_second ? steady_now() : window_end_);
        } else {
            await_client(writable);
        }
    }

    // Returns whether there is a reply.
    bool serve() {
        Dialogue::Turn turn;
        try {
            turn = dialogue_->advance(input_);
        } catch (const std::exception& error) {
            turn = {Next::Close, {}, error.what()};
        }
        if (!turn.complaint.empty()) {
            port_.complain(peer_, turn.complaint);
        }
        const SteadyTime now = steady_now();
        if (turn.next == Next::Read) {
            await_client(readable);
            return false;
        }
        if (turn.next == Next::Wait) {
            await(0, now + job_poll_interval);
            return false;
        }
        if (now >= window_end_) {
            window_end_ = now + 1s;
            served_ = 0;
        }
        ++served_;
        if (established()) {
            give_up_at_ = now + config_.idle_timeout;
        }
        closing_ = turn.next == Next::Close;
        output_ = std::move(turn.reply);
        return true;
    }

    void await_client(std::uint32_t events) {
        steady_now() < give_up_at_ ? await(events, give_up_at_) : close();
    }

    void await(std::uint32_t events, SteadyTime until) {
        watch(socket_.descriptor(), events) ? set_timer(until) : close();
    }

    // Both return false once the connection is over.
    bool read() {
        std::array<char, 4096> block;
        const Transfer got = socket_.read(block);
        input_.append(block.data(), got.size);
        return got.status == IoStatus::Done || got.status == IoStatus::WantRead;
    }

    bool write() {
        const Transfer put = socket_.write(output_);
        output_.erase(0, put.size);
        return put.status != IoStatus::Failed;
    }

    void close() {
        if (open()) {
            watch(socket_.descriptor(), 0);
            set_timer(never);
            socket_.discard_input();
            socket_.close();
        }
    }

    Port& port_;
    const AdminConfig& config_;
    Stream socket_;
    std::string peer_;
    std::unique_ptr<Dialogue> dialogue_;
    std::string input_;
    std::string output_;
    bool closing_ = false;
    SteadyTime give_up_at_;
    SteadyTime window_end_{};
    std::uint32_t served_ = 0;  // in the second that ends then
};

Port::Port(Loop& loop, const Context& context, std::string_view title, Descriptor listener,
           Protocol protocol)
    : Watcher(loop),
      loop_(loop),
      context_(context),
      title_(title),
      listener_(std::move(listener)),
      protocol_(protocol) {
    set_timer(steady_now());
    context_.log.info({}, "the {} is at {}", title_, local_address(listener_.get()).text());
}

Port::~Port() {
    watch(listener_.get(), 0);
}

void Port::sweep() {
    std::erase_if(connections_, [](const auto& connection) { return !connection->open(); });
}

void Port::on_timer() {
    if (!watch(listener_.get(), readable)) {
        set_timer(steady_now() + 100ms);
    }
}

void Port::on_ready(std::uint32_t /*events*/) {
    Address peer;
    Opened accepted = accept_from(listener_.get(), peer);
    if (!accepted.socket) {
        // Out of descriptors, the listener stays ready: rest instead of spinning.
        if (!accepted.found_nobody()) {
            complain("a new client", error_text(accepted.error));
            watch(listener_.get(), 0);
            set_timer(steady_now() + 100ms);
        }
        return;
    }
    configure_socket(accepted.socket.get(), {});
    connections_.push_back(
        std::make_unique<Connection>(*this, std::move(accepted.socket), peer.text()));
    const auto open = std::ranges::count_if(connections_, &Connection::open);
    if (static_cast<std::size_t>(open) > context_.config.max_connections) {
        // Silent connections must not lock an operator out. The newest is always one of them.
        const auto silent = [](const auto& other) {
            return other->open() && !other->established();
        };
        (*std::ranges::find_if(connections_, silent))->give_way();
    }
}

// One line a second at most, so that a port scan cannot fill the log.
void Port::complain(std::string_view peer, std::string_view why) {
    if (const auto now = std::chrono::steady_clock::now(); now >= quiet_until_) {
        quiet_until_ = now + 1s;
        context_.log.warning({}, "the {} refused {}: {}", title_, peer, why);
    }
}

}  // namespace fixgen::detail::admin
