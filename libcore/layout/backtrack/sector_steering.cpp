// Problem: branches that grow at random soon enclose one another, and a large graph then never finds a
// layout.
//
// Method: a radial tree drawing, as in Eades's "Drawing free trees". The layout is to fill a disc around the
// start. Each branch gets a wedge of it whose angle is in proportion to the branch's area, and shares that
// among its own branches in turn. A branch that is short for its wedge, or that runs where many others do,
// heads outward. One that is too long to run straight crosses its wedge in a zigzag.
//
// A branch behind stairs has its floor to itself, and so gets a disc of its own. Its corridor and its first
// rooms, or all if they are few, head for the place above or below the start. All floors share one size, and
// without that pull a tower would lean further with each floor.
//
// Wedges do not overlap, so branches that keep to theirs cannot meet. But steering only makes some places
// likelier than others: a mistake here costs retries, and never makes a layout wrong. A heading takes
// constant time, and a sector takes time in proportion to the chain's siblings (to their square, where the
// start lies on a cycle).
//
// The constants came from a search for the most layouts a second on the trees, rings and boxes of the
// benchmark.

#include "libcore/layout/backtrack/sector_steering.h"

#include <numbers>

namespace mortar {

namespace {

constexpr float pi = std::numbers::pi_v<float>;

// The size of the whole.

/// The area of the layout's disc for each cell of its rooms; the most of a box that the disc may take; and
/// the least distance between two arcs, in strides.
constexpr float usualAreaFactor = 4;
constexpr float compactAreaFactor = 2.4F;
constexpr float usableShareOfBox = 0.7F;
constexpr float leastArcSpacing = 1.5F;
/// The chance that a link of a compact layout takes its fewest fillers.
constexpr float compactnessOfCompact = 0.3F;

// Sharing a wedge.

/// A branch needs its area, and a margin of so many strides along one side. A small branch needs more than
/// its share by area, since its corridors are no thinner than a large one's.
constexpr float marginOfBranch = 6;
/// In turns: how far a small branch leaves its parent's axis, and the widest wedge of a branch from kept
/// rooms.
constexpr float angleOfSmallBranch = 0.2F;
constexpr float widestFromKeptRooms = 0.6F;
/// A branch's random order, from -1 to 1, is divided by this to break ties between branches that start at one
/// room.
constexpr float tieBreakDivisor = 100;
/// From kept rooms, each branch deviates by up to 1/20 turn from leading straight away, and all together by
/// up to 1/3.
constexpr float angleDivisor = 20;
constexpr float deviationDivisor = 3;

// Growth. A branch's reach ratio is (the layout's radius - the distance of its start) / (the mean length of
// the path to its rooms). Above 1 it cannot get to the rim even if it runs straight. Its outward bias, from 0
// to 1, is how strongly it heads for the rim.

/// A branch zigzags if its reach ratio is below this (for a compact, a natural and a sprawling layout, which
/// never does; or in a small box), unless it is too short or crowded.
constexpr std::array zigzagRatios{0.9F, 0.25F, -1e9F};
constexpr float zigzagRatioInBox = 1;
constexpr float fewestRoomsToZigzag = 3;
constexpr float tooCrowdedToZigzag = 0.35F;
/// The outward bias grows with the reach ratio and with crowding from these thresholds on, and with each
/// retry.
constexpr float outwardRatio = 0.76F;
constexpr float biasPerRatio = 1.6F;
constexpr float crowded = 0.155F;
constexpr float biasPerCrowding = 7;
constexpr float biasPerRetry = 0.07F;
constexpr float leastBiasOfSprawling = 0.6F;
/// With an outward bias, a branch of so many rooms takes long links to get away. A much smaller one takes
/// short links, to leave space.
constexpr float roomsOfLargeBranch = 37;
/// The pull on a branch grows with its rooms, up to a limit that grows with its outward bias.
constexpr float basePull = 0.17F;
constexpr float pullPerBranchRoom = 0.25F;
constexpr float pullLimit = 9;
constexpr float pullLimitPerBias = 6;
constexpr float pullOfStairs = 2;
/// With its fillers. So few rooms can curl up at the centre, and seldom enclose one another.
constexpr float roomsOfSmallFloor = 24;
/// So that a retry does not run into the same obstacle: strides further out, and a random change of the
/// drift.
constexpr float arcShiftOnRetry = 0.1F;
constexpr float driftOnRetry = 0.055F;

// Steering.

/// For each room, the drift keeps this share of itself and takes a random step of up to this size.
constexpr float driftKept = 0.85F;
constexpr float driftStep = 0.08F;
/// A straight branch aims at its axis so many strides further out, plus this share of its wedge's arc.
constexpr float stridesAhead = 4.3F;
constexpr float arcAhead = 0.32F;
/// In strides: from an arc of this length on, a branch winds fully.
constexpr float arcForWinding = 14;
/// In arc spacings: the least step outward at a turn, and how far the drift moves an arc.
constexpr float leastStepAtTurn = 0.38F;
constexpr float arcShiftPerDrift = 3.5F;
/// Where a zigzag turns back, as a share of the way to the wedge's edge: on average, and how much that
/// varies.
constexpr float meanTurningPoint = 0.8F;
constexpr float turningPointRange = 0.2F;
/// The steepest that a zigzag may head inward and outward, as a slope against its arc.
constexpr float steepestInward = 0.27F;
constexpr float steepestOutward = 2.5F;

} // namespace

SectorSteering::SectorSteering(const LayoutProblem& problem, const std::vector<Chain>& chains,
                               const TemplateSet& templates, std::function<Rect(int)> boxOf)
    : problem_(problem), chains_(chains), boxOf_(std::move(boxOf)), keptRooms_(templates.kept.size()),
      sizes_(estimateBranches(problem, chains, templates)), roomArea_(sizes_[0].area / sizes_[0].rooms),
      stride_(sizes_[0].stride()), order_(chains.size()), endOf_(chains.size()) {
    discs_[0] = discFor(sizes_[0], problem.boxOfFloor(templates.floorOfSpec[0]));
    for (int chain = 1; chain < std::ssize(chains); ++chain)
        if (sizes_[chain].leavesFloor) {
            discs_[chain] =
                discFor(sizes_[chain], problem.boxOfFloor(templates.floorOfSpec[chains[chain].specs[0]]));
            discs_[chain].isSmallFloor =
                sizes_[chain].rooms <= roomsOfSmallFloor && problem.spread != Spread::Sprawling;
        }
}

Disc SectorSteering::discFor(const BranchSize& size, std::optional<Size> box) const {
    const bool isCompact = problem_.spread == Spread::Compact;
    Disc disc{.areaFactor = isCompact ? compactAreaFactor : usualAreaFactor,
              .compactness = isCompact ? compactnessOfCompact : 0};
    if (box) {
        const float boxToRooms = static_cast<float>(box->area()) / size.area;
        disc.areaFactor = std::min(disc.areaFactor, usableShareOfBox * boxToRooms);
        disc.isCramped = disc.areaFactor < usualAreaFactor;
        // From none, in a box of four times the rooms' area, to all, in one of twice their area.
        disc.compactness = std::max(disc.compactness, std::clamp(2 - boxToRooms / 2, 0.0F, 1.0F));
        // The layout is stretched towards the shape of the box, but no more than it takes to fit.
        const float diameter = 2 * std::sqrt(disc.areaFactor * size.area / pi);
        const auto width = static_cast<float>(box->width);
        const auto height = static_cast<float>(box->height);
        disc.aspect = std::clamp(std::sqrt(width / height), std::min(1.0F, width / diameter),
                                 std::max(1.0F, diameter / height));
    }
    disc.radius = std::sqrt(disc.areaFactor * size.area / pi);
    disc.arcSpacing = std::max(disc.areaFactor, leastArcSpacing) * stride_;
    return disc;
}

void SectorSteering::reset(Random& random) {
    for (float& order : order_)
        order = random.sway();
    // Straight away from the kept rooms fits best, but a rule may want another side.
    deviation_ = keptRooms_ > 0 && random.coin() ? random.sway() / deviationDivisor : 0;
    const float start = random.sway();
    endOf_[0] = {.apex = centreOf(std::span(chains_[0].specs).first(std::max(1, keptRooms_))),
                 .startAngle = start,
                 .axis = Direction::ofTurns(start + 0.5F),
                 .area = sizes_[0].area,
                 .arcDirection = random.coin() ? 1.0F : -1.0F,
                 .disc = &discs_[0]};
}

Direction SectorSteering::centreOf(std::span<const int> specs) const {
    Rect all;
    for (const int spec : specs)
        all = all.united(boxOf_(spec));
    return Direction::between({}, all);
}

Direction SectorSteering::offsetOf(const Rect& box, const Sector& sector) {
    const Direction position = Direction::between({}, box) - sector.apex;
    return {position.x / sector.disc->aspect, position.y * sector.disc->aspect};
}

/// At a fork in a wedge of more than half the circle, the outer branches would have to go back past the old
/// apex.
bool SectorSteering::movesApex(int group, const Sector& sector) const {
    const std::vector<int>& branches = chains_[group].branches;
    return group == 0 ? keptRooms_ == 0
                      : sector.width > 0.5F && !sector.zigzags &&
                            std::ranges::count_if(branches,
                                                  [this](int branch) { return !sizes_[branch].isSmall; }) > 1;
}

/// Narrows the sector of a chain's parent group to the chain's own part. Siblings get their parts in the
/// order of the angles at which they leave the group, so that they need not cross.
void SectorSteering::takeShare(int chain, Sector& sector) const {
    const int parent = chains_[chains_[chain].parent].groupEntry;
    const Chain& group = chains_[parent];
    if (parent != 0 && group.branches.size() == 1)
        return;
    const bool hasCycles = group.specs.size() > 1;
    // Angles are measured from just before the group's entrance.
    const Direction viewpoint = parent == 0 || !hasCycles
                                    ? Direction()
                                    : offsetOf(boxOf_(group.specs[0]), sector) - sector.axis.scaled(stride_);
    const auto angleOf = [&](int branch) {
        return hasCycles ? sector.axis.turnsTo(startOf(branch, sector) - viewpoint) +
                               order_[branch] / tieBreakDivisor
                         : order_[branch];
    };
    const auto areaNeeded = [this](int branch) {
        return sizes_[branch].isSmall
                   ? 0
                   : sizes_[branch].area + marginOfBranch * std::sqrt(sizes_[branch].area * roomArea_);
    };
    const auto areaBefore = [&](float angle) {
        float sum = 0;
        for (const int branch : group.branches)
            sum += angleOf(branch) < angle ? areaNeeded(branch) : 0;
        return sum;
    };
    float totalArea = 0;
    for (const int branch : group.branches)
        totalArea += areaNeeded(branch);

    if (parent == 0 && keptRooms_ > 0) {
        // Each branch leads away from the kept rooms, on the side where it starts.
        sector.width = std::min(areaNeeded(chain) / totalArea, widestFromKeptRooms);
        sector.startAngle +=
            0.5F + angleOf(chain) + order_[chain] / angleDivisor + deviation_ - sector.width / 2;
    } else {
        // The start's group has the whole circle, whose axis lies half a turn from `startAngle`. If the group
        // has cycles, all wedges are rotated, by a mean weighted by area, so that each lies near the room
        // that its branch leaves from.
        if (parent == 0 && hasCycles)
            for (const int branch : group.branches)
                sector.startAngle += areaNeeded(branch) / totalArea *
                                     (0.5F + angleOf(branch) -
                                      (areaBefore(angleOf(branch)) + areaNeeded(branch) / 2) / totalArea);
        sector.startAngle += sector.width * areaBefore(angleOf(chain)) / totalArea;
        sector.width *= areaNeeded(chain) / totalArea;
    }
    sector.axis = Direction::ofTurns(sector.startAngle + sector.width / 2).unit();
}

/// Decides whether a branch that starts at this distance from the apex zigzags, and sets its outward bias.
void SectorSteering::chooseGrowth(Sector& sector, const BranchSize& size, float distance,
                                  float retries) const {
    const bool sprawls = problem_.spread == Spread::Sprawling;
    const float reachRatio = (sector.disc->radius - distance) * size.rooms / size.totalWay;
    const float zigzagRatio =
        sector.disc->isCramped ? zigzagRatioInBox : zigzagRatios[static_cast<std::size_t>(problem_.spread)];
    sector.arcRadius =
        (sector.zigzags ? sector.arcRadius : distance) + (retries > 1 ? stride_ * arcShiftOnRetry : 0);
    sector.zigzags = sector.width > 0 && reachRatio < zigzagRatio && size.crowding < tooCrowdedToZigzag &&
                     size.rooms > fewestRoomsToZigzag;

    const float need = std::max(
        {0.0F, (reachRatio - outwardRatio) * biasPerRatio, (size.crowding - crowded) * biasPerCrowding});
    const float outwardBias =
        std::clamp(need + retries * biasPerRetry, sprawls ? leastBiasOfSprawling : 0.0F, 1.0F) *
        (1 - sector.disc->compactness);
    const float largeness = std::min(1.0F, size.rooms / roomsOfLargeBranch);
    sector.mostFillersChance = outwardBias * largeness;
    sector.leastFillersChance =
        std::max(sector.disc->compactness, sprawls ? 0 : outwardBias * (1 - largeness));
    sector.pull =
        std::min(basePull + pullPerBranchRoom * size.rooms, pullLimit + pullLimitPerBias * outwardBias);
}

/// Of unit length. `tieBreak` gives the angle for a room that lies just over or under the start.
Direction SectorSteering::towardsCentre(int spec, float tieBreak) const {
    return (endOf_[0].apex - centreOf({&spec, 1}) + Direction::ofTurns(tieBreak)).unit();
}

Sector SectorSteering::sectorAfter(int group) const {
    if (!sizes_[group].leavesFloor)
        return endOf_[group];
    const int landing = chains_[group].specs[0];
    const Direction axis = towardsCentre(landing, order_[group]);
    return {.apex = centreOf({&landing, 1}),
            .startAngle = axis.turns() - 0.5F,
            .axis = axis,
            .area = sizes_[group].area,
            .arcDirection = std::copysign(1.0F, order_[group]),
            .disc = &discs_.at(group)};
}

Sector SectorSteering::sectorOf(int chain, int retries, Random& random) const {
    const int parent = chains_[chains_[chain].parent].groupEntry;
    Sector sector = sectorAfter(parent);
    sector.leastFillersChance = sector.disc->compactness;
    if (chains_[chain].closes)
        return sector;
    if (sizes_[chain].leavesFloor) {
        // A retry may take any other way, since the floor's own rooms often lie towards the centre.
        sector.axis = towardsCentre(chains_[chain].links[0].start(problem_), order_[chain])
                          .turned(retries > 0 ? random.sway() / 2 : 0);
        sector.width = 0;
        sector.zigzags = false;
        sector.mostFillersChance = 0;
        sector.pull = pullOfStairs;
        sector.staysAtCentre = retries == 0;
        return sector;
    }
    if (movesApex(parent, sector))
        sector.apex = centreOf(chains_[parent].specs);

    const BranchSize& size = sizes_[chain];
    const Direction start = startOf(chain, sector);
    if (size.isSmall && sector.width > 0) {
        // It keeps out of its parent's way: towards the apex if that zigzags, and otherwise to one side.
        sector.axis = sector.zigzags
                          ? start.unit().scaled(-1)
                          : sector.axis.turned(order_[chain] > 0 ? angleOfSmallBranch : -angleOfSmallBranch);
        sector.width = 0;
    } else if (sector.width > 0) {
        takeShare(chain, sector);
    }
    sector.area = size.area;
    sector.lengthToFork = size.lengthToFork;
    chooseGrowth(sector, size, start.length(), static_cast<float>(retries));
    sector.staysAtCentre = sector.disc->isSmallFloor && retries == 0;
    sector.pull = sector.staysAtCentre ? pullLimit : sector.pull;
    sector.drift += retries > 0 ? driftOnRetry * random.sway() : 0;
    return sector;
}

/// Follows an arc around the apex, and at the wedge's edge turns back on an arc further out.
Direction SectorSteering::zigzag(Sector& sector, Direction position, Random& random) const {
    const float radius = position.length();
    // The angle of the wedge's edge from its axis, less half an arc spacing.
    const float edge = sector.width / 2 - sector.disc->arcSpacing / (4 * pi * radius);
    if (sector.axis.turnsTo(position) * sector.arcDirection > edge * sector.turningPoint) {
        // Choose the radius so that the rest of the wedge has exactly the area that is still needed.
        const float squaredRadius = sector.disc->radius * sector.disc->radius -
                                    sector.disc->areaFactor * sector.area / (pi * sector.width);
        sector.arcRadius =
            std::max(std::max(sector.arcRadius, radius) + leastStepAtTurn * sector.disc->arcSpacing,
                     std::sqrt(std::max(0.0F, squaredRadius)));
        sector.arcDirection = -sector.arcDirection;
        sector.turningPoint = meanTurningPoint + turningPointRange * random.sway();
    }
    const Direction outward = position.unit();
    const float belowArc =
        sector.arcRadius + arcShiftPerDrift * sector.drift * sector.disc->arcSpacing - radius;
    return (outward.clockwise().scaled(sector.arcDirection) +
            outward.scaled(std::clamp(belowArc / stride_, -steepestInward, steepestOutward)))
        .unit();
}

Direction SectorSteering::steer(Sector& sector, const Rect& anchor, float rooms, Random& random) const {
    sector.area -= rooms * roomArea_;
    sector.lengthToFork -= rooms * stride_;
    sector.drift = driftKept * sector.drift + driftStep * random.sway();
    if (sector.staysAtCentre)
        return (endOf_[0].apex - Direction::between({}, anchor) + sector.axis).unit();
    const Direction position = offsetOf(anchor, sector);
    const float radius = position.length();
    const float arc = 2 * pi * radius * sector.width;
    Direction heading = sector.axis;
    // A zigzag needs a wedge that is wide enough to turn in, and must be back at the axis by the next fork.
    if (sector.zigzags && arc > 2 * sector.disc->arcSpacing &&
        sector.lengthToFork > arc / 2 + sector.disc->arcSpacing) {
        heading = zigzag(sector, position, random);
    } else if (sector.width > 0) {
        sector.arcRadius = radius;
        heading = (sector.axis.scaled(radius + stridesAhead * stride_ + arcAhead * arc) - position).unit();
        // Where there is space, corridors wind, so that layouts do not all look like stars.
        const float winding = 2 * pi * sector.drift * (1 - sector.mostFillersChance) *
                              std::min(1.0F, arc / (arcForWinding * stride_));
        heading = heading + heading.clockwise().scaled(winding);
    }
    return Direction{heading.x * sector.disc->aspect, heading.y / sector.disc->aspect}.unit();
}

} // namespace mortar
