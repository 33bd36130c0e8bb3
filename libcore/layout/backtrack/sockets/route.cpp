#include "libcore/layout/backtrack/sockets/route.h"

namespace mortar {

const std::vector<Ports>& Routes::entriesOf(LinkStep step, Port goal) {
    const Link& link = problem_.links[step.link];
    Ports ends(templates_.ports());
    if (goal == none)
        ends = templates_.portsOf(templates_.poolOfSpec[step.end(problem_)], step.sidesAtEnd(problem_));
    else
        ends[goal] = true;
    std::vector<Ports>& entries = entries_[{link.leastFillers, link.mostFillers, ends}];
    if (entries.empty())
        entries = templates_.entriesAlong(link, ends);
    return entries;
}

const Route& Routes::of(const Chain& chain, Port goal) {
    Route& route = routes_[{&chain, goal}];
    if (!route.empty())
        return route;
    route.resize(chain.steps.size());
    const ReachTable* rest = chain.closes ? reach_.arrivalAt(goal) : nullptr;
    for (auto index = std::ssize(route) - 1; index >= 0; --index) {
        const LinkStep step = chain.steps[index];
        const Link& link = problem_.links[step.link];
        const bool isClosing = chain.closes && index + 1 == std::ssize(route);

        RouteLeg& leg = route[index] = {step, isClosing ? none : step.end(problem_), link.fewestFillers(),
                                        step.sidesAtEnd(problem_)};
        if (!isClosing) {
            const int pool = templates_.poolOfSpec[leg.spec];
            leg.rooms = chain.closes ? &moves_.through(pool) : &moves_.into(pool);
            rest = reach_.through(pool, rest);
        }
        for (const Ports& entries : entriesOf(step, isClosing ? goal : none))
            leg.stages.push_back({&entries, rest});
        for (int laid = link.mostFillers - 1; laid >= 0; --laid) {
            const ReachTable* onward = reach_.through(templates_.fillerPool, leg.stages[laid + 1].reach);
            leg.stages[laid].reach = laid < leg.leastFillers ? onward : reach_.either(onward, rest);
        }
        rest = leg.stages[0].reach;
    }
    return route;
}

void Routes::trim() {
    if (reach_.trim())
        routes_.clear();
}

} // namespace mortar
