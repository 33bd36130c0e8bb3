#pragma once

#include "libcore/base/error.h"
#include "libcore/runtime/include/mortar.h"

namespace mortar {

/// Bad input for which mortar.h has a status of its own.
class StatusError : public InputError {
public:
    StatusError(int code, Message message) : InputError(std::move(message)), status(code) {}

    const int status;
};

} // namespace mortar
