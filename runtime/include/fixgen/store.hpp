#pragma once

#include "fixgen/session/store.hpp"
#include "fixgen/store/journal.hpp"
#include "fixgen/store/journal_reader.hpp"
#include "fixgen/store/memory.hpp"
