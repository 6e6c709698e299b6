#include "engine/dictionaries.hpp"

#include <algorithm>

#include "log/logger.hpp"
#include "platform/files.hpp"
#include "settings/text.hpp"

namespace fixgen::detail {
namespace {

using Candidates = std::vector<const Dictionary*>;

constexpr std::string_view fixt = "FIXT.1.1";

std::string_view stem_of(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    const std::size_t dot = path.rfind('.');
    // The last dot of a name such as FIX.4.4 starts no extension.
    const bool has_extension = dot != std::string_view::npos && dot + 1 < path.size() &&
                               (path[dot + 1] < '0' || path[dot + 1] > '9');
    return has_extension ? path.substr(0, dot) : path;
}

/// The generator's fingerprint, which survives a re-save: zlib's CRC-32 of the letters, in lower
/// case, and the digits that stand outside comments, processing instructions and references.
std::optional<std::uint32_t> checksum_of(const std::string& path) {
    std::string text;
    if (!is_regular_file(path) || read_file(path, text)) {
        return std::nullopt;
    }
    std::erase(text, '\0');
    std::uint32_t crc = ~0U;
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t step = 1;
        if (const bool comment = rest.starts_with("<!--"); comment || rest.starts_with("<?")) {
            const std::string_view close = comment ? "-->" : "?>";
            step = std::min(rest.find(close, comment ? 4 : 2), rest.size() - close.size()) +
                   close.size();
        } else if (rest[0] == '&') {
            const std::size_t end = rest.substr(0, 10).find_first_not_of(
                "#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 1);
            step = end != std::string_view::npos && rest[end] == ';' ? end + 1 : 1;
        } else if (const char c = lower(rest[0]);
                   (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            crc ^= static_cast<std::uint32_t>(c);
            for (int bit = 0; bit < 8; ++bit) {
                crc = crc >> 1 ^ (0xedb88320U & (0U - (crc & 1)));
            }
        }
        rest.remove_prefix(step);
    }
    return ~crc;
}

template <class Test>
Candidates those(Candidates candidates, Test test) {
    std::erase_if(candidates, [&](const Dictionary* candidate) { return !test(*candidate); });
    return candidates;
}

/// Applies a test that only breaks ties.
template <class Test>
void prefer(Candidates& candidates, Test test) {
    if (candidates.size() > 1) {
        if (Candidates better = those(candidates, test); !better.empty()) {
            candidates = std::move(better);
        }
    }
}

std::string describe(const Candidates& dictionaries) {
    std::string text;
    for (const Dictionary* dictionary : dictionaries) {
        const Tables& tables = tables_of(*dictionary);
        text += fmt::format("{}{} (from {}{}{}{}{})", text.empty() ? "" : ", ", tables.name,
                            tables.origin.stem, tables.begin_string.empty() ? "" : ", ",
                            tables.begin_string, tables.appl_ver_id.empty() ? "" : ", ApplVerID ",
                            tables.appl_ver_id);
    }
    return text.empty() ? "none" : text;
}

}  // namespace

Dictionaries DictionaryChooser::choose(const SessionSetup& setup, const Dictionary* given) {
    if (given != nullptr || !setup.dictionary.use) {
        return {given != nullptr ? given : &plain_dictionary(), {}};
    }
    Dictionaries chosen{&by_settings(setup), {}};
    for (const Dictionary* other : linked_) {
        const auto is_that_version = [&](const Dictionary& candidate) {
            return candidate.begin_string() == fixt &&
                   candidate.appl_ver_id() == other->appl_ver_id();
        };
        if (setup.session.id.begin_string == fixt && !other->appl_ver_id().empty() &&
            !is_that_version(*chosen.main) &&
            those(linked_, is_that_version) == Candidates{other}) {
            chosen.other_versions.push_back(other);
        }
    }
    return chosen;
}

const Dictionary& DictionaryChooser::by_settings(const SessionSetup& setup) {
    const std::string& named = setup.dictionary.application;
    const std::string& transport = setup.dictionary.transport;
    const std::string& begin_string = setup.session.id.begin_string;
    const std::string& version = setup.session.default_appl_ver_id;
    const auto speaks_version = [&](const Dictionary& candidate) {
        return candidate.begin_string() == begin_string &&
               (begin_string != fixt || version.empty() || candidate.appl_ver_id() == version);
    };

    Candidates found;
    std::string wanted = named;
    if (named.empty()) {
        found = those(linked_, speaks_version);
        wanted = begin_string;
        if (begin_string == fixt && !version.empty()) {
            wanted += " with ApplVerID " + version;
        }
    } else {
        found = those(linked_, [&](const Dictionary& one) { return one.name() == named; });
        if (found.empty()) {
            found = those(linked_, [&](const Dictionary& one) {
                return same_word(tables_of(one).origin.stem, stem_of(named));
            });
        }
        prefer(found, [&](const Dictionary& one) {
            return was_compiled_from(tables_of(one).origin, named).value_or(false);
        });
        prefer(found, speaks_version);
    }
    if (!transport.empty() && begin_string == fixt) {
        wanted += " over " + transport;
        found = those(found, [&](const Dictionary& one) {
            const std::string_view stem = tables_of(one).transport.stem;
            return stem.empty() || same_word(stem, stem_of(transport)) || one.name() == transport;
        });
    }

    if (found.size() != 1) {
        const char* key = begin_string == fixt ? "AppDataDictionary" : "DataDictionary";
        throw SetupError(fmt::format(
            "{}: error: {} for {}; linked into this program: {}. Set {} to the namespace of one, "
            "or link another with fixgen_add_dictionary(), or set UseDataDictionary=N",
            setup.origin_of(key),
            found.empty() ? "there is no dictionary" : "there are several dictionaries", wanted,
            describe(linked_), key));
    }
    const Dictionary& chosen = *found.front();
    warn_if_edited(setup, chosen, tables_of(chosen).origin, named);
    warn_if_edited(setup, chosen, tables_of(chosen).transport, transport);
    if (!chosen.begin_string().empty() && chosen.begin_string() != begin_string) {
        log_.warning({}, "{}: BeginString is {}, but the dictionary {} is for {}", setup.origin,
                     begin_string, chosen.name(), chosen.begin_string());
    }
    return chosen;
}

std::optional<bool> DictionaryChooser::was_compiled_from(const Origin& origin,
                                                         const std::string& path) {
    const auto [entry, is_new] = checksums_.try_emplace(path);
    if (is_new) {
        entry->second = checksum_of(path);
    }
    if (!entry->second) {
        return std::nullopt;
    }
    return std::find(origin.crc32s.begin(), origin.crc32s.end(), *entry->second) !=
           origin.crc32s.end();
}

void DictionaryChooser::warn_if_edited(const SessionSetup& setup, const Dictionary& chosen,
                                       const Origin& origin, const std::string& path) {
    if (!origin.stem.empty() && !was_compiled_from(origin, path).value_or(true) &&
        warned_.insert(path).second) {
        log_.warning({},
                     "{}: {} is not the file that the dictionary {} was compiled from, and is not "
                     "read; to use it, compile it into this program",
                     setup.origin, path, chosen.name());
    }
}

}  // namespace fixgen::detail
