#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <fixgen/codec/error.hpp>
#include <fstream>
#include <string>

#include "settings/resolve.hpp"
#include "support/machine.hpp"

namespace settings_test {

using namespace fixgen;
using namespace fixgen::detail;
using namespace std::chrono_literals;

/// Keys added to it start on line 9.
inline const std::string base =
    "[SESSION]\nConnectionType=initiator\nBeginString=FIX.4.4\nSenderCompID=A\nTargetCompID=B\n"
    "SocketConnectHost=venue\nSocketConnectPort=1\nSocketAcceptPort=2\n";

/// The keys start on line 2.
inline std::string llfix_with_engine_keys(const std::string& keys) {
    return "[ENGINE]\n" + keys +
           "\n[CLIENT]\nprimary_address=venue\nprimary_port=1\n"
           "[SESSION1]\nbegin_string=FIX.4.4\nsender_comp_id=A\ntarget_comp_id=B\n";
}

struct Folder {
    Folder() = default;
    Folder(const Folder&) = delete;
    ~Folder() { std::filesystem::remove_all(machine::native(path)); }

    [[nodiscard]] std::string read(const std::string& file) const {
        std::ifstream in(machine::native(path + file), std::ios::binary);
        return {std::istreambuf_iterator<char>(in), {}};
    }

    std::string path = machine::make_temporary_folder("fixgen-settings-");
};

inline ResolvedSettings resolve_text(const std::string& text) {
    return resolve(Settings::from_text(text, "f.cfg"));
}

inline std::string error_of(const std::string& text) {
    try {
        resolve_text(text);
    } catch (const SetupError& error) {
        return error.what();
    }
    return "accepted";
}

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace settings_test
