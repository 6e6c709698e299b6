#pragma once

#include <cstdint>
#include <fixgen/log/sink.hpp>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace fixgen::detail {

/// Where finished lines go: a file, stderr or a sink, and the files of each session.
/// add_session_files() and name() are for any thread, and the rest for the log's own.
class Destinations {
public:
    /// A sink replaces the file, and an empty `file` is stderr. Throws SetupError.
    Destinations(const std::string& file, std::shared_ptr<LogSink> sink);

    /// Throws SetupError.
    void add_session_files(std::string_view session, const std::string& folder);

    void add_line(const LogRecord& record);
    void add_message(std::int64_t time, std::string_view session, std::string_view text);

    /// Writes what was added, and returns how many lines could not be written. `pause` says that
    /// no more are waiting.
    std::uint64_t write(bool pause);

    /// The file's absolute path, "stderr", or "sink".
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

private:
    struct SessionFiles {
        std::string events;
        std::string messages;
    };

    std::shared_ptr<LogSink> sink_;
    std::string file_;
    std::string name_;

    std::mutex mutex_;  // for session_files_; never held during I/O
    std::map<std::string, SessionFiles, std::less<>> session_files_;

    std::map<std::string, std::string> batch_;  // text by path; stderr's path is empty
    std::uint64_t failed_ = 0;
    bool sink_is_flushed_ = true;
};

}  // namespace fixgen::detail
