#include "libui/pixel/sheets/layer_panel.h"

#include "libcore/art/sheet_edits.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

LayerPanel::LayerPanel(Studio& studio, const QList<QAction*>& commands)
    : studio_(studio),
      list_(described(new QListWidget, "layers",
                      tr("The tools paint on the selected layer. Double-click a layer to rename it."))),
      opacity_(
          described(slider(Layer::opaque), "opacity", tr("How strongly this layer covers those under it."))) {
    QBoxLayout* buttons = row({});
    for (QAction* command : commands) {
        QToolButton* made = buttonOf(command);
        made->setAutoRaise(true);
        buttons->addWidget(made);
    }
    buttons->addStretch();
    setPanelLayout(this, column({buttons, list_, row({labelFor(opacity_, tr("Opacity")), opacity_})}));

    connect(&studio, &Studio::optionsChanged, this, &LayerPanel::refresh);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int line) { studio_.set(&StudioOptions::layer, list_->count() - 1 - line); });
    connect(list_, &QListWidget::itemChanged, this, &LayerPanel::takeEdit);
    connect(opacity_, &QSlider::valueChanged, this, [this](int opacity) {
        change(studio_.options().layer, tr("Change opacity"),
               [opacity](Layer& layer) { layer.opacity = opacity; });
    });
    refresh();
}

void LayerPanel::refresh() {
    const std::vector<Layer>& layers = studio_.sheet().layers;
    const int count = layerCount(studio_.sheet());
    const QSignalBlocker quietList(list_);
    const QSignalBlocker quietSlider(opacity_);
    setRowCount(list_, count);
    // An image that is its own one layer has nothing to be hidden from.
    const Qt::ItemFlags editing =
        layers.empty() ? Qt::NoItemFlags : Qt::ItemIsEditable | Qt::ItemIsUserCheckable;
    for (int layer = 0; layer < count; ++layer) {
        QListWidgetItem* item = list_->item(count - 1 - layer);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | editing);
        item->setText(layers.empty() ? firstLayerName() : toText(layers[layer].name));
        item->setCheckState(layers.empty() || layers[layer].visible ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(count - 1 - studio_.options().layer);
    opacity_->setEnabled(!layers.empty());
    opacity_->setValue(layers.empty() ? Layer::opaque : layers[studio_.options().layer].opacity);
}

void LayerPanel::change(int layer, const QString& description, const std::function<void(Layer&)>& edit) {
    const Layer& old = studio_.sheet().layers[layer];
    Layer changed{old.name, {}, old.visible, old.opacity};
    edit(changed);
    studio_.document().changeLayer(studio_.sheetIndex(), layer, std::move(changed), description);
}

void LayerPanel::takeEdit(const QListWidgetItem* item) {
    change(list_->count() - 1 - list_->row(item), tr("Change layer"), [item](Layer& layer) {
        layer.name = item->text().toStdString();
        layer.visible = item->checkState() == Qt::Checked;
    });
}

QString firstLayerName() {
    return Text::tr("Ground");
}

void addLayerAbove(Studio& studio) {
    const int under = studio.options().layer;
    const std::string name = phrase(Text::tr("Layer %1"), layerCount(studio.sheet()) + 1).toStdString();
    studio.changeSheet(Text::tr("Add layer"),
                       [&](Sheet& sheet) { addLayer(sheet, under, name, firstLayerName().toStdString()); });
    studio.set(&StudioOptions::layer, under + 1);
}

void duplicateCurrentLayer(Studio& studio) {
    const int layer = studio.options().layer;
    const QString old =
        studio.sheet().layers.empty() ? firstLayerName() : toText(studio.sheet().layers[layer].name);
    studio.changeSheet(Text::tr("Duplicate layer"), [&](Sheet& sheet) {
        duplicateLayer(sheet, layer, phrase(Text::tr("%1 copy"), old).toStdString(),
                       firstLayerName().toStdString());
    });
    studio.set(&StudioOptions::layer, layer + 1);
}

void removeCurrentLayer(Studio& studio) {
    if (layerCount(studio.sheet()) == 1)
        emit studio.said(Text::tr("A sheet keeps at least one layer."));
    else
        studio.changeSheet(Text::tr("Remove layer"),
                           [&studio](Sheet& sheet) { removeLayer(sheet, studio.options().layer); });
}

void mergeCurrentLayer(Studio& studio) {
    const int layer = studio.options().layer;
    if (layer == 0) {
        emit studio.said(Text::tr("There is no layer under this one."));
        return;
    }
    studio.changeSheet(Text::tr("Merge layer"), [layer](Sheet& sheet) { mergeLayerDown(sheet, layer); });
    studio.set(&StudioOptions::layer, layer - 1);
}

void raiseCurrentLayer(Studio& studio, int by) {
    const int layer = studio.options().layer;
    if (layer + by < 0 || layer + by >= layerCount(studio.sheet()))
        return;
    studio.changeSheet(Text::tr("Move layer"), [layer, by](Sheet& sheet) {
        std::swap(sheet.layers[layer], sheet.layers[layer + by]);
        flattenSheet(sheet, sheet.image.pixels.bounds());
    });
    studio.set(&StudioOptions::layer, layer + by);
}

} // namespace mortar::ui
