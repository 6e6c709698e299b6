#pragma once

// The messages that every contender reads and writes. QuickFIX's units need this to be C++14.

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

constexpr std::size_t variants = 1024;

/// What differs from message to message. Each part varies in length too.
struct Terms {
    std::uint64_t seq_num;
    std::string id;
    std::string symbol;
    char side;
    std::int64_t quantity;
    std::int64_t price;  // times ten to the `scale`
    int scale;
};

/// A hash of the values that a decoder read. A price counts in ten-thousandths.
class Digest {
public:
    void add(std::int64_t number) { value_ = value_ * 31 + static_cast<std::uint64_t>(number); }

    void add(const char* text, std::size_t size) {
        add(static_cast<std::int64_t>(size) << 16 | text[0] << 8 | text[size - 1]);
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

inline std::int64_t ten_thousandths(std::int64_t mantissa, int scale) {
    static constexpr std::int64_t factors[] = {10000, 1000, 100, 10, 1};
    return mantissa * factors[scale];
}

struct Workload {
    std::vector<std::string> messages;
    Digest digest;  // of them all, in order
};

const std::vector<Terms>& terms();

/// FIX 5.0SP2 NewOrderSingle with two parties.
Workload orders_with_parties();

/// FIX 4.2 NewOrderSingle and ExecutionReport.
Workload plain_orders();
Workload reports();

/// FIX 4.4 NewOrderSingle with two parties, and OrderCancelRequest.
Workload orders_44();
Workload cancels_44();

/// FIX 4.4: eight layouts of orders, reports and cancels, with shuffled bodies, in random order.
Workload mixed();

/// FIX 4.4 MarketDataIncrementalRefresh.
Workload books(std::size_t entries, std::size_t count);

/// 4,096 FIX 4.4 ExecutionReports, in which a dozen optional fields come and go, with 0 to 3
/// parties.
Workload varied_reports();

/// FIX 4.4 MarketDataIncrementalRefresh whose entries are new levels, changes, deletions and
/// trades.
Workload varied_books(std::size_t fewest_entries, std::size_t most_entries, std::size_t count);

}  // namespace bench
