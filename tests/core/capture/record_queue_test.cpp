#include "core/capture/stream/record_queue.h"
#include "tests/support/test.h"

namespace ember {

class RecordQueueTest : public QObject {
    Q_OBJECT
private slots:
    void aStackCopyIsTrimmedThoughItHasTheKernelsId() {
        constexpr std::uint64_t kernelsId = 7;
        constexpr std::uint64_t listedId = 101;
        const perf_event_attr attr{.size = sizeof attr,
                                   .sample_type =
                                       PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER,
                                   .sample_stack_user = 8192};
        const std::vector<ListedEvent> events{{{"first", attr}, {100}}, {{"second", attr}, {listedId}}};
        KernelAccess kernel;
        RecordQueue queue;
        queue.append(streamHeaderOf(kernel, events, {}));

        struct {
            perf_event_header header{PERF_RECORD_SAMPLE, PERF_RECORD_MISC_USER, sizeof *this};
            std::uint64_t id = kernelsId;
            std::uint64_t registersAbi = PERF_SAMPLE_REGS_ABI_64;  // none are asked for
            std::uint64_t size = sizeof stack;
            std::array<std::byte, 8192> stack{};
            std::uint64_t valid = 1024;
        } const sample;
        const std::size_t stored = queue.add(std::as_bytes(std::span(&sample, 1)), listedId, false).size();
        QCOMPARE(stored, sizeof sample - sample.size + sample.valid + 8);
    }
};

EMBER_TEST(RecordQueueTest)

}  // namespace ember

#include "record_queue_test.moc"
