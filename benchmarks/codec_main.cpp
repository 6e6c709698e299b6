// bench_codec DICTIONARY_FOLDER ROUNDS [ROW]
// Prints, as JSON, the nanoseconds per message of each contender in each round of each row. Within
// a round the contenders run one after another, so a change of the machine's speed hits them all.

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <deque>

#include "codec/kernels.hpp"
#include "contender.hpp"
#include "writing.hpp"

namespace {

using namespace bench;
using fixgen::detail::active_kernel;
using fixgen::detail::Kernel;
using Clock = std::chrono::steady_clock;

struct Entry {
    std::string name;
    const Kernel* kernel;
    Pass pass;
    std::vector<double> times = {};
};

struct Row {
    std::string name;
    std::size_t units;       // messages, or entries, in a pass
    std::uint64_t expected;  // from each pass; 0 for an encoder, whose output is checked once
    std::vector<Entry> entries = {};
};

void require(bool holds, std::string_view row) {
    if (!holds) {
        throw std::runtime_error(fmt::format("{}: the values read are not those written", row));
    }
}

double time_of(const Row& row, const Entry& entry) {
    active_kernel = entry.kernel;
    entry.pass();  // the contender before has emptied the caches
    const auto began = Clock::now();
    std::size_t passes = 0;
    std::chrono::duration<double, std::nano> elapsed{};
    for (; elapsed < std::chrono::milliseconds(4); elapsed = Clock::now() - began, ++passes) {
        const std::uint64_t result = entry.pass();
        require(row.expected == 0 || result == row.expected, row.name);
    }
    return elapsed.count() / static_cast<double>(passes * row.units);
}

class Table {
public:
    explicit Table(const std::string& folder) : theirs_(quickfix_codec(folder)) {
        orders("varied_report", Version::Fix44, varied_reports(), Rival::Both);
        book("varied_ticks", varied_books(1, 6, 4096), Rival::Both);
        book("varied_book", varied_books(20, 20, variants), Rival::Both);
        orders("decode_er", Version::Fix42, reports());
        orders("decode_nos", Version::Fix50sp2, orders_with_parties());
        orders("decode_mixed", Version::Fix44, mixed());
        orders("decode_nos_42", Version::Fix42, plain_orders());
        book("decode_book", books(20, variants));
        for (const std::size_t entries : {1000, 10'000}) {
            book(fmt::format("book_{}", entries), books(entries, 40'000 / entries), Rival::None);
            rows.back().units = 40'000;
        }
        with_rules("rules_order", orders_44());
        with_rules("rules_varied", varied_reports());
        with_rules("rules_none", cancels_44());
        encode("encode_nos", Version::Fix50sp2, &Contender::encode_orders_with_parties);
        encode("encode_nos_42", Version::Fix42, &Contender::encode_plain_orders);
        encode("encode_er", Version::Fix42, &Contender::encode_reports);
        check("prepared_nos", Version::Fix50sp2, patch_prepared_orders);
        add({"prepared_nos", variants, 0}, patch_prepared_orders(nullptr),
            theirs_.encode_orders_with_parties(nullptr));
        for (const auto& [name, pass] : writings()) {
            add({name, variants, 0}, pass, nullptr);
        }
    }

    std::vector<Row> rows;

private:
    enum class Rival { None, QuickFix, Both };  // Both adds the unchecked loop

    const Workload& kept(Workload workload) { return workloads_.emplace_back(std::move(workload)); }

    void add(Row row, const Pass& ours, const Pass& theirs) {
        for (const Kernel* kernel : fixgen::detail::available_kernels()) {
            row.entries.push_back({std::string(kernel->name), kernel, ours});
        }
        if (theirs) {
            row.entries.push_back({"quickfix", active_kernel, theirs});
        }
        rows.push_back(std::move(row));
    }

    void decode(std::string name, const Workload& workload, Rival rival,
                const std::function<Pass(Contender&)>& pass_of, const Pass& unchecked) {
        add({std::move(name), workload.messages.size(), workload.digest.value()}, pass_of(ours_),
            rival == Rival::None ? nullptr : pass_of(theirs_));
        rows.back().entries.push_back({"no cache", active_kernel, pass_of(fixgen_without_cache())});
        if (rival == Rival::Both) {
            rows.back().entries.push_back({"unchecked", active_kernel, unchecked});
        }
    }

    void orders(std::string name, Version version, Workload made, Rival rival = Rival::QuickFix) {
        const Workload& workload = kept(std::move(made));
        const auto pass_of = [&](Contender& codec) {
            return codec.decode_orders(version, workload);
        };
        decode(std::move(name), workload, rival, pass_of, unchecked_orders(workload));
    }

    void with_rules(std::string name, Workload made) {
        const Workload& workload = kept(std::move(made));
        rows.push_back(
            {std::move(name),
             workload.messages.size(),
             workload.digest.value(),
             {{std::string(active_kernel->name), active_kernel, decode_without_rules(workload)},
              {"with rules", active_kernel, decode_with_rules(workload)}}});
    }

    void book(std::string name, Workload made, Rival rival = Rival::QuickFix) {
        const Workload& workload = kept(std::move(made));
        const auto pass_of = [&](Contender& codec) { return codec.decode_books(workload); };
        decode(std::move(name), workload, rival, pass_of, unchecked_books(workload));
    }

    void encode(const char* name, Version version, Pass (Contender::*encoder)(Witness)) {
        for (Contender* codec : {&ours_, &theirs_}) {
            check(name, version, [&](Witness witness) { return (codec->*encoder)(witness); });
        }
        add({name, variants, 0}, (ours_.*encoder)(nullptr), (theirs_.*encoder)(nullptr));
    }

    // Both decoders must accept what an encoder writes, and read the right values from it.
    void check(const char* name, Version version, const std::function<Pass(Witness)>& encoder) {
        Workload written = plain_orders();
        written.messages.clear();
        encoder (&written.messages)();
        for (Contender* codec : {&ours_, &theirs_}) {
            require(codec->decode_orders(version, written)() == written.digest.value(), name);
        }
    }

    Contender& ours_ = fixgen_codec();
    Contender& theirs_;
    std::deque<Workload> workloads_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        std::fputs("usage: bench_codec DICTIONARY_FOLDER ROUNDS [ROW]\n", stderr);
        return 2;
    }
    const std::string_view chosen = active_kernel->name;
    Table table(argv[1]);
    std::erase_if(table.rows, [&](const Row& row) { return argc > 3 && row.name != argv[3]; });
    for (int round = std::stoi(argv[2]); round > 0; --round) {
        for (Row& row : table.rows) {
            for (Entry& entry : row.entries) {
                entry.times.push_back(time_of(row, entry));
            }
        }
    }

    std::vector<std::string> rows;
    for (const Row& row : table.rows) {
        std::vector<std::string> entries;
        entries.reserve(row.entries.size());
        for (const Entry& entry : row.entries) {
            entries.push_back(
                fmt::format(R"("{}": [{:.2f}])", entry.name, fmt::join(entry.times, ", ")));
        }
        rows.push_back(fmt::format(R"("{}": {{{}}})", row.name, fmt::join(entries, ", ")));
    }
    fmt::print("{{\"kernel\": \"{}\", \"rows\": {{{}}}}}\n", chosen, fmt::join(rows, ",\n"));
}
