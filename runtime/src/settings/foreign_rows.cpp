// The keys that only other engines have. Each is honoured, has no effect, or is refused.

#include "settings/rows.hpp"

namespace fixgen::detail::cfg {

namespace {

void only_in_quickfix_ports(Rows& t, Draft& d) {
    t.group("Keys that only QuickFIX/J or QuickFIX/n has");
    t.add("DynamicSession", flag(d.dynamic_session), "Y means `Enabled=N` for an initiator.");
    t.add("RedactFieldsInLogs", tags(d.setup.journal.secret_tags), "More SecretTags.");
    t.add("AllowUnknownEnumValues", flag(d.allow_unknown_enums),
          "The opposite of ValidateEnumValues, which overrides it.");
    t.add("RejectMessageOnUnhandledException", flag(d.reject_on_exception),
          "Y means `MaxRedeliveries=0`.");
}

void only_in_llfix(Rows& t, Draft& d) {
    t.group("Keys that only llfix has");
    Value primary = flag(d.llfix_primary);
    primary.show = [](const Value& v) { return std::string(v.as<bool>() ? "true" : "false"); };
    t.add("starts_as_primary_instance", primary,
          "N means `Enabled=N`, or with PostgresUrl that the engine leaves the first election to "
          "others. Y must be written `true`.");
    t.add("dictionary_validations_enabled", flag(d.llfix_dictionary_checks),
          "N means `Validation=lenient`.");
    t.add("cpu_core_id", number(d.llfix_core, -1, 1023),
          "Gives these sessions a worker on that core, in place of CpuCore.");
    t.add("max_allowed_message_age_seconds", number(d.llfix_max_age, 0, 31'536'000),
          "Sets CheckLatency and MaxLatency; 0 turns the check off.");
    t.add("replay_messages_on_incoming_resend_request", flag(d.replay),
          "Sets ResendMode to Replay or GapFill.");
    t.add("max_serialised_file_size", bytes(d.llfix_file_size, 0, no_limit),
          "Sets FileStoreSegmentSize, within its range; 0 means `PersistMessages=N`.");
    t.add("throttle_window_in_milliseconds", milliseconds(d.llfix_window),
          "Sets both throttle windows.");
    t.add("start_hour_utc", number(d.start_hour, -1, 23), "Sets StartTime; -1 does not.");
    t.add("start_minute_utc", number(d.start_minute, -1, 59), "Sets StartTime; -1 does not.");
    t.add("end_hour_utc", number(d.end_hour, -1, 23), "Sets EndTime; -1 does not.");
    t.add("end_minute_utc", number(d.end_minute, -1, 59), "Sets EndTime; -1 does not.");
}

void without_effect(Rows& t) {
    t.group("Keys with no effect");
    const auto add = [&](std::string_view first, std::string_view others, std::string_view why) {
        t.add(first, no_effect(), why, others);
    };
    add("ScreenLog*", "SLF4JLog* ScreenIncludeMilliseconds",
        "use LogLevel, or FileLogPath for messages");
    add("FileLogBackupPath",
        "FileLogHeartbeats FileIncludeMilliseconds FileIncludeTimeStampForMessages "
        "LogMessageWhenSessionNotFound RedactionLogText",
        "logs have one form, and any tool may rotate them");
    add("logger_async", "logger_buffer_capacity", "the log has its own thread; see LogQueueSize");
    add("Description", "", "it is only a label");
    add("HttpAcceptPort", "", "use AdminPort and MetricsPort");
    add("ContinueInitializationOnError", "", "a fault in any session stops the start");
    add("SendResetSeqNumFlag", "", "use ResetOnLogon");
    add("server.logon_reset_sequence_numbers", "server.logon_include_next_expected_seq_no",
        "as in llfix, it is only for clients");
    add("client.throttle_action", "", "as in llfix, a client waits; see OutboundThrottleAction");
    add("ValidateSequenceNumbers", "", "numbers are always checked; see ResendMode");
    add("ResendSessionLevelRejects", "", "a stored Reject is always resent");
    add("ForceResendWhenCorruptedStore", "", "what the store lacks is gap-filled, and reported");
    add("TestRequestDelayMultiplier",
        "HeartBeatTimeoutMultiplier outgoing_test_request_interval_multiplier",
        "the waits for a silent peer follow from HeartBtInt alone");
    add("SendLogoutBeforeDisconnectFromTimeout", "", "a silent peer is disconnected in one way");
    add("PreserveMessageFieldsOrder", "", "received bytes are never reordered");
    add("Encoding", "", "fields are bytes, and are never converted");
    add("FileStoreMaxCachedMsgs",
        "replay_message_cache_initial_size refresh_resend_cache_during_promotion",
        "resends are read from the journal");
    add("sequence_store_file_path", "",
        "the journal holds the numbers; set them with `fixgen journal`");
    add("incoming_message_serialisation_path", "",
        "one journal holds both directions, in outgoing_message_serialisation_path");
    add("HostSelectionPolicy", "HostSelectionPolicyPriorityStartOverInterval",
        "hosts are tried in order");
    add("UseSNI", "EndpointIdentificationAlgorithm",
        "an initiator always sends the server's name, and checks it unless VerifyPeer=N");
    add("KeyStoreType", "TrustStoreType KeyManagerFactoryAlgorithm TrustManagerFactoryAlgorithm",
        "certificates and keys are PEM files");
    add("SocketIgnoreProxy", "", "the system's proxy is never used");
    add("SocketKeepAlive", "SocketReceiveTimeout", "heartbeats find a dead peer");
    add("SocketLinger", "SocketOobInline SocketTrafficClass", "the kernel's default applies");
    add("send_try_count",
        "SocketSynchronousWrites SocketSynchronousWriteTimeout SocketSendTimeout "
        "MaxScheduledWriteRequests",
        "writes never block; see MaxSendQueue and SendStallTimeout");
    add("rx_buffer_capacity", "tx_encode_buffer_capacity InChanCapacity",
        "buffers grow as needed; see MaxMessageSize");
    add("nic_ringbuffer_rx_size", "nic_ringbuffer_tx_size", "set the NIC's rings with ethtool");
    add("enable_simd_avx2", "", "the processor's best instructions are always used");
    add("worker_thread_count", "", "use Workers");
    add("async_io_timeout_nanoseconds", "max_poll_events busy_poll_microseconds spin_count",
        "a worker sleeps until there is work, or spins with BusyPoll=Y");
}

void unsupported(Rows& t) {
    t.group("Keys that are refused");
    const auto add = [&](std::string_view first, std::string_view others, std::string_view why) {
        t.add(first, refused(), why, others);
    };
    add("MySQL*",
        "PostgreSQL* Odbc* Jdbc* JndiContextFactory JndiProviderURL SQLStore* SQLLog* MongoStore* "
        "MongoLog* Sleepycat*",
        "there is no database store or log; use FileStorePath");
    add("SocketKeyStore*", "SocketTrustStore* SSLCertificate SSLCertificatePassword",
        "key stores cannot be read; export PEM files and use CertificateFile");
    add("SocketPrivateKeyBytes", "SocketCertificateBytes SocketCABytes",
        "put it in a PEM file, and use CertificateFile or CertificationAuthoritiesFile");
    add("CipherSuites", "", "give OpenSSL's names in SSLCipherSuite and TLSCipherSuites");
    add("ProxyDomain", "ProxyWorkstation", "there is no NTLM login to a proxy, only a password");
    add("UseTCPProxy", "", "the PROXY protocol's header is not read");
    add("DynamicSessions", "DynamicQualifier", "give a section with `AcceptorTemplate=Y`");
    add("SocketConnectSourceHost*", "SocketConnectSourcePort* SocketLocalHost* SocketLocalPort*",
        "all of a session's hosts share one local address; give it without a number");
    add("AppDataDictionary.*", "",
        "a session has one application dictionary; give it as AppDataDictionary");
    add("ResetSeqTime", "",
        "set StartTime and EndTime to that time, or use the admin command `reset`");
    add("ResetOnError", "DisconnectOnError",
        "an invalid message is rejected and the session goes on; log out in `on_invalid`");
    add("RejectGarbledMessage", "", "a garbled message is dropped, and asked for again");
    add("FirstFieldInGroupIsDelimiter", "",
        "the dictionary fixes a group's delimiter; change it with an overlay");
    add("DisableHeartBeatCheck", "",
        "a silent peer is always disconnected, unless HeartBtInt is 0");
    add("HeartBtIntOverride", "", "an acceptor takes the peer's HeartBtInt");
    add("AllowPosDup", "", "only the session sets PossDupFlag(43)");
    add("CmeEnhancedResend", "IgnorePossDupResendRequests", "resends follow the standard");
    t.add("SocketConnectProtocol*", refused("TCP|SOCKET"), "all but TCP or SOCKET is refused",
          "SocketAcceptProtocol");
}

}  // namespace

void add_foreign_rows(Rows& table, Draft& draft) {
    only_in_quickfix_ports(table, draft);
    only_in_llfix(table, draft);
    without_effect(table);
    unsupported(table);
}

}  // namespace fixgen::detail::cfg
