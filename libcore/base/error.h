#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/base/text/message.h"

#include <stdexcept>

namespace mortar {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.in(english)), message_(std::move(message)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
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

/// Long work was asked to stop, and has no result.
class Stopped : public Error {
public:
    Stopped() : Error(Message::tr("The job was stopped.")) {}
};

/// Within a `catch`: what to tell the user of the exception, whatever its type.
Message describeException();

} // namespace mortar
