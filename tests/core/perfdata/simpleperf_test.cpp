#include "core/query/filter/ownership.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/simpleperf_file.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class SimpleperfTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameIsNamedFromTheRecording() {
        for (const SimpleperfAge age : {SimpleperfAge::Android11, SimpleperfAge::Android15}) {
            const Recording recording = loadBytes(simpleperfFile(age));
            QCOMPARE(foldedOf(recording),
                     (QStringList{"com.game;__start_thread;Game.draw;read;vfs_read;sdcardfs_read 1",
                                  "com.game;__start_thread;Game.tick 2",
                                  "com.game;__start_thread;Game.tick;game::heavy 3", "com.game;game::heavy 1"}));
            QCOMPARE(foldedOf(recording, EventId{1}), {"com.game;game::heavy 1"});
            QStringList codes = problemCodes(recording);
            codes.sort();
            QCOMPARE(codes, (QStringList{"broken-stacks", "lost-samples"}));
        }
    }

    void aMethodIsOneFunctionInterpretedOrCompiled() {
        const Recording recording = loadBytes(simpleperfFile(SimpleperfAge::Android15));
        QCOMPARE(std::ranges::count(recording.functions(), "Game.tick", &Function::name), 1);
        QCOMPARE(recording.functions()[functionNamed(recording, "Game.draw")].language, SourceLanguage::Java);
        QVERIFY(isOwnCode(recording, functionNamed(recording, "game::heavy"), {}));
        QVERIFY(!isOwnCode(recording, functionNamed(recording, "read"), {}));
    }

    void theMetaInfoNamesDeviceAndEvents() {
        const Recording recording = loadBytes(simpleperfFile(SimpleperfAge::Android11));
        QCOMPARE(recording.origin().host, "Pixel 7");
        QCOMPARE(recording.events()[{}].name, "cpu-cycles");
        QCOMPARE(recording.anomalies().tally(Anomaly::LostSamples), 2U);
    }

    void kallsymsInTheRecordingNameTheKernel() {
        const std::string text = "ffffffc000001000 T vfs_read\n";
        PerfDataBuilder builder;
        builder.record(RecordType::SimpleperfKallsyms, 0, WireWriter().u32(text.size()).padded(text).bytes);
        builder.sample({.ip = 0xffffffc000001010, .mode = CpuMode::Kernel});
        QCOMPARE(foldedOf(loadBytes(builder.file())), {":100;vfs_read 1"});
    }

    void aCorruptListOfFilesCostsOnlyTheNames() {
        for (const Feature feature : {Feature::SimpleperfFiles, Feature::SimpleperfFiles2}) {
            PerfDataBuilder builder;
            builder.map({"/a", 0x1000})
                .sample({.ip = 0x1010})
                .feature(raw(feature), WireWriter().u32(2).raw("\x0a\x7f").bytes);
            const Recording recording = loadBytes(builder.file());
            QCOMPARE(foldedOf(recording), {":100;[a+0x10] 1"});
            QCOMPARE(recording.anomalies().tally(Anomaly::DamagedRecords), 1U);
        }
    }
};

EMBER_TEST(SimpleperfTest)

}  // namespace ember

#include "simpleperf_test.moc"
