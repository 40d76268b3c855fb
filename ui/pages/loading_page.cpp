#include "ui/pages/loading_page.h"

#include "core/present/plain_text.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ember {
namespace {

constexpr int barSteps = 1000;
constexpr int barWidth = 360;
constexpr std::chrono::milliseconds tick{40};

}  // namespace

LoadingPage::LoadingPage(Session& session)
    : m_session(&session),
      m_fileName(plainLabel({}, "heading")),
      m_stage(plainLabel({}, "muted")),
      m_bar(new QProgressBar) {
    m_fileName->setAlignment(Qt::AlignCenter);
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setRange(0, barSteps);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(barWidth);
    m_bar->setAccessibleName(tr("Loading"));

    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setShortcut(QKeySequence::Cancel);
    connect(cancel, &QPushButton::clicked, &session, &Session::cancelLoading);
    setFocusProxy(cancel);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(16);
    layout->addStretch(3);
    layout->addWidget(m_fileName);
    layout->addWidget(m_bar, 0, Qt::AlignHCenter);
    layout->addWidget(m_stage, 0, Qt::AlignHCenter);
    layout->addWidget(cancel, 0, Qt::AlignHCenter);
    layout->addStretch(4);

    m_ticks.callOnTimeout(this, &LoadingPage::refresh);
    connect(&session, &Session::loadingStarted, this, &LoadingPage::begin);
    connect(&session, &Session::loadingEnded, &m_ticks, &QTimer::stop);
}

void LoadingPage::begin(const Path& path) {
    m_fileName->setText(printable(path.filename().native()));
    m_ticks.start(tick);
    refresh();
}

void LoadingPage::refresh() {
    const Progress* progress = m_session->loadingProgress();
    if (!progress)
        return;
    const std::array stages{tr("Reading samples…"), tr("Naming functions…"), tr("Adding up the costs…")};
    const std::optional<double> download = progress->download();
    m_stage->setText(download ? tr("Downloading symbols…") : stages.at(raw(progress->stage())));
    m_bar->setValue(int(download.value_or(progress->fraction()) * barSteps));
}

}  // namespace ember
