#include <functional>
#include <random>

#include "least_order.hpp"
#include "wire.hpp"

using namespace lab;
using enum fixgen::ErrorCode;

namespace {

// Makes one random call on a writer and on an owning message alike.
struct Twins {
    template <class W, class M>
    void later(W written, M owned, auto change) {
        calls.emplace_back([=]() mutable {
            change(written);
            change(owned);
        });
    }

    void add_leg() {
        const std::string id = std::to_string(random());
        const Shapes::Legs::Required required{.leg_id = id, .leg_qty = random() % 100};
        auto leg = writer.legs().add(required);
        auto twin = message.legs().add(required);
        later(leg, twin, [=](auto& entry) { entry.symbol(id); });
        later(leg, twin, [](auto& entry) { entry.price(1.5_dec); });
        later(leg, twin, [](auto& entry) { entry.encoded_text("\0018002=x\001"); });
        later(leg, twin, [](auto& entry) { entry.peg_offset(2).peg_kind('k'); });
        for (auto notes = random() % 4 * 4; notes > 0; --notes) {
            calls.emplace_back([=, this]() mutable {
                later(leg.notes().add({.note = id}), twin.notes().add({.note = id}),
                      [](auto& note) { note.price(7); });
            });
        }
    }

    void add_set() {
        auto set = writer.sets().add({});
        auto twin = message.sets().add({});
        twin.marks().allow_empty();
        later(set, twin, [](auto& entry) { entry.marks().add({.mark = 1}); });
        later(set, twin, [](auto& entry) { entry.text("t"); });
    }

    void run() {
        const auto top = [this](auto change) {
            calls.emplace_back([=, this] {
                change(writer);
                change(message);
            });
        };
        top([](auto& shapes) { shapes.symbol("top"); });
        top([](auto& shapes) { shapes.cl_ord_id("id"); });
        top([](auto& shapes) { shapes.sides().add({.side = Side::Sell}); });
        top([](auto& shapes) { shapes.set(89, "si\001g"); });
        top([](auto& shapes) { shapes.header().poss_resend(true); });
        for (int i = 0; i < 12; ++i) {
            calls.emplace_back([this] { add_leg(); });
            calls.emplace_back([this] { add_set(); });
            top([](auto& shapes) {
                shapes.header().hops().add({.hop_comp_id = "h"}).hop_ref_id(5);
            });
        }
        add_leg();
        for (auto left = random() % 200; left > 0 && !calls.empty(); --left) {
            std::swap(calls[random() % calls.size()], calls.back());
            const auto call = std::move(calls.back());
            calls.pop_back();
            call();
        }
    }

    std::mt19937 random;
    Shapes::Writer writer{Shapes::Required{}};
    Shapes::Message message{Shapes::Required{}};
    std::vector<std::function<void()>> calls = {};
};

}  // namespace

TEST_CASE("the writer keeps counts and member order, whatever the order of calls") {
    auto writer = order();
    auto first = writer.party_ids().add({.party_id = "p"});
    writer.symbol("X");
    writer.party_ids().add({.party_id = "q"}).party_role(PartyRole::ClientId);
    first.party_sub_ids().add({.party_sub_id = "s"});
    first.party_role(PartyRole::ExecutingFirm).party_id_source(PartyIDSource::Bic);
    writer.header().target_sub_id("T");
    CHECK(wire::body(writer) ==
          "57=T|11=a|54=1|453=2|448=p|447=B|452=1|802=1|523=s|448=q|452=3|55=X|");
}

