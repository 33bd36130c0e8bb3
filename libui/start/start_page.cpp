#include "libui/start/start_page.h"

#include "libcore/art/looks.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/graph/graph_picture.h"
#include "libcore/io/draw/sketch.h"
#include "libcore/io/json/project_loading.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/project/project_files.h"
#include "libui/shell/language.h"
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
        {"castle", Text::tr("Castle"), Text::tr("Most of its layouts are rejected. See why, and fix it."),
         2270},
        {"delve", Text::tr("Delve"),
         Text::tr("A different mission for each seed, and ten levels from one recipe."), 8},
        {"undercroft", Text::tr("Undercroft"),
         Text::tr("Three floors, joined by stairs, a locked hatch and a pit."), 2},
        {"cellars", Text::tr("Cellars"),
         Text::tr("Rooms drawn in Tiled. They are copied to a folder for you to edit."), 3},
        {"mines", Text::tr("Mines"), Text::tr("A platformer, with a ledge that needs the high jump."), 2270},
        {"shrine", Text::tr("Shrine"),
         Text::tr("Small keys and a boss key, with a proof that no player gets stuck."), 3},
        {"temple", Text::tr("Temple"), Text::tr("Loops of rooms, so that there is more than one way."), 5},
        {"caverns", Text::tr("Caverns"), Text::tr("Generated caves and chasms, with no room drawn by hand."),
         1},
        {"tutorial", Text::tr("Tutorial"), Text::tr("Five rooms and one key: the easiest to change."), 4},
        {"sprawl", Text::tr("Sprawl"), Text::tr("Two hundred rooms, made in a moment."), 1},
    };
}

Recipe recipeOfExample(const QString& name) {
    return fileOfExample(name).isEmpty() ? builtInRecipe(name.toStdString())
                                         : loadProject(fileOfExample(name)).project.recipe;
}

/// Of the first accepted attempt, unless another is named.
QImage pictureOfExample(const QString& name, Seed seed, QSize size, int attempt = none) {
    const Recipe recipe = recipeOfExample(name);
    const int shown =
        attempt != none ? attempt : findAccepted(recipe, seed, defaultMaxAttempts).acceptedNumber();
    return mapThumbnail(std::make_shared<const Dungeon>(buildDungeon(recipe, seed, shown)),
                        chooseLook(recipe, seed, {}, {}), size, attempt != none);
}

QImage painted(QSize size, const std::function<void(QPainter&, const QRectF&)>& paint) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(colours::ground);
    QPainter painter(&picture);
    paint(painter, picture.rect());
    return picture;
}

/// In the order of `StartPage::addJobs`.
std::vector<QImage> picturesOfJobs(QSize size) {
    return {
        painted(size,
                [](QPainter& painter, const QRectF& box) {
                    Recipe recipe = builtInRecipe("tutorial");
                    // Wide, as the card is.
                    const std::array<Point, 5> places{{{0, 0}, {230, 0}, {460, 0}, {230, 130}, {460, 130}}};
                    for (int room = 0; room < std::ssize(places); ++room)
                        recipe.rooms.at(room).at = places[room];
                    const GraphPicture graph(recipe, userLanguage());
                    painter.setRenderHint(QPainter::Antialiasing);
                    fitInto(painter, graph.bounds(), box - (QMarginsF() + box.height() / 20));
                    graph.draw(painter, graph.bounds(), {});
                }),
        pictureOfExample("cellars", 3, size), pictureOfExample("castle", 2270, size, 0),
        painted(size,
                [](QPainter& painter, const QRectF& box) { drawSampleRoom(painter, box, modelLook()); })};
}

} // namespace

