#include "libcore/runtime/failures.h"

#include <cstring>

namespace mortar {
namespace {

/// For when there is no memory even for a message.
constexpr std::string_view outOfMemory{"There is not enough memory.\0\10", 29};
static_assert(outOfMemory.back() == MORTAR_OUT_OF_MEMORY);

int statusOfException(int statusOfInput) {
    try {
        throw;
    } catch (const StatusError& error) {
        return error.status;
    } catch (const InputError&) {
        return statusOfInput;
    } catch (const Stopped&) {
        return MORTAR_CANCELLED;
    } catch (const std::bad_alloc&) {
        return MORTAR_OUT_OF_MEMORY;
    } catch (...) {
        return MORTAR_FAULT;
    }
}

} // namespace

char* describeFailure(int statusOfInput) noexcept try {
    std::string bytes = describeException().in(english);
    std::erase(bytes, '\0');
    bytes += {'\0', static_cast<char>(statusOfException(statusOfInput))};
    auto* copy = new char[bytes.size()];
    std::ranges::copy(bytes, copy);
    return copy;
} catch (...) {
    return const_cast<char*>(outOfMemory.data());
}

int statusOfFailure(const char* failure) {
    return failure[std::strlen(failure) + 1];
}

void freeFailure(const char* failure) {
    if (failure != outOfMemory.data())
        delete[] failure;
}

} // namespace mortar
