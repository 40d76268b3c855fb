#include "app/demo/stages.h"

#include <algorithm>

namespace {

constexpr std::size_t thumbnail_scale = 8;

Pixel blend(Pixel a, Pixel b) {
    return ((a & 0xfefefeU) + (b & 0xfefefeU)) / 2;
}

Pixel sky(std::size_t y) {
    return 0x2040ffU + (Pixel(y / 32 % 128) * 0x010100U);
}

Pixel film_grain(std::uint32_t position) {
    return (position * 0x9e3779b1U) >> 8U;
}

unsigned brightness(Pixel pixel) {
    return (2 * (pixel >> 16U) + 5 * (pixel >> 8U & 0xffU) + (pixel & 0xffU)) / 8;
}

Pixel average_block(const Image& image, std::size_t left, std::size_t top) {
    Pixel average = image.pixels[top * image.width + left];
    for (std::size_t y = top; y < top + thumbnail_scale; y += 2)
        for (std::size_t x = left; x < left + thumbnail_scale; x += 2)
            average = blend(average, image.pixels[y * image.width + x]);
    return average;
}

std::uint32_t update_crc(std::uint32_t crc, Pixel pixel) {
    crc ^= pixel;
    for (int bit = 0; bit < 32; ++bit)
        crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
    return crc;
}

}  // namespace

void render_scene(Image& image, std::uint32_t seed) {
    auto pixel = image.pixels.begin();
    for (std::size_t y = 0; y < image.height; ++y)
        for (std::size_t x = 0; x < image.width; ++x)
            *pixel++ = blend(sky(y), film_grain(seed++));
}

[[gnu::noinline]] void process_pixel(Image& image, std::size_t x, std::size_t y) {
    Pixel& pixel = image.pixels[y * image.width + x];
    pixel = pixel / 2 + 0x402000U;  // Going down a column, every pixel is a cache miss.
}

void develop(Image& image, Walk walk) {
    if (walk == Walk::ByColumns) {
        for (std::size_t x = 0; x < image.width; ++x)
            for (std::size_t y = 0; y < image.height; ++y)
                process_pixel(image, x, y);
    } else {
        for (std::size_t y = 0; y < image.height; ++y)
            for (std::size_t x = 0; x < image.width; ++x)
                process_pixel(image, x, y);
    }
}

Image make_thumbnail(const Image& image) {
    Image thumbnail{image.width / thumbnail_scale, image.height / thumbnail_scale};
    auto pixel = thumbnail.pixels.begin();
    for (std::size_t y = 0; y < thumbnail.height; ++y)
        for (std::size_t x = 0; x < thumbnail.width; ++x)
            *pixel++ = average_block(image, x * thumbnail_scale, y * thumbnail_scale);
    return thumbnail;
}

unsigned median_brightness(const Image& image) {
    std::vector<unsigned> levels(image.pixels.size());
    std::ranges::transform(image.pixels, levels.begin(), brightness);
    std::ranges::sort(levels);
    return levels[levels.size() / 2];
}

std::uint32_t checksum(const Image& image) {
    std::uint32_t crc = ~0U;
    for (const Pixel pixel : image.pixels)
        crc = update_crc(crc, pixel);
    return ~crc;
}

Pixel* pack_for_upload(const Image& image) {
    auto* packet = new Pixel[2 * image.pixels.size()]();  // Nobody deletes this: it leaks with every photo.
    std::ranges::copy(image.pixels, packet);
    return packet;
}
