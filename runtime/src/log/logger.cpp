#include "log/logger.hpp"

#include <fcntl.h>
// With only fmt/core.h, Clang cannot link vformat_to_n to a libfmt 9 that GCC built.
#include <fmt/format.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fixgen/codec/error.hpp>
#include <map>
#include <mutex>
#include <thread>

#include "log/text.hpp"
#include "platform/cpu.hpp"
#include "platform/record_queue.hpp"

namespace fixgen {

std::string_view to_string(LogLevel level) noexcept {
    constexpr std::array<std::string_view, 4> names{"DEBUG", "INFO", "WARNING", "ERROR"};
    return names[static_cast<std::size_t>(level)];
}

}  // namespace fixgen

namespace fixgen::detail {

namespace {

constexpr std::size_t longest_line = 4096;
constexpr int records_per_batch = 1024;

// While lines keep coming the thread naps between batches, so that writers need not wake it.
constexpr timespec nap{.tv_sec = 0, .tv_nsec = 10'000'000};

enum Rest : int { Awake, Napping, Asleep };

struct Header {
    std::int64_t time;
    std::uint32_t session_size;
    LogLevel level;
    bool is_message;
    bool cut;
};

std::int64_t wall_time() noexcept {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::nanoseconds>(now).count();
}

bool write_all(int file, std::string_view text) noexcept {
    while (!text.empty()) {
        const ssize_t written = ::write(file, text.data(), text.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        text.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

// Opening for each batch lets operators rotate files freely, and keeps descriptors for sockets.
bool append(const std::string& path, std::string_view text) noexcept {
    const int file = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return false;
    }
    const bool written = write_all(file, text);
    ::close(file);
    return written;
}

std::string create(const std::filesystem::path& file, std::string_view key) {
    const auto path = std::filesystem::absolute(file).lexically_normal();
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error && !append(path, "")) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        throw SetupError(fmt::format("cannot write the log {}: {}; check {}", path.string(),
                                     error.message(), key));
    }
    return path;
}

// FIX.4.4:A->B gives FIX.4.4-A-B, as QuickFIX names its logs.
std::string file_stem(std::string_view session) {
    std::string stem;
    for (const char c : session) {
        if (c == ':' || c == '/') {
            stem += c == ':' ? '-' : '_';
        } else if (c != '>') {
            stem += c;
        }
    }
    return stem;
}

}  // namespace

std::optional<LogLevel> parse_log_level(std::string_view text) noexcept {
    const auto upper = [](char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; };
    for (const auto level : {LogLevel::Debug, LogLevel::Info, LogLevel::Warning, LogLevel::Error}) {
        if (std::ranges::equal(text, to_string(level), {}, upper)) {
            return level;
        }
    }
    return std::nullopt;
}

struct Logger::State {
    struct SessionFiles {
        std::string events;
        std::string messages;
    };

    explicit State(std::size_t queue_bytes) : queue(queue_bytes) {}

    void push(Header header, std::string_view session, std::string_view text) noexcept;
    void wake() noexcept;
    void run();
    void rest_for(Rest kind, const timespec* timeout);
    bool write_batch();
    void take(const Header& header, std::string_view session, std::string_view text);

    RecordQueue queue;
    std::atomic<int> rest{Awake};
    std::atomic<bool> stopping{false};
    std::atomic<std::uint64_t> dropped{0};
    std::atomic<std::uint64_t> written{0};

    std::shared_ptr<LogSink> sink;
    std::string file;
    std::string destination;

    std::mutex mutex;  // for the two members below; never held during I/O
    Masker masker;
    std::map<std::string, SessionFiles, std::less<>> session_files;

