#include "libcore/layout/backtrack/sockets/chain_ends.h"

#include <bit>

namespace mortar {
namespace {

constexpr float pullAtSocket = 0.35F;
constexpr float unlikely = 0.02F;
constexpr float hopeless = 1e-8F;

} // namespace

float CourseChoice::worthOf(SocketRef plug, Sides sides, Direction heading) const {
    const Piece& piece = board_[plug.piece];
    const Side side = sideOf(piece.shape->ports[plug.socket]);
    if ((piece.used >> plug.socket & 1U) != 0 || !sides.contains(side))
        return 0;
    return favour(heading.dot(Direction::of(stepTowards(side))), pullAtSocket) *
           (board_.isClear(plug) ? 1 : hopeless);
}

float CourseChoice::worthOfTurn(const Course& course) const {
    const Piece& first = board_[course.start.piece];
    const Socket from = first.socketAt(course.start.socket);
    const Socket to = board_[course.goal.piece].socketAt(course.goal.socket);
    if (course.start.piece != course.goal.piece) {
        const Direction bulge = Direction::of(to.cell - from.cell).unit().turned(-course.turn / 4);
        return favour(bulge.dot(Direction::of(stepTowards(from.side) + stepTowards(to.side))) / 2.1F,
                      pullAtSocket);
    }
    // A ring shuts in the sockets that it goes round.
    const std::uint32_t within =
        course.turn > 0 ? socketsBetween(first.shape->shape, course.start.socket, course.goal.socket)
                        : socketsBetween(first.shape->shape, course.goal.socket, course.start.socket);
    const int without = first.shape->sockets() - 2 - std::popcount(within | first.used);
    return ((within & first.used) != 0 ? unlikely * unlikely : 1) *
           (without < first.doorsToCome - 2 ? unlikely : 1) /
           static_cast<float>(1 + 3 * std::popcount(within));
}

void CourseChoice::listEnds(const Run& run, Course course, float worth) {
    const Piece& first = board_[course.start.piece];
    const Piece& last = board_[course.goal.piece];
    const Cursor cursor{first.socketAt(course.start.socket).beyond().origin(),
                        mateOf(first.shape->ports[course.start.socket])};
    for (int& socket = course.goal.socket = 0; socket < last.shape->sockets(); ++socket) {
        const float ofGoal = worthOf(course.goal, sidesAtEnd(recipe_, run.steps.back()), course.heading);
        if (ofGoal == 0 || (&first == &last && socket == course.start.socket))
            continue;
        course.route = &routes_.of(run, last.shape->ports[socket]);
        const Stage& stage = (*course.route)[0].stages[0];
        const bool canWork = (*stage.entries)[cursor.port] &&
                             (stage.reach == nullptr ||
                              stage.reach->allows(cursor.port, last.socketAt(socket).cell - cursor.cell));
        for (const float turn : {1.0F, -1.0F}) {
            course.turn = turn;
            sampler_.add(static_cast<int>(courses_.size()),
                         worth * ofGoal * worthOfTurn(course) * (canWork ? 1 : hopeless));
            courses_.push_back(course);
        }
    }
}

std::optional<Course> CourseChoice::choose(const Run& run, const Course& wanted, Random& random) {
    routes_.tidy();
    courses_.clear();
    sampler_.clear();
    Course course = wanted;
    const PrefabShape& shape = *board_[course.start.piece].shape;
    for (int& socket = course.start.socket = 0; socket < shape.sockets(); ++socket) {
        const float worth = worthOf(course.start, sidesAtStart(recipe_, run.steps[0]), course.heading);
        if (worth > 0 && run.closes) {
            listEnds(run, course, worth);
        } else if (worth > 0) {
            course.route = &routes_.of(run, none);
            sampler_.add(static_cast<int>(courses_.size()),
                         (*(*course.route)[0].stages[0].entries)[mateOf(shape.ports[socket])]
                             ? worth
                             : worth * hopeless);
            courses_.push_back(course);
        }
    }
    while (!sampler_.empty()) {
        const Course& drawn = courses_[sampler_.draw(random)];
        if (!board_.use(drawn.start, random))
            continue;
        if (!run.closes || board_.use(drawn.goal, random))
            return drawn;
        board_.release(drawn.start);
    }
    return std::nullopt;
}

} // namespace mortar
