#include "libui/pixel/stonework/stonework_editor.h"

#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/seeds.h"
#include "libui/pixel/stonework/fill_steps_dialog.h"
#include "libui/widgets/dialogs.h"

namespace mortar::ui {
namespace {

FillStyle& styleOf(Stonework& stonework, StonePart part) {
    return part == StonePart::Floor ? stonework.floor
           : part == StonePart::Top ? stonework.top
                                    : stonework.face;
}

} // namespace

FillStyle StoneworkEditor::style() const {
    Stonework stonework = stoneworkOf(studio_.sheet());
    const StudioOptions& options = studio_.options();
    return options.part == StonePart::Fill ? options.style : styleOf(stonework, options.part);
}

void StoneworkEditor::applyStyle(const FillStyle& style) {
    if (studio_.options().part == StonePart::Fill) {
        studio_.set(&StudioOptions::style, style);
        return;
    }
    Stonework stonework = stoneworkOf(studio_.sheet());
    styleOf(stonework, studio_.options().part) = style;
    make(stonework, {roleOfPart()});
}

void StoneworkEditor::changeStyle(const std::function<void(FillStyle&)>& edit) {
    FillStyle changed = style();
    edit(changed);
    if (changed != style())
        applyStyle(changed);
}

bool StoneworkEditor::mayReplace(const std::vector<Tile>& roles) {
    const Sheet& sheet = studio_.sheet();
    Messages workedOn;
    for (const Tile role : roles)
        if (sheet.draws(traitsOf(role).name) &&
            !waitFor([&] { return isAsMade(sheet, role, studio_.rampInks()); }))
            workedOn.push_back(artName(traitsOf(role).name));
    return workedOn.empty() || askWarily(window_,
                                         phrase(tr("New stonework would replace your own tiles for: %1. You "
                                                   "have painted on them, or made them in another way."),
                                                joined(workedOn, ", ")),
                                         {tr("&Replace Them"), tr("Cancel")}) == 0;
}

void StoneworkEditor::make(const Stonework& stonework, const std::vector<Tile>& roles) {
    std::optional<Message> outcome;
    reportingErrors(window_, [&] {
        if (mayReplace(roles))
            studio_.changeSheet(tr("Change stonework"), [&](Sheet& sheet) {
                outcome = layStonework(sheet, stonework, roles, studio_.rampInks());
            });
    });
    if (outcome)
        emit studio_.said(toText(*outcome));
    else
        emit declined();
}

void StoneworkEditor::reroll() {
    if (const Preview& preview = studio_.preview();
        preview.region && (live_.order() == nullptr || !preview.patch.empty())) {
        studio_.set(&StudioOptions::seed, drawSeed());
    } else if (live_.order() != nullptr) {
        live_.reroll();
    } else if (studio_.options().part == StonePart::Fill) {
        emit studio_.said(tr("There is no fill to repeat with other stones. Point at a region with the "
                             "Pattern Fill tool, or click one."));
    } else {
        // Both come from one seed, so the other role follows unless the artist has worked on it.
        const Tile other = roleOfPart() == Tile::Floor ? Tile::Wall : Tile::Floor;
        std::vector roles{roleOfPart()};
        if (waitFor([&] { return isAsMade(studio_.sheet(), other, studio_.rampInks()); }))
            roles.push_back(other);
        Stonework stonework = stoneworkOf(studio_.sheet());
        stonework.seed = drawSeed();
        make(stonework, roles);
    }
}

FillOrder StoneworkEditor::orderToShow(std::optional<Point> pointed) const {
    const std::optional<Point> click = pointed ? studio_.area().fillTarget(*pointed) : std::nullopt;
    if (const FillOrder* latest = live_.order(); latest != nullptr && (!click || live_.holds(*click)))
        return *latest;
    FillOrder order = FillOrder::of(studio_, FillShape::Stones, click.value_or(Point()));
    if (click) {
        order.image = waitFor([this] {
            return std::make_shared<Image>(Image{studio_.pixels(), studio_.image().palette});
        });
        return order;
    }
    order.style = style();
    const int side = 5 * order.style.settings.maxSize;
    Image empty{{}, studio_.image().palette};
    empty.pixels = Grid<Pixel>({side, side}, clearPixel(empty.palette));
    order.area = {{empty.pixels.bounds()}};
    order.image = std::make_shared<Image>(std::move(empty));
    return order;
}

void StoneworkEditor::showSteps(std::optional<Point> pointed) {
    if (const FillOrder order = orderToShow(pointed);
        order.shape == FillShape::Stones && order.style.settings.bond == Bond::Packed)
        FillStepsDialog(window_, order).exec();
    else
        emit studio_.said(tr("Only packed stones can be shown step by step. Set Arrangement to packed, or "
                             "point at a region."));
}

} // namespace mortar::ui
