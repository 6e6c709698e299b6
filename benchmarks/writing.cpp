#include "writing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fix44/ExecutionReport.hpp>
#include <fix44/MarketDataIncrementalRefresh.hpp>
#include <fixgen/codec.hpp>

namespace bench {
namespace {

using namespace fix44;
using fixgen::Decimal;
using fixgen::Timestamp;

constexpr std::int64_t levels = 20;

template <bool InOrder>
[[gnu::always_inline]] inline auto book(const Terms& t, Timestamp) {
    MarketDataIncrementalRefresh::Writer book({});
    book.md_req_id(t.id);
    for (std::int64_t level = 0; level < levels; ++level) {
        const MDEntryType type = level % 2 == 0 ? MDEntryType::Bid : MDEntryType::Offer;
        const Decimal price(t.price + level, t.scale);
        auto entry = book.md_entries().add({.md_update_action = MDUpdateAction::Change});
        if constexpr (InOrder) {
            entry.md_entry_type(type).symbol(t.symbol).md_entry_px(price);
            entry.md_entry_size(t.quantity + level).number_of_orders(level + 1);
        } else {
            entry.number_of_orders(level + 1).md_entry_size(t.quantity + level);
            entry.md_entry_px(price).symbol(t.symbol).md_entry_type(type);
        }
    }
    return book;
}

std::string book_text(const Terms& t, Timestamp) {
    std::string text = fmt::format("262={}|268={}|", t.id, levels);
    for (std::int64_t level = 0; level < levels; ++level) {
        text += fmt::format("279=1|269={}|55={}|270={}|271={}|346={}|", level % 2, t.symbol,
                            to_string(Decimal(t.price + level, t.scale)), t.quantity + level,
                            level + 1);
    }
    return text;
}

template <class Form>
[[gnu::always_inline]] inline Form report(const Terms& t, Timestamp now) {
    const Decimal price(t.price, t.scale);
    Form report({.order_id = t.id,
                 .exec_id = t.id,
                 .exec_type = ExecType::Trade,
                 .ord_status = OrdStatus::Filled,
                 .side = static_cast<Side>(t.side),
                 .leaves_qty = 0,
                 .cum_qty = t.quantity,
                 .avg_px = price});
    report.cl_ord_id(t.id).symbol(t.symbol).order_qty(t.quantity).price(price);
    report.last_qty(t.quantity).last_px(price).transact_time(now);
    report.party_ids()
        .add({.party_id = "PARTY1"})
        .party_id_source(PartyIDSource{'D'})
        .party_role(PartyRole::ExecutingFirm);
    report.party_ids()
        .add({.party_id = "PARTY2"})
        .party_id_source(PartyIDSource{'D'})
        .party_role(PartyRole::ClientId);
    return report;
}

std::string report_text(const Terms& t, Timestamp now) {
    return fmt::format(
        "37={0}|17={0}|150=F|39=2|54={1}|151=0|14={2}|6={3}|11={0}|55={4}|38={2}|44={3}|32={2}|"
        "31={3}|60={5}|453=2|448=PARTY1|447=D|452=1|448=PARTY2|447=D|452=3|",
        t.id, t.side, t.quantity, to_string(Decimal(t.price, t.scale)), t.symbol, to_string(now));
}

template <auto Build>
std::uint64_t write_all(const fixgen::Encoder& encoder, auto inspect) {
    alignas(4096) char buffer[4096];
    std::uint64_t total = 0;
    for (const Terms& t : terms()) {
        const auto now = Timestamp::now(3);
        const auto bytes = encoder.encode(buffer, Build(t, now), t.seq_num, now);
        if (!bytes) {
            throw std::runtime_error(to_string(bytes.error()));
        }
        total += bytes->size();
        inspect(t, now, *bytes);
    }
    return total;
}

template <auto Build>
Writing checked(const char* name, std::string (*body)(const Terms&, Timestamp)) {
    const fixgen::Encoder encoder({.sender_comp_id = "DLD_TEX", .target_comp_id = "TEX_DLD"});
    fixgen::Decoder decoder(dictionary);
    write_all<Build>(encoder, [&](const Terms& t, Timestamp now, std::string_view bytes) {
        std::string text(bytes);
        std::ranges::replace(text, '\001', '|');
        if (!decoder.decode(bytes) ||
            text.find("|56=TEX_DLD|" + body(t, now) + "10=") == std::string::npos) {
            throw std::runtime_error(fmt::format("{}: wrote {}", name, text));
        }
    });
    return {name, [encoder] { return write_all<Build>(encoder, [](const auto&...) {}); }};
}

}  // namespace

std::vector<Writing> writings() {
    return {checked<book<true>>("write_book", book_text),
            checked<book<false>>("write_book_unordered", book_text),
            checked<report<ExecutionReport::Writer>>("write_report", report_text),
            checked<report<ExecutionReport::Message>>("write_report_message", report_text)};
}

}  // namespace bench
