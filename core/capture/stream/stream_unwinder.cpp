#include "core/capture/stream/stream_unwinder.h"

#include "core/capture/cache/remote_files.h"
#include "core/capture/stream/command_lines.h"
#include "core/capture/stream/file_keeper.h"
#include "core/capture/stream/heap_recorder.h"
#include "core/capture/stream/jvm_mappings.h"
#include "core/capture/stream/resident_stream.h"
#include "core/capture/stream/sample_unwinder.h"

#include <pthread.h>

namespace ember {
namespace {

using namespace std::chrono_literals;

class QueuedBlocks final : public BlockSource {
public:
    std::optional<RecordBlock> next() override {
        if (blocks.empty())
            return std::nullopt;
        RecordBlock block = std::move(blocks.front());
        blocks.pop_front();
        endsWithRound = block.records.back().type == RecordType::FinishedRound;
        return block;
    }
    bool isLive() const override { return true; }
    bool isDrained() const override { return isQuiet || (isOrdered && endsWithRound); }

    std::deque<RecordBlock> blocks;
    bool isOrdered = false;  // no record is older than one of an earlier round
    bool isQuiet = false;    // the source has been flushed, or has long had nothing
    bool endsWithRound = false;
};

std::unique_ptr<PythonSampler> makePythonSampler(const Preflight& preflight, KernelAccess& kernel) {
    const std::optional<RingRequest>& request = preflight.plan.ownRequest;
    if (!request || !preflight.plan.unwindsAtOnce || !preflight.settings.preparesRuntimes)
        return nullptr;
    return std::make_unique<PythonSampler>(kernel, request->clock);
}

}  // namespace

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, and its members depend on their order.
class StreamUnwinder::Worker {
public:
    Worker(StreamUnwinder& owner, const Preflight& preflight, KernelAccess& kernel, Callbacks callbacks)
        : m_owner(owner),
          m_callbacks(std::move(callbacks)),
          m_mask(preflight.settings.target.environment),
          m_rewritesSamples(preflight.plan.unwindsAtOnce),
          m_source(openBlocks(preflight), SearchPaths({}, {}, owner.m_progress), m_modules,
                   {.blocksWithoutSamples = true}, owner.m_progress),
          m_samples(m_modules, m_writer, !preflight.settings.target.host.isRemote()) {
        const RecordSettings& settings = preflight.settings;
        if (owner.m_heap)
            m_heap.emplace(*owner.m_heap, m_writer);
        if (owner.m_python)
            m_samples.addPythonFrames(*owner.m_python, cachesBuilds(settings));
        if (settings.target.host.isRemote()) {
            m_remoteFiles.emplace(settings.target.host, Path(), owner.m_progress);
            return;
        }
        m_files.emplace(kernel, toPath(settings.sink.path), cachesBuilds(settings), preflight.plan.runtimes,
                        owner.m_progress);
        m_commandLines.emplace(m_writer, m_mask, settings.target.coversCpus());
        if (owner.m_residentWatch)
            m_residentSets.emplace(m_writer, *owner.m_residentWatch, settings.target.coversCpus());
    }

    void run() {
        pthread_setname_np(pthread_self(), "unwinder");
        for (bool isLast = false; !isLast;) {
            RecordQueue::Batch batch = m_owner.m_input.take(deliveryPace);
            isLast = batch.isLast;
            guarded([&] { take(batch); });
            for (const std::function<void()>& call : batch.calls)
                call();
        }
        if (m_files)
            m_files->jitFiles().finish();
        m_callbacks.ended(result(true));
    }

