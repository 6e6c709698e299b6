#include "support.hpp"

using namespace store_test;

namespace {

std::string message(const std::string& type, const std::string& fields) {
    return wire("8=FIX.4.4|9=99|35=" + type + "|" + fields + "10=000|");
}

const std::string every_secret =
    "553=trader|554=SECRET1|925=SECRET2|95=15|96=SECRET|SECRET=3|9001=SECRET4|9002=9|"
    "9003=a|SECRET5|108=30|";

struct WithSecretTags : Scratch {
    WithSecretTags() { secret_tags = {9001, 9003}; }

    [[nodiscard]] std::string stored() const { return read_file(segments().at(0)); }
};

}  // namespace

TEST_CASE_FIXTURE(WithSecretTags, "secrets never reach the files, which are their owner's alone") {
    for (const char* type : {"A", "5", "BE", "U7"}) {
        const auto kind = type[1] == 0 ? Store::Kind::Admin : Store::Kind::Application;
        const auto store = open();
        REQUIRE(store->append_outbound(kind, message(type, every_secret), 1));
        store->record_inbound(kind, 1, message(type, every_secret), 1);
    }
    CHECK_FALSE(contains(stored(), "SECRET"));
    CHECK(contains(stored(), wire("|35=BE|553=trader|554=*******|")));
    CHECK(contains(stored(), wire("|9002=9|9003=*********|108=30|")));
    for (const auto& entry : fs::recursive_directory_iterator{machine::native(folder)}) {
        CHECK(machine::is_private(entry.path().string()));
    }
}

TEST_CASE("a password is masked at any place in any received message") {
    Scratch scratch;
    scratch.segment_size = 1 << 20;
    const auto store = scratch.open();
    for (std::size_t before = 0; before < 100; ++before) {
        for (const char* after : {"", "1=2|", "58=some more words follow it|"}) {
            for (const char* password : {"|554=SECRET|", "|925=SECRET|"}) {
                const std::string fields = "58=" + std::string(before, 'x') + password + after;
                store->record_inbound(Store::Kind::Application, 1, message("D", fields), 1);
            }
        }
    }
    const std::string bytes = read_file(scratch.segments().at(0));
    CHECK(contains(bytes, "925=******"));
    CHECK_FALSE(contains(bytes, "SECRET"));
}

TEST_CASE_FIXTURE(WithSecretTags, "one secret of any kind masks a UserRequest, in each direction") {
    for (const char* field : {"95=6|96=SECRET|", "1401=6|1402=SECRET|", "9001=SECRET|"}) {
        const auto store = open();
        REQUIRE(send(*store, message("BE", field)));
        store->record_inbound(Store::Kind::Application, 1, message("BE", field), 1);
    }
    CHECK_FALSE(contains(stored(), "SECRET"));
}

TEST_CASE_FIXTURE(WithSecretTags, "a masked message is left to a gap fill, and an order never is") {
    for (const auto& store : {open(), fixgen::make_memory_store()}) {
        const Messages resent{{1, message("D", "9001=KEY|554=KEY|93=3|89=KEY|")},
                              {2, message("AB", "9001=KEY|95=3|96=KEY|654=leg|")},
                              {3, message("BE", "553=trader|924=4|")}};
        for (const auto& [number, text] : resent) {
            REQUIRE(send(*store, text));
        }
        REQUIRE(send(*store, message("BE", "553=trader|554=SECRET|")));
        REQUIRE(send(*store, message("U7", "925=SECRET|")));
        Store::Entry entry;
        for (std::uint64_t number = 1; number <= 5; ++number) {
            REQUIRE(store->find_outbound(number, entry) == Store::Lookup::Found);
            CHECK((entry.kind == Store::Kind::Application) == resent.contains(number));
            CHECK((!resent.contains(number) || entry.bytes == resent.at(number)));
            CHECK_FALSE(contains(entry.bytes, "SECRET"));
        }
    }
}
