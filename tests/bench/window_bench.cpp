// usage: emberscope-bench FILE [--start]
// Times the real window at 1920×1080 on one recording: each view's repaint, and a filter's way to the screen.
#include "core/query/filter/default_event.h"
#include "ui/features/events/event_browser.h"
#include "ui/features/flame/flame_widget.h"
#include "ui/features/source/listing_view.h"
#include "ui/session/view_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pages/inspector.h"
#include "ui/shell/pages/preview.h"
#include "ui/shell/pages/profile_page.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

#include <unistd.h>

#include <cstdio>

namespace ember {
namespace {

constexpr int runs = 5;

// Notes when painting last ended, and the longest that the GUI thread was kept from its next event.
class WatchedApplication : public QApplication {
public:
    WatchedApplication(int& argc, char** argv) : QApplication(argc, argv) { m_clock.start(); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread())
            return QApplication::notify(receiver, event);
        const bool isPainting = event->type() == QEvent::UpdateRequest;
        const double start = now();
        const bool isHandled = QApplication::notify(receiver, event);
        m_longestEvent = std::max(m_longestEvent, now() - start);
        m_lastPaint = isPainting ? now() : m_lastPaint;
        return isHandled;
    }

    double now() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e6; }
    double takeLongestEvent() { return std::exchange(m_longestEvent, 0); }

    // Milliseconds from `action` to the end of the last painting that it causes, in any view or panel.
    double timeToScreen(const std::function<void()>& action) {
        constexpr double silence = 300;
        const double start = m_lastPaint = now();
        action();
        m_longestEvent = std::max(m_longestEvent, now() - start);
        QTimer ticks;
        ticks.start(10);
        while (now() - m_lastPaint < silence)
            processEvents(QEventLoop::WaitForMoreEvents);
        return m_lastPaint - start;
    }

private:
    QElapsedTimer m_clock;
    double m_lastPaint = 0;
    double m_longestEvent = 0;
};

double medianOf(const std::function<double()>& measure) {
    std::array<double, runs> times{};
    std::ranges::generate(times, measure);
    std::ranges::sort(times);
    return times[runs / 2];
}

// QWidget::repaint would skip the children that cover their parent.
double repaintTime(const WatchedApplication& application, QWidget& widget) {
    QPixmap picture(widget.size());
    picture.fill();
    return medianOf([&] {
        const double start = application.now();
        widget.render(&picture, {}, {}, QWidget::DrawChildren);
        return application.now() - start;
    });
}

void measureView(WatchedApplication& application, MainWindow& window, const QString& name) {
    Session& session = window.session();
    const Recording recording = session.profile()->recording();
    const Nanoseconds length = recording.timeSpan().value_or(TimeSpan()).length();
    const auto& functions = session.profile()->functions();
    const FunctionName hottest = nameOf(recording, functions.front().id);

    application.timeToScreen([] {});
    application.takeLongestEvent();
    const double repaint = repaintTime(application, window.findChild<ProfilePage*>()->currentView());
    const double wholeRepaint = repaintTime(application, window);
    // Each run's step is new, so that none finds the result of the one before.
    std::size_t run = 0;
    const auto timeOf = [&](const std::function<FilterStep()>& step) {
        return medianOf(
            [&] { return application.timeToScreen([&] { session.setFilter({defaultEvent(recording), {step()}}); }); });
    };
    const double range = timeOf([&] { return TimeRange{++run * length / 100, length}; });
    const double merge =
        timeOf([&] { return ++run % 2 == 0 ? FilterStep(MergeFunction{hottest}) : FilterStep(HideKernel()); });
    application.timeToScreen([&] { session.setFilter({defaultEvent(recording)}); });
    std::printf("  %-14s %7.1f ms %9.1f ms %9.0f ms %9.0f ms %11.0f ms\n", qPrintable(name), repaint, wholeRepaint,
                range, merge, application.takeLongestEvent());
}

// Of the functions that are on most stacks, the one with the most sampled places: in an interpreter, its loop.
FunctionId largestFunction(const Profile& profile) {
    const Recording& recording = profile.recording();
    Table<FunctionId, std::size_t> places(recording.functions().size());
    for (const LocationId location : recording.locations().ids()) {
        const FunctionId function = recording.chains()[location].front();
        places[function] += profile.costOf(function).total > profile.costs().all() / 2 ? 1 : 0;
    }
    return FunctionId(std::ranges::max_element(places) - places.begin());
}

// First of all, while none of the module's files is open yet.
void measureSource(WatchedApplication& application, MainWindow& window) {
    Session& session = window.session();
    if (!session.profile()->recording().code())
        return;
    const FunctionId function = largestFunction(*session.profile());
    auto* assembly = window.findChild<ListingView*>("assembly");
    application.timeToScreen([] {});
    application.takeLongestEvent();
    const double start = application.now();
    session.showSource(function);
    while (!assembly->listing().code())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.repaint();
    const double opened = application.now() - start;
    const double longest = application.takeLongestEvent();
    const double page = medianOf([&] {
        assembly->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
        return repaintTime(application, *assembly);
    });
    std::printf("Source of %s, %d instructions: open in %.0f ms, longest event %.0f ms, a page scrolled in %.1f ms\n",
                session.profile()->recording().functions()[function].name.c_str(), assembly->listing().rowCount(),
                opened, longest, page);
}

