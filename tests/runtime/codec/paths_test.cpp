// Every fast path must agree with its plain twin.

#include <sys/mman.h>
#include <unistd.h>

#include <random>

#include "codec/kernels.hpp"
#include "codec/parser.hpp"
#include "wire.hpp"

using namespace fixgen::detail;

#if defined(__x86_64__)
namespace fixgen::detail {
extern const Kernel emulated_avx512_kernel;
}
#endif

namespace {

// Pages between two that cannot be touched, so that a stray read or write faults.
class Fenced {
public:
    Fenced() { mprotect(begin(), page_, PROT_READ | PROT_WRITE); }
    ~Fenced() { munmap(pages_, 3 * page_); }

    char* begin() const { return static_cast<char*>(pages_) + page_; }
    char* end() const { return begin() + page_; }

private:
    std::size_t page_ = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* pages_ = mmap(nullptr, 3 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
};

// All that a reader can learn of a message.
std::string described(const ParseResult& result) {
    if (result.defect) {
        return to_string(*result.defect);
    }
    const Parsed& parsed = Access::parsed(result.view);
    const Layout& layout = *parsed.layout;
    std::vector<std::uint32_t> numbers(layout.top, layout.top + layout.table->scope.size);
    for (std::uint32_t field = 1; field < layout.end; ++field) {
        numbers.insert(numbers.end(),
                       {parsed.marks[field], layout.keys[field], layout.extents[field].group_end,
                        layout.extents[field].entry_end});
    }
    std::string text = wire::body(result.view);
    return text.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * 4);
}

}  // namespace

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
            const std::size_t written = random() % (size + 1);
            std::fill(std::copy_n(data, written, copy), copy + size, 0);
            REQUIRE(marks == expected);
            REQUIRE(scan.sum % 256 == sum % 256);
            REQUIRE(kernel->sum(data, size) % 256 == sum % 256);
            REQUIRE(kernel->append_and_sum(copy, written, data + written, size - written) % 256 ==
                    sum % 256);
            REQUIRE(std::equal(data, data + size, copy));
        }
    }
}

TEST_CASE("a remembered layout gives the same verdict and the same view as the general path") {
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
    Parser remembering;
    Parser general(false);
    const Fenced fence;
    std::size_t rejected = 0;
    for (int round = 0; round < 75'000; ++round) {
        std::string fields = samples[random() % std::size(samples)];
        for (auto changes = random() % 3; changes > 0; --changes) {
            const std::size_t at = 3 + random() % (fields.size() - 4);
            fields.replace(at, random() % 2, random() % 2,
                           "0123456789.-:=| YDx\x80"[random() % 20]);
        }
        const std::string bytes = wire::framed(fields);
        char* at = round % 2 == 0 ? fence.begin() : fence.end() - bytes.size();
        const std::string_view placed(at, std::ranges::copy(bytes, at).out);
        const fixgen::Validation validation = settings[random() % std::size(settings)];
        const ParseResult expected = general.parse(lab::dictionary, placed, validation);
        rejected += expected.defect ? 1 : 0;
        if (described(remembering.parse(lab::dictionary, placed, validation)) !=
            described(expected)) {
            FAIL("round ", round, ": ", fields);
        }
    }
    CHECK(remembering.remembered_hits() > 15'000);
    CHECK(general.remembered_hits() == 0);
    CHECK(rejected > 15'000);
}
