#include "store/untold.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json.hpp"

namespace fourcade {
namespace {

std::string path_in(const DataFolder& folder) {
    return folder.path + "/untold.json";
}

} // namespace

void keep_untold(const DataFolder& folder, const std::vector<StoreNotice>& notices) {
    if (notices.empty()) {
        return;
    }
    const Json list = Json::array_of(notices, [](const StoreNotice& notice) {
        return Json::object({{"kind", notice.kind}, {"detail", notice.detail}});
    });
    try {
        write_file(path_in(folder), list.dump());
    } catch (const Error&) {
        discard_file(path_in(folder));
    }
}

std::vector<StoreNotice> take_untold(const DataFolder& folder) {
    const std::string path = path_in(folder);
    std::vector<StoreNotice> notices;
    if (!is_file(path)) {
        return notices;
    }
    try {
        for (const Field& notice : Field::parse(read_file(path), path).items()) {
            notices.push_back({notice["kind"].text(), notice["detail"].text()});
        }
    } catch (const Error&) {
        notices.clear();
    }
    discard_file(path);
    return notices;
}

} // namespace fourcade