StartPage::StartPage()
    : jobs_(described(new CardList, "jobs", tr("Click what you want to do."))),
      examples_(described(new CardList, "examples", tr("Click an example to open it."))),
      recent_(described(new QListWidget, "recent", tr("Recent files"))),
      drawing_([this](const Message& failure) { examples_->setToolTip(plainToolTip(toText(failure))); }) {
    setObjectName("start");
    auto* side = new QWidget;
    side->setLayout(makeSideColumn());
    side->setFixedWidth(36 * fontMetrics().averageCharWidth());
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const QMargins underTabs(0, spacing::wide, 0, 0);
    tabs->addTab(panelOf(column({jobs_}), underTabs), tr("Start", "a tab"));
    tabs->addTab(panelOf(column({examples_}), underTabs), tr("Examples"));
    QBoxLayout* layout = row({side, Grow{tabs}});
    layout->setContentsMargins(spacing::page, spacing::wide, 0, 0);
    layout->setSpacing(spacing::page);
    setLayout(layout);
    setFocusProxy(jobs_);
    addJobs();
    for (const Example& example : examples())
        addCard(*examples_, example.title, example.words)->setData(Qt::UserRole, example.recipe);

    onChoice(examples_, [this](const QModelIndex& card) {
        const QString recipe = card.data(Qt::UserRole).toString();
        fileOfExample(recipe).isEmpty() ? emit exampleChosen(recipe, examples()[card.row()].seed)
                                        : emit ownRoomsExampleChosen(recipe);
    });
    onChoice(recent_,
             [this](const QModelIndex& line) { emit fileChosen(line.data(Qt::UserRole).toString()); });
}

void StartPage::addJobs() {
    jobs_->setFixedGrid({2, 2});
    addCard(*jobs_, tr("Design a Dungeon"),
            tr("Draw a graph of rooms, keys and locks. Mortar lays it out, and proves it playable."));
    addCard(*jobs_, tr("Use My Own Rooms"),
            tr("Make dungeons of the rooms that you have drawn in LDtk or Tiled."));
    addCard(*jobs_, tr("See Why Layouts Fail"),
            tr("Replay a rejected layout of the example castle, and find the change that helps most."));
    addCard(*jobs_, tr("Make a Tile Set"),
            tr("Let Mortar draw stone floors and walls, or paint your own tiles."));
    onChoice(jobs_, [this](const QModelIndex& card) {
        const std::array<std::function<void()>, 4> jobs{
            [this] { emit newRecipeChosen(); }, [this] { emit ownRoomsChosen(); },
            [this] { emit exampleChosen(examples()[0].recipe, examples()[0].seed); },
            [this] { emit tileSetChosen(); }};
        jobs[card.row()]();
    });
}

QLayout* StartPage::makeSideColumn() {
    auto* logo = new Drawing(
        [](QPainter& painter, const QRectF& box) { themedIcon("mortar").paint(&painter, box.toRect()); });
    logo->setFixedSize(48, 48);
    QLabel* name = headingLabel();
    QFont large = name->font();
    large.setPointSizeF(2.4 * font().pointSizeF());
    name->setFont(large);
    name->setText("Mortar");
    auto* open = described(new QPushButton(tr("Open...")), "openFile",
                           tr("Open a project, LDtk or Tiled rooms, an image or a palette. You can also drop "
                              "the file on this window."));
    auto* manual = described(new QPushButton(tr("Manual")), "openManual",
                             tr("It starts with three tutorials of ten minutes each."));
    connect(open, &QPushButton::clicked, this, &StartPage::openChosen);
    connect(manual, &QPushButton::clicked, this, &StartPage::manualChosen);
    QBoxLayout* layout =
        column({row({logo, name}),
                mutedLabel(tr("Generates dungeons that are proved playable, for Tiled, LDtk or your game.")),
                row({open, manual}), sectionLabel(tr("Recent")), Grow{recent_}});
    layout->setContentsMargins(0, 0, 0, spacing::wide);
    layout->setSpacing(spacing::normal);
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
        drawCards();
}

void StartPage::drawCards() {
    drawing_.start([jobCards = jobs_, exampleCards = examples_, all = examples(),
                    ratio = devicePixelRatioF()](const Job::Channel& channel) {
        const auto show = [&channel](CardList* cards, int index, const QImage& picture) {
            channel.send(
                [cards, index, picture] { cards->item(index)->setData(CardList::pictureRole, picture); });
        };
        for (int index = 0; const QImage& picture : picturesOfJobs(QSize(640, 340) * ratio))
            show(jobCards, index++, picture);
        for (int index = 0; index < std::ssize(all) && !channel.isStopped(); ++index)
            show(exampleCards, index,
                 pictureOfExample(all[index].recipe, all[index].seed, 2 * CardList::pictureSize * ratio));
    });
}

} // namespace mortar::ui
