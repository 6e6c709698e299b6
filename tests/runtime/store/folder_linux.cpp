// Names that Windows would take for something else, and Linux does not.

#include "support.hpp"

using namespace store_test;

TEST_CASE("ids that differ only in case or by a last dot have a journal each, inside the store") {
    Scratch scratch;
    const std::vector<std::string> ids{"..", "CON", "F:A->B", "F:A->b", "F:A->B."};
    for (const std::string& id : ids) {
        scratch.session_id = id;
        const auto store = scratch.open();
        CHECK(store->next_outbound() == 1);
        send_orders(*store, 1);
    }
    CHECK(scratch.segments().size() == ids.size());
}
