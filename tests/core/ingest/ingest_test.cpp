#include "core/ingest/ingest.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// Two static namesakes, an inlined function and a tail call, in samples that fill dozens of blocks.
constexpr auto phasedProgram = R"sh(
echo 'static APART void work(void) { SPIN(150); } void second(void) { work(); }' >b.c
echo 'static inline __attribute__((always_inline)) void inlined(void) { SPIN(150); }
      static APART void work(void) { inlined(); } APART void first(void) { work(); }
      void second(void); int main(void) { first(); second(); return 0; }' >a.c
gcc -O2 -g -include $programs/spin.h -o prog a.c b.c
record -m 32
)sh";

Ingest ingestOf(const Path& path, const LoadOptions& options, Progress& progress) {
    std::vector<Input> inputs;
    inputs.push_back(Input::open(path, progress));
    return {std::make_unique<FileBlocks>(std::move(inputs)), path, options, progress};
}

QStringList functionsOf(const Recording& recording) {
    QStringList names;
    for (const Function& function : recording.functions())
        names << QString::fromStdString(function.uniqueName() + ' ' + function.file);
    return names;
}

}  // namespace

class IngestTest : public QObject {
    Q_OBJECT
private slots:
    void snapshotsAddUpToTheWholeAndDoNotChangeIt() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(phasedProgram);
        const Recording whole = shop.load();
        QVERIFY(hasFrame(whole, "inlined") && hasFrame(whole, "first"));

        Progress progress;
        Ingest ingest = ingestOf(shop.path("perf.data"), {}, progress);
        int snapshots = 0;
        for (; !ingest.feed(2); ++snapshots)
            ingest.snapshot();
        QVERIFY(snapshots > 2);
        QCOMPARE(foldedOf(ingest.snapshot()), foldedOf(whole));

        const Recording finished = std::move(ingest).finish();
        QVERIFY(finished.stacks() == whole.stacks() && finished.locations() == whole.locations());
        QVERIFY(finished.events()[EventId{}].samples == whole.events()[EventId{}].samples);
        QCOMPARE(functionsOf(finished), functionsOf(whole));
    }

    void aPreviewHasOnlyTheStartOfALargeFile() {
        PerfDataBuilder builder;
        builder.map({"/a", 0x1000}).sample({.ip = 0x1010});
        QList<QStringList> previews;
        const LoadOptions options{.onStartRead = [&](const auto& snapshot) { previews << foldedOf(snapshot()); }};
        loadBytes(builder.file(), options);
        QVERIFY(previews.isEmpty());

        for (int piece = 0; piece < 17 * 32; ++piece)
            builder.sample({.ip = 0x1010}).record(RecordType::FinishedRound, 0, std::string(1 << 15, '\0'));
        QCOMPARE(foldedOf(loadBytes(builder.sample({.ip = 0x1020}).file(), options)),
                 QStringList({":100;[a+0x10] 545", ":100;[a+0x20] 1"}));
        QCOMPARE(previews.size(), 1);
        QCOMPARE(previews.front().size(), 1);
        QVERIFY(previews.front().front().startsWith(":100;[a+0x10] "));
    }

    void aFileThatIsFetchedAtItsFirstHitIsUnwoundInTheSamePass() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(QString(phasedProgram).replace("record -m 32", "record -N; mv prog away"));
        QStringList hits;
        Progress progress;
        const auto fetch = [&](Module& module, const FirstMapping&, const RecordingSite&) {
            hits << QString::fromUtf8(module.name());
            if (module.name() == "prog")
                std::filesystem::rename(shop.path("away"), shop.path("prog"));
        };
        const Recording recording =
            ingestOf(shop.path("perf.data"), {.workers = 1, .onFirstHit = fetch}, progress).finish();
        QCOMPARE(hits.count("prog"), 1);
        QVERIFY2(hottestStack(recording, "inlined").startsWith("_start;"), qPrintable(hottestStack(recording)));
    }
};

EMBER_TEST(IngestTest)

}  // namespace ember

#include "ingest_test.moc"
