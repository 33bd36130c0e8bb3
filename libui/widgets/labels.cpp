#include "libui/widgets/labels.h"

#include "libui/theme/theme.h"

namespace mortar::ui {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(mutedInkRole);
    return label;
}

QLabel* sectionLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    label->setFont(font);
    label->setContentsMargins(0, spacing::small, 0, 0);
    return label;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace mortar::ui
