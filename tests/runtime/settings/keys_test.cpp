// What each key of QuickFIX's and llfix's does.

#include "settings/table.hpp"
#include "support.hpp"

using namespace settings_test;

namespace {

using Tags = cfg::TagValues;
using Hosts = std::vector<Endpoint>;

struct Effect {
    std::string keys;
    bool (*holds)(const EngineConfig&, const SessionSetup&, const SessionConfig&);
};

#define GIVES(...)                                                                     \
    []([[maybe_unused]] const EngineConfig& e, [[maybe_unused]] const SessionSetup& s, \
       [[maybe_unused]] const SessionConfig& c) -> bool { return __VA_ARGS__; }

// Each effect must hold with its keys, and not without them.
void check(const std::string& before, const std::string& after,
           const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        INFO(effect.keys);
        for (const bool given : {false, true}) {
            const ResolvedSettings all =
                resolve_text(std::string(before).append(given ? effect.keys : "").append(after));
            const SessionSetup& setup = all.sessions.at(0);
            CHECK(effect.holds(all.engine, setup, setup.session) == given);
            for (const std::string& warning : all.warnings) {
                CHECK(has(warning, "replaces the value"));
            }
        }
    }
}

const std::string llfix_client = "[CLIENT]\nprimary_address=venue\nprimary_port=1\n";
const std::string llfix_server = "[SERVER]\naccept_port=2\n";
const std::string llfix_session =
    "\n[SESSION1]\nbegin_string=FIXT.1.1\nsender_comp_id=A\ntarget_comp_id=B\n";

}  // namespace

// The keys of schedules are in schedule_test.cpp.
TEST_CASE("QuickFIX's keys of the protocol take effect") {
    check(
        base, "",
        {
            {"ConnectionType=acceptor", GIVES(c.role == Role::Acceptor)},
            {"BeginString=FIX.4.2", GIVES(c.id.begin_string == "FIX.4.2")},
            {"SenderCompID=S\nSenderSubID=s\nSenderLocationID=l\nTargetCompID=T\nTargetSubID=t\n"
             "TargetLocationID=m\nSessionQualifier=q",
             GIVES(to_string(c.id) == "FIX.4.4:S/s/l->T/t/m:q")},
            {"BeginString=FIXT.1.1\nDefaultApplVerID=FIX.5.0SP2",
             GIVES(c.default_appl_ver_id == "9")},
            {"BeginString=FIXT.1.1\nDefaultApplVerID=7", GIVES(c.default_appl_ver_id == "7")},
            {"HeartBtInt=17", GIVES(c.heartbeat_interval == 17s)},
            {"LogonTimeout=3", GIVES(c.logon_timeout == 3s)},
            {"LogoutTimeout=0.25", GIVES(c.logout_timeout == 250ms)},
            {"ResetOnLogon=Y", GIVES(c.reset_on_logon)},
            {"ResetOnLogout=Y", GIVES(c.reset_on_logout)},
            {"ResetOnDisconnect=Y", GIVES(c.reset_on_disconnect)},
            {"RefreshOnLogon=Y", GIVES(c.refresh_on_logon)},
            {"PersistMessages=N",
             GIVES(!s.journal.keep_messages && c.resend_mode == ResendMode::GapFill)},
            {"FileStorePath=my store", GIVES(s.journal.folder == "my store")},
            {"FileStorePath=s\nFileStoreSync=Y", GIVES(s.journal.sync)},
            {"FileLogPath=logs", GIVES(s.log_folder == "logs")},
            {"SendNextExpectedMsgSeqNum=Y", GIVES(c.send_next_expected)},
            {"EnableNextExpectedMsgSeqNum=Y", GIVES(c.send_next_expected)},
            {"EnableLastMsgSeqNumProcessed=Y", GIVES(c.send_last_processed)},
            {"ResendRequestChunkSize=2500", GIVES(c.resend_chunk_size == 2500)},
            {"SendRedundantResendRequests=Y", GIVES(c.send_redundant_resend_requests)},
            {"UseDataDictionary=N", GIVES(!s.dictionary.use)},
            {"DataDictionary=../spec/FIX44.xml",
             GIVES(s.dictionary.application == "../spec/FIX44.xml")},
            {"BeginString=FIXT.1.1\nAppDataDictionary=a.xml\nTransportDataDictionary=t.xml",
             GIVES(s.dictionary.application == "a.xml" && s.dictionary.transport == "t.xml")},
            {"Validation=lenient", GIVES(s.validation == Validation::lenient())},
            {"ValidateFieldsOutOfOrder=N", GIVES(s.validation.allow_misplaced_header)},
            {"ValidateFieldsHaveValues=N", GIVES(s.validation.allow_empty_values)},
            {"ValidateUserDefinedFields=N", GIVES(s.validation.allow_user_defined_tags)},
            {"ValidateUnorderedGroupFields=N", GIVES(s.validation.allow_any_member_order)},
            {"ValidateLengthAndChecksum=N", GIVES(s.validation.allow_wrong_checksum)},
            {"ValidateIncomingMessage=N", GIVES(s.validation == Validation::lenient())},
            {"AllowUnknownMsgFields=Y\nValidateUserDefinedFields=N",
             GIVES(s.validation.allow_unknown_tags)},
            {"AllowExponents=Y", GIVES(c.tolerance.allow_exponents)},
            {"ExtraTags=9001, 9002", GIVES(c.tolerance.extra_tags == std::vector{9001U, 9002U})},
            {"ExtraValues=54:Z, 167 : MY TYPE",
             GIVES(c.tolerance.extra_values == Tags{{54, "Z"}, {167, "MY TYPE"}})},
            {"RejectInvalidMessage=N", GIVES(!c.reject_invalid)},
            {"AllowResendBeforeLogon=Y", GIVES(c.resend_before_logon)},
            {"IgnoreNextExpectedMsgSeqNum=Y", GIVES(c.ignore_next_expected)},
            {"CheckCompID=N", GIVES(!c.check_comp_id)},
            {"CheckLatency=N", GIVES(!c.check_latency)},
            {"MaxLatency=9", GIVES(c.max_latency == 9s)},
            {"MillisecondsInTimeStamp=N", GIVES(c.timestamp_precision == 0)},
            {"TimestampPrecision=6\nMillisecondsInTimeStamp=Y", GIVES(c.timestamp_precision == 6)},
            {"TimestampPrecision=NANOS", GIVES(c.timestamp_precision == 9)},
            {"LogonTag1=9=x\nLogonTag1=\nLogonTag=7001=a=b",
             GIVES(c.logon_tags == Tags{{7001, "a=b"}})},
        });
}

