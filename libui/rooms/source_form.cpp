#include "libcore/base/text/paths.h"
#include "libcore/explain/survey_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/rooms/sources/kit_names.h"
#include "libui/recipe/recipe_form.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

class SourceForm : public RecipeForm {
public:
    explicit SourceForm(RoomsEditor& editor) : RecipeForm(editor), editor_(editor) {
        showWhen([&editor] { return editor.hasSource(); });
        const auto files = [&editor] {
            QStringList all;
            for (const Source& source : editor.recipe().sources)
                all << toText(fileNameOf(source.settings.path));
            return all;
        };
        addChoice(
            {"source", Text::tr("Source"), Text::tr("The settings below apply to this file or folder.")},
            files, [&editor] { return editor.sourceIndex(); },
            [&editor](Recipe& /*recipe*/, int index) { editor.chooseSource(index); });
        addSocketRow();
        addStairsRow();
        addSolidRows();
        for (const auto& [terrain, key] : pickedTerrains)
            addTerrainRow(terrain, key);
        addFieldRow({"sourceTags", Text::tr("Tags"),
                     Text::tr("The level field or map property that holds a room's tags.")},
                    &SourceSettings::tags, &KitNames::roomProperties);
        addFieldRow({"sourceWeight", Text::tr("Weight"),
                     Text::tr("The level field or map property that holds a room's weight, which is how "
                              "likely it is to be picked.")},
                    &SourceSettings::weight, &KitNames::roomProperties);
        addFieldRow({"sourceKind", Text::tr("Socket kind"),
                     Text::tr("The field or property of a door marker that holds its kind. Two sockets make "
                              "a door only if they are of the same kind.")},
                    &SourceSettings::kind, &KitNames::objectProperties);
        addChoice(
            {"sourceOutline", Text::tr("Outline"),
             Text::tr("Which part of a room other rooms must keep out of. With \"what is drawn\", a "
                      "neighbour can fit into the corner of an L-shaped room.")},
            [] {
                return QStringList{Text::tr("the whole rectangle"), Text::tr("what is drawn")};
            },
            [this] { return static_cast<int>(settings().outline); },
            [this](Recipe& recipe, int index) {
                editor_.changeSettings(recipe, [index](SourceSettings& changed) {
                    changed.outline = static_cast<Outline>(index);
                });
            });
        static constexpr std::array flags{&SourceSettings::mirror, &SourceSettings::rotate,
                                          &SourceSettings::carve};
        addFlags(
            {"sourceMay", Text::tr("May be"),
             Text::tr("Mirrored, turned: Mortar may flip or rotate a room, with its tiles, sockets and "
                      "objects. Carved at doors: a door removes the wall that its socket lies on.")},
            [] {
                return QStringList{Text::tr("mirrored"), Text::tr("turned"), Text::tr("carved at doors")};
            },
            [this](int index) { return settings().*flags[index]; },
            [this](Recipe& recipe, int index) {
                editor_.changeSettings(recipe, [index](SourceSettings& changed) {
                    changed.*flags[index] = !(changed.*flags[index]);
                });
            });
    }

private:
    const SourceSettings& settings() const { return editor_.source().settings; }
    const SourcePrefabs& read() const { return *editor_.source().read; }

    const KitNames& names() {
        if (namedKit_ != read().kit)
            names_ = namesInKit(*(namedKit_ = read().kit));
        return names_;
    }

    /// A choice among values, which has the present one even if the source has not.
    template <typename Value>
    void addPick(const Field& field, const Get<std::vector<Value>>& offered, const Get<Value>& get,
                 Message (*describe)(const Value&),
                 const std::function<void(SourceSettings&, const Value&)>& set) {
        const auto values = [offered, get] {
            std::vector<Value> all = offered();
            if (!includes(all, get()))
                all.push_back(get());
            return all;
        };
        const auto entries = [values, describe] {
            QStringList all;
            for (const Value& value : values())
                all << toText(describe(value));
            return all;
        };
        addChoice(
            field, entries,
            [values, get] {
                const std::vector<Value> all = values();
                return positionOf(all, get());
            },
            [this, values, set](Recipe& recipe, int index) {
                editor_.changeSettings(recipe,
                                       [&](SourceSettings& changed) { set(changed, values()[index]); });
            });
    }

