// Names that Windows would take for something else, and Linux does not.

#include "support.hpp"

using namespace store_test;

TEST_CASE("ids that differ only in case or by a last dot have a journal each, inside the store") {
    check_each_has_its_own_journal({"..", "CON", "F:A->B", "F:A->b", "F:A->B."});
}
