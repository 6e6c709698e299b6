// Lets the Python tests use the C++ journal: journal_probe FOLDER SESSION [SEGMENT_SIZE].
// Runs one command a line from its input, with | for SOH, and answers each with "ok".

#include <algorithm>
#include <cstdint>
#include <exception>
#include <iostream>
#include <string>

#include "fixgen/store.hpp"

namespace {

using fixgen::Store;

bool dump(Store& store) {
    std::cout << "state " << store.next_inbound() << ' ' << store.next_outbound() << ' '
              << store.period_start() << '\n';
    Store::Entry entry;
    Store::Lookup lookup{};
    while ((lookup = store.find_outbound(entry.number + 1, entry)) == Store::Lookup::Found) {
        std::string text{entry.bytes};
        std::ranges::replace(text, '\x01', '|');
        std::cout << (entry.kind == Store::Kind::Admin ? "admin " : "app ") << entry.number << ' '
                  << text << '\n';
    }
    return lookup == Store::Lookup::None;
}

bool run(Store& store, const std::string& command, const std::string& text, std::int64_t time) {
    if (command == "app" || command == "admin") {
        const auto kind = command == "app" ? Store::Kind::Application : Store::Kind::Admin;
        return store.append_outbound(kind, text, time) && store.flush();
    }
    if (command == "receive") {
        store.record_inbound(Store::Kind::Admin, store.next_inbound(), text, time);
        return store.set_next_inbound(store.next_inbound() + 1, time);
    }
    if (command == "outbound") {
        return store.set_next_outbound(std::stoull(text), time);
    }
    if (command == "reset") {
        return store.reset(time, time);
    }
    if (command == "note") {
        store.note(text, time);
        return true;
    }
    return command == "dump" && dump(store);
}

}  // namespace

int main(int count, char** arguments) try {
    if (count < 3) {
        std::cerr << "usage: journal_probe FOLDER SESSION [SEGMENT_SIZE]\n";
        return 2;
    }
    fixgen::JournalOptions options{.folder = arguments[1], .session_id = arguments[2]};
    if (count > 3) {
        options.segment_size = std::stoull(arguments[3]);
    }
    const auto store = fixgen::open_journal(options);
    std::cerr << store->recovery_report();
    std::int64_t time = 0;
    for (std::string command, text; std::cin >> time >> command && std::getline(std::cin, text);) {
        text.erase(0, 1);
        std::ranges::replace(text, '|', '\x01');
        if (!run(*store, command, text, time)) {
            std::cerr << command << " failed: " << store->error() << '\n';
            return 1;
        }
        std::cout << "ok" << std::endl;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
