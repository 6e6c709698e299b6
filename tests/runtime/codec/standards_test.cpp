// The fast paths against the walker, over every message of whole dictionaries.

#include <fix42/dictionary.hpp>
#include <fix44/MarketDataIncrementalRefresh.hpp>
#include <fix44/SecurityList.hpp>
#include <fix50sp2/dictionary.hpp>

#include "fenced.hpp"
#include "instances.hpp"
#include "paths.hpp"
#include "wire.hpp"

using namespace fixgen::detail;
using fixgen::Validation;

namespace {

const fixgen::Dictionary* const dictionaries[] = {&fix42::dictionary, &fix44::dictionary,
                                                  &fix50sp2::dictionary, &lab::dictionary};

std::size_t rounds_for(const Tables& tables, std::size_t in_all) {
    return std::max<std::size_t>(in_all / tables.messages.size(), 4);
}

}  // namespace

TEST_CASE("every valid message of the standards takes the vector path, with unknown tags too") {
    Fenced fence;
    for (const fixgen::Dictionary* standard : dictionaries) {
        paths::Comparison paths;
        instances::Maker maker(*standard, 1);
        std::size_t valid = 0;
        std::size_t made = 0;
        for (const MessageKey& message : tables_of(*standard).messages) {
            for (auto round = rounds_for(tables_of(*standard), 700); round > 0; --round, ++made) {
                instances::Fields fields = maker.valid(*message.table);
                if (round % 2 == 0) {
                    maker.add_unknown_tags(fields);
                }
                const std::string bytes = maker.framed(*message.table, fields);
                INFO(wire::swapped(bytes, soh, '|'));
                const Validation validation = round % 2 == 0 ? Validation::lenient() : Validation{};
                REQUIRE(paths.differs(*standard, fence.place(bytes), validation) == "");
                valid += paths.valid ? 1 : 0;
                if (paths.valid && paths::has_vector_path() && standard != &lab::dictionary) {
                    REQUIRE(paths.was_vector);
                }
            }
        }
        CHECK(valid > made * 9 / 10);
    }
}

TEST_CASE("each path gives the walker's verdict and view on changed messages of the standards") {
    Fenced fence;
    const Kernel* const chosen = active_kernel;
    for (const fixgen::Dictionary* standard : dictionaries) {
        paths::Comparison paths;
        instances::Maker maker(*standard, 2);
        std::size_t verdicts[2] = {};
        for (const MessageKey& message : tables_of(*standard).messages) {
            for (auto round = rounds_for(tables_of(*standard), 700); round > 0; --round) {
                const instances::Fields whole = maker.valid(*message.table);
                active_kernel =
                    available_kernels()[available_kernels().size() > 1
                                            ? 1 + maker.below(available_kernels().size() - 1)
                                            : 0];
                const Validation choices[] = {
                    {}, Validation::lenient(), paths::validation_of(maker.below(256))};
                const Validation validation = choices[round % 3];
                for (std::uint32_t variant = 0; variant < 12; ++variant) {
                    instances::Fields fields = whole;
                    for (auto changes = (variant + 5) / 6; changes > 0; --changes) {
                        maker.change(fields);
                    }
                    const std::string bytes = maker.framed(*message.table, fields);
                    INFO(wire::swapped(bytes, soh, '|'));
                    REQUIRE(paths.differs(*standard, fence.place(bytes), validation) == "");
                    ++verdicts[paths.valid ? 1 : 0];
                    REQUIRE(paths.differs(plain_dictionary(), fence.place(bytes), validation) ==
                            "");
                }
            }
        }
        CHECK(std::min(verdicts[0], verdicts[1]) > 1500);
    }
    active_kernel = chosen;
}

TEST_CASE("a book of thousands of differing entries reads back, and its memory is given back") {
    std::string body = "268=5000|";
    for (int entry = 0; entry < 5000; ++entry) {
        body += "279=" + std::to_string(entry % 3) + "|";
        body += entry % 3 == 2 ? "" : "270=" + std::to_string(entry) + ".5|";
        body += entry % 7 == 0 ? "354=3|355=a|b|" : "";
    }
    const std::string bytes = wire::message("X", body);
    Parser parser;
    for (int round = 0; round < 2; ++round) {
        const ParseResult result = parser.parse(fix44::dictionary, bytes, {});
        REQUIRE(!result.defect);
        int number = 0;
        for (const auto entry :
             result.view.as<fix44::MarketDataIncrementalRefresh>()->md_entries()) {
            REQUIRE(entry.md_entry_px() ==
                    (number % 3 == 2 ? std::nullopt
                                     : std::optional(fixgen::Decimal(number * 10 + 5, 1))));
            REQUIRE(entry.encoded_text().value_or("") == (number % 7 == 0 ? "a\001b" : ""));
            ++number;
        }
        CHECK(number == 5000);
        parser.release_excess();
        parser.release_excess();
    }
    CHECK(parser.judged(Parser::Path::Columns) == (paths::has_vector_path() ? 2 : 0));
}

TEST_CASE("a member is found behind a long nested group, and one that is absent is not") {
    std::string entry = "55=X|454=40|";
    for (int alternative = 0; alternative < 40; ++alternative) {
        entry += "455=" + std::to_string(alternative) + "|456=8|";
    }
    const std::string bytes = wire::message(
        "y", "320=a|322=b|560=0|146=3|" + entry + "15=USD|" + entry + "202=7|55=Y|15=EUR|");
    for (const auto path : {Parser::Path::Cache, Parser::Path::Columns, Parser::Path::Walker}) {
        Parser parser(path);
        for (int round = 0; round < 3; ++round) {
            const auto list =
                parser.parse(fix44::dictionary, bytes, {}).view.as<fix44::SecurityList>();
            const auto entries = list->related_sym();
            CHECK(entries[0].currency() == "USD");
            CHECK(!entries[0].strike_price());
            CHECK(!entries[1].currency());
            CHECK(entries[1].strike_price() == fixgen::Decimal(7));
            CHECK(entries[2].currency() == "EUR");
        }
    }
}
