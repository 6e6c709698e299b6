// A Tolerance admits what it names, and nothing else.

#include <random>

#include "paths.hpp"
#include "wire.hpp"

using namespace fixgen;

namespace {

Tolerance venue_quirks() {
    return {.allow_exponents = true,
            .extra_tags = {9001, 9002},
            .extra_values = {{54, "Z"}, {452, "77"}, {552, "3"}, {7010, "q"}, {7012, "SWAP"}}};
}

}  // namespace

TEST_CASE("an exponent is read exactly, or not at all") {
    Decoder decoder(lab::dictionary, {}, {.allow_exponents = true});
    const auto price = [&](const std::string& text) {
        const std::string bytes = wire::message("D", "11=a|54=1|44=" + text + "|58=1e5|");
        const auto order = decoder.decode<lab::Order>(bytes);
        if (!order) {
            return wire::verdict(decoder, bytes);
        }
        CHECK(order->text() == "1e5");
        CHECK(order->get<Decimal>(44) == order->price());
        return to_string(*order->price());
    };
    CHECK(price("3.0E6") == "3000000");
    CHECK(price("2.5e-7") == "0.00000025");
    CHECK(price("-1.50e+1") == "-15.0");
    CHECK(price(".5E1") == "5");
    CHECK(price("5.e-01") == "0.5");
    CHECK(price("0E0") == "0");
    CHECK(price("1e-18") == "0.000000000000000001");
    CHECK(price("9.223372036854775807e18") == "9223372036854775807");
    CHECK(price("1000e-21") == "0.000000000000000001");
    for (const char* text : {"1e19",
                             "9.223372036854775808e18",
                             "1e-19",
                             "1.5e-18",
                             "1e999",
                             "1e-99999999999999999999",
                             "1.2345678901234567891e0",
                             "e5",
                             ".e5",
                             "-e5",
                             "1e",
                             "1e+",
                             "1e+-5",
                             "1e5.0",
                             "1e5e1",
                             "1.2.3e1",
                             "1.2.3e-9",
                             "+1e5",
                             "--1e5",
                             "1 e5",
                             "0x1e5",
                             "inf"}) {
        CHECK_MESSAGE(price(text) == "6 44", text);
    }
    CHECK(wire::verdict(decoder, wire::message("UV", "7002=1e3|")) == "6 7002");
    CHECK(wire::verdict(decoder, wire::message("D", "11=a|54=1|44=1e3|9999=x|")) == "0 9999");
}

TEST_CASE("a tolerated message is copied and sent on with its values, in groups too") {
    Decoder decoder(lab::dictionary, {}, venue_quirks());
    const std::string bytes = wire::message(
        "US",
        "9002=top|8001=2|8002=a|8003=1e2|9001=x|354=5|355=1|4=e|8002=b|8003=25E-1|9001=y|"
        "8004=1|8005=n|44=7e-3|552=1|54=Z|");
    const auto shapes = decoder.decode<lab::Shapes>(bytes);
    REQUIRE(shapes);
    CHECK(shapes->get(9002) == "top");
    CHECK(shapes->legs()[0].leg_qty() == 100);
    CHECK(shapes->legs()[1].leg_qty() == 2.5_dec);
    CHECK(shapes->legs()[1].get(9001) == "y");
    CHECK(shapes->legs()[1].notes()[0].price() == 0.007_dec);
    CHECK(shapes->sides()[0].side() == lab::Side{'Z'});

    const std::string plain =
        "9002=top|8001=2|8002=a|8003=100|9001=x|354=5|355=1|4=e|8002=b|8003=2.5|9001=y|"
        "8004=1|8005=n|44=0.007|552=1|54=Z|";
    CHECK(shapes->bytes() == wire::message("US", plain));
    CHECK(wire::body(*shapes) == plain);
    CHECK(wire::body(Writer(*shapes)) == plain);
    CHECK(wire::body(Message(*shapes)) == plain);
}

