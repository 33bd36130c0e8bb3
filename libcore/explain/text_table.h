#pragma once

#include "libcore/base/message.h"

namespace mortar {

struct TextTable {
    Messages headings;
    std::vector<Messages> rows;
};

} // namespace mortar
