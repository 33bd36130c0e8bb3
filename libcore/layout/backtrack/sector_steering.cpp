#include "libcore/layout/backtrack/sector_steering.h"

#include <algorithm>
#include <numbers>
#include <span>
#include <utility>

namespace mortar {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

/// A twig has at most so many rooms, and a sibling with so many times more.
constexpr float roomsOfTwig = 6;
constexpr float trunkToTwig = 17;
/// From this many rooms on a branch stretches as much as it is asked to.
constexpr float roomsOfTrunk = 37;
/// Shares of the ground that corridors cover, from which a branch hurries, and from which it no longer folds.
constexpr float crowded = 0.155F;
constexpr float tooCrowdedToFold = 0.35F;

/// The urgency under which a branch folds.
float foldingPoint(Spread spread, bool isBoxed) {
    return isBoxed ? 1 : std::array{0.9F, 0.25F, -1e9F}[static_cast<std::size_t>(spread)];
}

float strideOf(float area) {
    return std::sqrt(area);
}

} // namespace

SectorSteering::SectorSteering(const Recipe& recipe, const std::vector<Run>& runs, const Areas& areas,
                               std::function<Rect(int)> boxOf, int standing)
    : recipe_(recipe), runs_(runs), boxOf_(std::move(boxOf)), standing_(standing), loads_(runs.size()),
      slack_(recipe.spread == Spread::Compact ? 2.4F : 4), arrived_(runs.size()) {
    for (auto run = std::ssize(runs) - 1; run >= 0; --run)
        if (!runs[run].closes)
            weigh(static_cast<int>(run), areas);
    cells_ = loads_[0].area / loads_[0].rooms;
    stride_ = strideOf(cells_);
    measureCrowding();
    thrift_ = recipe.spread == Spread::Compact ? 0.3F : 0;
    if (const std::optional<Size>& box = recipe.box) {
        const float room = static_cast<float>(box->area()) / loads_[0].area;
        slack_ = std::min(slack_, 0.7F * room);
        thrift_ = std::max(thrift_, std::clamp(2 - room / 2, 0.0F, 1.0F));
        // A box with space to spare need not bend the layout.
        const float side = 2 * std::sqrt(slack_ * loads_[0].area / halfTurn);
        const auto width = static_cast<float>(box->width);
        const auto height = static_cast<float>(box->height);
        aspect_ = std::clamp(std::sqrt(width / height), std::min(1.0F, width / side),
                             std::max(1.0F, side / height));
    }
    radius_ = std::sqrt(slack_ * loads_[0].area / halfTurn);
    laneWidth_ = std::max(slack_, 1.5F) * stride_;
}

void SectorSteering::weigh(int run, const Areas& areas) {
    const Run& group = runs_[run];
    const auto fillersOf = [this](LinkStep step) {
        return static_cast<float>(recipe_.links[step.link].leastFillers +
                                  recipe_.links[step.link].mostFillers) /
               2;
    };
    Load& load = loads_[run];
    const float corridor = run == 0 ? 0 : fillersOf(group.steps[0]);
    float fillers = corridor;
    for (const int cycle : group.cycles)
        for (const LinkStep step : runs_[cycle].steps)
            fillers += fillersOf(step);
    for (const int spec : group.specs)
        load.area += areas.ofSpec[spec];
    load.area += fillers * areas.ofFiller;
    load.rooms = fillers + static_cast<float>(group.specs.size());
    const float length =
        corridor * strideOf(areas.ofFiller) + strideOf(load.area - corridor * areas.ofFiller);
    load.ways = load.rooms * length / 2;
    load.length = length;
    float heaviest = 0;
    for (const int branch : group.branches)
        heaviest = std::max(heaviest, loads_[branch].rooms);
    int forks = 0;
    float stem = 1e9F;
    for (const int branch : group.branches) {
        Load& part = loads_[branch];
        part.isTwig =
            (run != 0 || standing_ == 0) && part.rooms <= roomsOfTwig && part.rooms * trunkToTwig < heaviest;
        load.area += part.area;
        load.rooms += part.rooms;
        load.ways += part.ways + part.rooms * length;
        if (!part.isTwig && part.rooms > 12)
            stem = ++forks > 1 ? 0 : part.stem;
    }
    load.stem = length + stem;
}

