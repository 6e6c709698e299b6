#pragma once

#include <stdexcept>

#include "standby/follower.hpp"
#include "standby/lease.hpp"

namespace fixgen::detail::standby {

/// Another engine has committed a higher epoch.
struct Fenced : std::runtime_error {
    Fenced() : runtime_error("another engine has taken over") {}
};

/// Writes the journals' records to the database, for one epoch. Failures throw DatabaseError, after
/// which `resume` finds out what was committed, or Fenced.
class Replicator {
public:
    Replicator(Database& database, Lease& lease, Replication replication, std::int64_t epoch);

    /// Begins to write the sessions that have caught up, and commits all that their journals have
    /// beyond the database. `meanwhile` is called between sessions.
    void enlist(const Replicas& replicas, const std::function<void()>& meanwhile);

    /// One commit, of all that has been written.
    void replicate(const Replicas& replicas);
    /// The last one, when nothing more is sent. It gives back the numbers that are reserved.
    void finish(const Replicas& replicas);

    void resume(const Replicas& replicas);
    /// Does a little of it. True if there is more to do at once.
    bool prune(const Replicas& replicas);

private:
    using Batch = std::vector<Replica*>;

    void begin_writing(Replica& replica) const;
    void commit(const Batch& batch, bool is_last);
    bool read(const Batch& batch, JournalTail::Inbound inbound);
    void append(const Batch& batch, bool is_last);
    void publish(Replica& replica) const;

    Database& database_;
    Lease& lease_;
    const bool reserves_;
    const std::int64_t epoch_;
    const std::int64_t writer_;
    std::size_t batch_bytes_ = 0;
    bool in_transaction_ = false;
    std::size_t pruning_ = 0;  // the session whose turn it is
};

}  // namespace fixgen::detail::standby
