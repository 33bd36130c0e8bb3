#include "libui/pixel/animation_panel.h"

#include "libcore/art/sheet_edits.h"
#include "libcore/base/limits.h"
#include "libcore/io/draw/colours.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/sheets/tile_picker.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace mortar::ui {

AnimationPanel::AnimationPanel(Studio& studio)
    : studio_(studio),
      player_(named(new Drawing([this](QPainter& painter, const QRectF& box) { play(painter, box); }),
                    "animationPlayer")),
      strip_(described(new QListWidget, "frames", tr("The frames in their order. Click one to paint it."))),
      duration_(
          described(spinBox(0, limits::frameTime, 0), "frameDuration", tr("How long this frame shows."))),
      setsAll_(described(new QCheckBox(tr("For all")), "durationForAll",
                         tr("Give every frame the duration that you enter."))) {
    constexpr QSize thumbnail(40, 40);
    strip_->setViewMode(QListView::IconMode);
    strip_->setMovement(QListView::Static);
    strip_->setWrapping(false);
    strip_->setIconSize(thumbnail);
    strip_->setGridSize(thumbnail + QSize(12, fontMetrics().height() + 8));
    strip_->setFixedHeight(strip_->gridSize().height() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) +
                           4);
    duration_->setSuffix(tr(" ms"));
    duration_->setSingleStep(10);
    setsAll_->setChecked(true);
    auto* onionSkin = described(new QCheckBox(tr("Onion skin")), "onionSkin",
                                tr("Show the previous frame faintly over this one."));
    player_->setMinimumSize(96, 96);
    setPanelLayout(
        this,
        column({Grow{row({Grow{named(new TilePicker(studio), "framePicker"), 2}, Grow{player_}})}, strip_,
                row({button("addFrame", tr("Add Frame"),
                            tr("Copy this frame to a free place on the sheet, as the next one."),
                            [this] { reportingErrors(this, [this] { addFrame(); }); }),
                     iconButton("frameEarlier", "previous", tr("Move this frame earlier."),
                                [this] { moveFrame(-1); }),
                     iconButton("frameLater", "next", tr("Move this frame later."), [this] { moveFrame(1); }),
                     iconButton("removeFrame", "remove", tr("Remove this frame. Its pixels stay."),
                                [this] { removeFrame(); })}),
                row({labelFor(duration_, tr("Duration")), duration_, setsAll_}),
                row({onionSkin, button("framesFromTiles", tr("From Selected Tiles"),
                                       tr("If the sheet already has the frames side by side, drag over all "
                                          "of them above, and press this."),
                                       [this] { takeChosenTiles(); })})}));
    clock_.start();
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, player_, qOverload<>(&QWidget::update));
    connect(&studio, &Studio::optionsChanged, this, &AnimationPanel::refresh);
    connect(strip_, &QListWidget::currentRowChanged, this, &AnimationPanel::chooseFrame);
    connect(duration_, &QSpinBox::valueChanged, this, &AnimationPanel::setDuration);
    connect(onionSkin, &QCheckBox::toggled, this,
            [this](bool on) { studio_.set(&StudioOptions::showsOnionSkin, on); });
}

void AnimationPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AnimationPanel::refresh() {
    if (!isVisible())
        return;
    const Sheet& sheet = studio_.sheet();
    const Rect tiles = studio_.options().tiles;
    block_ = animatedBlockAt(sheet, tiles);
    frames_ = framesOfBlock(sheet, block_);
    const QSignalBlocker quietStrip(strip_);
    const QSignalBlocker quietDuration(duration_);
    setRowCount(strip_, sizeOf(frames_));
    for (int frame = 0; frame < sizeOf(frames_); ++frame) {
        const QImage image = imageOfTiles(sheet, Rect::at(frames_[frame].tile, block_.size()));
        strip_->item(frame)->setIcon(
            pictureIcon(QPixmap::fromImage(image.scaled(strip_->iconSize(), Qt::KeepAspectRatio))));
        strip_->item(frame)->setText(toText(frame + 1));
    }
    // One tile may be several frames, and then the strip knows which is meant.
    if (strip_->currentRow() == none ||
        !Rect::at(frames_[currentFrame()].tile, block_.size()).contains(tiles.origin()))
        strip_->setCurrentRow(std::max(0, frameHolding(frames_, block_, tiles.origin())));
    duration_->setValue(frames_[currentFrame()].milliseconds);
    duration_->setEnabled(frames_.size() > 1);
    player_->update();
}

