#include "libui/pixel/stonework/fill_steps_dialog.h"

#include "libcore/explain/art_words.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

FillStepsDialog::FillStepsDialog(QWidget* parent, const FillOrder& order)
    : QDialog(parent), picture_(new Drawing([this](QPainter& painter, const QRectF& box) {
          if (!frames_.empty())
              drawCrisp(painter, box, frames_[shown_].picture);
      })),
      figures_(named(headingLabel(), "stepFigures")), words_(plainLabel(tr("Filling..."))),
      back_(new QPushButton(tr("&Back"))), next_(named(new QPushButton(tr("&Next")), "nextStep")) {
    setWindowTitle(tr("How Pattern Fill Works"));
    next_->setDefault(true);
    picture_->setMinimumSize(520, 400);
    words_->setMinimumHeight(2 * fontMetrics().height() + 4);
    auto* close = new QPushButton(tr("Close"));
    setLayout(column({Grow{picture_}, figures_, words_, row({close, Stretch{}, back_, next_})}));
    next_->setFocus();
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(back_, &QPushButton::clicked, this, [this] { showFrame(shown_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { showFrame(shown_ + 1); });

    job_.start([this, order](const Job::Channel& channel) {
        Image image = *order.image;
        const Region region = order.region();
        const FillRequest request = order.request(image.palette);
        const Point click = order.click;
        // Of a large region, a corner shows the method just as well.
        const Rect shown = region.bounds.intersected(
            {std::max(region.bounds.x, click.x - 130), std::max(region.bounds.y, click.y - 100), 260, 200});
        std::vector<Frame> frames;
        packStones(region, request.settings, order.seed,
                   {channel.stop(), [&](FillStep step, const std::vector<Rect>& stones) {
                        Image painted = image;
                        const FillResult result = paintFill(painted.pixels, region, request, stones);
                        frames.push_back({toText(describeStep(step)),
                                          stones.empty() ? tr("No stone fits yet.")
                                                         : toText(describeFill(request, result)),
                                          toQImage(painted, shown)});
                    }});
        channel.send([this, frames] {
            frames_ = frames;
            showFrame(0);
        });
    });
}

void FillStepsDialog::showFrame(int frame) {
    if (frame < 0 || frame >= std::ssize(frames_))
        return;
    shown_ = frame;
    figures_->setText(phrase(tr("Step %1 of %2: %3"), frame + 1, frames_.size(), frames_[frame].figures));
    words_->setText(frames_[frame].words);
    back_->setEnabled(frame > 0);
    next_->setEnabled(frame + 1 < std::ssize(frames_));
    picture_->update();
}

} // namespace mortar::ui
