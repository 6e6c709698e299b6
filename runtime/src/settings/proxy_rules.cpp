// Whether an initiator connects through a proxy. A file that names one never connects without it.

#include <fmt/format.h>

#include "settings/rules.hpp"

namespace fixgen::detail::cfg {

void apply_proxy_rules(Draft& draft, const GivenKeys& given) {
    ProxyOptions& proxy = draft.setup.connect.proxy;
    const SettingEntry* asker = given.spelled("ProxyHost ProxyPort ProxyUser ProxyPassword");
    const bool turned_off = given.has("ProxyType") && proxy.type == ProxyType::None;
    if (draft.setup.session.role == Role::Acceptor || turned_off) {
        proxy = {};
        return;
    }
    if (proxy.type == ProxyType::None) {
        if (asker != nullptr) {
            given.fail(asker->key,
                       fmt::format("{} needs ProxyType, http or socks", asker->written));
        }
        return;
    }
    if (proxy.address.host.empty() || proxy.address.port == 0) {
        given.fail("ProxyType", "ProxyType needs ProxyHost and ProxyPort");
    }
    const std::string& version = draft.proxy_version;
    const bool http = proxy.type == ProxyType::Http;
    proxy.http_1_0 = version == "1.0";
    if (!version.empty() && (http ? !proxy.http_1_0 && version != "1.1" : version != "5")) {
        given.fail("ProxyVersion", fmt::format("ProxyVersion={} is not supported; give {}", version,
                                               http ? "1.0 or 1.1" : "5"));
    }
    constexpr std::size_t longest_socks_text = 255;
    if (proxy.user.empty() && !proxy.password.empty()) {
        given.fail("ProxyPassword", "ProxyPassword needs ProxyUser");
    } else if (http && proxy.user.find(':') != std::string::npos) {
        given.fail("ProxyUser", "an HTTP proxy takes no colon in ProxyUser");
    } else if (!http && std::max(proxy.user.size(), proxy.password.size()) > longest_socks_text) {
        given.fail("ProxyUser", "SOCKS5 takes at most 255 bytes in ProxyUser and in ProxyPassword");
    }
}

}  // namespace fixgen::detail::cfg
