#include <doctest/doctest.h>

#include <checked/all.hpp>

namespace {

using namespace checked;
using fixgen::ErrorCode;

/// The error, or one whose code is 0.
fixgen::Error outcome(const auto& message) {
    const fixgen::Encoder encoder({.sender_comp_id = "US", .target_comp_id = "THEM"});
    char buffer[1024];
    const auto bytes = encoder.encode(buffer, message, 1, {});
    return bytes ? fixgen::Error{} : bytes.error();
}

template <class Form>
Form order(OrdType type, Side side = Side::Buy) {
    return Form({.cl_ord_id = "A",
                 .handl_inst = HandlInst{'1'},
                 .symbol = "X",
                 .side = side,
                 .transact_time = fixgen::Timestamp{},
                 .ord_type = type});
}

}  // namespace

TEST_CASE_TEMPLATE("On request, a message that breaks a rule is not written", Form,
                   NewOrderSingle::Writer, NewOrderSingle::Message) {
    using fixgen::Error;
    CHECK(outcome(order<Form>(OrdType::Limit).price(5)) == Error{});
    CHECK(outcome(order<Form>(OrdType::Limit)) == Error{ErrorCode::MissingField, 44});
    CHECK(outcome(order<Form>(OrdType::Market).price(5)) == Error{ErrorCode::BadTag, 44});
    CHECK(outcome(order<Form>(OrdType::Market).order_qty(-5)) == Error{ErrorCode::BadValue, 38});
    CHECK(outcome(order<Form>(OrdType::Market).encoded_text("a\001b")) == Error{});
    CHECK(outcome(order<Form>(OrdType::Market).encoded_text("a\001bc")) ==
          Error{ErrorCode::BadValue, 355});
}

TEST_CASE("A prepared message is judged as it is patched, and can be mended") {
    NewOrderSingle::Prepared prepared(order<NewOrderSingle::Message>(OrdType::Limit));
    CHECK(outcome(prepared) == fixgen::Error{ErrorCode::MissingField, 44});
    for (int round = 0; round < 3; ++round) {
        CHECK(outcome(prepared.price(5).order_qty(1)) == fixgen::Error{});
        CHECK(outcome(prepared.price(5).order_qty(0)) == fixgen::Error{ErrorCode::BadValue, 38});
        CHECK(outcome(prepared) == fixgen::Error{ErrorCode::BadValue, 38});
    }
}

TEST_CASE("A writer leaves a rule about the header to the receiver") {
    CHECK(outcome(order<NewOrderSingle::Writer>(OrdType::Market, Side::SellShort)) ==
          fixgen::Error{});
}
