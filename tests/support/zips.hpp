// Zips for tests, written byte by byte so that they can lie.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fourcade::test {

struct ZipEntry {
    std::string name;
    std::string bytes;
    std::optional<std::uint32_t> stated_size;
    bool is_link = false;
};

inline std::string little_endian(std::uint64_t value, int count) {
    std::string bytes;
    for (int at = 0; at < count; ++at, value >>= 8U) {
        bytes.push_back(static_cast<char>(value & 0xffU));
    }
    return bytes;
}

inline std::uint32_t zip_checksum(const std::string& bytes) {
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            sum = (sum >> 1U) ^ ((sum & 1U) != 0 ? 0xedb88320U : 0U);
        }
    }
    return ~sum;
}

/// Stored, not compressed.
inline std::string zip_of(const std::vector<ZipEntry>& entries) {
    std::string body;
    std::string directory;
    for (const ZipEntry& entry : entries) {
        std::string facts = little_endian(20, 10);
        facts += little_endian(zip_checksum(entry.bytes), 4) + little_endian(entry.bytes.size(), 4);
        facts += little_endian(entry.stated_size.value_or(entry.bytes.size()), 4);
        facts += little_endian(entry.name.size(), 4);
        directory.append("PK\1\2\x14\3").append(facts).append(little_endian(0, 8));
        directory +=
            little_endian(entry.is_link ? 0120777 : 0100644, 2) + little_endian(body.size(), 4) + entry.name;
        body.append("PK\3\4").append(facts).append(entry.name).append(entry.bytes);
    }
    const std::string count = little_endian(entries.size(), 2);
    return body + directory + "PK\5\6" + little_endian(0, 4) + count + count +
           little_endian(directory.size(), 4) + little_endian(body.size(), 6);
}

} // namespace fourcade::test
