#include "libcore/words/art_words.h"

#include "libcore/files/text.h"

namespace mortar {

QString artName(std::string_view keyword) {
    static constexpr std::array known{
        QT_TRANSLATE_NOOP("mortar::Art", "floor"),         QT_TRANSLATE_NOOP("mortar::Art", "paving"),
        QT_TRANSLATE_NOOP("mortar::Art", "carpet"),        QT_TRANSLATE_NOOP("mortar::Art", "door"),
        QT_TRANSLATE_NOOP("mortar::Art", "locked door"),   QT_TRANSLATE_NOOP("mortar::Art", "water"),
        QT_TRANSLATE_NOOP("mortar::Art", "spikes"),        QT_TRANSLATE_NOOP("mortar::Art", "wall"),
        QT_TRANSLATE_NOOP("mortar::Art", "bricks"),        QT_TRANSLATE_NOOP("mortar::Art", "coin block"),
        QT_TRANSLATE_NOOP("mortar::Art", "pillar"),        QT_TRANSLATE_NOOP("mortar::Art", "statue"),
        QT_TRANSLATE_NOOP("mortar::Art", "tomb"),          QT_TRANSLATE_NOOP("mortar::Art", "bookshelf"),
        QT_TRANSLATE_NOOP("mortar::Art", "barrel"),        QT_TRANSLATE_NOOP("mortar::Art", "shaded floor"),
        QT_TRANSLATE_NOOP("mortar::Art", "wall ornament"), QT_TRANSLATE_NOOP("mortar::Art", "bat"),
        QT_TRANSLATE_NOOP("mortar::Art", "boss"),          QT_TRANSLATE_NOOP("mortar::Art", "campfire"),
        QT_TRANSLATE_NOOP("mortar::Art", "candelabra"),    QT_TRANSLATE_NOOP("mortar::Art", "exit"),
        QT_TRANSLATE_NOOP("mortar::Art", "fallen-archer"), QT_TRANSLATE_NOOP("mortar::Art", "fallen-knight"),
        QT_TRANSLATE_NOOP("mortar::Art", "fallen-mage"),   QT_TRANSLATE_NOOP("mortar::Art", "fallen-rogue"),
        QT_TRANSLATE_NOOP("mortar::Art", "fire-fish"),     QT_TRANSLATE_NOOP("mortar::Art", "heart"),
        QT_TRANSLATE_NOOP("mortar::Art", "key"),           QT_TRANSLATE_NOOP("mortar::Art", "marker"),
        QT_TRANSLATE_NOOP("mortar::Art", "mini-boss"),     QT_TRANSLATE_NOOP("mortar::Art", "player"),
        QT_TRANSLATE_NOOP("mortar::Art", "shopkeeper"),    QT_TRANSLATE_NOOP("mortar::Art", "skeleton"),
        QT_TRANSLATE_NOOP("mortar::Art", "slime"),         QT_TRANSLATE_NOOP("mortar::Art", "speed-boost"),
        QT_TRANSLATE_NOOP("mortar::Art", "spread-shot"),   QT_TRANSLATE_NOOP("mortar::Art", "ink"),
        QT_TRANSLATE_NOOP("mortar::Art", "cloth"),         QT_TRANSLATE_NOOP("mortar::Art", "moss"),
        QT_TRANSLATE_NOOP("mortar::Art", "gold"),          QT_TRANSLATE_NOOP("mortar::Art", "fire"),
        QT_TRANSLATE_NOOP("mortar::Art", "bone"),          QT_TRANSLATE_NOOP("mortar::Art", "wood"),
        QT_TRANSLATE_NOOP("mortar::Art", "magic"),         QT_TRANSLATE_NOOP("mortar::Art", "cobbles"),
        QT_TRANSLATE_NOOP("mortar::Art", "flagstones"),    QT_TRANSLATE_NOOP("mortar::Art", "rubble"),
        QT_TRANSLATE_NOOP("mortar::Art", "gravel"),        QT_TRANSLATE_NOOP("mortar::Art", "pebbles"),
    };
    const auto* const found = std::find(known.begin(), known.end(), keyword);
    return found == known.end() ? toText(keyword) : QCoreApplication::translate("mortar::Art", *found);
}

} // namespace mortar
