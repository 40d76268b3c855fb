#include "ui/session/document_loader.h"

#include "core/features/compare/compared_profile.h"
#include "core/features/compare/event_matching.h"
#include "core/features/health/health.h"
#include "core/features/ratios/ratio.h"
#include "core/formats/ember/ember_view.h"
#include "core/formats/open_recording.h"
#include "core/heap/heap_event.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/memory_curve.h"
#include "core/query/sampling_error.h"
#include "core/tracepoints/field_events.h"
#include "ui/session/user_settings.h"

#include <QElapsedTimer>
#include <QPromise>

namespace ember {
namespace {

std::optional<OpenedRecording> open(const DocumentLoader::Part& part, const LoadOptions& options, Progress& progress) {
    if (part.paths.empty())
        return std::nullopt;
    if (!part.recording)
        return OpenedRecording{part.paths, part.symbols, openRecordings(part.paths, options, progress)};
    try {
        return OpenedRecording{part.paths, part.symbols,
                               withFieldEvents(*part.recording, options.fieldEvents, progress)};
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot open %1: %2").arg(toQString(part.paths.front()), describe(error)));
    }
}

// Another run may spell the event differently.
EventId eventLike(const Recording& recording, const std::string& name) {
    const EventId named = eventNamedOrDefault(recording, name);
    if (recording.events()[named].name == name)
        return named;
    const auto isAlike = [&](const Event& event) { return eventKeyOf(event).name == eventKeyOf({name}).name; };
    const auto alike = std::ranges::find_if(recording.events(), isAlike);
    return alike == recording.events().end() ? named : EventId(alike - recording.events().begin());
}

DocumentLoader::Result load(const DocumentLoader::Request& request, const LoadOptions& options, Progress& progress) {
    const auto& [shown, baseline, basis, kept] = request;
    const OpenedRecording opened = open(shown, options, progress).value();
    std::optional<OpenedRecording> other = open(baseline, options, progress);
    progress.begin(Progress::Stage::Analysing);
    SavedView view{kept ? kept->state : ViewState()};
    view.state.filter.event = kept ? eventLike(opened.recording, kept->eventName) : defaultEvent(opened.recording);
    if (!kept && wasRecordedForWaits(opened.recording))
        view.page = "waits";
    // An export of one event would leave most of that page empty.
    if (!kept && !other && HeapEvent::of(opened.recording.events()[view.state.filter.event]) &&
        HeapLedger::of(opened.recording, MemoryKind::Heap))
        view.page = "memory";
    if (!kept)
        view = savedViewOf(opened.recording).value_or(view);
    auto document = other ? alignedDocument(opened, std::move(*other)) : std::make_shared<const Document>(opened);
    progress.report(0.7);
    return {prepareProfile(std::move(document), view.state.filter, basis, progress), view, kept.has_value()};
}

using PreviewPromise = QPromise<std::shared_ptr<const Profile>>;

// A preview delays the load, and would only flicker if the load is nearly done.
void offerPreview(LoadOptions& options, PreviewPromise& preview, Progress& progress) {
    constexpr double slowLoad = 200;  // ms
    QElapsedTimer timer;
    timer.start();
    options.onStartRead = [&preview, &progress, timer](const std::function<Recording()>& snapshot) {
        if (progress.fraction() >= 0.5 || double(timer.elapsed()) < slowLoad * progress.fraction())
            return;
        const Recording start = snapshot();
        const auto profile = std::make_shared<const Profile>(start, Filter{defaultEvent(start)});
        profile->computeCosts(progress);
        if (profile->costs().all() > 0 && profile->event().stackKind != StackKind::None)
            preview.addResult(profile);
    };
}

}  // namespace

std::shared_ptr<const Profile> prepareProfile(std::shared_ptr<const Document> document, const Filter& filter,
                                              Basis basis, const Progress& progress) {
    auto profile = std::make_shared<const Profile>(std::move(document), filter, storedOwnership(), basis);
    profile->computeCosts(progress);
    healthOf(*profile);
    ratiosOf(*profile);
    variancesOf(*profile);
    progress.throwIfCancelled();
    comparisonOf(*profile);
    baselineHealthOf(*profile);
    return profile;
}

DocumentLoader::Part DocumentLoader::Part::of(const std::optional<OpenedRecording>& opened) {
    return opened ? Part{opened->paths, opened->symbols, opened->recording} : Part();
}

DocumentLoader::DocumentLoader() {
    connect(&m_preview, &QFutureWatcherBase::resultReadyAt, this, [this] { emit previewReady(m_preview.result()); });
}

void DocumentLoader::start(Request request) {
    const auto& [shown, baseline, basis, kept] = request;
    const Path path = shown.recording && !baseline.paths.empty() ? baseline.paths.front() : shown.paths.front();
    LoadOptions options{.symbols = withStoredSearch(shown.symbols)};
    forgetPreview();
    if (kept)
        options.fieldEvents = kept->fieldEvents;
    const bool mayPreview =
        !kept && shown.paths.size() == 1 && baseline.paths.empty() && !options.symbols.usesDebuginfod;
    const auto preview = std::make_shared<PreviewPromise>();
    preview->start();
    m_preview.setFuture(preview->future());
    m_loading.start(
        [request = std::move(request), options, mayPreview, preview](Progress& progress) mutable {
            if (mayPreview)
                offerPreview(options, *preview, progress);
            return load(request, options, progress);
        },
        [this](Result result) {
            result.view = m_pendingView.value_or(result.view);
            forgetPreview();
            emit loaded(result);
        },
        [this](const QString& message) {
            forgetPreview();
            emit failed(message);
        });
    emit started(path);
}

void DocumentLoader::cancel() {
    if (m_loading.isRunning()) {
        m_loading.cancel();
        forgetPreview();
        emit cancelled();
    }
}

void DocumentLoader::forgetPreview() {
    m_preview.setFuture({});
    m_pendingView.reset();
}

}  // namespace ember
