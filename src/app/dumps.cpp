#include "app/dumps.hpp"

#include "stage/bindings.hpp"
#include "stage/misfits.hpp"
#include "stage/scene.hpp"

namespace fourcade {
namespace {

Json describe(const Widget& widget, const Scene& scene) {
    const Rect rect = widget.rect;
    Json entry = Json::object({{"id", widget.id},
                               {"text", widget.text},
                               {"rect", Json::array({rect.x, rect.y, rect.w, rect.h})},
                               {"enabled", widget.enabled},
                               {"focusable", widget.focusable},
                               {"shortcut", name_of(widget.shortcut)},
                               {"focused", widget.id == scene.focused_id()}});
    return widget.most > 0 ? entry.set("value", widget.value).set("value_text", widget.value_text) : entry;
}

} // namespace

Json describe_widgets(const Scene& scene) {
    return Json::array_of(scene.widgets(), [&](const Widget& widget) { return describe(widget, scene); });
}

Json describe_texts(const Frame& frame, const Widgets& widgets, TextMetrics& metrics) {
    std::vector<std::string> texts;
    std::vector<std::string> dimmed;
    std::vector<Misfit> misfits;
    for (const Layer& layer : frame) {
        const Draw* const first = undimmed(*layer.list).data();
        for (const Draw& draw : *layer.list) {
            if (draw.kind == Draw::Kind::text) {
                (&draw < first ? dimmed : texts).push_back(draw.text);
            }
        }
        const std::vector<Misfit> found = misfits_in(*layer.list, widgets, metrics);
        misfits.insert(misfits.end(), found.begin(), found.end());
    }
    const auto describe = [](const Misfit& misfit) {
        const Rect rect = misfit.place;
        return Json::object({{"fault", std::string(misfit.fault)},
                             {"text", misfit.text},
                             {"rect", Json::array({rect.x, rect.y, rect.w, rect.h})}});
    };
    return Json::object({{"texts", Json::array_of(texts)},
                         {"dimmed", Json::array_of(dimmed)},
                         {"misfits", Json::array_of(misfits, describe)}});
}

} // namespace fourcade
