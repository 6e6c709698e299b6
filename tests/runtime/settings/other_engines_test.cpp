// Files written for other engines mean here what they meant there.

#include "support.hpp"

using namespace settings_test;

namespace {

const std::string identity = "[SESSION]\nBeginString=FIX.4.4\nSenderCompID=A\nTargetCompID=B\n";
const std::string go_initiator = identity + "SocketConnectHost=venue\nSocketConnectPort=1\n";
const std::string go_acceptor = identity + "SocketAcceptPort=2\n";
const std::string acceptor = go_acceptor + "ConnectionType=acceptor\n";
const std::string client = "[CLIENT]\nprimary_address=venue\nprimary_port=1\n";
const std::string server = "[SERVER]\naccept_port=2\n";
const std::string session =
    "\n[SESSION1]\nbegin_string=FIX.4.4\nsender_comp_id=A\ntarget_comp_id=B\n";

SessionSetup setup_of(const std::string& text) {
    return resolve_text(text).sessions.at(0);
}

std::string warnings_of(const std::string& text) {
    std::string all;
    for (const std::string& warning : resolve_text(text).warnings) {
        all += warning + '\n';
    }
    return all;
}

std::string client_certificate(const std::string& text) {
    const TlsOptions tls = setup_of(text).tls;
    REQUIRE(tls.enabled);
    if (!tls.verify_peer || tls.authority_file.empty()) {
        return "none";
    }
    return tls.certificate_optional ? "optional" : "demanded";
}

// `hours` count from Sunday, 5 July 2026, 00:00 UTC.
bool is_open(const std::string& text, double hours) {
    using namespace std::chrono;
    const Instant now = sys_days(2026y / July / 5) + minutes(static_cast<int>(hours * 60));
    return setup_of(text).session.schedule->at(now).in_session;
}

}  // namespace

TEST_CASE("llfix's TLS keys turn TLS on, for a client and for a server") {
    const std::string keys =
        "ssl_certificate_pem_file=c\nssl_private_key_pem_file=k\nssl_private_key_password=p\n"
        "ssl_ca_pem_file=ca\nssl_version=TLS13\nssl_cipher_suite=AES256-SHA:TLS_AES_128_GCM_"
        "SHA256\n";
    const TlsOptions expected{.enabled = true,
                              .certificate_file = "c",
                              .key_file = "k",
                              .key_password = "p",
                              .authority_file = "ca",
                              .authority_directory = "",
                              .server_name = "",
                              .ciphers = "AES256-SHA",
                              .ciphers_1_3 = "TLS_AES_128_GCM_SHA256",
                              .allow_1_2 = false};
    for (const std::string& instance : {client + keys, server + keys}) {
        const auto with = [&](const char* more) {
            return std::string(instance).append(more).append(session);
        };
        CHECK(setup_of(with("use_ssl=true")).tls == expected);
        CHECK(warnings_of(with("use_ssl=true")) == "");
        CHECK_FALSE(setup_of(with("use_ssl=true\nssl_verify_peer=false")).tls.verify_peer);
        CHECK_FALSE(setup_of(with("")).tls.enabled);
        CHECK(has(warnings_of(with("")), "traffic is plain"));
        CHECK(setup_of(with("use_ssl=true\nssl_crl_path=d")).tls.revocation_directory == "d");
    }
    CHECK(is_secret_key("ssl_private_key_password"));
}

TEST_CASE("Any TLS key of QuickFIX C++ turns TLS on, and so does a certificate of QuickFIX/Go") {
    for (const char* keys :
         {"SSLProtocol=all", "SSLCipherSuite=HIGH", "CertificateVerifyLevel=1",
          "TLSCipherSuites=TLS_AES_128_GCM_SHA256", "SocketUseSSL=N\nSocketCertificateFile=c"}) {
        INFO(keys);
        const TlsOptions tls = setup_of(base + keys).tls;
        CHECK((tls.enabled && tls.verify_peer));
    }
    for (const char* keys :
         {"SSLProtocols=Tls12", "EnabledProtocols=TLSv1.2", "SSLEnable=N\nSSLCACertificate=c"}) {
        CHECK_FALSE(setup_of(base + keys).tls.enabled);
        CHECK(has(warnings_of(base + keys), "traffic is plain"));
    }
}

