#include "libcore/io/files/output_file.h"

#include "libcore/io/files/file_transaction.h"

#include <QFile>

namespace mortar {

QStringList writeFiles(const std::vector<OutputFile>& files, const QStringList& inputs) {
    FileTransaction transaction(inputs);
    transaction.add(files);
    return transaction.commit();
}

Messages warningsIn(const std::vector<OutputFile>& files) {
    Messages warnings;
    for (const OutputFile& file : files)
        for (const Message& warning : file.warnings)
            warnings.push_back(warning.at({file.path.toStdString()}));
    return warnings;
}

Messages warningsOfKept(const QStringList& paths) {
    Messages warnings;
    for (const QString& path : paths)
        warnings.push_back(Message::tr("%1 was kept as it is: Mortar did not write it, or it has changed "
                                       "since. Remove it to get a new one.")
                               .with(path));
    return warnings;
}

bool wouldChange(const OutputFile& file) {
    QFile present(file.path);
    return present.exists() && (present.size() != file.bytes.size() || !present.open(QIODevice::ReadOnly) ||
                                present.readAll() != file.bytes);
}

} // namespace mortar
