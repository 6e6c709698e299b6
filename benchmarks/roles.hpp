#pragma once

// What bench_net can be. A server runs until SIGTERM.

#include "measure.hpp"

namespace bench {

// Bare TCP, which neither reads nor stores the bytes.
void bare_server(const Options& options);  // one connection; `echo=1`, or else a report an order
void bare_epoll_server(const Options& options);  // echoes on any number of connections
void bare_client(const Options& options);
void bare_sender(const Options& options);

// Programs on fixgen's public API.
void fixgen_server(const Options& options);  // a report for each order, unless `reply=0`
void fixgen_client(const Options& options);
void fixgen_sender(const Options& options);
void fixgen_preloader(const Options& options);
void fixgen_router(const Options& options);

// Clients on raw sockets that treat every server alike.
void outside_client(const Options& options);
void outside_idler(const Options& options);  // only logs on
void outside_load(const Options& options);
void outside_routes(const Options& options);

}  // namespace bench
