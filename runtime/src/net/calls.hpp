#pragma once

// The two system calls that every message takes. The file for each system declares:
//
//   receive_from(socket, into, direct) and send_to(socket, bytes, direct), which give a size, or an
//       error code with a minus sign;
//   would_block(error), for an error that only means "not now";
//   socket_calls_can_be_direct(), which says whether `direct` may be true.

#ifdef _WIN32
#include "net/calls_windows.hpp"
#else
#include "net/calls_linux.hpp"
#endif
