#pragma once

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/types.h>

#include <string>

namespace fixgen::detail {

/// Trusts the authorities that this machine trusts for servers, or those that SSL_CERT_FILE and
/// SSL_CERT_DIR name. On failure OpenSSL's error queue says why.
bool trust_system_authorities(SSL_CTX* context);

/// Trusts those in a folder whose files are named by hash, as `openssl rehash` names them.
bool trust_authorities_in(SSL_CTX* context, const std::string& folder);

}  // namespace fixgen::detail

#endif
