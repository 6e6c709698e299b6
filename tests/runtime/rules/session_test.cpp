#include <checked/dictionary.hpp>

#include "session/bench.hpp"

using namespace session_test;

namespace {

const std::string needs_price = "58=Price(44) is required when OrdType(40) is Limit(2)|";

std::string order(int number, const std::string& terms) {
    return "35=D|34=" + std::to_string(number) + "|11=a|21=1|55=X|54=1|60=" + stamp(monday_noon) +
           "|" + terms;
}

}  // namespace

TEST_CASE("A missing conditional field gets a business reject, where the version has one") {
    for (const auto& [version, expected] : {std::pair{"FIX.4.1", "35=3|34=2|45=2|"},
                                            {"FIX.4.2", "35=j|34=2|45=2|372=D|379=a|380=5|"}}) {
        Bench b(acceptor(version), checked::dictionary);
        b.log_on();
        b.peer(order(2, "40=2|"));
        b.peer(order(3, "40=2|44=5|"));
        CHECK(b.sent() == Lines{expected + needs_price});
        CHECK(b.invalid.size() == 1);
        CHECK(b.delivered == Lines{"a"});
        CHECK(b.machine->next_inbound() == 4);
    }
}

TEST_CASE("Any other broken rule gets a Reject that states it, however lenient the session") {
    auto config = acceptor("FIX.4.2");
    config.tolerance = {.allow_exponents = true, .extra_tags = {44}};
    Bench b(config, checked::dictionary);
    b.log_on();
    b.peer(order(2, "40=1|44=5|"));
    b.peer(order(3, "40=1|38=5E-1|"));
    b.peer("35=j|34=4|372=D|380=3|");
    CHECK(b.sent() == Lines{"35=3|34=2|45=2|371=44|372=D|373=2|"
                            "58=Price(44) is not allowed when OrdType(40) is Market(1)|",
                            "35=3|34=3|45=3|371=38|372=D|373=5|58=OrderQty(38) must be at least 1|",
                            "35=3|34=4|45=4|371=58|372=j|373=1|58=Text(58) is required|"});
    CHECK(b.delivered.empty());
}

TEST_CASE("An order that waited behind a gap is held to the rules too") {
    Bench b(acceptor("FIX.4.2"), checked::dictionary);
    b.log_on();
    b.peer(order(3, "40=2|"));
    CHECK(field(b.sent().at(0), 35) == "2");
    b.peer(order(2, "40=1|"));
    CHECK(b.sent() == Lines{"35=j|34=3|45=3|372=D|379=a|380=5|" + needs_price});
    CHECK(b.machine->next_inbound() == 4);
}

TEST_CASE("A Logon that breaks a rule is refused with that rule") {
    Bench b(acceptor("FIX.4.2"), checked::dictionary);
    b.connect();
    b.peer("35=A|34=1|98=0|108=61|");
    CHECK(b.logons == 0);
    CHECK(b.text == "Invalid Logon: HeartBtInt(108) must be at most 60");
}
