#pragma once

// FIX sessions over TCP and TLS: all that a trading program includes, beside its messages.

#include "fixgen/codec.hpp"
#include "fixgen/engine/engine.hpp"
#include "fixgen/engine/handler.hpp"
#include "fixgen/engine/read_journal.hpp"
#include "fixgen/engine/session.hpp"
#include "fixgen/log/sink.hpp"
#include "fixgen/settings/settings.hpp"
