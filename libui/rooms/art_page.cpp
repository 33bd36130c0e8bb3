// The page on which a designer picks the art of doors, and the pictures of Mortar's objects.

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/model_words.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/sources/kit_names.h"
#include "libui/recipe/recipe_form.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/language.h"
#include "libui/shell/workspace.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace mortar::ui {
namespace {

/// What is being given its art: the sockets that a look is for or, if it has a type, an object.
struct ArtSubject {
    DoorLook door;
    std::string type;
    /// The tileset that is shown while none of its tiles is picked.
    int tileset = 0;

    int lookIn(const SourceSettings& settings) const {
        return positionOf(settings.doors, std::tuple(door.state, door.sides, door.kind),
                          [](const DoorLook& look) { return std::tuple(look.state, look.sides, look.kind); });
    }

    std::optional<TileBlock> tilesIn(const SourceSettings& settings) const {
        if (!type.empty())
            return settings.pictures.contains(type) ? std::optional(settings.pictures.at(type))
                                                    : std::nullopt;
        const int look = lookIn(settings);
        return look != none && settings.doors[look].by == DoorLook::By::Tiles
                   ? std::optional(settings.doors[look].tiles)
                   : std::nullopt;
    }

    /// A position in the kit's tilesets; `none` if it has none.
    int tilesetIn(const Source& source) const {
        const std::optional<TileBlock> tiles = tilesIn(source.settings);
        const int picked = tiles ? tiles->findIn(source.kit()) : none;
        return picked != none ? picked : std::min(tileset, sizeOf(source.kit().tilesets) - 1);
    }