TEST_CASE("QuickFIX's keys of the network take effect") {
    check(
        base, "",
        {
            {"ReconnectInterval=60",
             GIVES(s.connect.reconnect_interval == 60s && s.connect.max_reconnect_interval == 60s)},
            {"SocketConnectHost10=c\nSocketConnectPort2=3\nSocketConnectHost1=[::1]"
             "\nSocketConnectPort1=2",
             GIVES(s.connect.hosts == Hosts{{"venue", 1}, {"::1", 2}, {"venue", 3}, {"c", 1}})},
            {"SocketConnectSourceHost=h\nSocketConnectSourcePort=5",
             GIVES(s.connect.source == Endpoint{"h", 5})},
            {"SocketAcceptHost=h\nSocketAcceptPort=5", GIVES(s.accept.address == Endpoint{"h", 5})},
            {"SocketAcceptAddress=h", GIVES(s.accept.address.host == "h")},
            {"SocketReuseAddress=N", GIVES(!s.accept.reuse_address)},
            {"SocketNodelay=N", GIVES(!s.socket.no_delay)},
            {"SocketSendBufferSize=4096", GIVES(s.socket.send_buffer == 4096)},
            {"SocketReceiveBufferSize=64 KiB", GIVES(s.socket.receive_buffer == 65536)},
            {"SendBufferSize=1\nReceiveBufferSize=2",
             GIVES(s.socket.send_buffer == 1 && s.socket.receive_buffer == 2)},
            {"AllowedRemoteAddresses=::1, 10.0.0.0/8",
             GIVES(s.accept.allowed_addresses == std::vector<std::string>{"::1", "10.0.0.0/8"})},
            {"SocketUseSSL=Y", GIVES(s.tls.enabled && s.tls.verify_peer)},
            {"ClientCertificateFile=c\nClientCertificateKeyFile=k\nServerCertificateFile=other",
             GIVES(s.tls.enabled && s.tls.certificate_file == "c" && s.tls.key_file == "k")},
            {"ConnectionType=acceptor\nServerCertificateFile=c\nServerCertificateKeyFile=k",
             GIVES(s.tls.enabled && s.tls.certificate_file == "c" && s.tls.key_file == "k")},
            {"CertificationAuthoritiesFile=ca",
             GIVES(s.tls.enabled && s.tls.authority_file == "ca")},
            {"CertificationAuthoritiesDirectory=d",
             GIVES(s.tls.enabled && s.tls.authority_directory == "d")},
            {"BusyPoll=Y\nWorkers=2\nCpuCore=3,1\nAdminPort=9",
             GIVES(e.busy_poll && e.workers == 2 && e.cpu_cores == std::vector{3, 1} &&
                   e.admin.port == 9)},
        });
}

