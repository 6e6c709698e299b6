#include <fix42/ExecutionReport.hpp>
#include <fix42/NewOrderSingle.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fix44/OrderCancelRequest.hpp>
#include <fixgen/translate.hpp>

#include "received.hpp"

namespace {

using namespace fixgen::literals;
namespace tag = fix44::tag;
using Order = fix44::NewOrderSingle;
using fixgen::ErrorCode;
using fixgen::Without;
using Misfits = std::vector<fixgen::Misfit>;
using enum fixgen::Misfit::Kind;

const std::string terms = "55=X|54=1|60=20260102-03:04:05|40=1|";
const std::string parties = "453=3|448=P|452=1|802=1|523=S|448=Q|452=3|448=R|452=1|";

template <class Msg>
std::string body(const Msg& message) {
    return strict_body(message, fix44::dictionary);
}

std::string error(ErrorCode code, std::uint32_t tag) {
    return to_string(fixgen::Error{code, tag});
}

}  // namespace

static_assert(tag::ExecID == 17 && tag::NoPartyIDs == 453 && fix42::tag::ExecTransType == 20);

TEST_CASE("an empty optional sets nothing in a writer, and erases in an owning message") {
    Received received(fix44::dictionary, "D", "11=A|" + terms);
    const auto view = *received.view().as<Order>();
    Order::Writer writer(view);
    writer.price(view.price())
        .order_qty(std::optional(10))
        .account(std::optional<std::string>("C"));
    writer.set(tag::Text, view.text()).set(tag::StopPx, std::optional(1.5_dec));
    writer.locate_reqd(std::optional(true)).encoded_text(view.encoded_text());
    writer.party_ids().add({.party_id = "P"}).party_role(std::optional<fix44::PartyRole>());
    CHECK(body(writer) == "11=A|" + terms + "38=10|1=C|99=1.5|114=Y|453=1|448=P|");

    Order::Message message(view);
    message.price(std::optional(2_dec)).text("gone");
    CHECK(message.price() == 2);
    message.price(view.price()).set(tag::Text, view.text());
    CHECK(body(message) == "11=A|" + terms);
}

TEST_CASE("a writer copies a received message without some fields and groups, to set them anew") {
    Received received(fix44::dictionary, "D", "11=A|" + parties + terms + "354=3|355=a|b|9001=x|");
    const auto view = *received.view().as<Order>();
    Order::Writer order(view, Without({tag::ClOrdID, tag::EncodedText, 9001, tag::Account}));
    CHECK(body(order.cl_ord_id("B")) == parties + terms + "11=B|");

    fixgen::Writer regrouped(view, Without({tag::NoPartyIDs, tag::EncodedTextLen, 9001}));
    regrouped.group(tag::NoPartyIDs).add("OURS");
    CHECK(body(regrouped) == "11=A|" + terms + "453=1|448=OURS|");

    CHECK(body(Order::Writer(view, Without({tag::ClOrdID}))) == error(ErrorCode::MissingField, 11));
    CHECK(body(Order::Writer(view, Without({tag::PartySubID}))) == error(ErrorCode::BadTag, 523));
}

TEST_CASE("any entries of an owning message can be erased, and others added after them") {
    Received received(fix44::dictionary, "D", "11=A|" + terms + parties);
    const std::string entries[] = {"448=P|452=1|802=1|523=S|", "448=Q|452=3|", "448=R|452=1|"};
    for (unsigned erased = 0; erased < 8; ++erased) {
        Order::Message order(*received.view().as<Order>());
        order.party_ids().erase_if(
            [&](auto party) { return (erased >> (party.party_id()[0] - 'P') & 1) != 0; });
        CHECK((body(order) == "11=A|" + terms) == (erased == 7));
        order.party_ids().add({.party_id = "NEW"});
        std::string expected = "11=A|" + terms;
        expected += "453=" + std::to_string(4 - std::popcount(erased)) + "|";
        for (unsigned entry = 0; entry < 3; ++entry) {
            expected += (erased >> entry & 1) != 0 ? "" : entries[entry];
        }
        CHECK(body(order) == expected + "448=NEW|");
    }
}

TEST_CASE("a translation keeps what fits, groups included, and reports the rest") {
    const std::string kept = "78=2|79=A1|80=4|79=A2|80=6|" + terms + "354=3|355=a|b|";
    Received old(fix42::dictionary, "D", "11=A|109=CLIENT|21=1|" + kept + "47=A|167=?|9001=x|");
    auto [order, misfits] = fixgen::translate<Order>(old.view());
    CHECK(misfits == Misfits{{UnknownTag, 109, "CLIENT"},
                             {UnknownTag, 47, "A"},
                             {BadValue, 167, "?"},
                             {UnknownTag, 9001, "x"}});
    CHECK(order.allocs()[1].alloc_qty() == 6);
    CHECK(body(order.cl_ord_id("B")) == "11=B|21=1|" + kept);
    CHECK(fixgen::translate(old.view(), fix44::dictionary).misfits == misfits);
    CHECK(fixgen::translate(old.view(), fix42::dictionary).misfits == Misfits{misfits.back()});
}

TEST_CASE("a translation that lacks a required field is not sent until that is set") {
    const std::string rest = "39=2|55=X|54=1|151=0|14=1|6=1|";
    Received fill(fix44::dictionary, "8", "37=O|" + parties + "17=E|150=F|" + rest);
    auto [report, misfits] = fixgen::translate<fix42::ExecutionReport>(fill.view());
    CHECK(misfits == Misfits{{UnknownTag, 453, "3"},
                             {BadValue, 150, "F"},
                             {MissingField, 20},
                             {MissingField, 150}});
    CHECK(strict_body(report, fix42::dictionary) == error(ErrorCode::MissingField, 20));
    report.exec_trans_type(fix42::ExecTransType::New).exec_type(fix42::ExecType::Fill);
    CHECK(strict_body(report, fix42::dictionary) == "37=O|17=E|" + rest + "20=0|150=2|");
}

TEST_CASE("an entry that loses its delimiter is left out, and the report says which") {
    Received prices(fix44::dictionary, "W", "55=X|268=3|269=0|270=1|269=A|270=2|269=1|270=3|");
    const auto [message, misfits] = fixgen::translate(prices.view(), fix42::dictionary);
    CHECK(misfits == Misfits{{BadValue, 269, "A", 268, 1}, {MissingField, 269, "", 268, 1}});
    CHECK(to_string(misfits[1]) == "tag 269 in entry 2 of group 268 is required, and missing");
    CHECK(strict_body(message, fix42::dictionary) == "55=X|268=2|269=0|270=1|269=1|270=3|");
}

TEST_CASE("a message translates into another type, but not into a dictionary that lacks its own") {
    Received order(fix44::dictionary, "D", "11=A|" + terms);
    auto [cancel, misfits] = fixgen::translate<fix44::OrderCancelRequest>(order.view());
    CHECK(misfits == Misfits{{UnknownTag, 40, "1"}, {MissingField, 41}});
    CHECK(body(cancel.orig_cl_ord_id("A").cl_ord_id("B")).starts_with("11=B|55=X|"));

    Received request(fix44::dictionary, "BE", "923=R|924=1|553=U|");
    CHECK(fixgen::translate(request.view(), fix42::dictionary).misfits ==
          Misfits{{UnknownMsgType, 35, "BE"}});
    const fixgen::CustomDictionary any;
    CHECK(fixgen::translate(request.view(), any).message.get(553) == "U");
}
