#include "core/formats/file_formats.h"

#include "core/formats/open_recording.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <QTemporaryFile>

namespace ember {

class FileFormatsTest : public QObject {
    Q_OBJECT

private slots:
    // A reader whose signature is too loose would take another's file.
    void whateverIsWrittenAndReadOpensAgainWithItsWeight() {
        const Profile profile(RecordingBuilder().sample("main;parse", 30).sample("main;draw", 5).build(), {});
        int checked = 0;
        for (const FileFormat& format : writableFormats()) {
            if (!format.reader)
                continue;
            QTemporaryFile file;
            Progress progress;
            QVERIFY(file.open() && format.writer->write({profile, {}, file, progress}) && file.flush());
            const Recording recording = openRecording(toPath(file.fileName()), {}, progress);
            const auto hasWeight = [](const Event& event) { return event.samples.totalWeight() == 35; };
            QVERIFY2(std::ranges::any_of(recording.events(), hasWeight), format.name);
            ++checked;
        }
        QVERIFY(checked >= 4);
    }
};

EMBER_TEST(FileFormatsTest)

}  // namespace ember

#include "file_formats_test.moc"