TEST_CASE("llfix's engine, client and server keys take effect") {
    check("[ENGINE]\n", '\n' + llfix_client + llfix_session,
          {
              {"log_level=WARNING", GIVES(e.log.level == LogLevel::Warning)},
              {"log_level=FATAL", GIVES(e.log.level == LogLevel::Error)},
              {"log_file=log.txt", GIVES(e.log.file == "log.txt")},
              {"management_server_port=42", GIVES(e.admin.port == 42)},
              {"management_server_nic_ip=::1", GIVES(e.admin.host == "::1")},
              {"management_server_cpu_core_id=1", GIVES(e.admin.cpu_core == 1)},
          });
    for (const std::string& instance : {llfix_client, llfix_server}) {
        check(instance, llfix_session,
              {
                  {"cpu_core_id=3", GIVES(e.cpu_cores == std::vector{3} && s.worker == 0)},
                  {"nic_name=eth1", GIVES(s.socket.interface == "eth1")},
                  {"nic_address=h",
                   GIVES((c.role == Role::Acceptor ? s.accept.address : s.connect.source).host ==
                         "h")},
                  {"socket_rx_size=7\nsocket_tx_size=8",
                   GIVES(s.socket.receive_buffer == 7 && s.socket.send_buffer == 8)},
                  {"disable_nagle=false", GIVES(!s.socket.no_delay)},
                  {"quick_ack=true", GIVES(s.socket.quick_ack)},
                  {"receive_size=4096", GIVES(e.receive_size == 4096)},
              });
    }
    check(llfix_client, llfix_session,
          {
              {"secondary_address=b\nsecondary_port=2",
               GIVES(s.connect.hosts == Hosts{{"venue", 1}, {"b", 2}})},
          });
    check(llfix_server, llfix_session,
          {
              {"accept_timeout_seconds=5", GIVES(e.pending_timeout == 5s)},
              {"pending_connection_queue_size=32", GIVES(s.accept.backlog == 32)},
          });
    const SessionSetup server = resolve_text(llfix_server + llfix_session).sessions.at(0);
    CHECK(server.accept.address.port == 2);
    CHECK(server.instance == "SERVER");
}

TEST_CASE("llfix's session keys take effect") {
    check(llfix_client + llfix_session, "",
          {
              {"heartbeat_interval_seconds=5", GIVES(c.heartbeat_interval == 5s)},
              {"timestamp_subseconds_precision=MICRO", GIVES(c.timestamp_precision == 6)},
              {"timestamp_subseconds_precision=NONE", GIVES(c.timestamp_precision == 0)},
              {"additional_static_header_tags=50=X,57=Y",
               GIVES(c.header_tags == Tags{{50, "X"}, {57, "Y"}})},
              {"include_last_processed_seqnum_in_header=true", GIVES(c.send_last_processed)},
              {"default_app_ver_id=9", GIVES(c.default_appl_ver_id == "9")},
              {"logon_username=u\nlogon_password=p\nlogon_message_new_password=n",
               GIVES(c.username == "u" && c.password == "p" && c.new_password == "n")},
              {"logon_reset_sequence_numbers=true", GIVES(c.reset_on_logon)},
              {"logon_include_next_expected_seq_no=true", GIVES(c.send_next_expected)},
              {"logon_timeout_seconds=7\nlogout_timeout_seconds=8",
               GIVES(c.logon_timeout == 7s && c.logout_timeout == 8s)},
              {"validations_enabled=false", GIVES(s.validation == Validation::lenient())},
              {"max_allowed_message_age_seconds=4", GIVES(c.check_latency && c.max_latency == 4s)},
              {"validate_repeating_groups=false", GIVES(s.validation.allow_any_member_order)},
              {"replay_messages_on_incoming_resend_request=true",
               GIVES(c.resend_mode == ResendMode::Replay)},
              {"max_resend_range=100", GIVES(c.max_resend_range == 100)},
              {"include_t97_during_resends=true", GIVES(c.poss_resend_on_replay)},
              {"outgoing_resend_request_expire_in_secs=9", GIVES(c.resend_timeout == 9s)},
              {"throttle_window_in_milliseconds=250", GIVES(c.outbound_throttle.window == 250ms)},
              {"throttle_limit=5",
               GIVES(c.outbound_throttle.limit == 5 && c.inbound_throttle.limit == 0)},
              {"OutboundThrottleAction=DISCONNECT",
               GIVES(c.outbound_throttle.action == ThrottleAction::Disconnect)},
              {"outgoing_message_serialisation_path=out", GIVES(s.journal.folder == "out")},
              {"max_serialised_file_size=67108864", GIVES(s.journal.segment_size == 67108864)},
              {"max_serialised_file_size=0", GIVES(!s.journal.keep_messages)},
          });
    check(
        llfix_server + llfix_session, "",
        {
            {"throttle_limit=5",
             GIVES(c.inbound_throttle.limit == 5 && c.outbound_throttle.limit == 0)},
            {"throttle_action=REJECT", GIVES(c.inbound_throttle.action == ThrottleAction::Reject)},
            {"throttler_reject_message=Slow down", GIVES(c.throttle_reject_text == "Slow down")},
        });
}

