#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "admin/dialogue.hpp"
#include "admin/job.hpp"

namespace fixgen::detail::admin {

/// Thrown before anything has changed.
struct Refusal {
    std::string_view code;
    std::string message;
};

/// One command being served: its arguments, taken in order, and the ways to answer it.
/// The members that take an argument throw Refusal.
class Call {
public:
    /// Runs on the worker. Returns why it did nothing, or else "".
    using Change = std::function<std::string_view(Machine&, Moment now)>;

    enum class Reply : bool {
        AtOnce,
        OnceKept,  ///< When the store has made it durable, and with `kept` to say whether it has.
    };

    Call(const Context& engine, const std::string& peer, std::span<const std::string> words,
         std::string usage);

    [[nodiscard]] bool has_more() const { return !rest_.empty(); }
    std::string_view word();
    /// A session's name; or, as llfix has it, an instance and then a session or its section.
    std::size_t session();
    /// The sessions of an instance.
    std::vector<std::size_t> instance();
    std::uint64_t sequence_number(std::uint64_t lowest = 1);
    /// All remaining words.
    std::string text();
    /// Refuses any argument that is left over. Each way to answer does so too.
    void end() const;

    void answer(const Json& result);
    /// Answers with a number read on the session's worker.
    void ask(std::size_t session, std::uint64_t (Machine::*number)() const noexcept);
    /// Changes a session on its worker, and records that in its journal and the log.
    void change(std::size_t session, Change action, Reply reply = Reply::AtOnce);

    /// Who asked for what, for the log and the journal.
    [[nodiscard]] std::string record() const;
    [[nodiscard]] std::string client() const { return "admin at " + peer_; }

    const Context& context;
    const std::shared_ptr<Job> job = std::make_shared<Job>();

private:
    const std::string& peer_;
    std::span<const std::string> words_;
    std::span<const std::string> rest_;
    std::string usage_;
};

}  // namespace fixgen::detail::admin
