// The one list of the formats that we read and write. `openRecording`, `export --format`, and the GUI's export menu and
// file dialogs are all built from it.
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
    // How reliably the start of a file identifies the format. The more reliable ones are tried first.
    enum class Signature : std::uint8_t { Magic, Structure, Text, LooseText };

    Signature signature{};
    bool (*looksLike)(Bytes start) = nullptr;
    Recording (*read)(ReadRequest& request) = nullptr;
};

// A writer uses only the options that apply to its content.
struct ExportOptions {
    Measure measure = Measure::Period;
    QString title;  // this and the next two are for a flame graph
    FlameOptions flame;
    SvgView view;
    QByteArray screenshot;  // a PNG, which only the GUI can draw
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
        WholeRecording,  // ignores the filter
    };

    Content content{};
    bool isText = false;
    const char* suffix = "";  // for new files; the format's name is accepted as one too
    QString actionTitle;      // in the GUI's menu
    QString fileType;         // the filter of the file dialog
    // Returns whether anything passed the filter.
    bool (*write)(const WriteRequest& request) = nullptr;
};

struct FileFormat {
    const char* name = "";  // the value of `--format`
    std::optional<FormatReader> reader;
    std::optional<FormatWriter> writer;
};

std::vector<FileFormat> fileFormats();      // made on each call, in the current language
std::vector<FileFormat> writableFormats();  // those with a writer

// If no reader accepts the input, throws an Error that names its file type, if known.
FormatReader readerFor(Bytes start);

}  // namespace ember
