// usage: EMBER_FUZZ=TARGET emberscope-fuzz CORPUS_FOLDER [libFuzzer's options]
#include "tests/fuzz/targets.h"
#include "tests/support/perf_data_builder.h"

#include <QCoreApplication>

namespace {

const ember::FuzzTarget& target() {
    static const ember::FuzzTarget& chosen = []() -> auto& {
        for (const ember::FuzzTarget& each : ember::fuzzTargets()) {
            if (qgetenv("EMBER_FUZZ") == each.name)
                return each;
        }
        for (const ember::FuzzTarget& each : ember::fuzzTargets())
            std::puts(each.name);
        std::fflush(stdout);
        std::_Exit(EXIT_FAILURE);
    }();
    return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const std::vector<std::string> seeds = target().seeds();
    const ember::Path corpus = *argc > 1 ? (*argv)[1] : "";
    for (std::size_t index = 0; std::filesystem::is_directory(corpus) && index < seeds.size(); ++index)
        ember::writeFile(corpus / ("seed-" + std::to_string(index)), seeds[index]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    target().run({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
