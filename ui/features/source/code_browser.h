#pragma once

#include "ui/features/source/assembly_model.h"
#include "ui/session/session.h"
#include "ui/session/source_settings.h"

#include <QWidget>

class QLineEdit;
class QMenu;

namespace ember {

class ElidedLabel;
class LinkRow;
class ListingView;
class SourcePane;

// One function's source and assembly side by side, with linked selections and links to other functions.
class CodeBrowser final : public QWidget {
    Q_OBJECT

public:
    enum class Panes : std::uint8_t { Source, Both, Assembly };

    CodeBrowser(Session& session, SourceSettings& settings);

    void setContent(AnnotatedCode code);               // keeps the position if the function is the same
    void goTo(const std::optional<SourceLine>& line);  // without a line, to the hottest
    void setPanes(Panes panes);                        // an empty pane stays hidden

    void startFinding();
    void findNext(int step);

private:
    QWidget* makeHeader();
    void connectPanes();
    void showPanes();
    void showOwnCallers();
    void showCallees(const CodeCost& cost);
    void followLine(const SourceLine& line);
    void followInstruction(int row);
    void openRow(const ListingView& view, int row);
    void fillMenu(QMenu& menu, const CodeCost& cost);
    void leaveFor(FunctionId function, const std::optional<SourceLine>& line = std::nullopt);
    void edit();
    ListingView& activeView() const;

    Session* m_session;
    AnnotatedCode m_code;
    Panes m_panes = Panes::Both;
    bool m_isFollowing = false;       // one pane is following the other, and must not signal back
    bool m_isAssemblyActive = false;  // it had the focus last

    ElidedLabel* m_name;
    QLineEdit* m_sought;
    QAction* m_edit;
    LinkRow* m_absence;
    LinkRow* m_ownCallers;
    LinkRow* m_callees;
    SourcePane* m_source;
    AssemblyModel* m_assemblyModel;
    ListingView* m_assembly;
};

}  // namespace ember
