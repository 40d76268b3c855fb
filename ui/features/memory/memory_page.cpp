#include "ui/features/memory/memory_page.h"

#include "core/features/memory/memory_report.h"
#include "core/query/error_text.h"
#include "core/query/order_text.h"
#include "ui/features/memory/memory_chart.h"
#include "ui/features/memory/size_histogram.h"
#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tooltips.h"
#include "ui/session/profile_table.h"

namespace ember {
namespace {

const ByLabel* asChoiceOfSizes(const FilterStep& step) {
    const auto* label = std::get_if<ByLabel>(&step);
    return label && label->key == blockSizeLabel && !label->excludes ? label : nullptr;
}

std::vector<std::string> chosenSizes(const Filter& filter) {
    const auto step = std::ranges::find_if(filter.steps, asChoiceOfSizes);
    return step == filter.steps.end() ? std::vector<std::string>() : asChoiceOfSizes(*step)->values;
}

Filter withAnySize(Filter filter) {
    std::erase_if(filter.steps, asChoiceOfSizes);
    return filter;
}

}  // namespace

struct MemoryPage::Content {
    const MemoryUsage* usage = nullptr;
    std::vector<MemoryFigure> figures;
    std::vector<SizeClass> sizes;  // also those that are not chosen, so that another is one click away
    ColumnTable owners;

