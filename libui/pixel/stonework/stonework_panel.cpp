#include "libui/pixel/stonework/stonework_panel.h"

#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/explain/art_words.h"
#include "libui/pixel/stonework/stored_styles.h"
#include "libui/pixel/stonework/style_form.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QStackedWidget>
#include <QTabBar>

namespace mortar::ui {

StoneworkPanel::StoneworkPanel(StoneworkEditor& editor, const QList<QAction*>& commands)
    : editor_(editor), parts_(described(new QTabBar, "stonePart",
                                        tr("What the settings below apply to: the floor, a wall's top or "
                                           "face, or the Pattern Fill tool."))),
      extras_(new QStackedWidget) {
    auto* presets = new PresetStrip(editor);
    const auto addPart = [this](const QString& title, QBoxLayout* extras) {
        parts_->addTab(title);
        auto* page = new QWidget;
        extras->setContentsMargins({});
        page->setLayout(extras);
        extras_->addWidget(page);
    };
    addPart(
        tr("Floor"),
        row({makeNumber("floorVariants", tr("Variants"),
                        tr("How many different floor tiles are made. Any two of them join without a seam."),
                        1, [](Stonework& stonework) -> int& { return stonework.floorVariants; }),
             makeNumber("shadow", tr("Shadow"),
                        tr("How far a wall's shadow reaches onto the floor, in pixels."), 0,
                        [](Stonework& stonework) -> int& { return stonework.shadow; })}));
    addPart(tr("Wall Top"),
            row({makeNumber(
                     "wallVariants", tr("Variants"),
                     tr("How many sets of the 47 wall tiles are made, so that a long wall does not repeat."),
                     1, [](Stonework& stonework) -> int& { return stonework.wallVariants; }),
                 makeNumber("roughness", tr("Roughness"),
                            tr("How far a wall's outline strays from a straight line, in pixels."), 0,
                            [](Stonework& stonework) -> int& { return stonework.wall.roughness; })}));
    addPart(tr("Wall Face"),
            row({makeNumber("faceHeight", tr("Height"),
                            tr("The height of a wall's front, in pixels. With 0, walls are flat."), 0,
                            [](Stonework& stonework) -> int& { return stonework.wall.faceHeight; }),
                 makeNumber("faceTiles", tr("Whole tiles"),
                            tr("The height of a wall's front in whole tiles. Above 0, it replaces the height "
                               "in pixels."),
                            0, [](Stonework& stonework) -> int& { return stonework.faceTiles; })}));
    addPart(tr("Fill"), row({button("savePreset", tr("Save Preset"), tr("Keep these settings under a name."),
                                    [presets] { presets->saveCurrentAsPreset(); }),
                             button("removePreset", tr("Remove Preset"), tr("Remove the selected preset."),
                                    [presets] { presets->removeChosenPreset(); })}));
    parts_->setDrawBase(false);
    parts_->setUsesScrollButtons(false);
    extras_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    QBoxLayout* buttons = row({});
    for (QAction* command : commands) {
        QToolButton* made = buttonOf(command);
        made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(made);
    }
    setPanelLayout(this, column({makeSetButtons(), parts_, presets, extras_, new StyleForm(editor), buttons,
                                 Stretch{}}));

    connect(parts_, &QTabBar::currentChanged, this, [this, presets](int part) {
        presets->clearSelection();
        editor_.studio().set(&StudioOptions::part, static_cast<StonePart>(part));
    });
    connect(&editor.studio(), &Studio::optionsChanged, this, &StoneworkPanel::refresh);
    connect(&editor, &StoneworkEditor::declined, this, &StoneworkPanel::refresh);
    refresh();
}

QLayout* StoneworkPanel::makeSetButtons() {
    QBoxLayout* buttons = row({new QLabel(tr("Whole set"))});
    for (const StoneSet& set : builtInStoneSets())
        buttons->addWidget(button(("set-" + set.name).c_str(), toText(artName(set.name)),
                                  tr("Make floors and walls of this kind."),
                                  [this, &set] {
                                      editor_.make(set.forTiles(editor_.studio().sheet().layout.tileSize),
                                                   {Tile::Floor, Tile::Wall});
                                  }),
                           1);
    return buttons;
}

QLayout* StoneworkPanel::makeNumber(const char* name, const QString& label, const QString& explanation,
                                    int least, int& (*of)(Stonework&)) {
    QSpinBox* box = described(spinBox(least, least, least), name, explanation);
    numbers_.push_back({box, of});
    connect(box, &QSpinBox::valueChanged, this, [this, of](int value) {
        Stonework stonework = stoneworkOf(editor_.studio().sheet());
        of(stonework) = value;
        editor_.make(stonework, {editor_.roleOfPart()});
    });
    return row({labelFor(box, label), box});
}

void StoneworkPanel::refresh() {
    const Studio& studio = editor_.studio();
    const int tileSize = studio.sheet().layout.tileSize;
    Stonework stonework = stoneworkOf(studio.sheet());
    Stonework most{.wall = {highestFace(tileSize), roughest(tileSize)},
                   .shadow = tileSize / 2,
                   .floorVariants = mostVariants,
                   .wallVariants = mostWallVariants,
                   .faceTiles = mostFaceTiles};
    for (const Number& number : numbers_) {
        const QSignalBlocker quiet(number.box);
        number.box->setMaximum(number.of(most));
        number.box->setValue(number.of(stonework));
        number.box->setEnabled(&number.of(stonework) != &stonework.wall.faceHeight ||
                               stonework.faceTiles == 0);
    }
    parts_->setCurrentIndex(static_cast<int>(studio.options().part));
    extras_->setCurrentIndex(parts_->currentIndex());
}

} // namespace mortar::ui
