#pragma once

#include "libcore/survey/figures.h"
#include "libui/dungeon/inspection.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

class QComboBox;
class QListWidget;

namespace mortar::ui {

/// The dungeons of a range of seeds, sorted by a figure. A click opens one. It works only while it is in
/// sight.
class GalleryPage : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPage(Inspection& inspection);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Exhibit {
        PlanFigures figures;
        QImage thumbnail;
    };
    struct Request {
        Recipe recipe;
        Seed first = 0;
        int count = 0;

        bool operator==(const Request&) const = default;
    };

    void refresh();
    /// A sentence in place of the dungeons.
    void showOnly(const QString& note);
    void listExhibits();

    Inspection& inspection_;
    QDoubleSpinBox* first_;
    QSpinBox* count_;
    QComboBox* order_;
    QListWidget* list_;
    Request request_;
    std::vector<Exhibit> exhibits_;
    Job job_{[this](const Message& failure) { showOnly(toText(failure)); }};
};

} // namespace mortar::ui
