#include "core/features/compare/change_text.h"
#include "core/features/compare/line_change_report.h"
#include "core/features/source/code_text.h"
#include "core/table/mapped.h"
#include "ui/features/compare/changes_view.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/link_row.h"
#include "ui/session/background_update.h"
#include "ui/session/source_settings.h"
#include "ui/session/view_page.h"

namespace ember {
namespace {

SourceChanges changesIn(const Profile& profile, std::optional<FunctionId> selected, const SourceSearch& search,
                        Progress& progress) {
    const ComparedProfile* compared = comparisonOf(profile);
    const std::optional<FunctionId> function = selected || !compared ? selected : compared->leadingFunction();
    return compared && function ? sourceChangesOf(*compared, *function, search, progress) : SourceChanges();
}

// The source before and after of the selected function, or else of the one that changed most.
class ChangesPage final : public ViewPage {
public:
    ChangesPage(Session& session, SourceSettings& settings)
        : m_session(&session),
          m_settings(&settings),
          m_heading(new ElidedLabel(&Theme::text)),
          m_notes(new LinkRow("changeNotes", "warning")),
          m_view(new ChangesView),
          m_wholeLine(paragraph({})),
          m_update(*this, session, [this] { fill(); }) {
        m_heading->setObjectName("changedFunction");
        m_wholeLine->setObjectName("wholeLine");
        m_wholeLine->setFont(codeFont());
        m_wholeLine->setMinimumWidth(1);
        m_wholeLine->hide();
        QFrame* header = frameWith("codeHeader", makeRow({.margins = {12, 6, 12, 6}}, {{m_heading, 1}}));
        addWidget(widgetWith(makeColumn(flush, {header, m_notes, {m_view, 1}, m_wholeLine})));
        setFocusProxy(m_view);

        connect(&session, &Session::documentChanged, this, [this] { showChanges({}); });
        connect(&session, &Session::viewChanged, this, [this] {
            if (std::exchange(m_selected, m_session->selectedFunction()) != m_session->selectedFunction())
                m_update.request();
        });
        connect(&settings, &SourceSettings::changed, &m_update, &BackgroundUpdate::request);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ChangesPage::showWholeLine);
        connect(m_view, &RowView::rowOpened, this, [this](int row) {
            const SourceChanges& changes = *m_view->source().changes;
            m_session->showSource(changes.function, SourceLine{changes.paths[1], changes.lines[row].numbers[1]});
        });
    }

    QString title() const override { return Tr::tr("Changes"); }
    bool appliesTo(const Profile& profile) const override {
        return comparisonOf(profile) && profile.recording().code();
    }
    bool wantsWholeWidth() const override { return true; }

    QStringList command() const override {
        QStringList words{"diff", "--lines"};
        if (const std::optional<FunctionName>& name = m_session->view().selection; name && m_selected)
            words = {"diff", "--function",
                     QString::fromStdString(writeFunctionName(m_session->profile()->recording(), *name))};
        for (const SourceMapping& mapping : search().mappings)
            words << "--source-map" << QString::fromStdString(mapping.text());
        return words;
    }

    TableSource table() const override {
        return tableSource("lines",
                           [selected = m_selected, search = search()](const Profile& profile, Progress& progress) {
                               const SourceChanges changes = changesIn(profile, selected, search, progress);
                               return lineChangeTable(comparisonOf(profile)->comparison(), changes).data();
                           });
    }

    QWidget* controls() override {
        QToolButton* largest = makeToolButton(Tr::tr("Largest change"), Tr::tr("Show the function that changed most"));
        QToolButton* previous = makeIconButton(themedIcon("chevron-up"), Tr::tr("Previous change"));
        QToolButton* next = makeIconButton(themedIcon("chevron-down"), Tr::tr("Next change"));
        connect(largest, &QToolButton::clicked, this, [this] { m_session->walkTo(std::nullopt); });
        connect(previous, &QToolButton::clicked, this, [this] { findNext(-1); });
        connect(next, &QToolButton::clicked, this, [this] { findNext(1); });
        return alignedRight({largest, previous, next});
    }

    bool findNext(int step) override {
        m_view->stepToChange(step);
        return true;
    }

private:
    SourceSearch search() const { return m_settings->optionsFor(*m_session->profile()).sources; }

    void fill() {
        if (!appliesTo(*m_session->profile()))
            return;
        m_update.start(
            [selected = m_session->selectedFunction(), search = search()](const Profile& profile, Progress& progress) {
                return std::make_shared<const SourceChanges>(changesIn(profile, selected, search, progress));
            },
            [this](const std::shared_ptr<const Profile>& profile, const std::shared_ptr<const SourceChanges>& changes) {
                showChanges({profile, changes});
            });
    }

    void showChanges(const ChangedSource& source) {
        const auto& [profile, changes] = source;
        m_coloring.cancel();
        m_view->setContent(source);
        m_wholeLine->hide();
        m_heading->setText(changes ? describeSourceChanges(*comparisonOf(*profile), *changes) : QString());
        m_notes->setContent(changes ? notesOnSourceChanges(source.comparison(), *changes) : QString());
        if (!changes || changes->lines.empty())
            return;
        setNote(explainNoise(source.comparison()));
        m_view->goTo(int(changes->leadingRow(source.comparison())));
        m_coloring.start(
            [changes = source.changes](const Progress& progress) {
                const auto tokensOf = [&](const SourceText& text) {
                    return findTokens(mapped(text.lines, displayedSource), text.path, progress);
                };
                return ChangesView::Tokens{tokensOf(changes->texts[0]), tokensOf(changes->texts[1])};
            },
            std::bind_front(&ChangesView::setTokens, m_view), [](const QString&) {});
    }

    // The edit may lie beyond the edge of its column.
    void showWholeLine(const QModelIndex& current) {
        constexpr qsizetype longest = 400;
        QStringList lines;
        bool isCut = false;
        for (const auto& [mark, column] : {std::pair{"− ", ChangesView::TextBefore}, {"+ ", ChangesView::TextAfter}}) {
            const QString text = current.siblingAtColumn(column).data().toString();
            isCut = isCut || QFontMetrics(codeFont()).horizontalAdvance(text + ' ') > m_view->columnWidth(column);
            if (!text.isEmpty())
                lines << mark + text.simplified().left(longest);
        }
        if (lines.size() == 2 && lines[0].sliced(2) == lines[1].sliced(2))
            lines = {lines[0].sliced(2)};
        m_wholeLine->setText(lines.join('\n'));
        m_wholeLine->setVisible(isCut);
    }

    Session* m_session;
    SourceSettings* m_settings;
    ElidedLabel* m_heading;
    LinkRow* m_notes;
    ChangesView* m_view;
    QLabel* m_wholeLine;
    std::optional<FunctionId> m_selected;
    BackgroundUpdate m_update;
    LatestJob m_coloring;
};

}  // namespace

template <>
ViewPage* makePage<"changes">(const PageContext& context) {
    return new ChangesPage(context.session, context.sources);
}

}  // namespace ember
