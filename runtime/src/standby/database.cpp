#include "standby/database.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fixgen::detail::standby {
namespace {

using Fields = Postgres::Fields;

constexpr std::int64_t rows_per_read = 4096;
constexpr std::int64_t rows_per_pruning = 200;

// Names are stored as encode(name, 'escape'), which any encoding of the database can hold.
constexpr const char* tables[] = {
    "CREATE TABLE fixgen_schema (version integer NOT NULL)",
    R"(CREATE TABLE fixgen_groups (
         id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
         name text NOT NULL UNIQUE,
         epoch bigint NOT NULL DEFAULT 0,
         renewals bigint NOT NULL DEFAULT 0,
         lease_nanoseconds bigint NOT NULL DEFAULT 0,
         handover_asked boolean NOT NULL DEFAULT false))",
    R"(CREATE TABLE fixgen_sessions (
         id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
         name text NOT NULL UNIQUE,
         group_id integer NOT NULL REFERENCES fixgen_groups,
         template_mark bytea))",
    R"(CREATE TABLE fixgen_records (
         session bigint NOT NULL,
         position bigint NOT NULL,
         writer bigint NOT NULL,
         source bigint NOT NULL,
         period_start bigint NOT NULL,
         next_inbound bigint NOT NULL,
         next_outbound bigint NOT NULL,
         reserved bigint NOT NULL,
         epoch bigint NOT NULL,
         written timestamptz NOT NULL DEFAULT now(),
         records bytea NOT NULL,
         PRIMARY KEY (session, position)) WITH (toast_tuple_target = 8160))",
    // Compressing a batch would take longer than committing it.
    "ALTER TABLE fixgen_records ALTER records SET STORAGE EXTERNAL",
};

/// From a result that begins with the columns of fixgen_records, up to `reserved`.
Row row_in(const Fields& fields) {
    const auto count = [&](int column) {
        return static_cast<std::uint64_t>(fields.number(column));
    };
    return {.session = fields.number(0),
            .position = fields.number(1),
            .writer = fields.number(2),
            .source = count(3),
            .numbers = {fields.number(4), count(5), count(6)},
            .reserved = count(7)};
}

template <class Items, class Member>
std::string column_of(const Items& items, Member member) {
    std::vector<std::int64_t> values;
    values.reserve(items.size());
    for (const auto& item : items) {
        values.push_back(static_cast<std::int64_t>(std::invoke(member, item)));
    }
    return bigints(values);
}

std::string timeout_text(const StandbyConfig& config) {
    return std::to_string(config.failover_timeout / std::chrono::milliseconds(1));
}

}  // namespace

std::string describe_stray(std::string_view session, std::string_view its_group,
                           std::string_view own_group) {
    return fmt::format(
        "the session {} is in the group '{}', and this engine in '{}'; to move it, stop both "
        "groups and change its group_id in the table fixgen_sessions",
        session, its_group, own_group);
}

bool Database::connect() {
    postgres_.connect();
    ready_ = false;
    // Whatever the server's defaults: no statement is cancelled, each sees what was committed
    // before it, and a client that has vanished or frozen gives up its locks.
    postgres_.run(R"(
        SELECT set_config(name, value, false) FROM (VALUES
          ('statement_timeout', '0'), ('lock_timeout', '0'), ('idle_session_timeout', '0'),
          ('default_transaction_isolation', 'read committed'), ('client_min_messages', 'warning'),
          ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'),
          ('enable_bitmapscan', 'off'), ('jit', 'off'),
          ('tcp_keepalives_idle', '1'), ('tcp_keepalives_interval', '1'),
          ('tcp_user_timeout', ($1::text::bigint + 1000)::text),
          ('idle_in_transaction_session_timeout', $1::text),
          ('synchronous_commit', CASE current_setting('synchronous_commit')
             WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END)) AS wanted (name, value))",
                  {timeout_text(config_)});
    bool has_replica = false;
    postgres_.run("SELECT current_setting('synchronous_standby_names') <> ''", {},
                  [&](const Fields& fields) { has_replica = fields.number(0) != 0; });
    return has_replica;
}

void Database::make_tables() {
    bool exists = false;
    postgres_.run("SELECT to_regclass('fixgen_schema') IS NOT NULL", {},
                  [&](const Fields& fields) { exists = fields.number(0) != 0; });
    if (!exists) {
        std::ranges::for_each(tables, [&](const char* sql) { postgres_.run(sql); });
        postgres_.run("INSERT INTO fixgen_schema VALUES ($1::bigint)", {bigint(schema_version)});
    }
    check_schema();
}

