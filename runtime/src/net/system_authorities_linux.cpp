#include "net/system_authorities.hpp"

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/ssl.h>

namespace fixgen::detail {

bool trust_system_authorities(SSL_CTX* context) {
    return SSL_CTX_set_default_verify_paths(context) == 1;
}

}  // namespace fixgen::detail

#endif