TEST_CASE("a session's header field that the dictionary lacks is read, but never sent on") {
    Decoder decoder(lab::dictionary, {}, {.extra_tags = {369, 9001}});
    const std::string bytes = wire::message("D", "369=7|9001=x|11=a|54=1|");
    const auto order = decoder.decode(bytes);
    REQUIRE(order);
    CHECK(Message(*order).get(369) == "7");
    CHECK(wire::body(*order) == "9001=x|11=a|54=1|");
    CHECK(wire::body(Writer(*order)) == "9001=x|11=a|54=1|");
    CHECK(wire::body(Message(*order)) == "9001=x|11=a|54=1|");
}

TEST_CASE("extra tags and values are admitted one by one") {
    Decoder decoder(lab::dictionary, {}, venue_quirks());
    const auto verdict = [&](const char* type, const char* body) {
        return wire::verdict(decoder, wire::message(type, body));
    };
    CHECK(verdict("D", "11=a|9001=x|54=Z|453=1|448=p|452=077|9002=y|") == "ok");
    CHECK(verdict("D", "11=a|9001=x|54=1|9003=y|") == "0 9003");
    CHECK(verdict("D", "11=a|9001=|54=1|") == "4 9001");
    CHECK(verdict("D", "11=a|9001=x|") == "1 54");
    CHECK(verdict("D", "11=a|54=Y|") == "5 54");
    CHECK(verdict("D", "11=a|54=Z|453=1|448=p|447=Z|") == "5 447");
    CHECK(verdict("UV", "7010=1 q G|7012=SWAP|") == "ok");
    CHECK(verdict("UV", "7010=q r|") == "5 7010");
    CHECK(verdict("US", "8001=1|8002=a|8003=1|552=3|54=1|54=2|54=Z|") == "ok");
    CHECK(verdict("US", "8001=1|8002=a|8003=1|552=3|54=1|54=2|") == "16 552");
}

TEST_CASE("every path gives one verdict, and remembered layouts lend no tolerance to others") {
    const std::vector<std::vector<std::string>> choices = {
        {"8001=1|8002=a|"},
        {"8003=100|", "8003=1e2|", "8003=9e99|"},
        {"", "9001=x|", "9003=x|"},
        {"552=2|", "552=3|54=1|"},
        {"54=1|54=2|", "54=1|54=Z|", "54=Y|54=1|"}};
    const Tolerance tolerances[] = {{}, venue_quirks(), {.extra_tags = {9003}}};
    std::mt19937 random(15);
    paths::Comparison shared;
    std::uint64_t hits = 0;
    for (int round = 0; round < 4000; ++round) {
        if (round % 80 == 0) {  // before so many misses have put the cache to rest
            hits += std::exchange(shared.cache, paths::Parser()).judged(paths::Parser::Path::Cache);
        }
        std::string body;
        for (const auto& options : choices) {
            body += options[random() % 2 == 0 ? 0 : random() % options.size()];
        }
        const std::size_t who = random() % std::size(tolerances);
        const auto has = [&](const char* text) { return body.find(text) != std::string::npos; };
        const bool quirky = has("1e2") || has("9001") || has("552=3") || has("=Z");
        const bool valid =
            !has("9e99") && !has("=Y") && (!quirky || who == 1) && (!has("9003") || who == 2);
        const std::string bytes = wire::message("US", body);
        const auto judge = [&](paths::Parser& parser) {
            return who == 0 ? parser.parse(lab::dictionary, bytes, {})
                            : parser.parse(lab::dictionary, bytes, {}, tolerances[who]);
        };
        INFO(who, " ", body);
        const auto expected = judge(shared.walker);
        REQUIRE(!expected.defect == valid);
        REQUIRE(paths::described(judge(shared.columns)) == paths::described(expected));
        REQUIRE(paths::described(judge(shared.cache)) == paths::described(expected));
    }
    CHECK(hits > 400);
}
