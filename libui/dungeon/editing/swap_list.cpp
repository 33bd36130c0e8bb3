
#include "libcore/art/dressing.h"
#include "libcore/edit/room_edits.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/dungeon/editing/edit_panel.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"

#include <QTimer>

namespace mortar::ui {
namespace {

constexpr QSize swapPictureSize{78, 46};

/// The same for the picture and for the swap, so that the room comes as it was shown.
Random swapDice(const Dungeon& dungeon, int room) {
    return Random(dungeon.attempt.seed, Stream::Furnishing).fork(room);
}

QImage pictureOfSwap(const Draft& draft, int room, const Alternative& other, const Look& look, Random dice) {
    QImage picture(2 * swapPictureSize, QImage::Format_RGB32);
    picture.fill(colours::ground);
    QPainter painter(&picture);
    const Size tiles = other.room.box.scaled(draft.recipe.chunk).size();
    QRectF place({}, QSizeF(tiles.width, tiles.height).scaled(picture.size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(picture.rect()).center());
    if (other.room.drawingKind() == DrawingKind::Prefab) {
        const Prefab& prefab = draft.recipe[other.room.prefab];
        const RoomKit& kit = draft.recipe.sources[other.room.prefab.source].kit();
        painter.drawImage(
            place, groundImage(other.room.orientation.of(prefab.ground), colours::bricks, colours::filler));
        RoomPainter().paint(painter, kit, kit.rooms[prefab.room], place, place, other.room.orientation);
    } else {
        Draft swapped = draft;
        swapRoom(swapped, room, other, dice);
        const RoomContents& contents = swapped.rooms[room].contents;
        const Image image =
            drawContents({contents.tiles, contents.objects, chunkLegend(draft.recipe.tileKinds())}, look,
                         contents.tiles.bounds());
        painter.drawImage(
            place, toQImage(image, image.pixels.bounds())
                       .scaled(place.size().toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return picture;
}

class SwapList : public QListWidget {
public:
    explicit SwapList(MapEditor& editor)
        : editor_(editor), job_([&editor](const Message& failure) { emit editor.said(toText(failure)); }) {
        describe(this, "swaps", Text::tr("Other rooms that fit here. Click one to swap it in."));
        showAsIcons(this);
        setIconSize(swapPictureSize);
        setGridSize(swapPictureSize + QSize(6, fontMetrics().height() + 6));
        connect(&editor, &MapEditor::changed, this, [this] { listAlternatives(); });
        onChoice(this, [this](const QModelIndex& index) {
            // Later, because the swap refills the list.
            QTimer::singleShot(0, this, [this, line = index.row()] { swap(line); });
        });
    }

private:
    void listAlternatives() {
        const MapSelection& selection = editor_.selection();
        const int room = selection.size() == 1 && !selection.rooms.empty() ? *selection.rooms.begin() : none;
        const std::shared_ptr<const Dungeon> shown = room == none ? nullptr : editor_.inspection().shown();
        if (room == room_ && shown == listed_.lock())
            return;
        job_.cancel();
        clear();
        setEmptyNote(this, {});
        alternatives_.clear();
        room_ = room;
        listed_ = shown;
        if (!shown)
            return;
        sources_.sources = editor_.projectRecipe().sources;
        job_.start([this, shown, room, sources = sources_,
                    look = editor_.inspection().look()](const Job::Channel& channel) {
            constexpr std::size_t mostShown = 150;
            Draft draft(*shown);
            draft.takePrefabsFrom(sources);
            std::vector<Alternative> all =
                draft.layout.maker->alternativesFor(draft.recipe, draft.layout, room);
            all.resize(std::min(all.size(), mostShown));
            if (all.empty())
                channel.send([this] {
                    setEmptyNote(
                        this,
                        Text::tr("Nothing fits here. Drag the room to one of its dashed places first."));
                });
            const Room& present = draft.layout.rooms[room];
            for (const Alternative& other : all) {
                if (channel.isStopped())
                    return;
                channel.send(
                    [this, other,
                     isPresent =
                         other.room == present &&
                         (present.drawingKind() == DrawingKind::Prefab || present.isFiller || present.shape ||
                          other.name == drawingOf(draft.layout, present, DrawingKind::Template)),
                     picture = pictureOfSwap(draft, room, other, look, swapDice(*shown, room))] {
                        add(other, picture, isPresent);
                    });
            }
        });
    }

    void add(const Alternative& other, const QImage& picture, bool isPresent) {
        alternatives_.push_back(other);
        auto* item = new QListWidgetItem(pictureIcon(QPixmap::fromImage(picture)), toText(other.name), this);
        item->setToolTip(plainToolTip(item->text()));
        if (isPresent)
            setCurrentItem(item);
    }

    void swap(int row) {
        if (row < 0 || row >= std::ssize(alternatives_) || editor_.dungeon() == nullptr)
            return;
        editor_.edit(Text::tr("Swap room"), [this, row, dice = swapDice(*editor_.dungeon(), room_)](
                                                Draft& draft, MapSelection& selection) {
            draft.takePrefabsFrom(sources_);
            selection = {{swapRoom(draft, room_, alternatives_[row], dice)}};
        });
    }

    MapEditor& editor_;
    /// What is listed, and the project's sources as they were then.
    std::weak_ptr<const Dungeon> listed_;
    int room_ = none;
    Recipe sources_;
    std::vector<Alternative> alternatives_;
    Job job_;
};

} // namespace

QWidget* makeSwapList(MapEditor& editor) {
    return new SwapList(editor);
}

} // namespace mortar::ui
