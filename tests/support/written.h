#pragma once

#include <QBuffer>

namespace ember {

// What `write` puts into the device that it is given.
template <class Write>
std::string written(Write write) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    write(out);
    return out.data().toStdString();
}

}  // namespace ember
