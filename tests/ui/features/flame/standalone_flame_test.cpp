#include "ui/features/flame/standalone_flame.h"

#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Lays out at once what its owners do in the background.
struct Graph : StandaloneFlame {
    explicit Graph(std::string_view stack) {
        resize(600, 600);
        show();
        take(RecordingBuilder().sample(stack, 3).sample("main;other").build());
        connect(this, &StandaloneFlame::sceneOutdated, this, &Graph::layOut);
    }
    void take(Recording recording) {
        profile = std::make_shared<const Profile>(std::move(recording), Filter());
        layOut();
    }
    void layOut() { showScene(flameScene(profile, Direction::TopDown, wantedViewport(SiblingOrder::ByName))); }
    FlameSpot spotOf(const char* name) const { return widestSpotOf(functionNamed(profile->recording(), name)); }
    void click(FlameSpot spot) const {
        QTest::mouseClick(viewport(), Qt::LeftButton, {}, rectOf(spot).center().toPoint());
    }

    std::shared_ptr<const Profile> profile;
};

}  // namespace

class StandaloneFlameTest : public QObject {
    Q_OBJECT

private slots:
    void theZoomOutlivesARecordingWithOtherIds() {
        Graph graph("main;hot");
        graph.click(graph.spotOf("other"));
        graph.take(RecordingBuilder().sample("first", 9).sample("main;other").sample("main;hot").build());
        QCOMPARE(graph.spotOf("other").box->width(), graph.viewport()->width());
        QVERIFY(graph.current() == graph.spotOf("other"));

        QTest::keyClick(&graph, Qt::Key_Escape);
        QVERIFY(graph.spotOf("first") && graph.view().selection);
        QTest::keyClick(&graph, Qt::Key_Escape);
        QVERIFY(!graph.view().selection);
    }

    void aFoldedRunOpensAndPlusMagnifies() {
        Graph graph("main;a;b;c;d;e;f;g;h;i;j;k;l;m;n;hot");
        const FlameBox& run = graph.scene().layout.rows[3].front();
        QVERIFY(run.isFolded());
        graph.click({3, &run});
        QCOMPARE(graph.scene().layout.rows.size(), 17U);
        QVERIFY(graph.spotOf("other"));

        const double width = graph.spotOf("hot").box->width();
        QTest::keyClick(&graph, Qt::Key_Plus);
        QCOMPARE_GT(graph.spotOf("hot").box->width(), width);
    }
};

EMBER_TEST(StandaloneFlameTest)

}  // namespace ember

#include "standalone_flame_test.moc"
