#include "libcore/files/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace mortar {
namespace {

class ForeignTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        return InEnglish::isActive() ? QString()
                                     : QTranslator::translate(context, source, disambiguation, count);
    }
};

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (QString code = wanted.section(u'-', 0, 0); languages().contains(code))
            return code;
    return languages()[0];
}

void install(QTranslator* translator, const QString& file, const QString& folder = ":/translations") {
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages() {
    return {"en", "de"};
}

void installTranslations(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = languages().contains(language) ? language : systemLanguage();
    QLocale::setDefault(QLocale(code));
    install(new QTranslator(application), "mortar_en");
    if (code == languages()[0])
        return;
    install(new ForeignTranslator(application), "qtbase_" + code,
            QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new ForeignTranslator(application), "mortar_" + code);
}

QLocale numberLocale() {
    return InEnglish::isActive() ? QLocale(QLocale::English) : QLocale();
}

} // namespace mortar
