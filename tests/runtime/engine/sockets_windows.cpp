// Tests of what only Windows' sockets need.

#include <bit>

#include "platform/sockets_windows.hpp"

#include "harness.hpp"

using namespace harness;
using namespace fixgen::detail;

TEST_CASE("a socket setting that Windows lacks is an error that names its key and its line") {
    for (const auto& [key, value] :
         Keys{{"SocketQuickAck", "Y"}, {"SocketInterface", "Ethernet"}}) {
        const auto settings = fixgen::Settings::from_text(
            "[SESSION]\nConnectionType=acceptor\n" + std::string(key) + "=" + std::string(value) +
            "\nBeginString=FIX.4.4\nSenderCompID=VENUE\nTargetCompID=C0\nUseDataDictionary=N\n"
            "SocketAcceptHost=127.0.0.1\nSocketAcceptPort=0\n");
        const std::string expected = "settings:3: error: " + std::string(key) + ": Windows ";
        CHECK_THROWS_WITH(Rig<>{settings}, doctest::Contains(expected.c_str()));
    }
}

TEST_CASE("an engine shares its port with no socket, even one that sets SO_REUSEADDR") {
    const Descriptor other(open_socket());
    REQUIRE(set_socket_option(other.get(), SOL_SOCKET, SO_REUSEADDR, 1));
    Rig<> rig(acceptors(1));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(rig.start());
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    CHECK(bind(other.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0);

    const std::string port = std::to_string(bind_free_port(other.get()));
    start_listening(other.get());
    CHECK_THROWS_WITH(Rig<>(acceptors(1, {{"SocketAcceptPort", port}})),
                      doctest::Contains("cannot listen on"));
}

TEST_CASE("a child process would inherit none of an engine's sockets") {
    const auto count_inheritable = [] {
        int count = 0;
        for (SOCKET handle = 4; handle < 8192; handle += 4) {
            DWORD flags = 0;
            count += GetHandleInformation(std::bit_cast<HANDLE>(handle), &flags) != 0 &&
                     (flags & HANDLE_FLAG_INHERIT) != 0 && get_socket_option(handle, SO_TYPE) >= 0;
        }
        return count;
    };
    const Pipe pipe;
    const int before = count_inheritable();
    Rig<> venue(acceptors(1));
    Rig<> client(initiators(1, venue.start()));
    client.start();
    client.engine.session(0).watch_readable(pipe.reading_end, [](Session&) {});
    REQUIRE(client.events.gets("0 logon"));
    CHECK(count_inheritable() == before);
    const Descriptor ordinary(open_socket());
    CHECK(count_inheritable() == before + 1);
}
