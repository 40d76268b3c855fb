#pragma once

#include "core/query/function_search.h"
#include "ui/session/session.h"

namespace ember {

// The one search that all views share, kept up to date with a session's profile.
class Search : public QObject {
    Q_OBJECT

public:
    explicit Search(Session& session);

    void setQuery(const SearchQuery& query);

    // Null while there is no query. A malformed one sets `error`, and leaves the last result.
    const std::shared_ptr<const SearchResult>& result() const { return m_result; }
    SearchQuery shownQuery() const { return m_result ? m_result->query : SearchQuery(); }  // the query of `result`
    const QString& error() const { return m_error; }

    // Steps the selection through the matches, hottest first, and wraps around.
    void selectMatch(int step);

signals:
    void changed();
    void resetRequested();  // asks the search field to clear

private:
    void run();
    void publish(std::shared_ptr<const SearchResult> result, const QString& error = {});

    Session* m_session;
    SearchQuery m_query;
    std::shared_ptr<const SearchResult> m_result;
    QString m_error;
    LatestJob m_job;
};

}  // namespace ember