TEST_CASE("Each engine's spelling of TLS versions limits what is offered") {
    const std::tuple<const char*, bool, bool> cases[] = {
        {"SSLProtocol=all -SSLv2", true, true},
        {"SSLProtocol=all -TLSv1_2", false, true},
        {"SSLProtocol=all\xc2\xa0-TLSv1_2", false, true},
        {"SSLProtocol=TLSv1_2 TLSv1_3", false, true},
        {"SSLProtocol=+TLSv1_2 +TLSv1_3", true, true},
        {"SSLProtocol=+SSLv3 +TLSv1 -SSLv2", true, true},
        {"EnabledProtocols=TLSv1.3", false, true},
        {"EnabledProtocols=TLSv1.1,TLSv1.2", true, false},
        {"SSLProtocols=Tls12, Tls13", true, true},
        {"SSLProtocols=None", true, true},
        {"SocketMinimumTLSVersion=TLS12", true, true},
        {"SocketMinimumTLSVersion=TLS13", false, true}};
    for (const auto& [keys, older, newer] : cases) {
        INFO(std::string(keys));
        const TlsOptions tls = setup_of(base + "SocketUseSSL=Y\n" + keys).tls;
        CHECK(tls.allow_1_2 == older);
        CHECK(tls.allow_1_3 == newer);
    }
    CHECK(has(error_of(base + "SSLProtocol=TLSv1_4"), "is not allowed"));
}

TEST_CASE("An acceptor asks for a client certificate wherever its own engine would") {
    const std::string cpp = acceptor + "ServerCertificateFile=c\nCertificationAuthoritiesFile=ca\n";
    CHECK(client_certificate(cpp + "CertificateVerifyLevel=0") == "none");
    CHECK(client_certificate(cpp + "CertificateVerifyLevel=1") == "demanded");
    CHECK(client_certificate(cpp + "CertificateVerifyLevel=2") == "optional");
    CHECK(client_certificate(cpp + "NeedClientAuth=Y") == "demanded");
    CHECK(client_certificate(cpp + "SSLRequireClientCertificate=N") == "none");
    CHECK(client_certificate(cpp) == "demanded");
    CHECK(has(warnings_of(cpp), "a client certificate is demanded"));

    const std::string go = go_acceptor + "SocketCertificateFile=c\nSocketPrivateKeyFile=k\n";
    CHECK(client_certificate(go + "SocketCAFile=ca\nSocketInsecureSkipVerify=Y") == "demanded");
    CHECK(client_certificate(go + "SocketCAFile=ca\nSocketUseSSL=N") == "demanded");
    CHECK(client_certificate(go + "SocketCAFile=ca\nSocketUseSSL=Y") == "none");
    CHECK_FALSE(
        setup_of(go_initiator + "SocketUseSSL=Y\nSocketInsecureSkipVerify=Y").tls.verify_peer);

    const std::string llfix = server + "use_ssl=true\nssl_certificate_pem_file=c" + session;
    const std::string own = acceptor + "CertificateFile=c\n";
    for (const std::string& text : {go, own + "NeedClientAuth=Y", llfix}) {
        CHECK(has(error_of(text), "needs CertificationAuthoritiesFile"));
    }
    CHECK(has(warnings_of(own + "SSLEnable=Y"), "QuickFIX/n would demand one"));
    CHECK(has(error_of(cpp + "NeedClientAuth=Y\nVerifyPeer=N"), "disagree"));
    CHECK(client_certificate(own) == "none");
}

