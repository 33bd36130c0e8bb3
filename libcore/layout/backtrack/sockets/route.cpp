#include "libcore/layout/backtrack/sockets/route.h"

namespace mortar {

const std::vector<Ports>& Routes::entriesOf(LinkStep step, Port goal) {
    const Link& link = recipe_.links[step.link];
    Ports ends(shapes_.ports());
    if (goal == none)
        ends = shapes_.portsOf(shapes_.poolOfSpec[step.end(recipe_)], sidesAtEnd(recipe_, step));
    else
        ends[goal] = true;
    std::vector<Ports>& entries = entries_[{link.leastFillers, link.mostFillers, ends}];
    if (entries.empty())
        entries = shapes_.entriesAlong(link, ends);
    return entries;
}

const Route& Routes::of(const Run& run, Port goal) {
    Route& route = routes_[{&run, goal}];
    if (!route.empty())
        return route;
    route.resize(run.steps.size());
    const Reach* rest = run.closes ? reach_.arrivalAt(goal) : nullptr;
    for (auto index = std::ssize(route) - 1; index >= 0; --index) {
        const LinkStep step = run.steps[index];
        const Link& link = recipe_.links[step.link];
        const bool isClosing = run.closes && index + 1 == std::ssize(route);

        RouteLeg& leg = route[index] = {step, isClosing ? none : step.end(recipe_), link.fewestFillers(),
                                        sidesAtEnd(recipe_, step)};
        if (!isClosing) {
            const int pool = shapes_.poolOfSpec[leg.spec];
            leg.rooms = run.closes ? &moves_.through(pool) : &moves_.into(pool);
            rest = reach_.through(pool, rest);
        }
        for (const Ports& entries : entriesOf(step, isClosing ? goal : none))
            leg.stages.push_back({&entries, rest});
        for (int laid = link.mostFillers - 1; laid >= 0; --laid) {
            const Reach* onward = reach_.through(shapes_.fillerPool, leg.stages[laid + 1].reach);
            leg.stages[laid].reach = laid < leg.leastFillers ? onward : reach_.either(onward, rest);
        }
        rest = leg.stages[0].reach;
    }
    return route;
}

void Routes::tidy() {
    if (reach_.tidy())
        routes_.clear();
}

} // namespace mortar
