#include "libui/recipe/graph_view.h"

#include "libcore/base/text/phrases.h"
#include "libcore/io/draw/colours.h"
#include "libcore/model/model_words.h"
#include "libcore/serialize/recipe/curves.h"
#include "libui/help/glossary.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"

#include <QMouseEvent>
#include <QToolTip>

namespace mortar::ui {

GraphView::GraphView(RecipeEditor& editor, const LiveSurvey& survey, const LiveProof& proof)
    : ZoomView({0.02, 0.05, 0.1, 0.17, 0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.6, 2}), editor_(editor),
      survey_(survey), proof_(proof), minimap_(new Minimap(*this)) {
    setObjectName("graph");
    setAccessibleName(tr("Room graph"));
    connect(&editor, &RecipeEditor::changed, this, &GraphView::follow);
    connect(&editor, &RecipeEditor::partOpened, this, &GraphView::fitAll);
    repaintOn(viewport(), survey, &LiveSurvey::counted);
    repaintOn(viewport(), proof, &LiveProof::proved, &LiveProof::stepped);
    follow();
    fitAll();
}

void GraphView::follow() {
    picture_.emplace(editor_.recipe(), userLanguage());
    drag_.reset();
    const std::set<int>& chosen = editor_.rooms();
    latestRoom_ = std::min(chosen.empty() || chosen.contains(latestRoom_) ? latestRoom_ : *chosen.begin(),
                           editor_.recipe().exitSpec());
    if (!sceneRect().contains(picture_->bounds().adjusted(-2000, -2000, 2000, 2000)))
        setContent(picture_->bounds());
    // Once the designer has placed rooms, the view moves only for one that would be out of sight.
    const QRectF visible = sight();
    if (isFitted() && (!visible.contains(picture_->bounds()) || !editor_.recipe().rooms[0].at))
        fitAll();
    else if (!chosen.empty() && !visible.intersects(picture_->boxOf(latestRoom_)))
        lookAt(picture_->placeOf(latestRoom_));
    std::vector<Minimap::Block> blocks;
    for (int room = 0; room < std::ssize(editor_.recipe().rooms); ++room)
        blocks.push_back({picture_->boxOf(room),
                          editor_.rooms().contains(room) ? colours::path : colours::eventRoom.lighter(130)});
    minimap_->setBlocks(std::move(blocks));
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
              editor_.item().room);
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
        editor_.choose({none, sizeOf(editor_.recipe().links) - 1});
}

void GraphView::showRoom(int room) {
    editor_.choose({room});
    setZoom(std::max(zoom(), 0.8));
    lookAt(picture_->placeOf(room));
}

QPointF GraphView::placeToPaste() const {
    return picture_->freePlaceNear(underMouse() ? mapToScene(mapFromGlobal(QCursor::pos()))
                                                : sight().center()) -
           QRectF({}, GraphPicture::roomSize).center();
}

