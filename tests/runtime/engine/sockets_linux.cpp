// Tests of what only Linux's sockets have.

#include "harness.hpp"

using namespace harness;

TEST_CASE("a session trades with quick acknowledgements, on a named interface") {
    Rig<> rig(acceptors(1, {{"SocketQuickAck", "Y"}, {"SocketInterface", "lo"}}));
    Peer peer(rig.start());
    peer.log_on();
    CHECK(peer.trades("A"));
}

TEST_CASE("an unknown interface, and a buffer over the kernel's limit, are errors that say so") {
    CHECK_THROWS_WITH(Rig<>(acceptors(1, {{"SocketInterface", "nosuchnic0"}})),
                      doctest::Contains("SocketInterface: this machine has no network interface"));
    CHECK_THROWS_WITH(Rig<>(acceptors(1, {{"SocketSendBufferSize", "1000000000"}})),
                      doctest::Contains("net.core.wmem_max"));
}
