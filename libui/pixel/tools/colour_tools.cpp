#include "libcore/pixel/ink.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"
#include "libui/shell/waiting.h"

namespace mortar::ui {
namespace {

class Bucket : public Tool {
public:
    using Tool::Tool;

    void press(Point at) override {
        const std::optional<Point> click = studio().target(at);
        const Surface canvas = studio().fillCanvas();
        if (!click || !canvas.box.contains(*click))
            return;
        const Image& image = studio().image();
        Preview change{.colours = image.palette};
        const Pixel pixel = requirePixel(change.colours, studio().usable(studio().options().pen));
        waitFor([&] {
            const Region region = regionAt(image, *click, canvas);
            region.mask.forEachSet(region.mask.bounds(), [&](Point local) {
                const Point p = local + canvas.box.origin();
                change.patch.record(p, image.pixels[p], pixel);
            });
        });
        studio().commit(std::move(change), Text::tr("Bucket"));
    }
};

class Picker : public Tool {
public:
    using Tool::Tool;

    void press(Point at) override { drag(at); }
    void drag(Point to) override {
        const Image& image = studio().image();
        if (const std::optional<Point> p = studio().surface().place(to))
            studio().set(&StudioOptions::pen, image.isIndexed()
                                                  ? Ink(PaletteIndex{static_cast<int>(image.pixels[*p])})
                                                  : Ink(image.colourAt(*p)));
    }
};

} // namespace

std::unique_ptr<Tool> makeBucket(Studio& studio) {
    return std::make_unique<Bucket>(studio);
}

std::unique_ptr<Tool> makePicker(Studio& studio) {
    return std::make_unique<Picker>(studio);
}

} // namespace mortar::ui