    std::map<std::string, std::string> batch;  // text by path; stderr's path is empty
    std::uint64_t dropped_reported = 0;
    std::thread thread;
};

void Logger::State::push(Header header, std::string_view session, std::string_view text) noexcept {
    header.time = wall_time();
    header.session_size = static_cast<std::uint32_t>(session.size());
    header.cut = header.cut || text.size() > queue.largest_record();
    text = text.substr(0, queue.largest_record());
    const bool queued = queue.push(sizeof header + session.size() + text.size(), [&](char* out) {
        std::memcpy(out, &header, sizeof header);
        std::ranges::copy(text, std::ranges::copy(session, out + sizeof header).out);
    });
    if (!queued) {
        dropped.fetch_add(1, std::memory_order_relaxed);
    }
    if (const int now = rest.load(); now == Asleep || (now == Napping && queue.half_full())) {
        wake();
    }
}

void Logger::State::wake() noexcept {
    if (rest.exchange(Awake) != Awake) {
        ::syscall(SYS_futex, &rest, FUTEX_WAKE_PRIVATE, 1);
    }
}

void Logger::State::rest_for(Rest kind, const timespec* timeout) {
    rest.store(kind);
    if (!stopping.load() && (kind == Napping || queue.pushed() == queue.popped())) {
        ::syscall(SYS_futex, &rest, FUTEX_WAIT_PRIVATE, kind, timeout);
    }
    rest.store(Awake);
}

void Logger::State::run() {
    for (bool last = false; !last;) {
        last = stopping.load();
        while (write_batch()) {
        }
        rest_for(Napping, &nap);
        rest_for(Asleep, nullptr);
    }
}

// Returns whether more may be waiting.
bool Logger::State::write_batch() {
    const auto unpack = [this](std::span<const char> record) {
        Header header{};
        std::memcpy(&header, record.data(), sizeof header);
        const std::string_view rest_of(record.data() + sizeof header,
                                       record.size() - sizeof header);
        take(header, rest_of.substr(0, header.session_size), rest_of.substr(header.session_size));
    };
    int count = 0;
    while (count < records_per_batch && queue.pop(unpack)) {
        ++count;
    }
    if (const std::uint64_t lost = dropped.load(); count > 0 && lost != dropped_reported) {
        take({wall_time(), 0, LogLevel::Warning, false, false}, "",
             fmt::format("{} log lines were lost: the log could not be written, or not as fast "
                         "as they came (see LogQueueSize)",
                         lost - dropped_reported));
        dropped_reported = lost;
    }
    for (const auto& [path, text] : batch) {
        if (!(path.empty() ? write_all(STDERR_FILENO, text) : append(path, text))) {
            dropped += static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
        }
    }
    batch.clear();
    if (sink && count > 0 && count < records_per_batch) {
        try {
            sink->flush();
        } catch (...) {
            ++dropped;
        }
    }
    written.store(queue.popped());
    return count == records_per_batch;
}

void Logger::State::take(const Header& header, std::string_view session, std::string_view text) {
    std::unique_lock lock(mutex);
    const auto files = session_files.find(session);
    const std::string_view ending = header.cut ? "..." : "";
    if (header.is_message) {
        if (files != session_files.end()) {
            batch[files->second.messages] +=
                fmt::format("{} : {}{}\n", iso_time(header.time),
                            escaped(masker.mask_message(text), '\x01'), ending);
        }
        return;
    }
    const std::string clean = escaped(masker.mask(text)).append(ending);
    const std::string line =
        fmt::format("{} {:<7} {}: {}\n", iso_time(header.time), to_string(header.level),
                    session.empty() ? "engine" : escaped(session), clean);
    if (files != session_files.end()) {
        batch[files->second.events] += line;
    }
    lock.unlock();
    if (!sink) {
        batch[file] += line;
        return;
    }
    try {
        sink->write({header.time, header.level, session, clean});
    } catch (...) {
        ++dropped;
    }
}

Logger::Logger(const LogConfig& config, std::shared_ptr<LogSink> sink)
    : level_(config.level), state_(std::make_unique<State>(config.queue_bytes)) {
    if (sink) {
        state_->destination = "sink";
    } else if (config.file.empty()) {
        state_->destination = "stderr";
    } else {
        state_->destination = state_->file = create(config.file, "LogFile");
    }
    state_->sink = std::move(sink);
    if (config.ignore_sighup) {
        std::signal(SIGHUP, SIG_IGN);
    }
    state_->thread = background_thread("fixgen-log", [state = state_.get()] { state->run(); });
}

Logger::~Logger() {
    state_->stopping.store(true);
    state_->wake();
    state_->thread.join();
}

void Logger::vlog(LogLevel level, std::string_view session, fmt::string_view format,
                  fmt::format_args args) noexcept {
    std::array<char, longest_line> line;
    try {
        const std::size_t size = fmt::vformat_to_n(line.data(), line.size(), format, args).size;
        state_->push({0, 0, level, false, size > line.size()}, session,
                     {line.data(), std::min(size, line.size())});
    } catch (...) {
        ++state_->dropped;
    }
}

void Logger::audit(std::string_view session, std::string_view text) noexcept {
    state_->push({0, 0, LogLevel::Info, false, false}, session, text);
}

void Logger::message(std::string_view session, std::string_view bytes) noexcept {
    state_->push({0, 0, LogLevel::Info, true, false}, session, bytes);
}

void Logger::add_session_files(std::string_view session, const std::string& folder) {
    const std::string stem = folder + '/' + file_stem(session);
    State::SessionFiles files{create(stem + ".event.log", "FileLogPath"),
                              create(stem + ".messages.log", "FileLogPath")};
    const std::lock_guard lock(state_->mutex);
    state_->session_files.insert_or_assign(std::string(session), std::move(files));
}

void Logger::mask_tags(std::span<const std::uint32_t> tags) {
    const std::lock_guard lock(state_->mutex);
    for (const std::uint32_t tag : tags) {
        state_->masker.add_tag(tag);
    }
}

void Logger::mask_text(std::string_view secret) {
    const std::lock_guard lock(state_->mutex);
    state_->masker.add_text(secret);
}

void Logger::mask_field(std::uint32_t tag, std::string_view value) {
    const std::lock_guard lock(state_->mutex);
    if (state_->masker.is_secret(tag)) {
        state_->masker.add_text(value);
    }
}

std::string Logger::masked(std::string_view text) const {
    const std::lock_guard lock(state_->mutex);
    return state_->masker.mask(text);
}

void Logger::flush() {
    for (const std::uint64_t target = state_->queue.pushed(); state_->written.load() < target;) {
        state_->wake();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

const std::string& Logger::destination() const noexcept {
    return state_->destination;
}

std::uint64_t Logger::dropped() const noexcept {
    return state_->dropped.load(std::memory_order_relaxed);
}

}  // namespace fixgen::detail