    std::vector<SocketPick> markerPicks() {
        using By = SocketPick::By;
        std::vector<SocketPick> picks;
        for (const auto& [by, list] :
             {std::pair(By::Type, &names().objectTypes), std::pair(By::Layer, &names().layers),
              std::pair(By::Property, &names().objectProperties), std::pair(By::Tiles, &names().tileTags)})
            for (const std::string& name : *list)
                picks.push_back({by, name});
        return picks;
    }

    void addSocketRow() {
        const auto offered = [this] {
            std::vector<SocketPick> picks = markerPicks();
            picks.insert(picks.begin(),
                         {SocketPick{SocketPick::By::Gaps}, SocketPick{SocketPick::By::WalledGaps}});
            return picks;
        };
        addPick<SocketPick>(
            {"sourceSockets", Text::tr("Sockets"),
             Text::tr("How the places for doors are marked in your rooms.")},
            offered, [this] { return read().sockets; }, describeSockets,
            [](SourceSettings& changed, const SocketPick& pick) { changed.sockets = pick; });
    }

    void addStairsRow() {
        using Pick = std::optional<SocketPick>;
        const auto offered = [this] {
            std::vector<Pick> picks{std::nullopt};
            std::ranges::copy(markerPicks(), std::back_inserter(picks));
            return picks;
        };
        showWhen([this] {
            return editor_.hasSource() && (editor_.recipe().mayHaveStairs() || settings().stairs);
        });
        addPick<Pick>(
            {"sourceStairs", Text::tr("Stairs"),
             Text::tr("How the places for stairs are marked in your rooms.")},
            offered, [this] { return settings().stairs; },
            [](const Pick& pick) { return pick ? describeSockets(*pick) : Message::tr("any free tile"); },
            [](SourceSettings& changed, const Pick& pick) { changed.stairs = pick; });
        showWhen([this] { return editor_.hasSource(); });
    }

    std::vector<GridValue> gridValues() const {
        for (const MapLayer& layer : editor_.hasSource() ? read().kit->layers : std::vector<MapLayer>())
            if (read().solid.isLayer(layer))
                return layer.values;
        return {};
    }

    std::vector<TerrainPick> namedPicks() {
        std::vector<TerrainPick> picks(hasCollisionShapes(*read().kit) ? 1 : 0);
        for (const auto& [by, list] : {std::pair(TerrainPick::By::Layer, &names().layers),
                                       std::pair(TerrainPick::By::Tiles, &names().tileTags),
                                       std::pair(TerrainPick::By::Type, &names().objectTypes)})
            for (const std::string& name : *list)
                picks.push_back({.name = name, .by = by});
        return picks;
    }

    void addSolidRows() {
        addPick<TerrainPick>(
            {"sourceSolid", Text::tr("Solid"), Text::tr("Which tiles or objects of your rooms are walls.")},
            [this] { return namedPicks(); },
            [this] {
                return TerrainPick{read().solid.name, {}, read().solid.by, read().solid.ids};
            },
            describeTerrainPick,
            [](SourceSettings& changed, const TerrainPick& pick) { changed.solid = pick; });

        showWhen([this] { return gridValues().size() > 1; });
        const auto entries = [this] {
            QStringList all;
            for (const GridValue& value : gridValues())
                all << phrase("%1 %2", value.value, value.name);
            return all;
        };
        const auto isSolid = [this](int index) {
            return read().solid.values.empty() || includes(read().solid.values, gridValues()[index].value);
        };
        addFlags({"sourceValue", Text::tr("Values"), Text::tr("The values of the IntGrid that are solid.")},
                 entries, isSolid, [this, isSolid](Recipe& recipe, int flipped) {
                     TerrainPick pick{read().solid.name};
                     for (int index = 0; index < std::ssize(gridValues()); ++index)
                         if (isSolid(index) != (index == flipped))
                             pick.values.push_back(gridValues()[index].value);
                     requireOneLeft(std::ssize(pick.values));
                     editor_.changeSettings(recipe,
                                            [&pick](SourceSettings& changed) { changed.solid = pick; });
                 });
        showWhen([this] { return editor_.hasSource(); });
    }

