#pragma once

#include <QString>

#include <stdexcept>

namespace mortar {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Bad usage or bad input. The message names the file, the place in it and the cause.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input was sound, but the job could not be done.
class JobError : public Error {
public:
    using Error::Error;
};

} // namespace mortar
