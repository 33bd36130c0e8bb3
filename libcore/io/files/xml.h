#pragma once

#include "libcore/io/files/text.h"

#include <QXmlStreamWriter>

namespace mortar {

struct Attribute {
    template <typename Value>
    Attribute(const char* key, const Value& value) : name(key), text(toText(value)) {}
    Attribute(const char* key, const char* value) : name(key), text(value) {}

    QString name;
    QString text;
};
using Attributes = std::vector<Attribute>;

/// Writes an indented XML document into `bytes`. It is complete once every element is closed.
class XmlWriter {
public:
    explicit XmlWriter(QByteArray& bytes) : xml_(&bytes) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
    }

    void open(const char* element, const Attributes& attributes = {}) {
        xml_.writeStartElement(element);
        for (const Attribute& attribute : attributes)
            xml_.writeAttribute(attribute.name, attribute.text);
    }
    void close() { xml_.writeEndElement(); }
    void leaf(const char* element, const Attributes& attributes) {
        open(element, attributes);
        close();
    }
    void text(const QString& characters) { xml_.writeCharacters(characters); }

private:
    QXmlStreamWriter xml_;
};

} // namespace mortar
