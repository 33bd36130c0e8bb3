#pragma once

#include "libcore/rooms/sources/sockets.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/rooms/prefab_pictures.h"

namespace mortar::ui {

/// What the rooms workspace has chosen, and its way to change a source. Panels follow `changed`.
class RoomsEditor : public RecipeEditor {
    Q_OBJECT

public:
    RoomsEditor(Document& document, const LiveSurvey& survey);

    bool hasSource() const { return !recipe().sources.empty(); }
    int sourceIndex() const { return std::min<int>(chosen_.source, sizeOf(recipe().sources) - 1); }
    const Source& source() const { return recipe().sources[sourceIndex()]; }
    /// The first that cannot be read, or `none`.
    int lostSource() const;

    /// A prefab stays chosen by its name while its source is read again. Null if the source has none.
    const Prefab* prefab() const { return prefabId() == PrefabId() ? nullptr : &recipe()[prefabId()]; }
    PrefabId prefabId() const;
    /// That one, and the others that are selected with it, of any source.
    std::vector<PrefabId> selection() const;
    Correction correctionOf(PrefabId id) const;
    /// The tags that the corrections of all selected prefabs give.
    Names sharedTags() const;
    std::vector<SocketEntry> sockets() const;
    /// A position in those, or `none`.
    int socket() const { return std::min(socket_, sizeOf(sockets()) - 1); }
    /// A position in the prefab's declared ways, or `none`.
    int way() const {
        return prefab() == nullptr ? none : std::min(way_, sizeOf(correctionOf(prefabId()).ways) - 1);
    }
    /// The gait whose moves are shown, as a position in the movement's gaits.
    int gait() const { return std::min(gait_, sizeOf(recipe().movement.abilities)); }
    Gait chosenGait() const { return recipe().movement.gaits()[gait()]; }
    /// Null until the survey has caught up with the recipe.
    const PrefabUse* useOf(PrefabId id) const { return uses_.contains(id) ? &uses_.at(id) : nullptr; }

    void chooseSource(int source);
    /// `id` is the one that is shown. Corrections go to the `others` too.
    void choosePrefab(PrefabId id, const std::vector<PrefabId>& others = {});
    void chooseSocket(int socket);
    void chooseWay(int way);
    void chooseGait(int gait);
    /// Declares a way in the chosen prefab, and chooses it.
    void addWay(Point from, Point to);

    // For an edit in progress: each changes what is chosen, and works its prefabs out again.
    void changeSettings(Recipe& recipe, const std::function<void(SourceSettings&)>& change) const;
    /// For each selected prefab.
    void changeCorrections(Recipe& recipe,
                           const std::function<void(Correction&, const Prefab&)>& change) const;
    /// Puts it at this place among the sockets, or adds it if that is `none`. It is chosen afterwards. Each
    /// other selected prefab gets the same change to its matching socket, as far as that fits.
    void setSocket(Recipe& recipe, int place, const SocketEntry& entry);
    /// Only for the prefab that is shown, since ways lie on its own tiles.
    void changeWays(Recipe& recipe, const std::function<void(std::vector<DeclaredWay>&)>& change) const;
    /// An ability keeps only what differs from the plain gait, and so follows that in all else.
    void setGait(Recipe& recipe, const Gait& wanted) const;

signals:
    void usesChanged();

private:
    struct Choice {
        int source = 0;
        std::string prefab;
    };

    const LiveSurvey& survey_;
    Choice chosen_;
    std::vector<Choice> others_;
    int socket_ = 0;
    int way_ = 0;
    int gait_ = 0;
    /// By the source and the prefab.
    std::map<PrefabId, PrefabUse> uses_;
};

/// Every prefab as a thumbnail, under a filter.
QWidget* makePrefabGrid(RoomsEditor& editor, PrefabPictures& pictures);
/// Shows only while a source cannot be read, and offers to look for it elsewhere.
QWidget* makeLostSourceBar(RoomsEditor& editor);
/// How the chosen source is read, and what it had to leave out.
QWidget* makeSourceForm(RoomsEditor& editor);
/// The chosen prefab, with the corrections that can be made to it.
QWidget* makePrefabForm(RoomsEditor& editor, PrefabPictures& pictures);

/// Its declared ways.
QWidget* makeWayForm(RoomsEditor& editor);
/// How the player moves, and what that does to the dungeons.
QWidget* makeMovementForm(RoomsEditor& editor, const LiveSurvey& survey);

/// Empty if cancelled.
QString askForSourceFile(QWidget* parent, const QString& title);

struct Page;
/// The art of the chosen source's doors and the pictures of Mortar's objects, beside its tiles.
Page makeArtPage(RoomsEditor& editor);

} // namespace mortar::ui
