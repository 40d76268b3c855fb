#include "ui/shell/pages/start_page.h"

#include "core/table/plain_text.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tooltips.h"
#include "ui/session/user_settings.h"
#include "ui/shell/pages/card_button.h"

#include <QAction>
#include <QFileInfo>
#include <QPainter>

namespace ember {
namespace {

constexpr int logoSize = 72;
constexpr int maxRecentFiles = 5;

class Logo : public QWidget {
public:
    Logo() { setFixedSize(logoSize, logoSize); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        applicationIcon().paint(&painter, rect());
    }
};

QLayout* makeTiles(const QList<QAction*>& actions) {
    QBoxLayout* tiles = makeRow({.gap = 14});
    for (QAction* action : actions) {
        auto* tile = new CardButton(CardButton::Look::Tile, action->icon(), action->iconText(), action->statusTip());
        QObject::connect(tile, &CardButton::clicked, action, &QAction::trigger);
        tiles->addWidget(tile);
    }
    return tiles;
}

}  // namespace

StartPage::StartPage(const QList<QAction*>& actions) : m_recent(new QWidget), m_runs(makeLinkButton()) {
    setFocusPolicy(Qt::ClickFocus);  // so that no tile looks chosen before Tab is pressed

    m_runs->setObjectName("runSummary");
    m_runs->hide();
    connect(m_runs, &QToolButton::clicked, this, &StartPage::runsRequested);

    QBoxLayout* recentRows = makeColumn({.margins = {0, 28, 0, 0}, .gap = 0});
    m_recent->setLayout(recentRows);
    QLabel* recentHeading = plainLabel(tr("Recent"), "muted");
    recentHeading->setContentsMargins(10, 0, 0, 8);
    recentRows->addWidget(recentHeading);

    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addStretch(3);
    column->addWidget(new Logo, 0, Qt::AlignHCenter);
    column->addSpacing(14);
    column->addWidget(plainLabel("Emberscope", "title"), 0, Qt::AlignHCenter);
    column->addSpacing(6);
    column->addWidget(plainLabel(tr("See where your program spends its time."), "muted"), 0, Qt::AlignHCenter);
    column->addSpacing(36);
    column->addLayout(makeTiles(actions));
    column->addWidget(m_recent);
    column->addSpacing(8);
    column->addWidget(m_runs, 0, Qt::AlignHCenter);
    column->addStretch(4);
    column->addWidget(plainLabel(tr("You can drop a recording anywhere in this window."), "muted"), 0,
                      Qt::AlignHCenter);

    QWidget* sheet = widgetWith(makeRow({.margins = {24, 16, 24, 24}}, {stretch(), column, stretch()}), "sheet");
    setLayout(makeRow({}, {makeScroller(sheet)}));
}

void StartPage::setRunSummary(const QString& summary) {
    m_runs->setText(summary);
    m_runs->setVisible(!summary.isEmpty());
}

void StartPage::setRecentFiles(const QStringList& paths) {
    qDeleteAll(m_recent->findChildren<QAbstractButton*>());
    for (const QString& path : paths.mid(0, maxRecentFiles)) {
        const QFileInfo file(path);
        auto* row = new CardButton(CardButton::Look::Row, themedIcon("file", &Theme::muted), printable(file.fileName()),
                                   describeRecentFile(path));
        row->setToolTip(plainTooltip(printable(path)));
        connect(row, &CardButton::clicked, this, [this, path] { emit fileChosen(path); }, Qt::QueuedConnection);
        m_recent->layout()->addWidget(row);
    }
    m_recent->setVisible(!paths.empty());
}

}  // namespace ember
