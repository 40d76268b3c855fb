#include "ui/features/waits/calls_panel.h"

#include "core/features/waits/call_time_report.h"
#include "ui/kit/link_row.h"

#include "ui/kit/layouts.h"
#include "ui/session/profile_table.h"
#include <QClipboard>
#include <QGuiApplication>

namespace ember {

CallsPanel::CallsPanel(Session& session)
    : m_parts{Part{Paired::SystemCalls, new ProfileTable("systemCalls", tr("System calls")),
                   new LinkRow("systemCallNote", "warning"), new LinkRow("howToRecordSystemCalls", "footer")},
              Part{Paired::BlockRequests, new ProfileTable("blockRequests", tr("Block requests")),
                   new LinkRow("blockRequestNote", "warning"), new LinkRow("howToRecordBlockRequests", "footer")}},
      m_update(*this, session, [this] { fill(); }) {
    QBoxLayout* column = makeColumn(flush);
    setLayout(column);
    for (const Part& part : m_parts) {
        column->addWidget(part.note);
        column->addWidget(part.table, part.what == Paired::SystemCalls ? 2 : 1);
        part.table->setSelectionMode(QAbstractItemView::ExtendedSelection);
        part.table->enableSorting({}, TableView::Sorting::InPlace);
        part.table->attach(session);
    }
    for (const Part& part : m_parts)
        column->addWidget(part.howToRecord);
    column->addStretch();
    setFocusProxy(m_parts.front().table);
}

void CallsPanel::fill() {
    m_update.start(
        [](const Profile& profile) {
            const Recording& recording = profile.recording();
            return std::pair(Content{systemCallTable(systemCallTimes(recording, profile.filter()), guiStyle),
                                     pairingNote(recording, Paired::SystemCalls)},
                             Content{blockRequestTable(blockTimes(recording, profile.filter()), guiStyle),
                                     pairingNote(recording, Paired::BlockRequests)});
        },
        [this](const std::shared_ptr<const Profile>& profile, std::pair<Content, Content> contents) {
            fillPart(m_parts.front(), profile, std::move(contents.first));
            fillPart(m_parts.back(), profile, std::move(contents.second));
        });
}

void CallsPanel::fillPart(const Part& part, const std::shared_ptr<const Profile>& profile, Content content) {
    const Diagnostic absence = whyNone(profile->recording(), part.what);
    const bool isRecorded = absence.command.isEmpty();
    part.table->setPlaceholder(absence.cause);
    part.table->setContent(profile, std::move(content.table));
    part.table->setVisible(isRecorded);
    part.note->setContent(isRecorded ? content.note : QString());
    const auto copy = [command = absence.command] { QGuiApplication::clipboard()->setText(command); };
    part.howToRecord->setContent(isRecorded ? QString() : absence.message(), {{tr("Copy the command"), {}, copy}});
}

}  // namespace ember
