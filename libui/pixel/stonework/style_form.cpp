#include "libui/pixel/stonework/style_form.h"

#include "libcore/explain/art_words.h"
#include "libui/pixel/palette/swatches.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QGridLayout>

namespace mortar::ui {

namespace {

/// Two to a line.
void addField(QGridLayout* grid, const QString& label, QWidget* field) {
    const int index = grid->count() / 2;
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(48);
    grid->addWidget(labelFor(field, label), index / 2, index % 2 * 2);
    grid->addWidget(field, index / 2, index % 2 * 2 + 1);
    grid->setColumnStretch(index % 2 * 2 + 1, 1);
}

} // namespace

StyleForm::StyleForm(StoneworkEditor& editor) : editor_(editor) {
    setPanelLayout(
        this,
        column({makeSizes(true), makeWeathering(),
                underFold("moreStonework", column({makeBond(), makeSizes(false), makeColours()}))}),
        {});
    connect(&editor.studio(), &Studio::optionsChanged, this, &StyleForm::refresh);
    connect(&editor, &StoneworkEditor::declined, this, [this] {
        shown_.reset();
        refresh();
    });
    refresh();
}

void StyleForm::follow(QWidget* control, const std::function<void(FillStyle)>& show) {
    followers_.emplace_back([control, show](const FillStyle& style) {
        const QSignalBlocker quiet(control);
        show(style);
    });
}

void StyleForm::refresh() {
    if (const std::pair now(editor_.style(), editor_.studio().image().palette);
        std::exchange(shown_, now) != now)
        for (const auto& show : followers_)
            show(now.first);
}

QLayout* StyleForm::makeBond() {
    auto* bonds = described(new QComboBox, "bond",
                            tr("How the stones lie: packed freely, or in rows. The rows have equal bricks, "
                               "blocks of uneven length (ashlar), or mixed heights."));
    for (const std::string_view bond : Keywords<Bond>::all)
        bonds->addItem(toText(artName(bond)));
    QWidget* tight = makeCheckBox(
        "tight", tr("Tight"),
        tr("Move and grow the stones afterwards, until the gaps between them are even. This is slower."),
        [](FillStyle& style) -> bool& { return style.settings.tight; });
    follow(bonds, [bonds, tight](const FillStyle& style) {
        bonds->setCurrentIndex(static_cast<int>(style.settings.bond));
        tight->setEnabled(style.settings.bond == Bond::Packed);
    });
    connect(bonds, &QComboBox::currentIndexChanged, this, [this](int bond) {
        editor_.changeStyle([bond](FillStyle& style) { style.settings.bond = static_cast<Bond>(bond); });
    });
    return row({labelFor(bonds, tr("Arrangement")), Grow{bonds}, tight});
}

QLayout* StyleForm::makeSizes(bool mainOnes) {
    auto* grid = new QGridLayout;
    for (const FillField& field : fillFields()) {
        const auto member = field.member;
        if (mainOnes != (member == &FillSettings::minSize || member == &FillSettings::maxSize))
            continue;
        QSpinBox* box = described(spinBox(field.least, std::min(field.most, 99'999), 0), field.key,
                                  toText(field.explanation));
        follow(box, [box, member](const FillStyle& style) { box->setValue(style.settings.*member); });
        connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
            editor_.changeStyle([&](FillStyle& style) {
                // The size that was just set wins, and the others give way.
                FillSettings& sizes = style.settings;
                sizes.*member = value;
                if (member != &FillSettings::maxSize)
                    sizes.maxSize = std::max({sizes.maxSize, sizes.minSize, sizes.gapMinSize});
                sizes.minSize = std::min(sizes.minSize, sizes.maxSize);
                sizes.gapMinSize = std::min(sizes.gapMinSize, sizes.maxSize);
            });
        });
        addField(grid, toText(field.name), box);
    }
    return grid;
}

QLayout* StyleForm::makeWeathering() {
    auto* grid = new QGridLayout;
    for (const WearField& field : wearFields()) {
        const auto member = field.member;
        QSlider* amount = described(slider(Weathering::most), field.key, toText(field.explanation));
        follow(amount,
               [amount, member](const FillStyle& style) { amount->setValue(style.weathering.*member); });
        connect(amount, &QSlider::valueChanged, this, [this, member](int value) {
            editor_.changeStyle([&](FillStyle& style) { style.weathering.*member = value; });
        });
        addField(grid, toText(field.name), amount);
    }
    return grid;
}

QWidget* StyleForm::makeCheckBox(const char* name, const QString& text, const QString& explanation,
                                 bool& (*option)(FillStyle&)) {
    auto* box = described(new QCheckBox(text), name, explanation);
    follow(box, [box, option](FillStyle style) { box->setChecked(option(style)); });
    connect(box, &QCheckBox::toggled, this,
            [this, option](bool on) { editor_.changeStyle([&](FillStyle& style) { option(style) = on; }); });
    return box;
}

template <typename Value>
QWidget* StyleForm::makeInkButton(const char* name, const QString& text, const QString& explanation,
                                  Value FillStyle::*ink, std::optional<bool> whenShaded) {
    constexpr bool mayBeNone = !std::is_same_v<Value, Ink>;
    const Studio* studio = &editor_.studio();
    auto* choice = described(new InkButton(*studio, text, mayBeNone), name, explanation);
    follow(choice, [=](const FillStyle& style) {
        const std::optional<Ink> held = style.*ink;
        choice->setInk(held ? std::optional(studio->inkOnSheet(*held)) : std::nullopt);
        choice->setEnabled(whenShaded.value_or(style.shaded) == style.shaded);
    });
    connect(choice, &InkButton::chosen, this, [this, studio, ink, choice] {
        editor_.changeStyle([&](FillStyle& style) {
            if (const std::optional<Ink>& chosen = choice->ink())
                style.*ink = studio->inkForStyle(*chosen);
            else if constexpr (mayBeNone)
                style.*ink = std::nullopt;
        });
    });
    return choice;
}

QLayout* StyleForm::makeColours() {
    auto* rampMenu = new QMenu(this);
    for (const Ramp& ramp : std::span(ramps::all).subspan(1))
        rampMenu->addAction(toText(artName(ramp.name)), this, [this, &ramp] {
            editor_.changeStyle([&](FillStyle& style) { style = shadedWith(style, ramp); });
        });
    QWidget* rampButton =
        menuButton("useRamp", tr("Use Ramp"),
                   tr("Colour the stones with one of the palette's ramps, such as that for wood."), rampMenu);
    QSpinBox* variation =
        described(spinBox(0, mostVariation, 0), "variation",
                  tr("By how many shades one stone may be lighter or darker than another."));
    variation->setPrefix(tr("Vary "));
    follow(variation, [variation](const FillStyle& style) {
        variation->setValue(style.variation);
        variation->setEnabled(style.shaded);
    });
    connect(variation, &QSpinBox::valueChanged, this, [this](int steps) {
        editor_.changeStyle([steps](FillStyle& style) { style.variation = steps; });
    });

    auto* grid = new QGridLayout;
    grid->addWidget(makeInkButton("outline", tr("Outline"),
                                  tr("The colour of a wall's outline and, without shading, of each stone's."),
                                  &FillStyle::outline, {}),
                    0, 0);
    grid->addWidget(makeInkButton("interior", tr("Interior"),
                                  tr("The colour inside each stone, without shading."), &FillStyle::interior,
                                  false),
                    0, 1);
    grid->addWidget(
        makeInkButton("mortar", tr("Mortar"), tr("The colour between the stones."), &FillStyle::mortar, {}),
        0, 2);
    grid->addWidget(
        makeCheckBox("shaded", tr("Shading"),
                     tr("Paint stones in shades from a dark colour to a light one, lit from the top left."),
                     [](FillStyle& style) -> bool& { return style.shaded; }),
        1, 0);
    grid->addWidget(rampButton, 1, 1, 1, 2);
    grid->addWidget(
        makeInkButton("dark", tr("Dark"), tr("The colour of the deepest shadow."), &FillStyle::dark, true), 2,
        0);
    grid->addWidget(makeInkButton("light", tr("Light"), tr("The colour of the brightest light."),
                                  &FillStyle::light, true),
                    2, 1);
    grid->addWidget(variation, 2, 2);
    return grid;
}

} // namespace mortar::ui
