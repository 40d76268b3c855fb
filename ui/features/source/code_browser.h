#pragma once

#include "ui/features/source/assembly_model.h"
#include "ui/session/session.h"
#include "ui/session/source_settings.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QSplitter;

namespace ember {

class ElidedLabel;
class LinkRow;
class ListingView;
class SourcePane;

// One function's source and assembly side by side, with their selections linked and the ways on to other functions.
class CodeBrowser final : public QWidget {
    Q_OBJECT

public:
    enum class Panes : std::uint8_t { Source, Both, Assembly };

    CodeBrowser(Session& session, SourceSettings& settings);

    void setContent(AnnotatedCode code);               // for the same function, it stays where it is
    void goTo(const std::optional<SourceLine>& line);  // without one, to the hottest
    void setPanes(Panes panes);                        // one that has nothing to show is hidden all the same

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
    bool m_isFollowing = false;       // one pane follows the other, and must not lead it back
    bool m_isAssemblyActive = false;  // it had the focus last

    ElidedLabel* m_name;
    QLineEdit* m_sought;
    QAction* m_edit;
    LinkRow* m_absence;
    LinkRow* m_ownCallers;
    LinkRow* m_callees;
    QSplitter* m_splitter;
    SourcePane* m_source;
    AssemblyModel* m_assemblyModel;
    ListingView* m_assembly;
};

}  // namespace ember
