#include "libui/recipe/graph_view.h"

#include "libcore/art/looks.h"
#include "libcore/draw/colours.h"
#include "libcore/draw/svg.h"
#include "libui/shell/language.h"

#include <QMouseEvent>

namespace mortar::ui {

GraphView::GraphView(RecipeEditor& editor, const LiveSurvey& survey, const LiveProof& proof)
    : ZoomView({0.02, 0.05, 0.1, 0.17, 0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.6, 2}), editor_(editor),
      survey_(survey), proof_(proof) {
    setObjectName("graph");
    setAccessibleName(tr("Room graph"));
    connect(&editor, &RecipeEditor::changed, this, &GraphView::follow);
    connect(&survey, &LiveSurvey::counted, viewport(), qOverload<>(&QWidget::update));
    for (const auto signal : {&LiveProof::proved, &LiveProof::stepped})
        connect(&proof, signal, viewport(), qOverload<>(&QWidget::update));
    follow();
    fitAll();
}

void GraphView::follow() {
    picture_.emplace(editor_.recipe(), userLanguage());
    drag_.reset();
    latestRoom_ = std::min(editor_.part().room == none ? latestRoom_ : editor_.part().room,
                           editor_.recipe().exitSpec());
    if (!sceneRect().contains(picture_->bounds().adjusted(-2000, -2000, 2000, 2000)))
        setContent(picture_->bounds());
    // The view moves only for a room that would be out of sight.
    const QRectF visible = mapToScene(viewport()->rect()).boundingRect();
    if (isFitted() && !visible.contains(picture_->bounds()))
        fitAll();
    else if (editor_.part().room != none && !visible.intersects(picture_->boxOf(latestRoom_)))
        centerOn(picture_->placeOf(latestRoom_));
    viewport()->update();
}

void GraphView::fitAll() {
    // A small graph is not blown up, but gets space to grow.
    QRectF least(0, 0, 600, 500);
    least.moveCenter(picture_->bounds().center());
    setContent(least | picture_->bounds());
    fit(least | picture_->bounds().adjusted(0, 0, 40, 30));
}

void GraphView::addRoom() {
    addRoomAt(picture_->freePlaceNear(picture_->placeOf(latestRoom_) + QPointF(0, GraphPicture::spacing.y())),
              editor_.part().room);
}

void GraphView::addRoomAt(QPointF place, int linkedFrom) {
    // The exit stays the exit.
    const int index = std::max(1, editor_.recipe().exitSpec());
    const bool added = editor_.edit(tr("Add room"), [&](Recipe& recipe) {
        picture_->storePlaces(recipe);
        recipe.rooms.push_back({.name = uniqueName(tr("room").toStdString(), roomNames(recipe)),
                                .at = GraphPicture::storedPlace(place),
                                .pool = usualPool(recipe)});
        if (linkedFrom != none)
            recipe.links.push_back(usualLink(recipe, linkedFrom, recipe.exitSpec()));
        moveRoom(recipe, recipe.exitSpec(), index);
    });
    if (added)
        editor_.choose({index});
}

void GraphView::addLink(int from, int to) {
    const bool added = editor_.edit(tr("Add link"), [&](Recipe& recipe) {
        picture_->storePlaces(recipe);
        recipe.links.push_back(usualLink(recipe, from, to));
    });
    if (added)
        editor_.choose({none, static_cast<int>(editor_.recipe().links.size()) - 1});
}

void GraphView::removeChosen() {
    const GraphPart part = editor_.part();
    if (part == GraphPart() || (part.room != none && editor_.recipe().rooms.size() == 1))
        return;
    editor_.choose({});
    editor_.edit(part.room != none ? tr("Remove room") : tr("Remove link"), [&](Recipe& recipe) {
        picture_->storePlaces(recipe);
        if (part.room != none)
            removeRoom(recipe, part.room);
        else
            recipe.links.erase(recipe.links.begin() + part.link);
    });
}

void GraphView::makeChosenRoom(bool start) {
    const int room = editor_.part().room;
    const int to = start ? 0 : editor_.recipe().exitSpec();
    if (room == none || room == to)
        return;
    editor_.edit(start ? tr("Make the start") : tr("Make the exit"), [&](Recipe& recipe) {
        picture_->storePlaces(recipe);
        moveRoom(recipe, room, to);
    });
    editor_.choose({to});
}

void GraphView::chooseNextLink() {
    const std::vector<Link>& links = editor_.recipe().links;
    for (int step = 1; step <= std::ssize(links); ++step) {
        const int index = (editor_.part().link + step) % static_cast<int>(links.size());
        if (links[index].from == latestRoom_ || links[index].to == latestRoom_) {
            editor_.choose({none, index});
            return;
        }
    }
}

void GraphView::arrange() {
    editor_.edit(tr("Arrange rooms"), [](Recipe& recipe) {
        for (RoomSpec& room : recipe.rooms)
            room.at.reset();
    });
    fitAll();
}

void GraphView::chooseRoomTowards(Side side) {
    const QPointF way(stepTowards(side).x, stepTowards(side).y);
    int best = latestRoom_;
    double least = std::numeric_limits<double>::max();
    for (int room = 0; room < std::ssize(editor_.recipe().rooms); ++room) {
        const QPointF offset = picture_->placeOf(room) - picture_->placeOf(latestRoom_);
        const double ahead = QPointF::dotProduct(offset, way);
        if (const double cost = 3 * offset.manhattanLength() - 2 * ahead; ahead > 0 && cost < least) {
            least = cost;
            best = room;
        }
    }
    editor_.choose({best});
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (drag_ && drag_->links) {
        painter->setPen(QPen(colours::path, 2, Qt::DashLine));
        painter->drawLine(picture_->placeOf(drag_->room), drag_->now);
    }
    const Heat heat(survey_.report().tally);
    GraphMarks marks{.chosen = editor_.part(),
                     .heat = survey_.report().recipe == editor_.recipe() ? &heat : nullptr};
    for (const Finding& finding : editor_.findings())
        if (finding.fault)
            marks.faults.push_back(*finding.fault);
    if (proof_.result() && proof_.result()->story) {
        marks.story = proof_.result()->story.get();
        marks.steps = proof_.steps();
        marks.variant = proof_.result()->variant;
    }
    picture_->draw(*painter, area, marks);

    painter->setWorldTransform({});
    painter->setFont(fontOfPixels(12));
    const QString hint = tr("Double-click to add a room. Drag from a room's dot to link it. +2 means two "
                            "fillers, and a figure on red the share of attempts that were cornered there.");
    const QRect box = painter->boundingRect(viewport()->rect().adjusted(8, 0, -8, -4),
                                            Qt::AlignBottom | Qt::TextWordWrap, hint);
    painter->fillRect(box.adjusted(-8, -3, 8, 4), colours::faded(colours::ground, 215));
    painter->setPen(colours::text.darker(130));
    painter->drawText(box, Qt::TextWordWrap, hint);
    painter->restore();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (isPanning() || event->button() != Qt::LeftButton)
        return;
    const QPointF place = mapToScene(event->pos());
    const GraphPart part = picture_->partAt(place);
    editor_.choose(part);
    if (part == GraphPart())
        startPanning(event->pos());
    if (part.room != none)
        drag_ = {part.room,
                 event->modifiers().testFlag(Qt::ShiftModifier) ||
                     QLineF(place, picture_->handleOf(part.room)).length() < 13,
                 place, place};
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    if (!drag_)
        return;
    const QPointF step = mapToScene(event->pos()) - std::exchange(drag_->now, mapToScene(event->pos()));
    if (!drag_->links)
        picture_->move(drag_->room, picture_->placeOf(drag_->room) + step);
    viewport()->update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    if (!drag_)
        return;
    const Drag drag = *std::exchange(drag_, std::nullopt);
    const int target = picture_->partAt(drag.now).room;
    if ((drag.now - drag.start).manhattanLength() * zoom() < 4 || (drag.links && target == drag.room))
        follow();
    else if (!drag.links)
        editor_.edit(tr("Move room"), [this](Recipe& recipe) { picture_->storePlaces(recipe); });
    else if (target == none)
        addRoomAt(drag.now, drag.room);
    else
        addLink(drag.room, target);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF place = mapToScene(event->pos());
    if (picture_->partAt(place) == GraphPart())
        addRoomAt(place, none);
    if (editor_.part().room != none)
        emit namingRequested();
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Side> arrow = arrowOf(*event))
        chooseRoomTowards(*arrow);
    else if (event->key() == Qt::Key_Escape)
        follow();
    else
        ZoomView::keyPressEvent(event);
}

} // namespace mortar::ui
