#include "libui/pixel/tiles_workspace.h"

#include "libcore/art/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/files/files.h"
#include "libcore/formats/palette/palette_file.h"
#include "libcore/system/seeds.h"
#include "libui/pixel/canvas_view.h"
#include "libui/pixel/fill_panel.h"
#include "libui/pixel/fill_steps_dialog.h"
#include "libui/pixel/palette/palette_commands.h"
#include "libui/pixel/palette/palette_panel.h"
#include "libui/pixel/preview_panel.h"
#include "libui/pixel/selection.h"
#include "libui/pixel/sheet_commands.h"
#include "libui/pixel/sheet_panel.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/dialogs.h"
#include "libui/shell/language.h"

#include <QDockWidget>
#include <QMenu>
#include <QToolBar>

namespace mortar::ui {

TilesWorkspace::TilesWorkspace(Document& document, const Shell& shell)
    : Workspace("tiles", tr("&Tiles"), shell), studio_(document), canvas_(new CanvasView(studio_)) {
    setCentralWidget(canvas_);
    setFocusProxy(canvas_);
    addTools();
    addCanvasControls();
    addSelectionCommands();
    auto* fill = new FillPanel(studio_, addFillCommands());
    addSheetCommands();
    addPaletteCommands();

    auto* preview = new PreviewPanel(studio_);
    QDockWidget* sheetDock =
        addDock("sheetDock", tr("Sheet and Roles"), new SheetPanel(studio_), Qt::LeftDockWidgetArea);
    QDockWidget* paletteDock =
        addDock("paletteDock", tr("Palette"), new PalettePanel(studio_), Qt::LeftDockWidgetArea);
    QDockWidget* fillDock = addDock("fillDock", tr("Pattern Fill"), scrolling(fill), Qt::RightDockWidgetArea);
    QDockWidget* previewDock = addDock("previewDock", tr("Preview"), preview, Qt::RightDockWidgetArea);
    resizeDocks({sheetDock, fillDock}, {250, 335}, Qt::Horizontal);
    resizeDocks({sheetDock, paletteDock, fillDock, previewDock}, {440, 190, 380, 250}, Qt::Vertical);

    connect(&studio_, &Studio::said, this, &Workspace::said);
    connect(canvas_, &CanvasView::placeChanged, this, &Workspace::placeChanged);
    connect(preview, &PreviewPanel::dungeonRequested, this,
            [this] { emit dungeonRequested(toText(studio_.sheet().name)); });
}

TilesWorkspace::~TilesWorkspace() {
    deletePanels();
}

bool TilesWorkspace::open(const QString& path) {

    return reportingErrors(this,
                           [&] { (isSheetFile(path) ? importSheet : importPalette)(this, studio_, path); });
}

void TilesWorkspace::addTools() {
    std::vector<Command> commands;
    for (const ToolKind& kind : toolKinds())
        commands.push_back({kind.name, kind.title, kind.key, kind.name, kind.explanation});
    shell().toolBar->addActions(addChoices(menu()->addMenu(tr("&Tools")), commands, 0, [this](int tool) {
        canvas_->setTool(toolKinds()[tool].make(studio_));
    }));
}

void TilesWorkspace::addCanvasControls() {
    QToolBar* bar = shell().toolBar;
    QSpinBox* brush =
        described(spinBox(1, 32, 1), "brushSize", tr("The size of pencil, eraser, line and rectangle."));
    brush->setPrefix(tr("Brush "));
    connect(brush, &QSpinBox::valueChanged, this,
            [this](int size) { studio_.set(&StudioOptions::brushSize, size); });
    addToToolBar(brush);
    own(bar->addSeparator());
    addCommand(menu(), {"smallerBrush", tr("Smaller Brush"), Qt::Key_BracketLeft},
               [brush] { brush->stepDown(); });
    addCommand(menu(), {"largerBrush", tr("Larger Brush"), Qt::Key_BracketRight},
               [brush] { brush->stepUp(); });

    const auto addOption = [this](const Command& command, bool StudioOptions::*option) {
        addLabelledButton(
            addSwitch(menu(), command, false, [this, option](bool on) { studio_.set(option, on); }));
    };
    addOption({"oneTile", tr("&One Tile"), Qt::Key_T, "one-tile", tr("Work on the current tile only.")},
              &StudioOptions::oneTile);
    addOption({"wrap", tr("&Wrap"), Qt::Key_W, "wrap",
               tr("Every tool runs over the edges, so that the result repeats with no seam.")},
              &StudioOptions::wrap);
    menu()->addSeparator();
    own(bar->addSeparator());

    bar->addAction(addZoomCommands(canvas_, [this] { canvas_->fitAll(); }));
    bar->addAction(addSwitch(shell().view,
                             {"pixelGrid", tr("&Pixel Grid"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, "pixel-grid"},
                             true, [this](bool on) { canvas_->setPixelGrid(on); }));
    bar->addAction(addSwitch(shell().view, {"tileGrid", tr("Tile &Grid"), Qt::CTRL | Qt::Key_G, "tile-grid"},
                             true, [this](bool on) { canvas_->setTileGrid(on); }));
    own(shell().view->addSeparator());
}

void TilesWorkspace::addSelectionCommands() {
    QMenu* edit = shell().edit;
    Selection* selection = &studio_.selection();
    addCommand(edit, {"cut", tr("Cu&t"), QKeySequence::Cut}, [selection] {
        selection->copy();
        selection->erase();
    });
    addCommand(edit, {"copy", tr("&Copy"), QKeySequence::Copy}, [selection] { selection->copy(); });
    addCommand(edit, {"paste", tr("&Paste"), QKeySequence::Paste}, [this, selection] {
        if (selection->paste())
            findChild<QAction*>("select")->setChecked(true);
        else
            emit said(tr("There is no image on the clipboard."));
    });
    addCommand(edit, {"erase", tr("&Erase Selection"), QKeySequence::Delete},
               [selection] { selection->erase(); });
    addCommand(edit, {"selectAll", tr("Select &All"), QKeySequence::SelectAll},
               [this] { studio_.set(&StudioOptions::selection, studio_.surface().box); });
    addCommand(edit, {"deselect", tr("&Deselect"), Qt::CTRL | Qt::Key_D},
               [this] { studio_.set(&StudioOptions::selection, std::nullopt); });
    addCommand(edit, {"flipAcross", tr("Flip &Horizontally"), Qt::SHIFT | Qt::Key_H},
               [selection] { selection->flip(true); });
    addCommand(edit, {"flipDown", tr("Flip &Vertically"), Qt::SHIFT | Qt::Key_V},
               [selection] { selection->flip(false); });
}

QList<QAction*> TilesWorkspace::addFillCommands() {
    const auto showSteps = [this] {
        const Rect canvas = studio_.fillCanvas().box;
        const Point pointed = canvas_->pointedPixel().value_or(studio_.tileBox().centre());
        if (!canvas.empty())
            FillStepsDialog(this, studio_, canvas.contains(pointed) ? pointed : canvas.centre()).exec();
    };
    return {
        addCommand(menu(),
                   {"reroll", tr("Othe&r Stones"), Qt::Key_R, nullptr, tr("Roll the previewed fill again.")},
                   [this] { studio_.set(&StudioOptions::seed, drawSeed()); }),
        addCommand(menu(),
                   {"showMeHow", tr("Show Me &How..."), Qt::Key_H, nullptr,
                    tr("Step through a fill of the region under the pointer.")},
                   showSteps),
        addCommand(menu(),
                   {"makeFloors",
                    tr("Make &Floor Variants..."),
                    {},
                    nullptr,
                    tr("Tiles that differ inside, and join with no seam.")},
                   [this] { addFloorVariants(this, studio_); }),
        addCommand(menu(),
                   {"makeWalls",
                    tr("Make Wall &Autotiles"),
                    {},
                    nullptr,
                    tr("The 47 tiles of a wall, from these settings.")},
                   [this] { addWallAutotiles(studio_); }),
    };
}

void TilesWorkspace::addSheetCommands() {
    menu()->addSeparator();
    addToolBarGap();
    shell().toolBar->addAction(
        addCommand(menu(), {"newSheet", tr("&New Sheet..."), Qt::CTRL | Qt::SHIFT | Qt::Key_N, "new"},
                   [this] { newSheet(this, studio_); }));
    QMenu* copies = menu()->addMenu(tr("&Copy a Built-in Tile Set"));
    for (int index = 0; index < std::ssize(builtInStoneStyles()); ++index)
        addCommand(copies, {"copyBuiltIn", toText(builtInStoneStyles()[index].name) + "..."},
                   [this, index] { newStoneworkSheet(this, studio_, index); });
    addCommand(menu(), {"importSheet", tr("&Import Sheet...")}, [this] {
        if (const QString path = askOpenPath(this, tr("Import Sheet"),
                                             fileFilter(tr("Images and Tiled tilesets"), sheetExtensions()));
            !path.isEmpty())
            importSheet(this, studio_, path);
    });
    addCommand(menu(), {"sheetProperties", tr("Sheet Name and Si&ze...")},
               [this] { editSheetProperties(this, studio_); });
    addCommand(menu(), {"removeSheet", tr("Remove Sheet")}, [this] {
        if (studio_.document().art().sheets.size() > 1)
            studio_.document().removeSheet(studio_.sheetIndex());
        else
            emit said(tr("A project keeps at least one sheet."));
    });
    addLabelledButton(addCommand(shell().file,
                                 {"saveSheet", tr("Save S&heet..."), Qt::CTRL | Qt::Key_E, "export",
                                  tr("As a PNG image or a Tiled tileset.")},
                                 [this] { saveSheet(this, studio_); }));
}

QMenu* TilesWorkspace::addPaletteMenu(const QString& title, bool withBuiltIns,
                                      const std::function<void(int)>& choose) {
    QMenu* list = menu()->addMenu(title);
    connect(list, &QMenu::aboutToShow, this, [this, list, withBuiltIns, choose] {
        list->clear();
        QStringList names = toTexts(paletteNames(studio_.document().art()))
                                .mid(withBuiltIns ? 0 : std::ssize(builtInPalettes()));
        for (int index = 0; index < names.size(); ++index)
            list->addAction(names[index].replace(u'&', "&&"), this,
                            [this, choose, index] { reportingErrors(this, [&] { choose(index); }); });
        if (names.isEmpty())
            list->addAction(tr("No palette has been imported"))->setEnabled(false);
    });
    return list;
}

void TilesWorkspace::addPaletteCommands() {
    const auto paletteAt = [this](int index) { return palettesOf(studio_.document().art())[index]; };
    menu()->addSeparator();
    addCommand(menu(), {"importPalette", tr("Import &Palette...")}, [this] {
        if (const QString path =
                askOpenPath(this, tr("Import Palette"),
                            fileFilter(tr("Palettes"), readPaletteExtensions()) + ";;" + tr("All files (*)"));
            !path.isEmpty())
            importPalette(this, studio_, path);
    });
    addCommand(menu(), {"exportPalette", tr("&Export Sheet's Palette...")},
               [this] { exportSheetPalette(this, studio_); });
    addCommand(menu(), {"keepPalette", tr("&Keep Sheet's Palette in the Project")},
               [this] { keepSheetPalette(studio_); });
    addPaletteMenu(tr("Change Palette &Mapping"), false,
                   [this](int index) { editMapping(this, studio_, index); });
    addPaletteMenu(tr("Remove Palette"), false,
                   [this](int index) { studio_.document().removePalette(index); });
    addPaletteMenu(tr("Reco&lour Sheet"), true, [this, paletteAt](int index) {
        recolourSheet(studio_, paletteAt(index));
    })->setObjectName("recolour");
    addPaletteMenu(tr("Con&vert Sheet to Palette"), true,
                   [this, paletteAt](int index) { convertSheet(studio_, paletteAt(index)); });
    addCommand(menu(), {"indexSheet", tr("Convert Sheet to Its Own Colo&urs")},
               [this] { convertSheet(studio_, std::nullopt); });
}

} // namespace mortar::ui
