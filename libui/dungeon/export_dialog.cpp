#include "libui/dungeon/export_dialog.h"

#include "libcore/art/looks.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/svg/design_map.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPainter>
#include <QSettings>
#include <QSvgRenderer>

namespace mortar::ui {
namespace {

constexpr QSize previewSize{800, 600};

QImage previewOf(const Pin& pin, const Art& art, const ExportSettings& settings, const OutputFile& first) {
    const QString extension = extensionOf(first.path);
    if (extension == "svg" || extension == "pdf") {
        QSvgRenderer map(designMapSvg(*pin.dungeon, 0));
        QImage picture(map.defaultSize().scaled(2 * previewSize, Qt::KeepAspectRatio), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        map.render(&painter);
        return picture;
    }
    if (extension == "dot")
        return planThumbnail(pin.dungeon->recipe, pin.dungeon->attempt, previewSize, 1);
    if (exportFormatOf(first.path).isPicture() && settings.picture.perRoom)
        return QImage::fromData(first.bytes);
    return mapThumbnail(pin.dungeon, lookOfPin(pin, art), previewSize,
                        exportFormatOf(first.path).isPicture() && settings.picture.overlays);
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Pin pin, const Document& document)
    : QDialog(parent), pin_(std::move(pin)),
      art_(waitFor([&document] { return std::make_shared<const Art>(document.art()); })),
      inputs_(document.sources()), dungeonFiles_(document.dungeonFiles()),
      format_(described(new QComboBox, "exportFormat", tr("The program or purpose that the file is for."))),
      folder_(described(new QLineEdit, "exportFolder", tr("Where the files go."))),
      name_(described(new QLineEdit, "exportName",
                      tr("{recipe} and {seed} stand for the recipe's name and the seed. Where each floor "
                         "gets a file, {floor} stands for its number."))),
      scale_(described(spinBox(1, PictureOptions::largestScale, 1), "exportScale",
                       tr("How many times each pixel is enlarged."))),
      perRoom_(described(new QCheckBox(tr("One image for each &room")), "exportPerRoom",
                         tr("For a map too large for one image, or a game that loads room by room."))),
      overlays_(described(new QCheckBox(tr("&Overlays")), "exportOverlays",
                          tr("Draw names, doors, locks and the exit path over the map."))),
      linksTileset_(described(new QCheckBox(tr("Refer to my own &tileset file")), "exportLinksTileset",
                              tr("The map uses the .tsx or .tsj that the sheet came from, with its tile ids, "
                                 "properties and animations."))),
      list_(described(tableList(), "exportFiles", tr("The files that will be written."))),
      note_(named(plainLabel(), "exportNote")),
      preview_(new Drawing(
          [this](QPainter& painter, const QRectF& box) { drawFittedImage(painter, box, picture_); })) {
    setWindowTitle(
        phrase(tr("Export Attempt %1 of Seed %2"), pin_.dungeon->attempt.number, pin_.dungeon->attempt.seed));
    preview_->setMinimumSize(480, 360);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    export_ = described(buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole), "exportNow",
                        tr("Write all of these files."));

    setLayout(row({Grow{column({makeChoices(), list_, note_, buttons}), 3}, Grow{preview_, 4}}));
    export_->setDefault(true);
    resize(1040, 480);
    restoreChoices();

    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
    connect(scale_, &QSpinBox::valueChanged, this, &ExportDialog::prepare);
    for (const QLineEdit* field : {folder_, name_})
        connect(field, &QLineEdit::textChanged, this, &ExportDialog::prepare);
    for (const QCheckBox* box : {perRoom_, overlays_, linksTileset_})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::prepare);
    prepare();
}

QLayout* ExportDialog::makeChoices() {
    for (const ExportFormat& format : exportFormats())
        format_->addItem(phrase("%1 (.%2)", format.title, format.extension), format.extension);
    scale_->setSuffix("x");
    auto* form = new QFormLayout;
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("Folder"), row({folder_, button("browse", tr("&Browse..."), tr("Choose the folder."),
                                                    [this] { browse(); })}));
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("Picture"), row({scale_, perRoom_, overlays_}));
    form->addRow(tr("Tiled"), linksTileset_);
    return form;
}

