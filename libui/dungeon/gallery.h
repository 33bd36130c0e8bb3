#pragma once

#include "libcore/survey/figures.h"
#include "libui/dungeon/inspection.h"
#include "libui/widgets/card_list.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

namespace mortar::ui {

/// The dungeons of a range of seeds, sorted by a figure. Choosing one makes it the seed. It works only while
/// it is in sight, and draws only the cards that are.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(Inspection& inspection);

    /// The picture that this panel belongs to. Someone else must own it.
    QWidget* cards() const { return cardPage_; }

signals:
    void mapRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Request {
        Recipe recipe;
        Seed first = 0;
        int count = 0;

        bool operator==(const Request&) const = default;
    };

    void refresh();
    void listCards();
    void drawCardsInSight();
    void showChosen();

    Inspection& inspection_;
    QDoubleSpinBox* first_;
    QSpinBox* count_;
    QComboBox* order_;
    QLabel* chosen_;
    QTreeWidget* figures_;
    CardList* list_;
    QWidget* cardPage_;
    Request request_;
    /// In the order of the cards.
    std::vector<LayoutFigures> layouts_;
    std::map<Seed, QImage> pictures_;
    QTimer looking_;
    Job measuring_;
    Job drawing_;
};

} // namespace mortar::ui
