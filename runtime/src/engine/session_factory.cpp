#include "engine/session_factory.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "engine/require_setting.hpp"
#include "fixgen/codec/detail/printing.hpp"
#include "log/logger.hpp"
#include "platform/files.hpp"
#include "standby/standby.hpp"
#include "store/journal_store.hpp"
#include "store/memory.hpp"
#include "store/template_marks.hpp"

namespace fixgen::detail {
namespace {

/// Gives a SetupError from `open` the place of the key that names the folder.
auto open_at(const SessionSetup& setup, std::string_view key, const auto& open) {
    try {
        return open();
    } catch (const SetupError& error) {
        throw SetupError(fmt::format("{}: error: {}", setup.origin_of(key), error.what()));
    }
}

/// Only a trial tells, on every system and file system.
void require_writable(const std::string& folder) {
    const std::string path = absolute_path(folder);
    const std::vector<std::string> missing = missing_folders(path);
    const std::string existing =
        missing.empty() ? path : missing.front().substr(0, missing.front().rfind('/'));
    const std::string trial = fmt::format("{}/.fixgen-{:08x}", existing, std::random_device()());
    if (!missing.empty() && file_status(missing.front())) {
        throw SetupError(
            fmt::format("cannot write in {}: {} is no folder", folder, missing.front()));
    }
    if (const std::error_code error = make_folder(trial, Readers::OwnerOnly)) {
        throw SetupError(fmt::format("cannot write in {}: {}", folder, error.message()));
    }
    remove_folder(trial);
}

}  // namespace

void SessionFactory::check(const SessionSetup& setup) {
    if (setup.worker >= static_cast<int>(context_.config.workers)) {
        require_setting(
            setup.origin_of("Worker"), "Worker",
            fmt::format("this engine's workers are 0 to {}", context_.config.workers - 1));
    }
    if (setup.socket != checked_options_) {
        const OptionProblem problem = check_socket_options(setup.socket);
        require_setting(setup.origin_of(problem.key), problem.key, problem.text);
        checked_options_ = setup.socket;
    }
}

void SessionFactory::check_template(DictionaryChooser& chooser, const SessionSetup& setup) const {
    const Callbacks& user = context_.applications.of_engine();
    if (setup.session.id.begin_string != "*" && user.choose_dictionary == nullptr &&
        user.set == nullptr) {
        chooser.choose(setup, nullptr);
    }
}

void SessionFactory::check_folders(const SessionSetup& setup) const {
    if (!setup.log_folder.empty()) {
        open_at(setup, "FileLogPath", [&] { require_writable(setup.log_folder); });
    }
    // Only a call would tell whether `make_store` leaves the store to the settings.
    if (!setup.journal.folder.empty() &&
        context_.applications.of(setup).callbacks().make_store == nullptr) {
        open_at(setup, "FileStorePath", [&] { require_writable(setup.journal.folder); });
    }
}

Dictionaries SessionFactory::choose(DictionaryChooser& chooser, const SessionSetup& setup) const {
    const Callbacks& user = context_.applications.of(setup).callbacks();
    return chooser.choose(setup, user.choose_dictionary == nullptr
                                     ? nullptr
                                     : user.choose_dictionary(user.handler, setup.session.id));
}

void SessionFactory::mask_secrets(const SessionSetup& setup) {
    context_.log.mask_tags(setup.journal.secret_tags);
    std::ranges::for_each(setup.journal.secret_tags, add_secret_tag);
    for (const std::string* secret : {&setup.session.password, &setup.session.new_password,
                                      &setup.tls.key_password, &setup.connect.proxy.password}) {
        if (!secret->empty()) {
            context_.log.mask_text(*secret);
        }
    }
    for (const auto* fields : {&setup.session.logon_tags, &setup.session.header_tags}) {
        for (const auto& [tag, value] : *fields) {
            context_.log.mask_field(tag, value);
        }
    }
}

OpenStore SessionFactory::open_store(const SessionSetup& setup, const std::string& name) {
    mask_secrets(setup);
    if (!setup.log_folder.empty()) {
        open_at(setup, "FileLogPath",
                [&] { context_.log.add_session_files(name, setup.log_folder); });
    }
    const Callbacks& user = context_.applications.of(setup).callbacks();
    OpenStore opened;
    std::unique_ptr<Store>& store = opened.store;
    if (user.make_store != nullptr) {
        store = user.make_store(user.handler, setup.session.id);
    }
    if (standby::Standby* standby = context_.standby) {
        require_setting(setup.origin, "PostgresUrl",
                        store ? "a store from make_store cannot be replicated; return null, and "
                                "use PersistMessages=N to keep only the numbers"
                              : "");
        JournalOptions options = setup.journal;
        options.folder = options.folder.empty() ? standby->temporary_folder() : options.folder;
        options.session_id = name;
        auto replicated = standby->open_store(
            std::move(options), setup.made_from.empty() ? "" : template_mark(setup.session.id));
        opened.non_blocking = opened.prefaulting = replicated.get();
        store = std::move(replicated);
    } else if (!store && setup.journal.folder.empty()) {
        // Nobody can read a memory store, so it keeps only what a resend can ask for.
        auto memory =
            make_non_blocking_memory_store(setup.session.resend_mode == ResendMode::Replay);
        opened.non_blocking = memory.get();
        store = std::move(memory);
    } else if (!store) {
        JournalOptions options = setup.journal;
        options.session_id = name;
        auto journal = open_at(setup, "FileStorePath", [&] {
            return open_prefaulting_journal(options, Syncing::InBackground);
        });
        opened.non_blocking = opened.prefaulting = journal.get();
        store = std::move(journal);
    }
    if (!store->recovery_report().empty()) {
        context_.log.warning(name, "{}", store->recovery_report());
    }
    return opened;
}

std::unique_ptr<SessionRunner> SessionFactory::make(const SharedRoute& route, std::size_t index,
                                                    const Dictionaries& dictionaries,
                                                    OpenStore store) const {
    const int chosen = route->setup.worker;
    Worker& worker = *context_.workers[chosen >= 0 ? static_cast<std::size_t>(chosen)
                                                   : index % context_.workers.size()];
    SharedRoute first = route;
    if (context_.standby != nullptr && route->setup.journal.folder.empty()) {
        // So that the application finds the journal to read.
        const auto with_folder = std::make_shared<Route>(*route);
        with_folder->setup.journal.folder = context_.standby->temporary_folder();
        first = with_folder;
    }
    return std::make_unique<SessionRunner>(worker, index, first, std::move(store), dictionaries);
}

void SessionFactory::warn_of_unused_handlers(const SessionRunner& session) {
    const Callbacks& user = context_.applications.of(session.setup()).callbacks();
    const MessageTable* const* handled = user.handled;
    if (handled == nullptr || *handled == nullptr || user.on_message != nullptr) {
        return;
    }
    while (*handled != nullptr && (*handled)->dictionary != &session.dictionary()) {
        ++handled;
    }
    if (*handled == nullptr && warned_.emplace(&user, &session.dictionary()).second) {
        context_.log.warning(session.name(),
                             "no message in Handles is from this session's dictionary, '{}', so "
                             "every application message will be rejected as unsupported",
                             session.dictionary().name());
    }
}

}  // namespace fixgen::detail
