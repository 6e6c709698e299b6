#include <random>

#include "wire.hpp"

namespace {

struct Case {
    const char* msg_type;
    const char* body;
    const char* strict;
    const char* lenient = strict;
};

// Each is judged twice, so that the second time may meet a remembered layout.
void judge(std::initializer_list<Case> cases) {
    fixgen::Decoder strict(lab::dictionary);
    fixgen::Decoder lenient(lab::dictionary, fixgen::Validation::lenient());
    for (int round = 0; round < 2; ++round) {
        for (const Case& item : cases) {
            INFO(std::string(item.body));
            const std::string bytes = wire::message(item.msg_type, item.body);
            CHECK(wire::verdict(strict, bytes) == item.strict);
            CHECK(wire::verdict(lenient, bytes) == item.lenient);
        }
    }
}

void judge_values(int tag, std::initializer_list<const char*> good,
                  std::initializer_list<const char*> bad) {
    fixgen::Decoder decoder(lab::dictionary);
    const auto verdict = [&](const char* value) {
        return wire::verdict(decoder, wire::message("UV", std::to_string(tag) + "=" + value + "|"));
    };
    const auto judge_bad = [&] {
        for (const char* value : bad) {
            CHECK_MESSAGE(verdict(value) == "6 " + std::to_string(tag), std::string(value));
        }
    };
    judge_bad();
    for (const char* value : good) {
        CHECK_MESSAGE(verdict(value) == "ok", std::string(value));
    }
    judge_bad();
}

std::vector<std::string> frames(std::string_view stream, std::size_t step) {
    std::vector<std::string> found;
    std::string pending;
    for (std::size_t at = 0; at < stream.size(); at += step) {
        pending += stream.substr(at, step);
        for (auto frame = fixgen::frame(pending, 500);
             frame.status != fixgen::FrameStatus::Incomplete; frame = fixgen::frame(pending, 500)) {
            REQUIRE(frame.size > 0);
            if (frame.status == fixgen::FrameStatus::Complete) {
                found.push_back(pending.substr(0, frame.size));
            }
            pending.erase(0, frame.size);
        }
    }
    return found;
}

}  // namespace

TEST_CASE("tags must be known, in place, single and present") {
    judge({
        {"D", "54=1|11=a|", "ok"},
        {"D", "11=a|", "1 54"},
        {"D", "", "1 11"},
        {"D", "11=a|54=1|999=x|", "0 999", "ok"},
        {"D", "11=a|54=1|7001=Y|", "2 7001", "ok"},
        {"D", "11=a|54=1|-1=x|", "0 -1"},
        {"D", "11=a|54=1|0=x|", "0 0"},
        {"D", "11=a|54=1|058=x|", "0 58"},
        {"D", "11=a|54=1|5x=x|", "0 0"},
        {"D", "11=a|54=1|=x|", "0 0"},
        {"D", "11=a|54=1||", "0 0"},
        {"D", "11=a|54=1|12345678=x|", "0 12345678"},
        {"D", "11=a|54=1|58=|", "4 58"},
        {"D", "11=a|54=1|11=b|", "13 11"},
        {"D", "11=a|54=1|10=000|", "13 10"},
        {"D", "11=a|54=1|50=x|", "14 50"},
        {"D", "11=a|93=1|89=x|54=1|", "14 54"},
        {"D", "11=a|54=9|", "5 54", "ok"},
        {"D", "11=a|54=99|", "6 54"},
        {"D", "11=a|54=1|6002=1|", "1 6001"},
        {"D", "11=a|54=1|6002=1|6001=x|", "ok"},
        {"ZZ", "", "11 35"},
        {"", "", "4 35"},
        {"UV", "9999999=x|", "ok"},
    });
}

TEST_CASE("the first defect on the wire is the one reported") {
    judge({
        {"D", "44=x|999=y|", "6 44"},
        {"D", "999=y|44=x|", "0 999", "6 44"},
        {"D", "54=1|54=99|", "13 54"},
        {"D", "11=a|54=1|453=2|448=p|452=x|", "16 453"},
        {"D", "11=a|54=1|453=1|448=p|452=x|", "6 452"},
        {"D", "11=a|54=1|453=2|448=p|802=2|523=s|", "16 453"},
    });
}

