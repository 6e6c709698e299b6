// Whatever the order of the calls, a writer and an owning message give the same known bytes.

#include <functional>
#include <numeric>
#include <random>

#include "least_order.hpp"
#include "wire.hpp"

using namespace lab;
using enum fixgen::ErrorCode;

namespace {

using Calls = std::vector<std::function<void()>>;

// Fills a Writer or a Message with seeded legs, and keeps the text that they should give.
template <class Form>
class Legs {
public:
    explicit Legs(unsigned seed) : values_(seed), order_(seed) {
        const std::size_t count = 1 + values_() % 24;
        text = "8001=" + std::to_string(count) + "|";
        for (std::size_t leg = 0; leg < count; ++leg) {
            add_leg();
            // In order, reversed or shuffled; and entry by entry, or after all have been added.
            if (seed % 3 == 1) {
                std::ranges::reverse(calls_);
            } else if (seed % 3 == 2) {
                std::ranges::shuffle(calls_, order_);
            }
            if (seed % 4 != 0 || leg + 1 == count) {
                run_calls();
            }
            if (leg == seed % count) {
                form.cl_ord_id("id");
            }
        }
        text += "11=id|";
    }

    Form form{Shapes::Required{}};
    std::string text;

private:
    void maybe(const std::string& fields, std::function<void()> call) {
        if (values_() % 3 != 0) {
            text += fields;
            calls_.push_back(std::move(call));
        }
    }

    void add_leg() {
        const std::string id(1 + values_() % 4 * (values_() % 60), 'x');
        auto leg = form.legs().add({.leg_id = id, .leg_qty = 5});
        text += "8002=" + id + "|8003=5|";
        maybe("354=3|355=a|b|", [=]() mutable { leg.encoded_text("a\001b"); });
        const std::size_t notes = 1 + values_() % 3 * (values_() % 7);
        std::string group = "8004=" + std::to_string(notes) + "|";
        for (std::size_t note = 0; note < notes; ++note) {
            group += "8005=n|44=" + std::to_string(note) + "|";
        }
        maybe("44=1.5|", [=]() mutable { leg.price(1.5_dec); });
        maybe(group, [=]() mutable {
            for (std::size_t note = 0; note < notes; ++note) {
                leg.notes().add({.note = "n"}).price(note);
            }
        });
        maybe("55=" + id + "|", [=]() mutable { leg.symbol(id); });
        maybe("6001=k|6002=2|", [=]() mutable { leg.peg_offset(2).set(6001, 'k'); });
    }

    void run_calls() {
        for (const auto& call : std::exchange(calls_, {})) {
            call();
        }
    }

    std::mt19937 values_;
    std::mt19937 order_;
    Calls calls_;
};

}  // namespace

TEST_CASE("every order of setters gives the same bytes, from a writer or a message") {
    fixgen::Decoder decoder(dictionary);
    for (unsigned seed = 0; seed < 360; ++seed) {
        INFO("seed ", seed);
        const Legs<Shapes::Writer> written(seed);
        const Legs<Shapes::Message> owned(seed);
        REQUIRE(wire::body(written.form) == written.text);
        REQUIRE(wire::body(owned.form) == written.text);
        REQUIRE(wire::body(Shapes::Message(owned.form)) == written.text);
        const std::string bytes = *wire::encoded(written.form);
        REQUIRE(wire::body(Shapes::Message(*decoder.decode<Shapes>(bytes))) == written.text);
    }
}