TEST_CASE("llfix's sessions keep its defaults, and each of its cores gets a worker") {
    const auto all = resolve_text(llfix_client + "cpu_core_id=5" + llfix_session + llfix_server +
                                  "cpu_core_id=2" + llfix_session + llfix_session);
    const SessionSetup& first = all.sessions.at(0);
    CHECK(to_string(first.session.id) == "FIXT.1.1:A->B");
    CHECK(first.session.timestamp_precision == 9);
    CHECK(first.session.resend_mode == ResendMode::GapFill);
    CHECK_FALSE(first.session.check_latency);
    CHECK(first.journal.folder == "messages_outgoing");
    CHECK(all.engine.workers == 2);
    CHECK(all.engine.cpu_cores == std::vector{5, 2});
    CHECK(all.sessions.at(2).worker == 1);
    CHECK(all.sessions.at(2).session.role == Role::Acceptor);
}

TEST_CASE("A key with no meaning here draws a warning, and one that is unsafe to skip an error") {
    for (const std::string key :
         {"send_try_count", "rx_buffer_capacity", "tx_encode_buffer_capacity", "max_poll_events",
          "async_io_timeout_nanoseconds", "enable_simd_avx2", "replay_message_cache_initial_size",
          "sequence_store_file_path", "incoming_message_serialisation_path",
          "ScreenLogShowEvents"}) {
        CHECK(resolve_text(base + key + "=1")
                  .warnings.at(0)
                  .starts_with("f.cfg:9: warning: " + key + " has no effect"));
    }
    for (const std::string key : {"MySQLStoreDatabase", "PostgreSQLStoreHost", "OdbcStoreUser",
                                  "JdbcURL", "SocketKeyStore", "ProxyWorkstation"}) {
        CHECK(error_of(base + key + "=x")
                  .starts_with("f.cfg:9: error: " + key + " is not supported"));
    }
}

TEST_CASE("AllowUnknownMsgFields alone admits users' tags too, and says so") {
    const ResolvedSettings settings = resolve_text(base + "AllowUnknownMsgFields=Y");
    CHECK(settings.sessions.at(0).validation.allow_unknown_tags);
    CHECK(has(settings.warnings.at(0), "set ValidateUserDefinedFields to Y or N"));
}

TEST_CASE("A tolerance that could admit nothing is refused by its line") {
    for (const char* line : {"ExtraTags=x", "ExtraTags=0", "ExtraTags=10000000", "ExtraValues=54",
                             "ExtraValues=54:", "ExtraValues=54=Z", "ExtraValues=Side:Z",
                             "ExtraValues=54:Z 40:Q", "ExtraValues=35:U1"}) {
        CHECK_MESSAGE(error_of(base + line).starts_with("f.cfg:9: error: "), std::string(line));
    }
}

TEST_CASE("Every setting accepts the default that it shows, and refuses nonsense by its line") {
    for (const cfg::Setting& setting : cfg::catalog()) {
        const cfg::Value& value = setting.value;
        if (value.show == nullptr) {
            continue;
        }
        const std::string line = base + std::string(setting.name) + '=';
        INFO(line);
        const std::string usual = value.show(value);
        if (!usual.empty() && !(usual == "-1" && value.min >= 0)) {
            CHECK(error_of(line + usual) == "accepted");
        }
        if (value.min != value.max) {
            CHECK(has(error_of(line + std::to_string(value.min - 1)), "f.cfg:9: error: "));
            CHECK(has(error_of(line + std::to_string(std::uint64_t(value.max) + 1)),
                      value.allowed()));
            CHECK(has(error_of(line + "12x"), "f.cfg:9: error: "));
        }
    }
}