void AnimationPanel::play(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, colours::ground);
    if (frames_.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawCrisp(painter, box,
              imageOfTiles(studio_.sheet(),
                           Rect::at(frames_[frameAt(frames_, clock_.elapsed())].tile, block_.size())));
    constexpr int betweenLooks = 20;
    if (frames_.size() > 1)
        nextFrame_.start(betweenLooks);
}

int AnimationPanel::currentFrame() const {
    return std::clamp(strip_->currentRow(), 0, sizeOf(frames_) - 1);
}

void AnimationPanel::chooseFrame(int frame) {
    if (frame != none)
        studio_.goToTiles(Rect::at(frames_[frame].tile, block_.size()));
    refresh();
}

void AnimationPanel::setFramesTo(const std::vector<SheetFrame>& frames, int chosen,
                                 const QString& description) {
    const Rect block = block_;
    studio_.document().changeRoles(studio_.sheetIndex(), description,
                                   [&](Sheet& sheet) { setFrames(sheet, block, frames); });
    studio_.set(&StudioOptions::tiles, Rect::at(frames[chosen].tile, block.size()));
    strip_->setCurrentRow(chosen);
}

void AnimationPanel::addFrame() {
    const int frame = currentFrame();
    const Rect block = block_;
    studio_.changeSheet(tr("Add frame"), [&](Sheet& sheet) { addFrameAfter(sheet, block, frame); });
    strip_->setCurrentRow(frame + 1);
    emit studio_.said(tr("The new frame is now the current tile, so you can paint it."));
}

void AnimationPanel::removeFrame() {
    if (frames_.size() < 2)
        return;
    std::vector<SheetFrame> frames = frames_;
    frames.erase(frames.begin() + currentFrame());
    setFramesTo(frames, std::max(0, currentFrame() - 1), tr("Remove frame"));
}

void AnimationPanel::moveFrame(int by) {
    const int other = currentFrame() + by;
    if (other < 0 || other >= sizeOf(frames_))
        return;
    std::vector<SheetFrame> frames = frames_;
    std::swap(frames[currentFrame()], frames[other]);
    setFramesTo(frames, other, tr("Move frame"));
}

void AnimationPanel::takeChosenTiles() {
    const Rect chosen = studio_.options().tiles;
    const Size size = animatedBlockAt(studio_.sheet(), cellAt(chosen.origin())).size();
    std::vector<SheetFrame> frames;
    forEachPoint({0, 0, chosen.width / size.width, chosen.height / size.height}, [&](Point place) {
        frames.push_back({chosen.origin() + cellAt(place).scaled(size).origin(), frames_[0].milliseconds});
    });
    if (frames.size() < 2 || sizeOf(frames) > limits::frames) {
        emit studio_.said(phrase(tr("Drag over 2 to %1 frames of %2 tiles each."), limits::frames, size));
        return;
    }
    block_ = Rect::at(chosen.origin(), size);
    setFramesTo(frames, 0, tr("Set frames"));
}

void AnimationPanel::setDuration(int milliseconds) {
    std::vector<SheetFrame> frames = frames_;
    for (SheetFrame& frame :
         setsAll_->isChecked() ? std::span(frames) : std::span(frames).subspan(currentFrame(), 1))
        frame.milliseconds = milliseconds;
    setFramesTo(frames, currentFrame(), tr("Change duration"));
}

} // namespace mortar::ui
