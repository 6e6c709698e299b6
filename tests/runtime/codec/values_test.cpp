#include <limits>
#include <random>

#include "wire.hpp"

using namespace lab;
using namespace std::chrono;
using fixgen::Decimal;
using fixgen::Timestamp;

TEST_CASE("a Decimal keeps its digits, and compares by value") {
    CHECK(to_string(4.1250_dec) == "4.1250");
    CHECK(to_string(-0.05_dec) == "-0.05");
    CHECK(to_string(1'000_dec) == "1000");
    CHECK(to_string(Decimal(INT64_MIN, 18)) == "-9.223372036854775808");
    CHECK(to_string(Decimal(5, -2)) == "500");
    CHECK(1.50_dec == 1.5_dec);
    CHECK(Decimal(INT64_MAX) > Decimal(INT64_MAX, 18));
    CHECK((4.125_dec).to_double() == 4.125);
    static_assert(!std::is_constructible_v<Decimal, double>);
}

TEST_CASE("fractional digits that do not fit are rounded, and the value says so") {
    const Decimal long_price = *Decimal::parse("123.45678901234567896999");
    CHECK(to_string(long_price) == "123.4567890123456790");
    CHECK(long_price.inexact());
    CHECK(!Decimal::parse("1.50000000000000000000000000")->inexact());
    CHECK(Decimal::parse("0.00000000000000000000000001")->inexact());
    CHECK(to_string(*Decimal::parse("-0.9999999999999999999")) == "-1.000000000000000000");
    CHECK(to_string(*Decimal::parse("9223372036854775807.4999999999999999999999")) ==
          "9223372036854775807");
    CHECK(!Decimal::parse("9223372036854775807.5"));
    CHECK(to_string((2.675_dec).rescaled(2)) == "2.68");
    CHECK(to_string((-2.4449_dec).rescaled(2)) == "-2.44");
    CHECK(to_string(Decimal(1, 1000)) == "0.000000000000000000");
}

TEST_CASE("Decimal arithmetic is exact where it can be, and an overflow cannot be sent") {
    CHECK(to_string(0.1_dec + 0.20_dec - 1) == "-0.70");
    CHECK(to_string(4.125_dec * 10) == "41.250");
    CHECK(to_string(1_dec / 8) == "0.125");
    CHECK(to_string(10_dec / 0.01_dec) == "1000");
    CHECK(to_string(-2_dec / 3) == "-0.666666666666666667");
    CHECK((2_dec / 3 + 1).inexact());
    for (const Decimal bad : {1_dec / 0, Decimal(INT64_MAX) + 1, Decimal(UINT64_MAX) * 0}) {
        CHECK(wire::body(Values::Writer({}).price(bad)) ==
              wire::error(fixgen::ErrorCode::BadValue, 44));
    }
}

namespace {

constexpr Decimal most(INT64_MAX);
constexpr Decimal least(INT64_MIN);

void check_beyond_all(Decimal value, int sign) {
    CHECK(!value.valid());
    CHECK(value.to_double() == sign * std::numeric_limits<double>::infinity());
    for (const Decimal limit : {least, -0.5_dec, 0_dec, Decimal(1, 18), 1'000'000_dec, most}) {
        CHECK(value != limit);
        CHECK((value > limit) == (sign > 0));
        CHECK((value <= limit) == (sign < 0));
        CHECK((limit < value) == (sign > 0));
        CHECK((limit - value >= 0) == (sign < 0));
    }
}

}  // namespace

TEST_CASE("an overflow or a division by zero keeps its sign, and fails any limit on that side") {
    static_assert(std::is_same_v<decltype(most <=> least), std::weak_ordering>);
    static_assert(-least > most);
    const Decimal over = most * 2;
    for (const Decimal value :
         {over, least * least, most + 1, most - least, most / 0.1_dec, least / -1, 1_dec / 0,
          Decimal(UINT64_MAX), Decimal(1, -19), over - most, over + over, over * 0.001_dec,
          over / most, over / 0, 1 / over, -over * -1, over.rescaled(2)}) {
        check_beyond_all(value, 1);
        check_beyond_all(-value, -1);
    }
    for (const Decimal value :
         {least * 2, most * -2, least - 1, least / 0.1_dec, -1_dec / 0, Decimal(-1, -19),
          most - over, -over - over, over / -2, -over / 0}) {
        check_beyond_all(value, -1);
    }
    CHECK(-over < over);
    CHECK(over == most + 1);
}

TEST_CASE("a result that has no sign exceeds every upper limit") {
    const Decimal over = most * 2;
    const Decimal under = least * 2;
    for (const Decimal value : {0_dec / 0, over - (most + 1), under - (least - 1), under + over,
                                over + under, over * 0, under * 0, 0 * under, 0 / under}) {
        check_beyond_all(value, 1);
    }
}

TEST_CASE("numbers of every length survive the wire") {
    std::mt19937_64 random(2);
    fixgen::Decoder decoder(dictionary);
    for (int round = 0; round < 5000; ++round) {
        const std::uint64_t count = random() >> random() % 64;
        const auto whole = static_cast<std::int64_t>(random()) >> random() % 64;
        const Decimal price(static_cast<std::int64_t>(random()) >> random() % 64,
                            static_cast<int>(random() % (round % 2 == 0 ? 8 : 19)));
        const std::string bytes =
            *wire::encoded(Values::Writer({}).count(count).whole(whole).price(price));
        const auto values = decoder.decode<Values>(bytes);
        REQUIRE(values);
        REQUIRE(values->get(7003) == std::to_string(count));
        REQUIRE(values->get(7002) == std::to_string(whole));
        REQUIRE(values->count() == count);
        REQUIRE(values->whole() == whole);
        for (const Decimal read : {*values->price(), *Decimal::parse(*values->get(44))}) {
            REQUIRE(read.mantissa() == price.mantissa());
            REQUIRE(read.scale() == price.scale());
        }
    }
    for (const auto& [text, value] :
         {std::pair{"5.", 5_dec}, {".5", 0.5_dec}, {".1234567", 0.1234567_dec}}) {
        const std::string bytes = wire::message("UV", std::string("44=") + text + "|");
        CHECK(decoder.decode<Values>(bytes)->price() == value);
    }
}

TEST_CASE("numbers beside a power of two or ten have the right length") {
    for (const std::uint64_t base : {2, 10}) {
        for (std::uint64_t power = 1; power <= 10'000'000'000; power *= base) {
            for (const std::uint64_t number : {power - 1, power, power + 1}) {
                const std::string text = std::to_string(number);
                CHECK(wire::body(Values::Writer({}).count(number)) == "7003=" + text + "|");
                CHECK(wire::body(Values::Writer({}).price(static_cast<std::int64_t>(number))) ==
                      "44=" + text + "|");
            }
        }
    }
}

TEST_CASE("timestamps hold all four-digit years, leap seconds and each precision") {
    for (const char* text :
         {"00000101-00:00:00", "99991231-23:59:59.999999999999", "20161231-23:59:60.5",
          "19691231-23:59:59.000000001", "20240229-12:34:56.12345678"}) {
        const Timestamp time = *fixgen::parse<Timestamp>(text);
        CHECK(to_string(time) == text);
        CHECK(to_string(Timestamp(time.date(), time.time())) == text);
    }
    const Timestamp leap = *fixgen::parse<Timestamp>("20161231-23:59:60");
    CHECK(leap.leap_second());
    CHECK(leap > *fixgen::parse<Timestamp>("20161231-23:59:59.999"));
    CHECK(leap < *fixgen::parse<Timestamp>("20170101-00:00:00"));

    const auto time = sys_days(2026y / 3 / 4) + 5h + 6min + 7s + 89012345ns;
    CHECK(to_string(Timestamp(time)) == "20260304-05:06:07.089012345");
    CHECK(to_string(Timestamp(time).with_digits(3)) == "20260304-05:06:07.089");
    CHECK(to_string(Timestamp(floor<seconds>(time))) == "20260304-05:06:07");
    CHECK((Timestamp(time).to_sys<nanoseconds>() == time));
    CHECK(
        (Timestamp(sys_days(9999y / 1 / 1)).to_sys<nanoseconds>() == sys_time<nanoseconds>::max()));
    CHECK(to_string(Timestamp(sys_days(10000y / 1 / 1))).empty());
    CHECK(to_string(Timestamp(2023y / 2 / 29, {})).empty());

    std::mt19937_64 random(3);
    for (int round = 0; round < 3000; ++round) {
        const sys_time<microseconds> any =
            sys_days(0y / 1 / 1) + microseconds(random() % 315'000'000'000'000'000);
        REQUIRE((fixgen::parse<Timestamp>(to_string(Timestamp(any)))->to_sys() == any));
    }
}

TEST_CASE("every other type is written and read back") {
    const fixgen::ZonedTimestamp zoned{2026y / 1 / 1, {2, 0, 0}, 330min};
    Values::Writer writer({});
    writer.text("Zürich €")
        .flag(false)
        .day(7d)
        .clock({1, 2, 3, 3, 40'000'000'000})
        .date(2024y / 2 / 29);
    writer.month({2026, 3, 0, 2}).zoned({{7, 39, 0}, -300min}).zoned_stamp(zoned).any('~');
    writer.letters({Letters::AllOrNone, Letters::NotHeld})
        .words({Words::Closed})
        .product(Product::CommonStock);
    CHECK(wire::body(writer) ==
          "58=Zürich €|7001=N|7004=7|7005=01:02:03.040|7006=20240229|7007=202603w2|"
          "7008=07:39:00-05:00|7009=20260101-02:00:00+05:30|7013=~|7010=G 1|7011=BB|7012=CS|");

    fixgen::Decoder decoder(dictionary);
    const std::string bytes = *wire::encoded(writer);
    const auto values = decoder.decode<Values>(bytes);
    REQUIRE(values);
    CHECK(values->text() == "Zürich €");
    CHECK(values->flag() == false);
    CHECK((values->day() == 7d));
    CHECK((values->clock()->since_midnight() == 1h + 2min + 3s + 40ms));
    CHECK((values->date() == 2024y / 2 / 29));
    CHECK(values->month()->week == 2);
    CHECK((values->zoned()->offset == -300min));
    CHECK(to_string(*values->zoned_stamp()->to_utc()) == "20251231-20:30:00");
    CHECK(values->letters()->contains(Letters::NotHeld));
    CHECK(!values->words()->contains(Words::Open));
    CHECK(values->product() == Product::CommonStock);
    CHECK(!values->price());
    CHECK(values->header().sender_comp_id() == "A");
}

TEST_CASE("a required multi-value field takes a list") {
    using Words = fixgen::detail::Needed<fixgen::MultiValue<std::string_view>>;
    CHECK((*Words{"A"}).wire() == "A");
    CHECK((*Words{"A", "BC"}).wire() == "A BC");
}

TEST_CASE("enums have names, and can carry a value that the dictionary lacks") {
    CHECK(to_string(Side::Sell) == "Sell");
    CHECK(to_string(PartyRole::ExecutingTrader) == "ExecutingTrader");
    CHECK(to_string(Product::Second) == "Second");
    CHECK(to_string(Side{'9'}).empty());
    const std::string bytes =
        *wire::encoded(Values::Writer({}).side(Side{'9'}).product(Product("NEW")));
    fixgen::Decoder decoder(dictionary, fixgen::Validation::lenient());
    const auto values = decoder.decode<Values>(bytes);
    CHECK(values->side() == Side{'9'});
    CHECK(values->product()->wire() == "NEW");
}
