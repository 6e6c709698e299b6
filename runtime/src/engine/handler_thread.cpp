#include "engine/handler_thread.hpp"

#include <thread>

#include "engine/link.hpp"

namespace fixgen::detail {

void HandlerThread::run(bool spin) {
    this_thread_role.handler_for = &commons_;
    while (!finishing_.load() || !empty()) {
        if (drain() || spin) {
            continue;
        }
        asleep_.store(true);
        if (empty() && !finishing_.load()) {
            asleep_.wait(true);
        } else {
            asleep_.store(false);
            std::this_thread::yield();
        }
    }
    finished_.store(true);
}

void HandlerThread::finish() {
    finishing_.store(true);
    rouse();
}

bool HandlerThread::drain() {
    bool worked = false;
    while (pop([this](const Parcel& parcel) { handle(parcel); })) {
        worked = true;
    }
    return worked;
}

void HandlerThread::handle(const Parcel& parcel) {
    Link& link = *parcel.link;
    const Application& application = commons_.application;
    // A view does not outlast its worker's parser, so the valid bytes are indexed again here.
    const auto view = [&] {
        return parser_.parse(*parcel.dictionary, parcel.parts[0], link.setup().validation).view;
    };
    if (parcel.kind == Parcel::Kind::Resume) {
        link.skipping = false;
    } else if (parcel.kind == Parcel::Kind::Admin) {
        application.deliver_admin(link, view());
    } else if (parcel.kind != Parcel::Kind::Message) {
        application.notify(link, parcel);
    } else if (!link.skipping) {
        const View message = view();
        const Duration waited = parcel.time == never ? Duration{} : wall_clock() - parcel.time;
        ThreadRole& role = this_thread_role;
        role.home = &link.worker();
        role.reached = 0;
        const Handling how = application.deliver(link, message);
        role.home = nullptr;
        if (how == Handling::Failed && link.redelivers()) {
            link.skipping = true;
        }
        // It follows the handler's replies, so they are journalled before it counts as received.
        static_cast<void>(link.worker().enqueue({.link = &link,
                                                 .kind = Parcel::Kind::Finished,
                                                 .code = static_cast<int>(how),
                                                 .parts = parcel.parts,
                                                 .number = waited.count(),
                                                 .reached = role.reached},
                                                false));
    }
}

}  // namespace fixgen::detail