    Result result(bool keepsFiles) {
        guarded([&] {
            if (keepsFiles && m_files)
                m_result.buildIds = m_files->complete(Survey::of(m_source, m_modules));
        });
        if (m_files)
            m_result.runtimeProblems = m_files->jitFiles().problems();
        if (m_heap)
            m_result.heap = m_heap->totals();
        m_result.lostSamples = m_source.anomalies().tally(Anomaly::LostSamples);
        return m_result;
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds deliveryPace{100};

    std::unique_ptr<BlockSource> openBlocks(const Preflight& preflight) {
        auto blocks = std::make_unique<QueuedBlocks>();
        blocks->isOrdered = preflight.plan.ownRequest.has_value();
        m_blocks = blocks.get();
        return blocks;
    }

    void guarded(const auto& work) {
        try {
            if (m_result.failure.isEmpty())
                work();
        } catch (const std::exception& error) {
            m_result.failure = Tr::tr("Cannot unwind the recording’s call stacks: %1").arg(describe(error));
            m_callbacks.failed(m_result);
        }
    }

    void take(RecordQueue::Batch& batch) {
        const Clock::time_point now = Clock::now();
        const bool mustFlush = batch.isLast || !batch.calls.empty();
        m_blocks->isQuiet = mustFlush || batch.blocks.empty();
        if (m_rewritesSamples)
            m_source.rereadJitDumps();
        for (RecordBlock& block : batch.blocks) {
            inspect(block);
            const bool isLast = &block == &batch.blocks.back();
            m_blocks->blocks.push_back(std::move(block));
            if (m_blocks->isOrdered && !isLast)
                rewriteWhatIsReady(false);
        }
        rewriteWhatIsReady(true);
        if (batch.isLast && m_heap)
            m_heap->finish();
        if (mustFlush || now - m_writer.heldSince().value_or(now) > 500ms)
            m_samples.decideAll();
        if (mustFlush && m_residentSets)
            m_residentSets->flush();
        deliver(mustFlush);
        m_owner.m_needs = m_samples.needs();
        m_owner.m_input.setHurried(m_owner.needs().haste || m_heap);  // a program may be waiting for room
        if (m_files) {
            m_files->jitFiles().setSite(m_source.paths().site());
            m_files->jitFiles().tidy();
        }
        if (m_files && now - m_lastPoll > 1s) {
            m_lastPoll = now;
            m_files->poll();
        }
        if (m_changesSinceRetiring > maxChanges || m_modules.locationCount() > maxLocations)
            retire();
    }

    void inspect(RecordBlock& block) {
        for (Record& record : block.records) {
            if (record.type == RecordType::Mmap2 && m_files)
                m_files->inspect(record);
            else if (record.type != RecordType::Sample && m_residentSets)
                m_residentSets->noteRecord(record);
        }
        if (m_files)
            attachToJvms(block, m_files->jitFiles());
    }

    // The processes are looked at only once all that has come in is known, so that /proc shows what the records say.
    void rewriteWhatIsReady(bool isUpToDate) {
        const bool isQuiet = std::exchange(m_blocks->isQuiet, m_blocks->isQuiet && isUpToDate);
        while (const std::optional<SampleBlock> block = m_source.next()) {
            m_samples.startBlock(*block);
            auto sample = block->samples.begin();
            for (const Record& record : block->bytes.records) {
                if (sample != block->samples.end() && sample->record == &record)
                    rewriteSample(*sample++);
                else
                    copyOther(record);
            }
            m_samples.endBlock();
            m_samples.advance(m_source.releasedUntil());
        }
        m_blocks->isQuiet = isQuiet;
        if (m_commandLines && isUpToDate)
            m_commandLines->readNew(m_latest);
        deliver(false);
    }

    void rewriteSample(const LocatedSample& sample) {
        m_latest = std::max(m_latest, sample.moment <= latestTime ? sample.moment : 0);
        if (m_commandLines)
            m_commandLines->noteSample(sample);
        if (m_heap && HeapRecorder::isRun(sample)) {
            m_heap->take(sample, m_samples.code(), m_source.metadata().architecture);
            return;
        }
        if (m_residentSets)
            m_residentSets->noteSample(sample);
        if (sample.record->type == RecordType::Sample && m_rewritesSamples && sample.attr->hasStackCopies()) {
            m_samples.rewrite(sample);
            return;
        }
        if (sample.record->type == RecordType::Sample)
            m_samples.visit(sample);
        m_writer.copy(*sample.record);
    }

    // A sample that belongs to no event is dropped, since it may hold a stack copy.
    void copyOther(const Record& record) {
        using enum RecordType;
        if (record.type == Attr && m_rewritesSamples)
            m_writer.rewriteAttr(record);
        else if (record.type == FinishedRound && record.body.empty() && m_residentSets)
            m_residentSets->endRound();
        else if (holds(record, ember::Feature::CommandLine))
            m_writer.writeCommandLine(withProgramMasked(m_source.metadata().commandLine));
        else if (record.type != Sample && !holds(record, ember::Feature::Compression))  // the queue has undone that
            m_writer.copy(record);
        if ((record.type == Switch || record.type == SwitchCpuWide) && !m_blocks->isOrdered)
            noteTimeOf(record);  // or perf would find a command line older than its last rounds
        if (record.type != Mmap && record.type != Mmap2 && record.type != Comm && record.type != Fork &&
            record.type != Exit)
            return;
        ++m_changesSinceRetiring;
        noteTimeOf(record);
        if (m_commandLines)
            m_commandLines->noteRecord(record);
    }

    void noteTimeOf(const Record& record) {
        m_latest = std::max(m_latest, m_source.metadata().events.trailerOf(ByteReader(record.body)).time.value_or(0));
    }

    // Readers need the recorder's own options as they are.
    std::vector<std::string> withProgramMasked(std::vector<std::string> words) const {
        const auto program = std::ranges::find(words, "--");
        std::ranges::move(m_mask({program, words.end()}), program);
        return words;
    }

    static bool holds(const Record& record, Feature feature) {
        return record.type == RecordType::Feature && Feature{ByteReader(record.body).u64("feature")} == feature;
    }

    void deliver(bool mustFlush) {
        constexpr std::size_t largePiece = 1 << 18;
        m_writer.takeInto(m_output);
        const Clock::time_point now = Clock::now();
        const bool hasEvents = !m_source.metadata().events.all().empty();
        if (m_output.empty() || !hasEvents ||
            (!mustFlush && m_output.size() < largePiece && now - m_lastDelivery < deliveryPace))
            return;
        m_lastDelivery = now;
        m_callbacks.streamed(m_output);
        m_output.clear();
    }

    // Forgets the processes that have ended. Now and then it forgets all code too, and with it the modules of those.
    void retire() {
        constexpr int retiringsWithCode = 8;
        m_changesSinceRetiring = 0;
        m_samples.forgetCode();
        if (++m_retirings % retiringsWithCode == 0 || m_modules.locationCount() > maxLocations) {
            if (m_files)
                m_files->keepAll(Survey::of(m_source, m_modules));
            m_modules.keepOnly(Compaction<LocationId>(m_modules.locationCount()));
        }
        Compaction<ThreadId> threads(m_source.processes().threadCount());
        m_source.retire(m_source.releasedUntil(), threads);
    }

    // A file that cannot be fetched leaves stacks that end in it, and the end of the recording says so.
    void noteFirstHit(Module& module, const FirstMapping& mapping, const RecordingSite& site) {
        try {
            if (m_files)
                m_files->keep({module, mapping}, m_source);
            else if (m_rewritesSamples)
                m_remoteFiles->onFirstHit()(module, mapping, site);
        } catch (const Error&) {
            m_owner.m_progress.throwIfCancelled();
        }
    }

    static constexpr std::size_t maxChanges = 10'000;
    static constexpr std::size_t maxLocations = 400'000;

    StreamUnwinder& m_owner;
    Callbacks m_callbacks;
    SecretMask m_mask;
    bool m_rewritesSamples;
    int m_retirings = 0;
    ModuleRegistry m_modules{std::bind_front(&Worker::noteFirstHit, this)};
    QueuedBlocks* m_blocks = nullptr;
    SampleSource m_source;
    ChainWriter m_writer;
    SampleUnwinder m_samples;
    std::optional<HeapRecorder> m_heap;
    std::optional<FileKeeper> m_files;
    std::optional<CommandLines> m_commandLines;
    std::optional<ResidentStream> m_residentSets;
    std::optional<RemoteFiles> m_remoteFiles;

    Result m_result;
    std::string m_output;
    Nanoseconds m_latest = 0;
    Clock::time_point m_lastDelivery;
    Clock::time_point m_lastPoll = Clock::now();
    std::size_t m_changesSinceRetiring = 0;
};

StreamUnwinder::StreamUnwinder(const Preflight& preflight, KernelAccess& kernel, Callbacks callbacks, HeapFeed* heap)
    : m_heap(heap),
      m_python(makePythonSampler(preflight, kernel)),
      m_residentWatch(ResidentWatch::startFor(preflight.settings)),
      m_input(m_python ? std::bind_front(&PythonSampler::observe, m_python.get()) : RecordQueue::Observer()),
      m_worker(std::make_unique<Worker>(*this, preflight, kernel, std::move(callbacks))),
      m_thread([this] { m_worker->run(); }) {}

StreamUnwinder::~StreamUnwinder() {
    m_input.close();
}

SampleFeed* StreamUnwinder::feed() const {
    return m_heap;
}

std::optional<SampleWatch::Visitor> StreamUnwinder::sampleVisitor() const {
    if (!m_python || !m_python->wantsVisits())
        return std::nullopt;
    return SampleWatch::Visitor{std::bind_front(&PythonSampler::visit, m_python.get()),
                                std::bind_front(&PythonSampler::assembleProbe, m_python.get())};
}

void StreamUnwinder::flush(bool keepsFiles, Done done) {
    m_input.post([this, keepsFiles, done = std::move(done)] { done(m_worker->result(keepsFiles)); });
}

}  // namespace ember
