#pragma once

#include "core/base/file.h"

#include <QProcess>

namespace ember {

// Tidies an unfinished recording if this process dies without running its destructors, as by SIGKILL: once perf has
// closed the file, it is removed if it is empty, and otherwise loses the values of these NAME=VALUE. This same
// executable does it, started again.
class PartialFileGuard {
public:
    PartialFileGuard(const Path& recording, const QStringList& environment);
    ~PartialFileGuard();  // leaves the file as it is
    Q_DISABLE_COPY_MOVE(PartialFileGuard)

private:
    QProcess m_helper;
};

}  // namespace ember
