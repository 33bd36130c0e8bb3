#include "libcore/layout/restart/link_tables.h"

#include "libcore/layout/backtrack/decomposition.h"

namespace mortar {

Legs::Legs(const Recipe& recipe, const Shapes& shapes) {
    for (const LinkStep step : inRecipeOrder(recipe)) {
        const Link& link = recipe.links[step.link];
        Leg& leg = all_.emplace_back(
            Leg{step, step.start(recipe), step.end(recipe), link.leastFillers, link.mostFillers});
        for (const bool isFirst : {false, true}) {
            for (const bool isLast : {false, true}) {
                const ShapePool& anchors = shapes.of(isFirst ? leg.start : none);
                const ShapePool& rooms = shapes.of(isLast ? leg.end : none);
                const Sides entrance =
                    (step.backwards ? isFirst : isLast) ? recipe.rooms[link.to].entrance : everySide;
                const Sides allowed = step.backwards ? entrance : opposites(entrance);
                leg.tables[Leg::stageOf(isFirst, isLast)] =
                    &tables_.try_emplace({&anchors, &rooms, allowed}, anchors, rooms, allowed).first->second;
            }
        }
    }
}

} // namespace mortar
