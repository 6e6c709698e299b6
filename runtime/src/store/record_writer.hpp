#pragma once

#include "store/format.hpp"

namespace fixgen::detail::journal {

/// Leaves the same bytes as write_record(), and is faster for the usual short record.
class RecordWriter {
public:
    [[gnu::always_inline]] void write(char* segment, std::size_t offset,
                                      const Record& record) const noexcept {
#if defined(__x86_64__)
        const std::size_t size = record.payload.size();
        if (has_instruction_ && (size == 0 || (size >= block && size <= 512))) [[likely]] {
            return write_short(segment + offset, offset, record);
        }
#endif
        write_any(segment, offset, record);
    }

private:
    [[gnu::noinline]] void write_any(char* segment, std::size_t offset,
                                     Record record) const noexcept {
        write_record(crc32c_, segment, offset, record);
    }

#if defined(__x86_64__)
    static constexpr std::size_t block = 32;

    // The intrinsic could not be inlined into code that is built for every processor.
    [[gnu::always_inline]] static std::uint64_t step(std::uint64_t crc,
                                                     std::uint64_t word) noexcept {
        __asm__("crc32q %1, %0" : "+r"(crc) : "rm"(word));
        return crc;
    }

    // Takes the checksum from the source while it copies, so that nothing waits for the journal's
    // memory. One chain is enough, as the caller's next work overlaps it.
    [[gnu::always_inline]] static void write_short(char* start, std::size_t offset,
                                                   const Record& record) noexcept {
        const std::uint32_t shape = record.shape();
        std::memcpy(start + 8, &record.number, 8);
        std::memcpy(start + 16, &record.time, 8);
        std::uint64_t crc = step(step(~checksum_seed(offset, shape), record.number),
                                 static_cast<std::uint64_t>(record.time));
        if (const std::size_t size = record.payload.size(); size != 0) {
            const char* const from = record.payload.data();
            char* const to = start + record_header_size;
            std::size_t at = 0;
            for (; at + block < size; at += block) {
                std::memcpy(to + at, from + at, block);
                for (std::size_t word = 0; word < block; word += 8) {
                    crc = step(crc, load<std::uint64_t>(from + at + word));
                }
            }
            std::memcpy(to + size - block, from + size - block, block);
            for (; at + 8 < size; at += 8) {
                crc = step(crc, load<std::uint64_t>(from + at));
            }
            crc = step(crc, load<std::uint64_t>(from + size - 8) >> (0 - 8 * size) % 64);
        }
        publish_record(start, shape, ~static_cast<std::uint32_t>(crc));
    }
#endif

    Crc32c crc32c_ = best_crc32c();
    [[maybe_unused]] bool has_instruction_ = crc32c_ != crc32c_portable;
};

}  // namespace fixgen::detail::journal
