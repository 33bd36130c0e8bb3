#include "libui/dungeon/map_view.h"

#include "libcore/explain/selection_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/colours.h"
#include "libui/dungeon/floor_switch.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/panels.h"

#include <QApplication>
#include <QMouseEvent>

namespace mortar::ui {

MapView::MapView(MapEditor& editor)
    : ZoomView({0.05, 0.1, 0.15, 0.25, 0.4, 0.6, 1, 1.5, 2.2, 3, 4.2, 6, 8.5, 12, 17, 24, 48, 72, 96, 144}),
      editor_(editor), inspection_(editor.inspection()), minimap_(new Minimap(*this)) {
    const Inspection& inspection = inspection_;
    setObjectName("map");
    setAccessibleName(tr("Map"));
    connect(&inspection, &Inspection::searched, this, [this] {
        setWalking(false);
        if (!inspection_.shown()) {
            gesture_.reset();
            minimap_->setBlocks({});
        }
    });
    connect(&inspection, &Inspection::shownChanged, this, &MapView::followShown);
    connect(&inspection, &Inspection::floorChanged, this, &MapView::followFloor);
    connect(&editor, &MapEditor::grew, this, &MapView::fitAll);
    connect(&editor, &MapEditor::previewChanged, this, &MapView::reloadTiles);
    repaintOn(viewport(), editor, &MapEditor::changed, &MapEditor::toolChanged);
    connect(&inspection, &Inspection::lookChanged, this, &MapView::reloadTiles);
    connect(&inspection, &Inspection::ruleMarked, this, &MapView::focusOnMarks);
    repaintOn(viewport(), inspection, &Inspection::overlaysChanged, &Inspection::searchingChanged);
    connect(&inspection, &Inspection::overlaysChanged, this, &MapView::followReplay);
    connect(this, &ZoomView::zoomChanged, this, &MapView::announcePlace);
    animationClock_.start();
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    constexpr int millisecondsPerBeat = 90;
    beat_.setInterval(millisecondsPerBeat);
    connect(&beat_, &QTimer::timeout, this, [this] { followWalk(walk_->fly(steering_)); });
}

void MapView::addFloorSwitch(const QList<QAction*>& commands) {
    floorSwitch_ = makeFloorSwitch(inspection_, commands);
    setPanelLayout(this, column({row({Stretch{}, floorSwitch_}), Stretch{}}));
}

void MapView::followShown() {
    if (!underMouse())
        hoveredTile_ = {-1, -1};
    gesture_.reset();
    setWalking(false);
    reloadTiles();
    const QPointF corner = mapToScene(QPoint());
    setContent(toRectF(inspection_.shown()->contents.tiles.bounds()));
    followFloor();
    if (const std::optional<Point>& shift = inspection_.editShift())
        followShift(corner + QPointF(shift->x, shift->y) - mapToScene(QPoint()));
}

void MapView::followFloor() {
    if (!inspection_.shown())
        return;
    if (std::exchange(gesture_, nullptr))
        editor_.cancel();
    std::vector<Minimap::Block> blocks;
    const Layout& layout = inspection_.shown()->layout();
    for (const Room& room : layout.rooms)
        if (room.floor == inspection_.floor() && !inspection_.isStacked())
            blocks.push_back(
                {toRectF(layout.boxOnFloor(room).scaled(layout.cell()).grown(-1)),
                 (room.isFiller || room.isCap ? colours::filler : colours::eventRoom).lighter(120)});
    minimap_->setBlocks(std::move(blocks));
    if (std::exchange(wasStacked_, inspection_.isStacked()) != inspection_.isStacked()) {
        if (wasStacked_)
            setWalking(false);
        fitAll();
    }
    viewport()->update();
}

Point MapView::floorOffset() const {
    return inspection_.shown() ? inspection_.shown()->contents.floors.offsetOf(inspection_.floor()) : Point();
}

TilePainter& MapView::tiles() {
    if (!tiles_)
        tiles_.emplace(walk_                 ? std::make_shared<const Dungeon>(walk_->dungeon())
                       : editor_.previewed() ? editor_.previewed()
                                             : inspection_.shown(),
                       inspection_.look());
    return *tiles_;
}

FloorStack& MapView::stack() {
    return stack_ ? *stack_ : stack_.emplace(tiles());
}

void MapView::reloadTiles() {
    stack_.reset();
    tiles_.reset();
    viewport()->update();
}

void MapView::fitChunks(const Rect& chunks) {
    fit(toRectF(chunks.scaled(inspection_.shown()->recipe.chunk)));
}

void MapView::setAnimated(bool plays) {
    plays ? animationClock_.start() : animationClock_.invalidate();
    viewport()->update();
}

void MapView::fitAll() {
    if (inspection_.isStacked())
        fit(stack().bounds());
    else if (const auto& shown = inspection_.shown())
        fitChunks(drawnBounds(shown->attempt).grown(inspection_.overlays().replay ? 1 : 0));
}

void MapView::showRoom(int room) {
    const Layout& layout = inspection_.shown()->layout();
    inspection_.showFloor(layout.rooms[room].floor);
    const Rect tiles = layout.boxOnFloor(layout.rooms[room]).scaled(layout.cell());
    fit(toRectF(tiles.grown(std::max(tiles.width, tiles.height) / 2)));
}

void MapView::followReplay() {
    const auto& replay = inspection_.overlays().replay;
    if (!replay || replay->anchor == none)
        return;
    // Rooms that are taken back later may lie far outside the finished layout.
    const Rect anchor = replay->layout.boxOnFloor(replay->layout.rooms[replay->anchor]);
    if (!sight().contains(toRectF(anchor.scaled(inspection_.shown()->recipe.chunk))) && isFitted())
        fitChunks(drawnBounds(inspection_.shown()->attempt).united(replay->layout.bounds()).grown(1));
}

void MapView::focusOnMarks() {
    if (!inspection_.shown() || walk_ || inspection_.editShift())
        return;
    const Focus focus = verdictFocus(*inspection_.shown(), inspection_.overlays().rule);
    // The stack shows no marks, so it gives way to the floor that has them.
    if (focus.floor || !inspection_.isStacked())
        inspection_.showFloor(focus.floor.value_or(inspection_.floor()));
    if (inspection_.isStacked())
        fitAll();
    else
        fitChunks(focus.cells);
}

void MapView::setWalking(bool walking) {
    if (walking == walk_.has_value())
        return;
    const auto& shown = inspection_.shown();
    if (!walking || !shown || shown->objectOf(playerType) == nullptr) {
        walk_.reset();
        beat_.stop();
        steering_.reset();
        reloadTiles();
        focusOnMarks();
        emit walkEnded();
        return;
    }
    const int rule = inspection_.overlays().rule.rule();
    const bool atDoor =
        rule != none && !shown->attempt.cornering && !shown->attempt.verdict.evidence[rule].doors.empty();
    walk_.emplace(*shown, atDoor ? shown->attempt.verdict.evidence[rule].doors[0] : none);
    latestEvent_ = Walk::Event::Moved;
    reloadTiles();
    inspection_.setStacked(false);
    const int tileSize = inspection_.tileSize();
    setZoom(tileSize * std::max(1, 32 / tileSize));
    centreOnPlayer();
    setFocus();
}

void MapView::centreOnPlayer() {
    if (const int floor = walk_->dungeon().contents.floors.floorAt(walk_->position());
        floor != inspection_.floor())
        inspection_.showFloor(floor);
    centerOn(toRectF(cellAt(walk_->position() - floorOffset())).center());
}

bool MapView::walkBy(const QKeyEvent& event) {
    if (const std::optional<Side> arrow = arrowOf(event)) {
        steering_ = arrow == Side::Top ? steering_ : arrow;
        followWalk(walk_->step(*arrow));
    } else if (event.key() == Qt::Key_Space && walk_->dungeon().recipe.movement.view == Viewpoint::Side) {
        followWalk(walk_->jump());
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        followWalk(walk_->useAbility());
    } else {
        return false;
    }
    return true;
}

void MapView::followWalk(Walk::Event event) {
    latestEvent_ = event;
    if (walk_->isInAir() != beat_.isActive())
        walk_->isInAir() ? beat_.start() : beat_.stop();
    if (tiles_)
        tiles_->follow(std::make_shared<const Dungeon>(walk_->dungeon()));
    viewport()->update();
    centreOnPlayer();
}

QString MapView::caption() const {
    const auto& shown = inspection_.shown();
    if (walk_)
        return toText(describeWalk(*walk_, latestEvent_));
    if (inspection_.isSearching() || !shown || !inspection_.failure().empty())
        return inspection_.isSearching() ? tr("Generating...") : toText(inspection_.failure());
    if (const auto& replay = inspection_.overlays().replay)
        return toText(describeStep(shown->recipe, *replay));
    const Seed seed = shown->attempt.seed;
    if (!inspection_.showsAttempt())
        return seed == inspection_.seed() ? QString() : phrase(tr("A pinned dungeon, of seed %1."), seed);
    if (inspection_.isOutOfDate())
        return tr("The recipe has errors, which the Recipe workspace lists. This dungeon is from before they "
                  "were made.");
    if (!inspection_.search().found)
        return toText(describeFailedSearch(shown->recipe, seed, inspection_.search()));
    const std::vector<Pin>& pins = inspection_.document().project().pins;
    return std::ranges::any_of(pins,
                               [seed](const Pin& pin) {
                                   return pin.dungeon->edits.isEdited && pin.dungeon->attempt.seed == seed;
                               })
               ? tr("This is the seed's dungeon without your edits. The edited one is under Verdict > "
                    "Pinned.")
               : QString();
}

void MapView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    if (!inspection_.shown())
        return;
    if (inspection_.isStacked()) {
        stack().draw(*painter, area, inspection_.overlays().paths != PathOverlay::None, hoveredFloor_);
        stack().drawNames(*painter, userLanguage());
        return;
    }
    Sketch sketch(*painter, tiles().dungeon().recipe.chunk, area, userLanguage());
    const MapOverlays onFoot{.names = inspection_.overlays().names,
                             .doors = false,
                             .paths = PathOverlay::None,
                             .verdict = false,
                             .floor = inspection_.floor()};
    MapOverlays overlays = walk_ ? onFoot : inspection_.overlays();
    if (editor_.previewed())
        overlays.exitPath.reset();
    if (!walk_ && !overlays.replay)
        overlays.more = [this](Sketch& same) {
            drawEditMarks(same, editor_, tiles_->dungeon());
            if (gesture_)
                gesture_->draw(same, *tiles_);
        };
    const std::int64_t time = animationClock_.isValid() ? animationClock_.elapsed() : 0;
    tiles_->setTime(time);
    drawDungeon(sketch, *tiles_, overlays);
    // However fast the art is, the window must have time for its user.
    constexpr int shortestFrame = 30;
    if (const std::optional<std::int64_t> next = tiles_->nextChange(); next && animationClock_.isValid())
        nextFrame_.start(static_cast<int>(
            std::clamp<std::int64_t>(*next - animationClock_.elapsed(), shortestFrame, limits::frameTime)));
    sketch.drawLegend(QPointF(2, viewport()->height() - 2), viewport()->width());
}

