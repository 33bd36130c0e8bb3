#pragma once

#include "libcore/base/effort.h"
#include "libcore/base/random.h"
#include "libcore/base/stop_token.h"
#include "libcore/base/text/keywords.h"
#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/outcome.h"

#include <span>

namespace mortar {

enum class Figure : std::uint8_t {
    /// In doors passed.
    CriticalPath,
    /// The area of the box around the layout, in its cells.
    Footprint,
    Rooms,
    Features,
};

inline constexpr std::array allFigures{Figure::CriticalPath, Figure::Footprint, Figure::Rooms,
                                       Figure::Features};

template <>
struct Keywords<Figure> {
    static constexpr std::array<std::string_view, 4> all{"critical_path", "footprint", "rooms", "features"};
};

/// What a finished layout is like.
struct LayoutFigures {
    Seed seed = 0;
    int attempt = 0;
    Outcome outcome;
    std::array<int, allFigures.size()> values{};

    int operator[](Figure figure) const { return values[static_cast<std::size_t>(figure)]; }
};

std::array<int, allFigures.size()> measureFigures(const Layout& layout, const StopToken& stop = {});

/// The first finished layouts among a seed's first `attempts`, accepted or not: 2,000, or fewer of a large
/// recipe.
std::vector<LayoutFigures> sampleLayouts(const Recipe& recipe, Seed seed, int attempts,
                                         const StopToken& stop = {});

/// The dungeons of `count` seeds in a row. A seed that does not find one quickly is left out.
std::vector<LayoutFigures> measureSeeds(const Recipe& recipe, Seed first, int count,
                                        const Effort& effort = {});

/// What rejection does to one figure. A mean is missing if there is no such plan.
struct FigureShift {
    std::optional<double> finished;
    std::optional<double> accepted;
};

FigureShift shiftOf(Figure figure, std::span<const LayoutFigures> sample);

/// What a player meets along the critical path, on average. A room counts when it is first entered.
struct Encounters {
    static constexpr int stretches = 10;

    /// How many were looked at.
    int dungeons = 0;
    /// The enemies of a whole dungeon, on the path or not: what a spawn table pays for and a player need not
    /// reach, and objects that are named as enemies.
    double enemies = 0;
    /// For each type of object, the commonest first: how many there are in each tenth of the path.
    std::vector<std::pair<std::string, std::array<double, stretches>>> types;
};

/// In the first accepted ones among a seed's first `attempts`: 200, or fewer of a large recipe.
Encounters measureEncounters(const Recipe& recipe, Seed seed, int attempts, const StopToken& stop = {});

} // namespace mortar
