#pragma once

// What TLS asks of certificates and revocation lists.

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/types.h>

#include <string>

#include "net/tls.hpp"

namespace fixgen::detail {

CertificateSummary summarize(const X509* certificate);

/// From a PEM or DER file. From then on every authority in a chain needs a current list.
bool load_revocation_lists(SSL_CTX* context, const std::string& file);

/// A verify callback, for TlsOptions::refuse_revocable.
int refuse_if_revocable(int verified, X509_STORE_CTX* chain);

/// Why a chain was not verified.
std::string describe_verdict(long verdict);

}  // namespace fixgen::detail

#endif