void SectorSteering::measureCrowding() {
    std::vector<float> ends(runs_.size());
    // By the number of strides from the start.
    std::vector<float> density;
    const auto ringOf = [this](float distance) { return static_cast<std::size_t>(distance / stride_); };
    for (std::size_t run = 1; run < runs_.size(); ++run) {
        if (runs_[run].closes)
            continue;
        const float from = ends[runs_[runs_[run].parent].group];
        ends[run] = from + loads_[run].length;
        density.resize(std::max(density.size(), ringOf(ends[run]) + 1));
        for (std::size_t ring = ringOf(from); ring < ringOf(ends[run]); ++ring)
            density[ring] += 1 / (2 * halfTurn * static_cast<float>(ring + 3));
    }
    for (auto ring = std::ssize(density) - 2; ring >= 0; --ring)
        density[ring] = std::max(density[ring], density[ring + 1]);
    for (std::size_t run = 1; run < runs_.size(); ++run)
        loads_[run].crowding = runs_[run].closes ? 0 : density[ringOf(ends[runs_[runs_[run].parent].group])];
}

Direction SectorSteering::centreOf(std::span<const int> specs) const {
    Rect all;
    for (const int spec : specs)
        all = all.united(boxOf_(spec));
    return Direction::between({}, all);
}

bool SectorSteering::forks(const Run& group) const {
    return std::count_if(group.branches.begin(), group.branches.end(),
                         [this](int branch) { return !loads_[branch].isTwig; }) > 1;
}

void SectorSteering::reset(Random& random) {
    for (Load& load : loads_)
        load.luck = random.sway();

    // Straight away fits best, but a rule may want another side.
    stray_ = standing_ > 0 && random.coin() ? random.sway() / 3 : 0;
    const float start = random.sway();
    arrived_[0] = {.pole = centreOf(std::span(runs_[0].specs).first(std::max(1, standing_))),
                   .start = start,
                   .course = Direction::ofTurns(start + 0.5F),
                   .area = loads_[0].area,
                   .sweep = random.coin() ? 1.0F : -1.0F};
}

Direction SectorSteering::placeOf(const Rect& box, const Sector& bearing) const {
    const Direction place = Direction::between({}, box) - bearing.pole;
    return {place.x / aspect_, place.y * aspect_};
}

/// Branches get their parts in the order in which their rooms lie.
void SectorSteering::shareWedge(int run, Sector& bearing) const {
    const int index = runs_[runs_[run].parent].group;
    const Run& group = runs_[index];
    if (index != 0 && group.branches.size() == 1)
        return;
    const bool isRing = group.specs.size() > 1;
    const Direction hub = index == 0 || !isRing
                              ? Direction()
                              : placeOf(boxOf_(group.specs[0]), bearing) - bearing.course.scaled(stride_);

    const auto angleOf = [&](int branch) {
        if (!isRing)
            return loads_[branch].luck;
        const Direction out = startOf(branch, bearing) - hub;
        return Direction{bearing.course.dot(out), bearing.course.x * out.y - bearing.course.y * out.x}
                   .turns() +
               loads_[branch].luck / 100;
    };
    // A small branch needs more than its share, since it is no thinner than a large one.
    const auto claimOf = [this](int branch) {
        return loads_[branch].isTwig ? 0 : loads_[branch].area + 6 * std::sqrt(loads_[branch].area * cells_);
    };
    const auto claimsBefore = [&](float angle) {
        float sum = 0;
        for (const int branch : group.branches)
            sum += angleOf(branch) < angle ? claimOf(branch) : 0;
        return sum;
    };
    float whole = 0;
    for (const int branch : group.branches)
        whole += claimOf(branch);
    if (index == 0 && standing_ > 0) {
        bearing.width = std::min(claimOf(run) / whole, 0.6F);
        bearing.start += 0.5F + angleOf(run) + loads_[run].luck / 20 + stray_ - bearing.width / 2;
    } else {
        // The start's ring has all directions to itself, so they can be turned to where its branches set out.
        for (const int branch :
             index == 0 && isRing ? std::span<const int>(group.branches) : std::span<const int>())
            bearing.start +=
                claimOf(branch) / whole *
                (0.5F + angleOf(branch) - (claimsBefore(angleOf(branch)) + claimOf(branch) / 2) / whole);
        bearing.start += bearing.width * claimsBefore(angleOf(run)) / whole;
        bearing.width *= claimOf(run) / whole;
    }
    bearing.course = Direction::ofTurns(bearing.start + bearing.width / 2).unit();
}

