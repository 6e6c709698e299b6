#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "platform/descriptor.hpp"

namespace fixgen::detail {

inline constexpr std::uint32_t readable = 1;
inline constexpr std::uint32_t writable = 2;

struct PollEvent {
    std::uint32_t events;
    void* owner;
};

/// Any number of sockets, and a wait for them by `select`. WSAPoll would be simpler, but before
/// Windows 10 version 2004, and so on Server 2019, it never reports that a connect has failed.
class SocketSet {
public:
    /// With no events the socket leaves the set.
    void set(NativeDescriptor socket, std::uint32_t events, void* owner);

    /// The set must not be empty. The events last until the next wait, and survive `set`.
    std::span<const PollEvent> wait(int milliseconds);

    /// Makes this a copy of the other's sockets, in the memory that it has.
    void assign(const SocketSet& other) { members_ = other.members_; }

private:
    struct Member {
        NativeDescriptor socket;
        void* owner;
        std::uint32_t interest;
        bool may_be_connecting;
        std::uint32_t ready = 0;
    };
    /// Has the layout of an fd_set of any size: a count, and then the sockets.
    using List = std::vector<NativeDescriptor>;

    std::vector<Member>::iterator position_of(NativeDescriptor socket);
    void fill_lists();
    void mark(const List& list, std::uint32_t events);
    bool forget_closed_sockets();

    std::vector<Member> members_;  // in the order of their sockets
    List reading_;
    List writing_;
    List connecting_;
    std::array<PollEvent, 128> events_{};  // no more, so that timers and mailboxes have their turn
    std::size_t first_to_report_ = 0;
};

}  // namespace fixgen::detail
