// Only the functions marked FOURCADE_AVX2 are compiled for it, so the program still starts on any x86-64.
#include "games/gomoku/engine/kernels.hpp"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))

#include <immintrin.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define FOURCADE_AVX2
#else
#define FOURCADE_AVX2 __attribute__((target("avx2")))
#endif

#ifdef _MSC_VER
#include <windows.h>
#endif

namespace fourcade::gomoku::engine {

namespace {

constexpr int lanes = 16;
constexpr int vectors = feature_count / lanes;

bool has_avx2() {
#ifdef _MSC_VER
    return IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE) != 0;
#else
    return __builtin_cpu_supports("avx2") != 0;
#endif
}

FOURCADE_AVX2 inline __m256i load(const void* from, int vector = 0) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from) + vector);
}

FOURCADE_AVX2 inline void store(void* to, int vector, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to) + vector, value);
}

FOURCADE_AVX2 inline __m256i clip(__m256i features) {
    return _mm256_min_epi16(_mm256_max_epi16(features, _mm256_setzero_si256()),
                            _mm256_set1_epi16(largest_feature));
}

/// The sum of each argument's eight numbers.
FOURCADE_AVX2 inline __m128i totals(__m256i first, __m256i second, __m256i third, __m256i fourth) {
    const __m256i halves =
        _mm256_hadd_epi32(_mm256_hadd_epi32(first, second), _mm256_hadd_epi32(third, fourth));
    return _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
}

FOURCADE_AVX2 void renew(std::span<const Renewal> renewals, const Features& covered, Features* fresh,
                         const Pool& before, Pool& after) {
    __m256i change[vectors];
    for (int vector = 0; vector < vectors; ++vector) {
        change[vector] = _mm256_sub_epi16(_mm256_setzero_si256(), clip(load(&covered, vector)));
    }
    for (const Renewal renewal : renewals) {
        for (int vector = 0; vector < vectors; ++vector) {
            const __m256i was = load(renewal.was, vector);
            const __m256i gained =
                _mm256_add_epi16(load(renewal.new_rows[0], vector), load(renewal.new_rows[1], vector));
            const __m256i lost =
                _mm256_add_epi16(load(renewal.old_rows[0], vector), load(renewal.old_rows[1], vector));
            const __m256i now = _mm256_add_epi16(was, _mm256_sub_epi16(gained, lost));
            store(fresh, vector, now);
            change[vector] = _mm256_add_epi16(change[vector], _mm256_sub_epi16(clip(now), clip(was)));
        }
        ++fresh;
    }
    for (int vector = 0; vector < vectors; ++vector) {
        const __m256i low = _mm256_cvtepi16_epi32(_mm256_castsi256_si128(change[vector]));
        const __m256i high = _mm256_cvtepi16_epi32(_mm256_extracti128_si256(change[vector], 1));
        store(&after, 2 * vector, _mm256_add_epi32(load(&before, 2 * vector), low));
        store(&after, 2 * vector + 1, _mm256_add_epi32(load(&before, 2 * vector + 1), high));
    }
}

template <int width>
FOURCADE_AVX2 inline __m256i products(const std::int16_t* row, const std::int16_t* inputs) {
    __m256i sum = _mm256_madd_epi16(load(row), load(inputs));
    for (int vector = 1; vector < width / lanes; ++vector) {
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(row, vector), load(inputs, vector)));
    }
    return sum;
}

template <int width>
FOURCADE_AVX2 inline __m128i four_outputs(const std::int16_t* rows, const std::int16_t* inputs) {
    return _mm_srai_epi32(totals(products<width>(rows, inputs), products<width>(rows + width, inputs),
                                 products<width>(rows + 2 * width, inputs),
                                 products<width>(rows + 3 * width, inputs)),
                          weight_bits);
}

template <int width>
FOURCADE_AVX2 inline void apply_of_width(const std::int16_t* weights, Layer layer, const std::int16_t* inputs,
                                         int least, std::int16_t* outputs) {
    for (int output = 0; output < layer.outputs; output += 8) {
        const std::int16_t* const rows = weights + layer.start + output * width;
        const __m128i sums =
            _mm_packs_epi32(four_outputs<width>(rows, inputs), four_outputs<width>(rows + 4 * width, inputs));
        const __m128i biases =
            _mm_loadu_si128(reinterpret_cast<const __m128i*>(weights + layer.biases() + output));
        const __m128i raised = _mm_max_epi16(_mm_adds_epi16(sums, biases), _mm_set1_epi16(least));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(outputs + output),
                         _mm_min_epi16(raised, _mm_set1_epi16(largest_factor)));
    }
}

FOURCADE_AVX2 void apply(const std::int16_t* weights, Layer layer, const std::int16_t* inputs, int least,
                         std::int16_t* outputs) {
    if (layer.inputs == feature_count) {
        apply_of_width<feature_count>(weights, layer, inputs, least, outputs);
    } else {
        apply_of_width<hidden_count>(weights, layer, inputs, least, outputs);
    }
}

FOURCADE_AVX2 inline __m256i rating(const Features* point, const Features& query) {
    __m256i sum = _mm256_madd_epi16(clip(load(point)), load(&query));
    for (int vector = 1; vector < vectors; ++vector) {
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(clip(load(point, vector)), load(&query, vector)));
    }
    return sum;
}

FOURCADE_AVX2 void rate(std::span<const Features* const> points, const Features& query,
                        std::int32_t* ratings) {
    // A copy that no store can change stays in registers.
    const Features kept = query;
    for (std::size_t at = 0; at < points.size(); at += 4) {
        const __m128i sums = totals(rating(points[at], kept), rating(points[at + 1], kept),
                                    rating(points[at + 2], kept), rating(points[at + 3], kept));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(ratings + at), _mm_srai_epi32(sums, rating_shift));
    }
}

} // namespace

const Kernels* avx2_kernels() {
    static constexpr Kernels kernels{"AVX2", renew, apply, rate};
    return has_avx2() ? &kernels : nullptr;
}

} // namespace fourcade::gomoku::engine

#else

const fourcade::gomoku::engine::Kernels* fourcade::gomoku::engine::avx2_kernels() {
    return nullptr;
}

#endif
