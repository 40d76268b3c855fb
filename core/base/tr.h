#pragma once

#include <QCoreApplication>

namespace ember {

// Translates text outside QObject classes: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ember::Tr)
};

}  // namespace ember