TEST_CASE("a first group of any length can be followed by any call") {
    const auto endings =
        std::to_array<std::function<void(Order::Writer&, Order::PartyIDs::Writer)>>({
            [](auto&, auto) {},
            [](auto& writer, auto) { writer.symbol("X"); },
            [](auto& writer, auto) { writer.header().target_sub_id("T"); },
            [](auto& writer, auto) { writer.group(453).add("z"); },
            [](auto& writer, auto) { writer.party_ids().allow_empty(); },
            [](auto&, auto first) { first.party_id_source(PartyIDSource::Bic); },
            [](auto&, auto first) { first.party_sub_ids().add({.party_sub_id = "s"}); },
            [](auto&, auto first) { first.set(9000, "u"); },
        });
    for (int count = 1; count < 13; ++count) {
        for (const auto& ending : endings) {
            const auto written = [&](bool general) {
                auto writer = order();
                if (general) {
                    writer.party_ids().allow_empty();
                }
                auto first = writer.party_ids().add({.party_id = "p"});
                first.party_role(PartyRole::ClientId);
                for (int i = 1; i < count; ++i) {
                    writer.party_ids().add({.party_id = std::to_string(i)});
                }
                ending(writer, first);
                return wire::body(writer);
            };
            CHECK(written(false) == written(true));
            CHECK(written(false).find("|448=p|") != std::string::npos);
        }
    }
}

TEST_CASE("what the writer builds in any call order decodes to the same values") {
    fixgen::Decoder decoder(dictionary);
    for (unsigned seed = 0; seed < 300; ++seed) {
        INFO("seed ", seed);
        Twins twins{std::mt19937(seed)};
        twins.run();
        for (const std::string& bytes :
             {*wire::encoded(twins.writer), *wire::encoded(twins.message)}) {
            INFO(wire::swapped(bytes, '\001', '|'));
            const auto view = decoder.decode<Shapes>(bytes);
            REQUIRE(view);
            REQUIRE(view->header().hops().size() == twins.message.header().hops().size());
            REQUIRE(view->header().poss_resend() == twins.message.header().poss_resend());
            REQUIRE(view->get(89) == twins.message.get(89));
            Shapes::Message expected = twins.message;
            for (const std::uint32_t tag : {89, 97, 627}) {
                expected.erase(tag);
            }
            REQUIRE(Shapes::Message(*view) == expected);
            REQUIRE(view->legs().size() == expected.legs().size());
            auto leg = expected.legs().begin();
            for (const auto read : view->legs()) {
                REQUIRE(read.price() == (*leg).price());
                REQUIRE(read.encoded_text() == (*leg).encoded_text());
                REQUIRE(read.notes().size() == (*leg++).notes().size());
            }
        }
    }
}

TEST_CASE("the first mistake sticks") {
    CHECK(wire::body(order().symbol("x").symbol("y").text("")) == wire::error(RepeatedTag, 55));
    CHECK(wire::body(order().text("")) == wire::error(EmptyValue, 58));
    for (std::size_t size = 1; size < 40; ++size) {
        for (std::size_t at = 0; at < size; ++at) {
            const std::string text = std::string(size, 'x').replace(at, 1, "\001");
            REQUIRE(wire::body(order().text(text)) == wire::error(SohInValue, 58));
        }
    }
    CHECK(wire::body(order().peg_kind('\001')) == wire::error(SohInValue, 6001));
    CHECK(wire::body(order().peg_offset(1)) == wire::error(MissingField, 6001));
    CHECK(wire::body(order().set(44, "abc")) == wire::error(BadValue, 44));
    CHECK(wire::body(order().set(34, 5)) == wire::error(ReservedTag, 34));
    CHECK(wire::body(order().set(453, 1)) == wire::error(ReservedTag, 453));
    CHECK(wire::body(order().set(448, "p")) == wire::error(BadTag, 448));
    CHECK(wire::body(order().set(0, "x")) == wire::error(BadTag, 0));
    CHECK(wire::body(order().set(999, 1).set(999, 2)) == wire::error(RepeatedTag, 999));
    CHECK(wire::body(Values::Writer({}).letters({Letters{' '}})) == wire::error(BadValue, 7010));
    CHECK(order().send().error().code == NoSession);

    auto writer = order();
    writer.party_ids().add({.party_id = "p"}).party_id("q");
    writer.party_ids().add({.party_id = "r"}).party_sub_ids().add({.party_sub_id = "s"});
    CHECK(wire::body(writer) == wire::error(RepeatedTag, 448));
}

