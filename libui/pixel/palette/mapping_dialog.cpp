#include "libui/pixel/palette/mapping_dialog.h"

#include "libcore/art/looks.h"
#include "libcore/explain/art_words.h"
#include "libcore/explain/fill_words.h"
#include "libui/pixel/palette/swatches.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace mortar::ui {

MappingDialog::MappingDialog(QWidget* parent, UserPalette palette, const Sheet& sheet)
    : FormDialog(parent, phrase(tr("Map %1 onto the Ramps"), palette.name)), palette_(std::move(palette)),
      steps_(new QButtonGroup(this)), room_(new Drawing([this, &sheet](QPainter& painter, const QRectF& box) {
          const NamedPalette colours = palette_.onRamps();
          drawSampleRoom(painter, box,
                         !sheet.hasRoles() ? Look{colours, modelLook().tileSet}
                                           : lookOfSheet(sheet, colours, modelLook()));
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
        {grid, column({room_, plainLabel(tr("Choose a step on the left, and then its colour:")), colours})}));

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
