#include <algorithm>
#include <filesystem>
#include <thread>

#include "log/logger.hpp"
#include "platform/futex.hpp"
#include "support.hpp"

using namespace settings_test;

namespace {

using Lines = std::vector<std::string>;

struct Recorder : LogSink {
    void write(const LogRecord& record) override {
        if (record.text == "block") {
            blocked.open();
            gate.wait();
        } else if (record.text == "throw") {
            throw std::runtime_error("the sink failed");
        }
        lines.emplace_back(record.text);
        origin = std::string(to_string(record.level)).append(" ").append(record.session);
        thread = std::this_thread::get_id();
    }

    Lines lines;
    std::string origin;
    std::thread::id thread;
    Gate blocked;
    Gate gate;
};

struct Recorded {
    const Lines& lines() {
        log.flush();
        return sink->lines;
    }

    std::shared_ptr<Recorder> sink = std::make_shared<Recorder>();
    Logger log{{.file = "", .queue_bytes = 64 << 10, .repeat_window = 1h}, sink};
};

}  // namespace

TEST_CASE_FIXTURE(Recorded, "A sink gets level, session and text, off the caller's thread") {
    log.debug("S", "hidden");
    log.warning("S", "{} of {}", 1, "{two}");
    CHECK(lines() == Lines{"1 of {two}"});
    CHECK(sink->origin == "WARNING S");
    CHECK(sink->thread != std::this_thread::get_id());

    log.set_level(LogLevel::Error);
    log.warning("S", "hidden");
    log.audit("S", "an operator's act");
    log.set_level(LogLevel::Debug);
    log.debug("S", "shown");
    CHECK(lines() == Lines{"1 of {two}", "an operator's act", "shown"});
}

