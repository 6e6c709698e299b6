#pragma once

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/types.h>

namespace fixgen::detail {

/// Trusts the authorities that this machine trusts for servers, or those that SSL_CERT_FILE and
/// SSL_CERT_DIR name. On failure OpenSSL's error queue says why.
bool trust_system_authorities(SSL_CTX* context);

}  // namespace fixgen::detail

#endif
