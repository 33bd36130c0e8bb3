#include "libcore/system/seeds.h"
#include "libcore/words/fill_words.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

/// Fills the region under the pointer in the background, and shows that as the preview. A click commits the
/// preview itself, at once or as soon as it is ready.
class FillTool : public Tool {
public:
    FillTool(Studio& studio, FillShape shape) : Tool(studio), shape_(shape) {
        connect(&studio, &Studio::sheetChanged, this, [this] {
            snapshot_.reset();
            cancel();
        });
        connect(&studio, &Studio::optionsChanged, this, &FillTool::startOver, Qt::QueuedConnection);
    }

    void hover(std::optional<Point> at) override {
        if (clicked_)
            return;
        const std::optional<Point> place = at ? studio().target(*at) : std::nullopt;
        if (!place || !studio().fillCanvas().box.contains(*place)) {
            cancel();
        } else if (!region_ ? place != place_ : !region_->contains(*place)) {
            cancel();
            start(*place);
        }
    }

    void press(Point at) override {
        if (isStale())
            cancel();
        hover(at);
        clicked_ = place_.has_value();
        if (outcome_)
            commit();
        else if (clicked_)
            emit studio().said(Text::tr("Filling... Esc cancels."));
    }

    void cancel() override {
        job_.cancel();
        place_.reset();
        region_.reset();
        outcome_.reset();
        if (std::exchange(clicked_, false))
            emit studio().said(Text::tr("The fill was cancelled."));
        Tool::cancel();
    }

private:
    bool isStale() const {
        return place_ && (style_ != studio().usableStyle() || seed_ != studio().options().seed ||
                          canvas_ != studio().fillCanvas());
    }

    void startOver() {
        if (!isStale())
            return;
        const std::optional<Point> place = place_;
        cancel();
        hover(place);
    }

    void start(Point place) {
        place_ = place;
        style_ = studio().usableStyle();
        seed_ = studio().options().seed;
        canvas_ = studio().fillCanvas();
        if (snapshot_) {
            fill(place);
            return;
        }
        // Getting fresh memory takes ten times as long as copying into it, so that is done in the background.
        job_.start([this, place, size = studio().image().pixels.size()](const Job::Channel& channel) {
            channel.send([this, place, copy = std::make_shared<Image>(Image{Grid<Pixel>(size)})] {
                *copy = studio().image();
                snapshot_ = copy;
                fill(place);
            });
        });
    }

    void fill(Point place) {
        job_.start([this, before = snapshot_, canvas = canvas_, style = style_,
                    request = FillRequest{shape_, place, style_.settings, seed_}](
                       const Job::Channel& channel) mutable {
            const auto region = std::make_shared<const Region>(regionAt(*before, request.click, canvas));
            channel.send([this, region] {
                region_ = region;
                studio().setPreview({.region = region});
            });
            Image after = *before;
            request.paint = resolvePaint(style, after.palette);
            const FillResult result = patternFill(after.pixels, *region, request, {channel.stop()});
            if (channel.stop().stop_requested())
                return;
            channel.send([this, outcome = toText(describeFill(request, result)),
                          change = Preview{PixelPatch::between(before->pixels, after.pixels, region->bounds),
                                           after.palette, region}] { show(change, outcome); });
        });
    }

    void show(const Preview& change, const QString& outcome) {
        outcome_ = outcome;
        studio().setPreview(change);
        if (clicked_)
            commit();
        else
            emit studio().said(outcome);
    }

    void commit() {
        const QString outcome = outcome_.value_or(QString());
        Preview change = studio().preview();
        clicked_ = false;
        cancel();
        studio().commit(std::move(change), Text::tr("Pattern Fill"));
        studio().set(&StudioOptions::seed, drawSeed());
        emit studio().said(outcome);
    }

    FillShape shape_;
    /// The job's own copy of the sheet, kept from one hover to the next.
    std::shared_ptr<const Image> snapshot_;
    // What the running or finished fill was started with.
    std::optional<Point> place_;
    FillStyle style_;
    Seed seed_ = 0;
    Surface canvas_;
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

std::unique_ptr<Tool> makeFillTool(Studio& studio, FillShape shape) {
    return std::make_unique<FillTool>(studio, shape);
}

} // namespace mortar::ui
