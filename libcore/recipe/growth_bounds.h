#pragma once

#include "libcore/recipe/written_items.h"

namespace mortar {

/// The rooms and links that every use of a graph has, whatever chance decides.
struct SureItems {
    explicit SureItems(const LevelGraph& graph);

    std::vector<bool> rooms;
    std::vector<bool> links;
    /// For each room, how many of those links it has.
    std::vector<int> doors;
};

/// Lower bounds on what a recipe's parts grow into. Growth looks ahead with them, and the check refuses by
/// them.
class GrowthBounds {
public:
    /// Stands for the rooms and the nesting of a part that can never end.
    static constexpr int endless = 1'000'000;

    struct OfSection {
        Section section;
        double weight = 0;
        int mostUses = endless;
        SureItems sure;
        /// With all that must grow within it.
        int leastRooms = endless;
        int leastNesting = endless;
    };

    struct OfLink {
        /// The parts of its `via` that have a weight and may be used, as positions in `sections`.
        std::vector<int> parts;
        Range count{};
        /// The fewest rooms of any one of its parts, and of its whole row.
        int leastRoomsOfPart = endless;
        int leastRooms = 0;
    };

    /// It keeps a reference to the recipe.
    explicit GrowthBounds(const Recipe& recipe);

    /// The fewest rooms of any grown graph.
    int leastRooms() const { return leastRooms_; }
    /// For each section, the fewest rooms of a grown graph that has it; `none` if no graph can have it.
    std::vector<int> leastRoomsWithEach() const;

    /// In the order of `sectionsOf`, and by the numbers of the written links.
    std::vector<OfSection> sections;
    std::vector<OfLink> links;

private:
    bool relax();

    const Recipe& recipe_;
    int leastRooms_ = 0;
};

} // namespace mortar
