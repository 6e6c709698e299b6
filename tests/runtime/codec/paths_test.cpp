// Every fast path must agree with its plain twin.

#include <random>

#include "codec/read/columns.hpp"
#include "codec/read/layout_builder.hpp"
#include "fenced.hpp"
#include "paths.hpp"
#include "wire.hpp"

using namespace fixgen::detail;

#if defined(__x86_64__)
namespace fixgen::detail {
extern const Kernel emulated_avx512_kernel;
}
#endif

TEST_CASE("all kernels agree with a plain loop, and stay inside their buffers") {
    std::vector<const Kernel*> kernels(available_kernels().begin(), available_kernels().end());
#if defined(__x86_64__)
    if (kernels.size() > 1) {  // it leaves one job to AVX2
        kernels.push_back(&emulated_avx512_kernel);
    }
#endif
    CHECK(active_kernel == available_kernels().back());
    std::mt19937 random(4);
    const Fenced input;
    const Fenced output;
    for (std::size_t round = 0; round < 2400; ++round) {
        const std::size_t size = round / 4;
        char* data = round % 2 == 0 ? input.begin() : input.end() - size;
        char* copy = round % 2 == 0 ? output.begin() : output.end() - size;
        const auto density = 1 + random() % 12;
        std::vector<std::uint32_t> expected;
        unsigned sum = 0;
        for (std::uint32_t at = 0; at < size; ++at) {
            data[at] = static_cast<char>(random() % density == 0 ? 1 : random());
            sum += static_cast<unsigned char>(data[at]);
            if (data[at] == 1) {
                expected.push_back(at + 1);
            }
        }
        for (const Kernel* kernel : kernels) {
            INFO(std::string(kernel->name), " on ", size, " bytes");
            std::vector<std::uint32_t> marks(expected.size() + scan_slack);
            const Scan scan = kernel->scan(data, size, marks.data());
            marks.resize(scan.count);
            std::fill_n(copy, size, 0);
            REQUIRE(marks == expected);
            REQUIRE(scan.sum % 256 == sum % 256);
            REQUIRE(kernel->sum(data, size) % 256 == sum % 256);
            REQUIRE(kernel->copy_and_sum(copy, data, size) % 256 == sum % 256);
            REQUIRE(std::equal(data, data + size, copy));
        }
    }
}

#if defined(__x86_64__)
TEST_CASE("the vector kernels tell the same of any fields, and stay inside the message") {
    const Kernel* const chosen = active_kernel;
    const Fenced input;
    std::mt19937 random(5);
    for (int round = 0; round < 3000 && chosen->has_avx2; ++round) {
        std::string text = "8=FIX\0019=4\00135=\001";
        for (auto fields = random() % 40; fields > 0; --fields) {
            for (const std::string_view alphabet : {"0123456789", "=====A", "0123456789..-APQY"}) {
                for (auto size = alphabet[0] == '=' ? 1 : random() % 10; size > 0; --size) {
                    text += random() % 30 == 0 ? static_cast<char>(random())
                                               : alphabet[random() % alphabet.size()];
                }
            }
            text += '\001';
        }
        text += "10=000\001";
        char* const data = round % 2 == 0 ? input.begin() : input.end() - text.size();
        std::ranges::copy(text, data);
        std::vector<std::vector<std::uint32_t>> told;
        for (const Kernel* kernel : available_kernels().subspan(1)) {
            active_kernel = kernel;
            std::vector<std::uint32_t> marks(text.size() + scan_slack + 1);
            const std::uint32_t count = kernel->scan(data, text.size(), marks.data() + 1).count;
            Columns columns(count);
            columns.read(data, marks.data(), count);
            told.emplace_back(columns.fields() + 4, columns.fields() + count + Columns::lanes);
            told.back().insert(told.back().end(), columns.places() + 4, columns.places() + count);
        }
        active_kernel = chosen;
        REQUIRE(told.front() == told.back());
    }
}
#endif

