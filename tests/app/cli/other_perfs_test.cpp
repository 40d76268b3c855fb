#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

// Scripts in front of the real perf give it the traits of other versions and packages.
class OtherPerfsTest : public QObject {
    Q_OBJECT

    // `text` runs first, and may change the arguments.
    static QString withPerf(const QString& text) {
        return QString(R"sh(real=$(command -v perf); mkdir -p usr/bin; PATH=$PWD/usr/bin:$PATH
            printf '#!/bin/bash\n%s\nexec %s "$@"\n' '%1' "$real" >usr/bin/perf; chmod +x usr/bin/perf
            )sh")
            .replace("%1", text);
    }

    static QString run(const QString& script) { return QString::fromStdString(Workshop("").run(script)); }

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void version510NeedsNeitherPingNorStop() {
        const QString old = withPerf(R"sh(for word; do shift; if [[ $word = fifo:* ]]; then
            paths=${word#fifo:}; rm -f known; mkfifo known; sed -un "/^ping\|^stop/!p" <${paths%,*} >known &
            word=fifo:known,${paths#*,}; fi; set -- "$@" "$word"; done)sh");
        const Workshop shop("phases; " + old + R"(timeout 60 "$cli" record --recorder perf --duration 1 ./phases threads
            "$cli" top --recorder perf -d 0.2 ./phases threads >table & await 'grep -q first_phase table'; kill $!; wait $!)");
        QVERIFY(hasFrame(shop.load(), "first_phase"));
    }

    void aSlowStartDoesNotEatTheDurationOfALiveView() {
        const Workshop shop("phases; " + withPerf(R"([[ $* != *--control* ]] || sleep 2)") +
                            R"("$cli" top --recorder perf --duration 1 -o perf.data ./phases threads)");
        QVERIFY(hasFrame(shop.load(), "first_phase"));
    }

    void withoutLibtraceeventNoTracepointIsOffered() {
        const QString said = run(withPerf(R"([[ $1 != version ]] || { echo "libtraceevent: [ OFF ]"; exit; })") +
                                 R"("$cli" events sched:sched_switch
                                    "$cli" record --recorder perf --dry-run --question waiting true
                                    "$cli" record --recorder perf --question syscalls true 2>&1 && exit 1; true)");
        QCOMPARE(said.count("built without libtraceevent"), 2);
        QVERIFY2(said.contains("perf record -F") && !said.contains("sched:sched_waking -e"), qPrintable(said));
    }

    void ubuntusWrapperIsNamedOrPassedBy() {
        const QString said = run(withPerf(R"(echo "WARNING: perf not found for kernel 6.6" >&2; exit 2)") + R"(
            "$cli" record --recorder perf true 2>&1 && exit 1
            mkdir -p usr/lib/linux-tools/6.8.0-1; ln -s "$real" usr/lib/linux-tools/6.8.0-1/perf
            "$cli" record --recorder perf true; "$cli" stat -e task-clock true >&2; [ -s perf.data ])");
        QVERIFY2(said.contains("wrapper") && said.contains("linux-tools-generic"), qPrintable(said));
    }
};

EMBER_TEST(OtherPerfsTest)

}  // namespace ember

#include "other_perfs_test.moc"
