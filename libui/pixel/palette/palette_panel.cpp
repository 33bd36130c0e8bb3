#include "libui/pixel/palette/palette_panel.h"

#include "libcore/art/sheet_edits.h"
#include "libcore/explain/art_words.h"
#include "libcore/image/palette_tools.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

QString meaningOf(const Sheet& sheet, const Ink& pen) {
    const auto* index = std::get_if<PaletteIndex>(&pen);
    if (index == nullptr)
        return toText(inkText(pen));
    const std::optional<Pixel> part = sheet.mapping ? rampIndexOf(sheet, index->value, {}) : std::nullopt;
    return part ? phrase("%1: %2", index->value, rampStepName(*part))
                : phrase(Text::tr("Index %1"), index->value);
}

} // namespace

PalettePanel::PalettePanel(Studio& studio)
    : studio_(studio), swatches_(new Swatches),
      pen_(described(new InkButton(studio, tr("Pen"), false), "pen", tr("What the left button paints."))),
      secondPen_(described(new InkButton(studio, tr("Second"), true), "secondPen",
                           tr("What the right button paints. If it has no colour, it erases."))),
      meaning_(plainLabel()), editing_(new QWidget) {
    describe(swatches_, "palette",
             tr("Click a colour for the pen, right-click for the second pen, or double-click to edit it."));
    swatches_->setMinimumHeight(64);
    swatches_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    swatches_->setContextMenuPolicy(Qt::CustomContextMenu);
    meaning_->setWordWrap(false);
    meaning_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (InkButton* pen : {pen_, secondPen_}) {
        pen->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        pen->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    editing_->setLayout(row({
        iconButton("editColour", "pencil", tr("Change this entry's colour, and so every pixel that uses it."),
                   [this] { editEntry(); }),
        iconButton("addColour", "add", tr("Add a colour at the end."), [this] { addEntry(); }),
        iconButton("buildRamp", "shading", tr("Add a ramp: new colours that blend from this one to another."),
                   [this] { buildRamp(); }),
        iconButton("colourEarlier", "previous",
                   tr("Move this colour one place towards the start. The image does not change."),
                   [this] { moveEntry(-1); }),
        iconButton("colourLater", "next",
                   tr("Move this colour one place towards the end. The image does not change."),
                   [this] { moveEntry(1); }),
    }));
    editing_->layout()->setContentsMargins({});
    editing_->layout()->setSpacing(0);
    setPanelLayout(this, column({row({pen_, secondPen_, Grow{meaning_}, editing_}), Grow{swatches_}}));

    connect(&studio, &Studio::optionsChanged, this, &PalettePanel::refresh);
    connect(pen_, &InkButton::chosen, this,
            [this] { studio_.set(&StudioOptions::pen, pen_->ink().value_or(black)); });
    connect(secondPen_, &InkButton::chosen, this,
            [this] { studio_.set(&StudioOptions::secondPen, secondPen_->ink()); });
    connect(swatches_, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        if (const QModelIndex entry = swatches_->indexAt(place); entry.isValid())
            studio_.set(&StudioOptions::secondPen, studio_.inkOfSwatch(entry.row()));
    });
    connect(swatches_, &QListWidget::currentRowChanged, this, [this](int entry) {
        if (entry >= 0)
            studio_.set(&StudioOptions::pen, studio_.inkOfSwatch(entry));
    });
    connect(swatches_, &QListWidget::doubleClicked, this, &PalettePanel::editEntry);
    refresh();
}

void PalettePanel::refresh() {
    const Ink pen = studio_.usable(studio_.options().pen);
    const auto* index = std::get_if<PaletteIndex>(&pen);
    const QSignalBlocker quiet(swatches_);
    swatches_->setColours(studio_.swatches());
    swatches_->setCurrentRow(index != nullptr ? index->value : none);
    pen_->setInk(pen);
    secondPen_->setInk(studio_.options().secondPen);
    meaning_->setText(studio_.image().isIndexed() ? meaningOf(studio_.sheet(), pen)
                                                  : phrase(tr("%1, true colour"), inkText(pen)));
    editing_->setEnabled(studio_.image().isIndexed());
}

void PalettePanel::editEntry() {
    Palette colours = studio_.image().palette;
    const int entry = swatches_->currentRow();
    if (entry < 0 || colours.empty())
        return;
    colours[entry] = askColour(this, colours[entry]).value_or(colours[entry]);
    studio_.document().changeColours(studio_.sheetIndex(), std::move(colours), tr("Edit colour"));
}

void PalettePanel::addEntry() {
    Palette colours = studio_.image().palette;
    if (colours.size() == fullPalette) {
        emit studio_.said(tr("The palette is full."));
    } else if (const std::optional<Colour> colour =
                   askColour(this, studio_.colourOf(studio_.options().pen))) {
        colours.push_back(*colour);
        studio_.document().changeColours(studio_.sheetIndex(), colours, tr("Add colour"));
        swatches_->setCurrentRow(sizeOf(colours) - 1);
    }
}

void PalettePanel::moveEntry(int by) {
    const int entry = swatches_->currentRow();
    if (entry < 0 || entry + by < 0 || entry + by >= swatches_->count())
        return;
    studio_.changeSheet(tr("Move colour"),
                        [&](Sheet& sheet) { swapPaletteEntries(sheet, entry, entry + by); });
    swatches_->setCurrentRow(entry + by);
}

void PalettePanel::buildRamp() {
    Palette colours = studio_.image().palette;
    const auto room = static_cast<int>(fullPalette - colours.size());
    if (room < 2) {
        emit studio_.said(tr("The palette is full."));
        return;
    }
    FormDialog dialog(this, tr("Build Ramp"));
    std::array ends{studio_.colourOf(studio_.options().pen), Colour{0xffffffff}};
    for (Colour& end : ends) {
        auto* choice = new InkButton(studio_, tr("Choose"), false);
        choice->setInk(end);
        connect(choice, &InkButton::chosen, choice,
                [this, choice, &end] { end = studio_.colourOf(choice->ink().value_or(black)); });
        dialog.addRow(&end == ends.data() ? tr("From") : tr("To"), choice);
    }
    const QSpinBox* steps = dialog.addNumber("steps", tr("Colours"), 2, std::min(room, 32), 5);
    if (!dialog.ask())
        return;
    const Palette ramp = rampBetween(ends[0], ends[1], steps->value());
    colours.insert(colours.end(), ramp.begin(), ramp.end());
    studio_.document().changeColours(studio_.sheetIndex(), std::move(colours), tr("Build ramp"));
}

} // namespace mortar::ui
