// quickfix_verdict TRANSPORT.xml APPLICATION.xml: has QuickFIX parse and validate one message a
// line, as its sessions do. Prints "ok" or "reject WHY".

#include <quickfix/DataDictionary.h>
#include <quickfix/Message.h>

#include <exception>
#include <iostream>
#include <string>

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "usage: quickfix_verdict TRANSPORT.xml APPLICATION.xml < MESSAGES\n";
        return 2;
    }
    const FIX::DataDictionary transport{std::string(argv[1])};
    const FIX::DataDictionary application{std::string(argv[2])};
    for (std::string line; std::getline(std::cin, line);) {
        try {
            const bool is_admin = FIX::Message::isAdminMsgType(FIX::identifyType(line));
            const FIX::DataDictionary& body = is_admin ? transport : application;
            const FIX::Message message(line, transport, body, true);
            FIX::DataDictionary::validate(message, &transport, &body);
            std::cout << "ok\n";
        } catch (const std::exception& error) {
            std::cout << "reject " << error.what() << '\n';
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
