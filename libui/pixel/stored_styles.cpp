#include "libui/pixel/stored_styles.h"

#include "libcore/pixel/ink.h"
#include "libcore/words/fill_words.h"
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
        const QString text = settings.value(key).toString();
        return text.startsWith(u'-') ? std::nullopt : parseInk(text.toStdString());
    };

    FillStyle style;
    FillSettings& sizes = style.settings;
    for (const FillField& field : fillFields())
        sizes.*field.member = number(field.key, field.least, field.most, sizes.*field.member);
    if (std::max(sizes.minSize, sizes.gapMinSize) > sizes.maxSize)
        sizes = {};
    sizes.tight = number("tight", 0, 1, 0) == 1;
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
}

} // namespace

FillStyle loadCurrentStyle() {
    QSettings settings;
    settings.beginGroup("fill");
    return readStyle(settings);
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
