#include "libui/dungeon/inspection.h"

#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/project/recipe_review.h"

namespace mortar::ui {

Inspection::Inspection(const Document& document) : document_(document), recipe_(document.recipe()) {
    connect(&document, &Document::recipeChanged, this, [this] { setSeed(wantedSeed_); });
    connect(&document, &Document::artChanged, this, &Inspection::forgetLook);
    connect(&job_, &Job::runningChanged, this, &Inspection::searchingChanged);
    connect(&job_, &Job::failed, this, &Inspection::fail);
    // The recipe may name a palette or a sheet that has just come or gone.
    connect(&document, &Document::artChanged, this, [this] {
        const Recipe& wanted = document_.recipe();
        if ((!wanted.palettes.empty() || !wanted.tileSets.empty()) &&
            outOfDate_ != hasFaults(document_.project()))
            setSeed(wantedSeed_);
    });
}

void Inspection::setSeed(Seed seed) {
    wantedSeed_ = seed;
    keepsPin_ = false;
    if (outOfDate_ != hasFaults(document_.project())) {
        outOfDate_ = !outOfDate_;
        emit soundnessChanged();
    }
    job_.start([this, seed, recipe = outOfDate_ ? recipe_ : document_.recipe()](const Job::Channel& channel) {
        // A hopeless recipe must not keep the designer waiting for minutes.
        const int attempts = std::min(defaultMaxAttempts, 2 * attemptsAtAGlance(recipe));
        channel.send([this, seed, recipe, search = findAccepted(recipe, seed, attempts, channel.stop())] {
            recipe_ = recipe;
            seed_ = seed;
            search_ = search;
            if (!keepsPin_) {
                shown_.reset();
                overlays_.replay.reset();
            }
            emit searched();
            if (!keepsPin_)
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
        fail(toText(error.message()));
    }
}

void Inspection::showPin(const Pin& pin) {
    keepsPin_ = true;
    lookChoice_ = pin.look;
    show(pin.dungeon, true);
}

const Look& Inspection::look() const {
    if (!look_)
        look_ = chooseLook(shown_ ? shown_->recipe : recipe_, shown_ ? shown_->attempt.seed : seed_,
                           knownPartOf(lookChoice_, art()), art());
    return *look_;
}

void Inspection::fail(const QString& message) {
    failure_ = message;
    emit overlaysChanged();
}

void Inspection::forgetLook() {
    look_.reset();
    emit lookChanged();
}

void Inspection::show(std::shared_ptr<const Dungeon> dungeon, bool isPin) {
    shown_ = std::move(dungeon);
    showsPin_ = isPin;
    failure_.clear();
    forgetLook();
    overlays_.fromRoom = 0;
    overlays_.replay.reset();
    overlays_.rule = shown_->attempt.outcome();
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
