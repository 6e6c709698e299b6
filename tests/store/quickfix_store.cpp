// Has QuickFIX write a FileStore: quickfix_store FOLDER BEGIN_STRING SENDER TARGET QUALIFIER.
// Each line of input is `send MESSAGE`, with | for SOH, `outbound N` or `inbound N`.

#include <quickfix/FileStore.h>

#include <algorithm>
#include <iostream>
#include <string>

int main(int count, char** arguments) {
    if (count != 6) {
        return 2;
    }
    const FIX::SessionID id{arguments[2], arguments[3], arguments[4], arguments[5]};
    FIX::FileStore store{arguments[1], id};
    for (std::string command, text;
         std::cin >> command && std::getline(std::cin >> std::ws, text);) {
        if (command == "send") {
            std::replace(text.begin(), text.end(), '|', '\x01');
            store.set(store.getNextSenderMsgSeqNum(), text);
            store.incrNextSenderMsgSeqNum();
        } else if (command == "outbound") {
            store.setNextSenderMsgSeqNum(std::stoi(text));
        } else {
            store.setNextTargetMsgSeqNum(std::stoi(text));
        }
    }
}