TEST_CASE("A session that its own engine would keep down stays down") {
    CHECK_FALSE(setup_of(client + "starts_as_primary_instance=false" + session).session.enabled);
    CHECK_FALSE(setup_of(server + "starts_as_primary_instance=false" + session).session.enabled);
    CHECK(setup_of(client + "starts_as_primary_instance=true" + session).session.enabled);
    CHECK(has(error_of(client + "starts_as_primary_instance=1" + session), "false in llfix"));
    CHECK_FALSE(setup_of(base + "DynamicSession=Y").session.enabled);
    CHECK(has(error_of(client + session +
                       "start_hour_utc=22\nstart_minute_utc=0\nend_hour_utc=6\nend_minute_utc=0"),
              "llfix never opens"));
}

TEST_CASE("A safeguard in a section that would be skipped is an error") {
    CHECK(has(error_of("[DEFAULT]\n[DEFAULT]\nSocketUseSSL=Y\n" + base),
              "f.cfg:3: error: SocketUseSSL is unsafe to skip"));
    CHECK(has(error_of(base + "[SSL]\nSocketKeyStore=k"), "unsafe to skip"));
    CHECK(has(error_of(base + "[HOURS]\nStartTime=08:00:00"), "unsafe to skip"));
    CHECK(error_of(base + "[MINE]\nColour=red") == "accepted");
}

TEST_CASE("An llfix instance with no session is an error, as another would get its password") {
    const std::string other = "[OTHER]\nprimary_address=elsewhere\nprimary_port=3\n";
    CHECK(has(error_of(client + other + session + session),
              "f.cfg:1: error: [CLIENT] has no session"));
    CHECK(has(error_of(client + session + session + other), "[OTHER] has no session"));
    CHECK(has(error_of(server + client + session), "[SERVER] has no session"));
    CHECK(warnings_of(client + session + other + session) == "");
    CHECK(has(warnings_of(client + session + session), "a client has one session in llfix"));
    CHECK(has(error_of(server + session + client + session + session), "may be a server's"));
}

TEST_CASE("Of a key that an llfix section has twice, the first applies") {
    const std::string text =
        client + "primary_port=9" + session + "logon_password=a\nlogon_password=b";
    CHECK(setup_of(text).connect.hosts.at(0).port == 1);
    CHECK(setup_of(text).session.password == "a");
    CHECK(has(warnings_of(text), "f.cfg:4: warning: primary_port is ignored"));
    CHECK(setup_of(acceptor + "Password=a\nPassword=b").session.password == "b");
    CHECK(setup_of(client + "logon_password=a" + session + "logon_password=b").session.password ==
          "b");
}

TEST_CASE("No line that the file's own engine would skip turns a safeguard off") {
    const std::string cases[] = {
        client + "use_ssl=true\nuse_ssl=false" + session,
        client + "use_ssl=true" + session + "use_ssl=false",
        client + "starts_as_primary_instance=false\nstarts_as_primary_instance=true" + session,
        client + "starts_as_primary_instance=false" + session + "starts_as_primary_instance=true",
        go_initiator + "SocketUseSSL=Y\nSSLEnable=N",
        acceptor + "NeedClientAuth=Y\nSSLRequireClientCertificate=N",
        acceptor + "CertificateFile=c\nSocketCAFile=a\nCertificateVerifyLevel=1\nVerifyPeer=N"};
    for (const std::string& text : cases) {
        CHECK_MESSAGE(has(error_of(text), "; keep one"), text);
    }
    const std::string tls = client + "use_ssl=true" + session;
    CHECK(has(error_of(tls + "ssl_verify_peer=false"), "only in a client's or a server's"));
    CHECK(has(error_of("[ENGINE]\nssl_verify_peer=false\n" + tls), "only in a client's"));
    CHECK_FALSE(setup_of(tls + "VerifyPeer=N").tls.verify_peer);
    CHECK_FALSE(setup_of(go_initiator + "SocketUseSSL=Y\nSocketUseSSL=N").tls.enabled);
}

