
#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/pixel/stonework/stored_styles.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/lists.h"

#include <QLineEdit>
#include <QScrollBar>

namespace mortar::ui {
namespace {

constexpr int thumbnailSide = 44;

QIcon thumbnailOf(FillStyle style) {
    // A preset may use entries of a longer palette.
    for (Ink* ink : {&style.outline, &style.dark, &style.light, &style.darkMoss, &style.lightMoss,
                     style.interior ? &*style.interior : nullptr, style.mortar ? &*style.mortar : nullptr})
        if (const auto* index = std::get_if<PaletteIndex>(ink);
            index != nullptr && index->value >= static_cast<int>(ramps::size))
            *ink = black;
    Image image{Grid<Pixel>({thumbnailSide, thumbnailSide})};
    const RampInks inks = rampInksOf({}, modelLook().palette.colours);
    patternFill(image.pixels, regionAt(image, {}, {image.pixels.bounds(), true}),
                {.settings = style.settings, .paint = resolvePaint(style, image.palette, &inks)});
    return QPixmap::fromImage(toQImage(image, image.pixels.bounds()));
}

} // namespace

PresetStrip::PresetStrip(StoneworkEditor& editor) : editor_(editor), own_(loadUserPresets()) {
    described(this, "presets",
              tr("Click a kind of stones. The built-in ones are scaled to the sheet's tile size."));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({thumbnailSide, thumbnailSide});
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    onChoice(this, [this](const QModelIndex& index) { applyPreset(index); });
    listPresets();
}

void PresetStrip::listPresets() {
    clear();
    const FillStyle grey = shadedWith({}, ramps::wall);
    for (const FillPreset& preset : builtInPresets())
        new QListWidgetItem(thumbnailOf(preset.appliedTo(grey, modelTile)), toText(artName(preset.name)),
                            this);
    for (const auto& preset : own_)
        new QListWidgetItem(thumbnailOf(preset.second), preset.first, this);
    setFixedHeight(thumbnailSide + fontMetrics().height() + 10 + horizontalScrollBar()->sizeHint().height());
}

void PresetStrip::applyPreset(const QModelIndex& index) {
    const int tileSize = editor_.studio().sheet().layout.tileSize;
    const FillStyle style = editor_.style();
    editor_.applyStyle(index.row() >= std::ssize(builtInPresets())
                           ? own_.at(index.data().toString())
                           : builtInPresets()[index.row()].appliedTo(
                                 style.shaded ? style : shadedWith(style, ramps::floor), tileSize));
}

void PresetStrip::saveCurrentAsPreset() {
    FormDialog dialog(this, tr("Save Preset"));
    const QLineEdit* name = dialog.addText(tr("Name"), tr("my stones"));
    if (!dialog.ask())
        return;
    Names taken;
    for (int index = 0; index < count(); ++index)
        taken.push_back(item(index)->text().toStdString());
    own_[toText(uniqueName(name->text().toStdString(), taken))] = editor_.style();
    saveUserPresets(own_);
    listPresets();
}

void PresetStrip::removeChosenPreset() {
    if (currentRow() < std::ssize(builtInPresets())) {
        emit editor_.studio().said(tr("Select one of your own presets to remove."));
        return;
    }
    own_.erase(currentItem()->text());
    saveUserPresets(own_);
    listPresets();
}

} // namespace mortar::ui
