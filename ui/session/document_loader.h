#pragma once

#include "core/features/flame/view_state.h"
#include "core/jobs/latest_job.h"
#include "core/query/profile.h"

#include <QFutureWatcher>

namespace ember {

// A profile with everything precomputed that the GUI thread reads. Throws Cancelled.
std::shared_ptr<const Profile> prepareProfile(std::shared_ptr<const Document> document, const Filter& filter,
                                              Basis basis, const Progress& progress);

// Loads a document in the background, with a preview if that is slow. A new load cancels the one before.
class DocumentLoader : public QObject {
    Q_OBJECT

public:
    // One side of a document: in memory already, or else to be read from its paths, if it has any.
    struct Part {
        std::vector<Path> paths;
        SymbolSearch symbols;
        std::optional<Recording> recording;

        static Part of(const std::optional<OpenedRecording>& opened);
    };

    // The view to restore after a reload. Ids change, so the event is stored by name.
    struct KeptView {
        ViewState state;
        std::string eventName;
        std::vector<std::string> fieldEvents;  // to derive again
    };

    struct Request {
        Part shown;
        Part baseline;
        Basis basis = Basis::Absolute;
        std::optional<KeptView> kept;
    };

    struct Result {
        std::shared_ptr<const Profile> profile;
        SavedView view;
        bool keepsView = false;
    };

    DocumentLoader();

    void start(Request request);
    void cancel();
    const Progress* progress() const { return m_loading.progress(); }  // null unless loading
    // The view that the user reached in the preview, at which the full recording is to open.
    void setPendingView(SavedView view) { m_pendingView = std::move(view); }

signals:
    void started(const ember::Path& path);
    void previewReady(const std::shared_ptr<const ember::Profile>& profile);
    // One of these three ends a load, unless a newer load has replaced it.
    void loaded(const ember::DocumentLoader::Result& result);
    void failed(const QString& message);
    void cancelled();

private:
    void forgetPreview();

    std::optional<SavedView> m_pendingView;
    QFutureWatcher<std::shared_ptr<const Profile>> m_preview;
    LatestJob m_loading;
};

}  // namespace ember
