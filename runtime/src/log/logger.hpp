#pragma once

#include <fmt/format.h>

#include <atomic>
#include <cstdint>
#include <fixgen/log/sink.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "log/config.hpp"

namespace fixgen::detail {

std::optional<LogLevel> parse_log_level(std::string_view text) noexcept;

/// An engine's log. Any thread may write a line, without allocating, locking or blocking; when the
/// session's share of the queue is full the line is dropped and counted. The log's own thread folds
/// repeated lines, escapes each and masks secrets in it, so callers need no rate limit, and pass a
/// peer's text, or a whole FIX message, as it is.
///
///     log.warning(session_name, "the peer logged out: {}", text);
class Logger {
public:
    /// A sink replaces the file or stderr. Throws SetupError if the file cannot be written.
    explicit Logger(const LogConfig& config, std::shared_ptr<LogSink> sink = nullptr);

    /// Writes all that is queued.
    ~Logger();

    // `session` is empty for a line about the whole engine.
    template <class... Args>
    void log(LogLevel level, std::string_view session, fmt::format_string<Args...> format,
             const Args&... args) noexcept {
        if (enabled(level)) {
            const Channel channel = level == LogLevel::Debug ? Channel::Traffic : Channel::Events;
            vlog(channel, level, session, text_of(format), fmt::make_format_args(args...));
        }
    }
    template <class... Args>
    void debug(std::string_view session, fmt::format_string<Args...> format,
               const Args&... args) noexcept {
        log<Args...>(LogLevel::Debug, session, format, args...);
    }
    template <class... Args>
    void info(std::string_view session, fmt::format_string<Args...> format,
              const Args&... args) noexcept {
        log<Args...>(LogLevel::Info, session, format, args...);
    }
    template <class... Args>
    void warning(std::string_view session, fmt::format_string<Args...> format,
                 const Args&... args) noexcept {
        log<Args...>(LogLevel::Warning, session, format, args...);
    }
    template <class... Args>
    void error(std::string_view session, fmt::format_string<Args...> format,
               const Args&... args) noexcept {
        log<Args...>(LogLevel::Error, session, format, args...);
    }

    /// Reports messages that were given up. Such a line is an error, is never folded, and does not
    /// compete with the session's other lines for room.
    template <class... Args>
    void loss(std::string_view session, fmt::format_string<Args...> format,
              const Args&... args) noexcept {
        vlog(Channel::Audit, LogLevel::Error, session, text_of(format),
             fmt::make_format_args(args...));
    }

    /// Records an operator's action, whatever the level. It is never folded.
    void audit(std::string_view session, std::string_view text) noexcept;

    /// FileLogPath: also writes the session's lines to FOLDER/NAME.event.log, and what message()
    /// is given to FOLDER/NAME.messages.log. Throws SetupError if the folder cannot be written.
    void add_session_files(std::string_view session, const std::string& folder);

    /// One whole FIX message, sent or received. Call it only for a session with files.
    void message(std::string_view session, std::string_view bytes) noexcept;

    /// From now on masks these tags in any FIX text, besides the standard's password fields.
    void mask_tags(std::span<const std::uint32_t> tags);

    /// From now on masks this text wherever it stands, as when a peer quotes our password.
    void mask_text(std::string_view secret);

    /// As mask_text(), if the tag is a secret one.
    void mask_field(std::uint32_t tag, std::string_view value);

    /// `text` with secrets masked, for replies that bypass the log. Locks: not for workers.
    [[nodiscard]] std::string masked(std::string_view text) const;

    /// Returns once all earlier lines are written. Blocks: not for workers.
    void flush();

    [[nodiscard]] bool enabled(LogLevel level) const noexcept { return level >= this->level(); }
    [[nodiscard]] LogLevel level() const noexcept { return level_.load(std::memory_order_relaxed); }
    void set_level(LogLevel level) noexcept { level_.store(level, std::memory_order_relaxed); }

    /// The file's absolute path, "stderr", or "sink".
    [[nodiscard]] const std::string& destination() const noexcept;

    /// Lines lost to a full queue or a failed write.
    [[nodiscard]] std::uint64_t dropped() const noexcept;

private:
    struct State;

    /// Each session has a share of the queue for each of these.
    enum class Channel : std::uint8_t { Events, Audit, Traffic };

    // fmt 9 has only the conversion, which fmt 12 deprecates.
    template <class FormatString>
    static fmt::string_view text_of(const FormatString& format) noexcept {
#if FMT_VERSION >= 100000
        return format.get();
#else
        return format;
#endif
    }

    void vlog(Channel channel, LogLevel level, std::string_view session, fmt::string_view format,
              fmt::format_args args) noexcept;

    std::atomic<LogLevel> level_;
    std::unique_ptr<State> state_;
};

}  // namespace fixgen::detail
