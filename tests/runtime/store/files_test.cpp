// What the journal needs of files, which not every system gives unasked.

#include "platform/files.hpp"
#include "platform/mapped_file.hpp"
#include "support.hpp"

using namespace store_test;
using fixgen::detail::MappedFile;

TEST_CASE("a mapped file can be grown, replaced and removed, and its reader keeps what it saw") {
    const Scratch scratch;
    const std::string path = scratch.folder + "/file";
    const std::string draft = scratch.folder + "/draft";
    write_file(path, "old\n");
    {
        const MappedFile reader = MappedFile::read(path);
        CHECK(MappedFile::write(path, 8).bytes() == std::string_view("old\n\0\0\0\0", 8));

        const MappedFile writer = MappedFile::write(draft, 4);
        std::ranges::copy(std::string_view("new\n"), writer.data());
        CHECK_FALSE(fixgen::detail::replace_file(draft, path));
        CHECK(fixgen::detail::sync_range(writer.span().subspan(1)) == 0);
        CHECK(read_file(path) == "new\n");

        CHECK_FALSE(fixgen::detail::remove_file(path));
        CHECK_FALSE(fixgen::detail::remove_file(path));
        CHECK(MappedFile::write(path, 1).bytes() == std::string_view("\0", 1));
        CHECK(reader.bytes() == "old\n");
        CHECK(writer.bytes() == "new\n");
    }
    CHECK_FALSE(fixgen::detail::remove_file(path));
    CHECK(fs::is_empty(machine::native(scratch.folder)));
}

TEST_CASE("a segment's age counts from its last record, not from when it was made") {
    Scratch scratch;
    scratch.retention_seconds = 3600;
    send_orders(*scratch.open(), 1);
    const std::string first = scratch.segments().at(0);
    fs::last_write_time(machine::native(first),
                        fs::last_write_time(machine::native(first)) - std::chrono::hours{2});
    send_orders(*scratch.open(), 3000);
    CHECK(scratch.open()->reset(5, 1));
    CHECK(scratch.segments().at(0) == first);
}

TEST_CASE("a journal may lie deeper than 260 characters") {
    Scratch scratch;
    const std::string top = scratch.folder;
    const std::string moved = top + "/moved";
    const std::string deep = top + '/' + std::string(200, 'd');
    scratch.folder = deep + "/./" + std::string(200, 'e');
    scratch.sync = true;
    const Messages sent = send_orders(*scratch.open(), 1000);
    CHECK((replay(*scratch.open()) == sent));

    // Not every standard library could delete it there.
    CHECK_FALSE(fixgen::detail::replace_file(scratch.folder, moved));
    scratch.folder = moved;
    CHECK((replay(*scratch.open()) == sent));
    scratch.folder = top;
}
