// Signs a Logon as crypto venues ask: RawData(96) is the Base64 of an HMAC-SHA256 over SendingTime,
// MsgType, MsgSeqNum, SenderCompID, TargetCompID and Password, joined by SOH. The key is the
// session's ApiSecret. An acceptor in the settings plays the venue, and checks the signature.
// The program ends when its initiator has logged on, or has failed to.

#include <openssl/crypto.h>
#include <openssl/hmac.h>

#include <array>
#include <cstdio>
#include <fixgen/engine.hpp>
#include <string>

namespace {

constexpr std::uint32_t raw_data = 96;
constexpr std::array<std::uint32_t, 6> signed_tags{52, 35, 34, 49, 56, 554};

template <class Field>
std::string signature(const fixgen::Session& session, Field field) {
    std::string text;
    for (const std::uint32_t tag : signed_tags) {
        text.append(field(tag)).push_back('\x01');
    }
    text.pop_back();

    const std::string_view secret = session.setting("ApiSecret").value();
    std::array<unsigned char, 32> digest{};
    if (HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()),
             reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data(),
             nullptr) == nullptr) {
        throw std::runtime_error("HMAC-SHA256 is not available");
    }
    std::array<unsigned char, 64> base64{};
    const int size = EVP_EncodeBlock(base64.data(), digest.data(), digest.size());
    return {base64.begin(), base64.begin() + size};
}

bool is_initiator(const fixgen::Session& session) {
    return session.port() == 0;
}

struct Signer {
    void on_outgoing_logon(fixgen::Session& session, fixgen::OutgoingLogon& logon) const {
        if (is_initiator(session)) {
            logon.set(raw_data, signature(session, [&](auto tag) { return logon.get(tag); }));
        }
    }

    fixgen::LogonVerdict authenticate(fixgen::Session& session,
                                      const fixgen::LogonRequest& request) const {
        const auto field = [&](std::uint32_t tag) { return request.message.get(tag).value_or(""); };
        const std::string expected = signature(session, field);
        const std::string_view given = field(raw_data);
        return given.size() == expected.size() &&
                       CRYPTO_memcmp(given.data(), expected.data(), given.size()) == 0
                   ? fixgen::LogonVerdict::accept()
                   : fixgen::LogonVerdict::refuse("Invalid signature");
    }

    void on_logon(fixgen::Session& session) {
        if (is_initiator(session)) {
            std::puts("The venue accepted the signed Logon.");
            engine->stop();
        }
    }

    // The engine's log gives the cause.
    void on_logon_failed(fixgen::Session& session, fixgen::DisconnectReason reason,
                         std::string_view) {
        if (is_initiator(session)) {
            std::printf("The Logon failed: %s.\n", std::string(to_string(reason)).c_str());
            failed = true;
            engine->stop();
        }
    }

    fixgen::Engine* engine = nullptr;
    bool failed = false;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::fputs("usage: signed_logon SETTINGS.cfg\n", stderr);
        return 2;
    }
    auto settings = fixgen::Settings::from_file(argv[1]);
    for (std::size_t session = 0; session < settings.session_count(); ++session) {
        if (!settings.get(session, "ApiSecret")) {
            throw fixgen::SetupError(std::string(argv[1]) + ": error: a session has no ApiSecret");
        }
    }
    Signer signer;
    fixgen::Engine engine(settings.declare({"ApiSecret"}), signer);
    signer.engine = &engine;
    engine.stop_on_signals();
    engine.run();
    return signer.failed ? 1 : 0;
} catch (const fixgen::SetupError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
