#include "log/destinations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fixgen/codec/error.hpp>
#include <utility>

#include "log/text.hpp"
#include "platform/files.hpp"
#include "platform/text_output.hpp"

namespace fixgen::detail {
namespace {

std::string create_log_file(const std::string& file, std::string_view key) {
    std::string path = normal_path(file);
    std::error_code error = make_folders(path.substr(0, path.rfind('/')), Readers::Usual);
    if (!error) {
        error = append_to_file(path, "");
    }
    if (error) {
        throw SetupError(
            fmt::format("cannot write the log {}: {}; check {}", path, error.message(), key));
    }
    return path;
}

// FIX.4.4:A->B gives FIX.4.4-A-B, as QuickFIX names its logs.
std::string file_stem(std::string_view session) {
    std::string stem;
    for (const char c : session) {
        if (c == ':' || (c != '>' && !is_allowed_in_names(c))) {
            stem += c == ':' ? '-' : '_';
        } else if (c != '>') {
            stem += c;
        }
    }
    return stem;
}

}  // namespace

Destinations::Destinations(const std::string& file, std::shared_ptr<LogSink> sink)
    : sink_(std::move(sink)) {
    if (sink_) {
        name_ = "sink";
    } else if (file.empty()) {
        name_ = "stderr";
    } else {
        name_ = file_ = create_log_file(file, "LogFile");
    }
}

void Destinations::add_session_files(std::string_view session, const std::string& folder) {
    const std::string stem = folder + '/' + file_stem(session);
    SessionFiles files{create_log_file(stem + ".event.log", "FileLogPath"),
                       create_log_file(stem + ".messages.log", "FileLogPath")};
    const std::lock_guard lock(mutex_);
    session_files_.insert_or_assign(std::string(session), std::move(files));
}

void Destinations::add_line(const LogRecord& record) {
    const std::string line =
        fmt::format("{} {:<7} {}: {}\n", iso_time(record.unix_nanoseconds), to_string(record.level),
                    record.session.empty() ? "engine" : escaped(record.session), record.text);
    std::unique_lock lock(mutex_);
    if (const auto files = session_files_.find(record.session); files != session_files_.end()) {
        batch_[files->second.events] += line;
    }
    lock.unlock();
    if (!sink_) {
        batch_[file_] += line;
        return;
    }
    sink_is_flushed_ = false;
    try {
        sink_->write(record);
    } catch (...) {
        ++failed_;
    }
}

void Destinations::add_message(std::int64_t time, std::string_view session, std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (const auto files = session_files_.find(session); files != session_files_.end()) {
        batch_[files->second.messages] += fmt::format("{} : {}\n", iso_time(time), text);
    }
}

std::uint64_t Destinations::write(bool pause) {
    // Opening for each batch lets operators rotate files freely, and keeps descriptors for sockets.
    for (const auto& [path, text] : batch_) {
        if (path.empty() ? write_to_stderr(text) : append_to_file(path, text)) {
            failed_ += static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
        }
    }
    batch_.clear();
    if (pause && !std::exchange(sink_is_flushed_, true)) {
        try {
            sink_->flush();
        } catch (...) {
            ++failed_;
        }
    }
    return std::exchange(failed_, 0);
}

}  // namespace fixgen::detail
