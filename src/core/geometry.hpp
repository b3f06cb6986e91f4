// Points, rectangles and colours. The origin is the top left and y runs down.
#pragma once

#include <cstdint>

namespace fourcade {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    int w = 0;
    int h = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Holds its left and top edges, but not its right and bottom ones.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h};
    }

    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr Size size() const { return {w, h}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    /// A negative margin shrinks it.
    constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }

    constexpr Rect intersection(Rect other) const {
        const int left = x > other.x ? x : other.x;
        const int top = y > other.y ? y : other.y;
        const Rect shared{left, top, (right() < other.right() ? right() : other.right()) - left,
                          (bottom() < other.bottom() ? bottom() : other.bottom()) - top};
        return shared.empty() ? Rect{} : shared;
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Division that rounds toward minus infinity, for a positive divisor.
template <class Int>
constexpr Int floor_div(Int value, Int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The remainder in [0, period), also for a negative value.
template <class Int>
constexpr Int wrap(Int value, Int period) {
    return value - floor_div(value, period) * period;
}

/// To the nearest whole number; halves go up, so that motion across zero has no hitch.
constexpr int nearest(float value) {
    const float shifted = value + 0.5F;
    const int truncated = static_cast<int>(shifted);
    return static_cast<float>(truncated) > shifted ? truncated - 1 : truncated;
}

/// A position between pixels, for the view only: rules use integers.
struct Vec {
    float x = 0;
    float y = 0;

    constexpr Vec() = default;
    template <class X, class Y>
    constexpr Vec(X across, Y down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}
    constexpr Vec(Point point) : Vec(point.x, point.y) {}

    constexpr Point rounded() const { return {nearest(x), nearest(y)}; }

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

/// Exactly `from` at 0 and exactly `to` at 1.
template <class Value>
constexpr Value mix(Value from, Value to, float share) {
    return share == 1.0F ? to : from + (to - from) * share;
}

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// Its alpha times `opacity`, which is clamped to 0..1.
    constexpr Color faded(float opacity) const {
        const float share = opacity < 0 ? 0 : (opacity > 1 ? 1 : opacity);
        return {r, g, b, static_cast<std::uint8_t>(nearest(a * share))};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// Clamps each channel, since an easing may overshoot.
constexpr Color mix(Color from, Color to, float share) {
    const auto channel = [share](float a, float b) {
        const int value = nearest(mix(a, b, share));
        return static_cast<std::uint8_t>(value < 0 ? 0 : (value > 255 ? 255 : value));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

} // namespace fourcade
