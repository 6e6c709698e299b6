#pragma once

// What each network role needs: options, a clock, a pace and percentiles. It is C++14, for
// QuickFIX.

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

/// The command line's `key=value` words.
class Options {
public:
    Options(char** begin, char** end) {
        for (; begin != end; ++begin) {
            const std::string word = *begin;
            values_[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
        }
    }

    std::string text(const std::string& key, const std::string& otherwise = "") const {
        return values_.count(key) != 0 ? values_.at(key) : otherwise;
    }

    std::size_t number(const std::string& key, std::size_t otherwise = 0) const {
        return values_.count(key) != 0 ? std::stoul(values_.at(key)) : otherwise;
    }

    /// A role spins on its `core`, and without one it sleeps for its input.
    bool sleeps() const { return values_.count("core") == 0; }

    /// Pins this thread to `core`, if that is given.
    void pin() const {
        if (!sleeps()) {
            cpu_set_t cores;
            CPU_ZERO(&cores);
            CPU_SET(number("core"), &cores);
            sched_setaffinity(0, sizeof cores, &cores);
        }
    }

private:
    std::map<std::string, std::string> values_;
};

inline std::int64_t nanoseconds() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

/// Results are lines of a name and a number.
inline void print(const std::string& name, double value) {
    std::printf("%s %.3f\n", name.c_str(), value);
}

inline void print_rate(std::size_t orders, std::int64_t began) {
    print("orders_per_second",
          1e9 * static_cast<double>(orders) / static_cast<double>(nanoseconds() - began));
}

/// A client measures one turn for each line of its input, and ends the turn's results with an
/// empty line. In between it uses no processor, and its rivals take their turns.
template <class Turn>
void take_turns(Turn turn) {
    for (; std::getchar() != EOF; std::fflush(stdout)) {
        turn();
        std::puts("");
    }
}

/// Prints NAME_p50 and the rest, in nanoseconds. The first tenth of the samples is a warm-up.
inline void print_percentiles(const std::string& name, std::vector<std::int64_t> samples) {
    samples.erase(samples.begin(), samples.begin() + static_cast<long>(samples.size() / 10));
    std::sort(samples.begin(), samples.end());
    for (const char* percent : {"1", "25", "50", "75", "90", "95", "99", "99.9", "99.99"}) {
        const double place = std::stod(percent) / 100 * static_cast<double>(samples.size());
        if (!samples.empty()) {
            print(name + "_p" + percent,
                  static_cast<double>(samples[static_cast<std::size_t>(place)]));
        }
    }
}

/// Times `count` requests. At a `rate`, each is timed from when it was due, so that stalls count.
/// With none, each is sent when the one before has been answered. The file `times`, if given, gets
/// the last turn's nanoseconds as 64-bit integers.
class Pace {
public:
    explicit Pace(const Options& options)
        : period_(options.number("rate") == 0
                      ? 0
                      : 1'000'000'000 / static_cast<std::int64_t>(options.number("rate"))),
          times_file_(options.text("times")),
          times_(options.number("count")) {}

    /// In each turn, calls `send(index)` when a request is due, and `poll()` in between.
    template <class Send, class Poll>
    void run(Send send, Poll poll) {
        take_turns([&] {
            answered_ = 0;
            std::int64_t due = nanoseconds();
            for (std::size_t sent = 0; answered_ < times_.size(); poll()) {
                const std::int64_t now = nanoseconds();
                if (sent < times_.size() && (period_ == 0 ? sent == answered_ : now >= due)) {
                    times_[sent] = period_ == 0 ? now : due;
                    due = times_[sent] + period_;
                    send(first_ + sent++);
                } else if (now - due > 30'000'000'000) {
                    throw std::runtime_error("a request was never answered");
                }
            }
            first_ += times_.size();
            print_percentiles("rtt", times_);
        });
        if (!times_file_.empty()) {
            std::ofstream(times_file_, std::ios::binary)
                .write(reinterpret_cast<const char*>(times_.data()),
                       static_cast<std::streamsize>(times_.size() * sizeof times_[0]));
        }
    }

    void answered(std::size_t index) {
        std::int64_t& time = times_.at(index - first_);
        time = nanoseconds() - time;
        ++answered_;
    }

    /// For answers that come in order.
    void answered() { answered(first_ + answered_); }

private:
    std::int64_t period_;
    std::string times_file_;
    std::vector<std::int64_t> times_;
    std::size_t first_ = 0;  // of this turn
    std::size_t answered_ = 0;
};

/// In each turn, times `count` calls of `send(index)`, one after another.
/// `then(index, time)` follows each, untimed.
template <class Send, class Then>
void time_sends(const Options& options, Send send, Then then) {
    std::vector<std::int64_t> times(options.number("count"));
    take_turns([&] {
        for (std::size_t i = 0; i < times.size(); ++i) {
            const std::int64_t began = nanoseconds();
            send(i);
            times[i] = nanoseconds() - began;
            then(i, times[i]);
        }
        print_percentiles("send", times);
    });
}

}  // namespace bench
