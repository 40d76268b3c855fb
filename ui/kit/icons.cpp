#include "ui/kit/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ember {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(const QString& name, QColor Theme::* color) : m_color(color) {
        if (QFile file(":/icons/" + name + ".svg"); file.open(QFile::ReadOnly))
            m_source = file.readAll();
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QColor color = mode == QIcon::Disabled ? theme().disabled : theme().*m_color;
        QSvgRenderer renderer(QByteArray(m_source).replace("currentColor", color.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty())  // for a button that has no room
            return {};
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine* clone() const override { return new SvgIconEngine(*this); }

private:
    QByteArray m_source;
    QColor Theme::* m_color;
};

}  // namespace

QIcon themedIcon(const QString& name, QColor Theme::* color) {
    return QIcon(new SvgIconEngine(name, color));
}

QIcon applicationIcon() {
    return themedIcon("emberscope");
}

}  // namespace ember
