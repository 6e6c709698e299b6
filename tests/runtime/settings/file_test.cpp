// Settings files as people save them, and what is said about bad ones.

#include "support.hpp"

using namespace settings_test;

namespace {

const std::string clean = base + "HeartBtInt=17\nResetOnLogon=Y\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string utf16(const std::string& text, bool little) {
    std::string out = little ? "\xff\xfe" : "\xfe\xff";
    for (const char c : text) {
        out.append({little ? c : '\0', little ? '\0' : c});
    }
    return out;
}

}  // namespace

TEST_CASE("A file gives the same settings however it was saved or typed") {
    const std::string dos = replaced(clean, "\n", "\r\n");
    for (const std::string& text :
         {"\xef\xbb\xbf" + dos, replaced(clean, "\n", "\r"), utf16(dos, true), utf16(dos, false),
          replaced(replaced(clean, "=", " \t= "), "\n", "\xc2\xa0\n\n  "),
          replaced(clean, "\n", "  # note\n; more\n"), replaced(clean, "=17", "=\"17\" ; quoted"),
          replaced(replaced(clean, "[SESSION]", "[ session ]"), "HeartBtInt", "HEARTBTINT"),
          clean.substr(0, clean.size() - 1)}) {
        INFO(text);
        const ResolvedSettings all = resolve_text(text);
        CHECK(all.sessions.at(0).keys == resolve_text(clean).sessions.at(0).keys);
        CHECK(all.warnings.empty());
    }
    const auto lower_case = resolve_text(
        "[SESSION]\nconnectiontype=Acceptor\nbeginstring=fix.4.4\nsendercompid=a\n"
        "targetcompid=B\nsocketacceptport=1\nresetonlogon=true\n");
    CHECK(to_string(lower_case.sessions.at(0).session.id) == "FIX.4.4:a->B");
    CHECK(lower_case.sessions.at(0).session.reset_on_logon);
}

TEST_CASE("UTF-16 gives the same characters as UTF-8, and is refused where it is malformed") {
    const auto with_password = [](std::u16string_view password, bool little) {
        std::string text = utf16(base + "Password=", little);
        for (const char16_t unit : password) {
            const auto low = static_cast<char>(unit & 0xFF);
            const auto high = static_cast<char>(unit >> 8);
            text.append({little ? low : high, little ? high : low});
        }
        return text;
    };
    for (const bool little : {false, true}) {
        const std::string text = with_password(u"a\u00e9\u07ff\u0800\u65e5\U0001F511z", little);
        CHECK(resolve_text(text).sessions.at(0).session.password ==
              "a\u00e9\u07ff\u0800\u65e5\U0001F511z");
        CHECK(has(error_of(text + 'x'), "save it as UTF-8"));
        for (const std::u16string_view half : {u"\xD83D", u"\xD83Dz", u"\xDD11z"}) {
            CHECK(has(error_of(with_password(half, little)), "save it as UTF-8"));
        }
    }
}

TEST_CASE("The first [DEFAULT] applies wherever it stands, and a session overrides it") {
    const auto all =
        resolve_text(base + base + "HeartBtInt=5\nFileStorePath=\n" +
                     "[DEFAULT]\nHeartBtInt=9\nFileStorePath=s\n[DEFAULT]\nHeartBtInt=1\n");
    CHECK(all.sessions.at(0).session.heartbeat_interval == 9s);
    CHECK(all.sessions.at(1).session.heartbeat_interval == 5s);
    CHECK(all.sessions.at(1).journal.folder.empty());
    CHECK(all.warnings.at(0).starts_with("f.cfg:22: warning: only the first [DEFAULT]"));
}

TEST_CASE("${NAME} comes from the environment, and a password is taken as written") {
    machine::set_variable("FIXGEN_TEST_VALUE", "a #${b}\xe6\x97\xa5");
    machine::set_variable("FIXGEN_TEST_EMPTY", "");
    const auto password = [](const std::string& text) {
        return resolve_text(base + "Password=" + text).sessions.at(0).session.password;
    };
    CHECK(password("<${FIXGEN_TEST_VALUE}>") == "<a #${b}\xe6\x97\xa5>");
    CHECK(password("$1$${x}") == "$1${x}");
    CHECK(password("\"p=q\" #\xc3\xa9") == "\"p=q\" #\xc3\xa9");
    CHECK(error_of(base + "Password=${FIXGEN_TEST_UNSET}") ==
          "f.cfg:9: error: Password needs the environment variable FIXGEN_TEST_UNSET, which is not "
          "set");
    CHECK(has(error_of(base + "Password=${FIXGEN_TEST_EMPTY}"), "which is empty"));
}

