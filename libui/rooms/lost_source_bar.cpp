#include "libcore/io/files/file_names.h"
#include "libcore/io/rooms/source_loading.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/theme/flat_style.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

/// Its settings and corrections go with it.
void locateSource(QWidget* parent, RoomsEditor& editor) {
    const int lost = editor.lostSource();
    SourceSettings settings = editor.recipe().sources[lost].settings;
    const QString title = Text::tr("Locate Rooms");
    const QString path = (sourceExtensions() << "json").contains(extensionOf(toText(settings.path)))
                             ? askForSourceFile(parent, title)
                             : askFolder(parent, title);
    if (path.isEmpty())
        return;
    const Source found = waitFor([&] {
        const Source guessed = guessSources({path})[0];
        settings.path = guessed.settings.path;
        return makeSource(settings, guessed.read->kit);
    });
    editor.edit(Text::tr("Locate rooms"), [&](Recipe& recipe) { recipe.sources[lost] = found; });
}

} // namespace

QString askForSourceFile(QWidget* parent, const QString& title) {
    return askOpenPath(
        parent, title,
        fileFilter(Text::tr("LDtk projects, and Tiled maps and worlds"), sourceExtensions() << "json"));
}

QWidget* makeLostSourceBar(RoomsEditor& editor) {
    QLabel* cause = plainLabel();
    auto* locate = described(new QPushButton(Text::tr("Locate...")), "locateSource",
                             Text::tr("Say where these rooms are now. Their settings are kept."));
    markAsPrimary(locate);
    QWidget* bar = packed(row({Grow{cause}, locate}));
    QObject::connect(locate, &QPushButton::clicked, bar,
                     [bar, &editor] { reportingErrors(bar, [&] { locateSource(bar, editor); }); });
    QObject::connect(&editor, &RoomsEditor::changed, bar, [bar, cause, &editor] {
        const int lost = editor.lostSource();
        bar->setVisible(lost != none);
        if (lost != none)
            cause->setText(toText(editor.recipe().sources[lost].kit().failure));
    });
    return bar;
}

} // namespace mortar::ui
