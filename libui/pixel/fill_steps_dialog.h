#pragma once

#include "libui/pixel/studio.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

#include <QDialog>

namespace mortar::ui {

/// "Show me how": steps through a fill of the user's own region with the current settings. It changes
/// nothing.
class FillStepsDialog : public QDialog {
    Q_OBJECT

public:
    /// `click` lies on the studio's fill canvas.
    FillStepsDialog(QWidget* parent, const Studio& studio, Point click);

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
