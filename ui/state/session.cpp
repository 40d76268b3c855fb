#include "ui/state/session.h"

#include "core/annotate/annotation.h"
#include "core/formats/open_recording.h"
#include "core/model/field_choice.h"
#include "ui/state/ownership_settings.h"
#include "ui/state/symbol_settings.h"

namespace ember {
namespace {

EventId eventNamedOrDefault(const Recording& recording, const std::optional<std::string>& name) {
    for (const EventId event : recording.events().ids()) {
        if (recording.events()[event].name == name)
            return event;
    }
    return recording.defaultEvent();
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

void Session::reload() {
    if (m_profile)
        reloadWith(m_profile->document()->symbols());
}

void Session::reloadWith(const SymbolSearch& symbols) {
    reloadShowing(m_profile ? m_profile->event().name : "", symbols);
}

void Session::reloadShowing(const std::string& eventName, const SymbolSearch& symbols) {
    if (canReload())
        load(m_profile->document()->path(), symbols, eventName);
    else
        emit failed(tr("A recording from standard input cannot be read again. Save it to a file, and open that."));
}

void Session::load(const Path& path, const SymbolSearch& symbols, const std::optional<std::string>& eventName) {
    const ViewState view = eventName ? m_view : ViewState();
    LoadOptions options{.symbols = withStoredSearch(symbols)};
    if (eventName)
        options.fieldEvents = fieldEventsWith(m_profile->recording(), *eventName);
    m_loading.start(
        [path, symbols, options, eventName, filter = view.filter](Progress& progress) mutable {
            Recording recording = openRecording(path, options, progress);
            progress.begin(Progress::Stage::Analysing);
            filter.event = eventNamedOrDefault(recording, eventName);
            auto document = std::make_shared<const Document>(path, symbols, std::move(recording));
            progress.report(0.7);
            return std::make_shared<const Profile>(std::move(document), filter);
        },
        [this, view](std::shared_ptr<const Profile> profile) {
            replaceDocument(std::move(profile), view);
            emit loadingEnded();
        },
        [this](const QString& message) {
            emit loadingEnded();
            emit failed(message);
        });
    emit loadingStarted(path);
}

void Session::cancelLoading() {
    if (m_loading.isRunning()) {
        m_loading.cancel();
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
        [profile = m_profile, function,
         ownership = myCode ? myCode->ownership : storedOwnership()](Progress& progress) {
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
    m_filtering.start([document = m_profile->document(),
                       filter = m_view.filter](Progress&) { return std::make_shared<const Profile>(document, filter); },
                      [this](std::shared_ptr<const Profile> profile) {
                          m_profile = std::move(profile);
                          emit profileChanged();
                      },
                      [this](const QString& message) { emit failed(message); });
}

}  // namespace ember