void Database::check_schema() {
    postgres_.run("SELECT max(version) FROM fixgen_schema", {}, [](const Fields& fields) {
        if (const std::int64_t version = fields.number(0); version != schema_version) {
            throw DatabaseRefusal(fmt::format(
                "the table fixgen_schema says version {}, and this fixgen knows schema version {}; "
                "use a newer fixgen",
                version, schema_version));
        }
    });
}

void Database::find_group(const std::string& names, const std::string& marks) {
    postgres_.run(R"(
        WITH given AS (SELECT encode(name, 'escape') AS name, mark <> '' AS is_made
                       FROM unnest($1::bytea[], $2::bytea[]) AS given (name, mark))
        SELECT coalesce(
          nullif(encode($3::bytea, 'escape'), ''),
          nullif($4::text, ''),
          (SELECT g.name FROM given JOIN fixgen_sessions s USING (name)
             JOIN fixgen_groups g ON g.id = s.group_id ORDER BY is_made, g.name LIMIT 1),
          (SELECT min(name) FROM given WHERE NOT is_made),
          nullif(encode($5::bytea, 'escape'), ''),
          'default'))",
                  {names, marks, config_.group, kept_group_, suggested_group_},
                  [&](const Fields& fields) { group_name_ = fields.text(0); });
    postgres_.run(R"(INSERT INTO fixgen_groups (name) SELECT $1::text
                     WHERE NOT EXISTS (SELECT FROM fixgen_groups WHERE name = $1::text))",
                  {group_name_});
    postgres_.run("SELECT id FROM fixgen_groups WHERE name = $1::text", {group_name_},
                  [&](const Fields& fields) { group_ = bigint(fields.number(0)); });
}

std::vector<Database::Member> Database::join(std::span<const std::string_view> sessions,
                                             std::span<const std::string_view> marks,
                                             bool finds_group) {
    const std::string names = byteas(sessions);
    const std::string all_marks = byteas(marks);
    begin();
    postgres_.run("SELECT pg_advisory_xact_lock(hashtextextended('fixgen_schema', 0))");
    if (finds_group) {
        make_tables();
        find_group(names, all_marks);
    }
    postgres_.run(R"(
        INSERT INTO fixgen_sessions (name, group_id)
        SELECT encode(given, 'escape'), $2::bigint FROM unnest($1::bytea[]) AS given
        WHERE NOT EXISTS (SELECT FROM fixgen_sessions WHERE name = encode(given, 'escape')))",
                  {names, group_});
    postgres_.run(R"(
        UPDATE fixgen_sessions s SET template_mark = mark
        FROM unnest($1::bytea[], $2::bytea[]) AS given (name, mark)
        WHERE mark <> '' AND s.name = encode(given.name, 'escape') AND group_id = $3::bigint
          AND template_mark IS NULL)",
                  {names, all_marks, group_});
    std::vector<Member> members;
    postgres_.run(R"(
        SELECT CASE g.id WHEN $2::bigint THEN s.id END, g.name
        FROM unnest($1::bytea[]) WITH ORDINALITY AS given (name, place)
          JOIN fixgen_sessions s ON s.name = encode(given.name, 'escape')
          JOIN fixgen_groups g ON g.id = s.group_id
        ORDER BY place)",
                  {names, group_}, [&](const Fields& fields) {
                      members.push_back({fields.number(0), std::string(fields.text(1))});
                  });
    commit();
    return members;
}

std::optional<std::string> Database::group_of(std::string_view session) {
    std::optional<std::string> group;
    postgres_.run(R"(SELECT g.name FROM fixgen_sessions s JOIN fixgen_groups g ON g.id = s.group_id
                     WHERE s.name = encode($1::bytea, 'escape'))",
                  {session}, [&](const Fields& fields) { group = fields.text(0); });
    return group;
}

std::set<std::string> Database::template_marks() {
    std::set<std::string> marks;
    postgres_.run(R"(SELECT template_mark FROM fixgen_sessions
                     WHERE group_id = $1::bigint AND template_mark IS NOT NULL)",
                  {group_}, [&](const Fields& fields) { marks.emplace(fields.text(0)); });
    return marks;
}

void Database::erase_template_mark(std::int64_t session) {
    postgres_.run("UPDATE fixgen_sessions SET template_mark = NULL WHERE id = $1::bigint",
                  {bigint(session)});
}

