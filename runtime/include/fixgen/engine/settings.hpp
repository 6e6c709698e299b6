#pragma once

// The name under which this header was first released.
#include "fixgen/settings/settings.hpp"
