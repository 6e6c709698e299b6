#include "standby/standby.hpp"

#include <algorithm>
#include <fixgen/codec/error.hpp>
#include <random>

#include "log/logger.hpp"
#include "platform/cpu.hpp"
#include "standby/application_journal.hpp"

namespace fixgen::detail::standby {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr nanoseconds commit_interval = 10ms;  // when no worker is waiting for one
// What a commit lets out is often answered at once, and waking this thread would add to that.
constexpr nanoseconds time_for_answer = 200us;
constexpr nanoseconds follow_interval = 25ms;
constexpr nanoseconds retry_interval = 100ms;
constexpr nanoseconds step_interval = 1ms;
constexpr nanoseconds made_sessions_interval = 250ms;
constexpr nanoseconds prune_interval = 1s;
constexpr nanoseconds longest_silence = 10s;  // while there is no lease to lose
constexpr nanoseconds longest_look_up = 2s;
constexpr nanoseconds longest_logout = 15s;

/// Often enough to keep the lease, and to learn soon of standbys and their wishes.
nanoseconds renewal_interval(const StandbyConfig& config) {
    return std::min<nanoseconds>(config.failover_timeout / 5, 250ms);
}

std::filesystem::path new_temporary_folder() {
    std::random_device source;
    std::error_code missing;
    return std::filesystem::temp_directory_path(missing) /
           fmt::format("fixgen-{:08x}{:08x}", source(), source());
}

}  // namespace

Standby::Standby(const StandbyConfig& config, Logger& log, Perform perform, FollowMade follow_made)
    : config_(config),
      log_(log),
      perform_(std::move(perform)),
      follow_made_(std::move(follow_made)),
      temporary_folder_(new_temporary_folder()),
      database_(config),
      follower_(database_, log) {
    for (const std::string& secret : database_.connection().secrets()) {
        log.mask_text(secret);
    }
    database_.connection().gives_up = [this](nanoseconds silence) {
        return is_trading_
                   ? steady_now() >= lease_.until()
                   : stopping_.load() || silence > longest_silence + config_.failover_timeout;
    };
}

Standby::~Standby() {
    close_journals();
}

void Standby::close_journals() {
    stop();
    follower_.clear();
    std::error_code ignored;
    std::filesystem::remove_all(temporary_folder_, ignored);
}

std::unique_ptr<ReplicatedStore> Standby::open_store(JournalOptions options,
                                                     std::string template_mark) {
    return std::make_unique<ReplicatedStore>(
        follower_.add(std::move(options), Replica::Holder::Session, std::move(template_mark)),
        lease_);
}

std::unique_ptr<Store> Standby::open_application_journal(JournalOptions options) {
    if (options.folder.empty()) {
        options.folder = temporary_folder();
    }
    return std::make_unique<ApplicationJournal>(
        follower_.add(std::move(options), Replica::Holder::Application));
}

std::optional<Standby::Stray> Standby::find_stray(std::span<const std::string> sessions) const {
    if (sessions.empty()) {
        return std::nullopt;
    }
    const std::string own = status().group;
    if (own.empty()) {
        throw DatabaseError("this engine has not joined its own group yet");
    }
    Database database(config_);
    database.connection().gives_up = [](nanoseconds silence) { return silence > longest_look_up; };
    database.connect();
    for (const std::string& session : sessions) {
        if (const auto group = database.group_of(session); group && *group != own) {
            return Stray{session, describe_stray(session, *group, own)};
        }
    }
    return std::nullopt;
}

void Standby::check_database(std::string first_template) {
    database_.suggest_group(std::move(first_template));
    try {
        connect();
        if (const std::string problem = follower_.join(); !problem.empty()) {
            throw DatabaseRefusal(problem);
        }
    } catch (const DatabaseError& error) {
        report(error.what());
    }
}

