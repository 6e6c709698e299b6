#include "net/certificates.hpp"

#ifdef FIXGEN_HAVE_OPENSSL

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>

namespace fixgen::detail {
namespace {

std::string subject_of(const X509* certificate) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> text(BIO_new(BIO_s_mem()), BIO_free);
    X509_NAME_print_ex(text.get(), X509_get_subject_name(certificate), 0, XN_FLAG_RFC2253);
    char* bytes = nullptr;
    const long size = BIO_get_mem_data(text.get(), &bytes);
    return size > 0 ? std::string(bytes, static_cast<std::size_t>(size)) : std::string();
}

std::vector<std::string> names_of(const X509* certificate) {
    std::vector<std::string> names;
    const auto add = [&](const ASN1_STRING* name) {
        unsigned char* bytes = nullptr;
        if (const int size = ASN1_STRING_to_UTF8(&bytes, name); size > 0) {
            names.emplace_back(bytes, bytes + size);
        }
        OPENSSL_free(bytes);
    };
    const X509_NAME* subject = X509_get_subject_name(certificate);
    for (int at = X509_NAME_get_index_by_NID(subject, NID_commonName, -1); at >= 0;
         at = X509_NAME_get_index_by_NID(subject, NID_commonName, at)) {
        add(X509_NAME_ENTRY_get_data(X509_NAME_get_entry(subject, at)));
    }
    auto* others = static_cast<GENERAL_NAMES*>(
        X509_get_ext_d2i(certificate, NID_subject_alt_name, nullptr, nullptr));
    for (int at = 0; at < sk_GENERAL_NAME_num(others); ++at) {
        int type = 0;
        const void* name = GENERAL_NAME_get0_value(sk_GENERAL_NAME_value(others, at), &type);
        if (type == GEN_DNS || type == GEN_EMAIL || type == GEN_URI) {
            add(static_cast<const ASN1_STRING*>(name));
        }
    }
    GENERAL_NAMES_free(others);
    return names;
}

std::string fingerprint_of(const X509* certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    X509_digest(certificate, EVP_sha256(), digest.data(), &size);
    std::array<char, 3 * digest.size()> text{};
    OPENSSL_buf2hexstr_ex(text.data(), text.size(), nullptr, digest.data(), size, ':');
    return text.data();
}

}  // namespace

CertificateSummary summarize(const X509* certificate) {
    return {subject_of(certificate), names_of(certificate), fingerprint_of(certificate)};
}

bool load_revocation_lists(SSL_CTX* context, const std::string& file) {
    X509_STORE* store = SSL_CTX_get_cert_store(context);
    X509_STORE_set_flags(store, X509_V_FLAG_CRL_CHECK | X509_V_FLAG_CRL_CHECK_ALL);
    X509_LOOKUP* lookup = X509_STORE_add_lookup(store, X509_LOOKUP_file());
    if (X509_load_crl_file(lookup, file.c_str(), X509_FILETYPE_ASN1) > 0) {
        return true;
    }
    ERR_clear_error();
    return X509_load_crl_file(lookup, file.c_str(), X509_FILETYPE_PEM) > 0;
}

int refuse_if_revocable(int verified, X509_STORE_CTX* chain) {
    X509* certificate = X509_STORE_CTX_get_current_cert(chain);
    if (verified == 0 || (X509_get_extension_flags(certificate) & EXFLAG_SS) != 0) {
        return verified;
    }
    auto* responders = X509_get1_ocsp(certificate);
    const bool revocable = responders != nullptr ||
                           X509_get_ext_by_NID(certificate, NID_crl_distribution_points, -1) >= 0;
    X509_email_free(responders);
    if (revocable) {
        X509_STORE_CTX_set_error(chain, X509_V_ERR_UNABLE_TO_GET_CRL);
    }
    return revocable ? 0 : 1;
}

std::string describe_verdict(long verdict) {
    const bool lacks_list =
        verdict == X509_V_ERR_UNABLE_TO_GET_CRL || verdict == X509_V_ERR_CRL_HAS_EXPIRED;
    return std::string(X509_verify_cert_error_string(verdict)) +
           (lacks_list ? "; CertificateRevocationListFile needs a current list from each authority"
                       : "");
}

}  // namespace fixgen::detail

#endif