void GraphView::makeChosenRoom(bool start) {
    const int room = editor_.item().room;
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
        const int index = (editor_.item().link + step) % sizeOf(links);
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

void GraphView::chooseRoomTowards(Side side, bool adds) {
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
    std::set<int> rooms = adds ? editor_.rooms() : std::set<int>();
    rooms.insert(latestRoom_ = best);
    editor_.chooseRooms(rooms);
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (drag_ && drag_->kind == Drag::Kind::Link) {
        painter->setPen(QPen(colours::path, 2, Qt::DashLine));
        painter->drawLine(picture_->placeOf(drag_->room), drag_->now);
    }
    const std::optional<Heat> heat = surveyedHeat();
    GraphMarks marks{.chosenRooms = editor_.rooms(),
                     .chosenLink = editor_.item().link,
                     .faults = editor_.findings(),
                     .heat = heat ? &*heat : nullptr,
                     .isPart = !editor_.part().empty()};
    std::erase_if(marks.faults, [this](const Finding& finding) { return finding.part != editor_.part(); });
    if (proof_.result() && proof_.result()->context && proof_.result()->part == editor_.part()) {
        marks.context = proof_.result()->context.get();
        marks.steps = proof_.steps();
        marks.variant = proof_.result()->variant;
    }
    picture_->draw(*painter, area, marks);
    if (drag_ && drag_->kind == Drag::Kind::Lasso) {
        painter->setPen(QPen(colours::path, 0));
        painter->setBrush(colours::faded(colours::path, 30));
        painter->drawRect(QRectF(drag_->start, drag_->now).normalized());
    }
    drawHint(*painter);
    painter->restore();
}

void GraphView::drawHint(QPainter& painter) const {
    painter.setWorldTransform({});
    painter.setFont(fontOfPixels(11));
    const QString hint = tr("Double-click to add a room. Drag from a room's dot to link it.");
    const QRect box = painter.boundingRect(viewport()->rect().adjusted(8, 0, -8, -4),
                                           Qt::AlignBottom | Qt::TextWordWrap, hint);
    painter.fillRect(box.adjusted(-8, -3, 8, 4), colours::faded(colours::ground, 215));
    painter.setPen(colours::text.darker(150));
    painter.drawText(box, Qt::TextWordWrap, hint);
    ParameterValues shown;
    for (const auto& [name, parameter] : editor_.recipe().parameters)
        shown[name] = parameter.value;
    painter.drawText(viewport()->rect().adjusted(8, 4, -8, 0),
                     toText(describeValues(editor_.recipe(), shown)));
}

/// From afar, rooms are too small to show their names, and a link has no space for those of its parts.
std::optional<Heat> GraphView::surveyedHeat() const {
    const Recipe& whole = editor_.document().recipe();
    if (survey_.report().recipe != whole ||
        (!editor_.part().empty() && !whole.parts.contains(editor_.part())))
        return std::nullopt;
    return Heat(survey_.report().tally, sectionOf(whole, editor_.part()));
}

QStringList GraphView::explainItem(GraphItem item) const {
    const Recipe& recipe = editor_.recipe();
    QStringList lines;
    if (item.room != none) {
        const RoomSpec& room = recipe.rooms[item.room];
        lines << toText(room.name);
        if (recipe.traits().isOnGrid)
            lines << (room.size ? phrase(tr("An event room of %1 chunks."), *room.size)
                                : tr("A filler that has a name."));
    } else if (item.link != none) {
        const Link& link = recipe.links[item.link];
        lines << phrase(tr("The link from %1 to %2."), recipe.rooms[link.from].name,
                        recipe.rooms[link.to].name);
        if (!link.via.empty())
            lines << phrase(tr("It becomes a row of these parts: %1."), toTexts(link.via).join(", "));
        if (link.mostFillers > 0 && recipe.corridorOf(link) == nullptr)
            lines << phrase(tr("The number after + is how many fillers lie between the two rooms: %1."),
                            describeRange({link.leastFillers, link.mostFillers}));
    }
    if (const std::optional<Heat> heat = surveyedHeat();
        heat && !lines.isEmpty() && heat->placing({item.room, item.link}) > 0)
        lines << phrase(tr("%1 of all attempts are cornered here."),
                        percent(heat->placing({item.room, item.link})));
    return lines;
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString words = explainItem(picture_->itemAt(mapToScene(help->pos()))).join(u'\n');
    const QString explained = withTermsExplained({}, plainToolTip(words));
    QToolTip::showText(help->globalPos(), words.isEmpty()       ? words
                                          : explained.isEmpty() ? plainToolTip(words)
                                                                : explained);
    return true;
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (isPanning() || event->button() != Qt::LeftButton)
        return;
    const QPointF place = mapToScene(event->pos());
    const GraphItem item = picture_->itemAt(place);
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (!adds && !editor_.rooms().contains(item.room))
        editor_.choose(item);
    const bool links = item.room != none && (event->modifiers().testFlag(Qt::ShiftModifier) ||
                                             QLineF(place, picture_->handleOf(item.room)).length() < 13);
    if (item.link == none)
        drag_ = {links               ? Drag::Kind::Link
                 : item.room != none ? Drag::Kind::Move
                                     : Drag::Kind::Lasso,
                 item.room, adds, place, place};
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    if (!drag_)
        return;
    const QPointF now = mapToScene(event->pos());
    const QPointF step = now - std::exchange(drag_->now, now);
    if (drag_->kind == Drag::Kind::Move)
        for (const int room : editor_.rooms())
            picture_->move(room, picture_->placeOf(room) + step);
    viewport()->update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
        endDrag(*drag);
}

void GraphView::endDrag(const Drag& drag) {
    const int target = picture_->itemAt(drag.now).room;
    std::set<int> rooms = drag.adds ? editor_.rooms() : std::set<int>();
    if (drag.kind == Drag::Kind::Lasso) {
        for (int room = 0; room < std::ssize(editor_.recipe().rooms); ++room)
            if (QRectF(drag.start, drag.now).normalized().intersects(picture_->boxOf(room)))
                rooms.insert(room);
        editor_.chooseRooms(rooms);
    } else if ((drag.now - drag.start).manhattanLength() * zoom() < 4 ||
               (drag.kind == Drag::Kind::Link && target == drag.room)) {
        if (rooms.erase(drag.room) == 0)
            rooms.insert(drag.room);
        editor_.chooseRooms(rooms);
    } else if (drag.kind == Drag::Kind::Move) {
        moveRooms(editor_, drag.now - drag.start);
    } else if (target == none) {
        addRoomAt(drag.now, drag.room);
    } else {
        addLink(drag.room, target);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (isPanning() || event->button() != Qt::LeftButton)
        return;
    const QPointF place = mapToScene(event->pos());
    if (picture_->itemAt(place) == GraphItem())
        addRoomAt(place, none);
    if (const int link = picture_->itemAt(place).link;
        link != none && !editor_.recipe().links[link].via.empty())
        editor_.openPart(std::string(editor_.recipe().links[link].via[0]));
    if (editor_.item().room != none)
        emit namingRequested();
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Side> arrow = arrowOf(*event);
    if (arrow && event->modifiers().testFlag(Qt::ControlModifier))
        moveRooms(editor_, QPointF(stepTowards(*arrow).x * GraphPicture::spacing.x(),
                                   stepTowards(*arrow).y * GraphPicture::spacing.y()) /
                               4);
    else if (arrow)
        chooseRoomTowards(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Escape)
        follow();
    else
        ZoomView::keyPressEvent(event);
}

} // namespace mortar::ui
