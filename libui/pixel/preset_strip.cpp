#include "libui/pixel/preset_strip.h"

#include "libcore/art/looks.h"
#include "libcore/draw/qt_image.h"
#include "libcore/words/art_words.h"
#include "libui/shell/form_dialog.h"
#include "libui/shell/language.h"

#include <QLineEdit>
#include <QScrollBar>

namespace mortar::ui {
namespace {

constexpr int thumbnailSide = 44;

QIcon thumbnailOf(const FillStyle& style) {
    Image image{Grid<Pixel>({thumbnailSide, thumbnailSide}), modelLook().palette.colours};
    // A preset may use indices of a longer palette.
    image.palette.resize(fullPalette, black);
    FillStyle plain = style;
    for (Ink* ink : {&plain.outline, &plain.dark, &plain.light, plain.interior ? &*plain.interior : nullptr,
                     plain.mortar ? &*plain.mortar : nullptr})
        if (const auto* index = std::get_if<PaletteIndex>(ink))
            *ink = image.palette[index->value % fullPalette];
    image.palette.clear();
    patternFill(image.pixels, regionAt(image, {}, {image.pixels.bounds(), true}),
                {.settings = style.settings, .paint = resolvePaint(plain, image.palette)});
    return QPixmap::fromImage(toQImage(image, image.pixels.bounds()));
}

} // namespace

PresetStrip::PresetStrip(Studio& studio) : studio_(studio), own_(loadUserPresets()) {
    described(this, "presets", tr("Built-in presets scale their stones to the sheet's tiles."));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({thumbnailSide, thumbnailSide});
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    connect(this, &QListWidget::clicked, this, &PresetStrip::applyPreset);
    connect(this, &QListWidget::activated, this, &PresetStrip::applyPreset);
    listPresets();
}

void PresetStrip::listPresets() {
    clear();
    const FillStyle grey = shadedWith({}, Sheet(), ramps::wall);
    for (const FillPreset& preset : builtInPresets())
        new QListWidgetItem(thumbnailOf(preset.appliedTo(grey, 24)), toText(artName(preset.name)), this);
    for (const auto& preset : own_)
        new QListWidgetItem(thumbnailOf(preset.second), preset.first, this);
    setFixedHeight(thumbnailSide + fontMetrics().height() + 10 +
                   (own_.empty() ? 0 : horizontalScrollBar()->sizeHint().height()));
}

void PresetStrip::applyPreset(const QModelIndex& index) {
    if (index.row() >= std::ssize(builtInPresets())) {
        studio_.set(&StudioOptions::style, own_.at(index.data().toString()));
        return;
    }
    const FillStyle& current = studio_.options().style;
    const FillStyle coloured = current.shaded ? current : shadedWith(current, studio_.sheet(), ramps::floor);
    studio_.set(&StudioOptions::style,
                builtInPresets()[index.row()].appliedTo(coloured, studio_.sheet().layout.tileSize));
}

void PresetStrip::saveCurrentAsPreset() {
    FormDialog dialog(this, tr("Save Preset"));
    const QLineEdit* name = dialog.addText(tr("Name"), tr("my stones"));
    if (!dialog.ask())
        return;
    Names taken;
    for (int index = 0; index < count(); ++index)
        taken.push_back(item(index)->text().toStdString());
    own_[toText(uniqueName(name->text().toStdString(), taken))] = studio_.options().style;
    saveUserPresets(own_);
    listPresets();
}

void PresetStrip::removeChosenPreset() {
    if (currentRow() < std::ssize(builtInPresets())) {
        emit studio_.said(tr("Choose one of your own presets to remove."));
        return;
    }
    own_.erase(currentItem()->text());
    saveUserPresets(own_);
    listPresets();
}

} // namespace mortar::ui
