#include "libui/pixel/fill_panel.h"

#include "libcore/words/art_words.h"
#include "libcore/words/fill_words.h"
#include "libui/pixel/palette/swatches.h"
#include "libui/pixel/preset_strip.h"
#include "libui/shell/language.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

namespace mortar::ui {

FillPanel::FillPanel(Studio& studio, const QList<QAction*>& commands) : studio_(studio) {
    auto* presets = new PresetStrip(studio);
    QBoxLayout* top = row({
        makeCheckBox("tight", tr("Tight"),
                     tr("Even out the mortar afterwards. It is slower, and covers more."),
                     [](FillStyle& style) -> bool& { return style.settings.tight; }),
        Stretch{},
        button("savePreset", tr("Save Preset"), tr("Keep these settings under a name."),
               [presets] { presets->saveCurrentAsPreset(); }),
        button("removePreset", tr("Remove"), tr("Remove the chosen preset."),
               [presets] { presets->removeChosenPreset(); }),
    });
    auto* buttons = new QGridLayout;
    for (int index = 0; index < commands.size(); ++index) {
        auto* command = new QToolButton;
        command->setDefaultAction(commands[index]);
        command->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(command, index / 2, index % 2);
    }
    setPanelLayout(this, column({presets, makeSizes(), top, makeColours(), buttons, Stretch{}}));
}

void FillPanel::change(const std::function<void(FillStyle&)>& edit) {
    FillStyle style = studio_.options().style;
    edit(style);
    studio_.set(&StudioOptions::style, style);
}

void FillPanel::follow(const std::function<void(FillStyle)>& show) {
    const auto showCurrent = [this, show] { show(studio_.options().style); };
    connect(&studio_, &Studio::optionsChanged, this, showCurrent);
    showCurrent();
}

QLayout* FillPanel::makeSizes() {
    auto* grid = new QGridLayout;
    int index = 0;
    for (const FillField& field : fillFields()) {
        const auto member = field.member;
        QSpinBox* box = described(spinBox(field.least, std::min(field.most, 99'999), 0), field.key,
                                  toText(field.explanation));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setMinimumWidth(48);
        follow([box, member](const FillStyle& style) { box->setValue(style.settings.*member); });
        connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
            change([&](FillStyle& style) {
                // The size that was just set wins, and the others give way.
                FillSettings& sizes = style.settings;
                sizes.*member = value;
                if (member != &FillSettings::maxSize)
                    sizes.maxSize = std::max({sizes.maxSize, sizes.minSize, sizes.gapMinSize});
                sizes.minSize = std::min(sizes.minSize, sizes.maxSize);
                sizes.gapMinSize = std::min(sizes.gapMinSize, sizes.maxSize);
            });
        });
        auto* label = new QLabel(toText(field.name));
        label->setBuddy(box);
        grid->addWidget(label, index / 2, index % 2 * 2);
        grid->addWidget(box, index / 2, index % 2 * 2 + 1);
        grid->setColumnStretch(index++ % 2 * 2 + 1, 1);
    }
    return grid;
}

QWidget* FillPanel::makeCheckBox(const char* name, const QString& text, const QString& explanation,
                                 bool& (*option)(FillStyle&)) {
    auto* box = described(new QCheckBox(text), name, explanation);
    follow([box, option](FillStyle style) { box->setChecked(option(style)); });
    connect(box, &QCheckBox::toggled, this,
            [this, option](bool on) { change([&](FillStyle& style) { option(style) = on; }); });
    return box;
}

template <typename Value>
QWidget* FillPanel::makeInkButton(const char* name, const QString& text, const QString& explanation,
                                  Value FillStyle::*ink, std::optional<bool> whenShaded) {
    constexpr bool mayBeNone = !std::is_same_v<Value, Ink>;
    auto* choice = described(new InkButton(studio_, text, mayBeNone), name, explanation);
    follow([=](const FillStyle& style) {
        choice->setInk(style.*ink);
        choice->setEnabled(whenShaded.value_or(style.shaded) == style.shaded);
    });
    connect(choice, &InkButton::chosen, this, [this, ink, choice] {
        change([&](FillStyle& style) {
            if constexpr (mayBeNone)
                style.*ink = choice->ink();
            else
                style.*ink = choice->ink().value_or(black);
        });
    });
    return choice;
}

QLayout* FillPanel::makeColours() {
    auto* rampMenu = new QMenu(this);
    for (const Ramp& ramp : std::span(ramps::all).subspan(1))
        rampMenu->addAction(toText(artName(ramp.name)), this, [this, &ramp] {
            change([&](FillStyle& style) { style = shadedWith(style, studio_.sheet(), ramp); });
        });
    auto* rampButton = described(new QToolButton, "useRamp",
                                 tr("Take all colours from one of the dungeon palette's ramps."));
    rampButton->setText(tr("Use Ramp"));
    rampButton->setMenu(rampMenu);
    rampButton->setPopupMode(QToolButton::InstantPopup);
    rampButton->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    QSpinBox* variation = described(spinBox(0, mostVariation, 0), "variation",
                                    tr("Over how many steps of the ramp the stones' tones vary."));
    variation->setPrefix(tr("Vary "));
    follow([variation](const FillStyle& style) {
        variation->setValue(style.variation);
        variation->setEnabled(style.shaded);
    });
    connect(variation, &QSpinBox::valueChanged, this,
            [this](int steps) { change([steps](FillStyle& style) { style.variation = steps; }); });

    auto* grid = new QGridLayout;
    grid->addWidget(makeInkButton("outline", tr("Outline"),
                                  tr("The rim of unshaded stones, and the outline of wall autotiles."),
                                  &FillStyle::outline, {}),
                    0, 0);
    grid->addWidget(makeInkButton("interior", tr("Interior"), tr("The inside of unshaded stones."),
                                  &FillStyle::interior, false),
                    0, 1);
    grid->addWidget(
        makeInkButton("mortar", tr("Mortar"), tr("What lies between the stones."), &FillStyle::mortar, {}), 0,
        2);
    grid->addWidget(makeCheckBox("shaded", tr("Shading"),
                                 tr("Paint stones from a ramp, lit from the top left."),
                                 [](FillStyle& style) -> bool& { return style.shaded; }),
                    1, 0);
    grid->addWidget(rampButton, 1, 1, 1, 2);
    grid->addWidget(
        makeInkButton("dark", tr("Dark"), tr("The dark end of the ramp."), &FillStyle::dark, true), 2, 0);
    grid->addWidget(
        makeInkButton("light", tr("Light"), tr("The light end of the ramp."), &FillStyle::light, true), 2, 1);
    grid->addWidget(variation, 2, 2);
    return grid;
}

} // namespace mortar::ui
