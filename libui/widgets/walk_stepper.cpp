#include "libui/widgets/walk_stepper.h"

#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

WalkStepper::WalkStepper()
    : caption_(named(plainLabel(), "walkCaption")),
      play_(
          iconButton("playWalk", "play", tr("Play or pause the steps by which a player gets stuck."), [this] {
              if (!ticks_.isActive() && steps_ == context_->steps())
                  goTo(0);
              setPlaying(!ticks_.isActive());
          })) {
    const auto stepBy = [this](int by) {
        return [this, by] {
            setPlaying(false);
            goTo(steps_ + by);
        };
    };
    QBoxLayout* layout = row({iconButton("previousStep", "previous", tr("One door back."), stepBy(-1)), play_,
                              iconButton("nextStep", "next", tr("One door on."), stepBy(1)), Grow{caption_}});
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    setLayout(layout);
    ticks_.setInterval(900);
    connect(&ticks_, &QTimer::timeout, this, [this] {
        goTo(steps_ + 1);
        setPlaying(steps_ < context_->steps());
    });
    hide();
}

void WalkStepper::setContext(std::shared_ptr<const ProofContext> context) {
    context_ = std::move(context);
    setPlaying(false);
    setVisible(context_ && context_->steps() > 0);
    if (context_)
        goTo(context_->steps());
}

void WalkStepper::goTo(int steps) {
    steps_ = std::clamp(steps, 0, context_->steps());
    caption_->setText(phrase("%1/%2  %3", steps_, context_->steps(), describeWalkUpTo(*context_, steps_)));
    emit stepped(steps_);
}

void WalkStepper::setPlaying(bool playing) {
    playing ? ticks_.start() : ticks_.stop();
    play_->setIcon(themedIcon(playing ? "pause" : "play"));
}

} // namespace mortar::ui