TEST_CASE("an entry of any width is put in order, and a field that it has twice is found") {
    std::vector<std::uint32_t> members(70);
    std::iota(members.begin(), members.end(), 2000U);
    const fixgen::CustomDictionary custom({{1999, members}});
    const fixgen::Encoder encoder({"FIX.4.4", "A", "B"});
    std::vector<char> buffer(1 << 14);
    std::mt19937 random(1);
    for (std::ptrdiff_t width = 2; width <= std::ssize(members); ++width) {
        std::vector<std::uint32_t> tags(members.begin() + 1, members.begin() + width);
        fixgen::Writer writer(custom, "X");
        std::string text = "|1999=3|";
        for (int count = 0; count < 3; ++count) {
            auto entry = writer.group(1999).add(2000);
            std::ranges::shuffle(tags, random);
            for (const std::uint32_t tag : tags) {
                entry.set(tag, tag);
            }
            for (const std::uint32_t tag : std::span(members.begin(), members.begin() + width)) {
                text += std::to_string(tag) + "=" + std::to_string(tag) + "|";
            }
        }
        REQUIRE(encoder.encode(buffer, writer, 1, {})->find(wire::raw(text + "10=")) !=
                std::string_view::npos);
        writer.group(1999).add(2000).set(tags[0], 1).set(tags[0], 2);
        REQUIRE(encoder.encode(buffer, writer, 1, {}).error() ==
                fixgen::Error{RepeatedTag, tags[0]});

        fixgen::Writer repeating(custom, "X");
        auto entry = repeating.group(1999).add(2000);
        for (const std::uint32_t tag : tags) {
            entry.set(tag, tag);
        }
        entry.set(tags.back(), 1);
        REQUIRE(encoder.encode(buffer, repeating, 1, {}).error() ==
                fixgen::Error{RepeatedTag, tags.back()});
    }
}

TEST_CASE("a field that an entry has twice is reported in its turn among the mistakes") {
    const auto mistakes = std::to_array<std::function<void(Order::Writer&)>>({
        [](auto& writer) { writer.text(""); },
        [](auto& writer) { writer.side(Side::Sell); },
        [](auto& writer) { writer.set(34, 1); },
        [](auto& writer) { writer.party_ids().add({.party_id = "r"}).party_id("s"); },
    });
    for (const auto& mistake : mistakes) {
        auto alone = order();
        mistake(alone);
        for (const bool repeat_first : {true, false}) {
            auto writer = order();
            auto party = writer.party_ids().add({.party_id = "p"});
            writer.party_ids().add({.party_id = "q"});
            party.party_role(PartyRole::ClientId);
            if (!repeat_first) {
                mistake(writer);
            }
            party.party_role(PartyRole::ClientId);
            mistake(writer);
            CHECK(wire::body(writer) ==
                  (repeat_first ? wire::error(RepeatedTag, 452) : wire::body(alone)));
        }
    }
}

TEST_CASE("a writer that was encoded can be added to and encoded again") {
    auto writer = order();
    auto party = writer.party_ids().add({.party_id = "p"});
    party.party_role(PartyRole::ClientId).set(9000, "u");
    CHECK(wire::body(writer) == "11=a|54=1|453=1|448=p|452=3|9000=u|");
    writer.set(89, "s");
    writer.header().target_sub_id("T");
    party.party_id_source(PartyIDSource::Bic);
    CHECK(wire::body(writer) == "57=T|11=a|54=1|453=1|448=p|447=B|452=3|9000=u|93=1|89=s|");
    party.set(9000, "v");
    CHECK(wire::body(writer) == wire::error(RepeatedTag, 9000));
}

TEST_CASE("a body field whose tag a group has too goes ahead of that group") {
    Shapes::Writer before({});
    before.cl_ord_id("a").symbol("X").legs().add({.leg_id = "l", .leg_qty = 1});
    CHECK(wire::body(before) == "11=a|55=X|8001=1|8002=l|8003=1|");
    Shapes::Writer after({});
    after.legs().add({.leg_id = "l", .leg_qty = 1});
    after.cl_ord_id("a").symbol("X");
    CHECK(wire::body(after) == "55=X|8001=1|8002=l|8003=1|11=a|");
}

TEST_CASE("a message's entries outlive its growth and its moves, and a value may be its own") {
    Order::Message message({.cl_ord_id = "abcdefgh", .side = Side::Buy});
    auto first = message.party_ids().add({.party_id = "p"});
    for (int i = 0; i < 2000; ++i) {
        message.party_ids().add({.party_id = message.cl_ord_id()});
    }
    Order::Message moved = std::move(message);
    first.party_role(PartyRole::ClientId);
    CHECK(moved.party_ids()[0].party_role() == PartyRole::ClientId);
    CHECK(moved.party_ids()[2000].party_id() == "abcdefgh");

    moved.erase(453);
    const std::string text = "0123456789" + std::string(40, 'x');
    moved.text(text);
    for (std::size_t cut = 1; cut < text.size(); ++cut) {
        REQUIRE(moved.text(moved.text()->substr(1)).text() == text.substr(cut));
    }
    CHECK(wire::body(moved.cl_ord_id("b")) == "11=b|54=1|58=x|");
}
