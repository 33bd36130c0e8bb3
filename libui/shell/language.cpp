#include "libui/shell/language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace mortar {
namespace {

class InstalledLanguage : public Language {
public:
    std::string translate(const char* source, const char* comment, int count) const override {
        return QCoreApplication::translate("mortar::Message", source, comment, count).toStdString();
    }
    std::string number(double value, int decimals) const override {
        return QLocale().toString(value, 'f', decimals).toStdString();
    }
};

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (QString code = wanted.section(u'-', 0, 0); languages().contains(code))
            return code;
    return languages()[0];
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages() {
    return {"en", "de"};
}

void installTranslations(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = languages().contains(language) ? language : systemLanguage();
    QLocale::setDefault(QLocale(code));
    if (code == languages()[0])
        return;
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("mortar_" + code, ":/translations");
}

const Language& userLanguage() {
    static const InstalledLanguage language;
    return language;
}

} // namespace mortar