void Standby::start(std::string first_template) {
    database_.suggest_group(std::move(first_template));
    if (config_.yields_at_start) {
        abstains_until_ = steady_now() + 2 * config_.failover_timeout;
    }
    thread_ = background_thread("fixgen-standby", [this] { run(); });
}

void Standby::stop() {
    stopping_.store(true);
    lease_.ring();
    if (thread_.joinable()) {
        thread_.join();
    }
    database_.connection().close();
}

StandbyControl::Status Standby::status() const {
    const std::lock_guard lock(mutex_);
    Status status = status_;
    status.is_owner = status.is_owner && lease_.is_valid();
    status.lag = std::max(steady_now() - level_at_.load(), 0ns);
    return status;
}

void Standby::hand_over(bool stays_out) {
    stays_out_.store(stays_out);
    hands_over_.store(true);
}

void Standby::take_over() {
    stays_out_.store(false);
    asks_to_own_.store(!status().is_owner);
}

void Standby::report(const std::string& problem) {
    std::string before;
    update_status([&](Status& status) { before = std::exchange(status.problem, problem); });
    if (problem != before && !problem.empty()) {
        log_.error({}, "PostgresUrl: {}", problem);
    } else if (problem != before) {
        log_.info({}, "PostgresUrl: the database is in use again");
    }
}

void Standby::run() {
    while (!stopping_.load()) {
        try {
            wait_for_election();
            if (!stopping_.load()) {
                own();
            }
        } catch (const std::exception& error) {
            if (!stopping_.load() || is_trading_) {
                report(error.what());
            }
            // A takeover that has failed, as on a full disk, is left to another engine.
            if (replicator_ && !is_trading_) {
                abstains_until_ = steady_now() + 1s;
            }
        }
        // The lock goes only when no worker can send any longer.
        lease_.revoke();
        database_.connection().close();
        step_down();
        if (!stopping_.load()) {
            std::this_thread::sleep_for(retry_interval);
        }
    }
}

void Standby::connect() {
    if (!database_.connect() && !std::exchange(warned_of_replica_, true)) {
        log_.warning({},
                     "PostgresUrl: the database has no synchronous replica, so losing its host can "
                     "lose messages and numbers; set synchronous_standby_names");
    }
}

void Standby::wait_for_election() {
    if (!database_.connection().is_open()) {
        connect();
    }
    follower_.join();
    database_.keep_group();
    update_status([&](Status& status) { status.group = database_.group_name(); });
    group_ = {.renewals = -1};
    SteadyTime compare_at{};
    for (bool told = false; !stopping_.load();) {
        const SteadyTime began = steady_now();
        if (began >= compare_at) {
            compare_at = began + made_sessions_interval;
            database_.check_schema();
            follow_made(follower_.compare_made_sessions());
        }
        follower_.update_sessions();
        const Follower::Progress progress = follower_.follow();
        if (progress == Follower::Progress::Behind) {
            continue;
        }
        note_group(database_.group());
        const bool fits = progress == Follower::Progress::CaughtUp;
        report(fits ? "" : "this engine will not take over: " + follower_.conflict());
        level_at_.store(fits ? began : level_at_.load());
        hands_over_.store(false);
        const bool is_ready = fits && !stays_out_.load() && !withdrawn_.load();
        database_.set_ready(is_ready);
        if (asks_to_own_.exchange(false) && is_ready) {
            abstains_until_ = {};
            database_.ask_for_handover();
        }
        if (is_ready && began >= abstains_until_ && database_.try_lock()) {
            return database_.set_ready(false);
        }
        if (!std::exchange(told, true)) {
            log_.info({}, "standing by in the group {}, at epoch {}", database_.group_name(),
                      group_.epoch);
        }
        lease_.wait_for_ring(follow_interval);
    }
}

// A lease counts from before its renewal was sent, and so from before anyone could see that.
void Standby::note_group(const Database::Group& group) {
    if (group.renewals != group_.renewals) {
        renewal_seen_at_ = steady_now();
    }
    group_ = group;
    update_status([&](Status& status) { status.epoch = static_cast<std::uint64_t>(group.epoch); });
}

