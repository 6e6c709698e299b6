#include "net/tls.hpp"

#include <fixgen/codec/error.hpp>

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "net/calls.hpp"
#include "net/certificates.hpp"
#include "net/socket.hpp"
#include "net/system_authorities.hpp"
#include "net/tls_files.hpp"

namespace fixgen::detail {
namespace {

std::string openssl_error() {
    const unsigned long code = ERR_get_error();
    ERR_clear_error();
    if (ERR_GET_LIB(code) == ERR_LIB_SYS) {
        return error_text(ERR_GET_REASON(code));
    }
    const char* reason = ERR_reason_error_string(code);
    return reason != nullptr ? reason : "unknown TLS error";
}

// What our BIO knows. OpenSSL's own socket BIO calls write(), which raises SIGPIPE once the peer is
// gone.
struct BioSocket {
    NativeDescriptor socket{};
    bool ended = false;
    int error = 0;  // the system's, once the socket has failed
};

BioSocket& socket_of(BIO* bio) {
    return *static_cast<BioSocket*>(BIO_get_data(bio));
}

int bio_result(BIO* bio, std::ptrdiff_t size, int direction) {
    BIO_clear_retry_flags(bio);
    if (size >= 0) {
        return static_cast<int>(size);
    }
    if (const auto error = static_cast<int>(-size); would_block(error)) {
        BIO_set_flags(bio, direction | BIO_FLAGS_SHOULD_RETRY);
    } else {
        socket_of(bio).error = error;
    }
    return -1;
}

int bio_read(BIO* bio, char* into, int size) {
    BioSocket& own = socket_of(bio);
    const std::ptrdiff_t got =
        receive_from(own.socket, {into, static_cast<std::size_t>(size)}, false);
    own.ended |= got == 0 && size > 0;
    return bio_result(bio, got, BIO_FLAGS_READ);
}

int bio_write(BIO* bio, const char* bytes, int size) {
    const std::ptrdiff_t sent =
        send_to(socket_of(bio).socket, {bytes, static_cast<std::size_t>(size)}, false);
    return bio_result(bio, sent, BIO_FLAGS_WRITE);
}

long bio_control(BIO* bio, int command, long, void*) {
    switch (command) {
    case BIO_CTRL_FLUSH:
        return 1;
    case BIO_CTRL_EOF:  // How OpenSSL tells a peer that hung up from a socket that failed.
        return socket_of(bio).ended ? 1 : 0;
    default:
        return 0;
    }
}

int bio_destroy(BIO* bio) {
    delete static_cast<BioSocket*>(BIO_get_data(bio));
    return 1;
}

// Null if OpenSSL has no memory. Freeing the BIO leaves the socket open.
BIO* new_bio(NativeDescriptor socket) {
    static const BIO_METHOD* const method = [] {
        BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "fixgen");
        if (made != nullptr) {
            BIO_meth_set_read(made, bio_read);
            BIO_meth_set_write(made, bio_write);
            BIO_meth_set_ctrl(made, bio_control);
            BIO_meth_set_destroy(made, bio_destroy);
        }
        return made;
    }();
    BIO* bio = method != nullptr ? BIO_new(method) : nullptr;
    if (bio != nullptr) {
        BIO_set_data(bio, new BioSocket{socket});
        BIO_set_init(bio, 1);
    }
    return bio;
}

bool expect_name(SSL* ssl, const std::string& name) {
    const Resolution literal = resolve_literal({name, 0});
    if (literal.addresses.empty()) {
        SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
        return SSL_set_tlsext_host_name(ssl, name.c_str()) == 1 &&
               X509_VERIFY_PARAM_set1_host(SSL_get0_param(ssl), name.data(), name.size()) == 1;
    }
    // SNI may not carry an address.
    const std::string bare = name.front() == '[' ? name.substr(1, name.size() - 2) : name;
    return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), bare.c_str()) == 1;
}

}  // namespace

