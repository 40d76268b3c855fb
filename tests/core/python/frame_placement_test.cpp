#include "core/python/frame_placement.h"

#include "tests/support/test.h"

namespace ember {
namespace {

using Places = std::vector<std::size_t>;

constexpr PythonInterpreter fakePython{.code = {0x1000, 0x1000}, .evalLoop = {0x1100, 0x100}};
constexpr std::uint64_t inLoop = 0x1180;
constexpr std::uint64_t inInterpreter = 0x1800;
constexpr std::uint64_t inLibrary = 0x9000;

// Innermost first: a library, called by a loop, called through the interpreter by another loop.
constexpr std::array<StackFrame, 5> sampledFrames{
    {{10'000, inLibrary}, {14'000, inLoop}, {14'400, inInterpreter}, {14'500, inLoop}, {14'900, inLibrary}}};
constexpr std::array<std::size_t, 2> sampledLoops{1, 3};
constexpr NativeStack wholeStack{sampledFrames, sampledLoops, true, 16'000};

PythonReading readingOf(std::initializer_list<std::uint64_t> anchors, std::vector<std::uint64_t> changes = {}) {
    PythonReading reading{PythonReading::Status::Read, {}, std::move(changes)};
    for (const std::uint64_t anchor : anchors)
        reading.frames.push_back({.anchor = anchor});
    return reading;
}

}  // namespace

class FramePlacementTest : public QObject {
    Q_OBJECT
private slots:
    void anchorsAndCountsFindTheSameLoops() {
        QCOMPARE(placeFrames(readingOf({14'100, 14'100, 14'600}), wholeStack, fakePython), Places({1, 1, 3}));
        QCOMPARE(placeFrames(readingOf({0, 0}), wholeStack, fakePython), Places({1, 3}));
    }

    void aLoopThatIsStartingHasNoFrameYet() {
        QCOMPARE(placeFrames(readingOf({14'600}), wholeStack, fakePython), Places({3}));
        QCOMPARE(placeFrames(readingOf({0}), wholeStack, fakePython), Places({3}));
    }

    void framesOfAnotherMomentDoNotFit() {
        QVERIFY(!placeFrames(readingOf({12'000, 14'600}), wholeStack, fakePython));  // a loop where the library was
        QVERIFY(!placeFrames(readingOf({14'100, 20'000}), wholeStack, fakePython));  // beyond the root
        QVERIFY(!placeFrames(readingOf({0, 0, 0}), wholeStack, fakePython));
        QVERIFY(!placeFrames(readingOf({}), wholeStack, fakePython));
        QVERIFY(!placeFrames({}, wholeStack, fakePython));
    }

    void aThreadHasMovedOnIfItsLoopHasButNotIfItsCalleeHas() {
        QVERIFY(!placeFrames(readingOf({14'100, 14'600}, {14'200}), wholeStack, fakePython));
        QVERIFY(!placeFrames(readingOf({14'100, 14'600}, {13'992}), wholeStack, fakePython));  // the return address
        QVERIFY(placeFrames(readingOf({14'100, 14'600}, {10'400}), wholeStack, fakePython));
    }

    void framesBeyondACutStackFollowItsLastFrame() {
        const NativeStack cut{std::span(sampledFrames).first(3), std::span(sampledLoops).first(1), false, 14'450};
        QCOMPARE(placeFrames(readingOf({14'100, 14'600}), cut, fakePython), Places({1, 3}));
        QCOMPARE(placeFrames(readingOf({0, 0}), cut, fakePython), Places({1, 3}));
    }

    void theColdPartOfTheLoopIsKnownByItsCaller() {
        PythonInterpreter old = fakePython;
        old.layout = PythonLayout::of(8, {});
        EvalFrames frames(old);
        const std::array<StackFrame, 2> cold{{{14'000, 0x1010}, {14'400, inInterpreter}}};
        QCOMPARE(frames.in(cold), Places());
        QCOMPARE(frames.in(sampledFrames), Places({1, 3}));
        QCOMPARE(frames.in(cold), Places({0}));
    }
};

EMBER_TEST(FramePlacementTest)

}  // namespace ember

#include "frame_placement_test.moc"
