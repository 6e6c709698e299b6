#include "log/logger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <thread>

#include "log/destinations.hpp"
#include "log/masker.hpp"
#include "log/queue_shares.hpp"
#include "log/repeat_filter.hpp"
#include "log/text.hpp"
#include "platform/clock.hpp"
#include "platform/cpu.hpp"
#include "platform/futex.hpp"
#include "platform/record_queue.hpp"
#include "platform/text_output.hpp"

namespace fixgen {

std::string_view to_string(LogLevel level) noexcept {
    constexpr std::array<std::string_view, 4> names{"DEBUG", "INFO", "WARNING", "ERROR"};
    return names[static_cast<std::size_t>(level)];
}

}  // namespace fixgen

namespace fixgen::detail {

namespace {

using LogClock = RepeatFilter::Clock;

constexpr std::size_t longest_line = 4096;
constexpr std::size_t bytes_per_batch = 128 << 10;

// While lines keep coming the thread waits this long between batches, so writers need not wake it.
constexpr std::chrono::milliseconds batch_interval{10};

enum ThreadState : int { Working, BetweenBatches, Idle };

std::int64_t wall_time() noexcept {
    return wall_clock().time_since_epoch().count();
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
    struct Header {
        Channel channel = Channel::Events;
        LogLevel level = LogLevel::Info;
        bool is_message = false;
        bool cut = false;
        QueueShares::Source source = 0;
        std::uint32_t session_size = 0;
        std::int64_t time = 0;
    };

    State(const LogConfig& config, std::shared_ptr<LogSink> sink)
        : queue(config.queue_bytes),
          shares(config.queue_bytes),
          destinations(config.file, std::move(sink)),
          repeats(config.repeat_window) {}

    /// With the queue's own size word and padding.
    static std::size_t room_for(std::size_t record) noexcept { return record + 16; }

    void push(Header header, std::string_view session, std::string_view text) noexcept;
    void wake() noexcept;
    void run();
    void wait(ThreadState as, std::optional<LogClock::duration> timeout);
    bool write_batch();
    void take(std::string_view record, LogClock::time_point now);
    void end_window(LogClock::time_point now);
    void report_dropped(LogClock::time_point now);
    void add_line(std::int64_t time, LogLevel level, std::string_view session,
                  std::string_view text, std::string_view ending = {});

    RecordQueue queue;
    QueueShares shares;
    std::atomic<int> thread_state{Working};
    std::atomic<bool> stopping{false};
    std::atomic<std::uint64_t> dropped{0};
    std::atomic<std::uint64_t> written{0};

    std::mutex masker_mutex;
    Masker masker;

    // The thread's alone.
    Destinations destinations;
    RepeatFilter repeats;
    std::uint64_t dropped_reported = 0;
    LogClock::time_point next_dropped_report{};

    std::thread thread;
};

void Logger::State::push(Header header, std::string_view session, std::string_view text) noexcept {
    header.time = wall_time();
    header.source = shares.find(session, static_cast<unsigned>(header.channel));
    header.session_size = static_cast<std::uint32_t>(session.size());
    header.cut = header.cut || text.size() > queue.largest_record();
    text = text.substr(0, queue.largest_record());
    const std::size_t size = sizeof header + session.size() + text.size();
    const auto fill = [&](char* out) {
        std::memcpy(out, &header, sizeof header);
        std::ranges::copy(text, std::ranges::copy(session, out + sizeof header).out);
    };
    if (!shares.take(header.source, room_for(size))) {
        ++dropped;
    } else if (!queue.push(size, fill)) {
        shares.release(header.source, room_for(size));
        ++dropped;
    }
    const int now = thread_state.load();
    if (now == Idle || (now == BetweenBatches && shares.is_filling())) {
        wake();
    }
}

void Logger::State::wake() noexcept {
    if (thread_state.exchange(Working) != Working) {
        wake_one(thread_state);
    }
}

void Logger::State::wait(ThreadState as, std::optional<LogClock::duration> timeout) {
    thread_state.store(as);
    if (!stopping.load() && (as == BetweenBatches || queue.pushed() == queue.popped())) {
        wait_while_equal(thread_state, as, timeout);
    }
    thread_state.store(Working);
}

void Logger::State::run() {
    for (bool last = false; !last;) {
        last = stopping.load();
        while (write_batch()) {
        }
        wait(BetweenBatches, batch_interval);
        if (queue.is_worth_trimming()) {
            // Not while lines keep coming, as their writers would fault the pages in again.
            wait(Idle, std::chrono::seconds(1));
            queue.trim();
            written.store(queue.popped());
        }
        const auto end = repeats.window_end();
        wait(Idle, end ? std::optional(*end - LogClock::now()) : std::nullopt);
    }
    end_window(LogClock::now());
    destinations.write(true);
}

// Returns whether more may be waiting.
bool Logger::State::write_batch() {
    const LogClock::time_point now = LogClock::now();
    if (const auto end = repeats.window_end(); end && *end <= now) {
        end_window(now);
    }
    std::size_t bytes = 0;
    const auto take_next = [&](std::span<const char> record) {
        take({record.data(), record.size()}, now);
        bytes += record.size();
    };
    while (bytes < bytes_per_batch && queue.pop(take_next)) {
    }
    if (bytes > 0 && now >= next_dropped_report) {
        report_dropped(now);
    }
    dropped += destinations.write(bytes < bytes_per_batch);
    written.store(queue.popped());
    return bytes >= bytes_per_batch;
}

void Logger::State::take(std::string_view record, LogClock::time_point now) {
    Header header;
    std::memcpy(&header, record.data(), sizeof header);
    const std::string_view session = record.substr(sizeof header, header.session_size);
    const std::string_view text = record.substr(sizeof header + header.session_size);
    const std::string_view ending = header.cut ? "..." : "";
    if (header.is_message) {
        std::unique_lock lock(masker_mutex);
        const std::string masked = masker.mask_message(text);
        lock.unlock();
        destinations.add_message(header.time, session, escaped(masked, '\x01').append(ending));
    } else if (header.channel != Channel::Events ||
               repeats.passes(header.level, session, text, now)) {
        add_line(header.time, header.level, session, text, ending);
    }
    shares.release(header.source, room_for(record.size()));
}

void Logger::State::end_window(LogClock::time_point now) {
    for (const RepeatFilter::Summary& summary : repeats.end_window(now)) {
        add_line(wall_time(), summary.level, summary.session, summary.last_text,
                 fmt::format(" (the last of {} such lines that were left out)", summary.count));
    }
    report_dropped(now);
}

void Logger::State::report_dropped(LogClock::time_point now) {
    if (const std::uint64_t lost = dropped.load(); lost != dropped_reported) {
        add_line(wall_time(), LogLevel::Warning, "",
                 fmt::format("{} log lines were lost: the log could not be written, or not as fast "
                             "as they came (see LogQueueSize)",
                             lost - dropped_reported));
        dropped_reported = lost;
        next_dropped_report = now + std::chrono::seconds(1);
    }
}

void Logger::State::add_line(std::int64_t time, LogLevel level, std::string_view session,
                             std::string_view text, std::string_view ending) {
    std::unique_lock lock(masker_mutex);
    const std::string masked = masker.mask(text);
    lock.unlock();
    destinations.add_line({time, level, session, escaped(masked).append(ending)});
}

Logger::Logger(const LogConfig& config, std::shared_ptr<LogSink> sink)
    : level_(config.level), state_(std::make_unique<State>(config, std::move(sink))) {
    if (config.ignore_sighup) {
        ignore_terminal_hangup();
    }
    state_->thread = background_thread("fixgen-log", [state = state_.get()] { state->run(); });
}

Logger::~Logger() {
    state_->stopping.store(true);
    state_->wake();
    state_->thread.join();
}

void Logger::vlog(Channel channel, LogLevel level, std::string_view session,
                  fmt::string_view format, fmt::format_args args) noexcept {
    std::array<char, longest_line> line;
    try {
        const std::size_t size = fmt::vformat_to_n(line.data(), line.size(), format, args).size;
        state_->push({.channel = channel, .level = level, .cut = size > line.size()}, session,
                     {line.data(), std::min(size, line.size())});
    } catch (...) {
        ++state_->dropped;
    }
}

void Logger::audit(std::string_view session, std::string_view text) noexcept {
    state_->push({.channel = Channel::Audit}, session, text);
}

void Logger::message(std::string_view session, std::string_view bytes) noexcept {
    state_->push({.channel = Channel::Traffic, .is_message = true}, session, bytes);
}

void Logger::add_session_files(std::string_view session, const std::string& folder) {
    state_->destinations.add_session_files(session, folder);
}

void Logger::mask_tags(std::span<const std::uint32_t> tags) {
    const std::lock_guard lock(state_->masker_mutex);
    for (const std::uint32_t tag : tags) {
        state_->masker.add_tag(tag);
    }
}

void Logger::mask_text(std::string_view secret) {
    const std::lock_guard lock(state_->masker_mutex);
    state_->masker.add_text(secret);
}

void Logger::mask_field(std::uint32_t tag, std::string_view value) {
    const std::lock_guard lock(state_->masker_mutex);
    if (state_->masker.is_secret(tag)) {
        state_->masker.add_text(value);
    }
}

std::string Logger::masked(std::string_view text) const {
    const std::lock_guard lock(state_->masker_mutex);
    return state_->masker.mask(text);
}

void Logger::flush() {
    for (const std::uint64_t target = state_->queue.pushed(); state_->written.load() < target;) {
        state_->wake();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

const std::string& Logger::destination() const noexcept {
    return state_->destinations.name();
}

std::uint64_t Logger::dropped() const noexcept {
    return state_->dropped.load(std::memory_order_relaxed);
}

}  // namespace fixgen::detail
