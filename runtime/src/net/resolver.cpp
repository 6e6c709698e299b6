#include "net/resolver.hpp"

#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include "platform/cpu.hpp"

namespace fixgen::detail {

struct Resolver::State {
    using Key = std::pair<std::string, std::uint16_t>;

    void finish(const Key& key, const Resolution& result) {
        const std::lock_guard lock(mutex);
        if (const auto entry = waiting.extract(key)) {
            for (const auto& done : entry.mapped()) {
                done(result);
            }
        }
    }

    std::mutex mutex;
    std::map<Key, std::vector<std::function<void(Resolution)>>> waiting;
};

Resolver::Resolver() : state_(std::make_shared<State>()) {}

Resolver::~Resolver() {
    const std::lock_guard lock(state_->mutex);
    state_->waiting.clear();
}

void Resolver::look_up(const Endpoint& endpoint, std::function<void(Resolution)> done) {
    const State::Key key{endpoint.host, endpoint.port};
    {
        const std::lock_guard lock(state_->mutex);
        auto& callbacks = state_->waiting[key];
        callbacks.push_back(std::move(done));
        if (callbacks.size() > 1) {
            return;
        }
    }
    try {
        std::thread([state = state_, key, endpoint] {
            keep_off_pinned_cores();
            state->finish(key, resolve(endpoint));
        }).detach();
    } catch (const std::system_error& error) {
        state_->finish(key, {{}, error.what()});
    }
}

}  // namespace fixgen::detail