TEST_CASE("An empty value does not turn a safeguard off unnoticed") {
    CHECK(has(error_of(client + "starts_as_primary_instance=" + session), "is false in llfix"));
    machine::set_variable("FIXGEN_TEST_NOTHING", "");
    for (const char* key : {"SocketUseSSL", "NeedClientAuth", "AllowedRemoteAddresses"}) {
        CHECK(has(error_of(acceptor + key + "=${FIXGEN_TEST_NOTHING}"), "which is empty"));
    }
}

TEST_CASE("QuickFIX/J has two names for TCP") {
    CHECK(error_of(acceptor + "SocketAcceptProtocol=SOCKET") == "accepted");
    CHECK(error_of(go_initiator + "SocketConnectProtocol1=tcp") == "accepted");
    CHECK(has(error_of(acceptor + "SocketAcceptProtocol=VM_PIPE"), "is not supported"));
}

TEST_CASE("AllowExponents says that it needs a dictionary") {
    CHECK(has(warnings_of(acceptor + "AllowExponents=Y\nUseDataDictionary=N"), "has no effect"));
}

TEST_CASE("The logon keys of llfix's clients do nothing on its servers") {
    const std::string keys =
        "logon_reset_sequence_numbers=true\nlogon_include_next_expected_seq_no=true";
    const SessionConfig config = setup_of(server + session + keys).session;
    CHECK_FALSE(config.reset_on_logon);
    CHECK_FALSE(config.send_next_expected);
    CHECK(setup_of(server + session + "ResetOnLogon=Y").session.reset_on_logon);
}

TEST_CASE("An llfix client waits for its throttle, whatever throttle_action says") {
    CHECK(setup_of(client + session + "throttle_action=DISCONNECT")
              .session.outbound_throttle.action == ThrottleAction::Wait);
}

TEST_CASE("The keys that an llfix program keeps before the first section are not the engine's") {
    CHECK(setup_of("password=mine\n" + server + session).session.password.empty());
    CHECK(has(error_of("use_ssl=true\n" + server + session), "before any section"));
    CHECK(has(error_of("password=mine\n" + acceptor), "before any section"));
}

TEST_CASE("A file of QuickFIX/Go takes its role from its address, and syncs its store") {
    CHECK(setup_of(go_acceptor).session.role == Role::Acceptor);
    CHECK(setup_of(go_initiator).session.role == Role::Initiator);
    CHECK(has(error_of(go_initiator + "SocketAcceptPort=2"), "needs ConnectionType"));
    CHECK(has(error_of(identity), "needs ConnectionType"));
    CHECK(setup_of(go_acceptor + "FileStorePath=s").journal.sync);
    CHECK_FALSE(setup_of(go_acceptor + "FileStorePath=s\nFileStoreSync=N").journal.sync);
    CHECK_FALSE(setup_of(acceptor + "FileStorePath=s").journal.sync);
}

TEST_CASE("Durations and precisions are read as each engine spells them") {
    const std::pair<const char*, Duration> waits[] = {
        {"500ms", 500ms}, {"1m30s", 90s}, {"1.5h", 90min}, {"250us", 250us},
        {"0h2s", 2s},     {"7", 7s},      {"3x5", 5s}};
    for (const auto& [text, wait] : waits) {
        CHECK(setup_of(base + "ReconnectInterval=" + text).connect.reconnect_interval == wait);
    }
    for (const char* text : {"1m30", "0s", "-1s", "ms", "5d", "1e3", "x5", ";", "infs", "1.5.2"}) {
        CHECK(has(error_of(base + "ReconnectInterval=" + text), "is not allowed"));
    }
    const ConnectConfig series =
        setup_of(base + "ReconnectInterval=2x5;15;120\nSocketTimeout=3s").connect;
    CHECK(series.reconnect_interval == 5s);
    CHECK(series.max_reconnect_interval == 120s);
    CHECK(series.connect_timeout == 3s);
    CHECK(setup_of(base + "TimestampPrecision=Microsecond").session.timestamp_precision == 6);
    CHECK(setup_of(base + "TimeStampPrecision=Second").session.timestamp_precision == 0);
}

