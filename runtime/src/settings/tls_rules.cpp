// Whether a session uses TLS, and how. It never does less than the file's own engine would.

#include <fmt/format.h>

#include "settings/rules.hpp"

namespace fixgen::detail::cfg {

namespace {

using Text = std::string_view;

constexpr Text go_certificate = "SocketCertificateFile SocketPrivateKeyFile";

// QuickFIX C++ has no key that turns TLS on, so any of its TLS keys does.
constexpr Text turn_tls_on =
    "CertificateFile PrivateKeyFile ServerCertificateFile ServerCertificateKeyFile "
    "ClientCertificateFile ClientCertificateKeyFile CertificationAuthoritiesFile "
    "CertificationAuthoritiesDirectory SocketCertificateFile SocketPrivateKeyFile SocketCAFile "
    "SSLCACertificate SSLProtocol SSLCipherSuite TLSCipherSuites CertificateVerifyLevel "
    "CertificateRevocationListFile CertificateRevocationListDirectory";

// In their own engines these do nothing until another key turns TLS on.
constexpr Text need_tls_on =
    "ssl_certificate_pem_file ssl_private_key_pem_file ssl_ca_pem_file ssl_cipher_suite "
    "ssl_version SSLProtocols EnabledProtocols SocketMinimumTLSVersion ServerName "
    "SocketServerName SSLServerName SNIHostName PrivateKeyPassword ssl_crl_path";

bool uses_tls(const Draft& draft, const GivenKeys& given, bool acceptor) {
    if (draft.use_tls == true) {
        return true;
    }
    if (const SettingEntry* entry = given.spelled(go_certificate)) {
        if (draft.use_tls == false) {
            given.warn("SocketUseSSL", fmt::format("TLS is on despite this N: {} turns it on, as "
                                                   "in QuickFIX/Go",
                                                   entry->written));
        }
        return true;
    }
    const SettingEntry* entry = given.spelled(turn_tls_on);
    if (entry == nullptr && acceptor && draft.need_client_certificate == true) {
        entry = given.find("NeedClientAuth");
    }
    if (entry != nullptr && !draft.use_tls) {
        return true;
    }
    entry = entry != nullptr ? entry : given.spelled(need_tls_on);
    if (const SettingEntry* off = given.find("SocketUseSSL"); entry != nullptr && off != nullptr) {
        given.warn(off->key, fmt::format("{}={}: {} is set, but traffic is plain", off->written,
                                         off->value, entry->written));
    } else if (entry != nullptr) {
        given.warn(entry->key, fmt::format("{} is set, but traffic is plain without SocketUseSSL=Y",
                                           entry->written));
    }
    return false;
}

void choose_versions(Draft& draft, const GivenKeys& given) {
    unsigned versions = draft.tls_versions.value_or(tls_1_2 | tls_1_3);
    if ((versions & (tls_1_2 | tls_1_3)) == 0) {
        given.warn("SSLProtocol", "this allows only obsolete versions; TLS 1.2 and 1.3 are used");
        versions = tls_1_2 | tls_1_3;
    }
    if (draft.least_tls_version == tls_1_3) {
        versions &= tls_1_3;
    }
    if (versions == 0) {
        given.fail("SSLProtocol", "this allows no version as high as SocketMinimumTLSVersion");
    }
    draft.setup.tls.allow_1_2 = (versions & tls_1_2) != 0;
    draft.setup.tls.allow_1_3 = (versions & tls_1_3) != 0;
}

// llfix has one list for both versions, where OpenSSL has two.
void divide_ciphers(Draft& draft) {
    TlsOptions& tls = draft.setup.tls;
    for (const Text name : split(draft.llfix_ciphers, ":, ")) {
        std::string& list = name.starts_with("TLS_") ? tls.ciphers_1_3 : tls.ciphers;
        list.append(list.empty() ? "" : ":").append(name);
    }
}

// The key by which the file's own engine asks for a client certificate, if any does.
const SettingEntry* asks_for_client_certificate(const Draft& draft, const GivenKeys& given) {
    if (draft.need_client_certificate == true) {
        return given.find("NeedClientAuth");
    }
    if (draft.verify_level > 0) {
        return given.find("CertificateVerifyLevel");
    }
    if (!draft.setup.tls.verify_peer || draft.verify_level == 0 ||
        draft.need_client_certificate == false) {
        return nullptr;
    }
    return given.spelled(draft.use_tls == true ? "use_ssl" : go_certificate);
}

void choose_client_check(Draft& draft, const GivenKeys& given) {
    TlsOptions& tls = draft.setup.tls;
    const bool has_authority = !(tls.authority_file + tls.authority_directory).empty();
    if (const SettingEntry* asker = asks_for_client_certificate(draft, given)) {
        if (!has_authority) {
            given.fail(asker->key,
                       fmt::format("{} needs CertificationAuthoritiesFile, as it asks for a client "
                                   "certificate; NeedClientAuth=N asks for none",
                                   asker->written));
        } else if (!tls.verify_peer) {
            given.fail(asker->key,
                       fmt::format("{} and VerifyPeer=N disagree; keep one", asker->written));
        }
        tls.certificate_optional = draft.verify_level == 2 && draft.need_client_certificate != true;
        return;
    }
    const bool go_asks_for_none = !given.has("ConnectionType") && given.spelled("SocketCAFile");
    if (draft.verify_level == 0 || draft.need_client_certificate == false || go_asks_for_none) {
        tls.verify_peer = false;
    }
    if (!tls.verify_peer) {
        return;
    }
    if (const SettingEntry* entry = given.spelled("ServerCertificateFile SocketCertificateFile");
        entry != nullptr && has_authority) {
        given.warn(entry->key,
                   "a client certificate is demanded, as an authority is set, though QuickFIX C++ "
                   "and QuickFIX/Go would ask for none; set NeedClientAuth to Y or N");
    } else if (given.spelled("SSLEnable") != nullptr && !has_authority) {
        given.warn("SocketUseSSL",
                   "no client certificate is asked for, though QuickFIX/n would demand one; give "
                   "SSLCACertificate, or SSLRequireClientCertificate=N");
    }
}

bool checks_peer(const TlsOptions& tls, bool acceptor) {
    return tls.enabled && tls.verify_peer &&
           (!acceptor || !(tls.authority_file + tls.authority_directory).empty());
}

void choose_revocation_check(Draft& draft, const GivenKeys& given, bool acceptor) {
    TlsOptions& tls = draft.setup.tls;
    const SettingEntry* list = given.spelled(
        "CertificateRevocationListFile CertificateRevocationListDirectory ssl_crl_path");
    if (!checks_peer(tls, acceptor)) {
        if (list != nullptr) {
            given.fail(list->key, fmt::format("{} is of no use, as the peer's certificate is not "
                                              "checked; see VerifyPeer and NeedClientAuth",
                                              list->written));
        }
    } else if (list == nullptr && draft.check_revocation == true) {
        given.fail("SSLCheckCertificateRevocation",
                   "SSLCheckCertificateRevocation needs CertificateRevocationListFile, as no list "
                   "is fetched");
    } else if (list == nullptr && !draft.check_revocation && given.spelled("SSLEnable")) {
        tls.refuse_revocable = true;
        given.warn("SocketUseSSL",
                   "QuickFIX/n would fetch lists of revoked certificates. None is fetched here, so "
                   "a certificate that names one is refused; give CertificateRevocationListFile, "
                   "or SSLCheckCertificateRevocation=N");
    }
}

// 3fa0... and 3F:A0:... both give the latter. Empty if it is no SHA-256 fingerprint.
std::string as_fingerprint(Text given) {
    constexpr Text digits = "0123456789abcdef";
    std::string fingerprint;
    for (const char letter : given) {
        if (const std::size_t digit = digits.find(lower(letter)); digit != Text::npos) {
            fingerprint.append(fingerprint.size() % 3 == 2 ? ":" : "");
            fingerprint += "0123456789ABCDEF"[digit];
        } else if (letter != ':') {
            return {};
        }
    }
    return fingerprint.size() == 32 * 3 - 1 ? fingerprint : std::string();
}

void tie_client_certificate(Draft& draft, const GivenKeys& given) {
    const SettingEntry* tie = given.spelled("ClientCertificateName ClientCertificateFingerprint");
    AcceptConfig& accept = draft.setup.accept;
    if (tie != nullptr && !checks_peer(draft.setup.tls, true)) {
        given.fail(tie->key, fmt::format("{} needs TLS that asks for a client certificate; set "
                                         "CertificationAuthoritiesFile",
                                         tie->written));
    }
    // OpenSSL prints "sha256 Fingerprint=" before the digits.
    std::vector<std::string>& fingerprints = accept.certificate_fingerprints;
    for (std::size_t at = 0; at + 1 < fingerprints.size(); ++at) {
        if (same_word(fingerprints[at], "sha256")) {
            fingerprints.erase(fingerprints.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    for (std::string& fingerprint : fingerprints) {
        fingerprint = as_fingerprint(fingerprint.substr(fingerprint.find('=') + 1));
        if (fingerprint.empty()) {
            given.fail("ClientCertificateFingerprint",
                       "ClientCertificateFingerprint takes the 64 hexadecimal digits that `openssl "
                       "x509 -noout -fingerprint -sha256` prints");
        }
    }
}

void choose_tls(Draft& draft, const GivenKeys& given) {
    TlsOptions& tls = draft.setup.tls;
    const bool acceptor = draft.setup.session.role == Role::Acceptor;
    tls.enabled = uses_tls(draft, given, acceptor);
    if (!tls.enabled) {
        tls = {};
        return;
    }
    const TlsOptions& own = acceptor ? draft.server_tls : draft.client_tls;
    if (!own.certificate_file.empty()) {
        tls.certificate_file = own.certificate_file;
    }
    if (!own.key_file.empty()) {
        tls.key_file = own.key_file;
    }
    choose_versions(draft, given);
    divide_ciphers(draft);
    if (!acceptor) {
        tls.verify_peer = tls.verify_peer && !draft.skip_server_check;
    } else if (tls.certificate_file.empty()) {
        given.fail("SocketUseSSL", "an acceptor with TLS needs CertificateFile");
    } else {
        choose_client_check(draft, given);
    }
    choose_revocation_check(draft, given, acceptor);
}

}  // namespace

void apply_tls_rules(Draft& draft, const GivenKeys& given) {
    choose_tls(draft, given);
    if (draft.setup.session.role == Role::Acceptor) {
        tie_client_certificate(draft, given);
    }
}

}  // namespace fixgen::detail::cfg
