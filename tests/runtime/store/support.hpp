#pragma once

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "fixgen/codec/error.hpp"
#include "fixgen/store.hpp"

namespace store_test {

namespace fs = std::filesystem;
using fixgen::Store;
using Messages = std::map<std::uint64_t, std::string>;

/// A journal's options, with small segments in a folder that lasts as long as this does.
struct Scratch : fixgen::JournalOptions {
    Scratch() {
        folder = fs::temp_directory_path() / "fixgen-store-XXXXXX";
        REQUIRE(::mkdtemp(folder.data()) != nullptr);
        session_id = "FIX.4.4:US->THEM";
        segment_size = 64 << 10;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { fs::remove_all(folder); }

    std::unique_ptr<Store> open() const { return fixgen::open_journal(*this); }

    /// Why the journal does not open; empty if it does.
    std::string refusal() const {
        try {
            open();
        } catch (const fixgen::SetupError& error) {
            return error.what();
        }
        return {};
    }

    std::vector<std::string> segments() const {
        std::vector<std::string> paths;
        for (const auto& entry : fs::recursive_directory_iterator{folder}) {
            if (entry.path().extension() == ".journal") {
                paths.push_back(entry.path());
            }
        }
        std::ranges::sort(paths);
        return paths;
    }
};

/// No file can grow while this lives.
struct FullDisk {
    FullDisk() {
        REQUIRE(::getrlimit(RLIMIT_FSIZE, &before) == 0);
        const rlimit none{4096, before.rlim_max};
        REQUIRE(::setrlimit(RLIMIT_FSIZE, &none) == 0);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before); }

    rlimit before{};
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline std::string read_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return bytes.str();
}

inline void write_file(const std::string& path, std::string_view bytes) {
    fs::remove(path);
    std::ofstream{path, std::ios::binary} << bytes;
}

inline std::string wire(std::string text) {
    std::ranges::replace(text, '|', '\x01');
    return text;
}

inline std::string order(std::uint64_t number, std::size_t padding = 100) {
    return "order-" + std::to_string(number) + "-" + std::string(padding, 'x') + "\x01";
}

inline bool send(Store& store, std::string_view message) {
    return store.append_outbound(Store::Kind::Application, message, 1'800'000'000'000'000'001);
}

inline Messages send_orders(Store& store, int count, std::size_t padding = 100) {
    Messages sent;
    for (; count > 0; --count) {
        const std::uint64_t number = store.next_outbound();
        REQUIRE(send(store, sent[number] = order(number, padding)));
    }
    return sent;
}

inline Messages replay(Store& store, std::uint64_t from = 1) {
    Messages found;
    Store::Entry entry;
    Store::Lookup lookup{};
    while ((lookup = store.find_outbound(from, entry)) == Store::Lookup::Found) {
        found[entry.number] = entry.bytes;
        from = entry.number + 1;
    }
    REQUIRE_MESSAGE(lookup == Store::Lookup::None, std::string{store.error()});
    return found;
}

}  // namespace store_test
