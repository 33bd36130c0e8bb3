#include "libui/pixel/selection.h"

#include "libcore/draw/qt_image.h"
#include "libcore/formats/png/png.h"
#include "libcore/pixel/ink.h"
#include "libcore/pixel/palette_tools.h"
#include "libui/shell/waiting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <unordered_map>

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

Selection::Selection(Studio& studio) : QObject(&studio), studio_(studio) {
    connect(&studio, &Studio::sheetChanged, this, [this] { floating_.reset(); });
}

Rect Selection::box() const {
    return studio_.options().selection.value_or(studio_.surface().box);
}

Grid<Pixel> Selection::read(const Rect& area) const {
    Palette colours = studio_.image().palette;
    const Pixel clear = clearPixel(colours);
    const Surface surface = studio_.surface();
    return waitFor([&] {
        Grid<Pixel> pixels(area.size(), colours == studio_.image().palette ? clear : 0);
        forEachPoint(area, [&](Point p) {
            if (const std::optional<Point> at = surface.place(p))
                pixels[p - area.origin()] = studio_.image().pixels[*at];
        });
        return pixels;
    });
}

void Selection::write(const Rect& area, const Grid<Pixel>& pixels, Palette colours,
                      const QString& description, bool keepGround) {
    const Surface surface = studio_.surface();
    const Image lookUp{{}, colours};
    PixelPatch patch;
    waitFor([&] {
        forEachPoint(area, [&](Point p) {
            const Pixel pixel = pixels[p - area.origin()];
            if (const std::optional<Point> at = surface.place(p);
                at && (!keepGround || lookUp.colourOf(pixel).alpha() > 0))
                patch.record(*at, studio_.image().pixels[*at], pixel);
        });
    });
    studio_.commit({std::move(patch), std::move(colours)}, description);
}

void Selection::lift() {
    if (!floating_ || floating_->box != box())
        floating_ = Floating{box(), read(box())};
}

void Selection::land(Floating floating, Palette colours, const QString& description) {
    floating.covered = read(floating.box);
    write(floating.box, floating.pixels, std::move(colours), description, true);
    studio_.set(&StudioOptions::selection, floating.box);
    floating_ = std::move(floating);
}

void Selection::moveBy(Point distance) {
    if (!studio_.options().selection || distance == Point{})
        return;
    lift();
    Floating floating = waitFor([this] { return *floating_; });
    Palette colours = studio_.image().palette;
    const Grid<Pixel> ground = waitFor([&] {
        return floating.covered.cells().empty() ? Grid<Pixel>(floating.box.size(), clearPixel(colours))
                                                : floating.covered;
    });
    write(floating.box, ground, colours, tr("Move"));
    floating.box = floating.box.moved(distance);
    land(std::move(floating), colours, tr("Move"));
}

void Selection::erase() {
    if (!studio_.options().selection)
        return;
    Palette colours = studio_.image().palette;
    const Grid<Pixel> blank = waitFor([&] { return Grid<Pixel>(box().size(), clearPixel(colours)); });
    studio_.document().startStroke();
    write(box(), blank, colours, tr("Erase"));
}

void Selection::flip(bool leftToRight) {
    lift();
    Floating floating = waitFor([this] { return *floating_; });
    waitFor([&, &before = floating_->pixels] {
        forEachPoint(before.bounds(), [&](Point p) {
            floating.pixels[p] = before[leftToRight ? Point{before.width() - 1 - p.x, p.y}
                                                    : Point{p.x, before.height() - 1 - p.y}];
        });
    });
    studio_.document().startStroke();
    const bool floats = !floating.covered.cells().empty();
    write(floating.box, floats ? floating.covered : floating.pixels, studio_.image().palette, tr("Flip"));
    if (floats)
        land(std::move(floating), studio_.image().palette, tr("Flip"));
}

void Selection::copy() const {
    const Image part{read(box()), studio_.image().palette};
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
    const Point origin = studio_.options().selection.value_or(studio_.tileBox()).origin();
    Grid<Pixel> pixels = waitFor([&] { return adoptPixels(source, colours).copy(kept); });
    studio_.document().startStroke();
    land({kept.moved(origin), std::move(pixels)}, colours, tr("Paste"));
    return true;
}

} // namespace mortar::ui
