#include "libcore/layout/backtrack/sockets/chain_constraints.h"

namespace mortar {

const std::vector<Ports>& ConstraintCache::entriesOf(LinkStep step, Port goal) {
    const Link& link = problem_.links[step.link];
    Ports ends(templates_.ports());
    if (goal == none)
        ends = templates_.portsOf(templates_.poolOfSpec[step.end(problem_)], step.sidesAtEnd(problem_));
    else
        ends[goal] = true;
    std::vector<Ports>& entries =
        entries_[{link.leastFillers, link.mostFillers, templates_.fillerPoolOf(step.link, 0),
                  templates_.fillerPoolOf(step.link, 1), ends}];
    if (entries.empty())
        entries = templates_.entriesAlong(problem_, step.link, ends);
    return entries;
}

const ChainConstraints& ConstraintCache::of(const Chain& chain, Port goal) {
    ChainConstraints& constraints = known_[{&chain, goal}];
    if (!constraints.empty())
        return constraints;
    constraints.resize(chain.links.size());
    const ReachTable* rest = chain.closes ? reach_.arrivalAt(goal) : nullptr;
    for (auto index = std::ssize(constraints) - 1; index >= 0; --index) {
        const LinkStep step = chain.links[index];
        const Link& given = problem_.links[step.link];
        const bool isClosing = chain.closes && index + 1 == std::ssize(constraints);

        LinkConstraints& link = constraints[index] = {step, isClosing ? none : step.end(problem_),
                                                      given.fewestFillers(), step.sidesAtEnd(problem_)};
        if (!isClosing) {
            const int pool = templates_.poolOfSpec[link.spec];
            link.rooms = chain.closes ? &moves_.through(pool) : &moves_.into(pool);
            rest = reach_.through(pool, rest);
        }
        for (const Ports& entries : entriesOf(step, isClosing ? goal : none))
            link.stages.push_back({&entries, rest});
        for (int laid = given.mostFillers - 1; laid >= 0; --laid) {
            const int pool = templates_.fillerPoolOf(step.link, laid);
            link.stages[laid].fillers = &moves_.through(pool);
            const ReachTable* onward = reach_.through(pool, link.stages[laid + 1].reach);
            link.stages[laid].reach = laid < link.leastFillers ? onward : reach_.either(onward, rest);
        }
        rest = link.stages[0].reach;
    }
    return constraints;
}

void ConstraintCache::trim() {
    if (reach_.trim())
        known_.clear();
}

} // namespace mortar
