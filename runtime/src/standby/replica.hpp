#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

#include "standby/journal_copy.hpp"
#include "standby/journal_tail.hpp"

namespace fixgen::detail::standby {

/// One journal, as the standby's thread and the journal's store share it.
struct Replica {
    /// Who may use the journal: the standby's thread, nobody, or the session's worker.
    enum class Use : std::uint8_t { Copying, Offered, Trading };
    enum class Holder : bool { Session, Application };
    struct Skipped {
        std::uint64_t first = 0;  ///< 0 if none.
        std::uint64_t last = 0;
    };

    Replica(JournalOptions options, Holder whose, std::string mark, Logger& log)
        : holder(whose), template_mark(std::move(mark)), copy(std::move(options), log) {}

    [[nodiscard]] const std::string& name() const { return copy.options().session_id; }
    [[nodiscard]] bool is_offered() const { return use.load() == Use::Offered; }
    void take_back() {
        const std::lock_guard lock(use_mutex);
        use.store(Use::Copying);
    }

    const Holder holder;
    const std::string template_mark;  ///< Empty unless a template made its session.
    std::atomic<Use> use{Use::Copying};
    std::mutex use_mutex;  ///< Held while the application is in a journal of its own.
    JournalCopy copy;
    /// Numbers that the last owner had reserved. They go to the worker with the journal.
    Skipped skipped;

    // The standby's thread's own.
    std::optional<std::int64_t>
        id;  ///< Once the database has been asked; 0 if another group has it.
    JournalCopy::Fit fit = JournalCopy::Fit::Unknown;
    Row last;                         ///< That it has copied, without the records.
    std::optional<JournalTail> tail;  ///< While this engine writes its rows.
    std::uint64_t read_to = 0;        ///< What `committed` will be after the commit under way.

    // For the worker.
    alignas(64) std::atomic<std::uint64_t> committed{0};  ///< A position in the journal.
    std::atomic<std::uint64_t> reserved{0};               ///< Stored before `committed`.
    std::atomic<bool> is_awaited{false};
    std::function<void()> wake;  ///< Set before `is_awaited` first is.
    std::atomic<bool> is_removed{false};

    /// For operators, while it is being copied.
    std::atomic<std::uint64_t> copied_inbound{1};
    std::atomic<std::uint64_t> copied_outbound{1};
};

}  // namespace fixgen::detail::standby