void Standby::follow_made(const MadeSessions& change) {
    if (!change.marks.empty() || !change.gone.empty()) {
        follow_made_(change);
        follower_.update_sessions();
    }
}

void Standby::own() {
    database_.check_schema();
    asks_to_own_.store(false);
    const bool is_async = config_.replication == Replication::Async;
    note_group(database_.raise_epoch(is_async ? config_.failover_timeout : 0ns));
    // An owner with Replication=async may still be sending, though its connection has gone.
    last_lease_ends_ = renewal_seen_at_ + group_.lease;
    renew_at_ = steady_now() + renewal_interval(config_);
    follow_made(follower_.compare_made_sessions());

    Follower::Progress progress = Follower::Progress::Behind;
    while (progress == Follower::Progress::Behind) {
        progress = follower_.follow();
        renew_if_due();
    }
    if (progress == Follower::Progress::Conflict) {
        throw SetupError(follower_.conflict());
    }
    replicator_.emplace(database_, lease_, config_.replication, group_.epoch);
    replicator_->enlist(follower_.replicas(), [this] { renew_if_due(); });
    while (steady_now() < last_lease_ends_ && !stopping_.load()) {
        lease_.wait_for_ring(std::min(last_lease_ends_ - steady_now(), follow_interval));
        renew_if_due();
    }
    renew_at_ = {};
    renew_if_due();
    trade();
}

void Standby::trade() {
    is_trading_ = true;
    perform(Step::Attach, true);
    is_announced_ = !withdrawn_.load();
    if (is_announced_ && !perform(Step::Announce, true) && !stopping_.load()) {
        log_.error({}, "gives up epoch {}, as on_owner has failed", group_.epoch);
        return leave_cleanly();
    }
    // Journals that on_owner has opened are ready before anything logs on.
    for (is_copying_ = true; is_copying_ && !stopping_.load();) {
        follow_at_ = {};
        turn();
    }
    if (is_announced_ && perform(Step::Open, true)) {
        update_status([](Status& status) { status.is_owner = true; });
        log_.audit({}, fmt::format("became the owner of the group {}, in epoch {}",
                                   database_.group_name(), group_.epoch));
    }
    for (bool was_rung = false; !stopping_.load() && !hands_over_.load();) {
        turn();
        if (std::ranges::any_of(follower_.replicas(), &Replica::is_offered)) {
            perform(Step::Attach, true);
            perform(Step::Open, true);
        }
        was_rung = lease_.wait_for_ring(commit_interval, was_rung ? time_for_answer : 0ns);
    }
    leave_cleanly();
}

void Standby::turn() {
    try {
        const SteadyTime now = steady_now();
        if (now >= lease_.until()) {
            throw SetupError("the lease has run out; the engine or the database has stalled");
        }
        replicator_->replicate(follower_.replicas());
        level_at_.store(now);
        renew_if_due();
        if (now >= follow_at_) {
            follow_at_ = now + commit_interval;
            follower_.update_sessions();
            const Follower::Progress progress = follower_.follow();
            if (progress != Follower::Progress::Behind) {
                const bool fits = progress == Follower::Progress::CaughtUp;
                report(fits ? "" : "a new session cannot start: " + follower_.conflict());
                replicator_->enlist(follower_.replicas(), [this] { renew_if_due(); });
            }
            is_copying_ = progress == Follower::Progress::Behind;
            follow_made(follower_.misplaced_sessions());
        }
        if (now >= prune_at_) {
            prune_at_ = now + (replicator_->prune(follower_.replicas()) ? 2 * commit_interval
                                                                        : prune_interval);
        }
    } catch (const DatabaseError& error) {
        reconnect(error);
    }
}

