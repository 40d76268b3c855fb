#include "ui/features/health/health_dialog.h"

#include "core/features/compare/compared_profile.h"
#include "core/features/health/debug_packages.h"
#include "core/features/health/diagnosis.h"
#include "core/symbols/debuginfod.h"
#include "core/table/event_names.h"
#include "core/table/mapped.h"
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

// The button for a remedy that consists of recording again; empty for any other.
QString buttonFor(Diagnostic::Action action) {
    switch (action) {
    case Diagnostic::Action::RunAsRoot:
        return HealthDialog::tr("Record as Root…");
    case Diagnostic::Action::RecordAgain:
        return HealthDialog::tr("Record Again…");
    case Diagnostic::Action::RecordWithUnwinding:
        return HealthDialog::tr("Record with Full Stacks…");
    case Diagnostic::Action::RecordLessOften:
        return HealthDialog::tr("Record at a Lower Rate…");
    case Diagnostic::Action::RecordMoreOften:
        return HealthDialog::tr("Record at a Higher Rate…");
    case Diagnostic::Action::RecordWaits:
        return HealthDialog::tr("Record Waits…");
    default:
        return {};
    }
}

// Where a button does it, the window names no option to type.
QString remedyBesideButtons(const Problem& problem, const Diagnostic& diagnostic) {
    switch (problem.kind) {
    case ProblemKind::NoSymbols:
        return diagnostic.command.isEmpty()
                   ? HealthDialog::tr("Locate the unstripped files or their debug files.")
                   : HealthDialog::tr(
                         "Install the debug packages, with the distribution’s debug repository enabled, and reload.");
    case ProblemKind::KernelSymbolsMissing:
    case ProblemKind::KernelSymbolsHidden:
        return HealthDialog::tr("Copy /proc/kallsyms as root on the recorded machine, and locate the copy.");
    case ProblemKind::NoJitSymbols:
    case ProblemKind::LateJitMap:
        return diagnostic.remedy;
    default:
        if (diagnostic.action == Diagnostic::Action::FindSymbols)
            return HealthDialog::tr("Locate the files that ran.");
        return buttonFor(diagnostic.action).isEmpty() ? diagnostic.remedy : QString();
    }
}

}  // namespace

HealthDialog::HealthDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(&session), m_content(makeScroller(new QWidget, tr("Recording Health"))) {
    setWindowTitle(m_content->accessibleName());

    QDialogButtonBox* buttons = makeDialogButtons(this, QDialogButtonBox::Close);
    buttons->setContentsMargins(24, 0, 24, 16);
    addButton(*buttons, QDialogButtonBox::ResetRole, "symbolFolders", tr("&Symbol Directories…"),
              [this] { emit settingsRequested(); });
    m_download = addButton(*buttons, QDialogButtonBox::ResetRole, "download", tr("&Download Symbols"), [this] {
        SymbolSearch search = m_session->profile()->document()->symbols();
        search.usesDebuginfod = true;
        m_session->reloadWith(search);
    });
    m_download->setToolTip(plainTooltip(debuginfodServers()));

    setLayout(makeColumn({}, {m_content, buttons}));
    resize(720, 540);

    connect(&session, &Session::profileChanged, this, &HealthDialog::followProfile);
    followProfile();
}

void HealthDialog::followProfile() {
    m_installCommands.clear();
    refresh();
    if (!m_session->profile())
        return;
    m_findingPackages.start(
        [profile = m_session->profile()](Progress&) {
            return QStringList(mapped(healthOf(*profile).problems,
                                      std::bind_front(debugPackageCommand, std::cref(profile->recording()))));
        },
        [this](const QStringList& commands) {
            m_installCommands = commands;
            if (!commands.join(QString()).isEmpty())
                refresh();
        },
        [](const QString&) {});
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
        column.addWidget(paragraph(tr("Percentages are relative to the whole recording’s total for: %1")
                                       .arg(eventTitle(recording, health.event)),
                                   "muted"));
    auto* view = new DiagnosticView("problems");
    column.addWidget(view);
    std::vector<Diagnostic> diagnostics = diagnose(recording, health);
    for (std::size_t index = 0; isFixable && index < diagnostics.size(); ++index) {
        Diagnostic& diagnostic = diagnostics[index];
        diagnostic.command = m_installCommands.value(qsizetype(index));
        diagnostic.remedy = remedyBesideButtons(health.problems[index], diagnostic);
        if (const QString text = buttonFor(diagnostic.action); !text.isEmpty())
            view->offer(diagnostic.action, text, [this, action = diagnostic.action] {
                close();
                emit m_session->remedyRequested(action);
            });
    }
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
        offer(tr("Directory…"), "locateFolder", PathKind::Folder);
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
