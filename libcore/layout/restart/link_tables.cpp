#include "libcore/layout/restart/link_tables.h"

namespace mortar {

namespace {

/// For a graph without cycles: always the earliest link that touches a placed room.
std::vector<LinkStep> inGraphOrder(const LayoutProblem& problem) {
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(problem);
    std::map<int, LinkStep> ready;
    const auto place = [&](int room, int byLink) {
        for (const LinkStep step : stepsFrom[room])
            if (step.link != byLink)
                ready[step.link] = step;
    };
    std::vector<LinkStep> order;
    for (place(0, none); !ready.empty(); place(order.back().end(problem), order.back().link))
        order.push_back(ready.extract(ready.begin()).mapped());
    return order;
}

} // namespace

LinkTables::LinkTables(const LayoutProblem& problem, const TemplateSet& templates) {
    for (const LinkStep step : inGraphOrder(problem)) {
        const Link& given = problem.links[step.link];
        LinkTable& link = all_.emplace_back(
            LinkTable{step, step.start(problem), step.end(problem), given.leastFillers, given.mostFillers});
        for (const bool isFirst : {false, true}) {
            for (const bool isLast : {false, true}) {
                const TemplatePool& anchors = templates.of(isFirst ? link.start : none);
                const TemplatePool& rooms = templates.of(isLast ? link.end : none);
                const Sides entrance =
                    (step.backwards ? isFirst : isLast) ? problem.rooms[given.to].entrance : everySide;
                const Sides allowed = step.backwards ? entrance : opposites(entrance);
                link.tables[LinkTable::doorKindOf(isFirst, isLast)] =
                    &tables_.try_emplace({&anchors, &rooms, allowed}, anchors, rooms, allowed).first->second;
            }
        }
    }
}

} // namespace mortar
