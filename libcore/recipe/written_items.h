#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

// A grown graph's rooms and links are copies of those that the designer wrote. A survey counts by the written
// ones, so all of a recipe's are numbered in one sequence: its own, then each part's, and last the links of
// its branches. In a plain recipe, a written room's or link's number is simply its position.

/// The written rooms and links of the recipe's own graph, or of one part.
struct Section {
    /// Empty for the recipe's own.
    std::string part;
    const LevelGraph* graph = nullptr;
    int firstRoom = 0;
    int firstLink = 0;
};

/// The recipe's own comes first, and the parts follow in their order.
std::vector<Section> sectionsOf(const Recipe& recipe);
/// The part must exist, or be empty for the recipe's own graph.
Section sectionOf(const Recipe& recipe, const std::string& part);
Section sectionOfRoom(const Recipe& recipe, int room);
/// A branch's link is in none, and gives a section without a graph.
Section sectionOfLink(const Recipe& recipe, int link);
/// The number of the first branch's link.
int firstBranchLink(const Recipe& recipe);
inline int writtenLinkCount(const Recipe& recipe) {
    return firstBranchLink(recipe) + sizeOf(recipe.branches);
}

const RoomSpec& writtenRoom(const Recipe& recipe, int room);
RoomSpec& writtenRoom(Recipe& recipe, int room);
const Link& writtenLink(const Recipe& recipe, int link);
Link& writtenLink(Recipe& recipe, int link);

/// "vault in key loop"
Message writtenRoomName(const Recipe& recipe, int room);
/// "door to vault in key loop", or "branch 2"
Message writtenLinkName(const Recipe& recipe, int link);

void forEachWrittenRoom(Recipe& recipe, const std::function<void(RoomSpec&)>& change);
void forEachWrittenLink(Recipe& recipe, const std::function<void(Link&)>& change);

/// A plain recipe with each written room once, under its number, for questions such as which templates, tags
/// or prefabs can come at all. Its parts are joined in a ring, so that each room has about as many doors as
/// when it is grown. It is not meant to be laid out.
Recipe withEveryPart(const Recipe& recipe);

} // namespace mortar
