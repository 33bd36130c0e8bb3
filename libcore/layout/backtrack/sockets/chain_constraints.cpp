#include "libcore/layout/backtrack/sockets/chain_constraints.h"

namespace mortar {

const std::vector<Ports>& ConstraintCache::entriesOf(LinkStep step, Port goal) {
    const Range count = templates_.fillersOfLink[step.link].count;
    Ports ends(templates_.ports());
    if (goal == none)
        ends = templates_.portsAtEnd(problem_, step);
    else
        ends[goal] = true;
    // A routed corridor has no pools, and depends only on whether it starts at stairs.
    const int last = templates_.fillersOfLink[step.link].corridor
                         ? none - (templates_.startsWithStairs(problem_, step) ? 1 : 0)
                         : templates_.fillerPoolOf(step, 2);
    std::vector<Ports>& entries = entries_[{count.least, count.most, templates_.fillerPoolOf(step, 0),
                                            templates_.fillerPoolOf(step, 1), last, ends}];
    if (entries.empty())
        entries = templates_.entriesAlong(step, ends);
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
        const Range count = templates_.fillersOfLink[step.link].count;
        const bool isClosing = chain.closes && index + 1 == std::ssize(constraints);

        LinkConstraints& link = constraints[index] = {step, isClosing ? none : step.end(problem_),
                                                      count.least, step.sidesAtEnd(problem_)};
        if (!isClosing) {
            const int pool = templates_.poolOfSpec[link.spec];
            link.rooms = chain.closes ? &moves_.through(pool) : &moves_.into(pool);
            rest = reach_.through(pool, rest);
        }
        for (const Ports& entries : entriesOf(step, isClosing ? goal : none))
            link.stages.push_back({&entries, rest});
        for (int laid = count.most - 1; laid >= 0; --laid) {
            const int pool = templates_.fillerPoolOf(step, laid);
            link.stages[laid].fillers = &moves_.through(pool);
            const ReachTable* onward = reach_.through(pool, link.stages[laid + 1].reach);
            link.stages[laid].reach = laid < link.leastFillers ? onward : reach_.either(onward, rest);
        }
        if (const std::optional<CorridorSpec>& corridor = templates_.fillersOfLink[step.link].corridor) {
            link.corridor = &*corridor;
            link.stages[0].reach = nullptr;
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
