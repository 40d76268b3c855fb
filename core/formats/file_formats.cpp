#include "core/formats/file_formats.h"

#include "core/features/compare/compared_profile.h"
#include "core/formats/cpuprofile/cpuprofile_reader.h"
#include "core/formats/firefox/firefox_reader.h"
#include "core/formats/folded/folded_reader.h"
#include "core/formats/folded/folded_writer.h"
#include "core/formats/foreign_formats.h"
#include "core/formats/goroutines/goroutine_reader.h"
#include "core/formats/heaptrack/heaptrack_reader.h"
#include "core/formats/perf_script/script_reader.h"
#include "core/formats/pprof/pprof_reader.h"
#include "core/formats/pprof/pprof_writer.h"
#include "core/formats/py_spy/py_spy_stacks.h"
#include "core/formats/runs/runs_reader.h"
#include "core/formats/speedscope/speedscope_reader.h"
#include "core/formats/speedscope/speedscope_writer.h"
#include "core/ingest/load_perf_data.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/stat_record.h"

#include <QIODevice>

namespace ember {
namespace {

// Readers take the input and the progress, and between them whatever else they need.
template <auto reader>
Recording readWith(ReadRequest& request) {
    if constexpr (std::is_invocable_v<decltype(reader), Input, Progress&>)
        return reader(std::move(request.input), request.progress);
    else if constexpr (std::is_invocable_v<decltype(reader), Input, const LoadOptions&, Progress&>)
        return reader(std::move(request.input), request.options, request.progress);
    else if constexpr (std::is_invocable_v<decltype(reader), Input, const Path&, const LoadOptions&, Progress&>)
        return reader(std::move(request.input), request.path, request.options, request.progress);
    else
        return reader(std::move(request.input), request.options.inlineFrames, request.progress);
}

Recording importPerfData(ReadRequest& request) {
    if (isStatRecord(request.input))
        throw statRecordRefusal();
    return loadPerfData(std::move(request.input), request.path, request.options, request.progress);
}

Recording importFolded(ReadRequest& request) {
    return withPySpyFramesParsed(readFolded(std::move(request.input), request.progress), request.progress);
}

bool exportFolded(const WriteRequest& request) {
    const auto& [profile, options, out, progress] = request;
    return writeFolded(profile, options.measure, out) > 0;
}

bool exportSvg(const WriteRequest& request) {
    const auto& [profile, options, out, progress] = request;
    const ComparedProfile* compared = comparisonOf(profile);
    if (!compared || options.flame.order == FlameOrder::ByTime)
        return writeSvg(profile, options.measure, options.title, out, options.flame, options.view) > 0;
    writeSvg(compared->comparison(), options.title, out, options.flame, options.view);
    return true;
}

bool exportPng(const WriteRequest& request) {
    request.out.write(request.options.screenshot);
    return true;
}

bool exportPprof(const WriteRequest& request) {
    const auto& [profile, options, out, progress] = request;
    return writePprof(profile, options.measure, out, &progress) > 0;
}

bool exportSpeedscope(const WriteRequest& request) {
    const auto& [profile, options, out, progress] = request;
    return writeSpeedscope(profile, options.measure, profile.document()->path().filename(), out) > 0;
}

bool exportEmber(const WriteRequest& request) {
    const auto& [profile, options, out, progress] = request;
    const std::string content = encodeEmber(profile.document()->opened().recording, options.save, progress);
    out.write(content.data(), std::ssize(content));
    return true;
}

}  // namespace

std::vector<FileFormat> fileFormats() {
    using enum FormatReader::Signature;
    using enum FormatWriter::Content;
    using Reader = FormatReader;
    using Writer = FormatWriter;
    constexpr bool text = true;
    constexpr bool binary = false;
    return {
        {"perf-data", Reader{Magic, looksLikePerfData, importPerfData}},
        {"runs", Reader{Magic, looksLikeRunArchive, readWith<readRuns>}},
        {"heaptrack", Reader{Magic, looksLikeHeaptrack, readWith<readHeaptrack>}},
        {"goroutines", Reader{Text, looksLikeGoroutines, readWith<readGoroutines>}},
        {"perf-script", Reader{Text, looksLikeScript, readWith<readScript>}},
        {"folded", Reader{LooseText, looksLikeFolded, importFolded},
         Writer{Stacks, text, "folded", Tr::tr("Export as Folded St&acks…"), Tr::tr("Folded stacks (*.folded)"),
                exportFolded}},
        {"svg", std::nullopt,
         Writer{FlameGraph, text, "svg", Tr::tr("Export as S&VG…"), Tr::tr("Flame graph (*.svg)"), exportSvg}},
        {"png", std::nullopt,
         Writer{Screenshot, binary, "png", Tr::tr("Export the View as &PNG…"), Tr::tr("Image (*.png)"), exportPng}},
        {"pprof", Reader{Structure, looksLikePprof, readWith<readPprof>},
         Writer{Samples, binary, "pb.gz", Tr::tr("Export for pprof…"), "pprof (*.pb.gz)", exportPprof}},
        {"cpuprofile", Reader{Structure, looksLikeCpuProfile, readWith<readCpuProfile>}},
        {"firefox", Reader{Structure, looksLikeFirefoxProfile, readWith<readFirefoxProfile>}},
        {"speedscope", Reader{Structure, looksLikeSpeedscope, readWith<readSpeedscope>},
         Writer{Samples, text, "speedscope.json", Tr::tr("Export for sp&eedscope…"), "speedscope (*.json)",
                exportSpeedscope}},
        {"ember", Reader{Magic, looksLikeEmber, readWith<readEmber>},
         Writer{WholeRecording, binary, "ember", Tr::tr("&Save As…"),
                Tr::tr("Recording without source or machine code (*.ember)"), exportEmber}},
    };
}

std::vector<FileFormat> writableFormats() {
    std::vector<FileFormat> formats = fileFormats();
    std::erase_if(formats, [](const FileFormat& format) { return !format.writer; });
    return formats;
}

FormatReader readerFor(Bytes start) {
    using enum FormatReader::Signature;
    const std::vector<FileFormat> formats = fileFormats();
    for (const FormatReader::Signature signature : {Magic, Structure, Text, LooseText}) {
        if (signature == Text)
            refuseIfForeign(start);  // only now, since text signatures can occur by chance in a binary format
        for (const FileFormat& format : formats) {
            if (format.reader && format.reader->signature == signature && format.reader->looksLike(start))
                return *format.reader;
        }
    }
    throw notAProfile(start);
}

}  // namespace ember
