// The one list of the formats that we read and write. `openRecording`, `export --format`, and the window's export menu
// with its file dialogs all follow from it.
#pragma once

#include "core/formats/ember/ember_file.h"
#include "core/formats/svg/svg_writer.h"
#include "core/query/profile.h"

namespace ember {

struct ReadRequest {
    Input input;
    const Path& path;
    const LoadOptions& options;
    Progress& progress;
};

struct FormatReader {
    // How surely the start of a file tells the format. The surer ones are tried first.
    enum class Signature : std::uint8_t { Magic, Structure, Text, LooseText };

    Signature signature{};
    bool (*looksLike)(Bytes start) = nullptr;
    Recording (*read)(ReadRequest& request) = nullptr;
};

// A writer takes only what applies to its content.
struct ExportOptions {
    Measure measure = Measure::Period;
    QString title;  // this and the next two are for a flame graph
    FlameOptions flame;
    SvgView view;
    QByteArray screenshot;  // a PNG, which only the window's program can draw
    SaveOptions save;       // for the whole recording
};

struct WriteRequest {
    const Profile& profile;
    const ExportOptions& options;
    QIODevice& out;
    Progress& progress;
};

struct FormatWriter {
    enum class Content : std::uint8_t {
        Stacks,  // it needs neither times nor source files, so the recording loads sooner
        Samples,
        FlameGraph,
        Screenshot,
        WholeRecording,  // whatever the filter
    };

    Content content{};
    bool isText = false;
    const char* suffix = "";  // that a new file gets; the format's name is taken for one too
    QString actionTitle;      // in the window's menu
    QString fileType;         // the filter of the file dialog
    // Returns whether anything passed the filter.
    bool (*write)(const WriteRequest& request) = nullptr;
};

struct FileFormat {
    const char* name = "";  // the value of `--format`
    std::optional<FormatReader> reader;
    std::optional<FormatWriter> writer;
};

std::vector<FileFormat> fileFormats();      // made on each call, in the present language
std::vector<FileFormat> writableFormats();  // those with a writer

// Throws an Error that names the kind of file, as far as that can be told, if no reader takes it.
FormatReader readerFor(Bytes start);

}  // namespace ember