TEST_CASE("a required group needs an entry, unless it is said to be empty") {
    Shapes::Writer writer({});
    Shapes::Writer empty({});
    empty.legs().allow_empty();
    CHECK(wire::body(writer) == wire::error(MissingField, 8001));
    CHECK(wire::body(empty) == "8001=0|");
    empty.legs().add({.leg_id = "l", .leg_qty = 1}).peg_offset(1);
    CHECK(wire::body(empty) == wire::error(MissingField, 6001));
}

TEST_CASE("a message fits a buffer of exactly its size, and no smaller one") {
    const fixgen::Encoder encoder(
        {.sender_comp_id = "A", .target_comp_id = "B", .sender_sub_id = "S"});
    const auto writer = order();
    const std::string expected =
        wire::framed("35=D|34=12345678901|52=19700101-00:00:00|49=A|56=B|50=S|11=a|54=1|");
    for (std::size_t size = 0; size < 300; ++size) {
        std::vector<char> buffer(size);
        const auto bytes = encoder.encode(buffer, writer, 12345678901, {});
        CHECK((size < expected.size() ? bytes.error().code == BufferFull : *bytes == expected));
    }
    std::vector<char> buffer(300);
    CHECK(encoder.encode(buffer, order().set(50, "x"), 1, {}).error() ==
          fixgen::Error{RepeatedTag, 50});
    CHECK_THROWS_AS(fixgen::Encoder({.sender_comp_id = "A"}), fixgen::SetupError);
}