void Standby::renew_if_due() {
    const SteadyTime now = steady_now();
    if (now < renew_at_) {
        return;
    }
    const nanoseconds timeout = config_.failover_timeout;
    // Whoever comes next must also wait for the last owner, if this one has not.
    const auto renewed = database_.renew(
        group_.epoch, std::max(config_.replication == Replication::Async ? timeout : 0ns,
                               last_lease_ends_ - now));
    if (!renewed) {
        throw Fenced();
    }
    // The margin is for a coarse clock, and for one that runs faster on another host.
    lease_.extend(now + timeout - timeout / 20 - 10ms);
    renew_at_ = now + renewal_interval(config_);
    if (renewed->handover_asked && renewed->standbys != 0) {
        hands_over_.store(true);
    }
    update_status(
        [&](Status& status) { status.standbys = static_cast<std::uint64_t>(renewed->standbys); });
}

void Standby::reconnect(const DatabaseError& error) {
    lease_.holds_input.store(true);
    report(fmt::format("trading is held: {}", error.what()));
    for (std::string why = error.what();;) {
        if (steady_now() >= lease_.until()) {
            throw SetupError("the lease has run out before the database was back: " + why);
        }
        try {
            connect();
            if (database_.group().epoch != group_.epoch) {
                throw Fenced();
            }
            // Once the lock is free, the last connection's commit has either happened or failed.
            if (database_.try_lock()) {
                renew_at_ = {};
                replicator_->resume(follower_.replicas());
                replicator_->replicate(follower_.replicas());
                renew_if_due();
                return report("");
            }
        } catch (const DatabaseError& again) {
            why = again.what();
        }
        std::this_thread::sleep_for(follow_interval);
    }
}

// Workers that have stopped never answer.
bool Standby::perform(Step step, bool replicates) {
    if (stopping_.load()) {
        return false;
    }
    std::future<bool> result = perform_(step);
    while (result.wait_for(step_interval) != std::future_status::ready) {
        if (stopping_.load()) {
            return false;
        }
        if (replicates) {
            turn();
        }
    }
    return result.get();
}

void Standby::leave_cleanly() {
    update_status([](Status& status) { status.is_owner = false; });
    const SteadyTime patience = steady_now() + longest_logout;
    while (!perform(Step::LogOut, true) && !stopping_.load() && steady_now() < patience) {
        turn();
        lease_.wait_for_ring(step_interval);
    }
    // With the lease revoked, this commit is the last word on what has been sent.
    is_trading_ = false;
    lease_.revoke();
    while (!perform(Step::Detach, false) && !stopping_.load()) {
        std::this_thread::sleep_for(step_interval);
    }
    const auto usual = std::exchange(database_.connection().gives_up, [this](nanoseconds silence) {
        return silence > config_.failover_timeout;
    });
    try {
        replicator_->finish(follower_.replicas());
        database_.renew(group_.epoch, std::max(last_lease_ends_ - steady_now(), 0ns));
    } catch (const std::exception& error) {
        report(fmt::format("the last commit has failed: {}", error.what()));
    }
    database_.connection().gives_up = usual;
    abstains_until_ = steady_now() + config_.failover_timeout;
}

void Standby::step_down() {
    update_status([](Status& status) {
        status.is_owner = false;
        status.standbys = 0;
    });
    for (const auto& replica : follower_.replicas()) {
        auto offered = Replica::Use::Offered;
        replica->use.compare_exchange_strong(offered, Replica::Use::Copying);
    }
    if (std::exchange(is_trading_, false)) {
        while (!perform(Step::Detach, false) && !stopping_.load()) {
            std::this_thread::sleep_for(step_interval);
        }
    }
    if (std::exchange(is_announced_, false)) {
        log_.audit({}, fmt::format("is no longer the owner, after epoch {}", group_.epoch));
        perform(Step::Retire, false);
    }
    for (const auto& replica : follower_.replicas()) {
        replica->take_back();
        replica->tail.reset();
    }
    replicator_.reset();
    lease_.holds_input.store(false);
}

}  // namespace fixgen::detail::standby
