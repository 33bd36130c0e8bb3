#pragma once

#include "libcore/base/text/message.h"

namespace mortar {

/// Each of a list of names or messages, as a message.
template <typename Items>
Messages messagesOf(const Items& items) {
    Messages messages;
    for (const auto& item : items)
        messages.emplace_back(item);
    return messages;
}

/// "a, b and c"
Message listAll(Messages items);
/// The same, but of a long list only the start: "a, b and 30 more".
Message listSome(Messages items);
/// "a, b or c"
Message listChoices(Messages items);

/// "100,000"
Message withSeparators(std::int64_t number);
/// "12.3"
Message decimal(double number);
/// "12.3%"
Message percent(double share);

} // namespace mortar