TEST_CASE("An application's key is kept, with a warning that names the nearest known one") {
    Settings settings = Settings::from_text(base + "HeartBeatInt=5\nDesk=Rates\n", "f.cfg");
    CHECK(settings.get(0, "DESK").value_or("").compare("Rates") == 0);
    const auto warnings = resolve(settings.declare({"desk"})).warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].starts_with("f.cfg:9: warning: HeartBeatInt"));
    CHECK(warnings[0].ends_with("the nearest is HeartBtInt"));
}

TEST_CASE("Settings made in code are checked like those of a file") {
    Settings settings = Settings::from_text(base);
    settings.set("heartbeat_interval_seconds", "4");
    CHECK(resolve(settings).sessions.at(0).session.heartbeat_interval == 4s);
    CHECK_THROWS_WITH(resolve(settings.set(0, "Username", "a\00134=1")),
                      "settings: error: Username holds a control character");
    CHECK_THROWS_AS(settings.set(1, "HeartBtInt", "1"), SetupError);
}

TEST_CASE("A fault is told with its file, its line and what is allowed") {
    const std::pair<const char*, const char*> faults[] = {
        {"HeartBtInt=soon", "HeartBtInt=soon is not allowed; give 0 to 86400 seconds"},
        {"ResetOnLogon=maybe", "give Y or N"},
        {"BeginString=FIX.5.0", "FIX.4.4 or FIXT.1.1"},
        {"SocketConnectPort=65536", "give 1 to 65535"},
        {"LogonTimeout=1,5", "as in 30 or 0.5"},
        {"LogonTimeout=nan", "seconds above 0"},
        {"MaxMessageSize=9999999999999G", "256 to 1G bytes"},
        {"StartTime=25:00:00", "HH:MM:SS"},
        {"StartTime=08:00:00", "StartTime needs EndTime"},
        {"StartDay=1", "a day, as in Monday"},
        {"TimeZone=Mars/Olympus", "TimeZone=Mars/Olympus is not allowed"},
        {"TimeZone=../../../etc/passwd", "is not allowed"},
        {"LogonTime=08:00:00", "LogonTime needs StartTime and EndTime"},
        {"HeaderTags=34=1", "cannot set tag 34"},
        {"LogonTag=hunter2", "LogonTag=*** is not allowed"},
        {"FileStoreSync=Y", "needs FileStorePath"},
        {"HeartBtInt 30", "not KEY=VALUE"},
        {"Password: a=b", "not KEY=VALUE"},
        {"Password=${OPEN", "has no closing }"},
        {"[SESSION", "must stand alone"},
        {"[SESION]\nSenderCompID=A", "[SESION] is neither"},
        {"AdminHost=0.0.0.0\nAdminPort=1", "not loopback, so it requires AdminToken"},
        {"AdminHost=::\nAdminPort=1", "requires AdminToken"},
        {"AdminHost=localhost.example.com\nAdminPort=1", "requires AdminToken"},
        {"MetricsHost=10.0.0.1\nMetricsPort=1", "requires AdminToken"},
        {"MetricsPort=1\nAdminPort=1", "must differ"},
    };
    for (const auto& [keys, explanation] : faults) {
        const std::string error = error_of(base + keys);
        INFO(error);
        CHECK(error.starts_with("f.cfg:9: error: "));
        CHECK(has(error, explanation));
    }
    for (const char* host : {"localhost", "127.0.0.2", "::1", "0.0.0.0\nAdminToken=t"}) {
        CHECK(error_of(base + "AdminPort=1\nAdminHost=" + host) == "accepted");
    }
    CHECK(has(error_of(base + "Workers=1\n" + base + "Workers=2"),
              "f.cfg:18: error: Workers is for the whole engine"));
    CHECK(has(error_of(replaced(base, "TargetCompID", "TargetCmpID")),
              "f.cfg:1: error: a session needs TargetCompID"));
}

TEST_CASE("All faults are told in one run, and one in [DEFAULT] once") {
    CHECK(error_of("[DEFAULT]\r\nCheckLatency=x\r\n" + base + base + "CheckCompID=y\x1b") ==
          "f.cfg:2: error: CheckLatency=x is not allowed; give Y or N\n"
          "f.cfg:19: error: CheckCompID holds a control character");
}

TEST_CASE("What is no settings file is refused") {
    CHECK(has(error_of(""), "there is no section"));
    CHECK(has(error_of(utf16(base, true).substr(2)), "save it as UTF-8"));
    const Folder folder;
    const std::string large = folder.path + "/large.cfg";
    std::ofstream(machine::native(large)) << base << std::string(16 << 20, '\n');
    CHECK_THROWS_WITH(Settings::from_file(large),
                      (large + ": error: a settings file may hold at most 16 MiB").c_str());
    CHECK_THROWS_WITH(Settings::from_file("/"),
                      "/: error: cannot read the settings: Is a directory");
    CHECK_THROWS_WITH(Settings::from_file("no.cfg"), ("no.cfg: error: cannot read the settings: " +
                                                      std::string(machine::missing_file_text))
                                                         .c_str());
}
