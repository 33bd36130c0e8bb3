#pragma once

#include "libcore/base/text/message.h"

namespace mortar {

struct TextTable {
    Messages headings;
    std::vector<Messages> rows;
};

} // namespace mortar
