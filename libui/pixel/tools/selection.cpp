#include "libui/pixel/tools/selection.h"

#include "libcore/image/palette_tools.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/io/png/png.h"
#include "libui/project/discard.h"
#include "libui/shell/job.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mortar::ui {
namespace {

/// Beside the plain image, which would lose the indices.
const char* const indexedType = "application/x-mortar-png";

/// Keeps an index where the palettes agree on it. Otherwise it finds or appends the colour, or takes the
/// nearest.
Grid<Pixel> adoptPixels(const Image& source, Palette& colours) {
    Grid<Pixel> pixels = source.pixels;
    std::unordered_map<Pixel, Pixel> known;
    for (Pixel& pixel : pixels.cells()) {
        const Colour colour = source.colourOf(pixel);
        if (source.isIndexed() && pixel < colours.size() && colours[pixel] == colour)
            continue;
        if (!known.contains(pixel)) {
            const std::optional<Pixel> exact = pixelFor(colours, colour);
            known[pixel] = exact ? *exact : nearestIn(colours, colour);
        }
        pixel = known[pixel];
    }
    return pixels;
}

} // namespace

Selection::Selection(Studio& studio) : studio_(studio) {
    connect(&studio, &Studio::sheetChanged, this, [this] {
        if (floating_)
            discard(std::exchange(floating_, {}));
    });
}

Grid<Pixel> Selection::read(const Rect& area, Pixel outside) const {
    const Surface surface = studio_.surface();
    Grid<Pixel> pixels(area.size(), outside);
    forEachPoint(area, [&](Point p) {
        if (const std::optional<Point> at = surface.place(p))
            pixels[p - area.origin()] = studio_.pixels()[*at];
    });
    return pixels;
}

void Selection::write(const Rect& area, Grid<Pixel> pixels, Palette colours, const QString& description) {
    const Surface surface = studio_.surface();
    PixelPatch patch;
    waitFor([&] {
        forEachPoint(area, [&](Point p) {
            if (const std::optional<Point> at = surface.place(p))
                patch.record(*at, studio_.pixels()[*at], pixels[p - area.origin()]);
        });
        // Freed here, since a large sheet's pixels would stall the window's thread for milliseconds.
        pixels = {};
    });
    studio_.commit({std::move(patch), std::move(colours)}, description);
}

Selection::Floating Selection::lifted(const Marquee& marquee, Palette& colours) const {
    const Pixel clear = clearPixel(colours);
    return waitFor([&] {
        if (floating_ && floating_->marquee == marquee && floating_->layer == studio_.options().layer)
            return *floating_;
        Floating floating{marquee, Grid<Pixel>(marquee.box.size(), clear), read(marquee.box, clear)};
        forEachPoint(floating.pixels.bounds(), [&](Point p) {
            if (marquee.contains(p + marquee.box.origin()))
                std::swap(floating.pixels[p], floating.ground[p]);
        });
        return floating;
    });
}

void Selection::land(Floating floating, const Palette& colours, const QString& description) {
    const Rect& box = floating.marquee.box;
    const Image lookUp{{}, colours};
    Grid<Pixel> together = waitFor([&] {
        if (floating.ground.cells().empty())
            floating.ground = read(box, 0);
        Grid<Pixel> pixels = floating.ground;
        forEachPoint(pixels.bounds(), [&](Point p) {
            if (floating.marquee.contains(p + box.origin()) &&
                lookUp.colourOf(floating.pixels[p]).alpha() > 0)
                pixels[p] = floating.pixels[p];
        });
        return pixels;
    });
    write(box, std::move(together), colours, description);
    if (studio_.options().selection)
        studio_.set(&StudioOptions::selection, floating.marquee);
    floating.layer = studio_.options().layer;
    floating_ = std::move(floating);
}

void Selection::rearrange(const Marquee& marquee, const Rect& box,
                          const std::function<Point(Point)>& sourceOf, const QString& description) {
    Palette colours = studio_.image().palette;
    Floating old = lifted(marquee, colours);
    Floating moved = waitFor([&] {
        Grid<Pixel> pixels(box.size());
        const auto mask = marquee.mask ? std::make_shared<BitMask>(box.size()) : nullptr;
        forEachPoint(pixels.bounds(), [&](Point p) {
            pixels[p] = old.pixels[sourceOf(p)];
            if (mask && marquee.mask->test(sourceOf(p)))
                mask->set(p);
        });
        // As in `write`, the old pixels are freed off the window's thread.
        old.pixels = {};
        return Floating{{box, mask}, std::move(pixels)};
    });
    if (box == marquee.box)
        moved.ground = std::move(old.ground);
    else
        write(marquee.box, std::move(old.ground), colours, description);
    land(std::move(moved), colours, description);
}

void Selection::moveBy(Point distance) {
    if (const std::optional<Marquee> marquee = studio_.options().selection; marquee && distance != Point{})
        rearrange(*marquee, marquee->box.moved(distance), std::identity(), tr("Move"));
}

void Selection::erase() {
    const std::optional<Marquee> marquee = studio_.options().selection;
    if (!marquee)
        return;
    Palette colours = studio_.image().palette;
    Floating floating = lifted(*marquee, colours);
    studio_.document().startStroke();
    write(marquee->box, std::move(floating.ground), colours, tr("Erase"));
}

void Selection::flip(bool leftToRight) {
    const Marquee marquee = marqueeOr(studio_.surface().box);
    const Rect& box = marquee.box;
    studio_.document().startStroke();
    rearrange(
        marquee, box,
        [&](Point p) {
            return leftToRight ? Point{box.width - 1 - p.x, p.y} : Point{p.x, box.height - 1 - p.y};
        },
        tr("Flip"));
}

void Selection::rotate(bool clockwise) {
    const Marquee marquee = marqueeOr(studio_.tileBox());
    const Rect& box = marquee.box;
    const int overhang = (box.width - box.height) / 2;
    studio_.document().startStroke();
    rearrange(
        marquee, {box.x + overhang, box.y - overhang, box.height, box.width},
        [&](Point p) {
            return clockwise ? Point{p.y, box.height - 1 - p.x} : Point{box.width - 1 - p.y, p.x};
        },
        tr("Rotate"));
}

void Selection::copy() const {
    Image part{{}, studio_.image().palette};
    part.pixels = lifted(marqueeOr(studio_.surface().box), part.palette).pixels;
    auto* data = new QMimeData;
    data->setImageData(waitFor([&part] { return toQImage(part, part.pixels.bounds()); }));
    data->setData(indexedType, waitFor([&part] { return encodePng(part); }));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool Selection::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || (!data->hasFormat(indexedType) && !data->hasImage()))
        return false;
    const QByteArray ours = data->data(indexedType);
    const Image source =
        waitFor([&ours, picture = ours.isEmpty() ? QGuiApplication::clipboard()->image() : QImage()] {
            return decodePng(ours.isEmpty() ? encodePng(picture) : ours, tr("The clipboard"));
        });
    const Surface surface = studio_.surface();
    Palette colours = studio_.image().palette;
    // On a torus, anything larger would land on itself.
    const Rect kept = surface.wraps ? source.pixels.bounds().intersected(Rect::of(surface.box.size()))
                                    : source.pixels.bounds();
    const Marquee marquee{kept.moved(marqueeOr(studio_.tileBox()).box.origin())};
    Grid<Pixel> pixels = waitFor([&] { return adoptPixels(source, colours).copy(kept); });
    studio_.document().startStroke();
    land({marquee, std::move(pixels)}, colours, tr("Paste"));
    studio_.set(&StudioOptions::selection, marquee);
    return true;
}

} // namespace mortar::ui