TlsContext::TlsContext(const TlsOptions& options, TlsRole role, const OriginOf& origin_of)
    : context_(SSL_CTX_new(role == TlsRole::Server ? TLS_server_method() : TLS_client_method()),
               SSL_CTX_free),
      role_(role),
      server_name_(options.server_name) {
    const auto require = [&](bool done, const std::string& what, std::string_view key = {}) {
        if (!done) {
            throw SetupError(origin_of(key) + ": error: cannot " + what + ": " + openssl_error());
        }
    };
    SSL_CTX* context = context_.get();
    require(context != nullptr, "set up TLS");
    SSL_CTX_set_min_proto_version(context, options.allow_1_2 ? TLS1_2_VERSION : TLS1_3_VERSION);
    SSL_CTX_set_max_proto_version(context, options.allow_1_3 ? 0 : TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
#ifdef SSL_OP_IGNORE_UNEXPECTED_EOF
    // FIX frames and numbers its messages, so it notices a truncated stream by itself.
    SSL_CTX_set_options(context, SSL_OP_IGNORE_UNEXPECTED_EOF);
#endif
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_mode(context, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    SSL_CTX_set_read_ahead(context, 1);
    if (!options.ciphers.empty()) {
        require(SSL_CTX_set_cipher_list(context, options.ciphers.c_str()) == 1,
                "use the cipher list '" + options.ciphers + "'", "SSLCipherSuite");
    }
    if (!options.ciphers_1_3.empty()) {
        require(SSL_CTX_set_ciphersuites(context, options.ciphers_1_3.c_str()) == 1,
                "use the cipher list '" + options.ciphers_1_3 + "'", "TLSCipherSuites");
    }

    if (!options.certificate_file.empty()) {
        const std::string& key =
            options.key_file.empty() ? options.certificate_file : options.key_file;
        require(SSL_CTX_use_certificate_chain_file(context, options.certificate_file.c_str()) == 1,
                "load the PEM certificate " + options.certificate_file, "CertificateFile");
        // Even an empty password is set, or OpenSSL would ask for one at the terminal.
        std::string password = options.key_password;
        SSL_CTX_set_default_passwd_cb_userdata(context, password.data());
        const bool loaded =
            SSL_CTX_use_PrivateKey_file(context, key.c_str(), SSL_FILETYPE_PEM) == 1;
        SSL_CTX_set_default_passwd_cb_userdata(context, nullptr);
        require(loaded && SSL_CTX_check_private_key(context) == 1,
                "load the PEM private key " + key + " (is it this certificate's, and is its " +
                    "password right?)",
                options.key_file.empty() ? "CertificateFile" : "PrivateKeyFile");
    } else if (role == TlsRole::Server || !options.key_file.empty()) {
        throw SetupError(origin_of({}) +
                         ": error: TLS needs a certificate here; set CertificateFile");
    }

    const bool has_authority =
        !options.authority_file.empty() || !options.authority_directory.empty();
    if (const std::string& file = options.authority_file; !file.empty()) {
        require(SSL_CTX_load_verify_file(context, file.c_str()) == 1,
                "load the authorities in " + file, "CertificationAuthoritiesFile");
    }
    if (const std::string& folder = options.authority_directory; !folder.empty()) {
        require(trust_authorities_in(context, folder), "load the authorities in " + folder,
                "CertificationAuthoritiesDirectory");
    }
    if (!has_authority && role == TlsRole::Client && options.verify_peer) {
        require(trust_system_authorities(context), "load the system's authorities");
    }
    if (options.verify_peer && (role == TlsRole::Client || has_authority)) {
        const int demand = options.certificate_optional ? 0 : SSL_VERIFY_FAIL_IF_NO_PEER_CERT;
        SSL_CTX_set_verify(context, SSL_VERIFY_PEER | demand,
                           options.refuse_revocable ? refuse_if_revocable : nullptr);
    }
    for (const auto& [key, path] :
         {std::pair("CertificateRevocationListFile", options.revocation_file),
          std::pair("CertificateRevocationListDirectory", options.revocation_directory)}) {
        std::size_t lists = 0;
        for (const std::string& file : files_at(path)) {
            require(load_revocation_lists(context, file), "load the revocation list " + file, key);
            ++lists;
        }
        if (lists == 0 && !path.empty()) {
            throw SetupError(origin_of(key) + ": error: there is no revocation list in " + path);
        }
    }
}

struct TlsChannel::State {
    std::unique_ptr<SSL, decltype(&SSL_free)> ssl{nullptr, SSL_free};
    std::string failure;
    bool drained = true;
};

TlsChannel::TlsChannel(const TlsContext& context, NativeDescriptor socket, const std::string& host)
    : state_(std::make_shared<State>()) {
    state_->ssl.reset(SSL_new(context.context_.get()));
    SSL* ssl = state_->ssl.get();
    BIO* bio = ssl != nullptr ? new_bio(socket) : nullptr;
    if (bio == nullptr) {
        state_->failure = openssl_error();
        return;
    }
    SSL_set_bio(ssl, bio, bio);
    if (context.role_ == TlsRole::Server) {
        SSL_set_accept_state(ssl);
        return;
    }
    SSL_set_connect_state(ssl);
    if (!expect_name(ssl, context.server_name_.empty() ? host : context.server_name_)) {
        state_->failure = "the server's name cannot be checked: " + openssl_error();
    }
}

IoStatus TlsChannel::classify(int result) {
    SSL* ssl = state_->ssl.get();
    const int system_error = socket_of(SSL_get_rbio(ssl)).error;
    switch (SSL_get_error(ssl, result)) {
    case SSL_ERROR_WANT_READ:
        return IoStatus::WantRead;
    case SSL_ERROR_WANT_WRITE:
        return IoStatus::WantWrite;
    case SSL_ERROR_ZERO_RETURN:
        return IoStatus::Closed;
    case SSL_ERROR_SYSCALL:
        socket_failed_ = true;
        state_->failure = system_error != 0 ? error_text(system_error) : "the peer hung up";
        ERR_clear_error();
        return IoStatus::Failed;
    default:
        state_->failure = openssl_error();
        if (const long verdict = SSL_get_verify_result(ssl);
            verdict != X509_V_OK && SSL_get_verify_mode(ssl) != SSL_VERIFY_NONE) {
            state_->failure += ": " + describe_verdict(verdict);
        }
        return IoStatus::Failed;
    }
}

IoStatus TlsChannel::handshake() {
    if (!state_->failure.empty()) {
        return IoStatus::Failed;
    }
    ERR_clear_error();
    const int result = SSL_do_handshake(state_->ssl.get());
    state_->drained = false;
    return result == 1 ? IoStatus::Done : classify(result);
}

Transfer TlsChannel::read(std::span<char> into) {
    if (!state_->failure.empty()) {
        return {0, IoStatus::Failed};
    }
    // The application shares this thread's error queue, and a stale entry would read as ours.
    ERR_clear_error();
    std::size_t total = 0;
    IoStatus status = IoStatus::Done;
    do {
        std::size_t size = 0;
        const int result =
            SSL_read_ex(state_->ssl.get(), into.data() + total, into.size() - total, &size);
        total += size;
        status = result == 1 ? IoStatus::Done : classify(result);
        state_->drained = status == IoStatus::WantRead;
    } while (status == IoStatus::Done && total < into.size() &&
             SSL_has_pending(state_->ssl.get()) == 1);
    return {total, total != 0 ? IoStatus::Done : status};
}

Transfer TlsChannel::write(std::string_view bytes) {
    if (!state_->failure.empty()) {
        return {0, IoStatus::Failed};
    }
    ERR_clear_error();
    std::size_t total = 0;
    while (total < bytes.size()) {
        std::size_t size = 0;
        const int result =
            SSL_write_ex(state_->ssl.get(), bytes.data() + total, bytes.size() - total, &size);
        if (result != 1) {
            const IoStatus status = classify(result);
            return {total, total != 0 ? IoStatus::Done : status};
        }
        total += size;
    }
    return {total};
}

bool TlsChannel::has_buffered_input() const {
    // Half a record counts as pending too, hence `drained`: waiting for the rest must not spin.
    SSL* ssl = state_->ssl.get();
    return !state_->failure.empty() || (SSL_get_shutdown(ssl) & SSL_RECEIVED_SHUTDOWN) != 0 ||
           (!state_->drained && SSL_has_pending(ssl) == 1);
}

std::optional<CertificateSummary> TlsChannel::peer_certificate() const {
    const SSL* ssl = state_->ssl.get();
    const X509* certificate = ssl != nullptr ? SSL_get0_peer_certificate(ssl) : nullptr;
    if (certificate == nullptr || SSL_get_verify_result(ssl) != X509_V_OK) {
        return std::nullopt;
    }
    return summarize(certificate);
}

void TlsChannel::notify_close() {
    if (state_->failure.empty() && SSL_is_init_finished(state_->ssl.get()) == 1) {
        SSL_shutdown(state_->ssl.get());
        ERR_clear_error();
    }
}

const std::string& TlsChannel::failure() const {
    return state_->failure;
}

}  // namespace fixgen::detail

#else

namespace fixgen::detail {

TlsContext::TlsContext(const TlsOptions&, TlsRole role, const OriginOf& origin_of) : role_(role) {
    throw SetupError(origin_of({}) +
                     ": error: these settings ask for TLS, but fixgen was built without OpenSSL; "
                     "install it (libssl-dev) and build again");
}

// No context can exist, so neither can a channel.
struct TlsChannel::State {
    std::string failure;
};
TlsChannel::TlsChannel(const TlsContext&, NativeDescriptor, const std::string&) {}
IoStatus TlsChannel::handshake() {
    return IoStatus::Failed;
}
Transfer TlsChannel::read(std::span<char>) {
    return {0, IoStatus::Failed};
}
Transfer TlsChannel::write(std::string_view) {
    return {0, IoStatus::Failed};
}
bool TlsChannel::has_buffered_input() const {
    return false;
}
std::optional<CertificateSummary> TlsChannel::peer_certificate() const {
    return std::nullopt;
}
void TlsChannel::notify_close() {}
const std::string& TlsChannel::failure() const {
    return state_->failure;
}

}  // namespace fixgen::detail

#endif
