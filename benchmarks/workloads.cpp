#include "workloads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace bench {
namespace {

using Fields = std::vector<std::string_view>;

// A number of 1 to `most_digits` digits, each length as likely as another.
std::int64_t number(std::mt19937& random, unsigned most_digits) {
    std::int64_t low = 1;
    for (auto digits = random() % most_digits; digits > 0; --digits) {
        low *= 10;
    }
    return low + static_cast<std::int64_t>(random()) % (9 * low);
}

std::string price_text(const Terms& t) {
    const std::int64_t unit = ten_thousandths(1, 4 - t.scale);
    return t.scale == 0 ? fmt::format("{}", t.price)
                        : fmt::format("{}.{:0{}}", t.price / unit, t.price % unit, t.scale);
}

std::string filled(std::string_view pattern, const Terms& t) {
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("seq", t.seq_num), fmt::arg("id", t.id),
        fmt::arg("symbol", t.symbol), fmt::arg("side", t.side), fmt::arg("qty", t.quantity),
        fmt::arg("px", price_text(t)),
        fmt::arg("time", fmt::format("20261231-18:{:02}:{:02}", t.seq_num % 60, t.quantity % 60)),
        fmt::arg("ns", fmt::format("{:09}", t.seq_num * 7919 % 1'000'000'000)));
}

std::string framed(std::string_view version, const std::string& fields) {
    std::string text = fmt::format("8={}|9={}|{}", version, fields.size(), fields);
    std::ranges::replace(text, '|', '\001');
    return text + fmt::format("10={:03}\001", std::accumulate(text.begin(), text.end(), 0) % 256);
}

void add(Workload& workload, std::string_view version, std::string_view pattern, const Terms& t) {
    workload.messages.push_back(framed(version, filled(pattern, t)));
    workload.digest.add(t.id.data(), t.id.size());
    workload.digest.add(t.symbol.data(), t.symbol.size());
    workload.digest.add(t.side);
    workload.digest.add(ten_thousandths(t.quantity, 0));
    if (pattern.find("{px}") != std::string_view::npos) {
        workload.digest.add(ten_thousandths(t.price, t.scale));
    }
}

Workload of_one_layout(std::string_view version, std::string_view pattern) {
    Workload workload;
    for (const Terms& t : terms()) {
        add(workload, version, pattern, t);
    }
    return workload;
}

}  // namespace

const std::vector<Terms>& terms() {
    static const std::vector<Terms> all = [] {
        const char* symbols[] = {"F", "BHP", "MSFT", "VOD.L", "EURUSD", "BMWG.DE", "NOKIA.HE"};
        std::mt19937 random(1);
        std::vector<Terms> made(variants);
        for (Terms& t : made) {
            t = {static_cast<std::uint64_t>(number(random, 7)),
                 fmt::format("ord{}", number(random, 9)),
                 symbols[random() % std::size(symbols)],
                 "12"[random() % 2],
                 number(random, 6),
                 number(random, 7),
                 static_cast<int>(random() % 5)};
        }
        return made;
    }();
    return all;
}

Workload orders_with_parties() {
    return of_one_layout("FIXT.1.1",
                         "35=D|34={seq}|49=CLIENT1|52={time}.{ns}|56=EXECUTOR|50=SNDR_SUB|"
                         "57=SRVR_SUB|11={id}|55={symbol}|54={side}|38={qty}|44={px}|40=2|59=0|"
                         "453=2|448=PARTY1|447=D|452=1|448=PARTY2|447=D|452=3|60={time}.{ns}|");
}

Workload plain_orders() {
    return of_one_layout("FIX.4.2",
                         "35=D|49=DLD_TEX|56=TEX_DLD|34={seq}|52={time}|11={id}|21=1|55={symbol}|"
                         "54={side}|60={time}|38={qty}|40=2|44={px}|59=4|");
}

Workload reports() {
    return of_one_layout("FIX.4.2",
                         "35=8|49=TEX_DLD|56=DLD_TEX|34={seq}|52={time}|37=ord{seq}|11={id}|"
                         "17=ord{seq}|20=0|150=0|39=0|55={symbol}|54={side}|38={qty}|40=2|44={px}|"
                         "59=4|29=4|151={qty}|14=0|6=0|60={time}|113=Y|21=1|");
}

Workload orders_44() {
    return of_one_layout("FIX.4.4",
                         "35=D|49=CLIENT1|56=EXECUTOR|34={seq}|52={time}|11={id}|"
                         "453=2|448=PARTY1|447=D|452=1|448=PARTY2|447=D|452=3|"
                         "55={symbol}|54={side}|60={time}|38={qty}|40=2|44={px}|59=0|");
}

Workload cancels_44() {
    return of_one_layout("FIX.4.4",
                         "35=F|49=CLIENT1|56=EXECUTOR|34={seq}|52={time}|41=ord{seq}|11={id}|"
                         "55={symbol}|54={side}|60={time}|38={qty}|");
}

Workload mixed() {
    const Fields common = {"11={id}", "55={symbol}", "54={side}", "38={qty}", "60={time}"};
    const Fields order = {"44={px}", "40=2", "59=0",
                          "453=2|448=PARTY1|447=D|452=1|448=PARTY2|447=D|452=3"};
    const Fields report = {"44={px}", "37=ord{seq}", "17=ord{seq}", "150=0", "39=0", "40=2",
                           "59=4",    "29=4",        "151={qty}",   "14=0",  "6=0",  "21=1"};
    const Fields cancel = {"41=ord{seq}", "37=ord{seq}"};
    std::mt19937 random(2);
    std::vector<std::string> layouts;
    for (const char type : std::string_view("DDD888FF")) {
        Fields body = type == 'D' ? order : type == '8' ? report : cancel;
        body.insert(body.end(), common.begin(), common.end());
        std::ranges::shuffle(body, random);
        layouts.push_back(fmt::format("35={}|49=CLIENT1|56=EXECUTOR|34={{seq}}|52={{time}}|{}|",
                                      type, fmt::join(body, "|")));
    }
    Workload workload;
    for (const Terms& t : terms()) {
        add(workload, "FIX.4.4", layouts[random() % layouts.size()], t);
    }
    return workload;
}

Workload books(std::size_t entries, std::size_t count) {
    std::vector<std::string> levels;
    for (const Terms& t : terms()) {
        levels.push_back(fmt::format("279={}|269={}|", t.quantity % 3, t.side - '1') +
                         filled("278={seq}|55={symbol}|270={px}|271={qty}|", t));
    }
    std::mt19937 random(3);
    Workload workload;
    for (std::size_t i = 0; i < count; ++i) {
        std::string fields =
            filled("35=X|49=VENUE|56=CLIENT1|34={seq}|52={time}|262={id}|", terms()[i]) +
            fmt::format("268={}|", entries);
        for (std::size_t entry = 0; entry < entries; ++entry) {
            const std::size_t chosen = random() % variants;
            const Terms& t = terms()[chosen];
            fields += levels[chosen];
            workload.digest.add(ten_thousandths(t.price, t.scale));
            workload.digest.add(ten_thousandths(t.quantity, 0));
        }
        workload.messages.push_back(framed("FIX.4.4", fields));
    }
    return workload;
}

Workload varied_reports() {
    const Fields optional = {"198=ord{qty}", "41=ord{seq}", "1=ACCT{qty}",
                             "64=20270104",  "167=CS",      "15=USD",
                             "59=0",         "32={qty}",    "31={px}",
                             "30=XLON",      "75=20261231", "58=Partly filled at {px}"};
    const Fields parties = {"448=FIRM|447=D|452=1|", "448={id}|447=D|452=3|",
                            "448=TRADER{qty}|447=D|452=12|"};
    std::mt19937 random(4);
    Workload workload;
    for (std::size_t i = 0; i < 4096; ++i) {
        const auto some = [&](std::size_t from, std::size_t to) {
            std::string fields;
            for (; from < to; ++from) {
                fields += random() % 2 == 0 ? "" : fmt::format("{}|", optional[from]);
            }
            return fields;
        };
        std::string pattern =
            "35=8|49=VENUE|56=CLIENT1|34={seq}|52={time}.{ns}|37=ord{seq}|11={id}|";
        pattern += some(0, 2);
        if (const std::size_t count = random() % 4; count != 0) {
            pattern +=
                fmt::format("453={}|{}", count,
                            fmt::join(parties.begin(),
                                      parties.begin() + static_cast<std::ptrdiff_t>(count), ""));
        }
        pattern += "17=exec{ns}|150=F|39=1|" + some(2, 4);
        pattern += "55={symbol}|" + some(4, 5);
        pattern += "54={side}|38={qty}|40=2|44={px}|" + some(5, 10);
        pattern += "151={qty}|14={qty}|6={px}|60={time}.{ns}|" + some(10, 12);
        add(workload, "FIX.4.4", pattern, terms()[random() % variants]);
    }
    return workload;
}

Workload varied_books(std::size_t fewest_entries, std::size_t most_entries, std::size_t count) {
    const Fields kinds = {"279=0|269=0|278={seq}|55={symbol}|270={px}|271={qty}|346=3|290=1|",
                          "279=1|269=1|278={seq}|55={symbol}|270={px}|271={qty}|",
                          "279=2|269=0|278={seq}|55={symbol}|",
                          "279=0|269=2|55={symbol}|270={px}|271={qty}|273=18:30:15.250|274=0|"};
    std::mt19937 random(5);
    Workload workload;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t entries = fewest_entries + random() % (most_entries - fewest_entries + 1);
        std::string fields = filled("35=X|49=VENUE|56=CLIENT1|34={seq}|52={time}.{ns}|262={id}|",
                                    terms()[random() % variants]) +
                             fmt::format("268={}|", entries);
        for (std::size_t entry = 0; entry < entries; ++entry) {
            const Terms& t = terms()[random() % variants];
            const std::string_view kind = kinds[random() % kinds.size()];
            fields += filled(kind, t);
            if (kind.find("{px}") != std::string_view::npos) {
                workload.digest.add(ten_thousandths(t.price, t.scale));
                workload.digest.add(ten_thousandths(t.quantity, 0));
            }
        }
        workload.messages.push_back(framed("FIX.4.4", fields));
    }
    return workload;
}

}  // namespace bench
