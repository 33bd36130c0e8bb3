#pragma once

#include "libcore/verify/outcome.h"

#include <QColor>

/// Maps are drawn on a dark ground in every theme, so marks have fixed colours.
namespace mortar::colours {

inline constexpr QColor ground{0x12, 0x13, 0x19};
inline constexpr QColor text{0xf2, 0xf3, 0xf7};
inline constexpr QColor fault{0xff, 0x5d, 0x5d};
inline constexpr QColor blocker{0xff, 0xa9, 0x40};
inline constexpr QColor good{0x5f, 0xd8, 0x8a};
inline constexpr QColor path{0x62, 0xd0, 0xff};
inline constexpr QColor detour{0xff, 0x8f, 0xe0};
inline constexpr QColor key{0xff, 0xd8, 0x4d};
inline constexpr QColor oneWay{0xc9, 0xa7, 0xff};
inline constexpr QColor water{0x3f, 0x8f, 0xe0};
inline constexpr QColor eventRoom{0x6d, 0x66, 0xa8};
inline constexpr QColor filler{0x4a, 0x51, 0x62};
inline constexpr QColor bricks{0x26, 0x28, 0x32};

/// Stands for an outcome in lists and charts. These read on light and dark alike.
inline QColor of(Outcome outcome) {
    constexpr std::array<QRgb, 6> ruleColours{0x9a6fe0, 0xe0962a, 0x3b93dd, 0xd862a8, 0x2aa9a4, 0x9b8b5e};
    if (outcome.rule() != none)
        return ruleColours[outcome.rule() % ruleColours.size()];
    return outcome == Outcome::accepted() ? QRgb{0x35a862}
           : outcome.isOfProof()          ? QRgb{0xd9722e}
                                          : QRgb{0xe05252};
}

inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace mortar::colours
