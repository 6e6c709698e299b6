#include <random>

#include "wire.hpp"

using namespace lab;
using fixgen::Timestamp;

namespace {

// A number of up to `digits` digits, each length as likely as another.
std::uint64_t any_number(std::mt19937_64& random, std::uint64_t digits) {
    std::uint64_t bound = 10;
    for (auto more = random() % digits; more > 0; --more) {
        bound *= 10;
    }
    return random() % bound;
}

std::string any_text(std::mt19937_64& random, std::size_t longest) {
    std::string text(1 + random() % longest, ' ');
    std::ranges::generate(text, [&] { return "Az09 ~\x7f\x80\xff"[random() % 9]; });
    return text;
}

struct Time {
    Timestamp value;
    std::string text;
};

// Few seconds, so that a time often shares its second with the one before.
Time any_time(std::mt19937_64& random) {
    const std::string seconds[] = {"20261231-23:59:59", "20261231-23:59:60", "19700101-00:00:00"};
    const std::size_t digits = random() % 11;
    std::string text = seconds[random() % 3];
    if (digits != 0) {
        text += '.';
        text += std::to_string(1'000'000'000'000 + random() % 1'000'000'000'000)
                    .substr(1, digits == 10 ? 12 : digits);
    }
    return {*fixgen::parse<Timestamp>(text), text};
}

}  // namespace

TEST_CASE("headers of every shape have the right text, length and checksum") {
    std::mt19937_64 random(8);
    for (int round = 0; round < 20'000; ++round) {
        const std::string versions[] = {"", "FIX.4.2", "FIXT.1.1", "FIX.4.4.SP9", "FIX.4.4.SP10"};
        const std::string& version = versions[random() % std::size(versions)];
        const std::string sender = any_text(random, 40);
        const std::string target = any_text(random, 24);
        const std::uint64_t number = any_number(random, 11);
        const Time sent = any_time(random);
        const Time made = random() % 2 == 0 ? sent : any_time(random);
        const std::string id = any_text(random, random() % 4 == 0 ? 1000 : 20);

        Values::Writer values({});
        values.transact_time(made.value).text(id);
        Order::Writer order({.cl_ord_id = id, .side = Side::Buy});
        const bool is_order = random() % 4 != 0;
        std::string fields = is_order ? "35=D|34=" : "35=UV|34=";
        fields.append(std::to_string(number)).append("|52=").append(sent.text);
        fields.append("|49=").append(sender).append("|56=").append(target);
        if (is_order) {
            fields.append("|11=").append(id).append("|54=1|");
        } else {
            fields.append("|60=").append(made.text).append("|58=").append(id).append("|");
        }
        std::string expected = "8=";
        expected.append(version.empty() ? "FIX.4.4" : version).append("|9=");
        expected.append(std::to_string(fields.size())).append("|").append(fields);
        expected = wire::with_checksum(wire::raw(expected));

        const fixgen::Encoder encoder({version, sender, target});
        std::vector<char> buffer(expected.size() + random() % 200);
        const auto bytes = is_order ? encoder.encode(buffer, order, number, sent.value)
                                    : encoder.encode(buffer, values, number, sent.value);
        REQUIRE(bytes);
        REQUIRE(std::string(*bytes) == expected);
    }
}

TEST_CASE("SOH is refused at every place of a text of every length") {
    for (std::size_t size = 1; size <= 40; ++size) {
        for (std::size_t at = 0; at < size; ++at) {
            std::string id(size, 'x');
            id[at] = '\001';
            REQUIRE(wire::body(Order::Writer({.cl_ord_id = id, .side = Side::Buy})) ==
                    wire::error(fixgen::ErrorCode::SohInValue, 11));
        }
    }
}

TEST_CASE("a writer keeps nothing of the one before it") {
    const auto plain = [] {
        Order::Writer order({.cl_ord_id = "a", .side = Side::Buy});
        order.party_ids().add({.party_id = "p"}).party_role(PartyRole{1});
        return wire::body(order);
    };
    const std::string expected = "11=a|54=1|453=1|448=p|452=1|";
    REQUIRE(plain() == expected);
    Order::Writer({.cl_ord_id = "", .side = Side::Buy}).price(1);
    CHECK(plain() == expected);
    Order::Writer({.cl_ord_id = "b", .side = Side::Buy}).set(50, "header").set(9999, "undefined");
    CHECK(plain() == expected);
    Order::Writer({.cl_ord_id = "b", .side = Side::Buy}).group(453).add("q").set(452, 1);
    CHECK(plain() == expected);
    const fixgen::CustomDictionary open;
    fixgen::Writer(open, "ZZ").set(1, 1);
    CHECK(plain() == expected);
}

TEST_CASE("a group that was first asked for by number can be written by name") {
    Order::Writer order({.cl_ord_id = "a", .side = Side::Buy});
    order.group(453);
    order.party_ids().add({.party_id = "p"});
    order.party_ids().add({.party_id = "q"});
    CHECK(wire::body(order) == "11=a|54=1|453=2|448=p|448=q|");
}
