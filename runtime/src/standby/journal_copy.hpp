#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "standby/row.hpp"
#include "store/journal_store.hpp"

namespace fixgen::detail {
class Logger;
}

namespace fixgen::detail::standby {

/// A session's journal on this host, kept as a copy of its rows in the database. A bookmark beside
/// it says how far the two agree. Failures throw SetupError or std::system_error.
class JournalCopy {
public:
    enum class Fit : std::uint8_t {
        Unknown,
        Follows,    ///< It lacks only the rows after the bookmark.
        Imports,    ///< The database has nothing, so a takeover starts from this journal.
        Conflicts,  ///< It has what the database lacks, and a takeover might reuse numbers.
    };

    JournalCopy(JournalOptions options, Logger& log);

    /// Does nothing if it is open. A copy that is damaged is set aside, and begun again.
    void open();
    void close() { journal_.reset(); }
    [[nodiscard]] JournalStore& journal() const { return *journal_; }
    [[nodiscard]] const JournalOptions& options() const { return options_; }
    [[nodiscard]] const Bookmark& bookmark() const { return bookmark_; }
    [[nodiscard]] Numbers numbers() const;

    /// Moves the bookmark to the last row that both have.
    Fit compare(const Survey& database);
    /// Why the last comparison found a conflict, and what to do.
    [[nodiscard]] const std::string& conflict() const { return conflict_; }

    /// The row that follows the bookmark. Whatever else the journal has after that is cut first.
    void apply(const Row& row);
    void save_bookmark() const;

    /// Opens it afresh, as a restart would, for this engine to write on from the bookmark.
    void begin_writing(std::int64_t writer, const Numbers& committed);

private:
    void cut();
    void save_unreplicated();
    void set_aside(std::string_view why);
    void write(const journal::Record& record);
    void require(bool written) const;

    const JournalOptions options_;
    Logger& log_;
    std::filesystem::path path_;
    std::unique_ptr<JournalStore> journal_;
    Bookmark bookmark_;
    bool may_lack_pages_ = false;  // the machine has started again since it was written
    std::string conflict_;
};

}  // namespace fixgen::detail::standby
