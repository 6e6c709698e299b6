#pragma once

#include <doctest/doctest.h>

#include <fixgen/codec/error.hpp>
#include <string>

#include "settings/resolve.hpp"

namespace settings_test {

using namespace fixgen;
using namespace fixgen::detail;
using namespace std::chrono_literals;

/// Keys added to it start on line 9.
inline const std::string base =
    "[SESSION]\nConnectionType=initiator\nBeginString=FIX.4.4\nSenderCompID=A\nTargetCompID=B\n"
    "SocketConnectHost=venue\nSocketConnectPort=1\nSocketAcceptPort=2\n";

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
