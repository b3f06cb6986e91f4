#include "app/play.hpp"

#include "app/application.hpp"
#include "app/script.hpp"
#include "core/dates.hpp"
#include "platform/system.hpp"
#include "stage/pacer.hpp"

#include <algorithm>

namespace fourcade {
namespace {

void run_in_real_time(Application& application) {
    std::int64_t frame_due = now_ns();
    Pacer pacer(frame_due);
    for (application.poll_events(); application.running(); application.poll_events()) {
        if (application.window().is_hidden()) {
            application.rest();
            pacer = Pacer(now_ns());
            continue;
        }
        for (int steps = pacer.steps_due(now_ns()); steps > 0; --steps) {
            application.step();
        }
        application.draw(pacer.blend());
        application.present();
        frame_due = std::max(frame_due + application.window().frame_interval_ns(), now_ns());
        sleep_until(frame_due);
    }
}

} // namespace

int play(const Options& options, const std::vector<Game>& games, const PlayRequest& request) {
    try {
        // A clock that was set wrongly is refused now, not at the first save.
        current_time();
        std::optional<Script> script;
        if (!options.script.empty()) {
            script.emplace(options.script);
        }
        Application application(options, games, request);
        const std::optional<std::string> script_fault = script ? script->run(application) : std::nullopt;
        if (!script) {
            run_in_real_time(application);
        }
        application.close();
        if (script_fault) {
            print_error(*script_fault);
        }
        return script_fault ? 1 : 0;
    } catch (const UsageError&) {
        throw;
    } catch (const std::exception& error) {
        const Log log(options.data_folder());
        log.write(error.what());
        if (options.script.empty()) {
            show_error_box(std::string(error.what()) + "\n\nThe log is " + log.path());
        }
        return 1;
    }
}

} // namespace fourcade
