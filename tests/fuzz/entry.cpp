#include "tests/fuzz/targets.h"

#include <QtGlobal>

#include <cstdint>

/// The corpus that a run starts from decides whether it works on recipes, projects or dungeons.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto exercise = mortar::test::exerciseFor(qEnvironmentVariable("MORTAR_FUZZ"));
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    exercise(bytes);
    return 0;
}
