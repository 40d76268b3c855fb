#include "core/base/error.h"
#include "core/jobs/latest_job.h"
#include "core/jobs/pipeline.h"
#include "tests/support/test.h"

#include <thread>

namespace ember {
namespace {

// The squares of the numbers below `count`; `failAt` is one that cannot be squared.
std::vector<int> squares(int workers, int count, int failAt = -1) {
    std::vector<int> results;
    int next = 0;
    const auto square = [failAt](int item) { return item == failAt ? throw Error("no square") : item * item; };
    Pipeline<int, int>::run(workers, {.produce = [&] { return next < count ? std::optional(next++) : std::nullopt; },
                                      .makeTransform = [&] { return square; },
                                      .consume = [&](int result) { results.push_back(result); }});
    return results;
}

}  // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void aPipelineKeepsTheOrderWithAnyNumberOfWorkers() {
        std::vector<int> expected(5000);
        for (int item = 0; item < 5000; ++item)
            expected[item] = item * item;
        for (const int workers : {1, 2, 16})
            QCOMPARE(squares(workers, 5000), expected);
    }

    void aFailureReachesTheCaller() {
        QCOMPARE(errorFrom([] { squares(4, 5000, 2500); }), "no square");
        QCOMPARE(errorFrom([] { parallelFor(4, 100, [](std::size_t) { throw Error("no body"); }); }), "no body");
    }

    void nestedLoopsFinishOnAFullPool() {
        std::atomic<std::size_t> sum = 0;
        parallelFor(32, 32, [&](std::size_t) { parallelFor(32, 10, [&](std::size_t index) { sum += index; }); });
        QCOMPARE(sum.load(), 32U * 45U);
    }

    void onlyTheLatestRequestIsAnswered() {
        LatestJob job;
        QStringList heard;
        const auto hear = [&](const QString& text) { heard.append(text); };
        const auto untilCancelled = [](const Progress& progress) {
            while (!progress.isCancelled())
                std::this_thread::yield();
            return QString("stale");
        };
        job.start(untilCancelled, hear, hear);
        job.start([](Progress&) { return QString("fresh"); }, hear, hear);
        QTRY_VERIFY(!job.isRunning());
        job.start([](Progress&) -> QString { throw Error("failed"); }, hear, hear);
        QTRY_COMPARE(heard, (QStringList{"fresh", "failed"}));
    }
};

EMBER_TEST(JobsTest)

}  // namespace ember

#include "jobs_test.moc"
