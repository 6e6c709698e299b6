#include "standby/postgres.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "platform/clock.hpp"

#ifdef FIXGEN_HAVE_POSTGRES
#include <libpq-fe.h>
#endif

namespace fixgen::detail::standby {
namespace {

void append_big_endian(std::string& to, std::uint64_t value, int bytes) {
    while (bytes-- != 0) {
        to += static_cast<char>(value >> (8 * bytes));
    }
}

std::string array_header(std::uint32_t element_type, std::size_t count) {
    std::string header;
    // One dimension, no nulls, and indexes from 1.
    for (const std::uint64_t word : std::array<std::uint64_t, 5>{1, 0, element_type, count, 1}) {
        append_big_endian(header, word, 4);
    }
    return header;
}

}  // namespace

std::string bigint(std::int64_t value) {
    std::string bytes;
    append_big_endian(bytes, static_cast<std::uint64_t>(value), 8);
    return bytes;
}

std::string bigints(std::span<const std::int64_t> values) {
    constexpr std::uint32_t bigint_type = 20;
    std::string array = array_header(bigint_type, values.size());
    for (const std::int64_t value : values) {
        append_big_endian(array, 8, 4);
        append_big_endian(array, static_cast<std::uint64_t>(value), 8);
    }
    return array;
}

std::string byteas(std::span<const std::string_view> values) {
    constexpr std::uint32_t bytea_type = 17;
    std::string array = array_header(bytea_type, values.size());
    for (const std::string_view value : values) {
        append_big_endian(array, value.size(), 4);
        array += value;
    }
    return array;
}

std::int64_t Postgres::Fields::number(int column) const {
    std::uint64_t value = 0;
    for (const char byte : text(column)) {
        value = value << 8 | static_cast<unsigned char>(byte);
    }
    return static_cast<std::int64_t>(value);
}

#ifdef FIXGEN_HAVE_POSTGRES

namespace {

constexpr std::chrono::milliseconds asking_interval{10};

}  // namespace

std::string_view Postgres::Fields::text(int column) const {
    return {PQgetvalue(result_, 0, column),
            static_cast<std::size_t>(PQgetlength(result_, 0, column))};
}

Postgres::Postgres(std::string url) : url_(std::move(url)) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
        PQconninfoParse(url_.c_str(), nullptr), PQconninfoFree);
    // libpq's own complaint would quote the password.
    if (!options) {
        throw DatabaseError(
            "it is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE with "
            "libpq's options; write special characters as %XX");
    }
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        const std::string_view key = option->keyword;
        const std::string_view value = option->val != nullptr ? option->val : "";
        if (key.ends_with("password") && !value.empty()) {
            secrets_.emplace_back(value);
        } else if ((key == "host" || key == "port" || key == "dbname") &&
                   url_.find("://") != url_.npos && value.find('@') != value.npos &&
                   !value.starts_with('@')) {
            // The rest of the password would be shown as a host's or a database's name.
            throw DatabaseError("write @ as %40, and / as %2F, in a password");
        }
    }
}

void Postgres::connect() {
    close();
    if (!connecting_.valid()) {
        connecting_ = std::async(std::launch::async, [url = url_] {
            // The URL comes last, and so overrides the others.
            const char* const keys[] = {"connect_timeout", "target_session_attrs",
                                        "fallback_application_name", "dbname", nullptr};
            const char* const values[] = {"2", "read-write", "fixgen", url.c_str(), nullptr};
            return Connection(PQconnectdbParams(keys, values, 1), PQfinish);
        });
    }
    for (const SteadyTime began = steady_now();
         connecting_.wait_for(asking_interval) != std::future_status::ready;) {
        if (gives_up(steady_now() - began)) {
            fail("the database does not answer");
        }
    }
    Connection made = connecting_.get();
    if (PQstatus(made.get()) != CONNECTION_OK || PQsetnonblocking(made.get(), 1) != 0) {
        fail(PQerrorMessage(made.get()));
    }
    const auto note_warning = [](void* warning, const PGresult* notice) {
        const char* const severity = PQresultErrorField(notice, PG_DIAG_SEVERITY_NONLOCALIZED);
        if (severity == nullptr || std::string_view(severity) != "NOTICE") {
            *static_cast<std::string*>(warning) = PQresultErrorMessage(notice);
        }
    };
    PQsetNoticeReceiver(made.get(), note_warning, &warning_);
    connection_ = std::move(made);
}