    /// Without a look, it goes back to how the rooms were drawn.
    void give(SourceSettings& settings, const std::optional<DoorLook>& wanted) const {
        if (!type.empty()) {
            settings.pictures.erase(type);
            if (wanted)
                settings.pictures[type] = {wanted->tiles.tileset, wanted->tiles.first};
            return;
        }
        if (const int look = lookIn(settings); look != none)
            settings.doors.erase(settings.doors.begin() + look);
        if (wanted && std::ssize(settings.doors) < limits::doorLooks)
            settings.doors.push_back(
                {door.state, door.sides, door.kind, wanted->by, wanted->tiles, wanted->name});
    }
};

QStringList doorStateNames() {
    return {Text::tr("Open doors"), Text::tr("Unused sockets"), Text::tr("Locked doors")};
}

QString describeLook(const DoorLook& look) {
    if (look.by == DoorLook::By::Tiles)
        return look.tiles.size.area() == 1
                   ? phrase(Text::tr("tile %1"), look.tiles.first)
                   : phrase(Text::tr("%1 tiles from %2"), look.tiles.size, look.tiles.first);
    return phrase(look.by == DoorLook::By::Layer ? Text::tr("the layer %1") : Text::tr("an object %1"),
                  look.name);
}

/// The tiles of one tileset. A click picks one, and for a door a drag picks a block.
class TileBlockPicker : public QWidget {
public:
    TileBlockPicker(RoomsEditor& editor, std::shared_ptr<const ArtSubject> subject)
        : editor_(editor), subject_(std::move(subject)) {
        describe(this, "artTiles", Text::tr("Click a tile, or drag over the tiles of a door."));
        connect(&editor, &RoomsEditor::changed, this, [this] {
            const MapTileset* shown = sheet();
            const int count = shown == nullptr                               ? 0
                              : shown->columns > 0 || shown->singles.empty() ? shown->count
                                                                             : sizeOf(shown->singles);
            setMinimumSize(columns() * side,
                           std::min(QWIDGETSIZE_MAX, (count + columns() - 1) / columns() * side));
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.fillRect(event->rect(), colours::bricks);
        if (sheet() == nullptr)
            return;
        forEachPoint(
            cellAt(cellUnder(event->rect().topLeft())).united(cellAt(cellUnder(event->rect().bottomRight()))),
            [&](Point cell) {
                const Cutout cutout = idAt(cell) == none ? Cutout() : sheet()->cutoutOf(idAt(cell));
                if (cutout.image)
                    painter.drawImage(boxOf(cellAt(cell)).adjusted(0, 0, -1, -1),
                                      toQImage(cutout.image->image,
                                               cutout.box.intersected(cutout.image->image.pixels.bounds())));
            });
        const std::optional<TileBlock> picked = subject_->tilesIn(editor_.source().settings);
        const Rect marked = !dragged_.empty() ? dragged_
                            : picked          ? Rect::at(cellOf(picked->first), picked->size)
                                              : Rect();
        for (const QPen& pen : {QPen(colours::ground, 5), QPen(colours::key, 3)}) {
            painter.setPen(pen);
            if (!marked.empty())
                painter.drawRect(boxOf(marked).adjusted(1, 1, -2, -2));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        first_ = cellUnder(event->pos());
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const Point last = subject_->type.empty() && sheet() != nullptr && sheet()->columns > 0
                               ? cellUnder(event->pos())
                               : first_;
        const Rect block = cellAt(first_).united(cellAt(last));
        if (idAt(first_) != none && idAt(last) != none &&
            Rect::of(limits::largestObject).contains(Rect::of(block.size())))
            dragged_ = block;
        update();
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        const Rect block = std::exchange(dragged_, {});
        if (block.empty())
            return;
        const DoorLook look{.tiles = {sheet()->name, idAt(block.origin()), block.size()}};
        editor_.edit(Text::tr("Pick art"), [&](Recipe& recipe) {
            editor_.changeSettings(recipe, [&](SourceSettings& settings) { subject_->give(settings, look); });
        });
    }

private:
    static constexpr int side = 49;
    static constexpr int columnsOfCollection = 10;

    const MapTileset* sheet() const {
        const int tileset = editor_.hasSource() ? subject_->tilesetIn(editor_.source()) : none;
        return tileset == none ? nullptr : editor_.source().kit().tilesets[tileset].get();
    }
    int columns() const {
        return sheet() == nullptr || sheet()->columns == 0 ? columnsOfCollection : sheet()->columns;
    }
    static Point cellUnder(QPoint pixel) { return cellHolding({pixel.x(), pixel.y()}, {side, side}); }
    static QRect boxOf(const Rect& cells) {
        return {cells.x * side, cells.y * side, cells.width * side, cells.height * side};
    }

    /// `none` where there is no tile.
    TileId idAt(Point cell) const {
        const int place = cell.y * columns() + cell.x;
        if (sheet() == nullptr || cell.x < 0 || cell.x >= columns() || place < 0)
            return none;
        if (sheet()->columns > 0)
            return sheet()->has(place) ? place : none;
        return place < std::ssize(sheet()->singles) ? std::next(sheet()->singles.begin(), place)->first
                                                    : none;
    }

    Point cellOf(TileId id) const {
        const int place =
            sheet()->columns > 0
                ? id
                : static_cast<int>(std::distance(sheet()->singles.begin(), sheet()->singles.find(id)));
        return {place % columns(), place / columns()};
    }

    RoomsEditor& editor_;
    std::shared_ptr<const ArtSubject> subject_;
    Point first_;
    Rect dragged_;
};

class ArtForm : public RecipeForm {
public:
    ArtForm(RoomsEditor& editor, std::shared_ptr<ArtSubject> subject)
        : RecipeForm(editor), editor_(editor), subject_(std::move(subject)) {
        forbidCurves();
        showWhen([&editor] { return editor.hasSource(); });
        addSubjectRows();
        showWhen([&editor] { return editor.hasSource(); });
        addChoice(
            {"artBy", Text::tr("Shown by"),
             Text::tr("Picked tiles are drawn over the socket. A layer or a type of object of your rooms is "
                      "shown only at sockets in this state.")},
            [this] { return namesOfLooks(); }, [this] { return chosenLook(); },
            [this](Recipe& recipe, int index) { give(recipe, offeredLooks()[index]); });
        addTileRows();
    }

private:
    const Source& source() const { return editor_.source(); }
    bool isDoor() const { return editor_.hasSource() && subject_->type.empty(); }

    void give(Recipe& recipe, const std::optional<DoorLook>& look) const {
        editor_.changeSettings(recipe, [&](SourceSettings& settings) { subject_->give(settings, look); });
    }

    /// The subject is no part of the recipe, so the form must be told to follow it.
    void showSubject() const {
        QMetaObject::invokeMethod(&editor_, &RoomsEditor::changed, Qt::QueuedConnection);
    }

    Names pictured() const {
        Names types = picturedTypes(editor_.recipe(), editor_.recipe().mayHaveStairs());
        for (const auto& picture : source().settings.pictures)
            if (!includes(types, picture.first))
                types.push_back(picture.first);
        return types;
    }

    Names socketKinds() const {
        std::set<std::string> kinds{""};
        for (const Prefab& prefab : source().read->prefabs)
            for (const Socket& socket : prefab.sockets)
                kinds.insert(socket.kind);
        return {kinds.begin(), kinds.end()};
    }

    void addSubjectRows() {
        const int states = sizeOf(doorStateNames());
        addChoice(
            {"artFor", Text::tr("Art for"),
             Text::tr("What you are picking art for: a state of doors, or an object.")},
            [this] { return doorStateNames() + toTexts(pictured()); },
            [this, states] {
                return isDoor() ? static_cast<int>(subject_->door.state)
                                : states + positionOf(pictured(), subject_->type);
            },
            [this, states](Recipe& /*recipe*/, int index) {
                subject_->type = index < states ? "" : pictured()[index - states];
                subject_->door.state = index < states ? static_cast<DoorState>(index) : subject_->door.state;
                showSubject();
            });
        showWhen([this] { return isDoor(); });
        addSet<Side>(
            {"artSides", Text::tr("Sides"),
             Text::tr("This art is used for doors on these sides of a room, after the room has been mirrored "
                      "or turned.")},
            toTexts(sideNames(everySide)), [this] { return subject_->door.sides; },
            [this](Recipe& /*recipe*/) -> Sides& {
                showSubject();
                return subject_->door.sides;
            });
        showWhen([this] { return isDoor() && socketKinds().size() > 1; });
        addChoice(
            {"artKind", Text::tr("Socket kind"), Text::tr("The kind of socket that this art is for.")},
            [this] { return QStringList{Text::tr("any")} + toTexts(socketKinds()).mid(1); },
            [this] { return std::max(0, positionOf(socketKinds(), subject_->door.kind)); },
            [this](Recipe& /*recipe*/, int index) {
                subject_->door.kind = socketKinds()[index];
                showSubject();
            });
    }

    std::vector<std::optional<DoorLook>> offeredLooks() {
        std::vector<std::optional<DoorLook>> looks{std::nullopt};
        if (const int tileset = subject_->tilesetIn(source()); tileset != none)
            looks.emplace_back(
                DoorLook{.tiles = subject_->tilesIn(source().settings).value_or(firstTileOf(tileset))});
        if (namedKit_ != source().read->kit)
            names_ = namesInKit(*(namedKit_ = source().read->kit));
        for (const auto& [by, list] : {std::pair(DoorLook::By::Layer, &names_.layers),
                                       std::pair(DoorLook::By::Object, &names_.objectTypes)})
            for (const std::string& name : isDoor() ? *list : Names())
                looks.emplace_back(DoorLook{.by = by, .name = name});
        return looks;
    }

    TileBlock firstTileOf(int tileset) const {
        const MapTileset& sheet = *source().kit().tilesets[tileset];
        return {sheet.name, sheet.singles.empty() ? 0 : sheet.singles.begin()->first};
    }

    QStringList namesOfLooks() {
        QStringList names;
        for (const std::optional<DoorLook>& look : offeredLooks())
            names << (!look ? (isDoor() ? Text::tr("as drawn in the rooms") : Text::tr("Mortar's picture"))
                      : look->by == DoorLook::By::Tiles ? Text::tr("tiles")
                                                        : describeLook(*look));
        return names;
    }

    int chosenLook() {
        if (subject_->tilesIn(source().settings))
            return 1;
        const int look = isDoor() ? subject_->lookIn(source().settings) : none;
        return look == none ? 0
                            : positionOf(offeredLooks(), true,
                                         [&present = source().settings.doors[look]](
                                             const std::optional<DoorLook>& other) {
                                             return other && other->by == present.by &&
                                                    folded(other->name) == folded(present.name);
                                         });
    }

    void addTileRows() {
        showWhen([this] { return editor_.hasSource() && source().kit().tilesets.size() > 1; });
        addChoice(
            {"artTileset", Text::tr("Tileset"), Text::tr("The tileset that is shown.")},
            [this] {
                QStringList names;
                for (const auto& tileset : source().kit().tilesets)
                    names << toText(tileset->name);
                return names;
            },
            [this] { return subject_->tilesetIn(source()); },
            [this](Recipe& recipe, int index) {
                subject_->tileset = index;
                if (subject_->tilesIn(source().settings))
                    give(recipe, DoorLook{.tiles = firstTileOf(index)});
                showSubject();
            });
        const auto tiles = [this] {
            return editor_.hasSource() ? subject_->tilesIn(source().settings) : std::nullopt;
        };
        const auto setTiles = [this](Recipe& recipe, const TileBlock& block) {
            if (block.findIn(source().kit()) == none)
                throw InputError(Message::tr("the %1 tiles from the id %2 on are not all in their tileset.")
                                     .with(block.size, block.first));
            give(recipe, DoorLook{.tiles = block});
        };
        showWhen([tiles] { return tiles().has_value(); });
        addNumber(
            {"artTile", Text::tr("Tile"), Text::tr("The id of the tile at the top left.")}, 0,
            limits::pixelReach, [tiles] { return tiles()->first; },
            [tiles, setTiles](Recipe& recipe, int id) {
                setTiles(recipe, {tiles()->tileset, id, tiles()->size});
            });
        showWhen([this, tiles] { return isDoor() && tiles(); });
        addPair(
            {"artSize", Text::tr("Size"),
             Text::tr("Width and height in tiles. For a wider socket, the middle tile is repeated.")},
            "x", {1, 1}, limits::largestObject, [tiles] { return tiles()->size; },
            [tiles, setTiles](Recipe& recipe, Size size) {
                setTiles(recipe, {tiles()->tileset, tiles()->first, size});
            });
    }

    RoomsEditor& editor_;
    std::shared_ptr<ArtSubject> subject_;
    std::shared_ptr<const RoomKit> namedKit_;
    KitNames names_;
};

/// All that has been picked. Choosing a line goes to it.
QWidget* makeArtList(RoomsEditor& editor, const std::shared_ptr<ArtSubject>& subject) {
    auto* list =
        described(noteList(), "artChoices", Text::tr("All art that has been picked for this source."));
    setEmptyNote(list, Text::tr("Nothing is picked yet, so doors stay as they were drawn."));
    QObject::connect(&editor, &RoomsEditor::changed, list, [&editor, list] {
        const SourceSettings settings = editor.hasSource() ? editor.source().settings : SourceSettings();
        QStringList lines;
        for (const DoorLook& look : settings.doors) {
            QStringList words{doorStateNames()[static_cast<int>(look.state)]};
            words += toTexts(look.sides == everySide ? Messages() : sideNames(look.sides)) +
                     toTexts(look.kind.empty() ? Names() : Names{look.kind});
            lines << phrase("%1: %2", words.join(", "), describeLook(look));
        }
        for (const auto& [type, picture] : settings.pictures)
            lines << phrase("%1: %2", type, describeLook({.tiles = picture}));
        setRowCount(list, sizeOf(lines));
        for (int row = 0; row < lines.size(); ++row)
            list->item(row)->setText(lines[row]);
    });
    onChoice(list, [&editor, subject](const QModelIndex& line) {
        const SourceSettings& settings = editor.source().settings;
        const int picture = line.row() - sizeOf(settings.doors);
        subject->type = picture < 0 ? "" : std::next(settings.pictures.begin(), picture)->first;
        subject->door = picture < 0 ? settings.doors[line.row()] : subject->door;
        emit editor.changed();
    });
    return list;
}

} // namespace

Page makeArtPage(RoomsEditor& editor) {
    const auto subject = std::make_shared<ArtSubject>();
    QScrollArea* tiles = scrolling(new TileBlockPicker(editor, subject));
    tiles->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    return {
        scrolling(panelOf(column({new ArtForm(editor, subject),
                                  mutedLabel(Text::tr("Click a tile, or drag over the tiles of a door.")),
                                  sectionLabel(Text::tr("Picked")), Grow{makeArtList(editor, subject)}}))),
        tiles};
}

} // namespace mortar::ui
