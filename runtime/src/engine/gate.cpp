// The gate's thread, and the closing of connections.

#include "engine/gate.hpp"

#include <algorithm>

#include "log/logger.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_linger = 2s;
constexpr std::size_t bytes_to_linger = std::size_t{1} << 20;
constexpr std::size_t refusals_logged_per_second = 20;

}  // namespace

Errand::Errand(Gate& gate) : Watcher(gate.loop_), gate_(gate) {}

void Errand::end() {
    release();
    set_timer(never);
    if (!ended()) {
        gate_.ended_.splice(gate_.ended_.end(), *std::exchange(list_, nullptr), position_);
    }
}

bool Errand::await(IoStatus status) {
    return watch(stream_.descriptor(), status == IoStatus::WantWrite ? EPOLLOUT : EPOLLIN);
}

Stream Errand::release() {
    watch(stream_.descriptor(), 0);
    return std::move(stream_);
}

/// A connection that its session is done with.
class Farewell final : public Errand {
public:
    Farewell(Gate& gate, Arrival& parting) : Errand(gate), unwritten_(std::move(parting.input)) {
        stream_ = std::move(parting.stream);
    }

private:
    void begin() override {
        set_timer(wall_clock() + time_to_linger);
        on_ready(EPOLLOUT);
    }

    void on_timer() override { end(); }

    void abandon() override {
        on_ready(EPOLLIN);
        if (written_ || !gate_.finishing_) {
            end();
        }
    }

    void on_ready(std::uint32_t) override {
        if (ended()) {
            return;
        }
        Transfer last;
        if (!unwritten_.empty()) {
            last = stream_.write(unwritten_);
            unwritten_.erase(0, last.size);
        }
        if (unwritten_.empty() && !std::exchange(written_, true)) {
            stream_.finish_writing();
        }
        while (written_ && last.status == IoStatus::Done && drained_ <= bytes_to_linger) {
            std::array<char, 16384> buffer;
            last = stream_.read(buffer);
            drained_ += last.size;
        }
        if (is_over(last.status) || drained_ > bytes_to_linger || (written_ && gate_.finishing_) ||
            !await(written_ ? IoStatus::WantRead : IoStatus::WantWrite)) {
            end();
        }
    }

    std::string unwritten_;
    bool written_ = false;
    std::size_t drained_ = 0;
};

void Gate::admit(const std::shared_ptr<Listener>& listener, Destination& session) {
    loop_.post([this, listener, &session] {
        listener->sessions_.push_back(&session);
        if (closed_) {
            listener->close();
        } else if (listener->sessions_.size() == 1) {
            listeners_.push_back(listener);
            listener->on_timer();
        }
    });
}

void Gate::linger(Stream stream, std::string unwritten) {
    auto parting = std::make_shared<Arrival>(Arrival{std::move(stream), {}, std::move(unwritten)});
    loop_.post([this, parting] {
        if (farewells_.size() >= config_.max_pending_connections) {
            farewells_.front()->abandon();
        }
        start(farewells_, std::make_shared<Farewell>(*this, *parting));
    });
}

void Gate::close() {
    loop_.post([this] {
        closed_ = true;
        for (const auto& listener : listeners_) {
            listener->close();
        }
        for (Errand::List* list : {&callers_, &dials_}) {
            while (!list->empty()) {
                list->front()->abandon();
            }
        }
    });
}

void Gate::finish() {
    close();
    loop_.post([this] {
        finishing_ = true;
        for (const auto& farewell : Errand::List(farewells_)) {
            farewell->abandon();
        }
    });
}

void Gate::run() {
    while (!finishing_ || !farewells_.empty()) {
        const auto events = loop_.wait(wall_clock(), Duration::max());
        // Tasks come first, so that a Logon finds the session that was added just before it.
        for (const Loop::Task& task : loop_.take_tasks()) {
            task();
        }
        Loop::dispatch(events);
        loop_.fire_timers(wall_clock());
        ended_.clear();
        pending_.store(callers_.size());
    }
}

void Gate::start(Errand::List& list, const std::shared_ptr<Errand>& errand) {
    errand->list_ = &list;
    errand->position_ = list.insert(list.end(), errand);
    errand->began_ = wall_clock();
    errand->begin();
}

bool Gate::make_room() {
    if (!farewells_.empty()) {
        farewells_.front()->abandon();
    }
    if (callers_.empty() || wall_clock() - callers_.front()->began_ < time_to_log_on) {
        return false;
    }
    // Its Logon may be waiting unread.
    const std::shared_ptr<Errand> oldest = callers_.front();
    oldest->on_ready(EPOLLIN);
    if (!oldest->ended()) {
        oldest->abandon();
    }
    return true;
}

void Gate::count_refusal(DisconnectReason reason) {
    ++refusals_.at(static_cast<std::size_t>(reason));
}

std::array<std::uint64_t, 64> Gate::refusals() const {
    std::array<std::uint64_t, 64> counts{};
    std::copy(refusals_.begin(), refusals_.end(), counts.begin());
    return counts;
}

void Gate::refuse(DisconnectReason reason, const std::string& peer, std::string_view why) {
    count_refusal(reason);
    if (const WallTime now = wall_clock(); now - log_window_ >= 1s) {
        log_window_ = now;
        lines_in_window_ = 0;
    }
    if (++lines_in_window_ <= refusals_logged_per_second) {
        log_.warning({}, "refused a connection from {} ({}): {}{}", peer, to_string(reason), why,
                     lines_in_window_ == refusals_logged_per_second
                         ? "; more within this second are counted, not logged"
                         : "");
    }
}

}  // namespace fixgen::detail
