#include "libui/pixel/stonework/live_fill.h"

#include "libcore/explain/art_words.h"
#include "libcore/io/seeds.h"
#include "libui/shell/language.h"

#include <QScopedValueRollback>

namespace mortar::ui {

FillOrder FillOrder::of(const Studio& studio, FillShape shape, Point click) {
    const StudioOptions& options = studio.options();
    return {shape, click, studio.area(), options.layer, options.style, studio.rampInks(), options.seed};
}

LiveFill::LiveFill(Studio& studio)
    : studio_(studio), job_([this](const Message& failure) { emit studio_.said(toText(failure)); }) {
    connect(&studio, &Studio::optionsChanged, this, &LiveFill::followStyle);
    connect(&studio, &Studio::sheetChanged, this, [this] {
        if (!isCommitting_)
            drop();
    });
}

void LiveFill::drop() {
    job_.cancel();
    region_.reset();
    order_ = {};
}

void LiveFill::keep(FillOrder order, Preview change) {
    drop();
    const std::shared_ptr<const Region> region = change.patch.empty() ? nullptr : change.region;

    commit(std::move(change));
    order_ = std::move(order);
    region_ = region;
}

void LiveFill::commit(Preview change) {
    const QScopedValueRollback committing(isCommitting_, true);
    studio_.commit(std::move(change), tr("Pattern Fill"));
}

void LiveFill::followStyle() {
    if (order_.layer != studio_.options().layer)
        drop();
    if (region_ && std::exchange(order_.style, studio_.options().style) != studio_.options().style)
        redraw(1);
}

void LiveFill::reroll() {
    constexpr int tries = 8;
    order_.seed = drawSeed();
    redraw(tries);
}

void LiveFill::redraw(int seeds) {
    job_.start([this, seeds, order = order_, region = region_, shown = studio_.pixels(),
                colours = studio_.image().palette](const Job::Channel& channel) mutable {
        Grid<Pixel> after;
        Message outcome;
        for (int turn = 1;; ++turn, ++order.seed) {
            after = order.image->pixels;
            const FillRequest request = order.request(colours);
            outcome = describeFill(request, patternFill(after, *region, request, {channel.stop()}));
            if (turn == seeds || after != shown || channel.isStopped())
                break;
        }
        channel.send([this, seeds, seed = order.seed, colours, outcome,
                      step = PixelPatch::between(shown, after, region->bounds)] {
            order_.seed = seed;
            commit({step, colours});
            emit studio_.said(seeds > 1 && step.empty()
                                  ? tr("With these settings, the region can be filled in only one way.")
                                  : toText(outcome));
        });
    });
}

} // namespace mortar::ui
