#pragma once

#include <QStringList>

class QObject;

namespace mortar::ui {

struct GlossaryTerm {
    /// The term, and then its other forms, with | between them.
    QString forms;
    QString meaning;
    /// Whether it is also an everyday word, or in almost every sentence. It is then explained only where it
    /// is most of a label.
    bool isCommon = false;

    QString name() const { return forms.section(u'|', 0, 0); }
};

/// In the user's language. docs/glossary.md is written from it.
std::vector<GlossaryTerm> glossary();

/// A tool tip with the meanings of the terms in it, and in the `label` that it is for, added below. It is
/// empty if there are none.
QString withTermsExplained(const QString& label, const QString& toolTip);

/// Does that for every label, control, list row and tab of the program, for as long as `owner` lives.
void explainTermsOnHover(QObject* owner);

} // namespace mortar::ui