    static Content of(const Profile& profile, Progress& progress) {
        const MemoryKind kind = memoryKindOf(profile);
        const MemoryUsage& usage = memoryUsageOf(profile, kind, progress);
        return {&usage, memoryFiguresOf(profile, kind, progress),
                sizeClassesOf(Profile(profile.document(), withAnySize(profile.filter())), kind, progress),
                ownerTable(profile.recording(), usage, guiStyle)};
    }
};

MemoryPage::MemoryPage(Session& session)
    : m_session(&session),
      m_kinds(makeSwitch("memoryKinds", tr("Kind of memory"), {tr("Heap"), tr("Mappings")})),
      m_figures(makeRow({.gap = 16})),
      m_chart(new MemoryChart),
      m_sizes(new SizeHistogram),
      m_table(new ProfileTable("memoryOwners", tr("Owners"))),
      m_update(*this, session, [this] { fill(); }) {
    m_table->setShareOfName(0.22);  // five measures need the rest
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->enableSorting({wordOf(HeapMeasure::Peak)}, TableView::Sorting::InPlace);
    m_table->attach(session, {.hasMenu = true, .selects = true});

    QBoxLayout* charts = makeRow({.gap = 28}, {{m_chart, 2}, {m_sizes, 1}});
    QWidget* sheet = widgetWith(makeColumn({.margins = {16, 12, 16, 6}, .gap = 16}, {m_figures, {charts, 1}}), "sheet");
    QSplitter* splitter = makeSplitter(Qt::Vertical, {sheet, m_table});
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    rememberSizes(*splitter, "memory/splitter");
    addWidget(splitter);
    setFocusProxy(m_table);

    connect(m_kinds, &QTabBar::currentChanged, this, [this](int index) { showKind(MemoryKind(index)); });
    connect(m_table, &TableView::rowOpened, this, [this](int row) { openOwner(m_table->rowAt<MemoryOwnerId>(row)); });
    connect(m_chart, &MemoryChart::ownerClicked, this, &MemoryPage::selectOwner);
    connect(m_chart, &MemoryChart::ownerOpened, this, &MemoryPage::openOwner);
    connect(m_sizes, &SizeHistogram::sizeClicked, this, &MemoryPage::toggleSize);
    connect(&session, &Session::documentChanged, this, [this] {
        m_chart->setContent(nullptr, nullptr);
        m_sizes->setContent(nullptr, {}, {}, {});
        clearLayout(*m_figures);
    });
}

QStringList MemoryPage::command() const {
    return QStringList{"memory"} + optionsFor(m_table->order(), wordOf(HeapMeasure::Peak));
}

TableSource MemoryPage::table() const {
    return tableSource("owners", [order = m_table->order()](const Profile& profile, Progress& progress) {
        ColumnTable owners = ownerTable(profile.recording(), memoryUsageOf(profile, memoryKindOf(profile), progress));
        owners.sort(order);
        return owners.data();
    });
}

QWidget* MemoryPage::controls() {
    return alignedRight({m_kinds});
}

void MemoryPage::fill() {
    const Profile& profile = *m_session->profile();
    if (!appliesTo(profile))
        return;
    const QSignalBlocker blocker(m_kinds);
    const MemoryKind kind = memoryKindOf(profile);
    m_kinds->setCurrentIndex(raw(kind));
    m_kinds->setVisible(kind == MemoryKind::Heap ? hasMappingsBesideHeap(profile.recording())
                                                 : leadingEventOf(profile.recording(), MemoryKind::Heap).has_value());
    m_update.start(&Content::of, std::bind_front(&MemoryPage::showContent, this));
}

void MemoryPage::showContent(const std::shared_ptr<const Profile>& profile, Content content) {
    m_usage = content.usage;
    const Event& event = m_usage->leadingEvent(profile->recording());
    showFigures(content.figures, explainEstimates(event));
    m_chart->setContent(profile, m_usage);
    m_chart->setVisible(!m_usage->history.times.empty());
    m_sizes->setContent(profile, m_usage->kind, content.sizes, chosenSizes(profile->filter()));
    m_table->setPlaceholder(missedAllAllocations(event) ? explainMissedAllocations() + ' ' + adviceOnMissedAllocations()
                                                        : tr("No memory was allocated or in use in this selection."));
    m_table->setContent(profile, std::move(content.owners));
}

void MemoryPage::showFigures(std::span<const MemoryFigure> figures, const QString& noteOnEstimates) {
    clearLayout(*m_figures);
    for (const MemoryFigure& figure : figures) {
        auto* title = new ElidedLabel;
        auto* detail = new ElidedLabel;
        title->setText(figure.title);
        detail->setText(figure.detail);
        QWidget* tile = widgetWith(makeColumn({.gap = 0}, {title, plainLabel(figure.text, "figure"), detail}));
        tile->setToolTip(proseTooltip(figure.explanation + (figure.error ? "\n\n" + noteOnEstimates : QString())));
        m_figures->addWidget(tile, 1);
    }
}

// The event says which kind is shown, so that the other views and Back follow.
void MemoryPage::showKind(MemoryKind kind) {
    if (const std::optional<EventId> event = leadingEventOf(m_session->profile()->recording(), kind))
        m_session->showEvent(*event);
}

void MemoryPage::selectOwner(MemoryOwnerId owner) {
    if (const auto row = m_table->findRow<MemoryOwnerId>([owner](MemoryOwnerId each) { return each == owner; }))
        m_table->selectRow(*row);
}

// Under the measure whose cell was clicked, or else the one that orders the rows.
void MemoryPage::openOwner(MemoryOwnerId owner) {
    const auto rankOf = [this](HeapMeasure measure) {
        const int column = m_table->columnOf(wordOf(measure));
        return std::pair(column >= 0 && column == m_table->currentIndex().column(),
                         m_table->order().key == wordOf(measure));
    };
    const HeapMeasure measure = *std::ranges::max_element(memoryMeasures, {}, rankOf);
    m_session->showEvent(m_usage->eventShowing(m_table->profile()->recording(), owner, measure));
    m_session->showSource(m_usage->owners[owner].function, m_usage->owners[owner].line);
}

void MemoryPage::toggleSize(std::uint64_t size) {
    const Recording& recording = m_session->profile()->recording();
    const std::vector sizes{std::to_string(size)};
    Filter filter = m_session->view().filter;
    if (!HeapEvent::of(recording.events()[filter.event]))  // other samples have no size, and would all be dropped
        filter.event = heapAllocated.in(recording).value_or(filter.event);
    m_session->setFilter(chosenSizes(filter) == sizes ? withAnySize(filter)
                                                      : filter.with(ByLabel{blockSizeLabel, sizes}));
}

template <>
ViewPage* makePage<"memory">(const PageContext& context) {
    return new MemoryPage(context.session);
}

}  // namespace ember
