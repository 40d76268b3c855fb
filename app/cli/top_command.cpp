#include "app/cli/capture_options.h"
#include "app/cli/check_output.h"
#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/screen.h"
#include "app/cli/terminal.h"
#include "core/capture/live_profile.h"
#include "core/capture/shell_words.h"
#include "core/present/plain_text.h"
#include "core/present/report.h"
#include "core/present/text_flame.h"

#include <QEventLoop>

namespace ember {
namespace {

using Word = const std::string&;

class TopCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{
            .operands = "[[--] PROGRAM [ARGUMENT...]]",
            .options = {{"-d,--delay", "SECONDS", Tr::tr("The time between refreshes (default: 1)"),
                         [this](Word word) { m_pace.refresh = std::max(parseSeconds(word), fastestRefresh); }},
                        {"--window", "SECONDS", Tr::tr("How far back it looks (default: 10)"),
                         [this](Word word) { m_pace.window = parseSeconds(word); }},
                        {"--flame", "", Tr::tr("Show the flame graph instead of the table"), setTo(m_showsFlame, true)},
                        {"-o,--output", "FILE", Tr::tr("Keep the last picture as a recording"), takeText(m_output)},
                        {"--stdio", "", Tr::tr("Accepted as in perf; all are the default"), [](Word) {}}},
            .lackedOptions = {{"-s,--sort,-n,--show-nr-samples,-K,-U,-z,--zero,-E,--entries,--dsos,--comms,--symbols,-"
                               "u,--uid,-k,--vmlinux,--tui,-b,-j,-v",
                               ""}},
            .examples = {"top", "top -p 1234 --flame", "top -e page-faults --window 60 -o faults.data"}};
        m_capture.declare(syntax);
        return syntax;
    }

    void run() override {
        RecordSettings settings = m_capture.finish();
        settings.output.clear();
        settings.isSystemWide |= settings.isLaunch() && settings.command.isEmpty();
        const Preflight preflight = passPreflight(settings);

        QEventLoop loop;
        QString failure;
        Interruption interruption;
        LiveProfile live(preflight, m_pace,
                         {.refreshed =
                              [this](const Recording& recording) {
                                  m_recording = recording;
                                  draw();
                              },
                          .ended =
                              [&](const QString& message) {
                                  failure = message;
                                  loop.quit();
                              }});
        interruption.onSignal([&] { live.stop(); });
        if (settings.duration)
            QTimer::singleShot(*settings.duration, &loop, [&] { live.stop(); });
        m_screen.emplace([&](char key) { takeKey(key, live); });
        if (m_screen->isTerminal())
            m_screen->show(Tr::tr("Waiting for the first samples…") + '\n');
        loop.exec();
        m_screen.reset();

        if (m_output && m_recording)
            printNote(save(live));
        if (!failure.isEmpty())
            throw Error(failure);
    }

private:
    static constexpr RecordSettings::Duration fastestRefresh{100};

    void takeKey(char key, LiveProfile& live) {
        if (key == 'q') {
            live.stop();
        } else if (key == ' ') {
            live.setFrozen(!live.isFrozen());
            m_status = live.isFrozen() ? Tr::tr("Frozen") : QString();
        } else if (key == 'f') {
            m_showsFlame = !m_showsFlame;
        } else if (key == 'e') {
            ++m_eventStep;
        } else if (key == 's') {
            try {
                m_status = save(live);
            } catch (const Error& error) {
                m_status = describe(error);
            }
        }
        draw();
    }

    QString save(const LiveProfile& live) const {
        const Path path = m_output.value_or("perf.data");
        live.save(path);
        return Tr::tr("Saved. To explore it, run: %1").arg(joinWords({"emberscope", toQString(path)}));
    }

    void draw() const {
        if (!m_recording || !m_screen)
            return;
        const Recording& recording = *m_recording;
        const Filter filter{EventId((raw(recording.defaultEvent()) + m_eventStep) % recording.events().size())};
        const CallTree tree(recording);
        const Selection selection = selectSamples(recording, filter, tree);
        const Costs costs(tree, selection);

        QStringList heading{summarize(recording, filter.event, costs.all(), selection.rows.size())};
        if (m_screen->isTerminal())
            heading << Tr::tr("Space: freeze   f: flame graph or table   e: next event   s: save   q: quit")
                    << printable(m_status);
        const QSize room = m_screen->size() - QSize(0, int(heading.size()) + 1);
        if (m_showsFlame) {
            m_screen->show(heading.join('\n') + '\n' +
                           drawTextFlame(recording, *FlameTree::create(costs, Direction::TopDown), room));
            return;
        }
        Report report(recording, filter.event, selection, costs, Grouping::Function);
        report.keepFirst(std::max(room.height() - 1, 1));
        m_screen->show(heading.join('\n') + '\n' +
                       layOutColumns(report.columns({.nameLength = std::max(room.width() - 60, 20)})));
    }

    CaptureOptions m_capture;
    LiveProfile::Pace m_pace;
    std::optional<std::string> m_output;
    bool m_showsFlame = false;
    std::size_t m_eventStep = 0;
    QString m_status;
    std::optional<Recording> m_recording;
    std::optional<Screen> m_screen;
};

}  // namespace

std::unique_ptr<Command> makeTopCommand() {
    return std::make_unique<TopCommand>();
}

}  // namespace ember
