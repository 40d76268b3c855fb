#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    // The prefix is not the one that was configured, and is moved afterwards.
    void initTestCase() {
        m_workshop.run(R"sh(cmake --install "$(dirname "$cli")/.." --prefix first; mv first 'a prefix')sh");
    }

    void bothProgramsSayWhatTheyAreWithoutADisplay() {
        for (const QString program : {"emberscope", "emberscope-cli"}) {
            QCOMPARE(run(program + " --version"), program + " " EMBER_VERSION "\n");
            QVERIFY(run(program + " --help").contains("Examples:\n  " + program + ' '));
            QVERIFY(run(program + " --lang zh_CN --help").contains("示例"));
        }
    }

    void theCatalogueComesAlongInChinese() {
        QVERIFY(run("emberscope-cli events major-faults --lang zh_CN").contains("主缺页"));
    }

    void theDemoLeadsToItsInstalledSource() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const QString listing = run(R"(emberscope-cli record -o "$prefix/perf.data" emberscope-demo >/dev/null
                                       emberscope-cli annotate "$prefix/perf.data" process_pixel --format json)");
        QVERIFY(listing.contains("a prefix/share/emberscope/app/demo/stages.cpp"));
        QVERIFY(listing.contains("every pixel is a cache miss"));
    }

    void theCommandLineNeedsNoGraphicalLibrary() {
        const QString libraries = run(R"(ldd "$prefix/bin/emberscope-cli")");
        QVERIFY(libraries.contains("libQt6Core"));
        QVERIFY(!libraries.contains("libQt6Gui") && !libraries.contains("libX11"));
    }

    void theValidatorsHaveNothingToSay() {
        SKIP_UNLESS_INSTALLED("desktop-file-validate", "appstreamcli", "mandoc");
        QCOMPARE(run(R"(cd "$prefix/share"
                        desktop-file-validate applications/org.emberscope.Emberscope.desktop
                        appstreamcli validate --no-net metainfo/org.emberscope.Emberscope.metainfo.xml >&2
                        mandoc -T lint -W warning man/man1/emberscope{,-cli,-cli-record,-demo}.1 man/man1/ember*)"),
                 "");
    }

    void theDesktopKnowsRecordingsByTheirContent() {
        SKIP_UNLESS_INSTALLED("update-mime-database", "gio");
        const QString types = run(R"(cd "$prefix"
                                     export XDG_DATA_DIRS=$PWD/share
                                     update-mime-database share/mime
                                     cp "$0/resources/demo.ember" saved
                                     printf 'PERFILE2\x68\0\0\0\0\0\0\0' >recorded
                                     gio info -a standard::content-type saved recorded | grep -o 'application/.*')");
        QCOMPARE(types, "application/x-emberscope\napplication/x-perf-data\n");
    }

    void bashCompletes_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a command") << "emberscope-cli re" << "record report";
        QTest::newRow("an option") << "emberscope-cli diff --fail" << "--fail-above";
        QTest::newRow("a choice") << "emberscope-cli report --by mod" << "module";
        QTest::newRow("a choice with a hyphen") << "emberscope-cli record --question pa" << "page-faults";
        QTest::newRow("a language") << "emberscope --lang zh" << "zh_CN zh_TW";
        QTest::newRow("the window's option") << "emberscope --comp" << "--compare";
        QTest::newRow("a file, which is left to the shell") << "emberscope-cli report per" << "";
    }

    void bashCompletes() {
        QFETCH(const QString, typed);
        QFETCH(const QString, offered);
        QCOMPARE(run("COMP_WORDS=(" + typed + R"sh()
                     COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                     source "$prefix/share/bash-completion/completions/$COMP_WORDS"
                     _emberscope "$COMP_WORDS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
                     printf '%s\n' "${COMPREPLY[@]}" | sort | xargs)sh"),
                 offered + '\n');
    }

private:
    QString run(const QString& script) const {
        return toQString(m_workshop.run(
            R"(prefix="$PWD/a prefix"; PATH=$prefix/bin:$PATH; unset DISPLAY QT_QPA_PLATFORM; cd /; )" + script));
    }

    Workshop m_workshop{""};
};

EMBER_TEST(InstallTest)

}  // namespace ember

#include "install_test.moc"
