#pragma once

#include "libcore/layout/backtrack/sockets/socket_chain_search.h"
#include "libcore/layout/backtrack/sockets/weighted_sampler.h"

namespace mortar {

/// Picks the sockets at which a run starts and, if it closes a cycle, ends.
class CourseChoice {
public:
    CourseChoice(const Recipe& recipe, PieceBoard& board, Routes& routes)
        : recipe_(recipe), board_(board), routes_(routes) {}

    /// `wanted` has its pieces and its heading. Takes the sockets on the board; nothing if none can be had.
    /// Sockets that cannot work are taken last rather than never, so that the chain can say what is wrong
    /// with them.
    std::optional<Course> choose(const Run& run, const Course& wanted, Random& random);

private:
    /// How well a socket would do for a door that is to lead this way; 0 if it may not have one.
    float worthOf(SocketRef plug, Sides sides, Direction heading) const;
    void listEnds(const Run& run, Course course, float worth);
    float worthOfTurn(const Course& course) const;

    const Recipe& recipe_;
    PieceBoard& board_;
    Routes& routes_;
    std::vector<Course> courses_;
    WeightedSampler sampler_;
};

} // namespace mortar
