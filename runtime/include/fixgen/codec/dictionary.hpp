#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "fixgen/codec/detail/padded.hpp"
#include "fixgen/codec/detail/tables.hpp"

namespace fixgen {
namespace detail {
constexpr const Tables& tables_of(const Dictionary& dictionary) noexcept;
constexpr const Opening& opening_of(const Dictionary& dictionary) noexcept;
}  // namespace detail

/// A compiled dictionary. Generated code defines one, as `NAMESPACE::dictionary`.
class Dictionary {
public:
    constexpr explicit Dictionary(const detail::Tables& tables) noexcept
        : tables_(tables), opening_(detail::opening_for(tables.begin_string)) {}
    Dictionary(const Dictionary&) = delete;
    Dictionary& operator=(const Dictionary&) = delete;

    /// The namespace of its generated code.
    constexpr std::string_view name() const noexcept { return tables_.name; }

    /// Empty if the source file gave no FIX version.
    constexpr std::string_view begin_string() const noexcept { return tables_.begin_string; }

    /// The wire value of ApplVerID(1128), such as "9". Empty before FIX 5.0.
    constexpr std::string_view appl_ver_id() const noexcept { return tables_.appl_ver_id; }

private:
    friend constexpr const detail::Tables& detail::tables_of(const Dictionary&) noexcept;
    friend constexpr const detail::Opening& detail::opening_of(const Dictionary&) noexcept;
    detail::Tables tables_;
    detail::Opening opening_;
};

/// A repeating group, for a CustomDictionary.
struct GroupLayout {
    std::uint32_t counter = 0;
    /// In wire order, delimiter first. The counter of another declared group nests that group.
    std::vector<std::uint32_t> members;
};

/// A field that may hold any byte, and the field that gives its length.
struct DataField {
    std::uint32_t length = 0;
    std::uint32_t data = 0;
};

/// Stands in where there is no dictionary: it admits any MsgType and tag, and knows the standard
/// header, the standard's usual data fields, and what is declared here. It must outlive its users.
class CustomDictionary {
public:
    /// Throws SetupError if the declarations contradict each other.
    explicit CustomDictionary(const std::vector<GroupLayout>& groups = {},
                              const std::vector<DataField>& data_fields = {});
    CustomDictionary(CustomDictionary&&) noexcept;
    CustomDictionary& operator=(CustomDictionary&&) noexcept;
    ~CustomDictionary();

    operator const Dictionary&() const& noexcept;
    operator const Dictionary&() const&& = delete;

private:
    struct Storage;
    std::unique_ptr<Storage> storage_;
};

namespace detail {

constexpr const Tables& tables_of(const Dictionary& dictionary) noexcept {
    return dictionary.tables_;
}

constexpr const Opening& opening_of(const Dictionary& dictionary) noexcept {
    return dictionary.opening_;
}

/// Generated code defines one of these, which puts its dictionary on the program's list.
struct Linked {
    explicit Linked(const Dictionary& linked) noexcept : dictionary(&linked), next(first) {
        first = this;
    }

    static constinit inline const Linked* first = nullptr;
    const Dictionary* dictionary;
    const Linked* next;
};

/// The dictionaries linked into this program, by name.
std::vector<const Dictionary*> linked_dictionaries();

/// A CustomDictionary with nothing declared. It also reads every version's session messages.
const Dictionary& plain_dictionary();

}  // namespace detail
}  // namespace fixgen
