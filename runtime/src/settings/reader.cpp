// Turns the text of a settings file, in either layout, into defaults and sessions.
// generator/fixgen/_tools/settings.py reads the same syntax.

#include <fmt/format.h>

#include <array>
#include <fixgen/codec/error.hpp>
#include <fixgen/settings/settings.hpp>

#include "log/text.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "settings/diagnostics.hpp"
#include "settings/reader.hpp"
#include "settings/resolve.hpp"
#include "settings/table.hpp"
#include "settings/utf16.hpp"

namespace fixgen {

namespace detail {

namespace {

using cfg::catalog;
using cfg::find_key;
using Form = cfg::Value::Form;
using Text = std::string_view;

constexpr std::size_t largest_file = std::size_t{16} << 20;
constexpr std::size_t most_keys = 1000;  // in one section
constexpr std::size_t most_sections = 20'000;
constexpr Text skipped = "; it is skipped";

// Where llfix's default shows on the wire or on disk, a session from its file keeps it.
constexpr std::array<Settings::Pair, 7> llfix_defaults{{{"TimestampPrecision", "9"},
                                                        {"CheckLatency", "N"},
                                                        {"LogonTimeout", "5"},
                                                        {"LogoutTimeout", "5"},
                                                        {"ResendMode", "GapFill"},
                                                        {"ResetOnSchedule", "N"},
                                                        {"FileStorePath", "messages_outgoing"}}};

bool has(const SettingsSection& section, std::initializer_list<Text> keys) {
    return std::ranges::any_of(section.entries, [&](const SettingEntry& entry) {
        return std::ranges::any_of(keys, [&](Text key) { return same_word(entry.key, key); });
    });
}

bool is_llfix_session(const SettingsSection& section) {
    return has(section, {"begin_string", "sender_comp_id", "target_comp_id"});
}

bool is_llfix_key(Text written) {
    return written.find('_') != Text::npos && find_key(written, "client.").has_value();
}

/// The flags that encrypt, demand a certificate, or keep a session down.
bool is_safety_switch(Text key) {
    constexpr Text names[] = {"SocketUseSSL", "NeedClientAuth", "VerifyPeer",
                              "starts_as_primary_instance"};
    return std::ranges::count(names, key) != 0;
}

Text without_comment(Text text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if ((text[at] == '#' || text[at] == ';') && (text[at - 1] == ' ' || text[at - 1] == '\t')) {
            return trimmed(text.substr(0, at));
        }
    }
    return text;
}

// As `C:\Desk #2\store` does.
bool loses_part_of_a_path(Text value) {
    const Text comment = trimmed(value.substr(without_comment(value).size()));
    return !value.starts_with('"') && !value.starts_with('\'') &&
           comment.substr(0, comment.find(' ')).find_first_of("/\\") != Text::npos;
}

Text without_decoration(Text value) {
    if (value.starts_with('"') || value.starts_with('\'')) {
        const std::size_t close = value.find(value[0], 1);
        if (close != Text::npos && without_comment(value.substr(close)).size() == 1) {
            return value.substr(1, close - 1);
        }
    }
    return without_comment(value);
}

class SectionReader {
public:
    SectionReader(Settings& settings, Diagnostics& diagnostics)
        : defaults_(SettingsAccess::defaults(settings)),
          sessions_(SettingsAccess::sessions(settings)),
          diagnostics_(diagnostics) {}

