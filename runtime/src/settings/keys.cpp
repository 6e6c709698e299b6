#include <numeric>
#include <unordered_map>

#include "settings/resolve.hpp"
#include "settings/table.hpp"

namespace fixgen::detail::cfg {

namespace {

constexpr std::string_view numbered = "<n>";

std::string lowered(std::string_view text) {
    std::string out(text);
    std::ranges::transform(out, out.begin(), lower);
    return out;
}

std::string_view stem(std::string_view name) {
    return name.substr(0, name.find_first_of("<*"));
}

struct Index {
    Index() {
        for (std::size_t row = 0; row < catalog().size(); ++row) {
            const Setting& setting = catalog()[row];
            auto spellings = split(setting.aliases, " ");
            spellings.push_back(setting.name);
            for (const std::string_view spelling : spellings) {
                if (spelling.ends_with('*')) {
                    prefixes.emplace_back(stem(spelling), row);
                    continue;
                }
                // llfix has one failover, where QuickFIX numbers them.
                const int number = spelling.starts_with("secondary_") ? 1 : 0;
                const bool inert = setting.value.parse == nullptr;
                const std::string name(inert ? spelling : stem(setting.name));
                keys.emplace(lowered(stem(spelling)), Key{row, number, number ? name + '1' : name});
                if (!inert && spelling.find('.') == std::string_view::npos) {
                    suggestions.push_back(stem(spelling));
                }
            }
        }
    }

    std::unordered_map<std::string, Key> keys;
    std::vector<std::pair<std::string_view, std::size_t>> prefixes;
    std::vector<std::string_view> suggestions;
};

const Index& index() {
    static const Index built;
    return built;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replace = diagonal + (lower(c) == lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replace, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

}  // namespace

const std::vector<Setting>& catalog() {
    static Draft defaults;
    static const std::vector<Setting> table = make_table(defaults);
    return table;
}

std::optional<Key> find_key(std::string_view written, std::string_view role) {
    const auto& keys = index().keys;
    const std::string key = lowered(written);
    for (const std::string& spelling : {std::string(role) + key, key}) {
        if (const auto found = keys.find(spelling); found != keys.end()) {
            return found->second;
        }
    }
    const std::size_t digits = key.find_last_not_of("0123456789") + 1;
    const auto number = to_integer<int>(std::string_view(key).substr(digits));
    const auto family = keys.find(key.substr(0, digits));
    if (number && family != keys.end() && catalog()[family->second.row].name.ends_with(numbered)) {
        const std::string name(stem(catalog()[family->second.row].name));
        return Key{family->second.row, *number, *number ? name + std::to_string(*number) : name};
    }
    for (const auto& [prefix, row] : index().prefixes) {
        if (starts_with_word(written, prefix)) {
            return Key{row, 0, std::string(written)};
        }
    }
    return std::nullopt;
}

std::string canonical_key(std::string_view written) {
    auto key = find_key(written);
    return key ? std::move(key->name) : std::string(written);
}

bool is_safeguard(const Key& key) {
    const Setting& setting = catalog()[key.row];
    const auto names = split(
        "Enabled DynamicSession starts_as_primary_instance AllowedRemoteAddresses "
        "RedactFieldsInLogs ProxyType ProxyHost",
        " ");
    return setting.group == "TLS" || setting.group == "Schedule" ||
           setting.value.form == Value::Form::Refused || std::ranges::count(names, key.name) != 0;
}

std::string_view nearest_key(std::string_view written) {
    constexpr std::size_t longest = 64;
    std::pair<std::size_t, std::string_view> best{longest + 1, ""};
    for (const std::string_view name : index().suggestions) {
        best = std::min(best, {edit_distance(written.substr(0, longest), name), name});
    }
    return best.second;
}

}  // namespace fixgen::detail::cfg

bool fixgen::detail::is_secret_key(std::string_view key) {
    using namespace cfg;
    if (const auto known = find_key(key); known && catalog()[known->row].value.parse != nullptr) {
        return catalog()[known->row].value.form == cfg::Value::Form::Secret;
    }
    const std::string name = lowered(key);
    return std::ranges::any_of(split("pass pwd secret token key credential auth", " "),
                               [&](auto word) { return name.find(word) != std::string::npos; });
}
