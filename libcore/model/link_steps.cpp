#include "libcore/model/link_steps.h"

namespace mortar {

std::vector<std::vector<LinkStep>> stepsFromEachRoom(const Recipe& recipe) {
    std::vector<std::vector<LinkStep>> steps(recipe.rooms.size());
    for (int link = 0; link < std::ssize(recipe.links); ++link) {
        steps[recipe.links[link].from].push_back({link, false});
        steps[recipe.links[link].to].push_back({link, true});
    }
    return steps;
}

} // namespace mortar
