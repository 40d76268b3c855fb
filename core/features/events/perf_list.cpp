#include "core/features/events/perf_list.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ember {
namespace {

EventInfo listed(const QString& name, Category category, const QString& group, const QString& description = {}) {
    return {.name = name,
            .category = category,
            .groups = group.split(';', Qt::SkipEmptyParts),
            .author = EventInfo::Author::Perf,
            .what = {{description, description, description}}};
}

EventInfo marker(const QString& name) {
    return listed(name.section('@', 0, 0), Category::Probe, name.section(':', 0, 0));
}

// Newer versions also put the generic events under topics.
bool isVendorTopic(const QString& topic) {
    static const QStringList others{"tool", "software", "legacy cache", "legacy hardware", "hwmon", "drm"};
    return !topic.isEmpty() && !others.contains(topic);
}

std::vector<EventInfo> parseJson(const QJsonArray& entries) {
    std::vector<EventInfo> events;
    for (const QJsonValue entry : entries) {
        const auto text = [&](const char* key) { return entry[key].toString(); };
        const QString description = text("BriefDescription");
        if (!text("MetricName").isEmpty()) {
            events.push_back(listed(text("MetricName"), Category::Metric, text("MetricGroup"), description));
            events.back().formula = text("MetricExpr");
        } else if (text("EventType") == "SDT event") {
            events.push_back(marker(text("EventName")));
        } else if (isVendorTopic(text("Topic"))) {
            events.push_back(listed(text("EventName"), Category::Vendor, text("Topic"), description));
            events.back().encoding = text("Encoding");
        }
    }
    return events;
}

// A heading starts at the margin, a name after two spaces, and the details of a name further in.
class TextParser {
public:
    std::vector<EventInfo> parse(const QString& text) && {
        for (const QString& line : text.split('\n')) {
            if (line.trimmed().isEmpty())
                continue;
            if (line.startsWith("   "))
                readDetail(line.trimmed());
            else if (line.startsWith(' '))
                readName(line.trimmed());
            else
                readHeading(line.trimmed());
        }
        return std::move(m_events);
    }

private:
    void readHeading(const QString& line) {
        m_hasEvent = false;
        m_isInMetrics |= line.startsWith("Metric");
        m_heading = line.startsWith("Metric") || !line.contains(':') ? QString() : line.section(':', 0, 0);
    }

    void readName(const QString& line) {
        static const QRegularExpression kind(R"(\s*\[([\w ]+)\]$)");
        const QRegularExpressionMatch match = kind.match(line);
        const QString name = line.left(match.hasMatch() ? match.capturedStart() : line.size()).section(' ', 0, 0);
        m_hasEvent = !match.hasMatch() && (m_isInMetrics || isVendorTopic(m_heading));
        m_brackets = 0;
        m_open.clear();
        if (m_hasEvent)
            m_events.push_back(listed(name, m_isInMetrics ? Category::Metric : Category::Vendor, m_heading));
        else if (match.captured(1) == "SDT event")
            m_events.push_back(marker(name));
    }

    // The first text in brackets is the description, and a metric's second its formula. Either may be wrapped.
    void readDetail(const QString& line) {
        if (!m_hasEvent)
            return;
        EventInfo& event = m_events.back();
        if (m_open.isEmpty() && !line.startsWith('[')) {
            event.encoding = event.encoding.isEmpty() ? line.section(' ', 0, 0) : event.encoding;
            return;
        }
        m_open += m_open.isEmpty() ? line : ' ' + line;
        if (!m_open.endsWith(']') || m_open.count('[') > m_open.count(']'))
            return;
        const QString text = std::exchange(m_open, {}).mid(1).chopped(1);
        if (++m_brackets == 1)
            event.what = {{text, text, text}};
        else if (m_brackets == 2 && m_isInMetrics)
            event.formula = text;
    }

    std::vector<EventInfo> m_events;
    QString m_heading;
    bool m_isInMetrics = false;
    bool m_hasEvent = false;  // the last name line was of an event that we keep
    QString m_open;           // a text whose bracket is not yet closed
    int m_brackets = 0;
};

}  // namespace

std::optional<std::vector<EventInfo>> parsePerfList(const QByteArray& output) {
    if (!output.trimmed().startsWith('['))
        return TextParser().parse(QString::fromUtf8(output));
    const QJsonDocument json = QJsonDocument::fromJson(output);
    return json.isArray() ? std::optional(parseJson(json.array())) : std::nullopt;
}

}  // namespace ember
