// The stages through which each photo goes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

using Pixel = std::uint32_t;  // 0x00RRGGBB

struct Image {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<Pixel> pixels = std::vector<Pixel>(width * height);  // row after row
};

enum class Walk { ByColumns, ByRows };

void render_scene(Image& image, std::uint32_t seed);
void process_pixel(Image& image, std::size_t x, std::size_t y);
void develop(Image& image, Walk walk);
Image make_thumbnail(const Image& image);
unsigned median_brightness(const Image& image);
std::uint32_t checksum(const Image& image);
Pixel* pack_for_upload(const Image& image);  // the caller must delete it
