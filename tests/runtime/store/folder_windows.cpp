// Names that Windows would take for something else.

#include "store/template_marks.hpp"
#include "support.hpp"

using namespace store_test;

TEST_CASE("a session whose id differs from another's only in case is refused, and harms nothing") {
    using namespace fixgen::detail;
    Scratch scratch;
    const std::string first = scratch.session_id;
    const std::string twin = "FIX.4.4:US->Them";
    const Messages sent = send_orders(*scratch.open(), 3);
    fixgen::SessionId id;
    id.target_comp_id = "THEM";
    REQUIRE(write_template_mark(scratch.folder, first, id));

    scratch.session_id = twin;
    CHECK(contains(scratch.refusal(), "Windows ignores case, and FIX.4.4+US+THEM is there"));
    CHECK_FALSE(has_session_folder(scratch.folder, twin));
    CHECK_FALSE(write_template_mark(scratch.folder, twin, {}));
    erase_template_mark(scratch.folder, twin);

    scratch.session_id = first;
    CHECK((replay(*scratch.open()) == sent));
    CHECK(read_template_marks(scratch.folder).at(0).target_comp_id == "THEM");
}

TEST_CASE("a session id that ends in a dot, or names a device, is refused") {
    Scratch scratch;
    scratch.session_id = "FIX.4.4:US->THEM.";
    CHECK(contains(scratch.refusal(), "Windows drops a dot"));
    scratch.session_id = "..";
    CHECK(contains(scratch.refusal(), "Windows drops a dot"));
    for (const char* const device : {"CON", "nul.4.4:A->B", "COM1"}) {
        scratch.session_id = device;
        CHECK(contains(scratch.refusal(), "Windows takes that name for a device"));
    }
    CHECK(fs::is_empty(machine::native(scratch.folder)));
    scratch.session_id = "FIX.4.4:CON->THEM.:1";
    CHECK(scratch.refusal().empty());
}