    void read(Text text) {
        for (int line = 1; !text.empty(); ++line) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            read_line(text.substr(0, end), line);
            const std::size_t ending = text.substr(end).starts_with("\r\n") ? 2 : 1;
            text.remove_prefix(std::min(end + ending, text.size()));
        }
        report_keys_before_sections();
        has_server_ = std::ranges::any_of(
            sections_, [](const auto& section) { return has(section, {"accept_port"}); });
        for (SettingsSection& section : sections_) {
            place(section);
        }
        defaults_.line = 1;
        end_instance();
        for (const std::size_t index : llfix_sessions_) {
            for (const auto& [key, value] : llfix_defaults) {
                if (!has(sessions_[index], {key}) && !has(defaults_, {key})) {
                    imply(sessions_[index], key, value);
                }
            }
        }
        if (sections_.empty()) {
            diagnostics_.error(0, "there is no section; begin with [DEFAULT] or [SESSION]");
        }
    }

private:
    void read_line(Text text, int line) {
        // Joining files with cat leaves a byte order mark at the start of each.
        text = trimmed(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
        if (text.empty() || text.front() == '#' || text.front() == ';') {
            return;
        }
        if (text.front() == '[') {
            text = without_comment(text);
            if (!text.ends_with(']')) {
                diagnostics_.error(line, "a section's name must stand alone, as in [SESSION]");
            } else if (sections_.size() == most_sections) {
                diagnostics_.error(0, fmt::format("more than {} sections", most_sections));
            } else {
                const Text name = trimmed(text.substr(1, text.size() - 2));
                sections_.push_back({{}, line, "", std::string(name)});
            }
            return;
        }
        // No message quotes the line, which may hold a password.
        const std::size_t equals = text.find('=');
        const Text word = text.substr(0, text.find_first_of(" \t:="));
        const Text key = trimmed(text.substr(0, equals));
        const bool known = find_key(word).has_value();
        if (equals == Text::npos || key.empty() || (known && key != word)) {
            report(known, line, "this line is not KEY=VALUE, a [SECTION] or a # comment");
        } else if (sections_.empty()) {
            if (before_sections_.size() < most_keys) {
                before_sections_.push_back({std::string(key), "", line, ""});
            }
        } else if (sections_.back().entries.size() == most_keys) {
            diagnostics_.error(sections_.back().line, fmt::format("more than {} keys", most_keys));
        } else {
            const std::string value(trimmed(text.substr(equals + 1)));
            sections_.back().entries.push_back({std::string(key), value, line, std::string(key)});
        }
    }

    // QuickFIX skips what it cannot read, so only what was plainly meant as a setting is an error.
    void report(bool is_error, int line, Text text) {
        is_error ? diagnostics_.error(line, text) : skip(line, text);
    }

    void skip(int line, Text text) {
        diagnostics_.warning(line, fmt::format("{}{}", text, skipped));
    }

    void report_keys_before_sections() {
        const bool llfix = std::ranges::any_of(sections_, is_llfix_session);
        for (const SettingEntry& entry : before_sections_) {
            // llfix's programs keep their own keys there, with names such as `password`.
            const bool programs_own = llfix && std::ranges::all_of(entry.key, [](char c) {
                                          return c >= 'a' && c <= 'z';
                                      });
            report(find_key(entry.key) && !programs_own, entry.line,
                   fmt::format("{} stands before any section; add [DEFAULT]", entry.key));
        }
    }

    void place(SettingsSection& section) {
        const bool is_default = same_word(section.name, "DEFAULT");
        if (is_default && std::exchange(seen_default_, true)) {
            skip(section.line, "only the first [DEFAULT] applies, and this is a later one");
            refuse_to_skip_safeguards(section);
        } else if (is_default || same_word(section.name, "ENGINE")) {
            if (!is_default) {
                refuse_unchecked_peer(section);
            }
            add_entries(defaults_, section);
        } else if (is_llfix_session(section)) {
            add_llfix_session(section);
        } else if (same_word(section.name, "SESSION")) {
            add_entries(sessions_.emplace_back(SettingsSection{{}, section.line, "", ""}), section);
        } else if (has(section, {"accept_port", "primary_address", "primary_port"})) {
            end_instance();
            const bool server = has(section, {"accept_port"});
            role_ = server ? "server." : "client.";
            instance_ = {{}, section.line, section.name, ""};
            imply(instance_, "ConnectionType", server ? "acceptor" : "initiator");
            add_entries(instance_, section, role_);
        } else {
            report_unknown(section);
        }
    }

    void report_unknown(const SettingsSection& section) {
        const std::string text = fmt::format(
            "[{}] is neither [DEFAULT], [SESSION] nor a section of llfix's, so "
            "its keys cannot apply",
            section.name);
        const auto is_ours = [](const SettingEntry& entry) {
            return find_key(entry.key).has_value();
        };
        if (std::ranges::any_of(section.entries, is_ours)) {
            report(has(section, {"BeginString", "SenderCompID", "TargetCompID"}), section.line,
                   text);
            refuse_to_skip_safeguards(section);
        } else {
            diagnostics_.warning(section.line, text);
        }
    }

    // QuickFIX/J applies the keys of a second [DEFAULT], and of a section that it does not know.
    void refuse_to_skip_safeguards(const SettingsSection& section) {
        for (const SettingEntry& entry : section.entries) {
            if (const auto key = find_key(entry.key); key && cfg::is_safeguard(*key)) {
                diagnostics_.error(
                    entry.line,
                    fmt::format(
                        "{} is unsafe to skip; move it to the first [DEFAULT], or to a session",
                        entry.key));
            }
        }
    }

    // llfix's program pairs sections by name. Here only their order does, and where that leaves an
    // instance with no session, another has taken it, with its password.
    void end_instance() {
        if (!role_.empty() && std::exchange(instance_sessions_, 0) == 0) {
            report(std::ranges::any_of(sections_, is_llfix_session), instance_.line,
                   fmt::format("[{}] has no session; put each session's section right after its "
                               "client's or server's",
                               instance_.instance));
        }
    }

    void add_llfix_session(const SettingsSection& section) {
        if (role_.empty()) {
            diagnostics_.error(section.line,
                               fmt::format("[{}] must follow its client's section (with "
                                           "primary_address) or its server's (with accept_port)",
                                           section.name));
        }
        const bool is_spare = ++instance_sessions_ > 1 && role_ == "client.";
        if (is_spare && has_server_) {
            diagnostics_.error(section.line,
                               fmt::format("a client has one session in llfix, so [{}] may be a "
                                           "server's; put it right after its own section",
                                           section.name));
        } else if (is_spare) {
            diagnostics_.warning(section.line,
                                 fmt::format("a client has one session in llfix; here [{}] also "
                                             "connects to the address of [{}]",
                                             section.name, instance_.instance));
        } else if (role_ == "server." &&
                   std::ranges::search(section.name, Text("session"), {}, lower).empty()) {
            diagnostics_.warning(section.line,
                                 fmt::format("llfix's add_sessions_from skips [{}], as its name "
                                             "lacks SESSION; here it may log on unless Enabled=N",
                                             section.name));
        }
        refuse_unchecked_peer(section);
        llfix_sessions_.push_back(sessions_.size());
        SettingsSection& session = sessions_.emplace_back(instance_);
        session.line = section.line;
        session.name = section.name;
        add_entries(session, section, role_);
    }

    // llfix skips this key anywhere but in a client's or a server's section, and so checks on.
    void refuse_unchecked_peer(const SettingsSection& section) {
        for (const SettingEntry& entry : section.entries) {
            if (same_word(entry.key, "ssl_verify_peer") &&
                cfg::parse_flag(without_decoration(entry.value)) == false) {
                diagnostics_.error(entry.line,
                                   fmt::format("llfix reads {} only in a client's or a server's "
                                               "section; move it there, or write VerifyPeer=N",
                                               entry.key));
            }
        }
    }

    static void imply(SettingsSection& section, Text key, Text value) {
        section.entries.push_back(
            {std::string(key), std::string(value), section.line, std::string(key)});
    }

    void add_entries(SettingsSection& target, const SettingsSection& source, Text role = {}) {
        for (SettingEntry entry : source.entries) {
            const auto key = find_key(entry.key, role);
            const Text plain = without_decoration(entry.value);
            if (key && catalog()[key->row].value.form == Form::Plain) {
                check_spelling(entry, plain, catalog()[key->row].value);
                if (loses_part_of_a_path(entry.value)) {
                    diagnostics_.warning(
                        entry.line,
                        fmt::format("the rest of {} is taken for a comment; to keep it, "
                                    "put the whole value in quotes",
                                    entry.key));
                }
                entry.value = std::string(plain);
            } else if (key && catalog()[key->row].value.parse != nullptr && plain != entry.value) {
                diagnostics_.warning(
                    entry.line,
                    fmt::format("{} is taken as written, with any quotes or comment", entry.key));
            }
            entry.key = key ? key->name : entry.key;
            entry.value = expanded(entry);
            const auto earlier = std::ranges::find_if(
                target.entries, [&](const auto& other) { return same_word(other.key, entry.key); });
            if (earlier != target.entries.end()) {
                if (!replaces(entry, *earlier, earlier->line > source.line)) {
                    continue;
                }
                target.entries.erase(earlier);
            }
            target.entries.push_back(std::move(entry));
        }
    }

    // Of two values in one section, the QuickFIX engines take the last and llfix the first.
    bool replaces(const SettingEntry& entry, const SettingEntry& earlier, bool in_one_section) {
        if (earlier.value == entry.value) {
            return true;
        }
        const bool same_spelling = same_word(entry.written, earlier.written);
        const bool llfix = same_spelling && is_llfix_key(entry.written);
        const auto before = cfg::parse_flag(earlier.value);
        // Each engine would see only its own spelling, and llfix only that in its client's section.
        const bool disputed = llfix ? before != cfg::parse_flag(entry.value)
                                    : in_one_section && !same_spelling && before == true &&
                                          cfg::parse_flag(entry.value) != true;
        if (disputed && is_safety_switch(entry.key)) {
            diagnostics_.error(
                entry.line, fmt::format("{} disagrees with {} on line {}; keep one", entry.written,
                                        earlier.written, earlier.line));
        } else if (in_one_section && llfix) {
            diagnostics_.warning(
                entry.line, fmt::format("{} is ignored: as in llfix, the value on line {} applies",
                                        entry.written, earlier.line));
            return false;
        } else if (in_one_section) {
            diagnostics_.warning(entry.line, fmt::format("{} replaces the value on line {}",
                                                         entry.written, earlier.line));
        }
        return true;
    }

    void check_spelling(const SettingEntry& entry, Text plain, const cfg::Value& value) {
        const bool llfix_flag = value.words == "Y|N" && is_llfix_key(entry.key);
        if (plain.empty() && same_word(entry.key, "starts_as_primary_instance")) {
            diagnostics_.error(
                entry.line,
                fmt::format("an empty {} is false in llfix; write true or false", entry.key));
        }
        if (llfix_flag && cfg::parse_flag(plain) == true && !same_word(entry.value, "true")) {
            report(same_word(entry.key, "starts_as_primary_instance"), entry.line,
                   fmt::format("{}={} is true here, but false in llfix; write true or false alone",
                               entry.key, entry.value));
        }
        // QuickFIX C++ can be told to expand these too.
        for (std::size_t at = plain.find('$'); at != Text::npos; at = plain.find('$', at + 1)) {
            if (at + 1 < plain.size() && plain[at + 1] != '{' && plain[at + 1] != '$') {
                diagnostics_.warning(entry.line,
                                     fmt::format("$NAME and $(NAME) in {} are taken as written; "
                                                 "only ${{NAME}} comes from the environment",
                                                 entry.key));
            }
        }
    }

    std::string expanded(const SettingEntry& entry) {
        std::string out;
        Text rest = entry.value;
        for (std::size_t at = rest.find("${"); at != Text::npos; at = rest.find("${")) {
            const std::size_t close = rest.find('}', at);
            out += rest.substr(0, at);
            if (at > 0 && rest[at - 1] == '$') {
                out += '{';
                rest.remove_prefix(at + 2);
                continue;
            }
            if (close == Text::npos) {
                diagnostics_.error(entry.line,
                                   "${ has no closing }; write $${ for the text itself");
                return out;
            }
            const std::string name(rest.substr(at + 2, close - at - 2));
            const std::optional<std::string> value = environment_variable(name);
            // An empty password would turn an acceptor's check off, as would an empty switch.
            const bool guards =
                is_secret_key(entry.key) || is_safety_switch(entry.key) ||
                (entry.key == "AllowedRemoteAddresses" && entry.value.size() == name.size() + 3);
            if (!value || (value->empty() && guards)) {
                diagnostics_.error(entry.line,
                                   fmt::format("{} needs the environment variable {}, which is {}",
                                               entry.written, name, value ? "empty" : "not set"));
            }
            out += value.value_or("");
            rest.remove_prefix(close + 1);
        }
        return out.append(rest);
    }

    SettingsSection& defaults_;
    std::vector<SettingsSection>& sessions_;
    Diagnostics& diagnostics_;
    std::vector<SettingEntry> before_sections_;
    std::vector<SettingsSection> sections_;
    std::vector<std::size_t> llfix_sessions_;
    SettingsSection instance_;  // the last client or server section
    std::size_t instance_sessions_ = 0;
    Text role_;
    bool seen_default_ = false;
    bool has_server_ = false;
};

}  // namespace

void refuse_newly_skipped(const Settings& running, const Settings& fresh) {
    constexpr Text severity = ": warning: ";
    // Without the place, as lines move.
    const auto count_like = [&](const Settings& settings, Text cause) {
        return std::ranges::count_if(SettingsAccess::warnings(settings),
                                     [&](Text warning) { return warning.ends_with(cause); });
    };
    std::string errors;
    for (const Text warning : SettingsAccess::warnings(fresh)) {
        const std::size_t at = warning.find(severity);
        const Text cause = warning.substr(at + severity.size());
        if (cause.ends_with(skipped) && count_like(fresh, cause) > count_like(running, cause)) {
            errors +=
                fmt::format("{}{}: error: {}", errors.empty() ? "" : "\n", warning.substr(0, at),
                            escaped(cause.substr(0, cause.size() - skipped.size())));
        }
    }
    if (!errors.empty()) {
        throw SetupError(errors);
    }
}

}  // namespace detail

std::vector<std::string> detail::read_sections(Settings& settings, std::string_view text,
                                               std::string_view name) {
    detail::Diagnostics diagnostics(name);
    const bool too_large = text.size() > detail::largest_file;
    std::string converted;
    if (!too_large && (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))) {
        converted = detail::cfg::from_utf16(text).value_or(std::string(1, '\0'));
        text = converted;
    }
    if (too_large) {
        diagnostics.error(0, "a settings file may hold at most 16 MiB");
    } else if (text.find('\0') != std::string_view::npos) {
        diagnostics.error(0, "this is not text in a known encoding; save it as UTF-8");
    } else {
        detail::SectionReader(settings, diagnostics).read(text);
    }
    return diagnostics.finish();
}

std::string detail::read_settings_file(std::string_view path) {
    std::string text;
    if (const std::error_code error = read_file(std::string(path), text, largest_file)) {
        throw SetupError(
            fmt::format("{}: error: cannot read the settings: {}", path, error.message()));
    }
    return text;
}

}  // namespace fixgen
