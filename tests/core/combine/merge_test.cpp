#include "core/combine/merge.h"

#include "core/analysis/health.h"
#include "core/formats/ember_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Through a saved file, as the command does.
Recording mergedAndSaved(const Recording& first, const Recording& second) {
    Merger merger;
    merger.add(first, "first");
    merger.add(second, "second");
    Progress progress;
    return loadBytes(encodeEmber(std::move(merger).finish(), {}, progress));
}

}  // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void samplesThatLoseTheirTimesKeepTheirNames() {
        PerfDataBuilder file;
        file.name(100, 100, "job").sample({.period = 1}).name(100, 100, "idle").sample({.period = 2});
        PerfDataBuilder untimed;
        untimed.event({.fields = TestEvent::usualFields & ~bitsOf(SampleField::Time)})
            .name(100, 100, "other")
            .sample({});
        const Recording merged = mergedAndSaved(loadBytes(file.file()), loadBytes(untimed.file()));
        QVERIFY(merged.events()[EventId{}].samples.time.empty());
        QCOMPARE(foldedOf(merged), QStringList({"idle;[unknown] 2", "job;[unknown] 1", "other;[unknown] 1"}));
    }
};

EMBER_TEST(MergeTest)

}  // namespace ember

#include "merge_test.moc"
