// Adds the glossary's definitions to tool tips, so that no control has to explain the terms that it uses.

#include "libui/help/glossary.h"
#include "libui/widgets/labels.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace mortar::ui {
namespace {

/// What the pointer is over.
struct Hovered {
    QString label;
    QString toolTip;
};

Hovered hoveredIn(const QAbstractItemView& view, QPoint place) {
    if (const auto* header = qobject_cast<const QHeaderView*>(&view))
        return {view.model()->headerData(header->logicalIndexAt(place), header->orientation()).toString()};
    const QModelIndex index = view.indexAt(place);
    return {index.data().toString(), index.data(Qt::ToolTipRole).toString()};
}

Hovered hoveredIn(const QWidget& widget, QPoint place) {
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget.parentWidget());
        view != nullptr && view->viewport() == &widget)
        return hoveredIn(*view, place);
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return {label->text(), label->buddy() != nullptr ? label->buddy()->toolTip() : label->toolTip()};
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return {tabs->tabText(tabs->tabAt(place)), tabs->tabToolTip(tabs->tabAt(place))};
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return {box->currentText(), box->toolTip()};
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return {button != nullptr ? button->text() : QString(), widget.toolTip()};
}

class TermTips : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = event->type() == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget == nullptr)
            return false;
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto [label, toolTip] = hoveredIn(*widget, help->pos());
        QString tip = withTermsExplained(label, toolTip);
        // A label has no tool tip of its own, and shows that of its field.
        if (tip.isEmpty() && widget->inherits("QLabel"))
            tip = toolTip;
        if (!tip.isEmpty())
            QToolTip::showText(help->globalPos(), tip, widget);
        return !tip.isEmpty();
    }
};

} // namespace

QString withTermsExplained(const QString& label, const QString& toolTip) {
    constexpr int mostTerms = 3;
    constexpr int mostWordsOfShortLabel = 3;
    const QString tip =
        toolTip.startsWith("<p>") ? QTextDocumentFragment::fromHtml(toolTip).toPlainText() : toolTip;
    const QString shown = QString(label).remove(u'&');
    const qsizetype commonUntil = shown.count(u' ') < mostWordsOfShortLabel ? shown.size() : 0;
    QString text = shown + u'\n' + tip;
    std::map<qsizetype, GlossaryTerm> byPlace;
    for (const GlossaryTerm& term : glossary()) {
        const QRegularExpression forms("\\b(" + term.forms + ")\\b",
                                       QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
        if (const qsizetype place = text.indexOf(forms);
            place >= 0 && (!term.isCommon || place < commonUntil))
            byPlace.emplace(place, term);
        // So that "filler template" does not count as "filler" and "template" too.
        for (const QRegularExpressionMatch& match : forms.globalMatch(QString(text)))
            text.replace(match.capturedStart(), match.capturedLength(),
                         QString(match.capturedLength(), u' '));
    }
    if (byPlace.empty())
        return {};
    QString html = tip.isEmpty() ? QString() : plainToolTip(tip);
    for (int count = 0; const auto& [place, term] : byPlace)
        if (++count <= mostTerms)
            html += "<p><b>" + term.name().toHtmlEscaped() + ":</b> " + term.meaning.toHtmlEscaped() + "</p>";
    return html;
}

void explainTermsOnHover(QObject* owner) {
    QApplication::instance()->installEventFilter(new TermTips(owner));
}

} // namespace mortar::ui
