#include "tests/fuzz/targets.h"

#include <QtGlobal>

#include <cstdint>

/// The corpus that a run starts from decides whether it works on recipes, projects or dungeons.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const bool readsPalettes = qgetenv("MORTAR_FUZZ") == "palette";
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    (readsPalettes ? mortar::test::exercisePalette : mortar::test::exerciseJson)(bytes);
    return 0;
}