TEST_CASE("groups are checked for count, delimiter and order at any depth") {
    judge({
        {"D", "11=a|54=1|453=0|", "ok"},
        {"D", "453=02|448=p|802=1|523=s|803=2|448=q|452=03|11=a|54=1|", "ok"},
        {"D", "11=a|54=1|453=1|", "16 453"},
        {"D", "11=a|54=1|453=0|448=p|", "16 453"},
        {"D", "11=a|54=1|453=1|448=p|448=q|", "16 453"},
        {"D", "11=a|54=1|453=4294967297|448=p|", "16 453"},
        {"D", "11=a|54=1|453=-1|", "6 453"},
        {"D", "11=a|54=1|453=1|448=p|802=2|523=s|", "16 802"},
        {"D", "11=a|54=1|453=1|447=D|448=p|", "15 447"},
        {"D", "11=a|54=1|453=1|447=D|", "15 447"},
        {"D", "11=a|54=1|453=2|448=p|447=D|452=1|447=D|452=3|", "15 447"},
        {"D", "11=a|54=1|453=2|448=p|447=D|447=D|", "15 447"},
        {"D", "11=a|54=1|453=2|448=p|447=D|447=D|448=q|", "13 447"},
        {"D", "11=a|54=1|453=1|448=p|447=D|452=1|447=D|", "13 447"},
        {"D", "11=a|54=1|453=1|448=p|452=1|447=D|", "15 447", "ok"},
        {"D", "11=a|54=1|453=1|448=p|802=1|803=2|523=s|", "15 803"},
        {"D", "11=a|54=1|453=2|448=p|999=x|448=q|", "0 999", "ok"},
        {"D", "11=a|453=1|448=p|54=1|448=q|", "2 448"},
        {"D", "11=a|54=1|448=q|", "2 448", "ok"},
        {"US", "11=a|", "1 8001"},
        {"US", "8001=2|8002=a|8002=b|8003=1|", "1 8003"},
        {"US", "8001=1|8002=a|8003=1|6002=1|", "1 6001"},
        {"US", "8001=0|8006=2|8007=1|8008=1|58=x|8007=0|", "ok"},
        {"US", "8001=0|552=3|54=1|54=1|54=1|", "5 552", "ok"},
        {"US", "8001=1|8002=a|8003=1|55=leg|55=top|", "ok"},
        {"US", "8001=1|8002=a|8003=1|55=leg|55=top|55=more|", "13 55"},
    });
}

TEST_CASE("data is read by its length, and may hold a whole message") {
    judge({
        {"D", "11=a|54=1|354=3|355=a|b|", "ok"},
        {"D", "11=a|354=3|54=1|355=a|b|", "ok"},
        {"D", "11=a|54=1|354=2|355=a|b|", "6 355"},
        {"D", "11=a|54=1|354=8|355=a|", "6 355"},
        {"D", "11=a|54=1|354=18446744073709551615|355=a|", "6 355"},
        {"D", "11=a|54=1|354=x|355=a|", "6 354"},
        {"D", "11=a|54=1|355=a|", "1 354", "ok"},
        {"D", "11=a|54=1|354=1|", "1 355", "ok"},
        {"US", "8001=2|8002=a|8003=1|354=7|355=|8002=x|8002=b|8003=1|", "ok"},
    });
    const std::string inner = wire::message("D", "11=in|54=2|");
    const std::string outer = wire::message(
        "D", "354=" + std::to_string(inner.size()) + "|355=" + inner + "|11=out|54=1|");
    CHECK(fixgen::frame(outer + inner).size == outer.size());
    fixgen::Decoder decoder(lab::dictionary);
    const auto order = decoder.decode<lab::Order>(outer);
    REQUIRE(order);
    CHECK(order->encoded_text() == inner);
    CHECK(order->cl_ord_id() == "out");
}

TEST_CASE("each type has its format") {
    judge_values(7001, {"Y", "N"}, {"y", "1", "YY"});
    judge_values(7002, {"0", "-1", "007", "123456789012", "-9223372036854775808"},
                 {"+1", "1.0", "-", "1 ", "9223372036854775808", "1234x6789012", "x23456789012"});
    judge_values(7003, {"1", "18446744073709551615"}, {"-1", "18446744073709551616"});
    judge_values(7004, {"1", "01", "31"}, {"0", "32", "257"});
    judge_values(44,
                 {"1", "1.", ".5", "-0.25", "002000.00", "12345678.1234567",
                  "0.12345678901234567890123456789"},
                 {".", "-", "-.", "+1", "1e5", "1,5", "1.2.3", "1.2345678.9", "1-", "1/2",
                  "9223372036854775808", "1.2345678.", "1234567.\xae"});
    judge_values(
        60,
        {"20240229-23:59:59", "20000229-00:00:00.1", "00000101-00:00:00.123456789",
         "20161231-23:59:60.123", "99991231-23:59:59.123456789012"},
        {"20230229-00:00:00", "19000229-00:00:00", "20240431-00:00:00", "20241301-00:00:00",
         "20240100-00:00:00", "20240001-00:00:00", "20240101-24:00:00", "20240101-00:60:00",
         "20240101-10:00:60", "20240101-23:59:61", "20240101 00:00:00", "20240101-00;00:00",
         "20240101-00:00:00.", "20240101-00:00:00.12x", "20240101-00:00:00.x23456789",
         "20240101-00:00:00.1234567890", "20240101-00:00:00Z", "20240101"});
    judge_values(7005, {"23:59:60", "01:02:03.456"}, {"01:02", "1:02:03", "01:02:03."});
    judge_values(7006, {"20240229"}, {"20230229", "2024-01-01", "202401011"});
    judge_values(7007, {"202403", "20240331", "202403w5"},
                 {"202413", "20240231", "202403w6", "2024"});
    judge_values(7008, {"07:39Z", "02:39-05", "15:39:01.5+05:30", "07:39"}, {"07:39+15", "07:39z"});
    judge_values(7009, {"20060901-07:39Z", "20060901-13:09:00+05:30"}, {"20060931-07:39Z"});
    judge_values(7010, {"1", "G 1"}, {"1G", "1 ", " 1", "1  G"});
    judge({
        {"UV", "7010=1 X|", "5 7010", "ok"},
        {"UV", "7011=BB AA|", "ok"},
        {"UV", "7011=BB A|", "5 7011", "ok"},
        {"UV", "7012=LONGNAME2|", "ok"},
        {"UV", "7012=F|", "ok"},
        {"UV", "7012=LONGNAME3|", "5 7012", "ok"},
        {"UV", "7012=C|", "5 7012", "ok"},
    });
}

