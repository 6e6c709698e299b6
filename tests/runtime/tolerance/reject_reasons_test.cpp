// BusinessRejectReason(380), where BeginString alone does not say which values a peer takes.

#include <fixgen/testing.hpp>
#include <own_reasons/dictionary.hpp>
#include <plain50/dictionary.hpp>

#include "engine/harness.hpp"

using namespace harness;
using fixgen::BusinessReason;

TEST_CASE("a business reject states a standard reason only if the session's dictionary has it") {
    const auto reason_sent = [](const fixgen::Dictionary& dictionary, BusinessReason reason) {
        Recorder handler;
        handler.handle = [&](Session& session, const View& news) {
            return static_cast<bool>(session.business_reject(news, reason, "no"));
        };
        fixgen::TestSession test(handler, dictionary);
        test.logon();
        test.receive("35=B|148=H|33=1|58=x");
        const fixgen::Message reject = test.sent("j").at(0);
        return std::string(*reject.get(380)) + ' ' + std::string(*reject.get(58));
    };
    CHECK(reason_sent(own_reasons::dictionary, BusinessReason::ThrottleLimitExceeded) == "8 no");
    CHECK(reason_sent(own_reasons::dictionary, BusinessReason::InvalidPriceIncrement) ==
          "0 Invalid price increment: no");
    CHECK(reason_sent(plain50::dictionary, BusinessReason::ThrottleLimitExceeded) ==
          "0 Throttle limit exceeded: no");
    CHECK(reason_sent(plain50::dictionary, BusinessReason::InvalidPriceIncrement) == "18 no");
}
