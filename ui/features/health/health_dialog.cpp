#include "ui/features/health/health_dialog.h"

#include "core/features/compare/compared_profile.h"
#include "core/features/health/diagnosis.h"
#include "core/symbols/debuginfod.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tooltips.h"
#include "ui/session/user_settings.h"

#include <QProgressBar>

#include <ranges>

namespace ember {
namespace {

constexpr std::size_t maxModuleRows = 6;

QLayout* makeFigures(const Health& health) {
    constexpr int barSteps = 1000;
    QBoxLayout* row = makeRow({.gap = 32});
    for (const HealthFigure& figure : figuresOf(health)) {
        auto* bar = new QProgressBar;
        bar->setRange(0, barSteps);
        bar->setValue(int(barSteps * shareOf(figure.weight, health.total)));
        bar->setTextVisible(false);
        bar->setAccessibleName(figure.label);
        QBoxLayout* column = makeColumn({.gap = 4}, {plainLabel(formatPercent(figure.weight, health.total), "title"),
                                                     plainLabel(figure.label, "muted"), bar});
        row->addLayout(column, 1);
    }
    return row;
}

}  // namespace

HealthDialog::HealthDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(&session), m_content(makeScroller(new QWidget, tr("Health of the Recording"))) {
    setWindowTitle(m_content->accessibleName());

    QDialogButtonBox* buttons = makeDialogButtons(this, QDialogButtonBox::Close);
    buttons->setContentsMargins(24, 0, 24, 16);
    addButton(*buttons, QDialogButtonBox::ResetRole, "symbolFolders", tr("&Symbol Folders…"),
              [this] { emit settingsRequested(); });
    m_download = addButton(*buttons, QDialogButtonBox::ResetRole, "download", tr("&Download Symbols"), [this] {
        SymbolSearch search = m_session->profile()->document()->symbols();
        search.usesDebuginfod = true;
        m_session->reloadWith(search);
    });
    m_download->setToolTip(plainTooltip(debuginfodServers()));

    setLayout(makeColumn({}, {m_content, buttons}));
    resize(720, 540);

    connect(&session, &Session::profileChanged, this, &HealthDialog::refresh);
    refresh();
}

void HealthDialog::refresh() {
    const auto& profile = m_session->profile();
    if (!profile) {
        close();
        return;
    }
    QBoxLayout* column = makeColumn({.margins = {24, 20, 24, 12}, .gap = 12});
    QWidget* page = widgetWith(column);
    m_download->hide();
    addHealth(*column, profile->recording(), healthOf(*profile), true);
    if (const Health* health = baselineHealthOf(*profile)) {
        const OpenedRecording& baseline = *profile->document()->baseline();
        column->addSpacing(12);
        column->addWidget(
            paragraph(tr("Baseline: %1").arg(printable(baseline.paths.front().filename().native())), "heading"));
        addHealth(*column, baseline.recording, *health, false);
    }
    m_content->setWidget(page);
}

void HealthDialog::addHealth(QBoxLayout& column, const Recording& recording, const Health& health, bool isFixable) {
    column.addLayout(makeFigures(health));
    if (health.named)
        column.addWidget(paragraph(
            tr("Shares are of the whole recording’s cost in: %1").arg(eventTitle(recording, health.event)), "muted"));
    auto* view = new DiagnosticView("problems");
    column.addWidget(view);
    const std::vector<Diagnostic> diagnostics = diagnose(recording, health);
    view->setDiagnostics(diagnostics);
    for (std::size_t index = 0; index < diagnostics.size(); ++index) {
        const bool canLocate = isFixable && diagnostics[index].action == Diagnostic::Action::FindSymbols;
        for (const ModuleCost& cost : health.problems[index].modules | std::views::take(maxModuleRows))
            view->addDetail(index, makeModuleRow(recording.modules()[cost.module],
                                                 formatPercent(cost.weight, health.total), canLocate));
        if (canLocate && !debuginfodServers().isEmpty())
            m_download->show();
    }
    if (health.problems.empty())
        column.addWidget(plainLabel(headlineOf({}), "heading"), 1, Qt::AlignCenter);
    else
        column.addStretch();
}

QLayout* HealthDialog::makeModuleRow(const Module& module, const QString& percent, bool canLocate) {
    QLabel* share = plainLabel(percent);
    share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    share->setMinimumWidth(fontMetrics().horizontalAdvance(formatPercent(1, 1)));
    auto* path = new ElidedLabel;
    path->setText(printable(module.path));
    path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout* row = makeRow({.gap = 10}, {share, plainLabel(moduleLabel(module)), {path, 1}});
    const auto offer = [&](const QString& text, const char* name, PathKind kind) {
        QPushButton* button = makeButton(name, text, [this, module, kind] { locate(module, kind); });
        button->setProperty("role", "small");
        button->setAccessibleDescription(moduleLabel(module));
        row->addWidget(button);
    };
    if (canLocate) {
        offer(tr("File…"), "locateFile", PathKind::File);
        offer(tr("Folder…"), "locateFolder", PathKind::Folder);
    }
    return row;
}

void HealthDialog::locate(const Module& module, PathKind kind) {
    const bool asksForKallsyms = module.isKernelImage() && kind == PathKind::File;
    const QString title =
        asksForKallsyms ? tr("Locate a Copy of /proc/kallsyms") : tr("Locate %1").arg(moduleLabel(module));
    // A chosen file applies to this recording only, and a chosen folder to all.
    choosePath(this, title, kind, [this, kind, asksForKallsyms](const QString& path) {
        SymbolSearch search = m_session->profile()->document()->symbols();
        if (asksForKallsyms) {
            search.kallsyms = toPath(path);
        } else if (kind == PathKind::File) {
            search.folders.insert(search.folders.begin(), toPath(path));
        } else {
            SymbolSearch stored = storedSymbolSearch();
            stored.folders.insert(stored.folders.begin(), toPath(path));
            storeSymbolSearch(stored);
        }
        m_session->reloadWith(search);
    });
}

}  // namespace ember
