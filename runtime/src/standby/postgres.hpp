#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "platform/poller.hpp"

struct pg_conn;
struct pg_result;

namespace fixgen::detail::standby {

/// The connection is closed, and whether its last statement took effect is unknown.
struct DatabaseError : std::runtime_error {
    using runtime_error::runtime_error;
};

// A statement's parameters, in PostgreSQL's binary forms: bigint, bigint[] and bytea[]. Text and
// bytea are their own bytes.
std::string bigint(std::int64_t value);
std::string bigints(std::span<const std::int64_t> values);
std::string byteas(std::span<const std::string_view> values);

/// One connection through libpq. It never cancels a statement: a cancelled commit reports success
/// for a row that the database's replica may lack.
class Postgres {
public:
    using Parameters = std::initializer_list<std::string_view>;

    /// A row of a result, which lives until the visitor returns.
    class Fields {
    public:
        explicit Fields(const pg_result* result) : result_(result) {}
        [[nodiscard]] std::string_view text(int column) const;
        /// Of any integer or boolean type. Null is 0.
        [[nodiscard]] std::int64_t number(int column) const;

    private:
        const pg_result* result_;
    };
    using Visitor = std::function<void(const Fields&)>;
    /// Asked now and then during a wait, with the time since the server was last heard.
    using GivesUp = std::function<bool(std::chrono::nanoseconds silence)>;

    /// Throws DatabaseError if the URL is malformed, or this build has no libpq.
    explicit Postgres(std::string url);

    /// The passwords in the URL, for the log to mask.
    [[nodiscard]] const std::vector<std::string>& secrets() const { return secrets_; }
    [[nodiscard]] bool is_open() const { return connection_ != nullptr; }

    // These throw DatabaseError, also for a warning. Any exception closes the connection.
    void connect();
    /// One statement. It is prepared on first use, so `sql` must be a literal. Returns how many
    /// rows it changed.
    std::int64_t run(const char* sql, Parameters parameters = {}, const Visitor& visit = nullptr);

    void close();

    GivesUp gives_up;

private:
    using Connection = std::unique_ptr<pg_conn, void (*)(pg_conn*)>;

    std::int64_t finish(bool sent, const Visitor& visit);
    void wait(std::uint32_t events);
    [[noreturn]] void fail(std::string_view text) const;

    const std::string url_;
    std::vector<std::string> secrets_;
    Poller poller_;
    std::uint32_t watched_ = 0;
    std::vector<const char*> prepared_;
    std::string warning_;
    Connection connection_{nullptr, nullptr};
    // Only the blocking call tries each host of a URL for a limited time, so it has its own thread.
    std::future<Connection> connecting_;
};

}  // namespace fixgen::detail::standby
