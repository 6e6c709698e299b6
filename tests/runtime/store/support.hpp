#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "fixgen/codec/error.hpp"
#include "fixgen/store.hpp"
#include "support/machine.hpp"

namespace store_test {

namespace fs = std::filesystem;
using fixgen::Store;
using machine::FullDisk;
using Messages = std::map<std::uint64_t, std::string>;

/// With small segments.
inline fixgen::JournalOptions options_in(std::string folder) {
    fixgen::JournalOptions options;
    options.folder = std::move(folder);
    options.session_id = "FIX.4.4:US->THEM";
    options.segment_size = 64 << 10;
    return options;
}

/// A journal's options, with a folder that lasts as long as this does.
struct Scratch : fixgen::JournalOptions {
    Scratch() : JournalOptions{options_in(machine::make_temporary_folder("fixgen-store-"))} {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { fs::remove_all(machine::native(folder)); }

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
        for (const auto& entry : fs::recursive_directory_iterator{machine::native(folder)}) {
            if (entry.path().extension() == ".journal") {
                paths.push_back(entry.path().generic_string());
            }
        }
        std::ranges::sort(paths);
        return paths;
    }
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline std::string read_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{machine::native(path), std::ios::binary}.rdbuf();
    return bytes.str();
}

inline void write_file(const std::string& path, std::string_view bytes) {
    fs::remove(machine::native(path));
    std::ofstream{machine::native(path), std::ios::binary} << bytes;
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

inline void check_each_has_its_own_journal(const std::vector<std::string>& ids) {
    Scratch scratch;
    for (const std::string& id : ids) {
        scratch.session_id = id;
        const auto store = scratch.open();
        CHECK(store->next_outbound() == 1);
        send_orders(*store, 1);
    }
    CHECK(scratch.segments().size() == ids.size());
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
