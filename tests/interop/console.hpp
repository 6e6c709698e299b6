#pragma once

// What the two peers share, in C++14 for QuickFIX's sake. Each reads orders from its standard
// input, a line each, and reports events on its standard output. An order is its ID and its
// group's entries, each with the entries nested in it: `17 A:x,y B: C:z`.

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

namespace interop {

struct Entry {
    std::string name;
    std::vector<std::string> nested;
};

struct Order {
    std::string id;
    std::vector<Entry> entries;
};

/// Where a version keeps an order's parts.
struct Tags {
    int id;
    int counter;
    int name;
    int nested_counter;
    int nested_name;
};

// A NewOrderSingle has no nested group in FIX 4.2, so there the order is a NewOrderList.
constexpr Tags order_list{66, 73, 11, 78, 79};
constexpr Tags single_order{11, 453, 448, 802, 523};

inline Order parse_order(const std::string& line) {
    Order order;
    std::istringstream words(line);
    words >> order.id;
    for (std::string word; words >> word;) {
        std::istringstream parts(word);
        Entry entry;
        std::getline(parts, entry.name, ':');
        for (std::string nested; std::getline(parts, nested, ',');) {
            entry.nested.push_back(nested);
        }
        order.entries.push_back(entry);
    }
    return order;
}

inline void report(const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

inline void report(const Order& order) {
    std::string line = "got " + order.id;
    for (const Entry& entry : order.entries) {
        line += ' ' + entry.name + ':';
        for (const std::string& nested : entry.nested) {
            line += (line.back() == ':' ? "" : ",") + nested;
        }
    }
    report(line);
}

/// Calls `turn` and, for each order read, `send`, on one thread, until the input ends.
template <class Turn, class Send>
void serve(Turn turn, Send send) {
    std::string input;
    for (;;) {
        turn();
        pollfd waiting{STDIN_FILENO, POLLIN, 0};
        if (poll(&waiting, 1, 2) != 1) {
            continue;
        }
        char chunk[4096];
        const auto size = read(STDIN_FILENO, chunk, sizeof chunk);
        if (size <= 0) {
            return;
        }
        input.append(chunk, static_cast<std::size_t>(size));
        for (std::size_t end = 0; (end = input.find('\n')) != std::string::npos;) {
            const Order order = parse_order(input.substr(0, end));
            input.erase(0, end + 1);
            report((send(order) ? "sent " : "error: cannot send ") + order.id);
        }
    }
}

}  // namespace interop
