#pragma once

// FIX messages with no session: framing, decoding, validation and encoding.

#include "fixgen/codec/decimal.hpp"
#include "fixgen/codec/decoder.hpp"
#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/encoder.hpp"
#include "fixgen/codec/enums.hpp"
#include "fixgen/codec/error.hpp"
#include "fixgen/codec/framing.hpp"
#include "fixgen/codec/message.hpp"
#include "fixgen/codec/sent.hpp"
#include "fixgen/codec/time.hpp"
#include "fixgen/codec/view.hpp"
#include "fixgen/codec/writer.hpp"
