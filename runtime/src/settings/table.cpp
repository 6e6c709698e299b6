// The table of settings; foreign_rows.cpp ends it.
// After a change, run build/bin/settings_reference to update docs/.

#include "settings/table.hpp"

#include "settings/rows.hpp"

namespace fixgen::detail::cfg {

namespace {

constexpr std::int64_t kib = 1024;
constexpr std::int64_t gib = kib * kib * kib;
constexpr std::int64_t million = 1'000'000;
constexpr std::string_view host = "a host name or address";
constexpr std::string_view file = "a file";
constexpr std::string_view folder = "a folder";

Value log_level(LogLevel& target) {
    Value value = choice(target, "DEBUG|INFO|WARNING|ERROR");
    value.parse = [](const Value& v, std::string_view text, int) {
        const auto index = parse_choice(v, same_word(text, "FATAL") ? "ERROR" : text);  // llfix's
        v.as<LogLevel>() = index ? static_cast<LogLevel>(*index) : v.as<LogLevel>();
        return index.has_value();
    };
    return value;
}

void identity(Rows& t, SessionConfig& s) {
    t.group("Identity");
    t.add("ConnectionType", choice(s.role, "initiator|acceptor"),
          "Required. A session that has only one of SocketAcceptPort and SocketConnectHost may "
          "leave it out.");
    t.add("BeginString", begin_string(s.id.begin_string), "Required.", "begin_string");
    t.add("SenderCompID", text(s.id.sender_comp_id), "This side. Required.", "sender_comp_id");
    t.add("TargetCompID", text(s.id.target_comp_id), "The peer. Required.", "target_comp_id");
    t.add("SenderSubID", text(s.id.sender_sub_id), "Part of the session's identity.");
    t.add("SenderLocationID", text(s.id.sender_location_id), "Part of the session's identity.");
    t.add("TargetSubID", text(s.id.target_sub_id), "Part of the session's identity.");
    t.add("TargetLocationID", text(s.id.target_location_id), "Part of the session's identity.");
    t.add("SessionQualifier", text(s.id.qualifier),
          "Distinguishes initiators whose ids are otherwise equal. It is never sent.");
    t.add("DefaultApplVerID", appl_ver_id(s.default_appl_ver_id),
          "The application version of a FIXT session. The default is the dictionary's.",
          "default_app_ver_id");
    t.add("Enabled", flag(s.enabled), "With N the session waits for `enable_session`.");
}

void logon(Rows& t, Draft& d, SessionConfig& s) {
    t.group("Logon and header");
    t.add("HeartBtInt", whole_seconds(s.heartbeat_interval),
          "The heartbeat interval. An acceptor uses the peer's. 0 sends no heartbeats.",
          "heartbeat_interval_seconds");
    t.add("LogonTimeout", seconds(s.logon_timeout), "The wait for the answer to a Logon.",
          "logon_timeout_seconds");
    t.add("LogoutTimeout", seconds(s.logout_timeout), "The wait for the answer to a Logout.",
          "logout_timeout_seconds");
    t.add("Username", verbatim(s.username), "An initiator sends it (553); an acceptor demands it.",
          "logon_username");
    t.add("Password", secret(s.password), "An initiator sends it (554); an acceptor demands it.",
          "logon_password");
    t.add("NewPassword", secret(s.new_password), "An initiator sends it (925).",
          "logon_message_new_password");
    t.add("LogonTag<n>", numbered_tag_values(d.logon_tags),
          "One more field for our Logon, in its header if the dictionary has it there.");
    t.add("HeaderTags", tag_values(s.header_tags), "Fields for every header that we send.",
          "additional_static_header_tags");
    t.add("SecretTags", tags(d.setup.journal.secret_tags),
          "Masked in logs, admin replies and the journal, as password fields always are.");
    t.add("TimestampPrecision", precision(s.timestamp_precision),
          "The fraction in SendingTime. FIX 4.0 and 4.1 have none.",
          "timestamp_subseconds_precision");
    t.add("MillisecondsInTimeStamp", flag(d.milliseconds),
          "Y gives 3 digits and N none, unless TimestampPrecision is set.");
}

void recovery(Rows& t, SessionConfig& s) {
    t.group("Sequence numbers and resends");
    t.add("ResetOnLogon", flag(s.reset_on_logon), "Both numbers start at 1 with each logon.",
          "logon_reset_sequence_numbers");
    t.add("ResetOnLogout", flag(s.reset_on_logout), "Both numbers start at 1 after a logout.");
    t.add("ResetOnDisconnect", flag(s.reset_on_disconnect),
          "Both numbers start at 1 after any disconnect.");
    t.add("RefreshOnLogon", flag(s.refresh_on_logon),
          "Takes the numbers from the store again at each logon.");
    t.add("SendNextExpectedMsgSeqNum", flag(s.send_next_expected),
          "Sends NextExpectedMsgSeqNum(789) in our Logon.",
          "EnableNextExpectedMsgSeqNum logon_include_next_expected_seq_no");
    t.add("IgnoreNextExpectedMsgSeqNum", flag(s.ignore_next_expected),
          "Ignores the peer's 789, for a peer that gets it wrong. Gaps are then found as usual.");
    t.add("EnableLastMsgSeqNumProcessed", flag(s.send_last_processed),
          "Sends LastMsgSeqNumProcessed(369) in every header.",
          "include_last_processed_seqnum_in_header");
    t.add("ResendMode", choice(s.resend_mode, "Replay|GapFill|None"),
          "GapFill answers every ResendRequest with a gap fill. None also never asks for a resend, "
          "and resets at each logon.");
    t.add("ResendRequestChunkSize", number(s.resend_chunk_size, 0, no_limit),
          "Messages asked for at a time; 0 asks for all.", "MaxMessagesInResendRequest");
    t.add("ClosedResendInterval", flag(s.closed_resend_range),
          "A ResendRequest names the gap's last number, not infinity.");
    t.add("SendRedundantResendRequests", flag(s.send_redundant_resend_requests),
          "Asks again for each message that comes during a gap.");
    t.add("AllowResendBeforeLogon", flag(s.resend_before_logon),
          "An initiator serves a ResendRequest that comes before the answer to its Logon.");
    t.add("ResendTimeout", seconds(s.resend_timeout),
          "A resend that makes no progress for this long is asked for again.",
          "outgoing_resend_request_expire_in_secs");
    t.add("ResendRetries", number(s.resend_retries, 0, 1000),
          "How often it is asked for again before the session logs out.");
    t.add("MaxRedeliveries", number(s.max_redeliveries, 0, 1'000'000'000),
          "How often a message whose handler fails is asked for again, before it is rejected.");
    t.add("MaxResendRange", number(s.max_resend_range, 0, no_limit),
          "Replays at most this many of the last messages of a request, and gap-fills the rest; 0 "
          "has no cap.",
          "max_resend_range");
    t.add("PossResendOnReplay", flag(s.poss_resend_on_replay),
          "Replayed messages also carry PossResend(97).", "include_t97_during_resends");
    t.add("MaxGapQueue", bytes(s.max_gap_queue, 0, 64 * gib),
          "Memory for messages that arrive after a gap. What does not fit is asked for again.");
}

void schedule(Rows& t, Draft& d, Calendar& c) {
    t.group("Schedule");
    t.add("StartTime", wall_time(c.session.start),
          "When a period starts. If unset, the session never stops or resets.");
    t.add("EndTime", wall_time(c.session.end),
          "When a period ends. If it equals StartTime, a period is 24 hours.");
    t.add("StartDay", day(c.session.start_day), "With EndDay, makes the period weekly.");
    t.add("EndDay", day(c.session.end_day), "The day of EndTime.");
    t.add("Weekdays", weekdays(c.weekdays),
          "The days on which a daily period starts. The default is every day.",
          "schedule_week_days");
    t.add("LogonTime", wall_time(c.logon.start),
          "The earliest time to log on. The default is StartTime.");
    t.add("LogoutTime", wall_time(c.logon.end), "Logs out at this time. The default is EndTime.");
    t.add("LogonDay", day(c.logon.start_day), "The day of LogonTime. The default is StartDay.");
    t.add("LogoutDay", day(c.logon.end_day), "The day of LogoutTime. The default is EndDay.");
    t.add("TimeZone", zone(c.zone), "The zone of all times that name none.");
    t.add("UseLocalTime", flag(d.local_time), "Uses the machine's zone.");
    t.add("NonStopSession", flag(d.non_stop), "Overrides the times: never stops or resets.");
    t.add("ResetOnSchedule", flag(c.resets), "Both numbers start at 1 in each period.");
}

void validation(Rows& t, Draft& d, SessionConfig& s) {
    t.group("Dictionaries and validation");
    constexpr std::string_view linked = "a namespace or a dictionary's path";
    t.add("UseDataDictionary", flag(d.setup.dictionary.use), "With N, messages are untyped.");
    t.add("DataDictionary", text(d.setup.dictionary.application, linked),
          "Chooses among the linked dictionaries. If unset, BeginString chooses.",
          "application_dictionary_path");
    t.add("AppDataDictionary", text(d.app_dictionary, linked),
          "The same for a FIXT session. If unset, DefaultApplVerID chooses.");
    t.add("TransportDataDictionary", text(d.setup.dictionary.transport, linked),
          "The FIXT dictionary that it was compiled with.", "transport_dictionary_path");
    t.add("Validation", choice(d.validation, "strict|lenient"),
          "lenient accepts unknown tags, unknown enum values and any order in a group's entry. "
          "The keys below override it.");
    t.add("AllowExponents", flag(s.tolerance.allow_exponents),
          "Reads 3.0E6 in a price or quantity as 3000000, if a Decimal holds it exactly.");
    t.add("ExtraTags", tags(s.tolerance.extra_tags),
          "Accepts these tags in any message or group, though the dictionary lacks them there.");
    t.add("ExtraValues", enum_values(s.tolerance.extra_values),
          "Accepts these values, though the fields' enums lack them.");
    t.add("RejectInvalidMessage", flag(s.reject_invalid),
          "With N an invalid message is logged, and goes untyped to `on_message`.");
    t.add("ValidateFieldsOutOfOrder", flag(d.validate_order),
          "N accepts header fields among the body's.");
    t.add("ValidateFieldsHaveValues", flag(d.validate_values), "N accepts empty values.");
    t.add("ValidateUserDefinedFields", flag(d.validate_user_fields),
          "N accepts unknown tags from 5000 up.");
    t.add("AllowUnknownMsgFields", flag(d.allow_unknown_fields),
          "Y accepts tags that the dictionary does not give the message: only those below 5000 if "
          "`ValidateUserDefinedFields=Y` is set too.",
          "AllowUnknownMessageFields");
    t.add("ValidateUnorderedGroupFields", flag(d.validate_group_order),
          "N accepts any order after an entry's first field.", "validate_repeating_groups");
    t.add("ValidateEnumValues", flag(d.validate_enums), "N accepts values that an enum lacks.");
    t.add("ValidateLengthAndChecksum", flag(d.validate_length_and_checksum),
          "N accepts a wrong CheckSum. BodyLength frames the stream, so it must be right.",
          "ValidateChecksum");
    t.add("ValidateIncomingMessage", flag(d.validations_enabled), "N means `Validation=lenient`.",
          "validations_enabled");
    t.add("RequiresOrigSendingTime", flag(s.requires_orig_sending_time),
          "Rejects a possible duplicate that lacks OrigSendingTime(122).");
    t.add("CheckCompID", flag(s.check_comp_id), "Checks the CompIDs of each message.");
    t.add("CheckLatency", flag(s.check_latency), "Checks SendingTime against our clock.");
    t.add("MaxLatency", seconds(s.max_latency), "The largest difference that CheckLatency allows.");
}

void store(Rows& t, Draft& d, JournalOptions& j) {
    t.group("Store and message logs");
    t.add("FileStorePath", text(j.folder, folder),
          "Holds the journals. If unset, the store is in memory and ends with the process.",
          "outgoing_message_serialisation_path");
    t.add("FileStoreSync", flag(j.sync), "Syncs before each send, to survive power loss.");
    t.add("FileStoreSegmentSize", bytes(j.segment_size, 64 * kib, gib),
          "The size to which a journal's files grow.");
    t.add("FileStoreRetentionDays", number(d.retention_days, 0, 36'500),
          "Deletes files from before the last reset at this age. If unset, none is deleted.");
    t.add("PersistMessages", flag(j.keep_messages),
          "With N only the numbers are kept, and every resend is gap-filled.");
    t.add("FileLogPath", text(d.setup.log_folder, folder),
          "Holds two text logs for each session: one of events and one of messages.");
}

void throttles(Rows& t, SessionConfig& s) {
    t.group("Throttling");
    constexpr std::string_view actions = "Wait|Reject|Disconnect";
    t.add("OutboundThrottleLimit", number(s.outbound_throttle.limit, 0, million),
          "Application messages that we send in any window; 0 has no limit.",
          "client.throttle_limit");
    t.add("OutboundThrottleWindow", seconds(s.outbound_throttle.window),
          "The length of the throttle's window.");
    t.add("OutboundThrottleAction", choice(s.outbound_throttle.action, actions),
          "Queues the message, fails the send, or logs out.");
    t.add("OutboundThrottleCancelsFirst", flag(s.cancels_first),
          "An OrderCancelRequest goes ahead of queued messages, but never of its own order.");
    t.add("OutboundThrottleExpiry", seconds_or_zero(s.max_throttle_wait),
          "A queued message that is no cancel fails once it has waited this long; 0 is never.");
    t.add("OutboundThrottleCountsAll", flag(s.throttle_counts_all),
          "Session messages, such as Heartbeats, use up the limit too. They never wait.");
    t.add("MaxThrottleQueue", bytes(s.max_throttle_queue, kib, 64 * gib),
          "Memory for messages that wait for the throttle or the store. At half, their sources are "
          "held back.");
    t.add("InboundThrottleLimit", number(s.inbound_throttle.limit, 0, million),
          "Application messages that we take in any window; 0 has no limit.",
          "server.throttle_limit");
    t.add("InboundThrottleWindow", seconds(s.inbound_throttle.window),
          "The length of the throttle's window.");
    t.add("InboundThrottleAction", choice(s.inbound_throttle.action, actions),
          "Stops reading, sends a BusinessMessageReject, or logs out.", "server.throttle_action");
    t.add("InboundThrottleText", verbatim(s.throttle_reject_text), "The Text of that reject.",
          "throttler_reject_message");
}

void network(Rows& t, Draft& d, SessionSetup& s) {
    t.group("Initiators");
    t.add("SocketConnectHost<n>", numbered_hosts(d.hosts),
          "Required. Numbered keys name failover hosts, which are tried in order.",
          "primary_address secondary_address");
    t.add("SocketConnectPort<n>", numbered_ports(d.ports),
          "Required. A failover that lacks a host or a port takes the primary's.",
          "primary_port secondary_port");
    t.add("SocketConnectSourceHost", text(s.connect.source.host, host), "The local address.",
          "SocketLocalHost client.nic_address");
    t.add("SocketConnectSourcePort", port(s.connect.source.port), "The local port.",
          "SocketLocalPort");
    t.add("ConnectTimeout", seconds(s.connect.connect_timeout),
          "For the name look-up, and again for the connection and its TLS handshake.",
          "SocketConnectTimeout SocketTimeout connect_timeout_seconds");
    t.add("ReconnectInterval", series_of_seconds(d.reconnect_waits),
          "The wait after a disconnect. It doubles with each round in which every host fails.");
    t.add("MaxReconnectInterval", seconds(s.connect.max_reconnect_interval),
          "The longest wait between rounds.");
    ProxyOptions& proxy = s.connect.proxy;
    t.add("ProxyType", choice(proxy.type, "none|http|socks"),
          "Connects through an HTTP CONNECT or a SOCKS5 proxy.");
    t.add("ProxyHost", text(proxy.address.host, host), "The proxy's host.");
    t.add("ProxyPort", port(proxy.address.port), "The proxy's port.");
    t.add("ProxyVersion", text(d.proxy_version, "1.0 or 1.1 for http, 5 for socks"),
          "The default is the highest.");
    t.add("ProxyUser", verbatim(proxy.user), "For a proxy that demands a login.");
    t.add("ProxyPassword", secret(proxy.password), "Goes with ProxyUser.");

    t.group("Acceptors");
    t.add("SocketAcceptPort", port(s.accept.address.port),
          "Required. Sessions may share one; 0 takes any free port.", "accept_port");
    t.add("SocketAcceptHost", text(s.accept.address.host, host),
          "The address to listen on. The default is every IPv4 address.",
          "SocketAcceptAddress server.nic_address");
    t.add("SocketReuseAddress", flag(s.accept.reuse_address), "Sets SO_REUSEADDR.");
    t.add("SocketBacklog", number(s.accept.backlog, 1, million),
          "Connections that the kernel holds for us.", "pending_connection_queue_size");
    t.add("AllowedRemoteAddresses",
          list(s.accept.allowed_addresses, "addresses or networks, as in 10.0.0.0/8,::1"),
          "Who may log on to this session. If unset, anyone may.");
    t.add("AcceptorTemplate", flag(d.is_template),
          "The section makes a session for each Logon that matches it, where `*` matches any "
          "BeginString, CompID, SubID or LocationID.");
    t.add("MaxTemplateSessions", number(s.max_template_sessions, 0, million),
          "The most sessions that a template makes.");

    t.group("Sockets and limits");
    t.add("SocketNodelay", flag(s.socket.no_delay), "Sets TCP_NODELAY.",
          "SocketTcpNoDelay disable_nagle");
    t.add("SocketQuickAck", flag(s.socket.quick_ack), "Sets TCP_QUICKACK.", "quick_ack");
    t.add("SocketInterface", text(s.socket.interface, "a NIC's name"), "Binds to that NIC.",
          "nic_name");
    t.add("SocketSendBufferSize", bytes(s.socket.send_buffer, 0, gib), "0 leaves it to the kernel.",
          "SendBufferSize socket_tx_size");
    t.add("SocketReceiveBufferSize", bytes(s.socket.receive_buffer, 0, gib),
          "0 leaves it to the kernel.", "ReceiveBufferSize socket_rx_size");
    t.add("MaxMessageSize", bytes(s.session.max_message_size, 256, gib),
          "A peer that announces a larger message is dropped.");
    t.add("MaxGarbage", bytes(s.session.max_garbage, 256, gib),
          "A peer that sends this much in a row with no message in it is dropped.");
    t.add("MaxSendQueue", bytes(s.max_send_queue, kib, 64 * gib),
          "If this much output waits, a peer that reads nothing is dropped after half of "
          "SendStallTimeout.");
    t.add("SendStallTimeout", seconds(s.send_stall_timeout),
          "A peer that reads none of its waiting output for this long is dropped.");
    t.add("Worker", number(s.worker, -1, 1023),
          "The session's worker, from 0; -1 assigns workers in turn.");
}

void tls(Rows& t, Draft& d, TlsOptions& o) {
    t.group("TLS");
    t.add("SocketUseSSL", flag(d.use_tls),
          "Turns TLS on. The default is Y if a certificate, key or authority is set, or another "
          "TLS key of QuickFIX C++.",
          "SSLEnable use_ssl");
    t.add("CertificateFile", text(o.certificate_file, file), "Our PEM chain, leaf first.",
          "SocketCertificateFile ssl_certificate_pem_file");
    t.add("PrivateKeyFile", text(o.key_file, file), "If unset, the key is in CertificateFile.",
          "SocketPrivateKeyFile ssl_private_key_pem_file");
    t.add("PrivateKeyPassword", secret(o.key_password), "For an encrypted key.",
          "ssl_private_key_password");
    t.add("ServerCertificateFile", text(d.server_tls.certificate_file, file),
          "CertificateFile, for acceptors.");
    t.add("ServerCertificateKeyFile", text(d.server_tls.key_file, file),
          "PrivateKeyFile, for acceptors.");
    t.add("ClientCertificateFile", text(d.client_tls.certificate_file, file),
          "CertificateFile, for initiators.");
    t.add("ClientCertificateKeyFile", text(d.client_tls.key_file, file),
          "PrivateKeyFile, for initiators.");
    t.add("CertificationAuthoritiesFile", text(o.authority_file, file),
          "Whom to trust; an acceptor then demands a client certificate. If unset, an initiator "
          "trusts the system's authorities.",
          "SocketCAFile SSLCACertificate ssl_ca_pem_file");
    t.add("CertificationAuthoritiesDirectory", text(o.authority_directory, folder),
          "The same, as a folder of hashed names.");
    t.add("VerifyPeer", flag(o.verify_peer), "N checks neither certificate nor name.",
          "SSLValidateCertificates ssl_verify_peer");
    t.add("SocketInsecureSkipVerify", flag(d.skip_server_check),
          "Y means `VerifyPeer=N`, for initiators only.");
    t.add("NeedClientAuth", flag(d.need_client_certificate),
          "Whether an acceptor demands a client certificate. The default is Y if it has an "
          "authority.",
          "SSLRequireClientCertificate");
    t.add("CertificateVerifyLevel", number(d.verify_level, 0, 3),
          "For acceptors: 0 asks for no client certificate, 2 checks one if it comes, and 1 and 3 "
          "demand one.");
    t.add("ClientCertificateName",
          phrases(d.setup.accept.certificate_names, "names, with commas between"),
          "An acceptor's client must have one of them as its certificate's common or alternative "
          "name. `<TargetCompID>` in a name stands for the session's.");
    t.add("ClientCertificateFingerprint",
          list(d.setup.accept.certificate_fingerprints, "SHA-256 fingerprints"),
          "An acceptor's client must have one of these certificates.");
    t.add("CertificateRevocationListFile", text(o.revocation_file, file),
          "PEM or DER. Each authority in a peer's chain then needs a current list.");
    t.add("CertificateRevocationListDirectory", text(o.revocation_directory, folder),
          "The same, from every file in a folder.", "ssl_crl_path");
    t.add("SSLCheckCertificateRevocation", flag(d.check_revocation),
          "Y demands a list. If unset, with `SSLEnable` and no list, a certificate that says where "
          "its revocation is published is refused.");
    t.add("ServerName", text(o.server_name, host),
          "For SNI and the name check. The default is the host.",
          "SocketServerName SSLServerName SNIHostName");
    t.add("SSLCipherSuite", text(o.ciphers, "an OpenSSL cipher list"), "For TLS 1.2.");
    t.add("TLSCipherSuites", text(o.ciphers_1_3, "an OpenSSL cipher list"), "For TLS 1.3.");
    t.add("ssl_cipher_suite", text(d.llfix_ciphers, "an OpenSSL cipher list"),
          "For both versions.");
    t.add("SSLProtocol", tls_versions(d.tls_versions),
          "The versions to offer. None below 1.2 ever is.", "SSLProtocols EnabledProtocols");
    t.add("SocketMinimumTLSVersion", tls_versions(d.least_tls_version),
          "The lowest version to offer.", "ssl_version");
}

void engine(Rows& t, EngineConfig& e) {
    t.group("Threads and memory", true);
    t.add("Workers", number(e.workers, 1, 1024), "Threads that each own some of the sessions.");
    t.add("BusyPoll", flag(e.busy_poll), "Workers spin instead of sleeping.");
    t.add("CpuCore", cores(e.cpu_cores), "Pins each worker in turn.");
    t.add("HandlerThreads", number(e.handler_threads, 0, 1024),
          "A pool for handlers; 0 runs them on the workers.");
    t.add("HandlerCpuCore", cores(e.handler_cpu_cores), "Pins each handler thread in turn.");
    t.add("QueueSize", bytes(e.queue_size, kib, 64 * gib),
          "The size of each queue between threads. One session may fill a quarter.");
    t.add("ReceiveSize", bytes(e.receive_size, 1, gib), "The most that one read takes.",
          "receive_size");
    t.add("NumaNode", number(e.numa_node, -1, 1023), "Binds to this node; -1 to none.",
          "numa_bind_node");
    t.add("NumaAllocations", flag(e.numa_allocations), "Also takes memory from NumaNode.",
          "numa_aware_allocations");
    t.add("LockPages", flag(e.lock_pages), "Locks the process's pages in memory.", "lock_pages");

    t.group("Connections before logon", true);
    t.add("MaxPendingConnections", number(e.max_pending_connections, 1, million),
          "Beyond this many, the oldest is closed.");
    t.add("PendingTimeout", seconds(e.pending_timeout), "The time for a TLS handshake and a Logon.",
          "accept_timeout_seconds");
    t.add("MaxLogonSize", bytes(e.max_logon_size, 256, gib),
          "The largest first message of a connection.");

    t.group("Standby", true);
    t.add("PostgresUrl", secret(e.standby.url),
          "Replicates every session to this database, and elects one engine to run them.");
    t.add("Replication", choice(e.standby.replication, "sync|async"),
          "With sync, a message is committed before it is sent. With async, it is sent first.");
    t.add("FailoverTimeout", seconds(e.standby.failover_timeout),
          "An owner that is silent or cut off for this long is replaced. From 0.2 to 3600.");
    t.add("StandbyGroup", text(e.standby.group),
          "Engines of one group replace each other. The default is the group that has these "
          "sessions.");

    t.group("Log", true);
    t.add("LogLevel", log_level(e.log.level),
          "DEBUG adds every message. `set_engine_log_level` changes it at run time.", "log_level");
    t.add("LogFile", text(e.log.file, file), "The default is stderr.", "log_file");
    t.add("LogQueueSize", bytes(e.log.queue_bytes, 64 * kib, gib),
          "Memory for lines that wait to be written. Further lines are dropped and counted.");
    t.add("IgnoreSighup", flag(e.log.ignore_sighup), "The whole process ignores SIGHUP.",
          "ignore_sighup");

    t.group("Admin port and metrics", true);
    AdminConfig& a = e.admin;
    t.add("ReloadOnSighup", flag(e.reload_on_sighup), "SIGHUP does what `reload` does.");
    t.add("ExpectNewSessions", flag(e.expect_new_sessions),
          "The program is ready for sessions from a template or an operator's reload. Only one "
          "that calls `Session::index()` or `set_user_data()` has to say so.");
    t.add("AdminPort", port(a.port), "The port for `fixgen admin`. If unset or 0, it is off.",
          "management_server_port");
    t.add("AdminHost", text(a.host, host), "Any address but loopback requires AdminToken.",
          "management_server_nic_ip");
    t.add("AdminToken", secret(a.token), "Clients must give it before any command.");
    t.add("AdminCpuCore", number(a.cpu_core, -1, 1023), "Pins the admin thread; -1 does not.",
          "management_server_cpu_core_id");
    t.add("AdminMaxConnections", number(a.max_connections, 1, 1000),
          "The limit for each of the admin and metrics ports.");
    t.add("AdminMaxRequestSize", bytes(a.max_request_size, 256, kib * kib),
          "A longer request closes the connection.");
    t.add("AdminMaxRequestRate", number(a.max_requests_per_second, 1, million),
          "Requests a second on one connection. More are delayed.");
    t.add("AdminIdleTimeout", seconds(a.idle_timeout),
          "Closes a silent connection. A new one has at most 10 s for its first request.");
    t.add("MetricsPort", port(a.metrics_port), "Serves /metrics and /health. If unset, it is off.");
    t.add("MetricsHost", text(a.metrics_host, host),
          "On any address but loopback, /metrics requires AdminToken as a bearer token.");
    t.add("LatencyHistograms", flag(e.latency_histograms),
          "Measures socket-to-handler and send-to-socket times.");
}

}  // namespace

std::vector<Setting> make_table(Draft& draft) {
    Rows table;
    SessionConfig& session = draft.setup.session;
    identity(table, session);
    logon(table, draft, session);
    recovery(table, session);
    schedule(table, draft, draft.calendar);
    validation(table, draft, session);
    store(table, draft, draft.setup.journal);
    throttles(table, session);
    network(table, draft, draft.setup);
    tls(table, draft, draft.setup.tls);
    engine(table, draft.engine);
    add_foreign_rows(table, draft);
    return std::move(table.rows);
}

}  // namespace fixgen::detail::cfg
