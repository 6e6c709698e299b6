#pragma once

#include <functional>

#include "workloads.hpp"

namespace bench {

/// One pass over a workload. A decoder returns its digest, and an encoder the bytes that it wrote.
using Pass = std::function<std::uint64_t()>;

/// Takes each message that an encoder wrote, in a pass that is not timed.
using Witness = std::vector<std::string>*;

enum class Version { Fix42, Fix44, Fix50sp2 };

/// A codec under test. Workloads and witnesses outlive the passes.
class Contender {
public:
    virtual ~Contender() = default;

    virtual Pass decode_orders(Version version, const Workload& workload) = 0;
    virtual Pass decode_books(const Workload& workload) = 0;

    /// Each writes a message for each of terms(), with one clock read.
    virtual Pass encode_orders_with_parties(Witness witness) = 0;
    virtual Pass encode_plain_orders(Witness witness) = 0;
    virtual Pass encode_reports(Witness witness) = 0;
};

Contender& fixgen_codec();
Contender& fixgen_without_cache();

/// The same code and FIX 4.4 messages, with and without ten_rules.toml.
Pass decode_with_rules(const Workload& workload);
Pass decode_without_rules(const Workload& workload);

Pass patch_prepared_orders(Witness witness);

Pass unchecked_orders(const Workload& workload);
Pass unchecked_books(const Workload& workload);

/// `folder` holds FIX42.xml, FIX44.xml, FIX50SP2.xml and FIXT11.xml.
Contender& quickfix_codec(const std::string& folder);

}  // namespace bench