TEST_CASE_FIXTURE(Recorded, "A peer's text cannot forge a line, drive a terminal or fill the log") {
    log.info("S", "{}", std::string_view("a\r\nb\x1b[0m\\\xff\0\1", 12));
    log.info("S", "{}", std::string(100'000, 'x'));
    CHECK(lines() == Lines{R"(a\x0d\x0ab\x1b[0m\\\xff\x00|)", std::string(4096, 'x') + "..."});
}

TEST_CASE_FIXTURE(Recorded, "Secret tags and known secrets are masked") {
    const std::uint32_t tags[] = {9001};
    log.mask_tags(tags);
    log.mask_text("hunter2");
    log.mask_text("hunter22");
    log.mask_field(9001, "api-key");
    log.mask_field(9002, "plain");
    const std::pair<const char*, const char*> cases[] = {
        {"553=7\001554=pw\001925=new\0011554=x\001", "553=7|554=***|925=***|1554=x|"},
        {"95=3\00196=a\001b\00198=0\001", "95=3|96=***|98=0|"},
        {"95=3\00198=0\00196=a\001b\00110=1\001", "95=3|98=0|96=***|10=1|"},
        {"93=3\00189=a\001b\00110=1\001", "93=3|89=***|10=1|"},
        {"95=99999999999\00196=a\001b", "95=99999999999|96=***"},
        {"9001=k\0019002=v", "9001=***|9002=v"},
        {"not hunter22, hunter2, api-key or plain", "not ***, ***, *** or plain"},
    };
    for (const auto& [text, shown] : cases) {
        log.info("S", "{}", text);
        CHECK(lines().back() == shown);
    }
}

TEST_CASE_FIXTURE(Recorded, "A blocked or failing sink holds up no writer, and losses are told") {
    log.info("S", "block");
    sink->blocked.wait();
    for (int i = 0; i < 10'000; ++i) {
        log.audit("S", "line");
    }
    const std::uint64_t lost = log.dropped();
    sink->gate.open();
    CHECK(lost > 0);
    CHECK(std::uint64_t(std::ranges::count(lines(), "line")) + lost == 10'000);
    CHECK(std::ranges::count_if(lines(), [&](const std::string& line) {
              return line.starts_with(std::to_string(lost) + " log lines were lost");
          }) == 1);
    log.info("S", "throw");
    log.info("S", "after");
    CHECK(std::ranges::count(lines(), "after") == 1);
    CHECK(log.dropped() == lost + 1);
}

TEST_CASE("Repeated lines about one peer are folded into a count and the last of them") {
    const auto sink = std::make_shared<Recorder>();
    {
        Logger log({.file = "", .repeat_window = 1h}, sink);
        for (int i = 0; i < 1000; ++i) {
            log.warning("A", "rejected message {}: 35=D\001554=pw\00158={}", i, char('a' + i % 26));
            log.warning("", "refused a connection from 10.0.0.1:{}", 40'000 + i);
            log.loss("A", "lost message {}", i);
        }
        log.warning("A", "disconnected");
        log.warning("B", "rejected message 7: 35=D\001");
        log.warning("", "refused a connection from 10.0.0.2:40000");
    }
    const auto count = [&](std::string_view start) {
        return std::ranges::count_if(sink->lines,
                                     [&](const auto& line) { return line.starts_with(start); });
    };
    CHECK(count("rejected") == 20 + 1 + 1);
    CHECK(count("rejected message 7: 35=D|") == 2);
    CHECK(count("refused a connection from 10.0.0.1") == 20 + 1);
    CHECK(count("refused a connection from 10.0.0.2") == 1);
    CHECK(count("lost message") == 1000);
    CHECK(count("disconnected") == 1);
    CHECK(
        sink->lines.back() ==
        "rejected message 999: 35=D|554=***|58=l (the last of 980 such lines that were left out)");
}

TEST_CASE_FIXTURE(Recorded, "A peer that varies its words is folded all the same") {
    for (int i = 0; i < 5000; ++i) {
        log.warning("A", "{}{}{}", char('a' + i % 26), char('a' + i / 26 % 26),
                    char('a' + i / 676));
        if (i % 200 == 0) {
            log.flush();
        }
    }
    CHECK(lines().size() == 256 + 20);
}

TEST_CASE("Folded lines are summed up without a further line to prompt it") {
    struct Waiter : LogSink {
        void write(const LogRecord& record) override {
            if (has(record.text, "left out")) {
                summed_up = true;
            }
        }
        std::atomic<bool> summed_up{false};
    };
    const auto sink = std::make_shared<Waiter>();
    Logger log({.file = "", .repeat_window = 200ms}, sink);
    for (int i = 0; i < 1000; ++i) {
        log.warning("A", "again");
    }
    for (int turn = 0; turn < 6000 && !sink->summed_up; ++turn) {
        std::this_thread::sleep_for(10ms);
    }
    CHECK(sink->summed_up);
}

TEST_CASE_FIXTURE(Recorded, "Sessions that flood a blocked log push out no other line") {
    log.set_level(LogLevel::Debug);
    log.info("S", "block");
    sink->blocked.wait();
    for (int flooder = 0; flooder < 20; ++flooder) {
        for (int i = 0; i < 2000; ++i) {
            log.warning("F" + std::to_string(flooder), "flood {}", i);
            log.debug("F" + std::to_string(flooder), "message {}", i);
        }
    }
    const std::uint64_t lost = log.dropped();
    for (const char* text : {"one", "two", "three"}) {
        log.warning("Quiet", "{}", text);
    }
    log.loss("F0", "four");
    CHECK(lost > 0);
    CHECK(log.dropped() == lost);
    sink->gate.open();
    for (const char* text : {"one", "two", "three", "four"}) {
        CHECK(std::ranges::count(lines(), text) == 1);
    }
}

TEST_CASE_FIXTURE(Recorded, "Lines from many threads arrive whole and in each thread's order") {
    constexpr int threads = 4;
    constexpr int each = 2000;
    const auto line = [](int thread, int i) {
        return std::to_string(thread) + std::string(i % 90, '.') + std::to_string(i);
    };
    {
        std::vector<std::jthread> writers(threads);
        for (int thread = 0; thread < threads; ++thread) {
            writers[thread] = std::jthread([&, thread] {
                for (int i = 0; i < each; ++i) {
                    log.audit("S", line(thread, i));
                    if (i % 50 == 49) {
                        log.flush();
                    }
                }
            });
        }
    }
    int next[threads]{};
    CHECK(lines().size() == threads * each);
    CHECK(std::ranges::all_of(lines(), [&](const std::string& text) {
        const int thread = (text[0] - '0') % threads;
        return text == line(thread, next[thread]++);
    }));
}

TEST_CASE("Log files can be rotated, and each session may have its own") {
    const Folder folder;
    {
        Logger log({.file = folder.path + "/new/engine.log"});
        CHECK(log.destination() == folder.path + "/new/engine.log");
        log.add_session_files("FIX.4.4:A/../x->B", folder.path);
        log.mask_text("1234");
        log.error("", "before");
        log.flush();
        std::filesystem::rename(machine::native(folder.path + "/new/engine.log"),
                                machine::native(folder.path + "/old.log"));
        log.info("FIX.4.4:A/../x->B", "after");
        log.message("FIX.4.4:A/../x->B", "9=1\00135=D\00144=1234\001554=pw\001");
        log.message("FIX.4.4:A/../x->B", "9=1\00135=5\00158=not 1234\001");
    }
    const std::size_t stamp = std::string_view("2026-01-31T09:30:00.123456Z").size();
    CHECK(folder.read("/old.log").substr(stamp) == " ERROR   engine: before\n");
    CHECK(folder.read("/new/engine.log").substr(stamp) == " INFO    FIX.4.4:A/../x->B: after\n");
    CHECK(folder.read("/FIX.4.4-A_.._x-B.event.log") == folder.read("/new/engine.log"));
    const std::string messages = folder.read("/FIX.4.4-A_.._x-B.messages.log");
    CHECK(has(messages, " : 9=1\00135=D\00144=1234\001554=***\001\n"));
    CHECK(has(messages, "\00158=not ***\001\n"));
    CHECK_THROWS_AS(Logger({.file = folder.path + "/old.log/x"}), SetupError);
}
