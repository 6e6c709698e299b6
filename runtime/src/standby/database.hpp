#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "settings/standby_config.hpp"
#include "standby/postgres.hpp"
#include "standby/row.hpp"

namespace fixgen::detail::standby {

/// The database can be reached, and trying again will not help.
struct DatabaseRefusal : std::runtime_error {
    using runtime_error::runtime_error;
};

/// What to tell an operator about a session that another group has.
std::string describe_stray(std::string_view session, std::string_view its_group,
                           std::string_view own_group);

/// The tables, and every statement on them. Failures throw DatabaseError.
class Database {
public:
    static constexpr std::int64_t schema_version = 1;

    struct Member {
        std::int64_t session = 0;  ///< 0 if another group has it.
        std::string group;
    };
    struct Group {
        std::int64_t epoch = 0;
        std::int64_t renewals = 0;  ///< Rises with each renewal of a lease, by whichever owner.
        std::chrono::nanoseconds lease{};  ///< How long the owner may send after one.
        bool handover_asked = false;
        std::int64_t standbys = 0;  ///< That are ready to take over. Only from `renew`.
    };
    struct Cursor {
        std::int64_t session;
        std::int64_t position;
    };
    struct Expiry {
        std::int64_t session;
        std::int64_t below_position;
        /// Rows of this period stay, and so do those younger than `seconds`. Unset, all go.
        std::optional<std::int64_t> period_start;
        std::int64_t seconds;
    };

    explicit Database(const StandbyConfig& config) : config_(config), postgres_(config.url) {}

    [[nodiscard]] Postgres& connection() { return postgres_; }
    [[nodiscard]] const std::string& group_name() const { return group_name_; }

    /// Returns whether commits wait for a replica of the database.
    bool connect();
    /// Makes what is missing of the tables, the group and the sessions. Throws DatabaseRefusal.
    /// `marks` has each session's template mark, or is empty for it.
    std::vector<Member> join(std::span<const std::string_view> sessions,
                             std::span<const std::string_view> marks, bool finds_group);
    /// The group's name if neither the settings nor a session give one.
    void suggest_group(std::string name) { suggested_group_ = std::move(name); }
    /// From now on, no session that is added leads to another group.
    void keep_group() { kept_group_ = group_name_; }
    /// Throws DatabaseRefusal.
    void check_schema();

    std::optional<std::string> group_of(std::string_view session);
    /// Of the group's sessions that templates have made.
    std::set<std::string> template_marks();
    void erase_template_mark(std::int64_t session);

    // The election. Locks last as long as the connection.
    Group group();
    /// Whether the owner counts this engine as ready.
    void set_ready(bool ready);
    bool try_lock();
    /// Commits a higher epoch, which waits for the last owner's commits and fences its later ones.
    /// The result has the new epoch, and the last owner's lease.
    Group raise_epoch(std::chrono::nanoseconds lease);
    /// Nothing if the epoch has passed.
    std::optional<Group> renew(std::int64_t epoch, std::chrono::nanoseconds lease);
    void ask_for_handover();

    Survey survey(std::int64_t session, const Bookmark& bookmark);
    /// Visits some of the rows after the cursors, each session's in order. True if those were all.
    bool read(std::span<const Cursor> cursors, const std::function<void(const Row&)>& visit);

    void begin() { postgres_.run("BEGIN"); }
    void commit() { postgres_.run("COMMIT"); }
    /// Writes all, or none if the epoch has passed.
    bool append(std::int64_t epoch, std::span<const Row* const> rows);
    /// Deletes some of the oldest rows. True if there may be more.
    bool prune(const Expiry& expiry);

private:
    bool append_one(std::int64_t epoch, const Row& row);
    bool append_many(std::int64_t epoch, std::span<const Row* const> rows);
    void make_tables();
    void find_group(const std::string& names, const std::string& marks);
    Group read_group(const char* sql, Postgres::Parameters parameters);

    const StandbyConfig& config_;
    Postgres postgres_;
    std::string group_name_;
    std::string suggested_group_;
    std::string kept_group_;
    std::string group_;  // its id, as a parameter
    bool ready_ = false;
};

}  // namespace fixgen::detail::standby
