// Measures large journals: journal_scale FOLDER [MESSAGES...], by default of 1 and 10 million.
// It works in a new folder inside FOLDER, and deletes that at the end.

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "fixgen/store.hpp"
#include "store/segment_preparer.hpp"

namespace {

using Clock = std::chrono::steady_clock;
using fixgen::Store;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

long status_kib(const std::string& key) {
    std::ifstream status{"/proc/self/status"};
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(key)) {
            return std::stol(line.substr(key.size() + 1));
        }
    }
    return 0;
}

long own_page_faults() {
    rusage usage{};
    ::getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_minflt + usage.ru_majflt;
}

void require(bool done, const Store& store) {
    if (!done) {
        throw std::runtime_error{"the journal failed: " + std::string{store.error()}};
    }
}

// Half the messages are received and half are sent, in timed batches at a fixed rate.
void fill(const fixgen::JournalOptions& options, std::uint64_t messages) {
    constexpr double rate = 2e6;
    constexpr std::uint64_t batch = 50;
    const auto store = fixgen::open_journal(options);
    const std::string message(200, 'm');
    std::vector<float> costs(messages / 2 / batch + 1, 1);
    costs.clear();  // its pages are faulted in now
    const auto before = fixgen::detail::journal::counters();
    const long faults_before = own_page_faults();
    const auto start = Clock::now();
    for (std::uint64_t number = 1; number <= messages / 2;) {
        while (seconds_since(start) * rate < static_cast<double>(2 * number)) {
        }
        const auto batch_start = Clock::now();
        for (const std::uint64_t end = number + batch; number < end; ++number) {
            store->record_inbound(Store::Kind::Application, number, message, 1);
            require(store->append_outbound(Store::Kind::Application, message, 1), *store);
            store->set_next_inbound(number + 1, 1);
        }
        require(store->flush(), *store);
        costs.push_back(static_cast<float>(seconds_since(batch_start) * 1e9 / (2 * batch)));
    }
    const double elapsed = seconds_since(start);
    const long faults = own_page_faults() - faults_before;
    std::ranges::sort(costs);
    const auto counters = fixgen::detail::journal::counters();
    std::printf("written          %.2f million messages/s, %.0f MB\n",
                static_cast<double>(messages) / elapsed / 1e6,
                static_cast<double>(store->size_bytes()) / 1e6);
    std::printf("append           %.0f ns p50, %.0f ns p99, as means of 100 messages\n",
                costs[costs.size() / 2], costs[costs.size() * 99 / 100]);
    std::printf("writer           %ld page faults, %lu waits for a segment, %lu wake-ups sent\n",
                faults, counters.writer_waits - before.writer_waits,
                counters.wake_ups - before.wake_ups);
}

void drop_from_page_cache(const std::string& folder) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        const int file = ::open(entry.path().c_str(), O_RDONLY);
        ::fdatasync(file);
        ::posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
        ::close(file);
    }
}

void restart_and_resend(const fixgen::JournalOptions& options) {
    const long before = status_kib("RssAnon");
    auto start = Clock::now();
    const auto store = fixgen::open_journal(options);
    std::printf("restart          %.0f ms\n", seconds_since(start) * 1e3);

    Store::Entry entry;
    start = Clock::now();
    require(store->find_outbound(store->next_outbound() / 2, entry) == Store::Lookup::Found,
            *store);
    std::printf("first look-up    %.1f ms, in the middle\n", seconds_since(start) * 1e3);

    start = Clock::now();
    for (std::uint64_t number = 1; number < store->next_outbound(); ++number) {
        require(store->find_outbound(number, entry) == Store::Lookup::Found, *store);
        require(entry.number == number, *store);
    }
    std::printf("resend           %.1f million messages/s\n",
                static_cast<double>(entry.number) / seconds_since(start) / 1e6);
    std::printf("private memory   %ld KiB more than before the restart; %ld KiB resident in all\n",
                status_kib("RssAnon") - before, status_kib("VmRSS"));
}

void measure(const std::string& folder, std::uint64_t messages) {
    if (messages < 1000) {
        throw std::runtime_error{"MESSAGES is a number, 1000 or more"};
    }
    std::printf("\n%lu messages\n", messages);
    const fixgen::JournalOptions options{.folder = folder, .session_id = "FIX.4.4:A->B"};
    fill(options, messages);
    restart_and_resend(options);
    drop_from_page_cache(folder);
    const auto start = Clock::now();
    const auto store = fixgen::open_journal(options);
    std::printf("cold restart     %.0f ms, with nothing cached\n", seconds_since(start) * 1e3);
}

}  // namespace

int main(int count, char** arguments) {
    std::string folder = count > 1 ? std::string{arguments[1]} + "/journal-scale-XXXXXX" : "";
    if (::mkdtemp(folder.data()) == nullptr) {
        std::fputs("usage: journal_scale EXISTING_FOLDER [MESSAGES...]\n", stderr);
        return 2;
    }
    std::vector<const char*> sizes{arguments + 2, arguments + count};
    if (sizes.empty()) {
        sizes = {"1000000", "10000000"};
    }
    int status = 0;
    try {
        for (const char* size : sizes) {
            measure(folder + "/store", std::strtoull(size, nullptr, 10));
            std::filesystem::remove_all(folder + "/store");
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        status = 1;
    }
    std::filesystem::remove_all(folder);
    return status;
}
