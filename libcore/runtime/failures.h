#pragma once

#include "libcore/runtime/status_error.h"

namespace mortar {

// No exception crosses mortar.h. A failure is handed out as its message, with its status in the byte after
// the message's final zero.

/// Within a `catch`. An InputError that has no status of its own gets `statusOfInput`.
char* describeFailure(int statusOfInput) noexcept;
int statusOfFailure(const char* failure);
void freeFailure(const char* failure);

template <typename Work>
auto guarded(char** error, int statusOfInput, Work work) noexcept -> decltype(work()) {
    if (error != nullptr)
        *error = nullptr;
    try {
        return work();
    } catch (...) {
        if (error != nullptr)
            *error = describeFailure(statusOfInput);
        return nullptr;
    }
}

template <typename Work>
auto orNull(Work work) noexcept {
    return guarded(nullptr, MORTAR_FAULT, work);
}

} // namespace mortar
