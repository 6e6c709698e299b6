#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "standby/database.hpp"
#include "standby/replica.hpp"

namespace fixgen::detail::standby {

using Replicas = std::vector<std::shared_ptr<Replica>>;

/// How the sessions that an engine has from templates differ from its group's.
struct MadeSessions {
    std::vector<std::string> marks;  ///< Of those that it lacks.
    std::vector<std::string> gone;   ///< The names of those that the group does not have.
};

/// Keeps the journals of an engine's sessions up with the database, while no worker has them.
/// All but `add` is for the standby's thread.
class Follower {
public:
    Follower(Database& database, Logger& log) : database_(database), log_(log) {}

    /// For any thread. Opens the journal, and throws SetupError.
    std::shared_ptr<Replica> add(JournalOptions options, Replica::Holder holder,
                                 std::string template_mark = {});
    [[nodiscard]] const Replicas& replicas() const { return replicas_; }
    /// Takes in the sessions that have been added, and lets go of those that are done with.
    void update_sessions();
    void clear();

    /// After each new connection, which may be to another database. Returns why a session cannot be
    /// in this group, if one cannot.
    std::string join();

    /// Not for an engine that trades, whose newest sessions the database may not know yet.
    [[nodiscard]] MadeSessions compare_made_sessions();
    /// Those from templates that turned out to be another group's.
    [[nodiscard]] MadeSessions misplaced_sessions() const;

    enum class Progress : std::uint8_t { Behind, Conflict, CaughtUp };
    /// Copies some rows.
    Progress follow();
    /// Of the last call that met one.
    [[nodiscard]] const std::string& conflict() const { return conflict_; }

private:
    std::string join_new(bool finds_group);

    Database& database_;
    Logger& log_;
    std::string conflict_;

    std::mutex mutex_;  // for `added_`, and for changes to `replicas_`
    Replicas added_;
    Replicas replicas_;
};

}  // namespace fixgen::detail::standby
