#include "admin/service.hpp"

#include <algorithm>
#include <thread>

#include "admin/port.hpp"
#include "log/logger.hpp"
#include "platform/cpu.hpp"
#include "settings/resolve.hpp"

namespace fixgen::detail::admin {
namespace {

class AdminService final : public Service {
public:
    explicit AdminService(const Context& context) : context_(context) {
        const AdminConfig& config = context.config;
        context.log.mask_text(config.token);
        if (config.cpu_core >= 0) {
            require("AdminCpuCore", check_core(config.cpu_core));
        }
        if (config.port != 0) {
            ports_.emplace_back(loop_, context_, "admin port",
                                listen("AdminPort", {config.host, config.port}), command_dialogue);
        }
        if (config.metrics_port != 0) {
            ports_.emplace_back(loop_, context_, "metrics port",
                                listen("MetricsPort", {config.metrics_host, config.metrics_port}),
                                http_dialogue);
        }
        thread_ = background_thread("fixgen-admin", [this] { run(); });
    }

    ~AdminService() override {
        stopping_.store(true);
        loop_.wake();
        thread_.join();
    }

private:
    void require(std::string_view key, const std::string& problem) const {
        if (!problem.empty()) {
            throw SetupError(
                fmt::format("{}: error: {}: {}", context_.control.config().origin, key, problem));
        }
    }

    [[nodiscard]] Descriptor listen(std::string_view key, Endpoint endpoint) const {
        // The name spares a token, so it must not be left to the name service.
        if (is_loopback(endpoint.host) && resolve_literal(endpoint).addresses.empty()) {
            endpoint.host = "127.0.0.1";
        }
        const Resolution found = resolve(endpoint);
        if (found.addresses.empty()) {
            require(key, fmt::format("cannot find {}: {}", endpoint.host, found.error));
        }
        const Address& address = found.addresses.front();
        Opened opened = listen_on(address, {}, true, AcceptConfig().backlog);
        if (!opened.socket) {
            require(key, fmt::format("cannot listen on {}: {}", address.text(),
                                     error_text(opened.error)));
        }
        return std::move(opened.socket);
    }

    void run() {
        const int core = context_.config.cpu_core;
        if (const std::string problem = core < 0 ? "" : pin_thread(core); !problem.empty()) {
            context_.log.error({}, "AdminCpuCore: {}", problem);
        }
        while (!stopping_.load()) {
            Loop::dispatch(loop_.wait(steady_now(), Duration::max()));
            loop_.timers().fire(steady_now());
            std::ranges::for_each(ports_, &Port::sweep);
        }
    }

    Context context_;
    Loop loop_;
    std::list<Port> ports_;
    std::atomic<bool> stopping_{false};
    std::thread thread_;
};

}  // namespace
}  // namespace fixgen::detail::admin

std::unique_ptr<fixgen::detail::Service> fixgen::detail::start_admin(const AdminConfig& config,
                                                                     Control& control,
                                                                     Logger& log) {
    if (config.port == 0 && config.metrics_port == 0) {
        return nullptr;
    }
    return std::make_unique<admin::AdminService>(admin::Context{config, control, log});
}
