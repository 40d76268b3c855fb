#pragma once

#include "core/base/diagnostic.h"
#include "core/query/grouping.h"
#include "core/query/views.h"
#include "ui/session/document_loader.h"

namespace ember {

// The open recording and the one ViewState that all views share. Views change it here, and follow its signals.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    // What was open stays until the new file has loaded, so a failure or a cancellation loses nothing.
    void open(const Path& path, const SymbolSearch& symbols = {}) { openMerged({path}, symbols); }
    void openMerged(const std::vector<Path>& paths, const SymbolSearch& symbols = {}, const Path& baseline = {});
    bool canReload() const { return m_profile && std::ranges::count(m_profile->document()->opened().paths, "-") == 0; }
    void reload();
    void reloadWith(const SymbolSearch& symbols);
    void cancelLoading() { m_loader.cancel(); }
    void close();
    const Progress* loadingProgress() const { return m_loader.progress(); }  // null unless loading
    void setPendingView(SavedView view) { m_loader.setPendingView(std::move(view)); }

    // These keep the view. The baseline stays in memory, so its file may be overwritten.
    void compareWith(const Path& baseline);
    void openAndCompare(const Path& path);  // what is open becomes the baseline
    // Another run of the open program keeps the view too, and what is loaded already is not read again.
    void openRun(const Path& run, const Path& baseline);
    void swapSides();
    void stopComparing();
    Basis basis() const { return m_basis; }
    void setBasis(Basis basis);
    void followOwnership();  // call after the stored ownership has changed

    // Null while nothing is open. After a change of filter it lags behind the view, until `profileChanged`.
    const std::shared_ptr<const Profile>& profile() const { return m_profile; }

    const ViewState& view() const { return m_view; }
    void navigate(ViewState view);  // a step that Back undoes
    void amend(ViewState view);     // a change within the current step
    // A whole gesture is one step, however many events it takes.
    void glide(ViewState view, bool continues) { continues ? amend(std::move(view)) : navigate(std::move(view)); }
    bool canGoBack() const { return !m_past.empty(); }
    bool canGoForward() const { return !m_future.empty(); }
    void goBack() { travel(m_past, m_future); }
    void goForward() { travel(m_future, m_past); }

    // These are steps that Back undoes.
    void setFilter(Filter filter);
    void addStep(FilterStep step) { setFilter(m_view.filter.with(std::move(step))); }
    void showEvent(EventId event) { setFilter({event, m_view.filter.steps}); }
    // Derives the event from a tracepoint's fields if needed. That replaces the document, and so clears the history.
    void showEventNamed(const std::string& name);

    void select(FunctionId function);
    std::optional<FunctionId> selectedFunction() const { return m_selectedFunction; }
    // Selects it or nothing, in a step that Back undoes.
    void walkTo(std::optional<FunctionId> function, std::optional<SourceLine> line = std::nullopt);
    // The same, and asks for its source to be shown.
    void showSource(FunctionId function, std::optional<SourceLine> line = std::nullopt);
    // The same, switching to an event that includes waits: under CPU time, such a line would have no cost.
    void showWaitingLine(FunctionId function, SourceLine line);
    // The same for a double click: with Just my code, library code leads to the user's line that calls it.
    void activate(FunctionId function);
    // Selects the interval there, in a step that Back undoes, and asks for the timeline to show it.
    void showMoment(Moment moment);
    void clearMoment();
    void showView(ViewId view) { emit pageRequested(view.name()); }

signals:
    void loadingStarted(const ember::Path& path);
    // A preview of a file that is slow to load. It never becomes `profile`, so nothing partial is reported or saved.
    void previewReady(const std::shared_ptr<const ember::Profile>& profile);
    void loadingEnded();
    void failed(const QString& message);
    void documentChanged();            // all ids are invalid; profileChanged and viewChanged follow
    void viewReset(bool isOtherFile);  // precedes documentChanged if the view is not kept
    void profileChanged();
    void viewChanged();

    // A page emits these to navigate elsewhere, and the page or part of the shell that can respond does.
    void pageRequested(const std::string& name);  // also emitted for a saved file or the preview
    void sourceRequested();
    void momentRequested();
    void callersRequested();  // of the selected function
    void groupingRequested(ember::Grouping grouping);
    void settingsRequested();
    void healthRequested();
    void repeatsRequested();  // to record the open program several times, and compare that
    void trialRequested();    // to record it and its baseline in turns
    void remedyRequested(ember::Diagnostic::Action remedy);  // one that consists of recording again

private:
    using Part = DocumentLoader::Part;

    // Shows the event of that name, or else the current one.
    void loadKeepingView(Part shown, Part baseline, const std::optional<std::string>& eventName = std::nullopt);
    void take(const DocumentLoader::Result& loaded);
    void replaceDocument(std::shared_ptr<const Profile> profile, ViewState view);
    void travel(std::vector<ViewState>& from, std::vector<ViewState>& to);
    void findSelectedFunction();
    void followFilter();

    std::shared_ptr<const Profile> m_profile;
    ViewState m_view;
    Basis m_basis = Basis::Absolute;
    std::optional<FunctionId> m_selectedFunction;
    std::vector<ViewState> m_past;
    std::vector<ViewState> m_future;
    DocumentLoader m_loader;
    LatestJob m_filtering;
    LatestJob m_activating;
};

}  // namespace ember