TEST_CASE("each path gives the walker's verdict and view when a few bytes change") {
    const std::string samples[] = {
        "35=D|" + std::string(wire::stamp) +
            "11=abc|54=1|44=10.25|453=2|448=p|447=D|452=12|802=1|523=s|448=q|38=1234567.12345|",
        "35=UV|" + std::string(wire::stamp) +
            "7001=Y|7002=-15|7003=123456789|7004=31|60=20240229-23:59:59.123456789|7005=01:02:03|"
            "7006=20240131|7007=202403|7010=1 G|7011=AA|7012=CS|7013=x|58=t|",
        "35=US|" + std::string(wire::stamp) +
            "55=X|8001=1|8002=a|8003=1|8004=1|8005=n|44=1|44=2|8006=1|8007=1|8008=5|552=1|54=2|",
        "35=D|" + std::string(wire::stamp) +
            "11=a|453=7|448=a|447=D|452=1|448=b|447=D|452=3|448=c|447=D|452=12|448=d|447=D|"
            "448=e|447=D|802=1|523=s|448=f|452=1|448=g|452=1|54=1|",
        "35=D|" + std::string(wire::stamp) + "11=a|9001=x|54=1|453=1|448=p|452=1|9002=y|447=D|",
    };
    const fixgen::Validation settings[] = {
        {}, fixgen::Validation::lenient(), {.allow_empty_values = true}};
    std::mt19937 random(5);
    paths::Comparison paths;
    Fenced fence;
    std::size_t rejected = 0;
    std::uint64_t remembered = 0;
    for (int round = 0; round < 75'000; ++round) {
        if (round % 100 == 0) {  // so many misses would make a cache rest
            remembered += paths.cache.judged(Parser::Path::Cache);
            paths.cache = Parser();
        }
        std::string fields = samples[random() % std::size(samples)];
        for (auto changes = random() % 3; changes > 0; --changes) {
            const std::size_t at = 3 + random() % (fields.size() - 4);
            fields.replace(at, random() % 2, random() % 2,
                           "0123456789.-:=| YDx\x80"[random() % 20]);
        }
        const std::string bytes = wire::framed(fields);
        const fixgen::Validation validation = settings[round / 100 % std::size(settings)];
        if (!paths.differs(lab::dictionary, fence.place(bytes), validation).empty()) {
            FAIL("round ", round, ": ", fields);
        }
        rejected += paths.valid ? 0 : 1;
    }
    CHECK(remembered > 15'000);
    CHECK(paths.columns.judged(Parser::Path::Columns) >= (paths::has_vector_path() ? 25'000U : 0U));
    CHECK(paths.walker.judged(Parser::Path::Walker) > 70'000);
    CHECK(rejected > 15'000);
}

TEST_CASE("each path judges each byte of a timestamp as the walker does") {
    paths::Comparison paths;
    const auto agree = [&](const std::string& time) {
        return paths.differs(lab::dictionary, wire::message("UV", "60=" + time + "|58=t|"), {})
            .empty();
    };
    for (const std::string whole :
         {"20240229-19:59:59.123456789012", "20231130-23:00:00.000000000000"}) {
        for (std::size_t size = 15; size <= whole.size(); ++size) {
            for (std::size_t at = 0; at < size; ++at) {
                for (const char other : std::string_view("/0234569:-.\xb0")) {
                    std::string time = whole.substr(0, size);
                    REQUIRE(agree(whole.substr(0, 21)));
                    REQUIRE(agree(whole.substr(0, 17)));
                    time[at] = other;
                    REQUIRE_MESSAGE(agree(time), time);
                }
            }
        }
    }
    CHECK(paths.cache.judged(Parser::Path::Cache) > 16'000);
}

TEST_CASE("the vector path judges every byte at every place of a short value as the walker does") {
    paths::Comparison paths;
    for (const char* tag :
         {"58=", "54=", "7001=", "7002=", "7003=", "44=", "7007=", "7010=", "7012=", "7013=", ""}) {
        for (const std::string_view whole :
             {"1", "12", "1.", "58=1", "202603", "1234.678", "123456789"}) {
            for (std::size_t at = 0; at < whole.size(); ++at) {
                for (int byte = 0; byte < 256; ++byte) {
                    std::string value(whole);
                    value[at] = static_cast<char>(byte);
                    const std::string bytes = wire::message("UV", tag + value + "|");
                    if (!paths.differs(lab::dictionary, bytes, {}).empty() ||
                        (paths.valid && paths::has_vector_path() && !paths.was_vector)) {
                        FAIL(tag, value);
                    }
                }
            }
        }
    }
}

TEST_CASE(
    "the cache rests where layouts do not repeat, for that type alone, and then tries again") {
    Parser parser;
    const auto remembered = [&](const char* type, const std::string& body) {
        const std::uint64_t before = parser.judged(Parser::Path::Cache);
        REQUIRE(
            !parser.parse(lab::dictionary, wire::message(type, body), fixgen::Validation::lenient())
                 .defect);
        return parser.judged(Parser::Path::Cache) != before;
    };
    for (int tag = 20'000; tag < 20'100; ++tag) {
        CHECK(!remembered("UV", std::to_string(tag) + "=x|"));
    }
    int hits[2] = {};
    for (int round = 0; round < 17300; ++round) {
        hits[0] += remembered("UV", "58=x|") ? 1 : 0;
        hits[1] += remembered("D", "11=x|54=1|") ? 1 : 0;
    }
    CHECK(hits[0] > 500);
    CHECK(hits[0] < 2500);
    CHECK(hits[1] > 17290);
}

TEST_CASE("no field of an earlier message shows when the stamps start again") {
    const MessageTable& table = *tables_of(lab::dictionary).find("D");
    LayoutBuilder builder;
    builder.begin(table, 10);
    builder.top()[20] = builder.layout().origin + 5;
    builder.index_far_member(4, 30, 2);
    builder.keys()[30] = max_slots + 2;
    std::uint32_t last = 0;
    do {
        last = builder.layout().origin;
        builder.begin(table, 500);
    } while (builder.layout().origin > last);
    CHECK(builder.layout().field_in(20) == 0);
    CHECK(builder.layout().far_field(4, 40, max_slots + 2) == 0);
    CHECK(builder.layout().field_in(2) == 3);
}

TEST_CASE("the framer's short cut finds what its general path does") {
    // Leading zeros keep a message from the short cut, and change nothing but its size.
    std::mt19937 random(6);
    std::size_t complete = 0;
    for (int round = 0; round < 20'000; ++round) {
        const std::size_t length = 100 + random() % 900;
        const std::string head = wire::raw(round % 2 == 0 ? "8=FIX.4.2|9=" : "8=FIXT.1.1|9=");
        std::string rest = std::to_string(length);
        rest.append("\001").append(length - 1, 'x').append("\00110=123\001");
        if (const std::size_t at = 1 + random() % 24; at < 12) {
            rest[at < 4 ? at : rest.size() + 3 - at] = "/:019=\001\xb1"[random() % 8];
        }
        rest.resize(rest.size() + random() % 12 - 2, '8');
        const std::size_t limit = head.size() + rest.size() + random() % 40 - 12;
        const fixgen::Frame quick = fixgen::frame(head + rest, limit);
        const fixgen::Frame slow =
            fixgen::frame(std::string(head).append("0").append(rest), limit + 1);
        REQUIRE(quick.status == slow.status);
        if (quick.status == fixgen::FrameStatus::Complete) {
            REQUIRE(quick.size + 1 == slow.size);
            ++complete;
        }
    }
    CHECK(complete > 5000);
}

TEST_CASE("a price read from a message is the one that its text spells, at any length") {
    std::mt19937 random(7);
    fixgen::Decoder decoder(lab::dictionary);
    for (int round = 0; round < 20'000; ++round) {
        std::string text(1 + random() % 18, '0');
        for (char& digit : text) {
            digit = static_cast<char>('0' + random() % 10);
        }
        if (round % 4 != 0) {
            text.insert(random() % (text.size() + 1), ".");
        }
        text.insert(0, round % 3 == 0 ? "-" : "");
        const std::string bytes = wire::message("UV", "58=9.9.9.9.9|44=" + text + "|");
        const fixgen::Decimal read = *decoder.decode<lab::Values>(bytes)->price();
        const fixgen::Decimal spelt = *fixgen::Decimal::parse(text);
        REQUIRE_MESSAGE((read.mantissa() == spelt.mantissa() && read.scale() == spelt.scale()),
                        text);
    }
}
