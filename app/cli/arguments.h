#pragma once

#include "libcore/base/effort.h"
#include "libcore/base/random.h"
#include "libcore/serialize/project.h"
#include "libui/shell/language.h"

#include <QCommandLineParser>

#include <span>

namespace mortar::cli {

/// A subcommand's parsed arguments. Every accessor throws an InputError that names the flag and its value.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    bool has(const QString& flag) const { return parser_.isSet(flag); }
    QString text(const QString& flag) const { return parser_.value(flag); }
    QStringList texts(const QString& flag) const { return parser_.values(flag); }
    QStringList flags() const { return parser_.optionNames(); }
    QStringList files() const { return parser_.positionalArguments(); }
    /// The file that the subcommand must be given.
    QString file() const;
    void require(const QString& flag) const;

    /// Without the flag, the default that was declared for it.
    int integer(const QString& flag, int least, int most) const;
    /// Two whole numbers with `separator` between them.
    Point pair(const QString& flag, QChar separator, const QString& example) const {
        return pairs(flag, separator, example).back();
    }
    /// One for each time that the flag is given.
    std::vector<Point> pairs(const QString& flag, QChar separator, const QString& example) const;
    int choice(const QString& flag, std::span<const std::string_view> keywords) const;

    /// Without `--seed` or `--seed-from`, a new one.
    Seed seed() const;
    void requireSeed() const;
    /// What `--recipe` names.
    OpenedFile recipeFile() const;
    /// With the values of `--with`, and its art as the source files have it now. Throws InputError if its
    /// recipe has a fault.
    OpenedFile loadSound(const QString& nameOrPath) const;
    /// The same without the check.
    OpenedFile load(const QString& nameOrPath) const;

    Effort effort() const;
    /// If `--palette` or `--tileset` names a file, that is added to the project's art. Without either, its
    /// own choice.
    LookChoice look(Project& project) const;
    /// The files that a project was read from: the one at `path`, and those of its art and its rooms.
    static QStringList inputs(const OpenedFile& file, const QString& path);

    [[noreturn]] void fail(const QString& flag, const Message& cause) const;

private:
    const QCommandLineParser& parser_;
};

/// Writes to standard error.
void warn(const Messages& warnings);

// Options that several subcommands share.
QCommandLineOption seedOption();
QCommandLineOption seedFromOption();
QCommandLineOption withOption();
QCommandLineOption recipeOption();
QCommandLineOption jsonOption();
QCommandLineOption threadsOption();
QCommandLineOption maxAttemptsOption();
QCommandLineOption paletteOption();
QCommandLineOption tileSetOption();
QCommandLineOption wallsOption();
QCommandLineOption outputOption(const QString& description);

} // namespace mortar::cli
