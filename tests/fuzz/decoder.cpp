// Takes a byte of validation switches, and then a message's fields; later lines edit the message.
// Every path on every kernel must give the walker's verdict and view, with rules and without. A
// strictly valid message must still be valid once it has been copied, translated or edited.

#include <fix42/dictionary.hpp>
#include <fixgen/codec.hpp>
#include <fixgen/codec/detail/printing.hpp>
#include <fixgen/translate.hpp>
#include <lab/dictionary.hpp>
#include <ruled/dictionary.hpp>

#include "codec/paths.hpp"
#include "harness.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using fuzz::require;

// Reads all that may be read, for the sanitizers to watch.
std::string read_out(const ParseResult& result) {
    std::string text = result.defect ? to_string(*result.defect) : "";
    if (!result.defect) {
        result.view.for_each_field([&](Field field) {
            text.append(field.value).append(result.view.get(field.tag).value_or("-"));
            text += static_cast<char>(result.view.group(field.tag).size());
        });
    } else if (!result.garbled()) {
        text.append(result.view.msg_type()).append(result.view.get(34).value_or(""));
    }
    return text;
}

/// How the peer reads it. Nothing if it cannot be sent.
template <class Msg>
std::optional<ParseResult> sent(const Msg& message, const Dictionary& dictionary,
                                Validation validation = {}) {
    static const Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    static Parser peer;
    static std::vector<char> buffer(1 << 16);
    const auto bytes = encoder.encode(buffer, message, 1, Timestamp());
    return bytes ? std::optional(peer.parse(dictionary, *bytes, validation)) : std::nullopt;
}

template <class Msg>
bool arrives(const Msg& message, const Dictionary& dictionary = lab::dictionary) {
    const auto received = sent(message, dictionary);
    return received && !received->defect;
}

// A tolerance may only add to what is valid, and its exponents must leave as standard FIX.
void check_tolerance(paths::Comparison& paths, const Dictionary& dictionary,
                     std::string_view message) {
    static const Tolerance exponents{.allow_exponents = true};
    static const Tolerance all{true, {369, 9001}, {{54, "Z"}, {552, "3"}, {7010, "q"}}};
    const bool valid = !paths.walker.parse(dictionary, message, {}).defect;
    const std::string reading = read_out(paths.walker.parse(dictionary, message, {}, all));
    const ParseResult tolerated = paths.cache.parse(dictionary, message, {}, all);
    require(read_out(tolerated) == reading && !(valid && tolerated.defect));
    const ParseResult plain = paths.cache.parse(dictionary, message, {}, exponents);
    require(plain.defect || arrives(plain.view, dictionary));
}

void check_copies(const View& view, bool strict) {
    require(arrives(view) || !strict);
    require(arrives(Writer(view)) || !strict);
    require(arrives(Message(view)) || !strict);
    require(std::ranges::all_of(to_string(view) + to_string(Writer(view)),
                                [](char letter) { return letter >= ' ' && letter <= '~'; }));
}

// A writer refuses what a decoder would, and whatever a translation does not report, it carries.
void check_translations(const View& view, bool strict) {
    const Translation<Message> same = translate(view, ruled::dictionary);
    const auto received = sent(same.message, ruled::dictionary);
    require(!received || !received->defect);
    if (strict && same.misfits.empty()) {
        require(same.message == Message(view));
        require(received || sent(view, ruled::dictionary)->rule != nullptr);
    }
    const Translation<Message> other = translate(view, fix42::dictionary);
    const auto is_left_out = [](const Misfit& misfit) {
        return misfit.group != 0 || misfit.kind == Misfit::Kind::UnknownTag ||
               misfit.kind == Misfit::Kind::BadValue;
    };
    require(!std::ranges::all_of(other.misfits, is_left_out) ||
            arrives(other.message, fix42::dictionary));
}

