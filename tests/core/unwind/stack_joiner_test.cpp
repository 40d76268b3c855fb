#include "core/unwind/stack_joiner.h"

#include "tests/support/test.h"

#include <map>

namespace ember {
namespace {

// Each letter is one sample of a thread whose frames all have one size: `A` and `B` are whole stacks that reach the
// same edge from the caller of that name, `x` is a whole one without the edge, `?` is cut at the edge, and `a` and
// `b` are twins of the next cut one. Returns the caller that each cut one is given, or `-`.
QString joinedCallers(std::string_view samples) {
    constexpr Nanoseconds period = 1'000'000;
    StackJoiner joiner(period);
    Nanoseconds time = period;
    for (const char sample : samples) {
        using enum StackSighting::Kind;
        const bool isTwin = sample == 'a' || sample == 'b';
        const auto caller = std::uint64_t(std::toupper(sample));
        std::vector<StackFrame> frames{{0x100, 'l'}, {0x200, sample == 'x' ? 1U : 2U}};
        if (sample != '?')
            frames.insert(frames.end(), {{0x300, caller}, {0x400, 'm'}});
        const auto storage = std::make_shared<std::vector<StackFrame>>(frames);
        const StackSighting::Kind uncut = isTwin ? Twin : Whole;
        joiner.add(1, {time, sample == '?' ? Cut : uncut, *storage, storage, time});
        time += isTwin ? 1 : period;
    }
    std::map<std::uint64_t, char> verdicts;
    joiner.flush([&](const StackJoiner::Verdict& verdict) {
        verdicts[verdict.ticket] = verdict.callers.empty() ? '-' : char(verdict.callers.front().code);
    });
    QString callers;
    for (const auto& [ticket, caller] : verdicts)
        callers += caller;
    return callers;
}

}  // namespace

class StackJoinerTest : public QObject {
    Q_OBJECT
private slots:
    void callersAreTakenOnlyWhereTheyAreSteady_data() {
        QTest::addColumn<QString>("samples");
        QTest::addColumn<QString>("callers");
        QTest::newRow("no witness") << "x??x" << "--";
        QTest::newRow("between two alike") << "A??A" << "AA";
        QTest::newRow("between two that differ") << "AAAA?BBBB" << "-";
        QTest::newRow("within each phase") << "AA?AABB?BB" << "AB";
        QTest::newRow("callers that change quickly") << "ABABA?ABAB" << "-";
        QTest::newRow("the edge was left meanwhile") << "AAAAAAAAx?xAAAA" << "-";
        QTest::newRow("far from the only witness") << "A???" << "A--";
        QTest::newRow("far from many") << "AAAAAAAA???" << "AAA";
        QTest::newRow("a twin overrules all") << "ABABAb?ABAB" << "B";
    }

    void callersAreTakenOnlyWhereTheyAreSteady() {
        QFETCH(const QString, samples);
        QTEST(joinedCallers(samples.toStdString()), "callers");
    }

    void anotherThreadIsNoWitness() {
        const auto whole = std::make_shared<std::vector<StackFrame>>(std::vector<StackFrame>{{8, 1}, {16, 2}, {24, 3}});
        StackJoiner joiner(1);
        joiner.add(1, {1, StackSighting::Kind::Whole, *whole, whole});
        joiner.add(1, {2, StackSighting::Kind::Cut, StackFrames(*whole).first(2), whole, 1});
        joiner.add(2, {2, StackSighting::Kind::Cut, StackFrames(*whole).first(2), whole, 2});
        std::map<std::uint64_t, std::size_t> callerCounts;
        joiner.flush(
            [&](const StackJoiner::Verdict& verdict) { callerCounts[verdict.ticket] = verdict.callers.size(); });
        QCOMPARE(callerCounts, (std::map<std::uint64_t, std::size_t>{{1, 1}, {2, 0}}));
    }
};

EMBER_TEST(StackJoinerTest)

}  // namespace ember

#include "stack_joiner_test.moc"
