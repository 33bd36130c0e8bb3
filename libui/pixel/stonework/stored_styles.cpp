#include "libui/pixel/stonework/stored_styles.h"

#include "libcore/explain/art_words.h"
#include "libui/shell/language.h"

#include <QSettings>

namespace mortar::ui {
namespace {

FillStyle readStyle(const QSettings& settings) {
    const auto number = [&settings](const char* key, int least, int most, int otherwise) {
        bool isNumber = false;
        const int value = settings.value(key).toInt(&isNumber);
        return isNumber && value >= least && value <= most ? value : otherwise;
    };
    const auto ink = [&settings](const char* key) {
        const std::optional<Ink> read = parseInk(settings.value(key).toString().toStdString());
        const auto* index = read ? std::get_if<PaletteIndex>(&*read) : nullptr;
        return index == nullptr || (index->value >= 0 && index->value < static_cast<int>(fullPalette))
                   ? read
                   : std::nullopt;
    };

    FillStyle style;
    FillSettings& sizes = style.settings;
    for (const FillField& field : fillFields())
        sizes.*field.member = number(field.key, field.least, field.most, sizes.*field.member);
    if (std::max(sizes.minSize, sizes.gapMinSize) > sizes.maxSize)
        sizes = {};
    sizes.tight = number("tight", 0, 1, 0) == 1;
    sizes.bond = static_cast<Bond>(number("bond", 0, Keywords<Bond>::all.size() - 1, 0));
    for (const WearField& field : wearFields())
        style.weathering.*field.member = number(field.key, 0, Weathering::most, 0);
    style.darkMoss = ink("dark-moss").value_or(style.darkMoss);
    style.lightMoss = ink("light-moss").value_or(style.lightMoss);
    style.shaded = number("shaded", 0, 1, 0) == 1;
    style.variation = number("variation", 0, mostVariation, style.variation);
    style.outline = ink("outline").value_or(style.outline);
    style.dark = ink("dark").value_or(style.dark);
    style.light = ink("light").value_or(style.light);
    style.interior = ink("interior");
    style.mortar = ink("mortar");
    return style;
}

void writeStyle(QSettings& settings, const FillStyle& style) {
    for (const FillField& field : fillFields())
        settings.setValue(field.key, style.settings.*field.member);
    settings.setValue("tight", style.settings.tight ? 1 : 0);
    settings.setValue("bond", static_cast<int>(style.settings.bond));
    for (const WearField& field : wearFields())
        settings.setValue(field.key, style.weathering.*field.member);
    settings.setValue("shaded", style.shaded ? 1 : 0);
    settings.setValue("variation", style.variation);
    const auto setInk = [&settings](const char* key, const std::optional<Ink>& ink) {
        settings.setValue(key, ink ? toText(inkText(*ink)) : QString());
    };
    setInk("outline", style.outline);
    setInk("dark", style.dark);
    setInk("light", style.light);
    setInk("interior", style.interior);
    setInk("mortar", style.mortar);
    setInk("dark-moss", style.darkMoss);
    setInk("light-moss", style.lightMoss);
}

} // namespace

FillStyle loadCurrentStyle() {
    QSettings settings;
    settings.beginGroup("fill");
    return settings.childKeys().isEmpty()
               ? builtInPresets()[0].appliedTo(shadedWith({}, ramps::wall), SheetLayout().tileSize)
               : readStyle(settings);
}

void saveCurrentStyle(const FillStyle& style) {
    QSettings settings;
    settings.beginGroup("fill");
    writeStyle(settings, style);
}

UserPresets loadUserPresets() {
    constexpr int mostPresets = 200;
    QSettings settings;
    UserPresets presets;
    for (int index = std::min(settings.beginReadArray("presets"), mostPresets) - 1; index >= 0; --index) {
        settings.setArrayIndex(index);
        if (const QString name = settings.value("name").toString(); !name.isEmpty())
            presets[name] = readStyle(settings);
    }
    return presets;
}

void saveUserPresets(const UserPresets& presets) {
    QSettings settings;
    settings.remove("presets");
    settings.beginWriteArray("presets");
    int index = 0;
    for (const auto& preset : presets) {
        settings.setArrayIndex(index++);
        settings.setValue("name", preset.first);
        writeStyle(settings, preset.second);
    }
    settings.endArray();
}

} // namespace mortar::ui
