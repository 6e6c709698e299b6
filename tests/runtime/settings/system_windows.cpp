// Settings and names that Windows cannot honour.

#include <filesystem>

#include "log/logger.hpp"
#include "support.hpp"

using namespace settings_test;

TEST_CASE("A key that Windows cannot honour is an error that names it and its line") {
    for (const std::string line : {"IgnoreSighup=Y", "ReloadOnSighup=Y", "NumaNode=0",
                                   "LockPages=Y", "PostgresUrl=postgresql://u:secret@db/fix"}) {
        const std::string error = error_of(base + line);
        INFO(error);
        CHECK(error.starts_with("f.cfg:9: error: " + line.substr(0, line.find('=')) + ": "));
        CHECK_FALSE(has(error, "secret"));
    }
    CHECK(error_of(llfix_with_engine_keys("ignore_sighup=true"))
              .starts_with("f.cfg:2: error: ignore_sighup: Windows has no SIGHUP"));
    CHECK(error_of(base + "IgnoreSighup=N\nReloadOnSighup=N\nNumaNode=-1\nLockPages=N") ==
          "accepted");
}

TEST_CASE("No session's name leads its logs out of their folder") {
    const Folder folder;
    Logger({.file = ""}).add_session_files(R"(FIX.4.4:A->\..\..\<B|*?")", folder.path);
    CHECK(std::filesystem::exists(
        machine::native(folder.path + "/FIX.4.4-A-_.._..__B____.event.log")));
}
