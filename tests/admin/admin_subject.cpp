// The engine that the admin tests operate. It echoes orders and supports nothing else, but a
// News(B) holds up the worker for as long as the file named in its Text(58) exists.

#include <cstdio>
#include <fixgen/engine.hpp>
#include <string>
#include <thread>

#include <unistd.h>

namespace {

struct Echo {
    static bool on_message(fixgen::Session& session, const fixgen::View& message) {
        if (message.msg_type() == "B") {
            const std::string file(message.get(58).value_or(""));
            while (access(file.c_str(), F_OK) == 0) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            return true;
        }
        return message.msg_type() == "D" && session.forward(message);
    }
};

}  // namespace

int main(int argc, char** argv) try {
    Echo echo;
    fixgen::Engine engine(fixgen::Settings::from_file(argc > 1 ? argv[1] : ""), echo);
    engine.stop_on_signals();
    engine.run();
} catch (const fixgen::SetupError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
