#include "ui/session/search.h"

namespace ember {

Search::Search(Session& session) : m_session(&session) {
    connect(&session, &Session::documentChanged, this, [this] { publish(nullptr); });
    connect(&session, &Session::profileChanged, this, &Search::run);
}

void Search::setQuery(const SearchQuery& query) {
    m_query = query;
    run();
}

void Search::run() {
    if (m_query.text.isEmpty() || !m_session->profile()) {
        m_job.cancel();
        publish(nullptr);
        return;
    }
    m_job.start(
        [profile = m_session->profile(), query = m_query](const Progress& progress) {
            return searchFunctions(profile->recording(), profile->costs(), query, progress);
        },
        [this](SearchResult result) { publish(std::make_shared<const SearchResult>(std::move(result))); },
        [this](const QString& message) { publish(m_result, message); });
}

void Search::publish(std::shared_ptr<const SearchResult> result, const QString& error) {
    if (result == m_result && error == m_error)
        return;
    m_result = std::move(result);
    m_error = error;
    emit changed();
}

void Search::selectMatch(int step) {
    if (!m_result)
        return;
    std::vector<FunctionId> matches;
    for (const CostRow<FunctionId>& row : m_session->profile()->functions()) {
        if (m_result->isMatch[row.id])
            matches.push_back(row.id);
    }
    if (matches.empty())
        return;
    if (step < 0)
        std::ranges::reverse(matches);
    const auto current = std::find(matches.begin(), matches.end() - 1, m_session->selectedFunction());
    m_session->select(current == matches.end() - 1 ? matches.front() : current[1]);
}

}  // namespace ember
