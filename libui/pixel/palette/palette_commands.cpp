#include "libui/pixel/palette/palette_commands.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/explain/art_words.h"
#include "libcore/image/palette_tools.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/look_import.h"
#include "libcore/io/palette/palette_file.h"
#include "libui/pixel/palette/swatches.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace mortar::ui {
namespace {

Palette coloursOfSheet(const Sheet& sheet) {
    const std::optional<Palette> colours =
        sheet.image.isIndexed() ? sheet.image.palette : coloursIn(sheet.image, fullPalette);
    if (!colours)
        throw InputError(
            Message::tr("%1 has more than %2 colours. Convert it to one of the dungeon palettes instead.")
                .with(sheet.name, fullPalette));
    return *colours;
}

} // namespace

void importPalette(QWidget* parent, Studio& studio, const QString& path) {
    const PaletteFile file = loadPalette(path);
    MappingDialog dialog(parent,
                         adoptPalette(studio.document().art(), file.colours, stemOf(path), realPathOf(path)),
                         studio.sheet());
    auto* paints = described(
        new QCheckBox(withoutMnemonic(phrase(Text::tr("Paint %1 in this palette"), studio.sheet().name))),
        "paintInPalette", Text::tr("The sheet's colours are replaced by these."));
    dialog.addRow(row({paints}));
    dialog.setNote([&file] { return toText(joined(file.warnings, "\n")); });
    if (!dialog.ask())
        return;
    studio.document().addPalette(dialog.userPalette());
    if (paints->isChecked())
        paintInPalette(studio, sizeOf(paletteNames(studio.document().art())) - 1);
    emit studio.said(phrase(
        Text::tr("Added %1. Choose it in the Dungeon workspace, or for a sheet under Tiles > Palette."),
        dialog.userPalette().name));
}

void exportSheetPalette(QWidget* parent, Studio& studio) {
    const Palette colours = waitFor([&studio] { return coloursOfSheet(studio.sheet()); });
    QStringList filters;
    for (const QString& extension : paletteExtensions())
        filters.push_back(phrase(Text::tr("%1 palette (*.%2)"), extension.toUpper(), extension));
    const QString path =
        askSavePath(parent, Text::tr("Export Palette"), fileStem(toText(studio.sheet().name)), filters);
    if (path.isEmpty())
        return;
    Messages warnings;
    const Art& art = studio.document().art();
    const auto encode = isAmongFiles(path, paletteSources(art)) ? rewritePalette : encodePalette;
    // One image may be the source of a palette and of a sheet.
    writeFiles({{path, encode(colours, path, warnings)}},
               studio.document().sources(paletteSources(art)) + sheetSources(art));
    emit studio.said(warnings.empty() ? phrase(Text::tr("Saved %1"), path) : toText(warnings[0]));
}

void keepSheetPalette(Studio& studio) {
    const Sheet& sheet = studio.sheet();
    UserPalette palette = adoptPalette(studio.document().art(),
                                       waitFor([&sheet] { return coloursOfSheet(sheet); }), sheet.name, {});
    palette.mapping = sheet.mapping.value_or(palette.mapping);

    emit studio.said(phrase(Text::tr("Added the palette %1."), palette.name));
    studio.document().addPalette(std::move(palette));
}

void editMapping(QWidget* parent, Studio& studio, int palette) {
    MappingDialog dialog(parent, studio.document().art().palettes[palette], studio.sheet());
    if (dialog.ask())
        studio.document().changePalette(palette, dialog.userPalette());
}

void recolourSheet(Studio& studio, const NamedPalette& palette) {
    studio.changeSheet(Text::tr("Recolour sheet"), [&palette](Sheet& sheet) {
        recolour(sheet, palette.colours, modelLook().palette.colours);
    });
}

void paintInPalette(Studio& studio, int palette) {
    const UserPalette chosen = wholePalette(studio.document().art(), palette);
    studio.changeSheet(Text::tr("Convert to palette"),
                       [&chosen](Sheet& sheet) { convertSheet(sheet, chosen.colours, chosen.mapping); });
}

void indexSheet(Studio& studio) {
    studio.changeSheet(Text::tr("Convert to palette"), [](Sheet& sheet) {
        if (sheet.image.isIndexed())
            throw InputError(Message::tr("%1 has a palette already.").with(sheet.name));
        convertSheet(sheet, coloursOfSheet(sheet), std::nullopt);
    });
}

MappingDialog::MappingDialog(QWidget* parent, UserPalette palette, const Sheet& sheet)
    : FormDialog(parent, phrase(tr("Map %1 onto the Ramps"), palette.name)), palette_(std::move(palette)),
      steps_(new QButtonGroup(this)), room_(new Drawing([this, &sheet](QPainter& painter, const QRectF& box) {
          const NamedPalette colours = palette_.onRamps();
          drawSampleRoom(painter, box,
                         !sheet.hasRoles() ? Look{colours, modelLook().tileSet}
                                           : lookOfSheet(sheet, colours));
      })) {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tight);
    for (const Ramp& ramp : ramps::all) {
        const int line = grid->rowCount();
        grid->addWidget(new QLabel(toText(artName(ramp.name)) + u' '), line, 0);
        for (int step = 0; step < ramp.count; ++step) {
            auto* choice = described(new QToolButton, "rampStep", toText(rampStepName(ramp[step])));
            choice->setCheckable(true);
            steps_->addButton(choice, static_cast<int>(ramp[step]));
            grid->addWidget(choice, line, step + 1);
        }
    }
    auto* colours = named(new Swatches, "mappedColours");
    colours->setColours(palette_.colours);
    colours->setFixedHeight(96);
    room_->setMinimumSize(420, 324);
    addRow(row(
        {grid, column({room_,
                       plainLabel(tr("Select a shade on the left, and then the colour that it should have:")),
                       colours})}));

    const auto showStep = [this, colours](int step) {
        const QSignalBlocker quiet(colours);
        colours->setCurrentRow(static_cast<int>(palette_.mapping[step]));
    };
    connect(steps_, &QButtonGroup::idClicked, this, showStep);
    steps_->button(static_cast<int>(ramps::floor[3]))->click();
    connect(colours, &QListWidget::currentRowChanged, this, [this](int entry) {
        palette_.mapping[steps_->checkedId()] = std::max(0, entry);
        refresh();
    });
    refresh();
}

void MappingDialog::refresh() {
    for (QAbstractButton* step : steps_->buttons())
        step->setIcon(swatchIcon(palette_.colours[palette_.mapping[steps_->id(step)]], 16));
    room_->update();
}

} // namespace mortar::ui
