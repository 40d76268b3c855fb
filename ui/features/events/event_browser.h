#pragma once

#include "core/capture/plan/record_settings.h"
#include "core/features/events/event_search.h"
#include "core/features/events/spec_meaning.h"
#include "core/jobs/latest_job.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;
class QTreeView;

namespace ember {

class CategoryTree;
class DiagnosticView;
class EventListModel;
class PassageView;

// This machine's event catalogue, with a text field for events that cannot be listed, such as raw codes.
class EventBrowser : public QWidget {
    Q_OBJECT

public:
    // `takeText` is the label of the button that accepts the current event.
    explicit EventBrowser(const QString& takeText);

    const Catalogue* catalogue() const { return m_content ? &m_content->catalogue : nullptr; }  // null at first

signals:
    void taken(const std::vector<ember::EventSpec>& events);
    void questionTaken(ember::Question question);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Content {
        Catalogue catalogue;
        EventSearch search{catalogue.events()};
    };

    QLayout* makeSearchRow();
    QWidget* makePanes();
    QLayout* makeActionRow(const QString& takeText);
    void load(bool asksPerf);
    void search();
    bool takesQuestions() const;
    void offerQuestion();
    void listMatches();
    void showCurrentEvent();
    void showTypedEvent();
    void offer(const QString& text, bool canBeRecorded);
    void take();

    std::shared_ptr<const Content> m_content;
    std::vector<std::size_t> m_matches;  // of the search, in any category
    QString m_offered;                   // what the buttons act on

    QLineEdit* m_sought;
    QCheckBox* m_onlyWorking;
    DiagnosticView* m_goal;
    CategoryTree* m_categories;
    EventListModel* m_model;
    QTreeView* m_list;
    PassageView* m_details;
    QLineEdit* m_typed;
    QPushButton* m_copy = nullptr;
    QPushButton* m_take = nullptr;
    LatestJob m_loading;
};

}  // namespace ember