Database::Group Database::read_group(const char* sql, Postgres::Parameters parameters) {
    Group found;
    postgres_.run(sql, parameters, [&](const Fields& fields) {
        found = {fields.number(0), fields.number(1), std::chrono::nanoseconds(fields.number(2)),
                 fields.number(3) != 0, fields.number(4)};
    });
    return found;
}

Database::Group Database::group() {
    return read_group(R"(SELECT epoch, renewals, lease_nanoseconds, handover_asked, 0
                         FROM fixgen_groups WHERE id = $1::bigint)",
                      {group_});
}

// A lock's first key is a table's OID, so that groups in different schemas do not meet.
void Database::set_ready(bool ready) {
    if (std::exchange(ready_, ready) != ready) {
        postgres_.run(ready ? R"(SELECT pg_advisory_lock_shared(
                                   'fixgen_sessions'::regclass::oid::int, $1::bigint::int))"
                            : R"(SELECT pg_advisory_unlock_shared(
                                   'fixgen_sessions'::regclass::oid::int, $1::bigint::int))",
                      {group_});
    }
}

bool Database::try_lock() {
    bool locked = false;
    postgres_.run(R"(SELECT set_config('idle_session_timeout', $2::text, false)
                     WHERE pg_try_advisory_lock('fixgen_groups'::regclass::oid::int, $1::bigint::int))",
                  {group_, timeout_text(config_)}, [&](const Fields&) { locked = true; });
    return locked;
}

Database::Group Database::raise_epoch(std::chrono::nanoseconds lease) {
    const Group raised = read_group(R"(
        WITH old AS (SELECT * FROM fixgen_groups WHERE id = $1::bigint FOR UPDATE)
        UPDATE fixgen_groups g
        SET epoch = old.epoch + 1, renewals = old.renewals + 1, handover_asked = false,
            lease_nanoseconds = greatest(old.lease_nanoseconds, $2::bigint)
        FROM old WHERE g.id = old.id
        RETURNING g.epoch, old.renewals, old.lease_nanoseconds, false, 0)",
                                    {group_, bigint(lease.count())});
    if (raised.epoch == 0) {
        throw DatabaseError("the group's row has been deleted from fixgen_groups");
    }
    return raised;
}

std::optional<Database::Group> Database::renew(std::int64_t epoch, std::chrono::nanoseconds lease) {
    // A write, so that a server that has lost its replicas grants no lease.
    const Group renewed = read_group(R"(
        UPDATE fixgen_groups SET renewals = renewals + 1, lease_nanoseconds = $3::bigint
        WHERE id = $1::bigint AND epoch = $2::bigint
        RETURNING epoch, renewals, lease_nanoseconds, handover_asked,
          (SELECT count(*) FROM pg_locks
           WHERE locktype = 'advisory' AND classid = 'fixgen_sessions'::regclass
             AND objid = id AND objsubid = 2
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())))",
                                     {group_, bigint(epoch), bigint(lease.count())});
    return renewed.epoch == epoch ? std::optional(renewed) : std::nullopt;
}

void Database::ask_for_handover() {
    postgres_.run("UPDATE fixgen_groups SET handover_asked = true WHERE id = $1::bigint", {group_});
}

Survey Database::survey(std::int64_t session, const Bookmark& bookmark) {
    Survey found;
    postgres_.run(R"(
        SELECT session, position, writer, source, period_start, next_inbound, next_outbound,
               reserved, part
        FROM ((SELECT *, 0 AS part FROM fixgen_records WHERE session = $1::bigint
               ORDER BY position LIMIT 1)
              UNION ALL
              (SELECT *, 1 FROM fixgen_records WHERE session = $1::bigint
               ORDER BY position DESC LIMIT 1)
              UNION ALL
              (SELECT *, 2 FROM fixgen_records
               WHERE session = $1::bigint AND position = $2::bigint AND writer = $3::bigint)
              UNION ALL
              (SELECT *, 2 FROM fixgen_records
               WHERE $4::bigint <> 0 AND session = $1::bigint AND position > $2::bigint
                 AND writer = $4::bigint
               ORDER BY position DESC LIMIT 1)) AS parts)",
                  {bigint(session), bigint(bookmark.position), bigint(bookmark.writer),
                   bigint(bookmark.own_writer)},
                  [&](const Fields& fields) {
                      Row row = row_in(fields);
                      if (fields.number(8) == 0) {
                          found.first_position = row.position;
                      } else if (fields.number(8) == 1) {
                          found.last = std::move(row);
                      } else if (row.position > found.shared.position) {
                          found.shared = std::move(row);
                      }
                  });
    return found;
}

