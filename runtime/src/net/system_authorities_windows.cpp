#include "net/system_authorities.hpp"

#ifdef FIXGEN_HAVE_OPENSSL

#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "platform/win32.hpp"
// In this order, since OpenSSL undoes the macros of wincrypt.h that are its own names.
#include <wincrypt.h>
// clang-format off
#undef X509_NAME
#undef X509_EXTENSIONS
#include <openssl/err.h>
#include <openssl/ssl.h>
// clang-format on

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

// OpenSSL's default folder is not used: on Windows it is wherever its builder chose, which any user
// of this machine may be able to create.

namespace fixgen::detail {
namespace {

// Properties with which Microsoft withdraws its trust in a root: from a date, for a use, or for
// what it issues after a date. OpenSSL cannot apply the conditions, so such a root is left out.
constexpr DWORD distrust_properties[] = {104, 122, 126};

bool is_trusted_for_servers(const CERT_CONTEXT* root) {
    DWORD size = 0;
    for (const DWORD property : distrust_properties) {
        if (CertGetCertificateContextProperty(root, property, nullptr, &size) != 0) {
            return false;
        }
    }
    if (CertGetEnhancedKeyUsage(root, 0, nullptr, &size) == 0) {
        return GetLastError() == static_cast<DWORD>(CRYPT_E_NOT_FOUND);
    }
    std::vector<CERT_ENHKEY_USAGE> room(size / sizeof(CERT_ENHKEY_USAGE) + 1);
    SetLastError(0);
    if (CertGetEnhancedKeyUsage(root, 0, room.data(), &size) == 0) {
        return false;
    }
    // An empty list means every use or none, and only the last error says which.
    const std::span uses(room[0].rgpszUsageIdentifier, room[0].cUsageIdentifier);
    return uses.empty()
               ? GetLastError() == static_cast<DWORD>(CRYPT_E_NOT_FOUND)
               : std::ranges::count(uses, std::string_view(szOID_PKIX_KP_SERVER_AUTH)) != 0;
}

/// Calls visit(entry, X509*), which returns whether it worked, for each certificate in the user's
/// store of that name. That includes the machine's.
template <class Visit>
bool visit_store(const wchar_t* name, Visit visit) {
    HCERTSTORE store =
        CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, 0,
                      CERT_SYSTEM_STORE_CURRENT_USER | CERT_STORE_READONLY_FLAG, name);
    if (store == nullptr) {
        if (GetLastError() == ERROR_FILE_NOT_FOUND) {
            return true;
        }
        ERR_raise(ERR_LIB_SYS, static_cast<int>(GetLastError() & 0xffff));
        return false;
    }
    bool worked = true;
    for (const CERT_CONTEXT* entry = CertEnumCertificatesInStore(store, nullptr); entry != nullptr;
         entry = CertEnumCertificatesInStore(store, entry)) {
        const unsigned char* bytes = entry->pbCertEncoded;
        ERR_set_mark();
        const std::unique_ptr<X509, decltype(&X509_free)> certificate(
            d2i_X509(nullptr, &bytes, static_cast<long>(entry->cbCertEncoded)), X509_free);
        // One that OpenSSL cannot read is in no chain that it verifies.
        ERR_pop_to_mark();
        worked = worked && (!certificate || visit(entry, certificate.get()));
    }
    CertCloseStore(store, 0);
    return worked;
}

// Eight hexadecimal digits, a dot and a number.
bool is_named_by_hash(std::string_view name) {
    return name.size() > 9 && name.find_first_not_of("0123456789abcdef") == 8 && name[8] == '.' &&
           name.find_first_not_of("0123456789", 9) == std::string_view::npos;
}

}  // namespace

// OpenSSL's own look-up would read the path in the machine's code page, and split it at each ';'.
bool trust_authorities_in(SSL_CTX* context, const std::string& folder) {
    std::vector<std::string> names;
    if (list_folder(folder, names)) {
        ERR_raise(ERR_LIB_X509, X509_R_INVALID_DIRECTORY);
        return false;
    }
    return std::ranges::all_of(names, [&](std::string name) {
        return !is_named_by_hash(name) ||
               SSL_CTX_load_verify_file(context, name.insert(0, folder + '/').c_str()) == 1;
    });
}

bool trust_system_authorities(SSL_CTX* context) {
    const std::string file = environment_variable("SSL_CERT_FILE").value_or("");
    const std::string folder = environment_variable("SSL_CERT_DIR").value_or("");
    if (!file.empty() || !folder.empty()) {
        return (file.empty() || SSL_CTX_load_verify_file(context, file.c_str()) == 1) &&
               (folder.empty() || trust_authorities_in(context, folder));
    }
    X509_STORE* const store = SSL_CTX_get_cert_store(context);
    const auto reject = [&](const CERT_CONTEXT*, X509* certificate) {
        return X509_add1_reject_object(certificate, OBJ_nid2obj(NID_anyExtendedKeyUsage)) == 1 &&
               X509_STORE_add_cert(store, certificate) == 1;
    };
    const auto trust = [&](const CERT_CONTEXT* entry, X509* certificate) {
        return !is_trusted_for_servers(entry) || X509_STORE_add_cert(store, certificate) == 1;
    };
    // Of a certificate that is added twice, OpenSSL keeps the first.
    return visit_store(L"Disallowed", reject) && visit_store(L"Root", trust);
}

}  // namespace fixgen::detail

#endif
