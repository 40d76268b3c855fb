#include "ui/state/session.h"

#include "core/annotate/annotation.h"
#include "core/combine/event_matching.h"
#include "core/formats/ember_view.h"
#include "core/formats/open_recording.h"
#include "core/model/core_kinds.h"
#include "core/model/field_choice.h"
#include "ui/state/symbol_settings.h"

namespace ember {
namespace {

EventId eventNamedOrDefault(const Recording& recording, const std::optional<std::string>& name) {
    for (const EventId event : recording.events().ids()) {
        if (recording.events()[event].name == name)
            return event;
    }
    const auto isAlike = [&](const Event& event) {
        return name && measurandOf(event).name == measurandOf({*name}).name;
    };
    const auto alike = std::ranges::find_if(recording.events(), isAlike);
    return alike == recording.events().end() ? acrossCores(recording, recording.defaultEvent())
                                             : EventId(alike - recording.events().begin());
}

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

Session::Source Session::Source::of(const std::optional<OpenedRecording>& opened) {
    return opened ? Source{opened->paths, opened->symbols, opened->recording} : Source();
}

std::optional<OpenedRecording> Session::Source::open(const LoadOptions& options, Progress& progress) const {
    if (paths.empty())
        return std::nullopt;
    return OpenedRecording{paths, symbols, recording ? *recording : openRecordings(paths, options, progress)};
}

void Session::openMerged(const std::vector<Path>& paths, const SymbolSearch& symbols, const Path& baseline) {
    load({paths, symbols}, baseline.empty() ? Source() : Source{{baseline}, symbols}, std::nullopt);
}

void Session::compareWith(const Path& baseline) {
    loadKeepingView(Source::of(m_profile->document()->opened()), {{baseline}, m_profile->document()->symbols()});
}

void Session::openAndCompare(const Path& path) {
    if (!m_profile) {
        open(path);
        return;
    }
    Source before = Source::of(m_profile->document()->opened());
    std::ranges::replace(before.paths, path, formerOf(path));
    loadKeepingView({{path}, m_profile->document()->symbols()}, std::move(before));
}

void Session::swapSides() {
    loadKeepingView(Source::of(m_profile->document()->baseline()), Source::of(m_profile->document()->opened()));
}

void Session::stopComparing() {
    loadKeepingView(Source::of(m_profile->document()->opened()), {});
}

void Session::setBasis(Basis basis) {
    if (std::exchange(m_basis, basis) != basis && m_profile)
        followFilter();
}

void Session::reload() {
    if (m_profile)
        reloadWith(m_profile->document()->symbols());
}

void Session::reloadWith(const SymbolSearch& symbols) {
    reloadShowing(m_profile ? m_profile->event().name : "", symbols);
}

void Session::reloadShowing(const std::string& eventName, const SymbolSearch& symbols) {
    if (canReload())
        load({m_profile->document()->opened().paths, symbols}, Source::of(m_profile->document()->baseline()),
             eventName);
    else
        emit failed(tr("A recording from standard input cannot be read again. Save it to a file, and open that."));
}

void Session::load(Source shown, Source baseline, const std::optional<std::string>& eventName) {
    using Loaded = std::pair<std::shared_ptr<const Profile>, SavedView>;
    const Path path = shown.recording && !baseline.paths.empty() ? baseline.paths.front() : shown.paths.front();
    LoadOptions options{.symbols = withStoredSearch(shown.symbols)};
    SavedView view;
    if (eventName) {
        const bool isAnotherRun = baseline.recording && &baseline.recording->measurements() ==
                                                            &m_profile->document()->opened().recording.measurements();
        view.state = isAnotherRun ? forAnotherRun(m_view) : m_view;
        options.fieldEvents = fieldEventsWith(m_profile->recording(), *eventName);
    }
    forgetFirstLook();
    if (!eventName && shown.paths.size() == 1 && baseline.paths.empty())
        lookFirstIfSlow(path, options);
    m_loading.start(
        [shown = std::move(shown), baseline = std::move(baseline), options, eventName, view,
         basis = m_basis](Progress& progress) mutable {
            const OpenedRecording opened = shown.open(options, progress).value();
            std::optional<OpenedRecording> other = baseline.open(options, progress);
            progress.begin(Progress::Stage::Analysing);
            view.state.filter.event = eventNamedOrDefault(opened.recording, eventName);
            if (!eventName)
                view = savedViewOf(opened.recording).value_or(view);
            auto document = std::make_shared<const Document>(opened, std::move(other));
            progress.report(0.7);
            return Loaded(std::make_shared<const Profile>(std::move(document), view.state.filter, basis), view);
        },
        [this, keepsView = eventName.has_value()](Loaded loaded) {
            if (!keepsView)
                emit startedAfresh();
            const SavedView opening = m_viewToCome.value_or(loaded.second);
            replaceDocument(std::move(loaded.first), opening.state);
            forgetFirstLook();
            emit loadingEnded();
            if (!opening.page.empty())
                emit pageRequested(opening.page);
        },
        [this](const QString& message) {
            forgetFirstLook();
            emit loadingEnded();
            emit failed(message);
        });
    emit loadingStarted(path);
}

// It takes CPUs from the load, and would only flicker before one that is nearly done.
void Session::lookFirstIfSlow(const Path& path, const LoadOptions& options) {
    using Shown = std::shared_ptr<const Profile>;
    constexpr std::chrono::milliseconds patience{100};
    const auto look = [path, options](Progress& progress) -> Shown {
        const std::optional<Recording> start = openStartOf(path, options, progress);
        if (!start)
            return nullptr;
        return std::make_shared<const Profile>(std::make_shared<const Document>(path, options.symbols, *start),
                                               Filter{eventNamedOrDefault(*start, std::nullopt)});
    };
    const auto show = [this](const Shown& profile) {
        if (profile && profile->costs().all() > 0 && profile->event().stackKind != StackKind::None)
            emit firstLookReady(profile);
    };
    m_patience.callOnTimeout(
        this,
        [=, this] {
            if (const Progress& load = *loadingProgress();
                load.stage() == Progress::Stage::Reading && load.fraction() < 0.5)
                m_lookingFirst.start(look, show, [](const QString&) {});  // the load itself meets and tells any fault
        },
        Qt::SingleShotConnection);
    m_patience.setSingleShot(true);
    m_patience.start(patience);
}

void Session::forgetFirstLook() {
    m_patience.disconnect(this);
    m_lookingFirst.cancel();
    m_viewToCome.reset();
}

void Session::cancelLoading() {
    if (m_loading.isRunning()) {
        m_loading.cancel();
        forgetFirstLook();
        emit loadingEnded();
    }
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
    if (focusesOf(filter) != focusesOf(view.filter)) {  // the root changes, and no path leads where it did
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
        reloadShowing(name, m_profile->document()->symbols());
}

void Session::select(FunctionId function) {
    if (function == m_selectedFunction)
        return;
    m_view.selection = nameOf(m_profile->recording(), function);
    m_view.line.reset();
    m_selectedFunction = function;
    emit viewChanged();
}

void Session::showSource(FunctionId function, std::optional<SourceLine> line) {
    m_activating.cancel();
    if (!m_profile->recording().code()) {
        emit failed(describe(lackOfCode()));
        return;
    }
    ViewState view = m_view;
    view.selection = nameOf(m_profile->recording(), function);
    view.line = line && line->number > 0 ? std::move(line) : std::nullopt;
    navigate(std::move(view));
    emit sourceRequested();
}

void Session::activate(FunctionId function) {
    const auto* myCode = m_profile->filter().find<JustMyCode>();
    const bool tellsState = m_profile->recording().stateToldBy(function).has_value();
    if (!tellsState && (!myCode || isOwnCode(m_profile->recording(), function, myCode->ownership))) {
        showSource(function);
        return;
    }
    m_activating.start(
        [profile = m_profile, function, ownership = m_profile->ownership()](Progress& progress) {
            return ownCallersOf({profile->recording(), profile->filter(), profile->tree()}, function, ownership,
                                progress);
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

void Session::findSelectedFunction() {
    m_selectedFunction = m_view.selection ? findFunction(m_profile->recording(), *m_view.selection) : std::nullopt;
}

void Session::followFilter() {
    m_filtering.start([document = m_profile->document(), filter = m_view.filter,
                       basis = m_basis](Progress&) { return std::make_shared<const Profile>(document, filter, basis); },
                      [this](std::shared_ptr<const Profile> profile) {
                          m_profile = std::move(profile);
                          emit profileChanged();
                      },
                      [this](const QString& message) { emit failed(message); });
}

}  // namespace ember
