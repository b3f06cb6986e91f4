#include "app/parser.hpp"

#include "app/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace fourcade {
namespace {

void add_parameter(CLI::App& parser, const Subcommand::Parameter& parameter, Subcommand::Arguments& given) {
    const std::string& name = parameter.name;
    const std::size_t equals = name.find('=');
    if (name.starts_with("--") && equals == std::string::npos) {
        parser.add_flag_callback(
            name, [&given, name] { given[name] = ""; }, parameter.help);
        return;
    }
    const bool optional = name.starts_with('[');
    const bool repeats = name.ends_with("...");
    const std::string bare = optional ? name.substr(1, name.size() - 2) : name.substr(0, equals);
    parser
        .add_option_function<std::string>(
            bare, [&given, name](const std::string& value) { given[name] = value; }, parameter.help)
        ->required(!optional && !name.starts_with("--"))
        ->type_name(name.starts_with("--") ? parameter.value : "")
        ->multi_option_policy(repeats ? CLI::MultiOptionPolicy::Join : CLI::MultiOptionPolicy::TakeLast);
}

void describe(CLI::App& parser, const Command& command, Subcommand::Arguments& given) {
    parser.require_subcommand(command.run ? 0 : 1, 1);
    for (const Subcommand::Parameter& parameter : command.parameters) {
        add_parameter(parser, parameter, given);
    }
    for (const Command& subcommand : command.subcommands) {
        describe(*parser.add_subcommand(subcommand.name, subcommand.help)->fallthrough(), subcommand, given);
    }
}

const Command* chosen(const CLI::App& parser, const Command* command) {
    for (const Command& subcommand : command->subcommands) {
        if (parser.got_subcommand(subcommand.name)) {
            return chosen(*parser.get_subcommand(subcommand.name), &subcommand);
        }
    }
    return command;
}

} // namespace

int parse_and_run(const Command& root, int count, char** arguments) {
    CLI::App parser(root.help, root.name);
    parser.allow_windows_style_options(false);
    Subcommand::Arguments given;
    describe(parser, root, given);
    try {
        parser.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return chosen(parser, &root)->run(given);
}

} // namespace fourcade
