#pragma once

// The name under which this header was first released.
#include "fixgen/log/sink.hpp"
