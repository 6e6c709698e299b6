// TLS between two engines. tests/engine tries it against another implementation, on Linux alone.

#include "certificate.hpp"
#include "harness.hpp"

namespace tls_test {

using namespace harness;

struct Certificates : Folder {
    Certificates() {
        make_certificate(venue);
        make_certificate(client, "C0");
        make_certificate(stranger);
    }
    const std::string venue = path + "/venue.pem";
    const std::string client = path + "/client.pem";
    const std::string stranger = path + "/stranger.pem";
};

/// An initiator's first event: "0 logon", or why it failed.
std::string outcome_of(std::uint16_t port, Keys keys, const char* name = "localhost") {
    Rig<> client(initiators(1, port, keys)
                     .set("SocketUseSSL", "Y")
                     .set("ServerName", name)
                     .set("ResetOnLogon", "Y")
                     .set("ReconnectInterval", "600"));
    client.start();
    REQUIRE(client.events.gets("0 "));
    return client.events.all().front();
}

bool is_unverified(const std::string& outcome) {
    return outcome.starts_with("0 failed tls_failure") &&
           outcome.find("certificate verify failed") != std::string::npos;
}

TEST_CASE("two engines that flood each other over TLS both get every byte") {
    static constexpr std::size_t count = 300;
    struct Flooder : Recorder {
        static std::string text_of(std::size_t number) {
            return std::string(number * 131, static_cast<char>('a' + number % 26)) + "!";
        }
        void on_logon(Session& session) {
            for (std::size_t i = 0; i < count; ++i) {
                CHECK(session.start("B").set(58, text_of(i)).send());
            }
        }
        bool on_message(Session&, const View& message) {
            received += message.get(58) == text_of(received) ? 1 : 0;
            return true;
        }
        std::atomic<std::size_t> received{0};
    };
    const Certificates files;
    const Keys narrow{{"SocketSendBufferSize", "65536"}, {"SendStallTimeout", "60"}};
    Rig<Flooder> venue(acceptors(1, narrow)
                           .set("CertificateFile", files.venue)
                           .set("CertificationAuthoritiesFile", files.client));
    Rig<Flooder> client(initiators(1, venue.start(), narrow)
                            .set("CertificateFile", files.client)
                            .set("CertificationAuthoritiesFile", files.venue)
                            .set("ServerName", "localhost"));
    client.start();
    CHECK(eventually([&] { return venue.received == count && client.received == count; }));
    client.engine.stop();
    CHECK(venue.events.gets("0 logout peer_logout"));
}

TEST_CASE("an initiator refuses a certificate of another authority, or for another name") {
    const Certificates files;
    Rig<> venue(acceptors(1, {{"CertificateFile", files.venue}}));
    const std::uint16_t port = venue.start();
    CHECK(is_unverified(outcome_of(port, {{"CertificationAuthoritiesFile", files.stranger}})));
    CHECK(
        is_unverified(outcome_of(port, {{"CertificationAuthoritiesFile", files.venue}}, "other")));
    CHECK(outcome_of(port, {{"CertificationAuthoritiesFile", files.venue}}) == "0 logon");
}

TEST_CASE("with no authority set, an initiator trusts the system's, or those in SSL_CERT_FILE") {
    const Certificates files;
    Rig<> venue(acceptors(1, {{"CertificateFile", files.venue}}));
    const std::uint16_t port = venue.start();
    set_environment("SSL_CERT_FILE", files.venue);
    CHECK(outcome_of(port, {}) == "0 logon");
    set_environment("SSL_CERT_FILE", "");
    CHECK(is_unverified(outcome_of(port, {})));
}

TEST_CASE("an acceptor with an authority refuses plain text, and a client without a certificate") {
    const Certificates files;
    Rig<> venue(acceptors(
        1, {{"CertificateFile", files.venue}, {"CertificationAuthoritiesFile", files.client}}));
    const std::uint16_t port = venue.start();
    Peer plain(port);
    plain.send("A", "98=0|108=30|");
    CHECK(plain.is_dropped());
    CHECK(
        outcome_of(port, {{"CertificationAuthoritiesFile", files.venue}}).starts_with("0 failed"));
    CHECK(venue.log->gets("tls_failure", 2));
    CHECK(venue.events.all().empty());
}

}  // namespace tls_test
