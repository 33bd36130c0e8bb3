#include "libui/dungeon/inspection.h"

#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"

#include <QScopedValueRollback>

namespace mortar::ui {

namespace {

/// A soft lock says more than a cornered attempt, since no further attempt would help.
int attemptToShow(const Search& search) {
    const bool endsStuck = !search.rejected.empty() && search.rejected.back().isOfProof();
    return search.found ? search.acceptedNumber() : endsStuck ? search.acceptedNumber() - 1 : 0;
}

} // namespace

Inspection::Inspection(const Document& document) : document_(document), recipe_(document.recipe()) {
    connect(&document, &Document::recipeChanged, this, [this] { setSeed(wantedSeed_); });
    connect(&document, &Document::recipeReplaced, this, [this] { wasSound_ = false; });
    connect(&document, &Document::roomsRefreshed, this, [this] { keepsPin_ = showsPin_; });
    connect(&document, &Document::artChanged, this, &Inspection::forgetLook);
    connect(&document, &Document::lookChanged, this, [this] { setLookChoice(document_.project().look); });
    connect(&document, &Document::dungeonEdited, this, &Inspection::followEdit);
    connect(&searching_, &Job::runningChanged, this, &Inspection::searchingChanged);
    connect(&document, &Document::findingsChanged, this, [this] {
        if (outOfDate_ != document_.hasFaults())
            setSeed(wantedSeed_);
    });
}

void Inspection::setSeed(Seed seed) {
    wantedSeed_ = seed;
    keepsPin_ = false;
    if (outOfDate_ != document_.hasFaults()) {
        outOfDate_ = !outOfDate_;
        emit soundnessChanged();
    }
    if (wasNeverSound()) {
        searching_.start([this, seed](const Job::Channel& channel) {
            channel.send([this, seed] { takeSearch(recipe_, seed, {}, nullptr); });
            throw JobError(Message::tr("The recipe has errors. Fix them in the Recipe workspace first."));
        });
        return;
    }
    searching_.start(
        [this, seed, recipe = outOfDate_ ? recipe_ : document_.recipe()](const Job::Channel& channel) {
            // A hopeless recipe must not keep the designer waiting for minutes.
            const int attempts = std::min(defaultMaxAttempts, 2 * attemptsAtAGlance(recipe));
            const Search search = findAccepted(recipe, seed, attempts, channel.stop());
            if (channel.isStopped())
                return;
            const auto send = [&](const std::shared_ptr<const Dungeon>& dungeon) {
                channel.send(
                    [this, recipe, seed, search, dungeon] { takeSearch(recipe, seed, search, dungeon); });
            };
            try {
                send(std::make_shared<const Dungeon>(
                    buildDungeon(recipe, seed, attemptToShow(search), channel.stop())));
            } catch (...) {
                // The attempts can be listed and surveyed even so.
                send(nullptr);
                throw;
            }
        });
}

void Inspection::takeSearch(const Recipe& recipe, Seed seed, const Search& search,
                            const std::shared_ptr<const Dungeon>& dungeon) {
    furnishing_.cancel();
    wasSound_ = !wasNeverSound();
    recipe_ = recipe;
    seed_ = seed;
    search_ = search;
    dungeon_ = dungeon;
    if (!keepsPin_) {
        shown_.reset();
        leaveReplay();
    }
    emit searched();
    if (!keepsPin_)
        showDungeon();
}

void Inspection::showDungeon() {
    if (dungeon_)
        showAttempt(dungeon_->attempt.number);
}

void Inspection::showAttempt(int number) {
    furnishing_.cancel();
    if (showsAttempt() && shown_->attempt.number == number)
        return;
    if (dungeon_ && dungeon_->attempt.number == number) {
        show(dungeon_, false);
        return;
    }
    furnishing_.start([this, recipe = recipe_, seed = seed_, number](const Job::Channel& channel) {
        channel.send([this, dungeon = std::make_shared<const Dungeon>(buildDungeon(
                                recipe, seed, number, channel.stop()))] { show(dungeon, false); });
    });
}

void Inspection::replayTo(int steps, int roomsOn) {
    replaying_.start([this, dungeon = shown_, steps, roomsOn](const Job::Channel& channel) {
        const std::optional<PlannerState> layout =
            replayRoomsOn(dungeon->recipe, dungeon->attempt, steps, roomsOn, channel.stop());
        channel.send([this, replay = layout ? std::make_shared<const PlannerState>(*layout) : nullptr] {
            if (!replay) {
                markRule(shown_->attempt.outcome());
                return;
            }
            const bool starts = !overlays_.replay;
            replaying_.cancel();
            overlays_.replay = replay;
            showFloor(replay->anchor == none ? 0 : replay->room.floor);
            emit overlaysChanged();
            if (starts)
                emit replayStarted();
        });
    });
}

void Inspection::leaveReplay() {
    replaying_.cancel();
    overlays_.replay.reset();
}

void Inspection::showPin(const Pin& pin) {
    furnishing_.cancel();
    keepsPin_ = true;
    lookChoice_ = pin.look;
    show(pin.dungeon, true);
}

Pin Inspection::shownAsPin() const {
    return {shown_, shown_->recipe.traits().hasOwnArt
                        ? LookChoice()
                        : LookChoice{look().palette.name, look().tileSet->name}};
}

void Inspection::followEdit(const std::shared_ptr<const Dungeon>& before, const Pin& now, bool isPinned) {
    furnishing_.cancel();
    keepsPin_ = isPinned;
    if (!isPinned && (now.dungeon->attempt.verdict.isOfMap || now.dungeon->attempt.seed != seed_ ||
                      !now.dungeon->isOf(recipe_))) {
        showDungeon();
        return;
    }
    const QScopedValueRollback steady(
        editShift_,
        before == shown_ ? std::optional(now.dungeon->edits.shift - before->edits.shift) : std::nullopt);
    if (isPinned && (!editShift_ || !showsPin_))
        lookChoice_ = now.look;
    show(now.dungeon, isPinned);
}

const Look& Inspection::look() const {
    if (!look_)
        look_ = chooseLook(shown_ ? shown_->recipe : recipe_, shown_ ? shown_->attempt.seed : seed_,
                           knownPartOf(lookChoice_, art()), art());
    return *look_;
}

Look Inspection::plainLook() const {
    return chooseLook(seed_, {look().palette.name, look().tileSet->name}, art());
}

void Inspection::fail(const Message& message) {
    failure_ = message;
    emit overlaysChanged();
}

void Inspection::forgetLook() {
    look_.reset();
    emit lookChanged();
}

void Inspection::show(std::shared_ptr<const Dungeon> dungeon, bool isPin) {
    shown_ = std::move(dungeon);
    if (std::exchange(showsPin_, isPin) && !isPin)
        lookChoice_ = document_.project().look;
    failure_ = {};
    if (!editShift_ || !isPin)
        forgetLook();
    pathFinding_.cancel();
    overlays_.exitPath.reset();
    overlays_.stuckSteps = INT_MAX;
    leaveReplay();
    overlays_.rule = shown_->attempt.outcome();
    const FloorBands& floors = shown_->layout().floors;
    overlays_.floor = std::clamp(floor(), floors.lowest, floors.highest);
    isStacked_ = isStacked_ && floors.areSeveral();
    emit shownChanged();
    markRule(overlays_.rule);
}

void Inspection::showFloor(int floor) {
    if (!shown_)
        return;
    const FloorBands& floors = drawnLayout().floors;
    overlays_.floor = std::clamp(floor, floors.lowest, floors.highest);
    isStacked_ = false;
    emit floorChanged();
}

void Inspection::setStacked(bool stacked) {
    if (stacked && overlays_.replay)
        markRule(shown_->attempt.outcome());
    isStacked_ = stacked && shown_ && shown_->layout().floors.areSeveral();
    emit floorChanged();
}

void Inspection::setLookChoice(const LookChoice& choice) {
    lookChoice_ = choice;
    forgetLook();
}

void Inspection::markRule(Outcome rule) {
    if (!shown_)
        return;
    leaveReplay();
    setOverlay(&MapOverlays::rule, rule);
    emit ruleMarked();
}

void Inspection::showStuckSteps(int steps) {
    leaveReplay();
    overlays_.rule = Outcome::softLock();
    const Layout& layout = shown_->layout();
    const Steps& walk = shown_->attempt.verdict.proof.walk;
    const int taken = std::min(steps, sizeOf(walk));
    showFloor(layout.rooms[taken == 0 ? startRoomOf(layout) : walk[taken - 1].to].floor);
    setOverlay(&MapOverlays::stuckSteps, steps);
}

void Inspection::showPaths(PathOverlay paths, std::optional<Point> fromTile) {
    leaveReplay();
    overlays_.rule = Outcome::accepted();
    overlays_.exitPath.reset();
    pathFinding_.cancel();
    setOverlay(&MapOverlays::paths, paths);
    if (!fromTile)
        return;
    pathFinding_.start([this, dungeon = shown_, fromTile](const Job::Channel& channel) {
        channel.send([this, path = std::make_shared<const ExitPath>(
                                findExitPath(*dungeon, fromTile, channel.stop()))] {
            setOverlay(&MapOverlays::exitPath, path);
        });
    });
}

} // namespace mortar::ui
