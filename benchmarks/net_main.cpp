// bench_net ROLE [KEY=VALUE...]: one process of a network benchmark. run.py starts them in pairs.

#include "roles.hpp"

int main(int argc, char** argv) {
    using namespace bench;
    const std::map<std::string, void (*)(const Options&)> roles = {
        {"bare-server", bare_server},       {"bare-epoll-server", bare_epoll_server},
        {"bare-client", bare_client},       {"bare-sender", bare_sender},
        {"fixgen-server", fixgen_server},   {"fixgen-client", fixgen_client},
        {"fixgen-sender", fixgen_sender},   {"fixgen-preloader", fixgen_preloader},
        {"fixgen-router", fixgen_router},   {"outside-client", outside_client},
        {"outside-idler", outside_idler},   {"outside-load", outside_load},
        {"outside-routes", outside_routes},
    };
    if (argc < 2 || !roles.contains(argv[1])) {
        std::fputs("usage: bench_net ROLE [KEY=VALUE...]\n", stderr);
        return 2;
    }
    roles.at(argv[1])(Options(argv + 2, argv + argc));
}
