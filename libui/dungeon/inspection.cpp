#include "libui/dungeon/inspection.h"

#include "libcore/dungeon/attempt_runner.h"
#include "libcore/dungeon/check/recipe_check.h"
#include "libcore/io/generation.h"

namespace mortar::ui {

Inspection::Inspection(const Document& document) : document_(document), recipe_(document.recipe()) {
    connect(&document, &Document::recipeChanged, this, [this] { setSeed(wantedSeed_); });
    connect(&document, &Document::artChanged, this, &Inspection::forgetLook);
    connect(&job_, &Job::runningChanged, this, &Inspection::searchingChanged);
    connect(&job_, &Job::failed, this, &Inspection::failed);
}

void Inspection::setSeed(Seed seed) {
    wantedSeed_ = seed;
    const bool wasOutOfDate = std::exchange(outOfDate_, !isSound(document_.recipe()));
    if (wasOutOfDate != outOfDate_)
        emit soundnessChanged();
    job_.start([this, seed, recipe = outOfDate_ ? recipe_ : document_.recipe()](const Job::Channel& channel) {
        // A hopeless recipe must not keep the designer waiting for minutes.
        const int attempts = std::min(defaultMaxAttempts, 2 * attemptsAtAGlance(recipe));
        channel.send([this, seed, recipe, search = findAccepted(recipe, seed, attempts, channel.stop())] {
            recipe_ = recipe;
            seed_ = seed;
            search_ = search;
            shown_.reset();
            emit searched();
            showDungeon();
        });
    });
}

void Inspection::showDungeon() {
    showAttempt(search_.found ? search_.acceptedNumber() : 0);
}

void Inspection::showAttempt(int number) {
    if (showsAttempt() && shown_->attempt.number == number)
        return;
    try {
        show(std::make_shared<const Dungeon>(buildDungeon(recipe_, seed_, number)), false);
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

void Inspection::showPin(const Pin& pin) {
    lookChoice_ = pin.look;
    show(pin.dungeon, true);
}

const Look& Inspection::look() const {
    if (!look_)
        look_ = chooseLook(shown_ ? shown_->recipe : recipe_, shown_ ? shown_->attempt.seed : seed_,
                           knownPartOf(lookChoice_, art()), art());
    return *look_;
}

void Inspection::forgetLook() {
    look_.reset();
    emit lookChanged();
}

void Inspection::show(std::shared_ptr<const Dungeon> dungeon, bool isPin) {
    shown_ = std::move(dungeon);
    showsPin_ = isPin;
    forgetLook();
    overlays_.fromRoom = 0;
    overlays_.replay.reset();
    overlays_.rule = shown_->attempt.outcome;
    emit shownChanged();
    markRule(overlays_.rule);
}

void Inspection::setLookChoice(const LookChoice& choice) {
    lookChoice_ = choice;
    forgetLook();
}

void Inspection::markRule(Outcome rule) {
    overlays_.replay.reset();
    setOverlay(&MapOverlays::rule, rule);
    emit ruleMarked();
}

void Inspection::showPaths(PathOverlay paths, int fromRoom) {
    overlays_.replay.reset();
    overlays_.rule = Outcome::accepted();
    overlays_.fromRoom = fromRoom;
    setOverlay(&MapOverlays::paths, paths);
}

} // namespace mortar::ui
