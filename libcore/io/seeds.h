#pragma once

#include "libcore/base/random.h"

#include <QRandomGenerator>

namespace mortar {

/// A seed from the system's entropy.
inline Seed drawSeed() {
    return QRandomGenerator::system()->generate();
}

/// One that is easy to pass on.
inline Seed drawShortSeed() {
    return drawSeed() % 1'000'000;
}

} // namespace mortar
