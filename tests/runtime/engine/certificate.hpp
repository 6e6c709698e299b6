#pragma once

#include <string>

namespace harness {

/// Writes a self-signed certificate for a host name, with its key, as one PEM file.
void make_certificate(const std::string& path, const std::string& name = "localhost");

}  // namespace harness
