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

Contacts::Contacts(const RoomTemplate& anchor, const RoomTemplate& room, Sides allowed) {
    for (const Side side : allSides) {
        const std::size_t first = all_.size();
        for (const Socket& exit : anchor.on(side))
            for (const Socket& entry : room.on(opposite(side)))
                if (allowed.contains(side) && exit.mates(entry))
                    all_.emplace_back(exit.beyond().origin() - entry.cell, &exit - anchor.sockets.data());
        if (all_.size() > first)
            sides_[sideCount_++] = {static_cast<std::uint16_t>(first),
                                    static_cast<std::uint16_t>(all_.size() - first)};
    }
}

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
