#include "libcore/explain/art_words.h"
#include "libcore/io/seeds.h"
#include "libui/pixel/stonework/live_fill.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

/// Fills the region under the pointer in the background, and shows that as the preview. A click commits the
/// preview itself, at once or as soon as it is ready.
class FillTool : public Tool {
public:
    FillTool(Studio& studio, LiveFill& live, FillShape shape) : Tool(studio), live_(live), shape_(shape) {
        connect(&studio, &Studio::sheetChanged, this, [this] {
            snapshot_.reset();
            cancel();
        });
        connect(&studio, &Studio::optionsChanged, this, &FillTool::startOver, Qt::QueuedConnection);
    }

    void hover(const std::optional<Pointer>& pointer) override {
        const std::optional<Point> place = pointer ? studio().area().fillTarget(pointer->at) : std::nullopt;
        // The latest fill is there to be looked at.
        aimAt(place && !live_.holds(*place) ? place : std::nullopt);
    }

    void press(const Pointer& pointer) override {
        studio().requireShownLayer();
        if (isStale())
            cancel();
        aimAt(studio().area().fillTarget(pointer.at));
        clicked_ = order_.has_value();
        if (outcome_)
            commit();
        else if (clicked_)
            emit studio().said(Text::tr("Filling... Esc cancels."));
    }

    void cancel() override {
        job_.cancel();
        order_.reset();
        region_.reset();
        outcome_.reset();
        if (std::exchange(clicked_, false))
            emit studio().said(Text::tr("The fill was cancelled."));
        Tool::cancel();
    }

private:
    bool isStale() const { return order_ && *order_ != FillOrder::of(studio(), shape_, order_->click); }

    void aimAt(std::optional<Point> place) {
        if (clicked_ || (place && order_ && (region_ ? region_->contains(*place) : order_->click == *place)))
            return;
        cancel();
        if (place)
            start(*place);
    }

    void startOver() {
        if (!order_ || !isStale())
            return;
        const Point place = order_->click;
        cancel();
        aimAt(studio().area().fillTarget(place));
    }

    void start(Point place) {
        const FillOrder order = FillOrder::of(studio(), shape_, place);
        order_ = order;
        if (snapshot_ && snapshotLayer_ == order.layer) {
            fill(order);
            return;
        }
        // Getting fresh memory takes ten times as long as copying into it, so that is done in the background.
        job_.start([this, order, size = studio().pixels().size()](const Job::Channel& channel) {
            channel.send([this, order, copy = std::make_shared<Image>(Image{Grid<Pixel>(size)})] {
                copy->pixels = studio().sheet().pixelsOf(order.layer);
                copy->palette = studio().image().palette;
                snapshot_ = copy;
                snapshotLayer_ = order.layer;
                fill(order);
            });
        });
    }

    void fill(FillOrder order) {
        order.image = snapshot_;
        job_.start([this, order](const Job::Channel& channel) {
            const auto region = std::make_shared<const Region>(order.region());
            channel.send([this, region] {
                region_ = region;
                studio().setPreview({.region = region});
            });
            Image after = *order.image;
            const FillRequest request = order.request(after.palette);
            const FillResult result = patternFill(after.pixels, *region, request, {channel.stop()});
            if (channel.isStopped())
                return;
            channel.send(
                [this, outcome = toText(describeFill(request, result)),
                 change = Preview{PixelPatch::between(order.image->pixels, after.pixels, region->bounds),
                                  after.palette, region}]() mutable { show(std::move(change), outcome); });
        });
    }

    void show(Preview change, const QString& outcome) {
        if (isStale()) {
            startOver();
            return;
        }
        outcome_ = outcome;
        studio().setPreview(std::move(change));
        if (clicked_)
            commit();
        else
            emit studio().said(outcome);
    }

    void commit() {
        const QString outcome = outcome_.value_or(QString());
        FillOrder order = order_.value_or(FillOrder());
        order.image = snapshot_;
        Preview change = studio().takePreview();
        clicked_ = false;
        cancel();
        live_.keep(std::move(order), std::move(change));
        studio().set(&StudioOptions::seed, drawSeed());
        emit studio().said(outcome);
    }

    LiveFill& live_;
    FillShape shape_;
    /// The job's own copy of a layer, kept from one hover to the next.
    std::shared_ptr<const Image> snapshot_;
    int snapshotLayer_ = 0;
    /// Of the running or finished fill, without its image.
    std::optional<FillOrder> order_;
    // What it has sent back so far.
    std::shared_ptr<const Region> region_;
    std::optional<QString> outcome_;
    bool clicked_ = false;
    Job job_{[this](const Message& failure) {
        clicked_ = false;
        emit studio().said(toText(failure));
    }};
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Studio& studio, LiveFill& live, FillShape shape) {
    return std::make_unique<FillTool>(studio, live, shape);
}

} // namespace mortar::ui