// `+TAG=VALUE` sets and `-TAG` erases. `*COUNTER` adds an entry and `>COUNTER` enters the first,
// until `<`; `/COUNTER=N` erases every Nth.
template <class Fields>
void edit(Fields& fields, std::string_view& script) {
    while (!script.empty()) {
        std::string_view line = fuzz::take_until(script, '|');
        const char action = line.empty() ? ' ' : line.front();
        line.remove_prefix(line.empty() ? 0 : 1);
        const auto tag = parse<std::uint32_t>(fuzz::take_until(line, '=')).value_or(0);
        if (action == '+') {
            fields.set(tag, line);
            require(line.empty() || fields.get(tag) == line);
        } else if (action == '-') {
            fields.erase(tag);
            require(!fields.get(tag) && fields.group(tag).empty());
        } else if (action == '*' || (action == '>' && !fields.group(tag).empty())) {
            auto entry = action == '*' ? fields.group(tag).add() : fields.group(tag)[0];
            edit(entry, script);
        } else if (action == '/') {
            const std::size_t before = fields.group(tag).size();
            const std::size_t step = parse<std::size_t>(line).value_or(0) % 3 + 1;
            std::size_t count = 0;
            fields.group(tag).erase_if([&](const auto&) { return ++count % step == 0; });
            require(fields.group(tag).size() == before - before / step);
        } else if (action == '<') {
            return;
        }
    }
}

// What is set by number may be unknown to the peer, but is never malformed.
void check_edits(const View& view, std::string_view script) {
    Message message(view);
    edit(message, script);
    const Message copy = message;
    require(copy == message && to_string(copy) == to_string(message));
    const auto received = sent(copy, lab::dictionary, widest({}));
    require(!received || !received->garbled());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 1) {
        return 0;
    }
    static paths::Comparison paths;
    const Validation validation = paths::validation_of(data[0]);
    const bool has_rules = (data[0] & 32) == 0;  // the bit that no switch takes
    const Dictionary& dictionary = has_rules ? ruled::dictionary : lab::dictionary;
    std::string_view script = fuzz::text_of(data + 1, size - 1);
    const std::string text =
        fuzz::framed("FIX.4.4", fuzz::with_soh(fuzz::take_until(script, '\n')));
    // A block of the exact size, so that the sanitiser sees any read past it.
    const std::vector<char> exact(text.begin(), text.end());
    const std::string_view message(exact.data(), exact.size());

    for (const Kernel* kernel : available_kernels()) {
        active_kernel = kernel;
        require(paths.differs(dictionary, message, validation).empty());
    }
    const ParseResult judged = paths.cache.parse(dictionary, message, validation);
    const ParseResult plain = paths.walker.parse(lab::dictionary, message, validation);
    require(judged.rule != nullptr ? !plain.defect : read_out(judged) == read_out(plain));
    if (plain.defect) {
        check_tolerance(paths, dictionary, message);
    } else if (!script.empty()) {
        check_edits(plain.view, script);
    } else if (has_rules) {
        check_translations(plain.view, validation == Validation::strict());
    } else {
        check_copies(plain.view, validation == Validation::strict());
        check_tolerance(paths, dictionary, message);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    static constexpr std::string_view fields[] = {"11=a#",          "38=#",
                                                  "44=#.#",         "44=#e-#",
                                                  "54=#",           "55=X",
                                                  "58=t#",          "60=2026010#-00:00:00",
                                                  "354=3|355=a|b",  "453=1|448=p",
                                                  "448=q",          "447=D",
                                                  "452=#",          "802=1|523=s",
                                                  "803=#",          "627=1|628=h",
                                                  "93=1|89=x",      "50=s",
                                                  "6001=P",         "6002=-#",
                                                  "7001=N",         "7002=#",
                                                  "7004=#",         "7006=2024010#",
                                                  "7010=1 G",       "7011=BB",
                                                  "7012=LONGNAME#", "8002=l|8003=#",
                                                  "8004=1|8005=n",  "8006=1|8007=1|8008=#",
                                                  "552=#",          "9001=x",
                                                  "9999999=f",      "#=#"};
    static constexpr std::string_view edits[] = {
        "+#=#",   "-#",   "+448=r", "+354=#", "+355=#",  "-355",  "-448",  "-453",  "*453", ">453",
        "/453=#", "*802", "*8001",  ">8001",  "/8001=#", "*8004", "*8006", "*8007", "*#",   "<"};
    if (size < 2 || seed % 4 == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    const bool has_edits = fuzz::text_of(data, size).find('\n') != std::string_view::npos;
    const auto make_field = [&](fuzz::Dice& dice) {
        return !has_edits           ? dice.fill(fields)
               : dice.below(2) == 0 ? dice.fill(edits)
                                    : '+' + dice.fill(fields);
    };
    return 1 + fuzz::mutate_lines({data + 1, max_size - 1}, size - 1, seed, make_field, '|');
}
