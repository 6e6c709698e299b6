#pragma once

#include <string_view>
#include <vector>

#include "settings/table.hpp"

namespace fixgen::detail::cfg {

/// The table while it is being made.
struct Rows {
    void group(std::string_view title, bool whole_engine = false) {
        current = title;
        engine_wide = whole_engine;
    }

    void add(std::string_view name, const Value& value, std::string_view doc,
             std::string_view aliases = {}) {
        rows.push_back({name, aliases, value, doc, current, engine_wide});
    }

    std::vector<Setting> rows;
    std::string_view current;
    bool engine_wide = false;
};

/// The keys that only other engines have.
void add_foreign_rows(Rows& table, Draft& draft);

}  // namespace fixgen::detail::cfg
