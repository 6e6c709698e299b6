#pragma once

#include <lab/Order.hpp>

/// With only its required fields.
inline lab::Order::Writer order() {
    return lab::Order::Writer({.cl_ord_id = "a", .side = lab::Side::Buy});
}
