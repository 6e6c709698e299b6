#include "codec/read/parser.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "codec/kernels.hpp"
#include "codec/members.hpp"
#include "codec/read/column_validator.hpp"
#include "codec/read/framing.hpp"
#include "codec/read/layout_cache.hpp"
#include "codec/read/tolerated.hpp"
#include "codec/read/walker.hpp"
#include "codec/rules/evaluation.hpp"
#include "fixgen/codec/detail/access.hpp"

namespace fixgen {
namespace detail {
namespace {

constexpr std::size_t shortest_message = std::string_view("8=FIX|9=4|35=|10=000|").size();
// The memory for a message of this size is kept for good.
constexpr std::uint32_t usual_size = 8192;

bool has_begin_string(const char* data, std::uint32_t end) noexcept {
    return is_usual_begin_string(data) ||
           (load<std::uint16_t>(data) == key_of("8=") && end >= 3 + min_begin_string &&
            end <= 3 + max_begin_string &&
            std::all_of(data + 2, data + end - 1, is_begin_string_character));
}

// Are 8, 9 and 35 the first fields, and is BodyLength right?
bool is_framed(const char* data, std::size_t size, const std::uint32_t* marks,
               std::uint32_t count) noexcept {
    if (count < 4 || !has_begin_string(data, marks[1]) ||
        load<std::uint16_t>(data + marks[1]) != key_of("9=") ||
        (load<std::uint32_t>(data + marks[2]) & 0xffffff) != key_of("35=")) {
        return false;
    }
    const std::size_t digits = marks[2] - marks[1] - 3;
    const std::uint64_t length = size - trailer_size - marks[2];
    if (digits - 1 < 8) [[likely]] {
        const std::uint64_t values = digits_before(data + marks[2] - 1, digits);
        return non_digits(values) == 0 && number_of(values) == length;
    }
    return digits <= max_length_digits &&
           Format<std::uint64_t>::parse({data + marks[1] + 2, digits}) == length;
}

bool has_right_checksum(const char* end, std::uint32_t sum) noexcept {
    const auto digit = [&](int back) { return static_cast<std::uint32_t>(end[-back] - '0'); };
    constexpr std::uint32_t fixed = '1' + '0' + '=' + 3 * '0' + soh;
    return ((sum - fixed - digit(4) - digit(3) - digit(2)) & 0xff) ==
           digit(4) * 100 + digit(3) * 10 + digit(2);
}

// For a message that the walker has been over.
ParseResult verdict_on(const Parsed& message, std::optional<Defect> defect) noexcept {
    const bool has_rules = !defect && message.layout->table->rules != nullptr;
    const Rule* broken = has_rules ? first_broken_rule(message) : nullptr;
    return {View(message), broken != nullptr ? broken->defect : defect, broken};
}

}  // namespace

struct Parser::State {
    explicit State(Path chosen) : first(chosen) {}

    Path first;
    bool had_outsize = false;
    std::uint64_t judged[3] = {};
    std::vector<std::uint32_t> marks = std::vector<std::uint32_t>(usual_size + scan_slack + 1);
    LayoutCache cache;
    LayoutBuilder builder;
    ColumnValidator columns{builder};
    Walker walker{builder};
    std::string expanded;  // the last message that had exponents, without them

    void make_room(std::size_t size) noexcept {
        had_outsize = true;
        if (marks.size() <= size + scan_slack) {
            marks = std::vector<std::uint32_t>(size + size / 2 + scan_slack + 1);
        }
    }

    void count(Path path) noexcept { ++judged[static_cast<std::size_t>(path)]; }