void MapView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    const QString text = caption();
    if (text.isEmpty())
        return;
    painter->save();
    painter->setWorldTransform({});
    const int right = floorSwitch_->isVisible() ? floorSwitch_->x() - 16 : width() - 8;
    const QRect box = painter->boundingRect(QRect(8, 5, right - 8, height()), Qt::TextWordWrap, text);
    painter->fillRect(box.adjusted(-8, -5, 8, 5), colours::faded(colours::ground, 225));
    painter->setPen(walk_ && latestEvent_ == Walk::Event::HitSpikes ? colours::fault : colours::text);
    painter->drawText(box, Qt::TextWordWrap, text);
    painter->restore();
}

void MapView::announcePlace() {
    QStringList parts;
    const auto& shown = inspection_.shown();
    if (const int room =
            shown && !inspection_.isStacked()
                ? shown->layout().roomOver(cellAt(cellHolding(hoveredTile_, shown->recipe.chunk)))
                : none;
        room != none)
        parts << toText(roomName(shown->layout(), room))
              << toText(drawingOf(shown->layout(), shown->layout().rooms[room], DrawingKind::Prefab))
              << phrase(tr("tile %1, %2"), hoveredTile_.x, hoveredTile_.y - floorOffset().y);
    parts << phrase(tr("%1%"), qRound(100 * zoom() / inspection_.tileSize()));
    parts.removeAll(QString());
    emit placeChanged(parts.join("    "));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (inspection_.isStacked()) {
        pressedAt_ = event->pos();
        startPanning(event->pos());
        return;
    }
    if (isPanning() || event->button() != Qt::LeftButton || walk_ || editor_.dungeon() == nullptr) {
        startPanning(event->pos());
        return;
    }
    const bool selects = editor_.tool() == TileTool::Select;
    pressedAt_ = selects ? std::optional(event->pos()) : std::nullopt;
    // Beyond its floor's band a place would be one of another floor.
    hoveredTile_ = editor_.dungeon()->contents.floors.clampedTo(inspection_.floor(), tileUnder(*event));
    gesture_ =
        selects
            ? beginSelecting(editor_, {hoveredTile_, zoom(), event->modifiers().testFlag(Qt::ShiftModifier)})
            : beginPainting(editor_, hoveredTile_);
    viewport()->update();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    if (!inspection_.shown())
        return;
    if (inspection_.isStacked()) {
        hoveredFloor_ = stack().floorAt(mapToScene(event->pos()));
        viewport()->update();
    }
    const Point tile =
        gesture_ && gesture_->mayLeaveMap()
            ? tileUnder(*event)
            : inspection_.shown()->contents.floors.clampedTo(inspection_.floor(), tileUnder(*event));
    const bool hasMoved = std::exchange(hoveredTile_, tile) != tile;
    announcePlace();
    if (!gesture_ ||
        (pressedAt_ ? (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance()
                    : !hasMoved))
        return;
    pressedAt_.reset();
    gesture_->dragTo(hoveredTile_);
    viewport()->update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    if (inspection_.isStacked() && pressedAt_ &&
        (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())
        if (const std::optional<int> floor = stack().floorAt(mapToScene(event->pos())))
            inspection_.showFloor(*floor);
    if (const std::unique_ptr<Gesture> ended = std::move(gesture_))
        ended->release();
    viewport()->update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (editor_.tool() == TileTool::Select && event->button() == Qt::LeftButton &&
        !event->modifiers().testFlag(Qt::ShiftModifier) && !walk_ && !editor_.selection().rooms.empty())
        editor_.selectBranch();
    else
        mousePressEvent(event);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (walk_ && walkBy(*event))
        return;
    if (const std::optional<Side> arrow = arrowOf(*event);
        arrow && editor_.selection().size() > 0 && !gesture_) {
        editor_.nudge(*arrow);
    } else if (event->key() == Qt::Key_Escape) {
        setWalking(false);
        editor_.cancel();
        editor_.chosenTiles.reset();
        editor_.select(std::exchange(gesture_, nullptr) ? editor_.selection() : MapSelection());
    } else {
        ZoomView::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && arrowOf(*event) == steering_)
        steering_.reset();
    ZoomView::keyReleaseEvent(event);
}

} // namespace mortar::ui
