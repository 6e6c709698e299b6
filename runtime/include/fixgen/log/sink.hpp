#pragma once

#include <cstdint>
#include <string_view>

namespace fixgen {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error };

/// "DEBUG", "INFO", "WARNING" or "ERROR".
std::string_view to_string(LogLevel level) noexcept;

/// One line of the engine's log. The views last until LogSink::write() returns.
struct LogRecord {
    std::int64_t unix_nanoseconds;
    LogLevel level;
    std::string_view session;  ///< empty when the line is about the whole engine
    std::string_view text;     ///< printable ASCII, with secrets masked
};

/// Takes the engine's log in place of the file or stderr. Only the log's own thread calls it, so
/// it may block without delaying a session.
class LogSink {
public:
    virtual ~LogSink() = default;
    virtual void write(const LogRecord& record) = 0;

    /// Called when no more lines are waiting.
    virtual void flush() {}
};

}  // namespace fixgen
