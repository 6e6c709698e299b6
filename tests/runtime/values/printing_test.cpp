#include <fix42/Logon.hpp>
#include <fix44/Logon.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fixgen/format.hpp>
#include <fixgen/hash.hpp>
#include <iomanip>
#include <sstream>
#include <unordered_set>

#include "received.hpp"

namespace user {

// This hides every operator<< that is not found through its argument.
enum class Own : std::uint8_t { Value };
std::ostream& operator<<(std::ostream& out, Own) {
    return out << "own";
}

/// What all the ways to print give, if they agree.
template <class T>
std::string shown(const T& value) {
    std::ostringstream out;
    out << value;
    CHECK(fmt::format("{}", value) == out.str());
#if defined(__cpp_lib_format)
    CHECK(std::format("{}", value) == out.str());
#endif
    return out.str();
}

}  // namespace user

using namespace fixgen::literals;
using user::shown;

TEST_CASE("a value prints as to_string gives it, and an enum that is not listed as its wire text") {
    CHECK(shown(4.1250_dec) == "4.1250");
    CHECK(shown(*fixgen::parse<fixgen::Timestamp>("20260102-03:04:05.678")) ==
          "20260102-03:04:05.678");
    CHECK(shown(fixgen::MonthYear{2026, 3}) == "202603");
    CHECK(shown(fix44::Side::Buy) == "Buy");
    CHECK(shown(fix42::Side::SellShort) == "SellShort");
    CHECK(shown(fix44::Side{'Z'}) == "Z");
    CHECK(shown(fix44::PartyRole{4001}) == "4001");
    CHECK(shown(fix44::SecurityType::CommonStock) == "CommonStock");
    CHECK(shown(fix44::SecurityType("OWN")) == "OWN");
    CHECK(shown(fixgen::MultiValue<fix44::ExecInst>("G 2")) == "AllOrNone Work");
    CHECK(shown(fixgen::MultiValue<char>("a b")) == "a b");
    const fixgen::Error error{fixgen::ErrorCode::RepeatedTag, 11};
    CHECK(shown(error) == to_string(error));
    CHECK(shown(error.code) == to_string(error.code));
}

TEST_CASE("printing takes a width, and leaves the program's own enums alone") {
    CHECK(fmt::format("{:>6}|{:<5}|", 1.5_dec, fix44::Side::Buy) == "   1.5|Buy  |");
    CHECK((std::ostringstream() << std::setw(5) << fix44::Side::Buy << user::Own::Value).str() ==
          "  Buyown");
    static_assert(!fmt::is_formattable<user::Own>::value);
}

TEST_CASE("each form of a message prints on one line, with its secrets masked") {
    const std::string fields = "98=0|108=30|95=6|96=***|553=a\\x0ab\\x7c|554=***|";
    fix44::Logon::Message message({.encrypt_method = fix44::EncryptMethod{0}, .heart_bt_int = 30});
    message.raw_data("k\00158=v").username("a\nb|").password("hunter2");
    CHECK(shown(message) == "35=A|98=0|108=30|96=***|553=a\\x0ab\\x7c|554=***|");
    CHECK(shown(fix44::Logon::Prepared(message)) == "35=A|" + fields);

    Received logon(fix44::dictionary, "A", "98=0|108=30|95=6|96=k|58=v|554=hunter2|");
    const std::string body = "98=0|108=30|95=6|96=***|554=***|";
    CHECK(shown(logon.view()).starts_with("8=FIX.4.4|9=80|35=A|49=A|56=B|34=1|"));
    CHECK(shown(*logon.view().as<fix44::Logon>()).find(body + "10=") != std::string::npos);
    fixgen::Writer writer(logon.view());
    CHECK(shown(writer) == "35=A|" + body);
    CHECK(shown(writer.set(108, 5)) == shown(fixgen::Error{fixgen::ErrorCode::RepeatedTag, 108}));
}

TEST_CASE("an entry prints its own fields and its groups, received or owned") {
    const std::string first = "448=A|452=1|802=1|523=desk|";
    Received order(fix44::dictionary, "D",
                   "11=X|453=2|" + first + "448=B|55=X|54=1|60=20260102-03:04:05|40=1|");
    const auto view = *order.view().as<fix44::NewOrderSingle>();
    fix44::NewOrderSingle::Message kept(view);
    CHECK(shown(view.party_ids()[0]) == first);
    CHECK(to_string(view.party_ids()[1]) == "448=B|");
    CHECK(shown(view.group(453)[0].group(802)[0]) == "523=desk|");
    CHECK(shown(kept.party_ids()[0]) == first);
    CHECK(shown(std::as_const(kept).group(453)[1]) == "448=B|");
}

TEST_CASE("a date goes to a stream as it stands on the wire") {
    std::ostringstream out;
    out << *fixgen::parse<fixgen::Date>("20260102");
    CHECK(out.str() == "20260102");
}

TEST_CASE("a tag that is made secret is masked, in a group too") {
    fixgen::Message order(fix44::dictionary, "D");
    order.group(453).add().set(448, "FIRM").set(20554, "key");
    CHECK(shown(order) == "35=D|453=1|448=FIRM|20554=key|");
    fixgen::add_secret_tag(20554);
    CHECK(shown(order) == "35=D|453=1|448=FIRM|20554=***|");
}

TEST_CASE("equal values are one key, whatever their digits") {
    CHECK(std::unordered_set{1.5_dec, 1.500_dec, 15_dec, 0.00_dec, 0_dec}.size() == 3);
    CHECK(std::hash<fixgen::Decimal>{}(1.5_dec) != std::hash<fixgen::Decimal>{}(15_dec));
    const auto time = *fixgen::parse<fixgen::Timestamp>("20260102-03:04:05.678");
    CHECK(std::unordered_set{time, time.with_digits(9), time.with_digits(0)}.size() == 2);
    const std::string text = "CS";
    CHECK(std::unordered_set{fix44::SecurityType::CommonStock, fix44::SecurityType(text)}.size() ==
          1);
}