void measureCatalogue(WatchedApplication& application, MainWindow& window) {
    application.takeLongestEvent();
    const double start = application.now();
    window.findChild<QAction*>("events")->trigger();
    const auto* browser = window.findChild<EventBrowser*>();
    while (!browser->catalogue())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const double opened = application.now() - start;
    application.timeToScreen([] {});
    const double longest = application.takeLongestEvent();
    QString typed;
    const double key = medianOf([&] {
        typed += QString("cache")[typed.size()];
        const double pressed = application.now();
        browser->findChild<QLineEdit*>("eventSearch")->setText(typed);
        browser->window()->grab();
        return application.now() - pressed;
    });
    std::printf(
        "The catalogue, of %zu events: listed in %.0f ms, longest event %.0f ms, a key's search on screen in %.0f ms\n",
        browser->catalogue()->events().size(), opened, longest, key);
}

QByteArrayList wordsOf(const char* path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
}

// In milliseconds, to the kernel's tick.
double ageOfProcess() {
    return 1000 * (wordsOf("/proc/uptime").value(0).toDouble() -
                   wordsOf("/proc/self/stat").value(21).toDouble() / double(::sysconf(_SC_CLK_TCK)));
}

double residentMebibytes() {
    return wordsOf("/proc/self/statm").value(1).toDouble() * double(::sysconf(_SC_PAGESIZE)) / (1 << 20);
}

bool awaitPreview(MainWindow& window) {
    while (window.session().loadingProgress()) {
        if (const auto* look = window.findChild<Preview*>(); look && look->scene().profile) {
            window.repaint();
            return true;
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return false;
}

bool awaitGraph(MainWindow& window) {
    const auto& profile = window.session().profile();
    while (window.session().loadingProgress() ||
           (profile && !profile->functions().empty() &&
            window.profilePage().findChild<FlameWidget*>()->scene().profile != profile))
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.repaint();
    return profile && !profile->functions().empty();
}

// Until the work has stopped; the window is free at once.
void measureCancelling(WatchedApplication& application, MainWindow& window, const QString& path) {
    double worst = 0;
    for (int delay = 20; delay < 1000; delay += 60) {
        window.open(path);
        QThread::msleep(delay);
        const double start = application.now();
        window.session().cancelLoading();
        while (LatestJob::isAnyRunning())
            QApplication::processEvents();
        worst = std::max(worst, application.now() - start);
    }
    std::printf("A load that is cancelled at any point stops within %.0f ms\n", worst);
}

void measureReopening(WatchedApplication& application, MainWindow& window, const QString& path) {
    std::printf("Resident after opening and closing:");
    for (int round = 1; round <= 50; ++round) {
        window.open(path);
        awaitGraph(window);
        window.session().close();
        if (round % 10 == 0) {
            application.timeToScreen([] {});
            std::printf(" %.0f MiB at %d%s", residentMebibytes(), round, round < 50 ? "," : "\n");
        }
    }
}

int measure(WatchedApplication& application, const QString& path) {
    MainWindow window;
    QObject::connect(&window.session(), &Session::failed,
                     [](const QString& message) { std::puts(qPrintable(message)); });
    window.resize(1920, 1080);
    window.open(path);
    window.show();
    window.repaint();
    std::printf("After the program's start: the window in %.0f ms", ageOfProcess());
    if (awaitPreview(window))
        std::printf(", a first look in %.0f ms", ageOfProcess());
    if (!awaitGraph(window))
        return EXIT_FAILURE;
    std::printf(", its flame graph in %.0f ms\n", ageOfProcess());
    if (QApplication::arguments().contains("--start"))
        return EXIT_SUCCESS;

    measureSource(application, window);
    window.session().select(window.session().profile()->functions().front().id);
    std::printf("The window, on %s samples; medians of %d\n",
                qPrintable(QString::number(window.session().profile()->sampleCount())), runs);
    std::puts("  view              repaint   all window   time range    transform  longest event");
    application.timeToScreen([] {});
    std::printf("  Timeline       %7.1f ms\n", repaintTime(application, *window.findChild<QWidget*>("timeline")));
    std::printf("  Inspector      %7.1f ms\n", repaintTime(application, *window.findChild<Inspector*>()));
    auto* tabs = window.findChild<QTabBar*>("views");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (!tabs->isTabVisible(tab))
            continue;
        tabs->setCurrentIndex(tab);
        measureView(application, window, tabs->tabText(tab));
    }
    tabs->setCurrentIndex(0);
    auto* order = window.findChild<QComboBox*>("order");
    order->setCurrentIndex(order->count() - 1);
    measureView(application, window, order->currentText());
    measureCancelling(application, window, path);
    measureReopening(application, window, path);
    measureCatalogue(application, window);
    return EXIT_SUCCESS;
}

}  // namespace
}  // namespace ember

int main(int argc, char** argv) {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    ember::WatchedApplication application(argc, argv);
    return ember::measure(application, QApplication::arguments().value(1));
}
