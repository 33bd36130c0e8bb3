#pragma once

#include "libui/pixel/stonework/live_fill.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/widgets/drawing.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace mortar::ui {

/// "Show me how": steps through a fill of packed stones. It changes nothing.
class FillStepsDialog : public QDialog {
    Q_OBJECT

public:
    FillStepsDialog(QWidget* parent, const FillOrder& order);

private:
    struct Frame {
        QString words;
        QString figures;
        QImage picture;
    };

    void showFrame(int frame);

    std::vector<Frame> frames_;
    int shown_ = 0;
    Drawing* picture_;
    QLabel* figures_;
    QLabel* words_;
    QPushButton* back_;
    QPushButton* next_;
    Job job_{[this](const Message& failure) { words_->setText(toText(failure)); }};
};

} // namespace mortar::ui
