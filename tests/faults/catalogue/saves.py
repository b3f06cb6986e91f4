"""Power cuts, full disks, folders in any alphabet, and rules that change under a saved game."""

from fault import Fault

FAULTS = [
    Fault(
        name="commits-not-synced",
        harm="A power cut takes moves that seemed to be saved.",
        file="src/store/opening.cpp",
        old="synchronous = FULL",
        new="synchronous = OFF",
        test="what has stopped saving survives a loss of power",
    ),
    Fault(
        name="backup-not-restored",
        harm="One torn write costs the player every score and saved game.",
        file="src/store/opening.cpp",
        old="backup = newest_sound_backup(folder);",
        new="backup;",
        test="a damaged database is set aside untouched, and the last backup is restored",
    ),
    Fault(
        name="files-written-in-place",
        harm="A write that is cut short leaves half a settings file.",
        file="src/core/files.cpp",
        old="fs::is_other(target, fault)",
        new="fs::exists(target, fault)",
        test="a file's old bytes are never written over, so a write that is cut short spoils nothing",
    ),
    Fault(
        name="step-saved-in-parts",
        harm="A full disk keeps half of a step, which later counts twice.",
        file="src/store/disk.cpp",
        old="changes.each(write_one);",
        new="changes.each([&](const Change& change) { write_one(change); "
        'database.run_script("COMMIT; BEGIN"); });',
        test="wherever the disk fills up, play goes on and a step is written once, whole",
    ),
    Fault(
        name="failed-save-untold",
        harm="The player goes on for an hour, unaware that nothing is kept.",
        file="src/store/store.cpp",
        old="return state_->data.failure;",
        new="return std::nullopt;",
        test="test_what_a_full_disk_held_back_is_written_once_there_is_room",
    ),
    Fault(
        name="failed-save-forgotten",
        harm="Moves made on a full disk are still lost after room is made.",
        file="src/store/write_behind.cpp",
        old="if (report.failure || report.damaged) {",
        new="if (report.damaged) {",
        test="wherever the disk fills up, play goes on and a step is written once, whole",
    ),
    Fault(
        name="paths-narrowed",
        harm="A player with a Greek or Chinese user name loses every game on quitting.",
        file="src/core/paths.cpp",
        old="return utf8;",
        new="std::string narrow(utf8);\n"
        "for (char& byte : narrow) { byte = (byte & 0x80) != 0 ? '?' : byte; }\n"
        "return narrow;",
        test="test_play_resumes_and_new_does_not",
    ),
    Fault(
        name="save-needs-its-mod",
        harm="Removing a mod throws away the game that was begun with it.",
        file="src/shell/sitting.cpp",
        old="if (is_begun(*text) || is_as_asked())",
        new="if ((is_begun(*text) && saved.modded == is_modded(arcade, saved)) || is_as_asked())",
        test="test_a_game_whose_mod_is_gone_resumes_at_once_and_says_so",
    ),
    Fault(
        name="machine-needs-its-mod",
        harm="Removing a mod resets the credits that were won with it.",
        file="src/games/slots/view/classic/classic_scene.cpp",
        old="sitting.saved ? load_classic",
        new="sitting.saved && !sitting.modded ? load_classic",
        test="test_a_game_outlives_the_mod_of_any_table",
    ),
    Fault(
        name="new-rules-not-offered",
        harm="A modder edits a table, starts the game, and sees no change.",
        file="src/shell/changed_rules.cpp",
        old="sitting.rules.empty() || sitting.rules == now",
        new="true",
        test="test_an_edited_table_offers_a_restart_and_a_refusal_is_remembered",
    ),
    Fault(
        name="charms-not-watched",
        harm="An edit to Lucky Four's charms goes unnoticed by a saved run.",
        file="src/games/slots/entry.cpp",
        old='"rules/slots/charms.json", "rules/slots/twists.json"});',
        new='"rules/slots/twists.json"});',
        test="test_an_edit_to_any_table_offers_a_restart",
    ),
    Fault(
        name="stage-not-watched",
        harm="An edit to a stage of Orchard goes unnoticed by its saved game.",
        file="src/games/fruit/entry.cpp",
        old='text_of_tables(assets, {"levels/fruit/" + level + ".json"})',
        new="level",
        test="test_an_edit_to_any_table_offers_a_restart",
    ),
]
