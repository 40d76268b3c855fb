#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

constexpr auto buildDotnetApp = R"sh(
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
root=$(dirname "$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\)\]/\1/p')")
compiler=$(find "$root/sdk" -name csc.dll | sort -V | tail -1)
runtime=$(ls -d "$root"/shared/Microsoft.NETCore.App/* | sort -V | tail -1)
dotnet "$compiler" -nologo -optimize -out:Work.dll "$programs/Work.cs" \
    -r:"$runtime"/{System.Private.CoreLib,System.Runtime,System.Console}.dll
echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "'"${runtime##*/}"'"},
    "configProperties": {"System.Globalization.Invariant": true, "System.Runtime.TieredCompilation": false}}}' \
    >Work.runtimeconfig.json
)sh";

void verifyDotnetStacks(const Workshop& shop) {
    const QString stack = hottestStack(shop.load());
    QVERIFY2(stack.endsWith(";Work.Main;Work.Unit;Work.Spin") && !stack.contains("[callers unknown]"),
             qPrintable(stack));
}

constexpr auto hasNoDotnetFiles = "read pid <out; [ ! -e /tmp/perf-$pid.map ]; [ ! -e /tmp/jit-$pid.dump ]";

}  // namespace

class DotnetTest : public QObject {
    Q_OBJECT

private slots:
    // Debian has no .NET, so this checks one only where it is installed.
    void methodsAreNamedAtLaunchOnAttachingAndByTheAdvice() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        if (QStandardPaths::findExecutable("dotnet").isEmpty()) {
            qInfo("dotnet is not installed.");
            return;
        }
        const Workshop shop(buildDotnetApp);
        shop.run(R"("$cli" record sh -c 'dotnet Work.dll 200' >out)");
        verifyDotnetStacks(shop);
        shop.run(hasNoDotnetFiles);

        shop.run(R"(rm out; dotnet Work.dll 1000000 >out & trap "kill $!" EXIT
                    await '[ -s out ]'; "$cli" record -p $! --duration 1)");
        verifyDotnetStacks(shop);
        shop.run(hasNoDotnetFiles);

        const QString advice = QString::fromStdString(shop.run(
            R"("$cli" record --no-runtimes dotnet Work.dll 200 >out; "$cli" doctor perf.data | grep 'Start ')"));
        QVERIFY2(!advice.contains("Java") && !advice.contains("Node"), qPrintable(advice));
        shop.run(advice.section(u'“', 1).section(u'”', 0, 0) +
                 R"( "$cli" record --no-runtimes dotnet Work.dll 200 >out)");
        verifyDotnetStacks(shop);
        shop.run("read pid <out; rm /tmp/perf-$pid.map /tmp/jit-$pid.dump");
    }
};

EMBER_TEST(DotnetTest)

}  // namespace ember

#include "dotnet_test.moc"