    void addTerrainRow(Terrain terrain, const char* key) {
        using Pick = std::optional<TerrainPick>;
        const auto offered = [this, terrain] {
            std::vector<Pick> picks{std::nullopt};
            for (const MapLayer& layer : read().kit->layers)
                for (const GridValue& value : layer.values)
                    picks.emplace_back(TerrainPick{layer.name, {value.value}});
            for (const TerrainPick& pick : namedPicks())
                if (pick.by != TerrainPick::By::Shapes || terrain == Terrain::Slope)
                    picks.emplace_back(pick);
            return picks;
        };
        showWhen([this, terrain] {
            return editor_.hasSource() &&
                   (editor_.recipe().movement.view == Viewpoint::Side || terrain == Terrain::Hazard ||
                    terrain == Terrain::Water || settings().terrains.contains(terrain));
        });
        addPick<Pick>(
            {QByteArray("source_") + key, toText(terrainName(terrain)),
             Text::tr("How these tiles are marked in your rooms.")},
            offered,
            [this, terrain] {
                return settings().terrains.contains(terrain) ? Pick(settings().terrains.at(terrain))
                                                             : std::nullopt;
            },
            [](const Pick& pick) { return pick ? describeTerrainPick(*pick) : Message::tr("(none)"); },
            [terrain](SourceSettings& changed, const Pick& pick) {
                changed.terrains.erase(terrain);
                if (pick)
                    changed.terrains[terrain] = *pick;
            });
        showWhen([this] { return editor_.hasSource(); });
    }

    void addFieldRow(const Field& field, std::string SourceSettings::*setting, Names KitNames::*list) {
        const auto offered = [this, list] {
            Names all = names().*list;
            all.insert(all.begin(), "");
            return all;
        };
        addPick<std::string>(
            field, offered, [this, setting] { return settings().*setting; },
            [](const std::string& name) { return name.empty() ? Message::tr("(none)") : Message(name); },
            [setting](SourceSettings& changed, const std::string& name) { changed.*setting = name; });
    }

    RoomsEditor& editor_;
    std::shared_ptr<const RoomKit> namedKit_;
    KitNames names_;
};

QWidget* makeNoteList(RoomsEditor& editor) {
    auto* list = described(noteList(), "sourceNotes",
                           Text::tr("The rooms and files that could not be used, each with the reason."));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setAlternatingRowColors(true);
    QObject::connect(&editor, &RoomsEditor::changed, list, [&editor, list] {
        list->clear();
        if (!editor.hasSource())
            return;
        const Source& source = editor.source();
        // The source's folder is the same in every line.
        const auto add = [&](QString text, const QColor& colour) {
            (new QListWidgetItem(text.remove(toText(folderOf(source.settings.path)) + u'/'), list))
                ->setData(Qt::DecorationRole, colour);
        };
        if (!source.read->failure.empty())
            add(toText(source.read->failure), colours::fault);
        for (const Message& room : source.leftOut())
            add(phrase(Text::tr("Left out: %1"), room), colours::blocker);
        for (const Message& note : source.read->notes)
            add(phrase(Text::tr("Note: %1"), note), colours::path);
        if (list->count() == 0)
            add(Text::tr("Every room can be used."), colours::good);
    });
    return list;
}

} // namespace

QWidget* makeSourceForm(RoomsEditor& editor) {
    return panelOf(column({new SourceForm(editor), Grow{makeNoteList(editor)}}));
}

} // namespace mortar::ui
