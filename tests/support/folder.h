#pragma once

#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"

#include <QDir>
#include <QTemporaryDir>

#include <map>

namespace mortar::test {

/// A scratch folder whose name has what paths trip over.
class Folder {
public:
    QString path() const { return folder_.path(); }
    QString operator/(const QString& name) const { return folder_.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const {
        writeFiles({{*this / name, bytes}});
        return *this / name;
    }
    QByteArray read(const QString& name) const { return readFile(*this / name, 1000); }
    QStringList names() const {
        return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    std::map<QString, QByteArray> contents() const {
        std::map<QString, QByteArray> files;
        for (const QString& name : QDir(path()).entryList(QDir::Files | QDir::Hidden))
            files[name] = read(name);
        return files;
    }

private:
    QTemporaryDir folder_{QDir::temp().filePath("mortar 迷宮 & co XXXXXX")};
};

} // namespace mortar::test