Sector SectorSteering::setOut(int run, int strain, Random& random) {
    Sector bearing = arrived_[runs_[runs_[run].parent].group];
    bearing.thrift = thrift_;
    if (runs_[run].closes)
        return bearing;
    // Otherwise the outer branches of a wide wedge would have to go back past the pole.
    if (const int group = runs_[runs_[run].parent].group;
        group == 0 ? standing_ == 0 : bearing.width > 0.5F && !bearing.folds && forks(runs_[group]))
        bearing.pole = centreOf(runs_[group].specs);
    const Load& load = loads_[run];
    const Direction place = startOf(run, bearing);
    if (load.isTwig && bearing.width > 0) {
        bearing.course =
            bearing.folds ? place.unit().scaled(-1) : bearing.course.turned(load.luck > 0 ? 0.2F : -0.2F);
        bearing.width = 0;
    } else if (bearing.width > 0) {
        shareWedge(run, bearing);
    }
    bearing.area = load.area;
    bearing.stem = load.stem;
    // How far it should still get from the start, against how far its rooms would get if it ran straight.
    const float urgency = (radius_ - place.length()) * load.rooms / load.ways;
    const auto tries = static_cast<float>(strain);
    const float folding = foldingPoint(recipe_.spread, recipe_.box && slack_ < 4);
    const bool didFold = std::exchange(bearing.folds, bearing.width > 0 && urgency < folding &&
                                                          load.crowding < tooCrowdedToFold && load.rooms > 3);
    bearing.lane = (didFold ? bearing.lane : place.length()) + (tries > 1 ? stride_ * 0.1F : 0);
    const float haste =
        std::clamp(std::max({0.0F, (urgency - 0.76F) * 1.6F, (load.crowding - crowded) * 7}) + tries * 0.07F,
                   recipe_.spread == Spread::Sprawling ? 0.6F : 0.0F, 1.0F) *
        (1 - thrift_);
    const float weight = std::min(1.0F, load.rooms / roomsOfTrunk);
    bearing.stretch = haste * weight;
    bearing.thrift =
        std::max(thrift_, haste * (1 - weight) * (recipe_.spread == Spread::Sprawling ? 0.0F : 1.0F));
    bearing.pull = std::min(0.17F + 0.25F * load.rooms, 9 + 6 * haste);
    bearing.drift += tries > 0 ? 0.055F * random.sway() : 0;
    return bearing;
}

Direction SectorSteering::sweep(Sector& bearing, Direction place, Random& random) const {
    const float radius = place.length();
    const float angle =
        Direction{bearing.course.dot(place), bearing.course.x * place.y - bearing.course.y * place.x}.turns();
    const float edge = bearing.width / 2 - laneWidth_ / (4 * halfTurn * radius);
    if (angle * bearing.sweep > edge * bearing.turn) {
        // The lanes that are left are to hold the rooms that are left.
        const float left = radius_ * radius_ - slack_ * bearing.area / (halfTurn * bearing.width);
        bearing.lane =
            std::max(std::max(bearing.lane, radius) + 0.38F * laneWidth_, std::sqrt(std::max(0.0F, left)));
        bearing.sweep = -bearing.sweep;
        bearing.turn = 0.8F + 0.2F * random.sway();
    }
    const Direction out = place.unit();
    const float behind = bearing.lane + 3.5F * bearing.drift * laneWidth_ - radius;
    return (Direction{-out.y, out.x}.scaled(bearing.sweep) +
            out.scaled(std::clamp(behind / stride_, -0.27F, 2.5F)))
        .unit();
}

Direction SectorSteering::steer(Sector& bearing, const Rect& anchor, float rooms, Random& random) const {
    bearing.area -= rooms * cells_;
    bearing.stem -= rooms * stride_;
    bearing.drift = 0.85F * bearing.drift + 0.08F * random.sway();
    const Direction place = placeOf(anchor, bearing);
    const float radius = place.length();
    const float arc = 2 * halfTurn * radius * bearing.width;
    Direction heading = bearing.course;
    if (bearing.folds && arc > 2 * laneWidth_ && bearing.stem > arc / 2 + laneWidth_) {
        heading = sweep(bearing, place, random);
    } else if (bearing.width > 0) {
        bearing.lane = radius;
        heading = (bearing.course.scaled(radius + 4.3F * stride_ + 0.32F * arc) - place).unit();
        // Where there is space, corridors wind, and keep layouts from all being stars.
        const float wind =
            2 * halfTurn * bearing.drift * (1 - bearing.stretch) * std::min(1.0F, arc / (14 * stride_));
        heading = heading + Direction{-heading.y, heading.x}.scaled(wind);
    }
    return Direction{heading.x * aspect_, heading.y / aspect_}.unit();
}

} // namespace mortar
