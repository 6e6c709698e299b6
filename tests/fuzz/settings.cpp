// Settings files. Any text is accepted, or refused with lines that each name the file. A schedule
// that is accepted always moves on. A comment that holds a Logon is put to each template, which
// makes the session that it asks for or none.

#include <fixgen/codec/error.hpp>
#include <fixgen/settings/settings.hpp>

#include "harness.hpp"
#include "session/identify.hpp"
#include "settings/key_changes.hpp"
#include "settings/resolve.hpp"
#include "settings/table.hpp"
#include "settings/templates.hpp"
#include "store/template_marks.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using fuzz::require;

void follow(const Schedule& schedule, int changes) {
    // The weekend on which New York's clocks go forward.
    Instant now = std::chrono::sys_days(std::chrono::year(2026) / 3 / 7);
    for (; changes > 0; --changes) {
        const Schedule::Phase phase = schedule.at(now);
        require(phase.next_change > now && phase.next_change != end_of_time);
        require(phase.period_start <= now && (phase.in_session || !phase.may_log_on));
        now = phase.next_change;
    }
}

void log_on(const SessionSetup& pattern, std::string_view text) {
    text.remove_prefix(std::min(text.find("#35="), text.size()));
    fuzz::take_until(text, '#');
    const auto wanted =
        identify(fuzz::framed("FIX.4.4", fuzz::with_soh(fuzz::take_until(text, '\n'))));
    if (const auto id = wanted ? fill_template(pattern.session.id, *wanted) : std::nullopt) {
        require(match(*id, *wanted) >= 0);
        require(parse_template_mark(template_mark(*id)) == id);
        const SessionSetup made = setup_from_template(pattern, *id);
        require(made.session.id == *id && !made.template_settings);
        for (const std::string& key : changed_keys(pattern.keys, made.keys)) {
            require(key == "AcceptorTemplate" || value_of(pattern.keys, key) == "*");
        }
    }
}

// The search for the nearest known key costs more than all else, and most changed keys are unknown.
void declare_all(Settings& settings, std::string_view text) {
    while (!text.empty()) {
        std::string_view line = fuzz::take_until(text, '\n');
        settings.declare({trimmed(fuzz::take_until(line, '='))});
    }
}

std::string any_spelling(const cfg::Setting& row, fuzz::Dice& dice) {
    auto spellings = split(row.aliases, " ");
    spellings.push_back(row.name);
    std::string_view key = dice.pick(spellings);
    key.remove_prefix(key.starts_with("client.") || key.starts_with("server.") ? 7 : 0);
    const bool takes_number = key.ends_with("<n>") && dice.below(2) == 0;
    return std::string(key.substr(0, key.find_first_of("<*"))) + (takes_number ? "1" : "");
}

std::string any_value(const cfg::Value& value, fuzz::Dice& dice) {
    static constexpr std::string_view values[] = {"#",
                                                  "#",
                                                  "-#",
                                                  "#.#",
                                                  "#K",
                                                  "#M",
                                                  "#,#",
                                                  "#-#",
                                                  "#ms",
                                                  "#m#s",
                                                  "#x#;#",
                                                  "#=a,#=b",
                                                  "#:Z,#:Q",
                                                  "",
                                                  "*",
                                                  "Y",
                                                  "N",
                                                  "true",
                                                  "\"a\" ; b",
                                                  "${UNSET}",
                                                  "$${a",
                                                  "FIX.4.2",
                                                  "FIXT.1.1",
                                                  "FIX.5.0SP2",
                                                  "0#:0#:0#",
                                                  "1#:00:00.#",
                                                  "0#:30 Europe/London",
                                                  "America/New_York",
                                                  "GMT+0#:30",
                                                  "PST",
                                                  "Local",
                                                  "Tokyo Standard Time",
                                                  "Mon",
                                                  "Fri-Tue",
                                                  "Sa,Su",
                                                  "MICROS",
                                                  "10.0.0.#/#",
                                                  "[::1]",
                                                  "localhost",
                                                  "TLSv1.2,TLSv1.3",
                                                  "all -SSLv2 +TLSv1_2",
                                                  "TLS12",
                                                  "a.pem",
                                                  "a.p12",
                                                  "socks",
                                                  "http",
                                                  "4a"};
    const std::size_t choice = dice.below(4);
    if (choice != 0 && value.words.find('|') != std::string_view::npos) {
        return std::string(dice.pick(split(value.words, "|")));
    }
    return choice == 1 && value.show != nullptr ? value.show(value) : dice.fill(values);
}

std::string make_line(fuzz::Dice& dice) {
    static constexpr std::string_view sections[] = {"[DEFAULT]", "[SESSION]", "[ENGINE]", "[A#]"};
    if (dice.below(24) == 0) {
        return dice.fill(sections);
    }
    const cfg::Setting& row = dice.pick(cfg::catalog());
    return any_spelling(row, dice) + '=' + any_value(row.value, dice);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = fuzz::text_of(data, size);
    const bool thorough = fuzz::is_one_in(64, text);
    try {
        Settings settings = Settings::from_text(text, "fuzz.cfg");
        if (!thorough) {
            declare_all(settings, text);
        }
        for (const SessionSetup& setup : resolve(settings).sessions) {
            if (setup.session.schedule) {
                follow(*setup.session.schedule, thorough ? 12 : 2);
            }
            if (setup.template_settings) {
                log_on(setup, text);
            }
        }
    } catch (const SetupError& error) {
        for (std::string_view lines = error.what(); !lines.empty();) {
            require(fuzz::take_until(lines, '\n').starts_with("fuzz.cfg:"));
        }
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    return fuzz::mutate_lines({data, std::min<std::size_t>(max_size, 400)}, size, seed, make_line);
}
