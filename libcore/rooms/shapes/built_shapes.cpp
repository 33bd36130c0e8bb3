// The rooms that masons have built. Each is symmetric about the middle of its box, as such rooms are, and is
// made in two steps: first the outline, to which the doors are dug, and then what stands in it. Nothing is
// put in the way of a door, so a room differs with its doors as well as by chance.

#include "libcore/rooms/shapes/room_shapes.h"

namespace mortar {
namespace {

Rect shrunk(const Rect& box, int across, int down) {
    return {box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

/// Calls `visit` with a tile, and with its mirror images in a box.
template <typename Visit>
void forEachMirrored(const Rect& box, Point offset, Visit visit) {
    for (const int x : {box.x + offset.x, box.right() - 1 - offset.x})
        for (const int y : {box.y + offset.y, box.bottom() - 1 - offset.y})
            visit(Point{x, y});
}

void blockCorners(RoomCanvas& canvas, const Rect& box, Tile thing) {
    forEachMirrored(box, {}, [&](Point tile) { canvas.block(tile, thing); });
}

/// Calls `visit` with offsets from one end of a line to its middle, evenly spaced with their mirror images.
template <typename Visit>
void forEachBay(int length, int spacing, Visit visit) {
    // A line of an even length has no tile in its middle.
    const int gaps = std::max(1, (length - 1) / spacing) | (length % 2 == 0 ? 1 : 0);
    for (int bay = 0; 2 * bay <= gaps; ++bay)
        visit((2 * bay * (length - 1) + gaps - 1) / (2 * gaps));
}

/// Things along the top and the bottom of a box, or along its left and right.
void putRows(RoomCanvas& canvas, const Rect& box, bool runsAcross, int spacing, Tile thing) {
    forEachBay(runsAcross ? box.width : box.height, spacing, [&](int along) {
        forEachMirrored(box, runsAcross ? Point{along, 0} : Point{0, along},
                        [&](Point tile) { canvas.block(tile, thing); });
    });
}

/// A pool, a dais or a group of tombs, with a walk all round it.
void putCentrepiece(RoomCanvas& canvas, const Rect& box, bool isRound) {
    const auto forEachIn = [isRound](const Rect& area, const auto& visit) {
        if (isRound)
            forEachInEllipse(area, visit);
        else
            forEachPoint(area, visit);
    };
    forEachIn(box, [&](Point tile) { canvas.cover(cellAt(tile), Tile::Paving); });
    const Rect inner = box.grown(-1 - std::min(box.width, box.height) / 8);
    const int choice = canvas.random.below(3);
    bool isClear = std::min(inner.width, inner.height) >= 3;
    forEachPoint(inner,
                 [&](Point tile) { isClear = isClear && canvas.isSafe(tile) && !canvas.isKeptClear(tile); });
    if (choice == 0 && isClear) {
        forEachIn(inner, [&](Point tile) { canvas.dig(cellAt(tile), Tile::Water); });
    } else if (choice == 1 && !isRound && std::min(inner.width, inner.height) >= 2) {
        canvas.cover(inner, Tile::Carpet);
    } else if (std::min(inner.width, inner.height) >= 3) {
        const Rect rows = isRound ? shrunk(inner, inner.width / 6, inner.height / 6) : inner;
        putRows(canvas, rows, true, 3, canvas.random.coin() ? Tile::Tomb : Tile::Statue);
    }
}

/// A box has cut corners, or buttresses along its walls.
void outlineBox(RoomCanvas& canvas, const Rect& box) {
    const int cut = std::min(box.width, box.height) / (canvas.random.coin() ? 7 : 5);
    const bool isBevelled = canvas.random.coin();
    for (int step = 0; step <= cut; ++step)
        if (isBevelled || step == 0 || step == cut)
            canvas.dig(shrunk(box, step, cut - step));
}

void furnishBox(RoomCanvas& canvas, const Rect& box) {
    constexpr int buttressSpacing = 6;
    if (std::min(box.width, box.height) >= 12)
        for (const bool runsAcross : {true, false})
            putRows(canvas, runsAcross ? shrunk(box, 5, 0) : shrunk(box, 0, 5), runsAcross, buttressSpacing,
                    Tile::Wall);
    const Rect middle = shrunk(box, std::max(3, box.width / 4), std::max(2, box.height / 4));
    putCentrepiece(canvas, middle, false);
    blockCorners(canvas, middle.grown(1), Tile::Pillar);
}

/// A long room gets a row of round ones, which overlap.
std::vector<Rect> lobesOf(const Rect& box) {
    const bool runsAcross = box.width >= box.height;
    const int length = std::max(box.width, box.height);
    const int breadth = std::min(box.width, box.height);
    const int count = std::max(1, (10 * length / breadth + 2) / (breadth < 12 ? 14 : 11));
    std::vector<Rect> lobes;
    for (int index = 0; index < count; ++index) {
        const int first = std::max(0, index * length / count - 1);
        const int end = std::min(length, (index + 1) * length / count + 1);
        lobes.push_back(runsAcross ? Rect{box.x + first, box.y, end - first, box.height}
                                   : Rect{box.x, box.y + first, box.width, end - first});
    }
    return lobes;
}

void furnishRound(RoomCanvas& canvas, const Rect& box) {
    putCentrepiece(canvas, shrunk(box, box.width * 3 / 10, box.height * 3 / 10), true);
    // Places on a quarter circle, in hundredths of its radius.
    const bool isLarge = std::min(box.width, box.height) >= 14;
    for (const Point place :
         isLarge ? std::vector<Point>{{18, 66}, {48, 48}, {66, 18}} : std::vector<Point>{{52, 52}})
        forEachMirrored(box, {box.width * (100 - place.x) / 200, box.height * (100 - place.y) / 200},
                        [&](Point tile) { canvas.block(tile, Tile::Pillar); });
}

Rect crossingOf(const Rect& box) {
    return shrunk(box, box.width * 3 / 10, box.height * 2 / 7);
}

/// A strip of carpet along the middle of a box.
void putRunner(RoomCanvas& canvas, const Rect& box, bool runsAcross, int margin) {
    const int breadth = runsAcross ? box.height : box.width;
    const int side = (breadth - (breadth >= 14 ? 4 : 2) - breadth % 2) / 2;
    canvas.cover(runsAcross ? shrunk(box, margin, side) : shrunk(box, side, margin), Tile::Carpet);
}

void furnishCross(RoomCanvas& canvas, const Rect& box) {
    const Rect crossing = crossingOf(box);
    const bool isLarge = std::min(crossing.width, crossing.height) >= 7;
    if (isLarge && canvas.random.coin()) {
        putCentrepiece(canvas, crossing.grown(-1), true);
    } else {
        canvas.cover(crossing, Tile::Paving);
        putRunner(canvas, box, true, 2);
        if (box.height >= 12)
            putRunner(canvas, box, false, 2);
    }
    if (!isLarge)
        return;
    for (int x = box.x + 2; x <= crossing.x; x += 4)
        blockCorners(canvas, {x, crossing.y + 1, box.width - 2 * (x - box.x), crossing.height - 2},
                     Tile::Pillar);
    for (int y = box.y + 2; y < crossing.y - 1; y += 4)
        blockCorners(canvas, {crossing.x + 1, y, crossing.width - 2, box.height - 2 * (y - box.y)},
                     Tile::Statue);
}

/// A nave with a carpet, and beyond its pillars as many aisles as there is room for.
void furnishHall(RoomCanvas& canvas, const Rect& box) {
    const bool runsAcross = box.width >= box.height;
    const int breadth = std::min(box.width, box.height);
    const auto between = [&](int side) { return runsAcross ? shrunk(box, 2, side) : shrunk(box, side, 2); };
    const int nave = std::max(1, (breadth - (breadth >= 14 ? 10 : 6)) / 2);
    canvas.cover(between(nave).grown(breadth >= 9 ? 0 : -1), Tile::Paving);
    putRunner(canvas, box, runsAcross, 1);
    const int spacing = canvas.random.between(3, 4);
    for (int side = nave, row = 0; side >= 1; side -= 4, ++row)
        putRows(canvas, between(side), runsAcross, spacing,
                row % 2 == 1 && side > 2 ? Tile::Tomb : Tile::Pillar);
}

void outline(RoomCanvas& canvas, RoomShape shape, const Rect& box) {
    const Rect crossing = crossingOf(box);
    if (shape == RoomShape::Round) {
        for (const Rect& lobe : lobesOf(box))
            forEachInEllipse(lobe, [&](Point tile) { canvas.dig(cellAt(tile)); });
    } else if (shape == RoomShape::Cross) {
        canvas.dig({box.x, crossing.y, box.width, crossing.height});
        canvas.dig({crossing.x, box.y, crossing.width, box.height});
        canvas.dig(crossing.grown(std::min(box.width, box.height) / 9));
    } else if (shape == RoomShape::Hall) {
        canvas.dig(box);
    } else {
        outlineBox(canvas, box);
    }
}

} // namespace

void drawBuiltShape(RoomCanvas& canvas, RoomShape shape, const std::vector<Rect>& arms) {
    for (const Rect& arm : arms)
        outline(canvas, shape, arm);
    canvas.digToDoors();
    // The second arm of an L is furnished beyond the first.
    for (Rect arm : arms) {
        if (const Rect shared = arm.intersected(arms[0]); arm != arms[0])
            arm = {arm.x, arm.y == shared.y ? shared.bottom() : arm.y, arm.width, arm.height - shared.height};
        if (shape == RoomShape::Box)
            furnishBox(canvas, arm);
        else if (shape == RoomShape::Cross)
            furnishCross(canvas, arm);
        else if (shape == RoomShape::Hall)
            furnishHall(canvas, arm);
        for (const Rect& lobe : shape == RoomShape::Round ? lobesOf(arm) : std::vector<Rect>())
            furnishRound(canvas, lobe);
    }
}

void decorateBareFloor(RoomCanvas& canvas) {
    constexpr Size smallest{11, 8};
    constexpr Size largest{17, 13};
    // One kind for the whole room, so that it looks planned.
    const Tile thing = canvas.random.pick(std::array{Tile::Pillar, Tile::Pillar, Tile::Statue, Tile::Tomb});
    forEachPoint(
        {0, 0, canvas.tiles.width() - smallest.width, canvas.tiles.height() - smallest.height}, canvas.stop,
        [&](Point corner) {
            Rect bare = Rect::at(corner, smallest);
            if (!canvas.isBare(bare))
                return;
            while (bare.width < largest.width && canvas.isBare({bare.right(), bare.y, 1, bare.height}))
                ++bare.width;
            while (bare.height < largest.height && canvas.isBare({bare.x, bare.bottom(), bare.width, 1}))
                ++bare.height;
            canvas.cover(bare.grown(-2), Tile::Paving);
            putRows(canvas, bare.grown(-2), true, 4, thing);
        });
}

} // namespace mortar