TEST_CASE("a group of ten thousand entries is written and read") {
    Shapes::Writer writer({});
    for (int i = 0; i < 10'000; ++i) {
        writer.legs().add({.leg_id = "l", .leg_qty = i}).symbol("s").price(i);
    }
    fixgen::Decoder decoder(dictionary);
    const std::string bytes = *wire::encoded(writer);
    int next = 0;
    for (const auto leg : decoder.decode<Shapes>(bytes)->legs()) {
        REQUIRE((leg.price() == next && leg.leg_qty() == next));
        ++next;
    }
    CHECK(next == 10'000);
}

TEST_CASE("any tag can be set and read by number") {
    fixgen::Writer writer(dictionary, "D");
    writer.group(453).add("p").set(9001, "in entry").set(452, 12);
    writer.group(453).add("q");
    writer.set(54, Side::Sell).set(11, std::string("a")).set(9002, 1.25_dec).set(355, "a\001b");
    const std::string bytes = *wire::encoded(writer);
    fixgen::Decoder decoder(dictionary, fixgen::Validation::lenient());
    const auto view = decoder.decode(bytes);
    REQUIRE(view);
    CHECK(view->get<fixgen::Decimal>(9002) == 1.25_dec);
    CHECK(view->get<int>(354) == 3);
    CHECK(!view->get<int>(11));
    CHECK(!view->get(9001));
    CHECK(view->group(453)[0].get(9001) == "in entry");
    CHECK(!view->group(453)[1].get(452));
    CHECK(view->group(11).empty());
    CHECK(!view->as<Values>());
    CHECK(wire::body(fixgen::Writer(dictionary, "D")) == wire::error(MissingField, 11));
    CHECK(wire::body(fixgen::Writer(dictionary, "Q")) == wire::error(UnknownMsgType, 35));
}

TEST_CASE("a received message can be kept, changed and forwarded without its old header") {
    fixgen::Decoder decoder(dictionary, fixgen::Validation::lenient());
    const std::string fields = "54=1|453=1|448=p|9001=x|11=a|354=1|355=||";
    std::string bytes = wire::message("D", "50=old|43=Y|" + fields);
    const auto view = decoder.decode<Order>(bytes);
    CHECK(wire::body(*view) == fields);
    Order::Writer forward(*view);
    forward.price(2).header().poss_resend(true);
    CHECK(wire::body(forward) == "97=Y|" + fields + "44=2|");
    CHECK(wire::body(Order::Writer(*view).side(Side::Sell)) == wire::error(RepeatedTag, 54));

    const Order::Message kept(*view);
    bytes.assign(bytes.size(), 'x');
    Order::Message changed = kept;
    changed.cl_ord_id("b").party_ids()[0].party_role(PartyRole::ClientId);
    CHECK(kept.header().sender_sub_id() == "old");
    CHECK(kept != changed);
    CHECK(wire::body(kept) == fields);
    CHECK(wire::body(changed) == "54=1|453=1|448=p|9001=x|452=3|11=b|354=1|355=||");

    bytes = wire::framed("35=D|9001=early|" + std::string(wire::stamp) + "11=a|54=1|");
    CHECK(wire::body(*decoder.decode(bytes)) == "9001=early|11=a|54=1|");
}

TEST_CASE("with no dictionary, groups and data fields are declared in code") {
    const fixgen::CustomDictionary custom({{453, {448, 452, 802}}, {802, {523}}}, {{7000, 7100}});
    fixgen::Writer writer(custom, "XYZ");
    auto party = writer.group(453).add("p");
    writer.set(55, "X").set(7100, "a\001b");
    party.group(802).add("s");
    party.set(452, 1);
    CHECK(wire::body(writer) == wire::error(MissingField, 8));

    std::vector<char> buffer(500);
    const fixgen::Encoder encoder({"FIX.4.2", "A", "B"});
    fixgen::Decoder decoder(custom);
    const auto view = decoder.decode(*encoder.encode(buffer, writer, 1, {}));
    REQUIRE(view);
    CHECK(view->msg_type() == "XYZ");
    CHECK(view->get(55) == "X");
    CHECK(view->get(7100) == "a\001b");
    CHECK(view->group(453)[0].group(802)[0].get(523) == "s");
    CHECK(!view->group(453)[0].get(55));
    CHECK(wire::verdict(decoder, wire::message("D", "453=2|448=p|55=X|")) == "16 453");
    CHECK(wire::verdict(decoder, wire::message("D", "269=0|269=1|")) == "ok");
    CHECK_THROWS_AS(fixgen::CustomDictionary({{1, {2, 3}}, {3, {1}}}), fixgen::SetupError);
}

TEST_CASE("repeated data fields are forwarded and dropped with their lengths") {
    const fixgen::CustomDictionary custom({fixgen::GroupLayout{453, {448}}});
    const fixgen::Encoder encoder({"FIX.4.4", "A", "B"});
    const auto encoded = [&](fixgen::Writer writer) {
        std::vector<char> buffer(500);
        return wire::swapped(*encoder.encode(buffer, writer, 1, {}), '\001', '|');
    };
    const std::string body = "9301=a|354=1|355=x|9301=b|354=3|355=y|z|";
    const std::string bytes = wire::message("D", body);
    fixgen::Decoder decoder(custom);
    const auto view = decoder.decode(bytes);
    REQUIRE(view);
    CHECK(view->get(355) == "x");
    CHECK(encoded(fixgen::Writer(*view)).find(body) != std::string::npos);
    CHECK(encoded(fixgen::Writer(*view, fixgen::Without({355}))).find("|9301=a|9301=b|10=") !=
          std::string::npos);
}

TEST_CASE("a declared data field follows its length, though a group has the pair too") {
    const fixgen::CustomDictionary custom({fixgen::GroupLayout{6000, {6001, 95, 96}}});
    fixgen::Writer writer(custom, "XYZ");
    writer.group(6000).add("a").set(96, "in");
    writer.set(96, "a\001b");
    std::vector<char> buffer(500);
    const auto bytes = fixgen::Encoder({"FIX.4.2", "A", "B"}).encode(buffer, writer, 1, {});
    CHECK(wire::swapped(*bytes, '\001', '|').find("|95=3|96=a|b|6000=1|6001=a|95=2|96=in|") !=
          std::string::npos);
}