bool Database::read(std::span<const Cursor> cursors, const std::function<void(const Row&)>& visit) {
    std::int64_t count = 0;
    // The nested loop keeps each session's order, where a sort would have to hold all the rows.
    postgres_.run(R"(
        SELECT found.* FROM unnest($1::bigint[], $2::bigint[]) AS cursor (session, position),
          LATERAL (SELECT session, position, writer, source, period_start, next_inbound,
                          next_outbound, reserved, records
                   FROM fixgen_records WHERE session = cursor.session AND position > cursor.position
                   ORDER BY position LIMIT $3::bigint) AS found
        LIMIT $3::bigint)",
                  {column_of(cursors, &Cursor::session), column_of(cursors, &Cursor::position),
                   bigint(rows_per_read)},
                  [&](const Fields& fields) {
                      Row row = row_in(fields);
                      row.records = fields.text(8);
                      visit(row);
                      ++count;
                  });
    return count < rows_per_read;
}

// Without FOR SHARE, a takeover could read the tail while one of these commits is still on its way.
bool Database::append(std::int64_t epoch, std::span<const Row* const> rows) {
    return rows.size() == 1 ? append_one(epoch, *rows.front()) : append_many(epoch, rows);
}

// The server takes longer to unpack arrays than to insert one row.
bool Database::append_one(std::int64_t epoch, const Row& row) {
    const auto count = [](std::uint64_t value) { return bigint(static_cast<std::int64_t>(value)); };
    return postgres_.run(R"(
        INSERT INTO fixgen_records (session, position, writer, source, period_start, next_inbound,
                                    next_outbound, reserved, records, epoch)
        SELECT $3::bigint, $4::bigint, $5::bigint, $6::bigint, $7::bigint, $8::bigint, $9::bigint,
               $10::bigint, $11::bytea, epoch
        FROM fixgen_groups WHERE id = $1::bigint AND epoch = $2::bigint FOR SHARE)",
                         {group_, bigint(epoch), bigint(row.session), bigint(row.position),
                          bigint(row.writer), count(row.source), bigint(row.numbers.period_start),
                          count(row.numbers.next_inbound), count(row.numbers.next_outbound),
                          count(row.reserved), row.records}) != 0;
}

bool Database::append_many(std::int64_t epoch, std::span<const Row* const> rows) {
    std::vector<std::string_view> records;
    records.reserve(rows.size());
    for (const Row* row : rows) {
        records.emplace_back(row->records);
    }
    const auto numbers = [&](auto member) {
        return column_of(rows, [&](const Row* row) { return row->numbers.*member; });
    };
    // Set-returning functions side by side advance together, and need no temporary storage.
    return postgres_.run(R"(
        INSERT INTO fixgen_records (session, position, writer, source, period_start, next_inbound,
                                    next_outbound, reserved, records, epoch)
        SELECT unnest($3::bigint[]), unnest($4::bigint[]), unnest($5::bigint[]),
               unnest($6::bigint[]), unnest($7::bigint[]), unnest($8::bigint[]),
               unnest($9::bigint[]), unnest($10::bigint[]), unnest($11::bytea[]), epoch
        FROM (SELECT epoch FROM fixgen_groups
              WHERE id = $1::bigint AND epoch = $2::bigint FOR SHARE) AS fence)",
                         {group_, bigint(epoch), column_of(rows, &Row::session),
                          column_of(rows, &Row::position), column_of(rows, &Row::writer),
                          column_of(rows, &Row::source), numbers(&Numbers::period_start),
                          numbers(&Numbers::next_inbound), numbers(&Numbers::next_outbound),
                          column_of(rows, &Row::reserved), byteas(records)}) != 0;
}

bool Database::prune(const Expiry& expiry) {
    return postgres_.run(
               R"(
        DELETE FROM fixgen_records WHERE session = $1::bigint AND position = ANY (ARRAY(
          SELECT position
          FROM (SELECT position, period_start, written FROM fixgen_records
                WHERE session = $1::bigint AND position < $2::bigint
                ORDER BY position LIMIT $6::bigint) AS oldest
          WHERE $3::bigint = 0 OR (period_start <> $4::bigint
                                   AND extract(epoch FROM now() - written) >= $5::bigint))))",
               {bigint(expiry.session), bigint(expiry.below_position),
                bigint(expiry.period_start ? 1 : 0), bigint(expiry.period_start.value_or(0)),
                bigint(expiry.seconds), bigint(rows_per_pruning)}) == rows_per_pruning;
}

}  // namespace fixgen::detail::standby
