#include "libui/recipe/parameters/run_page.h"

#include "libcore/base/text/phrases.h"
#include "libcore/explain/survey_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/level_chart.h"
#include "libcore/io/json/project_loading.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>

namespace mortar::ui {
namespace {

/// All of a parameter's values, or so many at even steps.
std::vector<int> shownValuesOf(const Parameter& parameter) {
    constexpr int most = 12;
    const int span = parameter.range.most - parameter.range.least;
    const int steps = std::min(span, most - 1);
    std::vector<int> values;
    for (int step = 0; step <= steps; ++step)
        values.push_back(parameter.range.least + span * step / std::max(1, steps));
    return values;
}

void makeLevel(RunView::Level& level, const Project& whole, const std::string& parameter, Seed runSeed,
               QSize pictureSize, const std::stop_token& stop) {
    constexpr int mostAttempts = 300;
    const Project project{recipeAt(whole.recipe, {{parameter, level.value}}), whole.art};
    const Recipe& recipe = project.recipe;
    requireSound(project, {});
    const Seed seed = seedOfLevel(runSeed, level.name);
    const int attempts = attemptsAtAGlance(recipe);
    level.survey = surveyLevel(recipe, parameter, seed, std::min(mostAttempts, attempts), {stop});
    const Search search = findAccepted(recipe, seed, attempts, stop);
    if (!search.found)
        throw JobError(describeFailedSearch(recipe, seed, search));
    const auto dungeon =
        std::make_shared<const Dungeon>(buildDungeon(recipe, seed, search.acceptedNumber(), stop));

    level.picture = mapThumbnail(
        dungeon, chooseLook(recipe, seed, knownPartOf(whole.look, whole.art), whole.art), pictureSize, false);
    // Several floors are pictured as a stack, which is about as wide as one of them.
    const Size tiles = dungeon->contents.areaOf(0).size();
    level.extent = dungeon->layout().floors.areSeveral()
                       ? QSizeF(level.picture.size()) * tiles.width / level.picture.width()
                       : QSizeF(tiles.width, tiles.height);
}

} // namespace

RunView::RunView(RecipeEditor& editor, Inspection& inspection) : editor_(editor), inspection_(inspection) {
    describe(this, "run", tr("One level for each value of the parameter. Click one to inspect it."));
    connect(&editor.document(), &Document::recipeChanged, this, &RunView::start);
    connect(&inspection, &Inspection::searched, this, &RunView::start);
}

std::string RunView::parameter() const {
    const Parameters& parameters = editor_.document().recipe().parameters;
    return parameters.contains(wanted_) ? wanted_ : parameters.empty() ? "" : parameters.begin()->first;
}

void RunView::chooseParameter(const std::string& name) {
    wanted_ = name;
    start();
}

void RunView::start() {
    seed_ = inspection_.seed() == openedSeed_ ? seed_ : inspection_.seed();
    if (!isVisible())
        return;
    const Document& document = editor_.document();
    const Request wanted{document.recipe(), parameter(), seed_};
    if (request_ == wanted)
        return;
    request_ = wanted;
    job_.cancel();
    levels_.clear();
    update();
    if (wanted.parameter.empty())
        return;
    const Parameter& followed = wanted.recipe.parameters.at(wanted.parameter);
    for (const int value : shownValuesOf(followed))
        levels_.push_back({value, followed.textOf(value)});
    job_.start([this, wanted, levels = levels_,
                project = Project{wanted.recipe, document.art(), {}, document.project().look},
                size = QSize(420, 420) * devicePixelRatioF()](const Job::Channel& channel) {
        for (std::size_t index = 0; index < levels.size() && !channel.isStopped(); ++index) {
            Level level = levels[index];
            try {
                makeLevel(level, project, wanted.parameter, wanted.seed, size, channel.stop());
            } catch (const Error& error) {
                level.failure = error.message();
            }
            channel.send([this, index, level] {
                levels_[index] = level;
                update();
            });
        }
    });
}

QRectF RunView::chartArea() const {
    QRectF area = QRectF(rect()).marginsRemoved(QMarginsF() + spacing::normal);
    area.setTop(area.bottom() - std::max(130.0, area.height() / 4));
    return area;
}

QRectF RunView::cardOf(int level) const {
    const int rows = levels_.size() > 8 ? 3 : levels_.size() > 2 ? 2 : 1;
    const int columns = (sizeOf(levels_) + rows - 1) / rows;
    const QSizeF cell((width() - spacing::normal) / static_cast<double>(columns),
                      (chartArea().top() - spacing::normal) / rows);
    const int row = level / columns;
    return {spacing::normal + level % columns * cell.width(), spacing::normal + row * cell.height(),
            cell.width() - spacing::normal, cell.height() - spacing::normal};
}

void RunView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (levels_.empty()) {
        painter.drawText(rect() - (QMargins() + 4 * spacing::page), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A parameter, such as a depth from 1 to 10, turns one recipe into a series of "
                            "levels. Add one, and then click the curve button beside any number of the "
                            "recipe to make that number change with it."));
        return;
    }
    drawCharts(painter);
    drawCards(painter);
}

