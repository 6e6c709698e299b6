#include "net/system_authorities.hpp"

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/ssl.h>

namespace fixgen::detail {

bool trust_system_authorities(SSL_CTX* context) {
    return SSL_CTX_set_default_verify_paths(context) == 1;
}

bool trust_authorities_in(SSL_CTX* context, const std::string& folder) {
    return SSL_CTX_load_verify_dir(context, folder.c_str()) == 1;
}

}  // namespace fixgen::detail

#endif
