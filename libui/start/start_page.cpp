#include "libui/start/start_page.h"

#include "libcore/art/looks.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/json/project_loading.h"
#include "libui/project/project_files.h"
#include "libui/shell/language.h"
#include "libui/theme/flat_style.h"
#include "libui/theme/theme.h"
#include "libui/widgets/card_list.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QFileInfo>

namespace mortar::ui {
namespace {

/// Empty unless the example has rooms of its own.
QString fileOfExample(const QString& name) {
    const QString file = ":/examples/" + name + u'/' + name + ".json";
    return QFileInfo::exists(file) ? file : QString();
}

struct Example {
    QString recipe;
    QString title;
    QString words;
    /// One whose dungeon suits the card's shape.
    Seed seed = 0;
};

std::vector<Example> examples() {
    return {
        {"castle", Text::tr("Castle"), Text::tr("Most of its layouts fail. See why, and cure it."), 2270},
        {"delve", Text::tr("Delve"),
         Text::tr("Another mission for each seed, and ten levels from one recipe."), 8},
        {"undercroft", Text::tr("Undercroft"),
         Text::tr("Three floors: down by a hatch and a pit, and up elsewhere."), 2},
        {"cellars", Text::tr("Cellars"), Text::tr("Rooms drawn in Tiled, copied to a folder of yours."), 3},
        {"mines", Text::tr("Mines"), Text::tr("Side-on, with a ledge that takes the high jump."), 2270},
        {"shrine", Text::tr("Shrine"), Text::tr("Small keys and a boss key, proved free of soft locks."), 3},
        {"temple", Text::tr("Temple"), Text::tr("Cycles, so that there is more than one way."), 5},
        {"caverns", Text::tr("Caverns"), Text::tr("Grown caves and chasms, with nothing drawn by hand."), 1},
        {"tutorial", Text::tr("Tutorial"), Text::tr("Five rooms and one key: the easiest to change."), 4},
        {"sprawl", Text::tr("Sprawl"), Text::tr("Two hundred rooms, made in a moment."), 1},

    };
}

} // namespace

StartPage::StartPage(const QList<QAction*>& commands)
    : examples_(described(new CardList, "examples", tr("Examples"))),
      recent_(described(new QListWidget, "recent", tr("Recent files"))),
      drawing_([this](const Message& failure) { examples_->setToolTip(plainToolTip(toText(failure))); }) {
    setObjectName("start");
    auto* ways = new QWidget;
    ways->setLayout(makeWaysIn(commands));
    ways->setFixedWidth(44 * fontMetrics().averageCharWidth());
    QLabel* heading = headingLabel(tr("Start from an example"));
    QBoxLayout* layout = row({ways, column({heading, examples_})});
    layout->setContentsMargins(QMargins() + spacing::page);
    layout->setSpacing(spacing::page);
    layout->itemAt(1)->layout()->setSpacing(spacing::normal);
    setLayout(layout);
    setFocusProxy(examples_);
    for (const Example& example : examples())
        addCard(*examples_, example.title, example.words)->setData(Qt::UserRole, example.recipe);

    onChoice(examples_, [this](const QModelIndex& card) {
        const QString recipe = card.data(Qt::UserRole).toString();
        fileOfExample(recipe).isEmpty() ? emit exampleChosen(recipe) : emit ownRoomsExampleChosen(recipe);
    });
    onChoice(recent_,
             [this](const QModelIndex& line) { emit fileChosen(line.data(Qt::UserRole).toString()); });
}

QLayout* StartPage::makeWaysIn(const QList<QAction*>& commands) {
    auto* logo = new Drawing(
        [](QPainter& painter, const QRectF& box) { themedIcon("mortar").paint(&painter, box.toRect()); });
    logo->setFixedSize(48, 48);
    QLabel* name = headingLabel();
    QFont large = name->font();
    large.setPointSizeF(2.4 * font().pointSizeF());
    name->setFont(large);
    name->setText("Mortar");
    QBoxLayout* layout = column(
        {row({logo, name}),
         mutedLabel(tr("See why a layout fails, paint its tiles, and take the dungeon into your game."))});
    layout->setContentsMargins({});
    layout->addSpacing(spacing::wide);
    for (QAction* command : commands) {
        auto* made = described(new QPushButton(command->text()), qPrintable(command->objectName() + "Button"),
                               command->statusTip());
        made->setMinimumHeight(2 * fontMetrics().height() + spacing::small);
        connect(made, &QPushButton::clicked, command, &QAction::trigger);
        if (command == commands[0])
            markAsPrimary(made);
        layout->addWidget(made);
    }
    layout->addWidget(mutedLabel(
        tr("Or drop a file on this window: LDtk or Tiled rooms, an image, a palette or a project.")));
    layout->addSpacing(spacing::wide);
    layout->addWidget(sectionLabel(tr("Recent")));
    layout->addWidget(recent_, 1);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEmptyNote(recent_, tr("What you open or save is listed here."));
    return layout;
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& path : ProjectFiles::recentFiles()) {
        auto* line = new QListWidgetItem(QFileInfo(path).fileName(), recent_);
        line->setData(Qt::UserRole, path);
        line->setToolTip(plainToolTip(path));
    }
    if (!std::exchange(hasPictures_, true))
        drawExamples();
}

void StartPage::drawExamples() {
    drawing_.start([this, all = examples(),
                    size = 2 * CardList::pictureSize * devicePixelRatioF()](const Job::Channel& channel) {
        for (int index = 0; index < std::ssize(all) && !channel.isStopped(); ++index) {
            const QString& recipe = all[index].recipe;
            const Project project = !fileOfExample(recipe).isEmpty()
                                        ? loadProject(fileOfExample(recipe)).project
                                        : Project{builtInRecipe(recipe.toStdString())};
            const Seed seed = all[index].seed;
            const int attempt = findAccepted(project.recipe, seed, defaultMaxAttempts).acceptedNumber();
            const QImage picture =
                mapThumbnail(std::make_shared<const Dungeon>(buildDungeon(project.recipe, seed, attempt)),
                             chooseLook(project.recipe, seed, {}, {}), size, false);
            channel.send(
                [this, index, picture] { examples_->item(index)->setData(CardList::pictureRole, picture); });
        }
    });
}

} // namespace mortar::ui
