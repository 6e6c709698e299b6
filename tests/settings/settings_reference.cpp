// Rewrites what follows the marker in docs/settings.md and docs/migrating.md, from the table.

#include <fstream>
#include <iostream>
#include <iterator>

#include "settings/table.hpp"

namespace {

using namespace fixgen::detail;
using cfg::Setting;
using Text = std::string_view;

constexpr Text marker = "<!-- settings_reference writes the rest of this page. -->\n";

std::string as_code(Text names) {
    std::string list;
    for (Text name : split(names, " ")) {
        Text role;
        if (const std::size_t dot = name.find('.'); dot != Text::npos && !name.ends_with(".*")) {
            role = name.starts_with("client") ? " (client)" : " (server)";
            name.remove_prefix(dot + 1);
        }
        list.append(list.empty() ? "`" : ", `").append(name).append("`").append(role);
    }
    return list;
}

void write_setting(std::ostream& out, const Setting& setting) {
    const cfg::Value& value = setting.value;
    const std::string usual = value.show != nullptr ? value.show(value) : "";
    // A number below the range only marks the key as unset.
    const bool unset = usual.empty() || (usual == "-1" && value.min >= 0) ||
                       setting.doc.find("Required.") != Text::npos;
    out << "| " << as_code(setting.name) << " | " << value.allowed() << " | "
        << (unset ? "" : usual) << " | " << setting.doc;
    if (!setting.aliases.empty()) {
        out << " Also " << as_code(setting.aliases) << '.';
    }
    out << " |\n";
}

void write_tables(std::ostream& out, bool foreign) {
    Text group;
    for (const Setting& setting : cfg::catalog()) {
        if ((setting.value.parse == nullptr) != foreign) {
            continue;
        }
        if (std::exchange(group, setting.group) != setting.group) {
            out << "\n## " << group << (setting.engine_wide ? " (whole engine)" : "") << "\n\n"
                << (foreign ? "| Keys | Why, or what to use |\n|---|---|\n"
                            : "| Key | Values | Default | Meaning |\n|---|---|---|---|\n");
        }
        if (foreign) {
            out << "| " << as_code(std::string(setting.name).append(" ").append(setting.aliases))
                << " | " << setting.doc << " |\n";
        } else {
            write_setting(out, setting);
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::string folder = argc == 2 ? argv[1] : "docs";
    for (const bool foreign : {false, true}) {
        const std::string path = folder + (foreign ? "/migrating.md" : "/settings.md");
        std::ifstream in(path);
        const std::string page(std::istreambuf_iterator<char>(in), {});
        const std::size_t at = page.find(marker);
        if (at == std::string::npos) {
            std::cerr << path << " is missing, or lacks the line " << marker;
            return 1;
        }
        std::ofstream out(path);
        write_tables(out << page.substr(0, at) << marker, foreign);
    }
}
