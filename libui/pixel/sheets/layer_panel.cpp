#include "libui/pixel/sheets/layer_panel.h"

#include "libcore/art/sheet_layers.h"
#include "libui/pixel/sheets/layer_commands.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QListWidget>

namespace mortar::ui {

LayerPanel::LayerPanel(Studio& studio, const QList<QAction*>& commands)
    : studio_(studio), list_(described(new QListWidget, "layers",
                                       tr("Tools work on the chosen layer. Double-click to rename it."))),
      opacity_(described(slider(Layer::opaque), "opacity", tr("How much the layer covers those under it."))) {
    QBoxLayout* buttons = row({});
    for (QAction* command : commands) {
        auto* made = new QToolButton;
        made->setDefaultAction(command);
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
    while (list_->count() > count)
        delete list_->takeItem(0);
    while (list_->count() < count)
        list_->addItem(QString());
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

} // namespace mortar::ui