void RunView::drawCards(QPainter& painter) const {
    const double line = fontMetrics().height() + spacing::small;
    const QSizeF space = cardOf(0).size() - QSizeF(0, line);
    double scale = std::numeric_limits<double>::max();
    for (const Level& level : levels_)
        if (!level.picture.isNull())
            scale = std::min(
                {scale, space.width() / level.extent.width(), space.height() / level.extent.height()});
    const int present = request_->recipe.parameters.at(request_->parameter).value;
    for (int index = 0; index < std::ssize(levels_); ++index) {
        const Level& level = levels_[index];
        const QRectF card = cardOf(index);
        const QRectF inner = card.adjusted(0, line, 0, 0);
        painter.fillRect(card, colours::ground);
        if (!level.picture.isNull()) {
            QRectF box({}, level.extent * scale);
            box.moveCenter(inner.center());
            drawFittedImage(painter, box, level.picture);
        }
        painter.setPen(colours::fault);
        painter.drawText(inner.marginsRemoved(QMarginsF() + spacing::normal), Qt::TextWordWrap,
                         toText(level.failure));
        painter.setPen(colours::text.darker(170));
        painter.drawText(card.marginsRemoved(QMarginsF() + spacing::small), Qt::AlignRight | Qt::AlignBottom,
                         phrase("%1/%2", request_->seed, level.name));
        painter.setPen(level.value == present ? colours::path : colours::text);
        painter.drawText(card.marginsRemoved(QMarginsF() + spacing::small),
                         phrase("%1 %2", request_->parameter, level.name));
        if (level.value == present)
            painter.drawRect(card.adjusted(0, 0, -1, -1));
    }
}

void RunView::drawCharts(QPainter& painter) const {
    std::array<LevelChart, 4> charts{{{figureName(Figure::Rooms), {}, colours::eventRoom},
                                      {figureName(Figure::CriticalPath), {}, colours::water},
                                      {Message::tr("Enemies"), {}, colours::of(Outcome::softLock())},
                                      {Message::tr("Accepted (%)"), {}, colours::of(Outcome::accepted())}}};
    for (const Level& level : levels_) {
        const LevelSurvey survey = level.survey.value_or(LevelSurvey());
        const std::array heights{survey.meanOf(Figure::Rooms), survey.meanOf(Figure::CriticalPath),
                                 survey.enemies, 100 * survey.acceptance.value};
        for (std::size_t chart = 0; chart < charts.size(); ++chart)
            charts[chart].bars.push_back({Message(level.name), heights[chart],
                                          level.survey ? Message::number(heights[chart], 0) : Message()});
    }
    QRectF box = chartArea();
    box.setWidth((box.width() + spacing::wide) / charts.size() - spacing::wide);
    for (const LevelChart& chart : charts) {
        drawLevelChart(painter, box, chart, userLanguage());
        box.translate(box.width() + spacing::wide, 0);
    }
}

void RunView::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < std::ssize(levels_); ++index) {
        if (!cardOf(index).contains(event->position()))
            continue;
        const Level level = levels_[index];
        editor_.editWhole(phrase(tr("Change %1"), parameter()),
                          [&](Recipe& recipe) { showValue(recipe, parameter(), level.value); });
        openedSeed_ = seedOfLevel(seed_, level.name);
        inspection_.setSeed(*openedSeed_);
        emit levelOpened();
        return;
    }
}

} // namespace mortar::ui