    [[gnu::noinline]] std::optional<Defect> walk(const Tables& tables, Validation validation,
                                                 std::string_view message,
                                                 std::uint32_t fields) noexcept {
        if (columns.removed_marks()) {
            active_kernel->scan(message.data(), message.size(), marks.data() + 1);
        }
        count(Path::Walker);
        return walker.walk(tables, validation, message.data(), marks.data(), fields);
    }
};

Parser::Parser(Path first) : state_(std::make_unique<State>(first)) {}

Parser::Parser(Parser&&) noexcept = default;
Parser& Parser::operator=(Parser&&) noexcept = default;
Parser::~Parser() = default;

std::uint64_t Parser::judged(Path path) const noexcept {
    return state_->judged[static_cast<std::size_t>(path)];
}

void Parser::release_excess() noexcept {
    State& state = *state_;
    if (!std::exchange(state.had_outsize, false) &&
        state.marks.size() > usual_size + scan_slack + 1) {
        state.marks = std::vector<std::uint32_t>(usual_size + scan_slack + 1);
        state.builder.shrink(usual_size / 4);
        state.columns.shrink(usual_size / 4);
        std::string().swap(state.expanded);
    }
}

[[gnu::hot]] ParseResult Parser::parse(const Dictionary& dictionary, std::string_view message,
                                       Validation validation) noexcept {
    const auto garbled = [] { return ParseResult{View({}), Defect{RejectReason::Garbled, 0}}; };
    const char* data = message.data();
    const std::size_t size = message.size();
    if (size < shortest_message || size > max_parsed_size) [[unlikely]] {
        return garbled();
    }
    State& state = *state_;
    if (size > usual_size) [[unlikely]] {
        state.make_room(size);
    }
    std::uint32_t* marks = state.marks.data();
    const Scan scan = active_kernel->scan(data, size, marks + 1);
    if (!is_trailer(data + size - trailer_size) || !is_framed(data, size, marks, scan.count) ||
        !(has_right_checksum(data + size, scan.sum) || validation.allow_wrong_checksum))
        [[unlikely]] {
        return garbled();
    }
    const Tables& tables = tables_of(dictionary);
    if (state.first == Path::Cache) [[likely]] {
        if (const Layout* layout = state.cache.match(tables, validation, data, marks, scan.count)) {
            state.count(Path::Cache);
            return {View({data, marks, layout}), std::nullopt};
        }
    }
    const Parsed parsed{data, marks, &state.builder.layout()};
    if (state.first != Path::Walker && active_kernel->has_avx2 &&
        state.columns.accept(tables, validation, data, marks, scan.count)) [[likely]] {
        state.count(Path::Columns);
        if (parsed.layout->table->rules != nullptr) [[unlikely]] {
            if (const Rule* broken = screen_rules(parsed)) {
                return {View(parsed), broken->defect, broken};
            }
        }
    } else if (const ParseResult walked =
                   verdict_on(parsed, state.walk(tables, validation, message, scan.count));
               walked.defect) {
        return walked;
    }
    state.cache.offer(tables, validation, parsed);
    return {View(parsed), std::nullopt};
}

// The fast paths know nothing of a tolerance. They pass any unknown tag, which is looked at here.
[[gnu::noinline]] ParseResult Parser::parse(const Dictionary& dictionary, std::string_view message,
                                            Validation validation,
                                            const Tolerance& tolerance) noexcept {
    State& state = *state_;
    Validation wider = validation;
    wider.allow_unknown_tags = validation.allow_unknown_tags || !tolerance.extra_tags.empty();
    ParseResult result = parse(dictionary, message, wider);
    if (result.defect && !result.garbled() && tolerance.allow_exponents &&
        expand_exponents(Access::parsed(result.view), state.expanded)) {
        message = state.expanded;
        result = parse(dictionary, message, wider);
    }
    if (result.defect
            ? result.garbled()
            : has_only_tolerated_tags(Access::parsed(result.view), validation, tolerance)) {
        return result;
    }
    std::uint32_t* marks = state.marks.data();
    const Scan scan = active_kernel->scan(message.data(), message.size(), marks + 1);
    return verdict_on({message.data(), marks, &state.builder.layout()},
                      state.walker.walk(tables_of(dictionary), validation, message.data(), marks,
                                        scan.count, &tolerance));
}

std::uint32_t Layout::far_field(std::uint32_t entry, std::uint32_t entry_end,
                                std::uint32_t key) const noexcept {
    for (const std::uint32_t* cell = far_stamps + far_cell(entry, key % max_slots); *cell > origin;
         ++cell) {
        const std::uint32_t field = *cell - origin;
        if (keys[field] == key && field - entry < entry_end - entry) {
            return field;
        }
    }
    return 0;
}

Field Parsed::field(std::uint32_t number) const noexcept {
    const char* begin = data + marks[number - 1];
    const char* end = data + marks[number] - 1;
    if (number + 1 == layout->end) {  // too near the end to read a word
        return {10, {begin + 3, end}};
    }
    const auto [tag, prefix] = read_tag(begin);
    return {tag, {tag == 0 ? begin : begin + prefix, end}};
}

std::uint32_t Parsed::search(std::uint32_t tag, std::uint32_t begin,
                             std::uint32_t end) const noexcept {
    if (tag == 0) {
        return 0;
    }
    // An undefined tag that ends a nested group may as well belong here; a sure one comes first.
    std::uint32_t doubtful = 0;
    for (std::uint32_t number = begin; number < end;) {
        if (field(number).tag == tag) {
            return number;
        }
        const std::uint32_t next = std::max(number + 1, layout->extents[number].group_end);
        for (std::uint32_t last = next - 1; last > number && layout->keys[last] == unknown_key;
             --last) {
            doubtful = field(last).tag == tag ? last : doubtful;
        }
        number = next;
    }
    return doubtful;
}

}  // namespace detail

Decoder::Decoder(const Dictionary& dictionary, Validation validation)
    : dictionary_(&dictionary), validation_(validation), parser_(new detail::Parser) {}

Decoder::Decoder(const Dictionary& dictionary, Validation validation, Tolerance tolerance)
    : Decoder(dictionary, validation) {
    if (!tolerance.empty()) {
        std::ranges::sort(tolerance.extra_tags);
        tolerance_ = std::make_unique<const Tolerance>(std::move(tolerance));
    }
}

Decoder::Decoder(Decoder&&) noexcept = default;
Decoder& Decoder::operator=(Decoder&&) noexcept = default;
Decoder::~Decoder() = default;

Result<View, Defect> Decoder::decode(std::span<const char> message) noexcept {
    const std::string_view bytes(message.data(), message.size());
    const auto result = tolerance_ == nullptr
                            ? parser_->parse(*dictionary_, bytes, validation_)
                            : parser_->parse(*dictionary_, bytes, validation_, *tolerance_);
    if (result.garbled()) [[unlikely]] {
        broken_rule_ = {};
        return *result.defect;
    }
    const std::string_view version = dictionary_->begin_string();
    if (!version.empty() && !validation_.allow_unknown_values &&
        !detail::same_text(detail::Access::parsed(result.view).value(1, 8), version)) [[unlikely]] {
        broken_rule_ = {};
        return Defect{RejectReason::ValueIsIncorrect, 8};
    }
    if (result.defect) [[unlikely]] {
        broken_rule_ = result.rule != nullptr ? result.rule->text : std::string_view();
        return *result.defect;
    }
    return result.view;
}

}  // namespace fixgen