TEST_CASE("Zones are read as Java and Windows name them") {
    if (has(error_of(base + "TimeZone=Asia/Tokyo"), "no cctz")) {
        return;
    }
    const std::pair<const char*, double> openings[] = {{"GMT+9", 3},
                                                       {"GMT-0330", 15.5},
                                                       {"GMT+05:30", 6.5},
                                                       {"Etc/GMT+9", 21},
                                                       {"JST", 3},
                                                       {"Eastern Standard Time", 16},
                                                       {"GMT Standard Time", 11},
                                                       {"W. Australia Standard Time", 4},
                                                       {"Central Standard Time (Mexico)", 18}};
    for (const auto& [zone, hour] : openings) {
        const std::string text =
            base + "StartTime=12:00:00.000\nEndTime=13:00:00\nTimeZone=" + zone;
        INFO(text);
        CHECK(is_open(text, hour));
        CHECK_FALSE(is_open(text, hour - 0.25));
    }
    CHECK(error_of(base + "TimeZone=Local") == "accepted");
    CHECK(has(error_of(base + "TimeZone=BST"), "is not allowed"));
}

TEST_CASE(
    "A period from Sunday to Sunday is a day with a warning, unless the file shows its engine") {
    const std::string sunday =
        base + "StartDay=Sunday\nEndDay=Sunday\nStartTime=00:00:00\nEndTime=23:59:59\n";
    CHECK(has(warnings_of(sunday),
              "QuickFIX C++ means a week, and QuickFIX/J a day. Here it is a day"));
    CHECK(is_open(sunday, 12));
    CHECK_FALSE(is_open(sunday, 60));
    CHECK(is_open(sunday + "PreserveMessageFieldsOrder=N", 60));
    CHECK_FALSE(is_open(sunday + "SocketTcpNoDelay=Y", 60));
    CHECK(warnings_of(sunday + "SocketTcpNoDelay=Y") == "");
}

TEST_CASE("Keys of QuickFIX/J and QuickFIX/n set their counterparts") {
    CHECK(setup_of(base + "SecretTags=58\nRedactFieldsInLogs=96, 91").journal.secret_tags ==
          std::vector<std::uint32_t>{58, 96, 91});
    CHECK(setup_of(base + "AllowUnknownEnumValues=Y").validation.allow_unknown_values);
    CHECK(setup_of(base + "RejectMessageOnUnhandledException=Y").session.max_redeliveries == 0);
}

TEST_CASE("A refused key is accepted only with the value that asks for nothing") {
    for (const char* keys :
         {"SocketConnectProtocol1=TCP", "ResetOnError=N", "SSLCheckCertificateRevocation=N"}) {
        CHECK(warnings_of(base + keys) == "");
    }
    for (const char* keys :
         {"SocketConnectProtocol1=VM_PIPE", "ResetOnError=Y", "ResetSeqTime=00:00:00",
          "ProxyDomain=CORP", "UseTCPProxy=Y", "SocketCABytes=x", "SocketConnectSourceHost1=h",
          "AppDataDictionary.FIX.4.4=a.xml"}) {
        CHECK(has(error_of(base + keys), "is not supported"));
    }
}

TEST_CASE("A file with no session, and a placeholder that is not expanded, draw warnings") {
    CHECK(has(warnings_of("[DEFAULT]\nHeartBtInt=5"), "nothing will connect"));
    Settings completed = Settings::from_text("[DEFAULT]" + go_acceptor.substr(9));
    completed.add_session();
    CHECK(resolve(completed).warnings.empty());
    CHECK(has(warnings_of(base + "FileStorePath=$(HOME)/store"), "taken as written"));
    CHECK(has(warnings_of(base + R"(FileStorePath=C:\Desk #2\store)"), "taken for a comment"));
    CHECK(warnings_of(base + R"(FileStorePath="C:\Desk #2\store")").empty());
    CHECK(warnings_of(base + "FileStorePath=store # was /var/store").empty());
}
