#include "core/capture/record/live_profile.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {

class LiveProfileTest : public QObject {
    Q_OBJECT
private slots:
    void chosenEventIsFollowedByNameWhenTheListChanges() {
        const Recording both = RecordingBuilder().event("cpu-clock").sample("a").event("faults").sample("b").build();
        const Recording swapped = RecordingBuilder().event("faults").sample("b").event("cpu-clock").sample("a").build();
        const Recording fewer = RecordingBuilder().event("cpu-clock").sample("a").build();
        QCOMPARE(LiveProfile::eventToShow(both, "faults"), EventId{1});
        QCOMPARE(LiveProfile::eventToShow(swapped, "faults"), EventId{0});
        QCOMPARE(LiveProfile::eventToShow(fewer, "faults"), fewer.defaultEvent());
    }
};

EMBER_TEST(LiveProfileTest)

}  // namespace ember

#include "live_profile_test.moc"
