#pragma once

#include "core/features/waits/pairing_notes.h"
#include "ui/session/background_update.h"

#include "core/table/column_table.h"
#include <QWidget>

namespace ember {

class LinkRow;
class ProfileTable;

// The latencies of system calls and block requests. A table that was not recorded is replaced by how to record it.
class CallsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit CallsPanel(Session& session);

private:
    struct Part {
        Paired what;
        ProfileTable* table;
        LinkRow* note;
        LinkRow* howToRecord;
    };

    struct Content {
        ColumnTable table;
        QString note;
    };

    void fill();
    static void fillPart(const Part& part, const std::shared_ptr<const Profile>& profile, Content content);

    std::array<Part, 2> m_parts;
    BackgroundUpdate m_update;
};

}  // namespace ember
