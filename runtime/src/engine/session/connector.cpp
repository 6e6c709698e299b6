#include "engine/session/connector.hpp"

#include <algorithm>

#include "engine/network/network_thread.hpp"
#include "engine/session/session_runner.hpp"

namespace fixgen::detail {
namespace {

constexpr int most_waiting_arrivals = 8;

}  // namespace

bool Connector::offer(std::shared_ptr<Arrival> arrival) {
    if (arrivals_.load() >= most_waiting_arrivals) {
        return false;
    }
    ++arrivals_;
    worker_.loop().post([this, arrival = std::move(arrival)] {
        --arrivals_;
        runner_.attach(arrival);
    });
    return true;
}

void Connector::dial_failed(DisconnectReason reason, std::string why) {
    worker_.loop().post([this, reason, why = std::move(why)] {
        dialing_ = false;
        if (!route_) {
            return;
        }
        worker_.context().log.warning(runner_.name(), "cannot connect to {}", why);
        runner_.note_disconnect(reason, why, false);
    });
}

void Connector::refused(std::string logon, DisconnectReason reason, std::string why) {
    // Counted apart from arrivals, so that strangers cannot use up the peer's places.
    if (refusals_.load() >= most_waiting_arrivals) {
        return;
    }
    ++refusals_;
    runner_.command([this, logon = std::move(logon), reason, why = std::move(why)](
                        Machine& machine, Store&, Moment now) {
        --refusals_;
        machine.note_refused_logon(logon, reason, why, now);
    });
}

void Connector::set_route(SharedRoute route) {
    if (!route || !route_ || route->setup.connect.hosts != route_->setup.connect.hosts) {
        start_over(at_once);
    }
    // A replicated store that it is given later must be taken over like any new one.
    if (!route && !worker_.context().config.standby.url.empty()) {
        stand_by();
    }
    route_ = std::move(route);
}

SteadyTime Connector::dial_if_due(SteadyTime now) {
    if (dialing_ || stands_by_ || !route_ || runner_.removed() ||
        worker_.context().stop_requested.load()) {
        return never;
    }
    if (now < due_) {
        return due_;
    }
    dialing_ = true;
    worker_.context().network.dial({this, route_}, route_->setup.connect.hosts[host_]);
    return never;
}

void Connector::note_disconnect(bool was_logged_on, SteadyTime now) {
    const ConnectConfig& config = route_->setup.connect;
    if (std::exchange(hurried_, false)) {
        start_over(now);
    } else if (was_logged_on) {
        start_over(now + config.reconnect_interval);
    } else if (++host_ < config.hosts.size()) {
        due_ = now;
    } else {
        host_ = 0;
        wait_ =
            std::max(config.reconnect_interval, std::min(2 * wait_, config.max_reconnect_interval));
        due_ = now + wait_;
    }
}

void Connector::hurry(bool after_disconnect) {
    start_over(at_once);
    hurried_ = after_disconnect;
}

void Connector::stand_by() {
    stands_by_ = true;
    parked.reset();
    early_.reset();
}

std::shared_ptr<Arrival> Connector::resume() {
    if (std::exchange(stands_by_, false)) {
        start_over(at_once);
    }
    return std::exchange(early_, nullptr);
}

// An owner's session that has just been added waits a moment for its history.
bool Connector::keeps_back(const std::shared_ptr<Arrival>& arrival) {
    if (stands_by_) {
        dialing_ = false;
        early_ = worker_.context().is_owner.load() ? arrival : nullptr;
    }
    return stands_by_;
}

void Connector::start_over(SteadyTime due) {
    host_ = 0;
    wait_ = {};
    due_ = due;
}

}  // namespace fixgen::detail
