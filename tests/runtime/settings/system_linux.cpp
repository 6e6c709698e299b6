// Settings whose subject only Linux has.

#include <csignal>

#include "log/logger.hpp"
#include "support.hpp"

using namespace settings_test;

TEST_CASE("llfix's keys for signals and memory take effect") {
    const EngineConfig usual = resolve_text(llfix_with_engine_keys("")).engine;
    const auto with = [](const std::string& keys) {
        const ResolvedSettings all = resolve_text(llfix_with_engine_keys(keys));
        CHECK(all.warnings.empty());
        return all.engine;
    };
    CHECK_FALSE(usual.log.ignore_sighup);
    CHECK_FALSE(usual.lock_pages);
    CHECK_FALSE(usual.numa_allocations);
    CHECK(usual.numa_node == -1);
    CHECK(with("ignore_sighup=true").log.ignore_sighup);
    CHECK(with("lock_pages=true").lock_pages);
    CHECK(with("numa_bind_node=0").numa_node == 0);
    CHECK(with("numa_bind_node=0\nnuma_aware_allocations=true").numa_allocations);
}

TEST_CASE("SIGHUP is ignored only when the setting says so") {
    const auto before = std::signal(SIGHUP, SIG_DFL);
    for (const bool ignore : {false, true}) {
        const Logger log({.file = "", .ignore_sighup = ignore});
        CHECK((std::signal(SIGHUP, SIG_DFL) == SIG_IGN) == ignore);
    }
    std::signal(SIGHUP, before);
}

TEST_CASE("A settings file without an end is refused") {
    CHECK_THROWS_WITH(Settings::from_file("/dev/zero"),
                      "/dev/zero: error: a settings file may hold at most 16 MiB");
}
