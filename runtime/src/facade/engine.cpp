#include <fixgen/engine/engine.hpp>
#include <stdexcept>

#include "admin/service.hpp"
#include "engine/core.hpp"
#include "settings/resolve.hpp"

namespace fixgen {
namespace {

using detail::Core;

std::size_t add_to(Core& core, detail::ResolvedSettings& resolved, detail::Roster::Source source) {
    for (const std::string& warning : resolved.warnings) {
        core.log().warning({}, "{}", warning);
    }
    return core.roster().add(std::move(resolved.sessions), source);
}

void warn_of_unknown_sessions(detail::HandlerSet& handlers, detail::Logger& log) {
    for (const std::string& name : handlers.unknown_sessions()) {
        log.warning({},
                    "a handler was added for the session '{}', and there is none of that name; a "
                    "name has the form FIX.4.4:SENDER->TARGET",
                    name);
    }
}

}  // namespace

Engine::Engine(const detail::Callbacks& callbacks, const Settings& settings,
               std::shared_ptr<LogSink> log) {
    detail::ResolvedSettings resolved = detail::resolve(settings);
    core_ = std::make_shared<Core>(std::move(resolved.engine), callbacks, std::move(log));
    core_->set_owner(core_);
    add_to(*core_, resolved, detail::Roster::Source::Settings);
    if (callbacks.set != nullptr) {
        warn_of_unknown_sessions(*callbacks.set, core_->log());
    }
    core_->reloader().set_first(settings);
    core_->ownership().check_database();
    core_->threads().service = detail::start_admin(core_->config().admin, *core_, core_->log());
    core_->listen_for_hangup();
}

Engine::~Engine() {
    try {
        core_->threads().stop(true);
    } catch (const SetupError& error) {
        // An engine that never ran is launched now, to journal what was queued for it.
        core_->log().error({}, "{}", error.what());
    }
    detail::forget_stop_target(*core_);
    core_->release();
}

void Engine::run() {
    core_->ownership().begin(*this);
    core_->threads().run();
}

void Engine::start() {
    core_->ownership().begin(*this);
    core_->threads().start();
}

bool Engine::poll(std::chrono::milliseconds wait) {
    using namespace std::chrono_literals;
    core_->ownership().begin(*this);
    return core_->threads().poll(std::clamp<std::chrono::milliseconds>(wait, 0ms, 1h));
}

NativeDescriptor Engine::descriptor() {
    return core_->threads().descriptor();
}

void Engine::stop() {
    core_->threads().stop(false);
}

void Engine::request_stop() noexcept {
    core_->request_stop();
}

void Engine::stop_on_signals() {
    detail::stop_on_signals(*core_);
}

std::size_t Engine::add_sessions(const Settings& settings) {
    detail::ResolvedSettings resolved = detail::resolve(settings);
    core_->roster().await_removals(resolved.sessions);
    return add_to(*core_, resolved, detail::Roster::Source::Code);
}

bool Engine::remove_session(Session& session) {
    return core_->roster().remove(session);
}

ReloadReport Engine::reload(Reload mode) {
    return core_->reloader().reload(nullptr, mode);
}

ReloadReport Engine::reload(const Settings& settings, Reload mode) {
    return core_->reloader().reload(&settings, mode);
}

std::unique_ptr<Store> Engine::open_journal(const JournalOptions& options) {
    return core_->ownership().open_journal(options);
}

bool Engine::is_owner() const noexcept {
    return core_->is_owner();
}

std::size_t Engine::session_count() const noexcept {
    return core_->session_count();
}

Session& Engine::session(std::size_t index) const {
    if (index >= session_count()) {
        throw std::out_of_range(
            fmt::format("there is no session {}: the engine has {}", index, session_count()));
    }
    return core_->sessions()[index];
}

Session* Engine::find(std::string_view name) const noexcept {
    for (std::size_t index = 0, count = session_count(); index < count; ++index) {
        if (core_->sessions()[index].name() == name && !core_->is_removed(index)) {
            return &core_->sessions()[index];
        }
    }
    return nullptr;
}

}  // namespace fixgen
