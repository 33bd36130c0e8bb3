#include "libui/pixel/tools/inking.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

class Bucket : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        const PaintArea area = studio().area();
        const std::optional<Point> click = area.fillTarget(pointer.at);
        if (!click)
            return;
        const Grid<Pixel>& pixels = studio().pixels();
        Inking ink(studio(), pointer.isSecond);
        Preview change{.colours = ink.colours()};
        waitFor([&] {
            const Region region = area.regionAt(pixels, studio().image().isIndexed(), *click);
            region.mask.forEachSet(region.mask.bounds(), [&](Point local) {
                const Point p = local + region.canvas.box.origin();
                change.patch.record(p, pixels[p], ink.over(pixels[p], p));
            });
        });
        studio().commit(std::move(change), Text::tr("Bucket"));
    }
};

class Replacer : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        const PaintArea area = studio().area();
        const std::optional<Point> click = area.target(pointer.at);
        if (!click)
            return;
        const Grid<Pixel>& pixels = studio().pixels();
        const Pixel old = pixels[*click];
        Inking ink(studio(), pointer.isSecond);
        Preview change{.colours = ink.colours()};
        waitFor([&] {
            forEachPoint(area.surface.box, [&](Point p) {
                if (pixels[p] == old && area.target(p))
                    change.patch.record(p, old, ink.over(old, p));
            });
        });
        studio().commit(std::move(change), Text::tr("Replace colour"));
    }
};

class Picker : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override {
        const Image& image = studio().image();
        const std::optional<Point> p = studio().surface().place(pointer.at);
        if (!p)
            return;
        const Ink seen = image.isIndexed() ? Ink(PaletteIndex{static_cast<int>(image.pixels[*p])})
                                           : Ink(image.colourAt(*p));
        if (pointer.isSecond)
            studio().set(&StudioOptions::secondPen, seen);
        else
            studio().set(&StudioOptions::pen, seen);
    }
};

} // namespace

std::unique_ptr<Tool> makeBucket(Studio& studio) {
    return std::make_unique<Bucket>(studio);
}

std::unique_ptr<Tool> makeReplacer(Studio& studio) {
    return std::make_unique<Replacer>(studio);
}

std::unique_ptr<Tool> makePicker(Studio& studio) {
    return std::make_unique<Picker>(studio);
}

} // namespace mortar::ui
