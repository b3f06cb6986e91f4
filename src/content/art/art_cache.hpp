// What has been made from art files, kept from one sprite book to the next. A reload thus decodes only the
// files that changed, and one that has become unreadable keeps its last good art. Any thread may use it.
#pragma once

#include "content/asset_stack.hpp"
#include "core/image.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace fourcade {

class Problems;

class ArtCache {
public:
    /// What a maker says about its work.
    class Notes {
    public:
        explicit Notes(const AssetStack& assets) : assets_(assets) {}

        /// Call it before reading: the work is done again when the topmost file of this path changes.
        void depend_on(const std::string& path);
        /// Reported each time that the work is fetched.
        void warn(std::string message) { warnings_.push_back(std::move(message)); }

    private:
        friend class ArtCache;

        const AssetStack& assets_;
        std::map<std::string, std::uint64_t> stamps_;
        std::vector<std::string> warnings_;
    };

    struct Request {
        std::string key;
        const AssetStack& assets;
        /// Stands for all else that the work depends on.
        std::uint64_t salt = 0;
    };

    explicit ArtCache(ImageCodec codec) : codec_(std::move(codec)) {}

    const ImageCodec& codec() const { return codec_; }

    /// `make` is given Notes and returns a Made. If it throws Error, that is reported, and the result is the
    /// last good one or null.
    template <class Made, class Make>
    std::shared_ptr<const Made> fetch(const Request& request, Problems& problems, Make make) {
        return std::static_pointer_cast<const Made>(fetch_any(
            request, problems, [&](Notes& notes) { return std::make_shared<const Made>(make(notes)); }));
    }
    bool holds(const std::string& key) const;

    /// Whether the game is running, so that pixels must be ready before they are drawn.
    bool is_reloading() const { return books_ > 1; }
    void begin_book() { ++books_; }
    /// Drops what the latest book has not fetched.
    void end_book();

private:
    using Anything = std::shared_ptr<const void>;
    struct Entry {
        Anything made;
        std::uint64_t salt = 0;
        std::map<std::string, std::uint64_t> stamps;
        std::vector<std::string> warnings;
        int book = 0;
    };

    Anything fetch_any(const Request& request, Problems& problems,
                       const std::function<Anything(Notes&)>& make);

    ImageCodec codec_;
    std::atomic<int> books_ = 0;
    /// Never held while a file is touched.
    mutable std::mutex mutex_;
    std::map<std::string, Entry> entries_;
};

} // namespace fourcade
