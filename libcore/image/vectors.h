#pragma once

#include <cstring>

namespace mortar {

/// For vectors, which a load or a store need not align.
template <typename Vector>
Vector vectorAt(const void* place) {
    Vector vector{};
    std::memcpy(&vector, place, sizeof vector);
    return vector;
}

} // namespace mortar