void Postgres::close() {
    // The poller forgets a descriptor that is closed.
    connection_.reset();
    watched_ = 0;
    prepared_.clear();
    warning_.clear();
}

std::int64_t Postgres::run(const char* sql, Parameters parameters, const Visitor& visit) {
    if (!is_open()) {
        fail("there is no connection");
    }
    std::vector<const char*> values;
    std::vector<int> lengths;
    for (const std::string_view parameter : parameters) {
        values.push_back(parameter.empty() ? "" : parameter.data());
        lengths.push_back(static_cast<int>(parameter.size()));
    }
    const std::vector<int> binary(values.size(), 1);
    const auto known = std::ranges::find(prepared_, sql);
    const std::string name = "s" + std::to_string(known - prepared_.begin());
    PGconn* const server = connection_.get();
    try {
        if (known == prepared_.end()) {
            finish(PQsendPrepare(server, name.c_str(), sql, 0, nullptr) != 0, nullptr);
            prepared_.push_back(sql);
        }
        return finish(PQsendQueryPrepared(server, name.c_str(), static_cast<int>(values.size()),
                                          values.data(), lengths.data(), binary.data(), 1) != 0 &&
                          PQsetSingleRowMode(server) != 0,
                      visit);
    } catch (...) {
        close();
        throw;
    }
}

std::int64_t Postgres::finish(bool sent, const Visitor& visit) {
    PGconn* const server = connection_.get();
    int unsent = sent ? PQflush(server) : -1;
    for (; unsent == 1; unsent = PQflush(server)) {
        wait(readable | writable);
    }
    if (unsent != 0) {
        fail(PQerrorMessage(server));
    }
    for (std::int64_t changed = 0;;) {
        while (PQisBusy(server) != 0) {
            wait(readable);
        }
        const std::unique_ptr<PGresult, void (*)(PGresult*)> result(PQgetResult(server), PQclear);
        if (!warning_.empty()) {
            fail(warning_);
        }
        if (!result) {
            return changed;
        }
        const ExecStatusType status = PQresultStatus(result.get());
        if (status == PGRES_COMMAND_OK) {
            changed = std::atoll(PQcmdTuples(result.get()));
        }
        if (status == PGRES_SINGLE_TUPLE && visit) {
            visit(Fields(result.get()));
        } else if (status != PGRES_SINGLE_TUPLE && status != PGRES_TUPLES_OK &&
                   status != PGRES_COMMAND_OK) {
            const char* const primary = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
            fail(primary != nullptr ? primary : PQresultErrorMessage(result.get()));
        }
    }
}

void Postgres::wait(std::uint32_t events) {
    if (!poller_.watch(PQsocket(connection_.get()), watched_, events, this)) {
        fail("cannot watch the socket: " + last_error_text());
    }
    watched_ = events;
    const SteadyTime began = steady_now();
    while (poller_.wait(asking_interval.count()).empty()) {
        if (gives_up(steady_now() - began)) {
            fail("the database does not answer, or a commit waits for its synchronous replica");
        }
    }
    if (PQconsumeInput(connection_.get()) == 0) {
        fail(warning_.empty() ? PQerrorMessage(connection_.get()) : warning_);
    }
}

void Postgres::fail(std::string_view text) const {
    std::string line;
    for (const char letter : text.substr(0, text.find_last_not_of('\n') + 1)) {
        if (letter != '\t') {
            line += letter == '\n' ? ' ' : letter;
        }
    }
    throw DatabaseError(line);
}

#else

Postgres::Postgres(std::string url) : url_(std::move(url)) {
    throw DatabaseError(
        "this program was built without libpq; install libpq-dev or libpq-devel, and run cmake "
        "again");
}

// With no object, nothing can call these.
std::string_view Postgres::Fields::text(int /*column*/) const {
    return {};
}
void Postgres::connect() {}
void Postgres::close() {}
std::int64_t Postgres::run(const char* /*sql*/, Parameters /*parameters*/,
                           const Visitor& /*visit*/) {
    return 0;
}

#endif

}  // namespace fixgen::detail::standby
