#include "ui/session/session.h"

#include "core/base/run_files.h"
#include "core/features/source/annotation.h"
#include "core/model/field_choice.h"
#include "core/query/filter/default_event.h"
#include "ui/session/user_settings.h"

namespace ember {
namespace {

// Another run has other processes and threads.
ViewState forAnotherRun(ViewState view) {
    view.filter = view.filter.without<ByProcess>().without<ByThread>().without<BySource>().without<TimeRange>();
    view.zoom.clear();
    view.span = {};
    view.selection.reset();
    view.line.reset();
    return view;
}

std::vector<std::string> fieldEventsWith(const Recording& recording, const std::string& name) {
    std::vector<std::string> names;
    for (const Event& event : recording.events()) {
        if (FieldChoice::of(event))
            names.push_back(event.name);
    }
    names.push_back(name);
    return names;
}

}  // namespace

Session::Session(QObject* parent) : QObject(parent) {
    connect(&m_loader, &DocumentLoader::started, this, &Session::loadingStarted);
    connect(&m_loader, &DocumentLoader::previewReady, this, &Session::previewReady);
    connect(&m_loader, &DocumentLoader::loaded, this, &Session::take);
    connect(&m_loader, &DocumentLoader::cancelled, this, &Session::loadingEnded);
    connect(&m_loader, &DocumentLoader::failed, this, [this](const QString& message) {
        emit loadingEnded();
        emit failed(message);
    });
}

void Session::openMerged(const std::vector<Path>& paths, const SymbolSearch& symbols, const Path& baseline) {
    m_loader.start({{paths, symbols}, baseline.empty() ? Part() : Part{{baseline}, symbols}, m_basis});
}

void Session::compareWith(const Path& baseline) {
    loadKeepingView(Part::of(m_profile->document()->opened()), {{baseline}, m_profile->document()->symbols()});
}

void Session::openAndCompare(const Path& path) {
    if (!m_profile) {
        open(path);
        return;
    }
    loadKeepingView({{path}, m_profile->document()->symbols()}, Part::of(m_profile->document()->opened()));
}

void Session::openRun(const Path& run, const Path& baseline) {
    if (!m_profile || seriesOf(m_profile->document()->path()) != seriesOf(run)) {
        openMerged({run}, {}, baseline);
        return;
    }
    const Document& document = *m_profile->document();
    const auto partFor = [&](const Path& path) {
        for (const std::optional<OpenedRecording>& opened : {std::optional(document.opened()), document.baseline()}) {
            if (opened && opened->paths == std::vector{path})
                return Part::of(opened);
        }
        return path.empty() ? Part() : Part{{path}, document.symbols()};
    };
    ViewState view = run == document.path() ? m_view : forAnotherRun(m_view);
    view.selection = m_view.selection;
    const std::string& event = m_profile->event().name;
    m_loader.start({partFor(run), partFor(baseline), m_basis,
                    DocumentLoader::KeptView{view, event, fieldEventsWith(m_profile->recording(), event)}});
}

void Session::swapSides() {
    loadKeepingView(Part::of(m_profile->document()->baseline()), Part::of(m_profile->document()->opened()));
}

void Session::stopComparing() {
    loadKeepingView(Part::of(m_profile->document()->opened()), {});
}

void Session::setBasis(Basis basis) {
    if (std::exchange(m_basis, basis) != basis && m_profile)
        followFilter();
}

void Session::followOwnership() {
    if (m_profile && m_profile->ownership() != m_view.filter.ownershipOr(storedOwnership()))
        followFilter();
}

void Session::reload() {
    if (m_profile)
        reloadWith(m_profile->document()->symbols());
}

void Session::reloadWith(const SymbolSearch& symbols) {
    if (canReload())
        loadKeepingView({m_profile->document()->opened().paths, symbols}, Part::of(m_profile->document()->baseline()));
    else
        emit failed(
            tr("Cannot reload a recording that was read from standard input. Save it to a file and open the file."));
}

void Session::loadKeepingView(Part shown, Part baseline, const std::optional<std::string>& eventName) {
    const bool isAnotherRun = baseline.recording && &baseline.recording->measurements() ==
                                                        &m_profile->document()->opened().recording.measurements();
    const std::string name = eventName.value_or(m_profile->event().name);
    m_loader.start({std::move(shown), std::move(baseline), m_basis,
                    DocumentLoader::KeptView{isAnotherRun ? forAnotherRun(m_view) : m_view, name,
                                             fieldEventsWith(m_profile->recording(), name)}});
}

void Session::take(const DocumentLoader::Result& loaded) {
    if (!loaded.keepsView)
        emit viewReset(m_profile &&
                       seriesOf(m_profile->document()->path()) != seriesOf(loaded.profile->document()->path()));
    replaceDocument(loaded.profile, loaded.view.state);
    emit loadingEnded();
    if (!loaded.view.page.empty())
        emit pageRequested(loaded.view.page);
}

void Session::close() {
    cancelLoading();
    replaceDocument(nullptr, {});
}

void Session::replaceDocument(std::shared_ptr<const Profile> profile, ViewState view) {
    m_filtering.cancel();
    m_activating.cancel();
    m_past.clear();
    m_future.clear();
    m_profile = std::move(profile);
    m_view = std::move(view);
    m_view.moment.reset();
    if (m_profile)
        m_view.filter = m_profile->filter();
    findSelectedFunction();
    emit documentChanged();
    emit profileChanged();
    emit viewChanged();
}

void Session::navigate(ViewState view) {
    if (view == m_view)
        return;
    m_past.push_back(m_view);
    m_future.clear();
    amend(std::move(view));
}

void Session::amend(ViewState view) {
    const ViewState before = std::exchange(m_view, std::move(view));
    if (m_view.selection != before.selection)
        findSelectedFunction();
    if (m_view.filter != before.filter)
        followFilter();
    emit viewChanged();
}

void Session::travel(std::vector<ViewState>& from, std::vector<ViewState>& to) {
    if (from.empty())
        return;
    to.push_back(m_view);
    ViewState view = std::move(from.back());
    from.pop_back();
    amend(std::move(view));
}

void Session::setFilter(Filter filter) {
    const auto focusesOf = [](const Filter& of) {
        return std::ranges::count_if(of.steps, [](const FilterStep& step) {
            return std::holds_alternative<FocusFunction>(step) || std::holds_alternative<FocusSubtree>(step);
        });
    };
    ViewState view = m_view;
    if (focusesOf(filter) != focusesOf(view.filter)) {  // the root changes, so zoom paths are invalid
        view.zoom.clear();
        view.span = {};
    }
    view.filter = std::move(filter);
    navigate(std::move(view));
}

void Session::showEventNamed(const std::string& name) {
    const Recording& recording = m_profile->recording();
    if (const EventId event = eventNamedOrDefault(recording, name); recording.events()[event].name == name)
        showEvent(event);
    else
        loadKeepingView(Part::of(m_profile->document()->opened()), Part::of(m_profile->document()->baseline()), name);
}

void Session::select(FunctionId function) {
    if (function == m_selectedFunction)
        return;
    m_view.selection = nameOf(m_profile->recording(), function);
    m_view.line.reset();
    m_selectedFunction = function;
    emit viewChanged();
}

void Session::walkTo(std::optional<FunctionId> function, std::optional<SourceLine> line) {
    ViewState view = m_view;
    view.selection = function ? std::optional(nameOf(m_profile->recording(), *function)) : std::nullopt;
    view.line = std::move(line);
    navigate(std::move(view));
}

void Session::showSource(FunctionId function, std::optional<SourceLine> line) {
    m_activating.cancel();
    if (!m_profile->recording().code()) {
        emit failed(describe(noCodeError()));
        return;
    }
    walkTo(function, line && line->number > 0 ? std::move(line) : std::nullopt);
    emit sourceRequested();
}

void Session::activate(FunctionId function) {
    const auto* myCode = m_profile->filter().find<JustMyCode>();
    const bool isThreadState = m_profile->recording().threadStateOf(function).has_value();
    if (!isThreadState && (!myCode || isOwnCode(m_profile->recording(), function, myCode->ownership))) {
        showSource(function);
        return;
    }
    m_activating.start(
        [profile = m_profile, function](Progress& progress) {
            return ownCallersOf(WeightedStacks(*profile), function, profile->ownership(), progress);
        },
        [this, function](const std::vector<LineCost>& callers) {
            if (callers.empty())
                showSource(function);
            else
                showSource(callers.front().function, callers.front().line);
        },
        [this](const QString& message) { emit failed(message); });
}

void Session::showWaitingLine(FunctionId function, SourceLine line) {
    const Recording& recording = m_profile->recording();
    if (const auto offCpu = recording.offCpuEvent(); offCpu && m_view.filter.event != recording.wallTimeEvent())
        showEvent(*offCpu);
    showSource(function, std::move(line));
}

void Session::showMoment(Moment moment) {
    ViewState view = m_view;
    view.moment = moment;
    navigate(std::move(view));
    emit momentRequested();
}

void Session::clearMoment() {
    ViewState view = m_view;
    view.moment.reset();
    navigate(std::move(view));
}

void Session::findSelectedFunction() {
    m_selectedFunction = m_view.selection ? findFunction(m_profile->recording(), *m_view.selection) : std::nullopt;
}

void Session::followFilter() {
    m_filtering.start([document = m_profile->document(), filter = m_view.filter, basis = m_basis](
                          const Progress& progress) { return prepareProfile(document, filter, basis, progress); },
                      [this](std::shared_ptr<const Profile> profile) {
                          m_profile = std::move(profile);
                          emit profileChanged();
                      },
                      [this](const QString& message) { emit failed(message); });
}

}  // namespace ember