TEST_CASE("a setting admits empty values, but not in a required field that is not text") {
    fixgen::Decoder decoder(lab::dictionary, {.allow_empty_values = true});
    CHECK(wire::verdict(decoder, wire::message("D", "11=a|54=|")) == "4 54");
    const std::string bytes = wire::message("D", "11=|54=1|44=|453=|");
    const auto order = decoder.decode<lab::Order>(bytes);
    REQUIRE(order);
    CHECK(order->cl_ord_id().empty());
    CHECK(!order->price());
    CHECK(order->party_ids().empty());
    CHECK(order->get(44) == "");
}

TEST_CASE("broken framing is garbled") {
    fixgen::Decoder decoder(lab::dictionary);
    const std::string good = wire::message("D", "11=a|54=1|");
    const std::string fields = good.substr(15, good.size() - 22);
    const auto with = [&](const std::string& head) {
        return wire::verdict(decoder, wire::with_checksum(wire::raw(head) + fields));
    };
    const std::string length = std::to_string(fields.size());
    CHECK(with("8=FIX.4.4|9=000000000" + length + "|") == "ok");
    CHECK(with("8=FIX.4.2|9=" + length + "|") == "5 8");
    CHECK(with("8=FIX.4.4|9=1" + length + "|") == "garbled");
    CHECK(with("8=FIX.4.4|9=|") == "garbled");
    CHECK(with("9=" + length + "|8=FIX.4.4|") == "garbled");
    CHECK(wire::verdict(decoder, wire::framed("49=A|35=D|")) == "garbled");
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string changed = good;
        changed[at] ^= 2;
        CHECK(wire::verdict(decoder, changed) == "garbled");
        CHECK(wire::verdict(decoder, good.substr(0, at)) == "garbled");
    }
}

TEST_CASE("a length that is negative, overflowing or past the limit is refused at once") {
    for (const char* head :
         {"8=FIX.4.4|9=-1", "8=FIX.4.4|9=4194304", "8=FIX.4.4|9=99999999999999999999",
          "8=FIX.4.4|9=000000000000000000000000"}) {
        CHECK(fixgen::frame(wire::raw(head)).status == fixgen::FrameStatus::TooLarge);
    }
    const std::string good = wire::message("D", "11=a|54=1|");
    CHECK(fixgen::frame(good, good.size()).status == fixgen::FrameStatus::Complete);
    CHECK(fixgen::frame(good, good.size() - 1).status == fixgen::FrameStatus::TooLarge);
}

TEST_CASE("the messages found do not depend on how the stream was split") {
    const std::string good = wire::message("D", "11=a|54=1|58=FIX.4.4|");
    CHECK(frames("8=8=noise8" + good + "\r\n" + good, 1) == std::vector{good, good});
    std::mt19937 random(1);
    std::size_t found = 0;
    const std::string four = good + good + good + good;
    for (int round = 0; round < 300; ++round) {
        std::string stream = four;
        for (int change = 0; change < 3; ++change) {
            stream.replace(random() % stream.size(), random() % 3, 1, "8=9\001-15x"[random() % 8]);
        }
        const auto whole = frames(stream, stream.size());
        found += whole.size();
        REQUIRE(frames(stream, 1) == whole);
        REQUIRE(frames(stream, 2 + random() % 40) == whole);
    }
    CHECK(found > 300);
}

TEST_CASE("a count is read whole, however many digits its tag has") {
    for (const std::uint32_t counter : {7U, 5000U, 524'286U, 524'287U, 1'000'000U, 9'999'999U}) {
        const fixgen::CustomDictionary custom({fixgen::GroupLayout{counter, {5001}}});
        fixgen::Decoder decoder(custom);
        const std::string tag = std::to_string(counter);
        const auto verdict = [&](const char* count) {
            return wire::verdict(decoder,
                                 wire::message("D", tag + "=" + count + "|5001=a|5001=b|"));
        };
        CHECK(verdict("22") == "16 " + tag);
        CHECK(verdict("A2") == "6 " + tag);
        CHECK(verdict("-2") == "6 " + tag);
        CHECK(verdict("") == "4 " + tag);
        CHECK(verdict("2") == "ok");
    }
}