void ExportDialog::restoreChoices() {
    const QSettings stored;
    format_->setCurrentIndex(std::max(0, format_->findData(stored.value("export/format").toString())));
    folder_->setText(stored.value("export/folder", QDir::currentPath()).toString());
    name_->setText(stored.value("export/name", "{recipe}-{seed}").toString());
    const int scale = stored.value("export/scale").toInt();
    scale_->setValue(scale <= PictureOptions::largestScale ? scale : 1);
    perRoom_->setChecked(stored.value("export/perRoom").toString() == "true");
    linksTileset_->setChecked(stored.value("export/linksTileset").toString() == "true");
    overlays_->setChecked(stored.value("export/overlays").toString() == "true");
}

void ExportDialog::browse() {
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Export To"), folder_->text());
        !folder.isEmpty())
        folder_->setText(folder);
}

ExportSettings ExportDialog::settings() const {
    const QString extension = u'.' + format_->currentData().toString();
    const QString name = name_->text().trimmed();
    return {{QDir(folder_->text())
                 .filePath(name.endsWith(extension, Qt::CaseInsensitive) ? name : name + extension)},
            {scale_->value(), perRoom_->isChecked(), overlays_->isChecked()},
            linksTileset_->isEnabled() && linksTileset_->isChecked(),
            inputs_,
            dungeonFiles_};
}

void ExportDialog::prepare() {
    for (QWidget* option : std::initializer_list<QWidget*>{scale_, perRoom_, overlays_})
        option->setEnabled(exportFormats()[format_->currentIndex()].isPicture());
    const auto isLinkable = [this](const Sheet& sheet) {
        return sheet.name == pin_.look.tileSet && isTilesetFile(toText(sheet.source));
    };
    linksTileset_->setEnabled(exportFormats()[format_->currentIndex()].isTiled() &&
                              std::ranges::any_of(art_->sheets, isLinkable));
    files_.clear();
    job_.cancel();
    const bool hasName = !name_->text().trimmed().isEmpty();
    showPrepared(hasName ? tr("Preparing...") : tr("Type a name."));
    if (!hasName)
        return;
    job_.start([this, pin = pin_, art = art_, wanted = settings()](const Job::Channel& channel) {
        const std::vector<OutputFile> files = exportFiles(pin, *art, wanted);
        std::vector<bool> differs;
        std::ranges::transform(files, std::back_inserter(differs), wouldChange);
        channel.send([this, files, differs, picture = previewOf(pin, *art, wanted, files[0])] {
            files_ = files;
            differs_ = differs;
            picture_ = picture;
            showPrepared({});
        });
    });
}

void ExportDialog::showPrepared(const QString& problem) {
    std::vector<QStringList> rows;
    int replaced = 0;
    for (const OutputFile& file : files_) {
        const bool differs = differs_[rows.size()];
        replaced += differs && !file.isOurs ? 1 : 0;
        rows.push_back({QFileInfo(file.path).fileName(), locale().formattedDataSize(file.bytes.size(), 0),
                        differs ? (file.isOurs ? tr("edited since, so not replaced") : tr("will be replaced"))
                        : QFile::exists(file.path) ? tr("unchanged")
                                                   : tr("new")});
    }
    showTable(list_, {tr("File"), tr("Size"), {}}, rows);
    QStringList notes{
        replaced > 0 ? toText(Message::tr("%n {file|files} will be replaced.", nullptr, replaced)) : problem};
    for (const Message& warning : files_.empty() ? Messages() : files_[0].warnings)
        notes << toText(capitalised(toText(warning).toStdString()));
    for (const Outcome reason : pin_.dungeon->attempt.verdict.violations)
        notes << phrase(tr("Warning, %1: %2"), outcomeTitle(pin_.dungeon->recipe, reason),
                        explainOutcome(pin_.dungeon->recipe, pin_.dungeon->attempt, reason));
    notes.removeAll(QString());
    note_->setText(notes.join(u'\n'));
    export_->setEnabled(!files_.empty());
    preview_->update();
}

void ExportDialog::accept() {
    if (files_.empty() || !reportingErrors(this, [this] {
            kept_ = waitFor([files = files_, wanted = settings()] { return writeExport(files, wanted); });
        }))
        return;
    QSettings stored;
    stored.setValue("export/format", format_->currentData());
    stored.setValue("export/folder", folder_->text());
    stored.setValue("export/name", name_->text());
    stored.setValue("export/scale", scale_->value());
    stored.setValue("export/perRoom", perRoom_->isChecked());
    stored.setValue("export/overlays", overlays_->isChecked());
    stored.setValue("export/linksTileset", linksTileset_->isChecked());
    QDialog::accept();
}

} // namespace mortar::ui
