#include <random>
#include <set>

#include "wire.hpp"

using namespace lab;
using enum fixgen::ErrorCode;

namespace {

// The top-level values that a validating reader finds, and the size of the message.
template <class Msg>
std::string as_read(const auto& message) {
    static fixgen::Decoder decoder(dictionary);
    const auto bytes = wire::encoded(message);
    if (!bytes) {
        return to_string(bytes.error());
    }
    const auto view = decoder.decode<Msg>(*bytes);
    REQUIRE(view);
    std::string text = std::to_string(bytes->size());
    for (const std::uint32_t tag : {11, 38, 44, 54, 55, 58, 60, 89, 355}) {
        text.append("|").append(view->get(tag).value_or("none"));
    }
    return text;
}

// Makes random patches, copies and sends, and holds each send to a Message with the same calls.
template <class Msg>
void check_against_message(typename Msg::Message message, std::mt19937& random, auto patch) {
    typename Msg::Prepared prepared(message);
    std::set<std::uint32_t> refused;
    for (int step = 0; step < 100; ++step) {
        const auto choice = random() % 16;
        if (choice == 0) {
            auto original = std::move(prepared);
            prepared = original;
            original.cl_ord_id("only in the original");
        } else if (choice < 11) {
            const std::string text(random() % (random() % 8 == 0 ? 400 : 20),
                                   static_cast<char>('a' + random() % 26));
            const auto number = static_cast<std::uint32_t>(random());
            const std::uint32_t tag = patch(prepared, number, text);
            if (text.empty() && tag != 0) {
                refused.insert(tag);
            } else {
                refused.erase(tag);
                patch(message, number, text);
            }
        } else if (refused.empty()) {
            REQUIRE(as_read<Msg>(prepared) == as_read<Msg>(message));
        } else {
            const auto sent = wire::encoded(prepared);
            REQUIRE(!sent);
            REQUIRE(sent.error().code == EmptyValue);
            REQUIRE(refused.contains(sent.error().tag));
        }
    }
}

}  // namespace

TEST_CASE("a prepared message is patched between sends") {
    Order::Message base({.cl_ord_id = "first", .side = Side::Buy});
    base.symbol("X").party_ids().add({.party_id = "p"});
    Order::Prepared prepared(base);
    CHECK(wire::body(prepared) == "11=first|54=1|55=X|453=1|448=p|");
    const std::string fixed = "54=1|55=X|453=1|448=p|";
    CHECK(wire::body(prepared.cl_ord_id("b").price(1.5_dec)) == fixed + "11=b|44=1.5|");
    CHECK(wire::body(prepared) == fixed + "11=b|44=1.5|");
    CHECK(wire::body(prepared.cl_ord_id("")) == wire::error(EmptyValue, 11));
    const std::string long_id(300, 'x');
    CHECK(wire::body(prepared.cl_ord_id(long_id).encoded_text("\001")) ==
          fixed + "11=" + long_id + "|354=1|355=||44=1.5|");
    CHECK(wire::body(prepared.peg_offset(1)) == wire::error(MissingField, 6001));
    CHECK(wire::encoded(prepared.peg_kind('k')));
}

TEST_CASE("a patched field stands before a group that has its tag, and before the trailer") {
    Shapes::Message base({});
    base.legs().add({.leg_id = "L", .leg_qty = 1});
    base.set(89, "s");
    const std::string plain = wire::body(base);
    const std::string legs = plain.substr(0, plain.find("93="));
    Shapes::Prepared prepared(base);
    CHECK(wire::body(prepared.cl_ord_id("a")) == legs + "11=a|93=1|89=s|");
    CHECK(wire::body(prepared.symbol("X")) == "55=X|11=a|" + plain);
}

TEST_CASE("a patched data field replaces a received one, with its length") {
    fixgen::Decoder decoder(dictionary);
    const std::string bytes = wire::message("D", "11=a|354=3|355=old|54=1|");
    Order::Prepared prepared(Order::Message(*decoder.decode<Order>(bytes)));
    CHECK(wire::body(prepared.encoded_text("newer")) == "11=a|54=1|354=5|355=newer|");
}

// Each patch returns the tag that it gave the text to, or 0.
TEST_CASE("a prepared message says what a Message does, whatever the order of patches") {
    std::mt19937 random(11);
    for (int round = 0; round < 200; ++round) {
        Order::Message order({.cl_ord_id = "a", .side = Side::Buy});
        order.symbol("X").party_ids().add({.party_id = "p"});
        Shapes::Message shapes({});
        shapes.legs().add({.leg_id = "L", .leg_qty = 1}).symbol("leg");
        if (round % 2 == 1) {
            order.set(89, "si\001g");
            shapes.set(89, "si\001g");
        }
        check_against_message<Order>(
            order, random, [](auto& message, std::uint32_t number, std::string_view text) {
                const std::int64_t value = number >> text.size() % 32;
                switch (number % 6) {
                case 0:
                    message.cl_ord_id(text);
                    return 11U;
                case 1:
                    message.text(text);
                    return 58U;
                case 2:
                    message.encoded_text(text);
                    return 355U;
                case 3:
                    message.order_qty(value);
                    return 0U;
                case 4:
                    message.price({value, static_cast<int>(number % 9)});
                    return 0U;
                default:
                    message.transact_time(std::chrono::sys_seconds(std::chrono::seconds(value)));
                    return 0U;
                }
            });
        check_against_message<Shapes>(
            shapes, random, [](auto& message, std::uint32_t number, std::string_view text) {
                number % 4 == 0 ? message.symbol(text) : message.cl_ord_id(text);
                return number % 4 == 0 ? 55U : 11U;
            });
    }
}
